//! A job for the worker, with its progress bar, its way to stop and its failure.

use std::rc::Rc;

use formats::job::Job;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use super::{Button, Complaint};
use crate::browser::files;
use crate::browser::worker::{Reply, UNREACHABLE, Work};
use crate::erase::Erase;

/// Runs one job at a time: starting another ends the last.
#[derive(Clone, Copy, Default)]
pub struct Task {
    work: StoredValue<Option<SendWrapper<Work>>>,
    /// The share done, while a job runs.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
}

impl Task {
    /// `hear` is given each piece of the result, and then nothing once the job is done.
    pub fn run(self, job: Job, link: &str, input: &JsValue, hear: Box<dyn Fn(Option<Uint8Array>)>) {
        let reply = move |reply| match reply {
            Reply::Progress(share) => self.progress.set(Some(share)),
            Reply::Piece(piece) => hear(Some(piece)),
            Reply::Done => {
                self.stop();
                hear(None);
            }
            Reply::Failed(failure) => {
                self.stop();
                self.failure.set(Some(failure));
            }
        };
        let work = Work::start(job, link, input, Rc::new(reply));
        self.progress.set(work.is_some().then_some(0.0));
        self.failure.set(work.is_none().then(|| UNREACHABLE.into()));
        self.work.set_value(work.map(SendWrapper::new));
    }

    pub fn download(self, job: Job, link: &str, input: &[u8], name: String) {
        let pieces = Array::new();
        let collect = move |piece: Option<Uint8Array>| match piece {
            Some(piece) => _ = pieces.push(&piece),
            None => files::save_pieces(&name, &pieces),
        };
        self.run(job, link, &Uint8Array::from(input), Box::new(collect));
    }

    pub fn stop(self) {
        self.work.set_value(None);
        self.progress.set(None);
    }
}

#[component]
pub fn TaskStatus(task: Task) -> impl IntoView {
    view! {
        <div class="task" hidden=move || task.progress.read().is_none()>
            <Progress task />
            <Button label="Cancel" icon="stop" press=move || task.stop() />
        </div>
        <Complaint of=task.failure />
    }
    .erased_on_server()
}

#[component]
pub fn Progress(task: Task) -> impl IntoView {
    let thousandths = move || ((task.progress.get().unwrap_or(0.0) * 1000.0) as u32).to_string();
    view! { <progress max="1000" aria-label="Progress" value=thousandths></progress> }
}

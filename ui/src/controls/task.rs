//! A job for the worker, with its progress bar, its way to stop and its failure.

use std::rc::Rc;

use formats::job::{Job, Reply};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::button::Button;
use super::field::Complaint;
use crate::browser::files;
use crate::browser::worker::{UNREACHABLE, Work};

/// Runs one job at a time: starting another ends the last.
#[derive(Clone, Copy, Default)]
pub struct Task {
    work: StoredValue<Option<SendWrapper<Work>>>,
    /// The share done, while a job runs.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
}

impl Task {
    /// `on_result` is given each part of the result, and then `Done`.
    pub fn run(self, job: &Job, on_result: Box<dyn Fn(Reply)>) {
        let on_reply = move |reply: Reply| match reply {
            Reply::Progress(share) => self.progress.set(Some(share)),
            Reply::Failed(failure) => {
                self.stop();
                self.failure.set(Some(failure));
            }
            Reply::Done => {
                self.stop();
                on_result(Reply::Done);
            }
            part => on_result(part),
        };
        let work = Work::start(job, Rc::new(on_reply));
        self.progress.set(work.is_some().then_some(0.0));
        self.failure.set(work.is_none().then(|| UNREACHABLE.into()));
        self.work.set_value(work.map(SendWrapper::new));
    }

    /// Saves the file that the job makes under this name.
    pub fn download(self, job: &Job, name: String) {
        let pieces = Array::new();
        let collect = move |reply: Reply| match reply {
            Reply::Piece(piece) => _ = pieces.push(&Uint8Array::from(&piece[..])),
            Reply::Done => files::save_pieces(&name, &pieces),
            _ => {}
        };
        self.run(job, Box::new(collect));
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
}

#[component]
pub fn Progress(task: Task) -> impl IntoView {
    let thousandths = move || ((task.progress.get().unwrap_or(0.0) * 1000.0) as u32).to_string();
    view! { <progress max="1000" aria-label="Progress" value=thousandths></progress> }
}

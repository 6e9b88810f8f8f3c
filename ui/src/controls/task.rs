//! Jobs for the worker, with their progress bar, their way to stop and their failure.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use formats::job::{AnyJob, Reply};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::button::Button;
use super::field::Complaint;
use crate::browser::worker::{UNREACHABLE, Work};
use crate::browser::{ask_before_leaving, files};

/// Runs one job at a time. Downloads wait their turn, and any other job ends the last.
#[derive(Clone, Copy, Default)]
pub struct Task {
    work: StoredValue<Option<SendWrapper<Work>>>,
    /// Each file's name and its packed job. The first is being made.
    downloads: RwSignal<VecDeque<(String, Vec<u8>)>>,
    /// The share done, while a job runs.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
}

impl Task {
    /// `on_result` is given each part of the result, and then `Done`.
    pub fn run(self, job: &dyn AnyJob, on_result: Box<dyn Fn(Reply)>) {
        self.failure.set(None);
        self.start(&job.message(), on_result);
    }

    /// The same for a job whose result is one file.
    pub fn ask(self, job: &dyn AnyJob, on_file: impl Fn(&[u8]) + 'static) {
        let file = RefCell::new(Vec::new());
        let collect = move |reply: Reply| match reply {
            Reply::Piece(piece) => file.borrow_mut().extend_from_slice(piece),
            _ => on_file(&file.take()),
        };
        self.run(job, Box::new(collect));
    }

    fn start(self, job: &[u8], on_result: Box<dyn Fn(Reply)>) {
        let on_reply = move |reply: Reply| match reply {
            Reply::Progress(share) => self.progress.set(Some(share)),
            Reply::Failed(failure) => {
                self.failure.set(Some(failure));
                self.stop();
            }
            Reply::Done => {
                self.stop();
                on_result(Reply::Done);
            }
            part => on_result(part),
        };
        let work = Work::start(Rc::new(on_reply)).inspect(|work| work.send(job));
        let has_started = work.is_some();
        self.progress.set(Some(0.0));
        self.work.set_value(work.map(SendWrapper::new));
        if !has_started {
            self.failure.set(Some(UNREACHABLE.into()));
            self.stop();
        }
    }

    /// Saves the file that the job makes under this name. A double click asks for one file.
    pub fn download(self, job: &dyn AnyJob, name: String) {
        let download = (name, job.message());
        if !self.downloads.read_untracked().contains(&download) {
            self.downloads.write().push_back(download);
        }
        if self.progress.get_untracked().is_none() {
            self.failure.set(None);
            self.start_download();
        }
    }

    fn start_download(self) {
        let Some((name, job)) = self.downloads.read_untracked().front().cloned() else { return };
        let pieces = Array::new();
        let collect = move |reply: Reply| match reply {
            Reply::Piece(piece) => _ = pieces.push(&Uint8Array::from(&piece[..])),
            Reply::Done => files::save_pieces(&name, &pieces),
            _ => {}
        };
        self.start(&job, Box::new(collect));
    }

    /// Ends the present job. Any download that is waiting begins.
    pub fn stop(self) {
        self.work.set_value(None);
        self.progress.set(None);
        self.downloads.write().pop_front();
        self.start_download();
    }
}

#[component]
pub fn TaskStatus(task: Task) -> impl IntoView {
    ask_before_leaving(Memo::new(move |_| !task.downloads.read().is_empty()));
    let names = move || {
        let names: Vec<_> = task.downloads.read().iter().map(|(name, _)| name.clone()).collect();
        format!("Making {}", names.join(", then "))
    };
    view! {
        <div class="task" hidden=move || task.progress.read().is_none()>
            <p class="help">{names}</p>
            <Progress of=task.progress />
            <Button label="Cancel" icon="stop" press=move || task.stop() />
        </div>
        <Complaint of=task.failure />
    }
}

#[component]
pub fn Progress(of: RwSignal<Option<f64>>) -> impl IntoView {
    let thousandths = move || ((of.get().unwrap_or(0.0) * 1000.0) as u32).to_string();
    view! { <progress max="1000" aria-label="Progress" value=thousandths></progress> }
}

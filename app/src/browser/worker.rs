//! One job in a Web Worker of its own, which ends when this is dropped.

use std::rc::Rc;

use formats::job::Job;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

pub const UNREACHABLE: &str =
    "The page could not load the code for this. Check your connection, then reload.";

pub enum Reply {
    Progress(f64),
    Piece(Uint8Array),
    Done,
    Failed(String),
}

pub struct Work {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Work {
    /// `input` is bytes or a blob.
    pub fn start(job: Job, link: &str, input: &JsValue, hear: Rc<dyn Fn(Reply)>) -> Option<Self> {
        let script =
            document().query_selector("[data-worker]").ok()??.get_attribute("data-worker")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&script, &options).ok()?;
        worker.post_message(&Array::of3(&(job as u8).into(), &link.into(), input)).ok()?;
        let fail = hear.clone();
        let listeners = [
            EventListener::new(&worker, "error", move |_| fail(Reply::Failed(UNREACHABLE.into()))),
            EventListener::new(&worker, "message", move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                hear(match (data.as_f64(), data.as_string()) {
                    (Some(share), _) => Reply::Progress(share),
                    (_, Some(failure)) => Reply::Failed(failure),
                    _ if data.is_null() => Reply::Done,
                    _ => Reply::Piece(data.unchecked_into()),
                });
            }),
        ];
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

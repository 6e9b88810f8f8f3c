//! A Web Worker, which ends when this is dropped.

use std::rc::Rc;

use formats::job::Reply;
use formats::packed::unpack;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::files;

pub const UNREACHABLE: &str =
    "The page could not load the code for this. Check your connection, then reload.";
const OUTDATED: &str =
    "Kindling has been updated since this page was opened. Reload it, and try again.";

pub struct Work {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Work {
    pub fn start(on_reply: Rc<dyn Fn(Reply)>) -> Option<Self> {
        let script =
            document().query_selector("[data-worker]").ok()??.get_attribute("data-worker")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&script, &options).ok()?;
        let on_failure = on_reply.clone();
        let listeners = [
            EventListener::new(&worker, "error", move |event| {
                // A script that fails to load gives a plain event.
                let error = event.dyn_ref::<ErrorEvent>().map(ErrorEvent::message);
                let (script, on_failure) = (script.clone(), on_failure.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    let failure = match (files::exists(&script).await, error) {
                        (Some(false), _) => OUTDATED.into(),
                        (Some(true), Some(error)) => {
                            format!("The work could not be finished: {error}")
                        }
                        _ => UNREACHABLE.into(),
                    };
                    on_failure(Reply::Failed(failure));
                });
            }),
            EventListener::new(&worker, "message", move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                let bytes = data.unchecked_into::<Uint8Array>().to_vec();
                on_reply(unpack(&bytes).unwrap_or_else(|| Reply::Failed(UNREACHABLE.into())));
            }),
        ];
        Some(Self { worker, _listeners: listeners })
    }

    /// `job` is packed. It waits for any that were sent before it.
    pub fn send(&self, job: &[u8]) {
        _ = self.worker.post_message(&Uint8Array::from(job));
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

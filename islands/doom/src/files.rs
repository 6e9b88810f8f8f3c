//! How files reach the page: by a button, or dropped or pasted anywhere.

use leptos::prelude::*;
use ui::browser::listen;
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Element, Event, HtmlInputElement};

#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(default = "up")] icon: &'static str,
    #[prop(optional)] accept: Option<&'static str>,
    on_file: impl Fn(Blob) + 'static,
) -> impl IntoView {
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file.into());
        }
        // Emptying the input lets the same file be chosen again after it has been edited.
        input.set_value("");
    };
    view! { <label class="button" data-icon=icon><span>{label}</span> <input type="file" accept=accept on:change=choose /></label> }
}

pub fn on_drop_or_paste(on_file: impl Fn(Blob) + Copy + 'static) {
    let receive = move |transfer: Option<DataTransfer>| {
        transfer.and_then(carried).into_iter().for_each(on_file)
    };
    listen("dragover", |event: &DragEvent| event.prevent_default());
    listen("drop", move |event: &DragEvent| {
        if !is_text_for_a_box(event, event.data_transfer()) {
            event.prevent_default();
            receive(event.data_transfer());
        }
    });
    listen("paste", move |event: &ClipboardEvent| {
        if !is_text_for_a_box(event, event.clipboard_data()) {
            receive(event.clipboard_data());
        }
    });
}

fn is_text_for_a_box(event: &Event, transfer: Option<DataTransfer>) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("input[type=text], textarea") == Ok(true))
        && transfer.and_then(|transfer| transfer.files()?.get(0)).is_none()
}

fn carried(transfer: DataTransfer) -> Option<Blob> {
    let file = transfer.files().and_then(|files| files.get(0)).map(Blob::from);
    file.or_else(|| file_of(&transfer.get_data("text/plain").ok()?))
}

pub fn file_of(text: &str) -> Option<Blob> {
    let text = Some(text).filter(|text| !text.trim().is_empty())?;
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
}

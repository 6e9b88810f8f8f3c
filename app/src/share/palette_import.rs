//! A palette that is dropped, chosen or pasted. The worker reads it, so no file leaves the browser.

use formats::job::Job;
use js_sys::Uint8Array;
use leptos::html::Div;
use leptos::prelude::*;
use sim::colour::Rgb;
use sim::doom::settings::PALETTE;
use sim::settings::Value;
use wasm_bindgen::JsValue;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, FileList, HtmlInputElement};

use crate::browser::{keys, listen};
use crate::controls::{Button, Complaint, Controls, Fold, Form, Task, swatch};
use crate::erase::Erase;

#[component]
pub fn PaletteImport() -> impl IntoView {
    let (form, task, shown) = (Form::current(), Task::default(), NodeRef::<Div>::new());
    let import = move |input: Option<JsValue>| {
        let Some(input) = input else { return };
        let adopt = move |piece: Option<Uint8Array>| {
            _ = piece.map(|piece| form.put(&PALETTE, &String::from_utf8_lossy(&piece.to_vec())));
        };
        task.run(Job::Palette, "", &input, Box::new(adopt));
        // The swatches, or the complaint, must be seen.
        let mut inner = shown.get_untracked().map(web_sys::Element::from);
        while let Some(fold) = inner.and_then(|inner| inner.closest("details:not([open])").ok()?) {
            inner = fold.set_attribute("open", "").ok().and(Some(fold));
        }
    };
    listen("dragover", |event: &DragEvent| event.prevent_default());
    listen("drop", move |event: &DragEvent| {
        event.prevent_default();
        import(event.data_transfer().and_then(carried));
    });
    listen("paste", move |event: &ClipboardEvent| {
        if !keys::is_focused("input[type=text]") {
            import(event.clipboard_data().and_then(carried));
        }
    });
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        import(first_file(input.files()));
        // Or choosing the same file again, after editing it, would do nothing.
        input.set_value("");
    };
    let colours = move || form.settings.read().colours(&PALETTE).to_vec();
    let rearrange = move |change: fn(&mut [Rgb])| {
        move || {
            let mut colours = untrack(colours);
            change(&mut colours);
            form.put(&PALETTE, &Value::Colours(colours).to_string());
        }
    };
    view! {
        <Fold title="Import a palette">
            <label class="button" data-icon="up">"Choose a palette file" <input type="file" on:change=choose /></label>
            <textarea
                rows="2"
                aria-label="Paste a palette"
                placeholder="…or drop one on the page, or paste colours here"
                on:change=move |event| import(bytes_of(&event_target_value(&event)))
            ></textarea>
            <Complaint of=task.failure />
            <div class="strip" node_ref=shown><i inner_html=move || swatch(&colours())></i></div>
            <div class="toolbar even">
                <Button label="Reverse" icon="reset" press=rearrange(<[Rgb]>::reverse) />
                <Button label="Sort by brightness" icon="right" press=rearrange(sort_by_brightness) />
            </div>
            <Controls of="blend" />
        </Fold>
    }
    .erased_on_server()
}

/// By insertion: the library's sort would add 4 KB to the page, for at most 256 colours.
fn sort_by_brightness(colours: &mut [Rgb]) {
    for next in 1..colours.len() {
        let place = colours[..next]
            .partition_point(|sorted| sorted.brightness() <= colours[next].brightness());
        colours[place..=next].rotate_right(1);
    }
}

fn carried(transfer: DataTransfer) -> Option<JsValue> {
    first_file(transfer.files()).or_else(|| bytes_of(&transfer.get_data("text/plain").ok()?))
}

/// One byte more than the limit is enough to be refused by it.
fn first_file(files: Option<FileList>) -> Option<JsValue> {
    files?
        .get(0)?
        .slice_with_i32_and_i32(0, formats::palette::MAX_BYTES as i32 + 1)
        .ok()
        .map(Into::into)
}

fn bytes_of(text: &str) -> Option<JsValue> {
    (!text.trim().is_empty()).then(|| Uint8Array::from(text.as_bytes()).into())
}

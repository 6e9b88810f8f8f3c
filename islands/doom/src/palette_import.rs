//! A palette that is dropped, chosen or pasted. The worker reads it, so no file leaves the browser.

use formats::job::{Job, Reply};
use js_sys::Uint8Array;
use leptos::html::Div;
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::colour::Rgb;
use sim::doom::settings::{BLEND, DoomScope, PALETTE};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, FileList, HtmlInputElement};

use ui::browser::{keys, listen};
use ui::controls::{Button, Complaint, Controls, Fold, Task, swatch};
use ui::form::Form;

#[component]
pub fn PaletteImport(form: Form<DoomScope>) -> impl IntoView {
    let task = Task::default();
    let shown = NodeRef::<Div>::new();
    let adopt = move |reply: Reply| {
        if let Reply::Colours(colours) = reply {
            form.propose(PALETTE, colours.into_iter().map(Rgb).collect());
        }
    };
    let import = move |file: Option<Blob>| {
        let Some(file) = file else { return };
        spawn_local(async move {
            match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => {
                    let bytes = Uint8Array::new(&buffer).to_vec();
                    task.run(&Job::ReadPalette { file: Bytes::new(&bytes) }, Box::new(adopt));
                }
                Err(_) => task.failure.set(Some("The browser could not read this file.".into())),
            }
        });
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
        // Emptying the input lets the same file be chosen again after it has been edited.
        input.set_value("");
    };
    let colours = move || form.get(PALETTE);
    let rearrange = move |change: fn(&mut [Rgb])| {
        move || {
            let mut colours = untrack(colours);
            change(&mut colours);
            form.propose(PALETTE, colours);
        }
    };
    view! {
        <Fold title="Import a palette">
            <label class="button" data-icon="up">"Choose a palette file" <input type="file" on:change=choose /></label>
            <textarea
                rows="2"
                aria-label="Paste a palette"
                placeholder="…or drop one on the page, or paste colours here"
                on:change=move |event| import(file_of(&event_target_value(&event)))
            ></textarea>
            <Complaint of=task.failure />
            <div class="strip" node_ref=shown><i inner_html=move || swatch(&colours())></i></div>
            <div class="toolbar even">
                <Button label="Reverse" icon="reset" press=rearrange(<[Rgb]>::reverse) />
                <Button label="Sort by brightness" icon="right" press=rearrange(sort_by_brightness) />
            </div>
            <Controls form of=&[&BLEND] />
        </Fold>
    }
}

/// By insertion: the library's sort would add 4 KB to the page, for at most 256 colours.
fn sort_by_brightness(colours: &mut [Rgb]) {
    for next in 1..colours.len() {
        let place = colours[..next]
            .partition_point(|sorted| sorted.brightness() <= colours[next].brightness());
        colours[place..=next].rotate_right(1);
    }
}

fn carried(transfer: DataTransfer) -> Option<Blob> {
    first_file(transfer.files()).or_else(|| file_of(&transfer.get_data("text/plain").ok()?))
}

/// One byte more than the limit is enough to be refused by it.
fn first_file(files: Option<FileList>) -> Option<Blob> {
    files?.get(0)?.slice_with_i32_and_i32(0, formats::palette::MAX_BYTES as i32 + 1).ok()
}

fn file_of(text: &str) -> Option<Blob> {
    let text = Some(text).filter(|text| !text.trim().is_empty())?;
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
}

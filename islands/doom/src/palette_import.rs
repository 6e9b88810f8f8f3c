//! A palette that is dropped, chosen or pasted. The worker reads it, so no file leaves the browser.

use std::time::Duration;

use formats::job::{Job, Reply};
use formats::palette::{self, MAX_BYTES};
use js_sys::Uint8Array;
use leptos::html::Textarea;
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::colour::Rgb;
use sim::doom::settings::{BLEND, DoomScope, PALETTE};
use ui::browser::throttle;
use ui::controls::{Button, Complaint, Controls, FileButton, Fold, Task, file_of, reveal, swatch};
use ui::form::Form;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

const TITLE: &str = "Import a palette";
const TYPING_INTERVAL: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct PaletteImport {
    form: Form<DoomScope>,
    task: Task,
    /// The blacks that only filled up the latest file.
    padding: RwSignal<usize>,
}

impl PaletteImport {
    pub fn new(form: Form<DoomScope>) -> Self {
        Self { form, task: Task::default(), padding: RwSignal::new(0) }
    }

    pub fn import(self, file: Blob) {
        let Self { form, task, padding } = self;
        padding.set(0);
        let adopt = move |reply: Reply| {
            if let Reply::Colours(mut colours) = reply {
                padding.set(palette::padding(&colours));
                colours.truncate(colours.len() - padding.get_untracked());
                form.set(PALETTE, colours.into_iter().map(Rgb).collect());
            }
        };
        read(task, &file, Box::new(adopt));
        // The swatches, or the complaint, must be seen.
        reveal(TITLE);
    }
}

pub fn read(task: Task, file: &Blob, on_result: Box<dyn Fn(Reply)>) {
    // One byte more than the limit is enough to be refused by it.
    let start = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1);
    spawn_local(async move {
        match async { JsFuture::from(start?.array_buffer()).await }.await {
            Ok(buffer) => {
                let bytes = Uint8Array::new(&buffer).to_vec();
                task.run(&Job::ReadPalette { file: Bytes::new(&bytes) }, on_result);
            }
            Err(_) => task.failure.set(Some("The browser could not read this file.".into())),
        }
    });
}

#[component]
pub fn PaletteFold(palettes: PaletteImport) -> impl IntoView {
    let PaletteImport { form, task, padding } = palettes;
    let colours = move || form.get(PALETTE);
    // The box is read as it changes, and never on losing the focus, which would undo a Reverse.
    let (paste_box, inputs) = (NodeRef::<Textarea>::new(), RwSignal::new(0_u32));
    let import = move |_: &str| {
        let file = paste_box.get_untracked().and_then(|text| file_of(&text.value()));
        let typed = PaletteImport { form: form.adjusting(), ..palettes };
        file.into_iter().for_each(|file| typed.import(file));
    };
    throttle(TYPING_INTERVAL, Signal::derive(move || inputs.get().to_string()), Box::new(import));
    let palette = Memo::new(move |_| colours());
    Effect::watch(move || palette.get(), move |_, _, _| task.failure.set(None), false);
    let padding_note = move || match padding.get() {
        0 => String::new(),
        blacks => format!("The last {blacks} colours were only black padding, and are left out."),
    };
    let rearrange = move |change: fn(&mut [Rgb])| {
        move || {
            let mut colours = untrack(colours);
            change(&mut colours);
            form.set(PALETTE, colours);
        }
    };
    view! {
        <Fold title=TITLE>
            <FileButton label="Choose a palette file" on_files=move |files| palettes.import(files[0].clone()) />
            <textarea
                rows="2"
                aria-label="Paste a palette"
                placeholder="…or drop one on the page, or paste colours here"
                node_ref=paste_box
                on:paste=move |_| paste_box.get_untracked().iter().for_each(|text| text.select())
                on:input=move |_| *inputs.write() += 1
                on:focus=move |_| form.end_gesture(PALETTE.name())
            ></textarea>
            <Complaint of=task.failure />
            <p class="help" role="status" hidden=move || padding.get() == 0>{padding_note}</p>
            <div class="strip"><i inner_html=move || swatch(&colours())></i></div>
            <div class="toolbar even">
                <Button label="Reverse" icon="reset" press=rearrange(<[Rgb]>::reverse) />
                <Button label="Sort by brightness" icon="right" press=rearrange(|colours| colours.sort_by_key(|colour| colour.brightness())) />
            </div>
            <Controls form of=&[&BLEND] />
        </Fold>
    }
}

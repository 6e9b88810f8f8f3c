//! The Share button, and the sheet that it opens over the page.

use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::embed::EmbedFold;
use super::export::ExportFold;
use super::links::Links;
use super::recorder::{Recorder, StopRecording};
use super::sharing::Sharing;
use crate::browser::{keys, listen};
use crate::controls::Button;

#[component]
pub fn ShareButton(
    sharing: Sharing,
    #[prop(default = "Share")] label: &'static str,
) -> impl IntoView {
    let open = move || {
        sharing.set_open(true);
        request_animation_frame(|| _ = keys::focus(".sheet"));
    };
    view! { <Button label icon="share" look="share" press=open attr:aria-haspopup="dialog" /> }
}

/// `adjustments` suit the fire to where it is going, and `exports` are the model's own downloads.
#[component]
pub fn ShareSheet(
    sharing: Sharing,
    adjustments: impl IntoView + 'static,
    exports: impl IntoView + 'static,
) -> impl IntoView {
    let close = move || {
        if untrack(|| sharing.is_open()) {
            keys::pass_focus(".button.share");
            sharing.set_open(false);
        }
    };
    listen("keydown", move |event: &KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    });
    // Tab would otherwise go on to controls that the sheet covers.
    listen("focusin", move |event: &Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.is_some_and(|it| it.matches(".sheet, .sheet *, .button.share") == Ok(false)) {
            close();
        }
    });
    let recorder = Recorder::new(sharing);
    let contents = move || {
        view! {
            <p class="help idle" hidden=move || sharing.warning.get().is_empty()>{move || sharing.warning.get()}</p>
            <Links sharing />
            {adjustments}
            <div class="more"><ExportFold sharing recorder /> <EmbedFold sharing /> {exports}</div>
        }
    };
    // Most visitors never open it, so neither the server nor a waking page spends time on its contents.
    let (sheet, owner, mut contents) = (NodeRef::<Div>::new(), Owner::new(), Some(contents));
    Effect::new(move |_| {
        let sheet = sheet.get().filter(|_| sharing.is_open())?;
        let contents = contents.take()?;
        owner.with(|| untrack(|| mount_to(sheet.into(), contents).forget()));
        Some(())
    });
    view! {
        // The second half of a double press on Share lands here.
        <div class="sharing" data-once hidden=move || !sharing.is_open()>
            <div class="veil" on:click=move |_| close()></div>
            <div class="sheet fields" role="dialog" aria-label="Share" tabindex="-1" node_ref=sheet>
                <div class="title"><h2>"Share"</h2> <Button label="Close" icon="plus" look="bare" press=close /></div>
            </div>
        </div>
        <StopRecording recorder />
    }
}

//! Snippets that put this fire on another page, and a live preview of them.

use std::time::Duration;

use leptos::prelude::*;
use sim::doom::settings::{SOFT, TRANSPARENT};
use sim::settings::Settings;
use sim::settings::common::{ENLARGE, FRAMES, PAUSED};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::browser::{absolute, throttle};
use crate::controls::{CopyButton, Form};
use crate::erase::Erase;

/// The preview loads afresh at each change.
const PREVIEW_REST: Duration = Duration::from_millis(500);

type Snippet = (&'static str, fn(&Settings) -> String);

const SNIPPETS: [Snippet; 3] = [
    ("Copy the iframe", iframe),
    ("Copy the OBS address", overlay_address),
    ("Copy the element", element),
];

#[component]
pub fn Embed(#[prop(optional)] has_element: bool) -> impl IntoView {
    let form = Form::current();
    let settings = move || {
        let mut settings = form.settings.get();
        [PAUSED, ENLARGE, FRAMES].iter().for_each(|setting| settings.unset(setting));
        settings
    };
    let is_open = RwSignal::new(false);
    let while_open = move |spell: fn(&Settings) -> String| {
        Signal::derive(move || if is_open.get() { spell(&settings()) } else { String::new() })
    };
    // A new frame each time: a new address in the old one would enter the history.
    let preview = RwSignal::new(String::new());
    throttle(
        PREVIEW_REST,
        while_open(preview_frame),
        Box::new(move |frame| preview.set(frame.into())),
    );

    let snippet = move |&(label, spell): &Snippet| {
        let text = while_open(spell);
        view! {
            <div class="snippet">
                <code>{move || text.get()}</code>
                <CopyButton label source=move || (spell(&untrack(settings)), "") />
            </div>
        }
    };
    let toggled = move |event: Event| {
        is_open.set(
            event
                .target()
                .is_some_and(|fold| fold.unchecked_ref::<Element>().has_attribute("open")),
        );
    };
    view! {
        <details class="fold" on:toggle=toggled>
            <summary>"Embed in a page or stream"</summary>
            <div class="fields">
                <i class="embed-preview" inner_html=move || preview.get()></i>
                {SNIPPETS[..if has_element { 3 } else { 2 }].iter().map(snippet).collect_view()}
                <a class="button" data-icon="save" download href=move || path(&settings(), ".html")>"Download as a web page"</a>
            </div>
        </details>
    }
    .erased_on_server()
}

fn path(settings: &Settings, ending: &str) -> String {
    format!("/embed{}{ending}?{}", settings.schema().path, settings.to_short_query())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

fn preview_frame(settings: &Settings) -> String {
    format!(r#"<iframe src="{}" title="Preview"></iframe>"#, escaped(&path(settings, "")))
}

/// The colour scheme keeps a transparent fire transparent in older browsers too.
fn iframe(settings: &Settings) -> String {
    let address = escaped(&absolute(&path(settings, "")));
    format!(
        r#"<iframe src="{address}" width="640" height="336" title="Fire" style="border:0;color-scheme:light dark"></iframe>"#
    )
}

fn overlay_address(settings: &Settings) -> String {
    let mut settings = settings.clone();
    for setting in [TRANSPARENT, SOFT] {
        if settings.schema().find(setting.name).is_some() && !settings.is_given(&setting) {
            _ = settings.set(&setting, "1");
        }
    }
    // A streamer's own wish for reduced motion should not stop the audience's fire.
    absolute(&path(&settings, "")) + "&paused=0"
}

fn element(settings: &Settings) -> String {
    let mut html =
        format!("<script type=\"module\" src=\"{}\"></script>\n<doom-fire", absolute("/embed.js"));
    for (setting, value) in settings.iter().filter(|(setting, value)| setting.default != **value) {
        html += &format!(" {}=\"{}\"", setting.name, escaped(&value.to_string()));
    }
    html + "></doom-fire>"
}

//! Snippets that put this fire on another page, and a live preview of them.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use sim::settings::Settings;
use sim::settings::common::{ENLARGE, FRAMES, PAUSED};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use crate::browser::worker::UNREACHABLE;
use crate::browser::{absolute, files, throttle};
use crate::controls::{Complaint, CopyButton};
use crate::player::{Player, TOO_LONG, fits_a_link};

/// The preview loads afresh at each change.
const PREVIEW_REST: Duration = Duration::from_millis(500);

type AsOverlay = fn(Settings) -> Settings;
type Spell = fn(&Settings, AsOverlay) -> String;

#[component]
pub fn Embed(
    player: Player,
    /// Prepares the settings for lying over a stream.
    #[prop(default = |settings| settings)]
    as_overlay: AsOverlay,
    #[prop(optional)] has_element: bool,
) -> impl IntoView {
    let settings = move || {
        let mut settings = player.shared();
        settings.unset(PAUSED);
        settings.unset(ENLARGE);
        settings.unset(FRAMES);
        settings
    };
    let snippets: [(&'static str, Spell); 3] = [
        ("Copy the iframe", |settings, _| iframe(settings)),
        ("Copy the OBS address", overlay_address),
        ("Copy the element", |settings, _| element(settings)),
    ];
    let is_open = RwSignal::new(false);
    let spelled = move |spell: Spell| {
        Some(settings()).filter(fits_a_link).map(|settings| spell(&settings, as_overlay))
    };
    let while_open = move |spell: Spell| {
        Signal::derive(move || is_open.get().then(|| spelled(spell)).flatten().unwrap_or_default())
    };
    // A new frame each time: a new address in the old one would enter the history.
    let preview = RwSignal::new(String::new());
    throttle(
        PREVIEW_REST,
        while_open(|settings, _| preview_frame(settings)),
        Box::new(move |frame| preview.set(frame.into())),
    );

    let snippet = move |&(label, spell): &(&'static str, Spell)| {
        let text = while_open(spell);
        view! {
            <div class="snippet">
                <code>{move || text.get()}</code>
                <CopyButton label source=move || untrack(|| spelled(spell)).map_or((String::new(), TOO_LONG), |text| (text, "")) />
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
                {snippets[..if has_element { 3 } else { 2 }].iter().map(snippet).collect_view()}
                <PageDownload settings=Signal::derive(settings) is_open />
            </div>
        </details>
    }
}

/// The server puts the settings in the file. If they are too long to ask for, this page does.
#[component]
fn PageDownload(settings: Signal<Settings>, is_open: RwSignal<bool>) -> impl IntoView {
    let (name, failure) = (settings.read_untracked().schema().name, RwSignal::new(None));
    let link = move || {
        let settings = is_open.get().then(|| settings.get()).filter(fits_a_link);
        Route::EmbedFile(name).link(&settings.map(|it| it.to_short_query()).unwrap_or_default())
    };
    let download = move |click: MouseEvent| {
        let settings = settings.get_untracked();
        if fits_a_link(&settings) {
            return;
        }
        click.prevent_default();
        wasm_bindgen_futures::spawn_local(async move {
            let page = files::fetch_text(&Route::EmbedFile(name).path()).await;
            failure.set(page.is_none().then(|| UNREACHABLE.to_owned()));
            let query = format!(r#"data-query="{}""#, escaped(&settings.to_short_query()));
            let page = page.map(|page| page.replacen(r#"data-query="""#, &query, 1));
            page.inspect(|page| files::save(&format!("{name}.html"), page.as_bytes()));
        });
    };
    view! {
        <a class="button" data-icon="save" download href=link on:click=download>"Download as a web page"</a>
        <Complaint of=failure />
    }
}

fn embed_link(settings: &Settings) -> String {
    Route::Embed(settings.schema().name).link(&settings.to_short_query())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

fn preview_frame(settings: &Settings) -> String {
    format!(r#"<iframe src="{}" title="Preview"></iframe>"#, escaped(&embed_link(settings)))
}

/// The colour scheme keeps a transparent fire transparent in older browsers too.
fn iframe(settings: &Settings) -> String {
    let address = escaped(&absolute(&embed_link(settings)));
    format!(
        r#"<iframe src="{address}" width="640" height="336" title="Fire" style="border:0;color-scheme:light dark"></iframe>"#
    )
}

fn overlay_address(settings: &Settings, as_overlay: AsOverlay) -> String {
    // A streamer's own wish for reduced motion should not stop the audience's fire.
    absolute(&embed_link(&as_overlay(settings.clone()))) + "&paused=0"
}

fn element(settings: &Settings) -> String {
    let mut html = format!(
        "<script type=\"module\" src=\"{}\"></script>\n<doom-fire",
        absolute(&Route::Element.path())
    );
    for (setting, value) in settings.iter().filter(|(setting, value)| setting.default() != **value)
    {
        html += &format!(" {}=\"{}\"", setting.name, escaped(&value.to_string()));
    }
    html + "></doom-fire>"
}

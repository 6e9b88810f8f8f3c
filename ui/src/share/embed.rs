//! The fold that offers a fire's snippets, with a live preview, and its page as a file.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use sim::geometry::Size;
use sim::settings::Settings;
use sim::settings::common::{COLUMNS, ENLARGE, FIT, FRAMES, Fit, GUTTER, PAUSED, SCALE};
use web_sys::MouseEvent;

use super::links::TOO_LONG;
use super::sharing::Sharing;
use super::snippets::{Spell, element, escaped, iframe, overlay_address, preview_frame};
use crate::browser::worker::UNREACHABLE;
use crate::browser::{files, throttle};
use crate::controls::{Complaint, CopyButton, Fold};
use crate::player::fits_a_link;
use crate::site;

/// The preview loads afresh at each change.
const PREVIEW_INTERVAL: Duration = Duration::from_millis(500);
/// A stream's source has the grid's shape, and fits within this.
const STREAM: Size = Size::new(1920, 1080);

#[component]
pub(super) fn EmbedFold(sharing: Sharing) -> impl IntoView {
    let player = sharing.player;
    let has_element = player.model.element.is_some();
    let settings = move || {
        let mut settings = sharing.settings();
        for name in [PAUSED.name(), ENLARGE.name(), FRAMES.name(), COLUMNS.name(), GUTTER.name()] {
            settings.reset(name);
        }
        // The page shows the whole grid, unless a pixel size crops it.
        if !settings.is_given(FIT.name()) && settings.get(SCALE).is_none() {
            settings.set(FIT, Fit::Contain);
        }
        settings
    };
    let snippets: [(&'static str, Spell); 3] = [
        ("Copy the iframe", iframe),
        ("Copy the OBS address", overlay_address),
        ("Copy the element", element),
    ];
    let is_unfolded = RwSignal::new(false);
    let is_open = Memo::new(move |_| is_unfolded.get() && sharing.is_open());
    let spelled = move |spell: Spell| {
        Some(settings()).filter(fits_a_link).map(|settings| spell(player, &settings))
    };
    let while_open = move |spell: Spell| {
        Signal::derive(move || is_open.get().then(|| spelled(spell)).flatten().unwrap_or_default())
    };
    // A new frame each time: a new address in the old one would enter the history.
    let preview = RwSignal::new(String::new());
    throttle(
        PREVIEW_INTERVAL,
        while_open(preview_frame),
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
    let advice = move || {
        let Size { width, height } = player.form.settings().grid().fitted_in(STREAM);
        format!("In OBS, add a Browser source of {width} × {height}, which is the grid’s shape.")
    };
    view! {
        <Fold title="Embed in a page or stream" is_open=is_unfolded>
            <i class="embed-preview" inner_html=move || preview.get()></i>
            {snippets[..2].iter().map(snippet).collect_view()}
            <p class="help">{advice}</p>
            {snippets[2..].iter().filter(|_| has_element).map(snippet).collect_view()}
            <p class="help" hidden=!(has_element && site::base().is_static)>
                "The iframe works on any site. The element does only if this one’s host allows it, as GitHub Pages does."
            </p>
            <PageDownload settings=Signal::derive(settings) is_open />
        </Fold>
    }
}

/// The server puts the settings in the file. If they are too long to ask for, need a land, or
/// there is no server, this page does.
#[component]
fn PageDownload(settings: Signal<Settings>, is_open: Memo<bool>) -> impl IntoView {
    let (name, failure) = (settings.read_untracked().schema().name, RwSignal::new(None));
    let link = move || {
        let settings = is_open.get().then(|| settings.get()).filter(fits_a_link);
        site::link(
            Route::EmbedFile(name),
            &settings.map(|it| it.to_embed_query()).unwrap_or_default(),
        )
    };
    let download = move |click: MouseEvent| {
        let settings = settings.get_untracked();
        let land = lands::named_in(&settings);
        if fits_a_link(&settings) && land.is_none() && !site::base().is_static {
            return;
        }
        click.prevent_default();
        wasm_bindgen_futures::spawn_local(async move {
            let page = files::fetch_text(&site::path(Route::EmbedFile(name))).await;
            failure.set(page.is_none().then(|| UNREACHABLE.to_owned()));
            let mut query = format!(r#" data-query="{}""#, escaped(&settings.to_embed_query()));
            if let Some(land) = land {
                query +=
                    &format!(r#" data-land="{}""#, lands::inline(&land).await.unwrap_or_default());
            }
            let page = page.map(|page| page.replacen(r#" data-query="""#, &query, 1));
            page.inspect(|page| files::save(&format!("{name}.html"), page.as_bytes()));
        });
    };
    view! {
        <a class="button" data-icon="save" data-once download href=link on:click=download>"Download as a web page"</a>
        <Complaint of=failure />
    }
}

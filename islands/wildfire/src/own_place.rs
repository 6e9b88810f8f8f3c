//! The ways to a place of one's own. The `place` bundle does the work, and is loaded when it is asked for.

use std::cell::Cell;

use js_sys::Array;
use leptos::html::Div;
use leptos::prelude::*;
use sim::settings::Role;
use sim::wildfire::real::{self, RealLand};
use sim::wildfire::settings::{WildfireScope, WildfireSettings, lacking, real_name};
use sim::{Command, Controller};
use ui::browser::worker::UNREACHABLE;
use ui::controls::{Button, Complaint, FileButton, on_drop_or_paste};
use ui::form::Form;
use ui::player::Player;
use ui::share::Sharing;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File};

const ONLY_HERE: &str = "Only this browser has this land. Send its file with the link: the button that saves it is under “Open a map”.";

thread_local! {
    static LINKED: Cell<Option<(String, RealLand)>> = const { Cell::new(None) };
}

/// The boot script waits for this before it wakes the island.
#[wasm_bindgen]
pub async fn prepare(query: String) {
    LINKED.set(lands::find(&query).await.ok().flatten());
}

/// The server may have rendered the page without the link's land, so it comes in just after
/// hydration. Call this before the player is made.
pub fn add_linked_land() {
    Effect::new(|| LINKED.take().into_iter().for_each(|(name, land)| real::add(&name, land)));
}

#[component]
pub fn OwnPlace(player: Player, form: Form<WildfireScope>, sharing: Sharing) -> impl IntoView {
    let (element, complaint) = (NodeRef::<Div>::new(), RwSignal::new(None::<String>));
    let query = move || {
        let replay = untrack(|| player.read_controller(Controller::opened_replay).flatten());
        replay.unwrap_or_else(|| player.form.settings_untracked()).to_query()
    };
    let show = move |query: String| {
        spawn_local(async move {
            let before = form.settings_untracked();
            let was_lacking = lacking(&before).is_some();
            if let Err(lack) = lands::provide(&query).await {
                return complaint.set(Some(lack));
            }
            let settings = WildfireSettings::from_query(&query).0;
            let must_restart = was_lacking && !settings.differs_in(Role::Start, &before);
            form.replace(settings);
            if must_restart {
                player.send(Command::Reset);
            }
        })
    };
    let load = move |files: Option<Array>| {
        let query = Closure::<dyn Fn() -> String>::new(query).into_js_value();
        let show = Closure::<dyn Fn(String)>::new(show).into_js_value();
        let parent = element.get_untracked().map_or(JsValue::NULL, JsValue::from);
        let loading =
            lands::open_bundle("place", &Array::of4(&parent, &query, &show, &files.into()));
        spawn_local(async move {
            complaint.set(JsFuture::from(loading).await.err().map(|_| UNREACHABLE.into()));
        });
    };
    let open = move |files: Vec<Blob>| load(Some(Array::from_iter(files)));
    // With a land of their own, somebody may want to correct it, send it or remove it.
    let name = Memo::new(move |_| real_name(&form.settings()));
    Effect::new(move || {
        let key = name.get().map(|name| format!("{name}.land"));
        spawn_local(async move {
            let is_own = match key {
                Some(key) => {
                    Array::from(&lands::outcome(lands::keys()).await).includes(&key.into(), 0)
                }
                None => false,
            };
            sharing.warn(if is_own { ONLY_HERE } else { "" });
            if is_own || element.get_untracked().is_some_and(|it| it.has_child_nodes()) {
                load(None);
            }
        });
    });
    let is_hidden = Memo::new(move |_| form.settings().is_challenge() && name.get().is_none());
    on_drop_or_paste(move |files| {
        if files[0].is_instance_of::<File>() {
            open(files);
        }
    });
    view! {
        <section class="own-place" aria-label="Your own place">
            <div class="toolbar even" hidden=is_hidden>
                <Button label="Paint a place" icon="pencil" press=move || open(Vec::new()) />
                <FileButton label="Open a map" multiple=true on_files=open />
            </div>
            <p class="help" hidden=is_hidden>"A screenshot to paint over, or GeoTIFF, .lcp or .asc files. They stay in your browser."</p>
            <Complaint of=complaint />
            <div node_ref=element></div>
        </section>
    }
}

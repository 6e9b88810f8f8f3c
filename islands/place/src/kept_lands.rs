//! The lands that this browser keeps.

use js_sys::Array;
use leptos::prelude::*;
use routes::Route;
use sim::wildfire::{WILDFIRE, presets};
use ui::browser::{files, keys};
use ui::controls::Button;
use ui::site;
use wasm_bindgen_futures::spawn_local;

use crate::import::Import;

#[component]
pub fn KeptLands(import: Import) -> impl IntoView {
    let names = RwSignal::new(Vec::<String>::new());
    let list = move || {
        spawn_local(async move {
            let keys = Array::from(&lands::outcome(lands::keys()).await);
            names.set(
                keys.iter()
                    .filter_map(|key| Some(key.as_string()?.strip_suffix(".land")?.into()))
                    .collect(),
            );
        })
    };
    Effect::new(move || {
        import.made.track();
        list();
    });
    let row = move |name: String| {
        let key = StoredValue::new(format!("{name}.land"));
        let save = move || {
            spawn_local(async move {
                let file = lands::outcome(lands::kept(&key.get_value())).await;
                files::save_pieces(&key.get_value(), &Array::of1(&file));
            })
        };
        let remove = move || {
            keys::pass_focus(".own-place input[type=file]");
            spawn_local(async move {
                lands::outcome(lands::remove(&key.get_value())).await;
                list();
            })
        };
        let href = site::link(Route::Model(WILDFIRE.name()), &presets::on_real_land(&name));
        view! {
            <li data-once>
                <a href=href>{name}</a>
                <Button label="Save the land’s file" icon="save" look="bare" press=save />
                <Button label="Remove it from this browser" icon="bin" look="bare" press=remove />
            </li>
        }
    };
    view! {
        <div class="kept-lands" hidden=move || names.read().is_empty()>
            <p class="help">"Only this browser has these lands. Whoever gets a link to one needs its file too."</p>
            <ul><For each=move || names.get() key=String::clone children=row /></ul>
        </div>
    }
}

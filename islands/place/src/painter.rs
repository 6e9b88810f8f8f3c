//! The dialog in which a place is painted.

use leptos::html::Dialog;
use leptos::prelude::*;
use sim::colour::Rgb;
use sim::wildfire::ground::{MAX_NAME_BYTES, Paint};
use sim::wildfire::settings::{CELL, UNITS, fire_at, real_name};
use ui::browser::keys;
use ui::controls::{Button, Complaint, FileButton, swatch};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, KeyboardEvent};

use crate::painting::Painting;
use crate::sheet::Sheet;
use crate::tools::{PAINTS, TOOLS, Tool};
use crate::{backdrop, width};

const MOST_ZOOM: usize = 8;
const BARREN: &str = "The fire starts where nothing can burn. Move it with “Start fire”.";

#[component]
pub fn Painter(painting: Painting) -> impl IntoView {
    let Painting { is_open, ground, zoom, past, future, .. } = painting;
    let (dialog, (map, set_map)) = (NodeRef::<Dialog>::new(), signal(None::<String>));
    Effect::new(move |_| {
        let dialog = dialog.get()?;
        if is_open.get() {
            return dialog.show_modal().ok();
        }
        dialog.close();
        None
    });
    let number = Memo::new(move |_| ground.read().backdrop);
    Effect::new(move |_| {
        let wanted = Some(number.get()).filter(|&number| is_open.get() && number != 0);
        spawn_local(async move {
            let address =
                if let Some(number) = wanted { backdrop::address(number).await } else { None };
            set_map.write().take().inspect(|old| _ = web_sys::Url::revoke_object_url(old));
            set_map.set(address);
        });
    });
    // The page behind has uses of its own for these keys.
    let key = move |event: KeyboardEvent| {
        event.stop_propagation();
        match keys::shortcut(&event).filter(|_| !keys::is_typing()) {
            Some('z') if !event.shift_key() => painting.undo(),
            Some('z' | 'y') => painting.redo(),
            _ => return,
        }
        event.prevent_default();
    };
    let unless = |can: fn(Painting) -> bool| Signal::derive(move || !can(painting));
    let hint = move || match is_barren(painting) {
        true => BARREN,
        false => TOOLS.iter().find(|it| it.0 == painting.tool.get()).map_or("", |it| it.3),
    };
    let burn = move || {
        keys::finish_typing();
        painting.close();
    };
    view! {
        <dialog class="painter" aria-label="Paint a place" node_ref=dialog on:close=move |_| painting.close() on:keydown=key>
            <div class="title">
                <h2>"Paint a place"</h2>
                <Button label="Zoom out" icon="minus" look="bare" disabled=unless(|it| it.zoom.get() > 1) press=move || *zoom.write() /= 2 />
                <Button label="Zoom in" icon="plus" look="bare" disabled=unless(|it| it.zoom.get() < MOST_ZOOM) press=move || *zoom.write() *= 2 />
                <Button label="Undo" icon="undo" look="bare" disabled=Signal::derive(move || past.read().is_empty()) press=move || painting.undo() />
                <Button label="Redo" icon="redo" look="bare" disabled=Signal::derive(move || future.read().is_empty()) press=move || painting.redo() />
                <Button label="Burn it" icon="flame" look="primary" press=burn />
            </div>
            <Sheet painting map />
            <Complaint of=painting.notice never_scrolls=true />
            <div class="side fields">
                <Tools painting />
                <p class="help" class:idle=move || is_barren(painting) role="status">{hint}</p>
                <Names painting />
                <Map painting has_map=Signal::derive(move || map.read().is_some()) />
            </div>
        </dialog>
    }
}

fn is_barren(Painting { settings, ground, under, .. }: Painting) -> bool {
    let Some([x, y]) = fire_at(&settings.read()) else { return false };
    let at = y * ground.read().size.width + x;
    match ground.read().cells.get(at) {
        Some(Paint::Unpainted) => under.read().get(at).is_some_and(|cover| cover.fuel().is_none()),
        paint => matches!(paint, Some(Paint::Road | Paint::Water)),
    }
}

#[component]
fn Tools(painting: Painting) -> impl IntoView {
    let Painting { tool, paint, .. } = painting;
    let cover = move |(own, label, colour): (Paint, &'static str, Rgb)| {
        let choose = move |_| {
            paint.set(own);
            // Roads are thin, and little else is.
            tool.update(|tool| {
                *tool = match *tool {
                    _ if own == Paint::Road => Tool::Line,
                    Tool::Fill => Tool::Fill,
                    _ => Tool::Brush,
                }
            });
        };
        view! {
            <label>
                <input type="radio" name="paint" prop:checked=move || paint.get() == own on:click=choose />
                <i inner_html=swatch(&[colour])></i>
                <span>{label}</span>
            </label>
        }
    };
    let button = move |(own, label, icon, _): (Tool, &'static str, &'static str, &str)| {
        view! { <Button label icon pressed=Signal::derive(move || tool.get() == own) press=move || tool.set(own) /> }
    };
    view! {
        <div class="choice-palette" role="radiogroup" aria-label="Cover"><div class="options">{PAINTS.map(cover)}</div></div>
        <div class="toolbar even" role="group" aria-label="Tools">{TOOLS.map(button)}</div>
    }
}

#[component]
fn Names(painting: Painting) -> impl IntoView {
    let places = Memo::new(move |_| painting.ground.read().places.clone());
    let row = move |nth: usize| {
        let name =
            move || places.read().get(nth).map(|place| place.name.clone()).unwrap_or_default();
        let rename = move |event| {
            let field: web_sys::HtmlInputElement = event_target(&event);
            match field.value().trim() {
                "" => field.set_value(&name()),
                typed => painting.change_ground(|ground| {
                    ground.places.iter_mut().skip(nth).take(1).for_each(|it| it.name = typed.into())
                }),
            }
        };
        view! {
            <li data-once>
                // The limit counts UTF-16, each of which takes three bytes at most.
                <input type="text" id=format!("place-{nth}") aria-label=format!("Name of place {}", nth + 1) dir="auto" autocomplete="off" maxlength=MAX_NAME_BYTES / 3 prop:value=name on:change=rename />
                <Button label="Remove this name" icon="bin" look="bare" press=move || painting.change_ground(|it| _ = it.places.remove(nth)) />
            </li>
        }
    };
    view! { <ul class="names" hidden=move || places.read().is_empty()><For each=move || 0..places.read().len() key=|nth| *nth children=row /></ul> }
}

#[component]
fn Map(painting: Painting, has_map: Signal<bool>) -> impl IntoView {
    let Painting { settings, ground, .. } = painting;
    let wide = Memo::new(move |_| {
        let settings = settings.read();
        width::spell(settings.grid().width as f64 * settings.get(CELL), settings.get(UNITS))
    });
    let set_width = move |event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        painting.set_width(&field.value());
        field.set_value(&wide.get_untracked());
    };
    let choose = move |files: Vec<Blob>| {
        spawn_local(async move {
            if let Err(refusal) = painting.set_backdrop(files[0].unchecked_ref()).await {
                painting.notice.set(Some(refusal));
            }
        })
    };
    let remove = move || {
        painting.change_ground(|ground| backdrop::forget(std::mem::take(&mut ground.backdrop)))
    };
    let about = move || match (has_map.get(), ground.read().backdrop) {
        (true, _) => "The map stays in this browser. A link has only what you paint.",
        (false, 0) => {
            "For your own town, choose a screenshot of a map with north at the top, or drop or paste one."
        }
        (false, _) => "This was painted over a map that this browser lacks.",
    };
    view! {
        <div class="field number" hidden=move || real_name(&settings.read()).is_some()>
            <label for="place-width">"How wide is it?"</label>
            <input type="text" id="place-width" autocomplete="off" prop:value=wide on:change=set_width />
            <p class="help">"From the left edge to the right, such as 2 km or 1.5 mi. A map’s scale bar tells you."</p>
        </div>
        <div class="toolbar even">
            <FileButton label="Choose a map" icon="picture" accept="image/*" on_files=choose />
            <div class="even" hidden=move || !has_map.get()><Button label="Remove the map" icon="bin" press=remove /></div>
            <Button label="Begin on flat grass" icon="grid" press=move || painting.begin_flat() />
        </div>
        <p class="help">{about}</p>
    }
}

//! The picture of a view, with the player, the monster, the rain and the numbers over it.

use game::{Event, MONSTER_HEALTH, Place, VIEW_HEIGHT, VIEW_WIDTH, View};
use leptos::html::Div;
use leptos::prelude::*;
use ui::browser::pointer_in;
use ui::player::Picture;
use web_sys::MouseEvent;

use crate::session::{Move, Session};
use crate::{art, controls};

const LABEL: &str =
    "A dark forest around you, lit by your flashlight. The line below says what happens.";

#[component]
pub fn Scene(session: Session) -> impl IntoView {
    let Session { view, last, .. } = session;
    let element = NodeRef::<Div>::new();
    let picture = Signal::derive(move || view.read().as_ref().map(art::paint).unwrap_or_default());
    let tap = move |event: MouseEvent| {
        let Some(scene) = element.get_untracked() else { return };
        let bounds = scene.get_bounding_client_rect();
        let at = pointer_in(&bounds, &event);
        let across = at.x / bounds.width() * f64::from(VIEW_WIDTH);
        let down = at.y / bounds.height() * f64::from(VIEW_HEIGHT);
        controls::tap(session, (across as i32, down as i32));
    };
    // The style sheet's animations start afresh when the beat changes, and read these lengths.
    Effect::new(move || {
        let (Some(scene), Some(view)) = (element.get(), &*view.read()) else { return };
        let Move { step, monster, .. } = *last.read();
        let (now, before) = (view.monster.map_or(View::MIDDLE, |(place, _)| place), monster);
        let came = before.map_or((0, 0), |before| (before.0 - now.0, before.1 - now.1));
        for (name, (x, y)) in [("step", step), ("facing", view.facing), ("came", came)] {
            let style = web_sys::HtmlElement::style(&scene);
            _ = style.set_property(&format!("--{name}-x"), &x.to_string());
            _ = style.set_property(&format!("--{name}-y"), &y.to_string());
        }
    });
    let monster = move || {
        let (place, health) = view.read().as_ref()?.monster.filter(|(_, health)| *health > 0)?;
        Some(view! {
            <div class="actor monster" style:--x=place.0.to_string() style:--y=place.1.to_string()>
                <i></i>
                <progress aria-label="Its health" max=MONSTER_HEALTH.to_string() value=health.to_string()></progress>
            </div>
        })
    };
    let numbers = move || {
        let monster = last.read().monster.or(view.read().as_ref()?.monster.map(|(place, _)| place));
        let numbers: Vec<_> =
            last.read().events.iter().filter_map(|&event| number(event, monster)).collect();
        // Neighbouring tiles are narrower than a number, so each has a row of its own.
        let show = |(row, ((x, y), kind, text)): (i32, (Place, &'static str, String))| {
            let top = if (y - View::MIDDLE.1).abs() <= 1 { View::MIDDLE.1 } else { y };
            view! { <b class="actor" data-kind=kind style:--x=x.to_string() style:--y=(top - row).to_string()>{text}</b> }
        };
        Some((0..).zip(numbers).map(show).collect_view())
    };
    let effects = move || {
        last.read().events.iter().filter_map(|&event| effect(event)).collect::<Vec<_>>().join(" ")
    };
    let faces_left = move || view.read().as_ref().is_some_and(|view| view.facing.0 < 0);
    view! {
        <div
            class="scene"
            node_ref=element
            data-beat=move || (last.read().number % 2).to_string()
            data-effects=effects
            on:click=tap
        >
            <div class="ground"><Picture of=picture label=LABEL /> {monster}</div>
            <div class="actor hiker" class:turned=faces_left><i></i></div>
            <div class="numbers" aria-hidden="true">{numbers}</div>
            <div class="rain"></div>
        </div>
    }
}

fn effect(event: Event) -> Option<&'static str> {
    match event {
        Event::Struck(_) | Event::Blocked(_) => Some("bump"),
        Event::Bitten(_) => Some("bitten"),
        _ => None,
    }
}

fn number(event: Event, monster: Option<Place>) -> Option<(Place, &'static str, String)> {
    Some(match event {
        Event::Struck(damage) | Event::FlareHit(damage) => {
            (monster?, "dealt", format!("−{damage}"))
        }
        Event::MonsterBurned(damage) => (monster?, "burn", format!("−{damage}")),
        Event::Bitten(damage) => (View::MIDDLE, "taken", format!("−{damage}")),
        Event::Burned(damage) => (View::MIDDLE, "burn", format!("−{damage}")),
        Event::Healed(health) => (View::MIDDLE, "healed", format!("+{health}")),
        _ => return None,
    })
}

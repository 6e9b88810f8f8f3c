//! The game's words: the opening, what each turn brings, and the endings.

use game::{Ending, Event, Tile, View};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::session::Session;
use crate::controls::Button;
use crate::erase::Erase;

const OPENING: [&str; 3] = [
    "Night, and rain. You lost the path an hour ago.",
    "Something has been following you. It drags one foot.",
    "You have three flares and an old flashlight. Find open ground, and make a stand.",
];

pub fn tell(events: &[Event], view: &View) -> String {
    let mut sentences: Vec<String> = events.iter().map(|&event| sentence(event)).collect();
    if let Some(ending) = view.ending {
        sentences.push(finale(ending).0.into());
    } else if let Some(((x, y), _)) =
        view.monster.filter(|_| events.iter().all(|event| *event == Event::MonsterAppeared))
    {
        let along = |gap: i32, [less, more]: [&str; 2]| {
            (gap != 0).then(|| format!("{} {}", gap.abs(), if gap < 0 { less } else { more }))
        };
        let ways = [
            along(x - View::MIDDLE.0, ["left", "right"]),
            along(y - View::MIDDLE.1, ["up", "down"]),
        ];
        sentences.push(format!(
            "It is {}.",
            ways.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        ));
    } else if events.is_empty() {
        sentences.push(surroundings(view).into());
    }
    sentences.join(" ")
}

fn surroundings(view: &View) -> &'static str {
    match view.power {
        _ if !view.torch_is_lit => "It is too dark to see. Try the flashlight.",
        _ if view.at(View::MIDDLE).0 == Tile::Pack => {
            "A health pack. You leave it until you are hurt."
        }
        ..=2 => "The trees press close. There is no room to swing here.",
        3 => "The trees are thinning.",
        4.. => "Open ground. You could fight here.",
    }
}

fn sentence(event: Event) -> String {
    match event {
        Event::TorchSputtered => "The flashlight sputters and dies. Try it again.".into(),
        Event::TorchCaught => "The flashlight catches.".into(),
        Event::Blocked(Tile::Tree) => "A tree is in the way.".into(),
        Event::Blocked(Tile::Water) => "The water is too deep.".into(),
        Event::Blocked(_) => "A rock is in the way.".into(),
        Event::Struck(damage) => format!("You strike the monster for {damage}."),
        Event::Bitten(damage) => format!("It bites you for {damage}."),
        Event::Burned(damage) => format!("The fire burns you for {damage}."),
        Event::Healed(health) => format!("The health pack gives you {health}."),
        Event::Threw => "You throw a flare.".into(),
        Event::FlareHit(damage) => format!("It hits for {damage}."),
        Event::NoFlares => "You have no flares left.".into(),
        Event::MonsterAppeared => "Eyes in the dark!".into(),
        Event::MonsterBurned(damage) => format!("The monster burns for {damage}."),
        Event::MonsterFled => "It howls and runs. It will be back.".into(),
    }
}

fn finale(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::Won => {
            ("It is dead.", "The rain thins, and between the trees you see the road. You win.")
        }
        Ending::Killed => {
            ("The light goes out.", "You hit harder in a clearing, and fire hurts it too.")
        }
        Ending::BatteryDied => {
            ("The battery dies.", "It has been waiting for this. Next time, make a stand.")
        }
    }
}

pub fn advance(session: Session) {
    session
        .line
        .update(|line| *line = line.map(|line| line + 1).filter(|&line| line < OPENING.len()));
}

#[component]
pub fn Dialogue(session: Session) -> impl IntoView {
    view! {
        <div class="dialogue" hidden=move || session.line.read().is_none()>
            <p role="status">{move || OPENING[session.line.get().unwrap_or(0)]}</p>
            <div class="toolbar">
                <Button label="Next" icon="right" look="primary" press=move || advance(session) />
                <Button label="Skip" icon="step" press=move || session.line.set(None) />
            </div>
        </div>
    }
    .erased_on_server()
}

#[component]
pub fn Finale(session: Session) -> impl IntoView {
    let (ending, element) =
        (Memo::new(move |_| session.view.read().as_ref()?.ending), NodeRef::<Div>::new());
    // The box takes the focus, not its button, which a Space meant for the game would press.
    Effect::new(move || {
        if ending.get().is_some() {
            request_animation_frame(move || {
                _ = element
                    .get_untracked()
                    .map(|finale| finale.unchecked_into::<web_sys::HtmlElement>().focus())
            });
        }
    });
    let words = move || ending.get().map_or(("", ""), finale);
    view! {
        <div class="finale" tabindex="-1" node_ref=element hidden=move || ending.read().is_none()>
            <h2>{move || words().0}</h2>
            <p>{move || words().1}</p>
            <div class="toolbar">
                <Button label="Try again" icon="reset" look="primary" press=move || session.try_again() />
                <Button label="New forest" icon="dice" press=move || session.new_forest() />
            </div>
        </div>
    }
    .erased_on_server()
}

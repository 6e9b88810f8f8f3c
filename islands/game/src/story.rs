//! The game's words: the introduction, what each turn brings, and the endings.

use game::{Ending, Event, Tile, View};

pub const INTRO: [&str; 3] = [
    "Night, and rain. You lost the path an hour ago.",
    "Something has been following you. It drags one foot.",
    "You have three flares and an old flashlight. Find open ground, and make a stand.",
];

pub fn describe(events: &[Event], view: &View) -> String {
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

pub fn finale(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::Won => {
            ("It is dead.", "The rain thins, and between the trees you see the road. You win.")
        }
        Ending::Killed => (
            "You died. The light goes out.",
            "You hit harder in a clearing, and fire hurts it too.",
        ),
        Ending::BatteryDied => (
            "The battery dies, and so do you.",
            "It has been waiting for this. Next time, make a stand.",
        ),
    }
}

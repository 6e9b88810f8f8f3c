//! Who is in the room: their helicopters over the map, and their names beside it.

use formats::room::{Helicopter, PARTS_OF_A_CELL, Update};
use leptos::prelude::{Update as _, *};
use sim::Brush;
use sim::geometry::Point;
use sim::settings::Settings;

use ui::player::Player;

/// The style sheet has a colour for each.
const COLOURS: [&str; 8] = ["Yellow", "Sky", "Pink", "White", "Lime", "Violet", "Mint", "Coral"];

pub const TOOLS: [(Brush, &str, &str); 4] = [
    (Brush::Ignite, "Ignite", "flame"),
    (Brush::Plant, "Plant", "tree"),
    (Brush::Firebreak, "Firebreak", "axe"),
    (Brush::Water, "Water", "drop"),
];

/// Each has a signal of its own, so that one moving leaves the others alone.
#[derive(Clone)]
struct Member {
    id: u32,
    arrival: u32,
    helicopter: ArcRwSignal<Helicopter>,
}

/// An id can leave and come back before a list is drawn again, and then has a new signal. The
/// signal itself is no key, because Leptos does not hash it the same way twice.
fn key(member: &Member) -> u32 {
    member.arrival
}

#[derive(Clone, Copy, Default)]
pub struct Crew {
    members: RwSignal<Vec<Member>>,
    arrivals: StoredValue<u32>,
    pub own: RwSignal<u32>,
}

impl Crew {
    /// Notes who has come and gone. After a room reopens, an id can be somebody else's.
    pub fn count(self, update: &Update, lists_everyone: bool) {
        for &helicopter in &update.helicopters {
            match self.find(helicopter.id) {
                Some(known) if known.get_untracked().is_host != helicopter.is_host => {
                    known.set(helicopter)
                }
                Some(_) => {}
                None => self.add(helicopter),
            }
        }
        let is_present = |Member { id, .. }: &Member| match lists_everyone {
            true => update.helicopters.iter().any(|helicopter| helicopter.id == *id),
            false => !update.departed.contains(id),
        };
        self.members.maybe_update(|members| {
            let before = members.len();
            members.retain(is_present);
            members.len() != before
        });
    }

    fn add(self, helicopter: Helicopter) {
        *self.arrivals.write_value() += 1;
        let (id, arrival) = (helicopter.id, self.arrivals.get_value());
        // In the order of their numbers, so that every screen has the same list.
        let mut members = self.members.write();
        let place = members.partition_point(|member| member.id < id);
        members.insert(place, Member { id, arrival, helicopter: ArcRwSignal::new(helicopter) });
    }

    pub fn fly(self, changed: &[Helicopter]) {
        for &helicopter in changed {
            self.find(helicopter.id).inspect(|known| known.set(helicopter));
        }
    }

    /// The cell under this viewer's own helicopter.
    pub fn own_cell(self) -> Option<Point> {
        let Helicopter { x, y, .. } = self.find(self.own.get_untracked())?.get_untracked();
        Some(Point::new(f64::from(x) / PARTS_OF_A_CELL, f64::from(y) / PARTS_OF_A_CELL))
    }

    fn find(self, id: u32) -> Option<ArcRwSignal<Helicopter>> {
        self.members
            .read_untracked()
            .iter()
            .find(|member| member.id == id)
            .map(|member| member.helicopter.clone())
    }
}

fn colour(id: u32) -> &'static str {
    COLOURS[(id as usize + COLOURS.len() - 1) % COLOURS.len()]
}

/// The style sheet smooths each between updates.
#[component]
pub fn Helicopters(crew: Crew, player: Player, settings: RwSignal<Settings>) -> impl IntoView {
    let map = Memo::new(move |_| {
        let grid = player.status.read().grid;
        (grid.left, grid.top, grid.width / settings.read().grid().width as f64 / PARTS_OF_A_CELL)
    });
    let helicopter = move |Member { id, helicopter, .. }: Member| {
        let helicopter = RwSignal::from(helicopter);
        let place = move || {
            let ((left, top, part), Helicopter { x, y, .. }) = (map.get(), helicopter.get());
            format!(
                "translate({:.1}px, {:.1}px)",
                left + f64::from(x) * part,
                top + f64::from(y) * part
            )
        };
        let load = move || {
            TOOLS
                .iter()
                .find(|(tool, ..)| Some(*tool) == helicopter.get().tool)
                .map(|(.., icon)| *icon)
        };
        view! {
            <div class="helicopter" class:own=move || crew.own.get() == id data-colour=colour(id) style:transform=place>
                <i data-icon=load></i>
            </div>
        }
    };
    view! { <div class="sky" aria-hidden="true"><For each=move || crew.members.get() key children=helicopter /></div> }
}

#[component]
pub fn Roster(crew: Crew) -> impl IntoView {
    let name = move |Member { id, helicopter, .. }: Member| {
        let is_host = Memo::new(move |_| helicopter.get().is_host);
        let text = move || {
            let role = if is_host.get() { ", host" } else { "" };
            format!("{} {id}{role}{}", colour(id), if crew.own.get() == id { " (you)" } else { "" })
        };
        view! { <li class:own=move || crew.own.get() == id data-colour=colour(id)>{text}</li> }
    };
    view! {
        <section class="roster">
            <h2>{move || format!("{} here", crew.members.read().len())}</h2>
            <ul tabindex="0" aria-label="Who is here"><For each=move || crew.members.get() key children=name /></ul>
        </section>
    }
}

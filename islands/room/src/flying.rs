//! Taps, drags and keys, as orders for the viewer's helicopter.

use formats::room::Command;
use leptos::prelude::*;
use sim::Brush;
use sim::geometry::{Point, Stroke};
use ui::browser::keys;

use crate::instruments::{own_supplies, read_fire};
use crate::session::Session;

/// How far a key flies, and the least that a drag goes between orders, as shares of the map's length.
const HOP: f64 = 0.08;
const DRAG_STEP: f64 = 0.03;

#[derive(Clone, Copy)]
struct Drag {
    /// Where it last gave an order, and where it is now.
    ordered: Point,
    at: Point,
}

/// Gives the function that turns the stage's `strokes` so far into orders.
pub fn use_flying(session: Session, strokes: StoredValue<Vec<sim::Command>>) -> impl Fn() + Copy {
    let drag = StoredValue::new(None::<Drag>);
    keys::on_key(move |key, is_repeat| {
        let own = session.crew.own_cell();
        let is_drop = key == "e" || key == "Enter" && keys::is_focused("[data-stage]");
        if let Some((across, down)) = keys::wasd(key) {
            let hop = |from: f64, way: i8| (from + HOP * length(session) * f64::from(way)) as u16;
            session.send(Command::Fly { x: hop(own.x, across), y: hop(own.y, down), tool: None });
        } else if is_drop && !is_repeat {
            order(session, own, false);
        }
        is_drop || keys::wasd(key).is_some()
    });
    move || {
        for command in std::mem::take(&mut *strokes.write_value()) {
            drag.set_value(follow(session, drag.get_value(), command));
        }
    }
}

fn follow(session: Session, drag: Option<Drag>, command: sim::Command) -> Option<Drag> {
    let sim::Command::Stroke(_, Stroke { from, to, .. }) = command else {
        drag.filter(|it| it.at != it.ordered).inspect(|it| order(session, it.at, true));
        return None;
    };
    let mut ordered = drag.map_or(from, |drag| drag.ordered);
    if drag.is_none() {
        order(session, from, false);
    }
    if ordered.distance(to) >= DRAG_STEP * length(session) {
        order(session, to, true);
        ordered = to;
    }
    Some(Drag { ordered, at: to })
}

/// Without the right to its tool, the helicopter only flies there.
fn order(session: Session, to: Point, sweeps: bool) {
    let (x, y, chosen) = (to.x as u16, to.y as u16, untrack(|| session.player.brush()));
    let objection = chosen.and_then(|tool| untrack(|| objection(session, tool, to)));
    if sweeps && chosen == Some(Brush::Drop) {
        return;
    }
    objection.inspect(|reason| session.refuse(reason));
    session.send(match chosen.filter(|_| objection.is_none()) {
        Some(tool) if sweeps => Command::Sweep { x, y, tool },
        tool => Command::Fly { x, y, tool },
    });
}

fn objection(session: Session, tool: Brush, at: Point) -> Option<&'static str> {
    let left = own_supplies(session);
    session.rules.read().objection(tool, session.is_host).or(match (tool, left) {
        (Brush::Line, Some(left)) if left.line == 0 => {
            Some("You have used your share of the firebreak.")
        }
        (Brush::Drop, Some(left)) if left.drops == 0 => {
            Some("You have used your share of the water.")
        }
        (Brush::Drop, _)
            if read_fire(session, |fire| Some(fire.needs_water(at))) == Some(false) =>
        {
            Some("There is nothing new to wet there.")
        }
        _ => None,
    })
}

fn length(session: Session) -> f64 {
    session.player.inspect(|run| run.size().width.max(run.size().height)).unwrap_or(1) as f64
}

//! Taps, drags and keys, as orders for the viewer's helicopter.

use std::collections::VecDeque;
use std::time::Duration;

use formats::room::Command;
use leptos::prelude::*;
use sim::geometry::Point;
use ui::browser::keys;

use crate::session::Session;

/// How far a key flies, and the least that a drag goes between orders, as shares of the map's length.
const HOP: f64 = 0.08;
const DRAG_STEP: f64 = 0.03;
/// Orders leave one at a time, well within any server's limit on messages.
const ORDER_GAP: Duration = Duration::from_millis(110);
const MAX_WAITING: usize = 100;

pub fn use_flying(session: Session) {
    let waiting = StoredValue::new(VecDeque::new());
    let order = move |command: Command| {
        let mut waiting = waiting.write_value();
        // A flight with nothing to drop gives way to any later order.
        waiting.pop_back_if(|last| matches!(last, Command::Fly { tool: None, .. }));
        if waiting.len() < MAX_WAITING {
            waiting.push_back(command);
        }
    };
    let send_next = move || {
        let next = waiting.write_value().pop_front();
        next.inspect(|command| session.fly(command));
    };
    Effect::new(move || set_interval(send_next, ORDER_GAP));
    let length = move || {
        let grid = session.shown.read_untracked().grid();
        grid.width.max(grid.height) as f64
    };
    let drop_at = move |at: Point| {
        order(Command::Fly { x: at.x as u16, y: at.y as u16, tool: session.usable_tool() })
    };

    // Where the pointer was last seen, and where it last gave an order.
    let trail = StoredValue::new((Point::default(), Point::default()));
    let touch = Memo::new(move |_| session.player.status.read().touch);
    let follow =
        move |&(_, from, to): &(u32, Point, Point), _: Option<&_>, _| {
            let (seen, mut ordered) = trail.get_value();
            if from == to || from != seen {
                drop_at(from);
                ordered = from;
            }
            if ordered.distance(to) >= DRAG_STEP * length() {
                let (x, y) = (to.x as u16, to.y as u16);
                order(session.usable_tool().map_or(Command::Fly { x, y, tool: None }, |tool| {
                    Command::Sweep { x, y, tool }
                }));
                ordered = to;
            }
            trail.set_value((to, ordered));
        };
    Effect::watch(move || touch.get(), follow, false);

    keys::on_key(move |key, is_repeat| {
        let Some(own) = session.crew.own_cell() else { return false };
        let is_drop = key == "e" || key == "Enter" && keys::is_focused("[data-stage]");
        if let Some((across, down)) = keys::wasd(key) {
            let hop = |from: f64, way: i8| (from + HOP * length() * f64::from(way)) as u16;
            order(Command::Fly { x: hop(own.x, across), y: hop(own.y, down), tool: None });
        } else if is_drop && !is_repeat {
            drop_at(own);
        }
        is_drop || keys::wasd(key).is_some()
    });
}

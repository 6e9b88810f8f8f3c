//! The figure in which a patch of forest is set and stepped by hand.

use leptos::prelude::*;
use sim::forest::settings::{ForestScope, NEIGHBOURS, WIND};
use ui::browser::keys;
use ui::controls::{Button, Controls};
use ui::form::Form;
use web_sys::KeyboardEvent;

use crate::CELL_NAMES;
use crate::patch::{Patch, QUERY, SIZE};

const ICONS: [&str; 4] = ["none", "tree", "flame", "ash"];
const INVITATION: &str = "Take a step, and see which trees catch.";

#[island]
pub fn CellFigure() -> impl IntoView {
    let form = Form::<ForestScope>::new(QUERY);
    // The one grid that lives in a signal: each of its 81 cells is a button.
    let patch = RwSignal::new(Patch::from_seed(2));
    let story = RwSignal::new(INVITATION.to_owned());
    let change = move |change: &dyn Fn(&mut Patch)| {
        change(&mut patch.write());
        story.set(INVITATION.into());
    };
    let step = move || {
        patch.write().step(form.settings_untracked().rule());
        let patch = patch.read_untracked();
        let (beside, embers) = (patch.lit_by_neighbour(), patch.lit_by_ember.len());
        story.set(format!("Lit by a neighbour: {beside}. By an ember, ringed: {embers}."));
    };
    // Tab stops at one cell, and the arrows go on from there.
    let current = RwSignal::new(SIZE.area() / 2);
    let steer = move |key: KeyboardEvent| {
        let (across, down) = keys::arrow(&key.key())?;
        key.prevent_default();
        let at = current.get_untracked();
        let x = (at % SIZE.width).checked_add_signed(across.into()).filter(|&x| x < SIZE.width)?;
        let next = (at / SIZE.width).checked_add_signed(down.into())? * SIZE.width + x;
        keys::focus(&format!(".patch > :nth-child({})", next + 1))
    };
    let cell = move |at: usize| {
        let (x, y) = (at % SIZE.width, at / SIZE.width);
        let state = move || patch.read().planes.get(x, y) as usize;
        let is_ember = move || patch.read().lit_by_ember.contains(&(x, y));
        let label =
            Signal::derive(
                move || if is_ember() { "Lit by an ember" } else { CELL_NAMES[state()] },
            );
        let icon = Signal::derive(move || ICONS[state()]);
        let press = move || change(&|patch| patch.cycle(x, y));
        let tabindex = move || if current.get() == at { "0" } else { "-1" };
        view! { <Button label icon look="bare" press attr:tabindex=tabindex on:focus=move |_| current.set(at) /> }
    };
    view! {
        <div class="figure beside">
            <div class="patch" role="group" aria-label="Nine rows of nine cells, which the arrow keys move among" on:keydown=move |key| _ = steer(key)>{(0..SIZE.area()).map(cell).collect_view()}</div>
            <div class="fields">
                <div class="toolbar">
                    <Button label="Step" icon="step" look="primary" press=step />
                    <Button label="Reset" icon="reset" press=move || change(&Patch::reset) />
                    <Button label="Another forest" icon="dice" press=move || change(&Patch::replant) />
                </div>
                <p class="story" role="status">{move || story.get()}</p>
                <Controls form of=&[&NEIGHBOURS, &WIND] />
            </div>
        </div>
    }
}

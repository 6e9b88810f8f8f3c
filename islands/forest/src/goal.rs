//! A forest's goal, and then whether it was met, over the picture.

use leptos::prelude::*;
use sim::Brush;
use sim::forest::Forest;
use sim::forest::settings::{ForestScope, GOAL};
use ui::browser::keys;
use ui::controls::Button;
use ui::form::Form;
use ui::player::Player;

#[component]
pub fn Goal(player: Player, form: Form<ForestScope>) -> impl IntoView {
    let goal = Memo::new(move |_| form.get(GOAL));
    Effect::new(move || {
        if goal.get() > 0 {
            player.choose_brush(Some(Brush::Firebreak));
        }
    });
    let saved = percent_saved(player, form);
    let try_again = move || {
        player.start_over(|values| values.set_paused(false));
        keys::pass_focus("button[name=paused]");
    };
    view! {
        <div class="aside" role="status" hidden=move || goal.get() == 0>
            <p>{move || verdict(goal.get(), saved.get())}</p>
            <div hidden=move || saved.get().is_none()><Button label="Try again" icon="reset" look="primary" press=try_again /></div>
        </div>
    }
}

/// The same words for a room, whose host has Reset for another try.
#[component]
pub fn RoomGoal(player: Player, form: Form<ForestScope>) -> impl IntoView {
    let saved = percent_saved(player, form);
    view! { <p class="goal" role="status" hidden=move || form.get(GOAL) == 0>{move || verdict(form.get(GOAL), saved.get())}</p> }
}

/// There is none without a goal, or while the fire burns.
fn percent_saved(player: Player, form: Form<ForestScope>) -> Memo<Option<u32>> {
    Memo::new(move |_| {
        let read = || player.read_run(|run| run.state().and_then(Forest::percent_saved));
        (form.get(GOAL) > 0).then(read)??
    })
}

fn verdict(goal: u32, saved: Option<u32>) -> String {
    match (goal, saved) {
        (0, _) => String::new(),
        (_, None) => format!("Stop the fire with a firebreak, and save {goal}% of the trees."),
        (_, Some(saved)) if saved >= goal => {
            format!("You held the line, and saved {saved}% of the trees.")
        }
        (_, Some(saved)) => format!("{saved}% of the trees are left. The goal was {goal}%."),
    }
}

//! A run's history, as CSV.

use formats::table::Table;
use leptos::prelude::*;
use sim::history::STEPS_KEPT;
use sim::{Command, Controller, Driver};

use crate::browser::files;
use crate::controls::{Button, DialectSwitch, Fold};
use crate::player::Player;

#[component]
pub fn HistoryDownload(
    player: Player,
    label: &'static str,
    /// The model's other numbers.
    more: impl IntoView + 'static,
) -> impl IntoView {
    let semicolons = RwSignal::new(false);
    let save = move |controller: &Controller| {
        let (run, mut csv) = (controller.run(), Vec::new());
        let records = controller.timeline().history().latest(STEPS_KEPT);
        let shown = records.filter(|record| record.step >= run.time().first_step);
        let table = Table::new(&mut csv, semicolons.get_untracked().into());
        if table.steps(run.model(), shown.cloned()).is_ok() {
            files::save(&format!("{}.csv", run.model().name()), &csv);
        }
    };
    // After a long jump, the run first has to go through the rows again.
    let is_asked = RwSignal::new(false);
    let ask = move || {
        player.send(Command::FillHistory);
        is_asked.set(true);
    };
    Effect::new(move || {
        if is_asked.get() && !player.status.read().is_warming_up {
            is_asked.set(false);
            player.read_controller(save);
        }
    });
    view! {
        <Fold title="Download the numbers">
            <Button label icon="save" press=ask />
            <p class="help">{format!("A row for each of the latest {STEPS_KEPT} steps.")}</p>
            <DialectSwitch semicolons />
            {more}
        </Fold>
    }
}

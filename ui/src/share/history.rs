//! The population history, as CSV.

use formats::table::Table;
use leptos::prelude::*;
use sim::Run;
use sim::history::STEPS_KEPT;

use crate::browser::files;
use crate::controls::{Button, DialectSwitch, Fold};
use crate::player::Player;

#[component]
pub fn HistoryDownload(player: Player) -> impl IntoView {
    let semicolons = RwSignal::new(false);
    let save = move |run: &Run| {
        let mut csv = Vec::new();
        let records = run.history().latest(STEPS_KEPT);
        let shown = records.filter(|record| record.step >= run.time().first_step);
        let table = Table::new(&mut csv, semicolons.get_untracked().into());
        if table.steps(run.model(), shown.cloned()).is_ok() {
            files::save(&format!("{}.csv", run.model().name()), &csv);
        }
    };
    view! {
        <Fold title="Download the numbers">
            <Button label="Population CSV" icon="save" press=move || _ = player.with(|stage| stage.inspect(save)) />
            <p class="help">{format!("A row for each of the latest {STEPS_KEPT} steps.")}</p>
            <DialectSwitch semicolons />
        </Fold>
    }
}

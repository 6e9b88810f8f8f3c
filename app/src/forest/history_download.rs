//! The population history, as CSV.

use formats::table::Table;
use leptos::prelude::*;
use sim::Simulation;
use sim::forest::Forest;
use sim::forest::history::STEPS_KEPT;

use crate::browser::files;
use crate::controls::{Button, DialectSwitch, Fold, Form};
use crate::erase::Erase;
use crate::player::Player;

#[component]
pub fn HistoryDownload(player: Player) -> impl IntoView {
    let (settings, semicolons) = (Form::current().settings, RwSignal::new(false));
    let save = move |forest: &Forest| {
        let mut csv = Vec::new();
        let records = forest
            .history()
            .latest(STEPS_KEPT)
            .filter(|record| record.step >= forest.warm_up_steps());
        let table =
            Table::new(&mut csv, semicolons.get_untracked().into(), &settings.read_untracked());
        if table.forest(records.copied()).is_ok() {
            files::save("forest.csv", &csv);
        }
    };
    view! {
        <Fold title="Download the numbers">
            <Button label="Population CSV" icon="save" press=move || _ = player.with(|stage| stage.inspect(save)) />
            <p class="help">{format!("A row for each of the latest {STEPS_KEPT} steps.")}</p>
            <DialectSwitch semicolons />
        </Fold>
    }
    .erased_on_server()
}

//! The tables in `docs/reference/settings.md` are the declarations. On a mismatch, this prints the table to paste.

use routes::Route;
use sim::MODELS;
use sim::lab::EXPERIMENTS;
use sim::settings::{Role, Schema, Setting};

use crate::own_settings;

const MANUAL: &str = include_str!("../../../../docs/reference/settings.md");

fn row(setting: &Setting) -> String {
    let Setting { name, label, help, role, .. } = setting;
    let default = setting.default();
    let change = match role {
        Role::Start => "restarts",
        Role::Rule => "rule",
        Role::Pace | Role::Look => "look",
    };
    format!("| `{name}` | {} | {default} | {change} | {label}. {help} |\n", setting.accepts())
}

fn table((route, schema): (Route, &Schema)) -> String {
    let rows: String = own_settings(schema).map(row).collect();
    format!(
        "## `{route}`\n\n| Name | Takes | Default | Change | Meaning |\n|---|---|---|---|---|\n{rows}"
    )
}

#[test]
fn the_manual_lists_every_setting_as_it_is_declared() {
    let models = MODELS.iter().map(|model| (Route::Model(model.name()), model.schema));
    let experiments = EXPERIMENTS.map(|it| (Route::Experiment(it.name), it.page));
    let tables: Vec<String> = models.chain(experiments).map(table).collect();
    let tables = tables.join("\n").replace("4294967295 | 0 |", "4294967295 | a fresh one |");
    assert!(MANUAL.ends_with(&tables), "The manual should end:\n{tables}");
}

//! The tables in `docs/settings.md` are the declarations. On a mismatch, this prints the table to paste.

use sim::lab::{fire_sizes, percolation};
use sim::settings::{Role, Setting};

const MANUAL: &str = include_str!("../../../../docs/settings.md");

fn row(setting: &Setting) -> String {
    let Setting { name, label, help, default, role, .. } = setting;
    let change = match role {
        Role::Start => "restarts",
        Role::Rule => "rule",
        Role::Pace | Role::Look => "look",
    };
    format!("| `{name}` | {} | {default} | {change} | {label}. {help} |\n", setting.accepts())
}

#[test]
fn the_manual_lists_every_setting_as_it_is_declared() {
    let schemas = [
        sim::doom::DOOM.schema,
        sim::forest::FOREST.schema,
        &percolation::settings::PAGE,
        &fire_sizes::settings::PAGE,
    ];
    let tables = schemas.map(|schema| {
        let rows: String = schema.settings.iter().map(row).collect();
        format!("## `{}`\n\n| Name | Takes | Default | Change | Meaning |\n|---|---|---|---|---|\n{rows}", schema.path)
    });
    let tables = tables.join("\n").replace("4294967295 | 0 |", "4294967295 | a fresh one |");
    assert!(MANUAL.ends_with(&tables), "The manual should end:\n{tables}");
}

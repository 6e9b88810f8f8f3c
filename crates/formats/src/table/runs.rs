//! The tables of runs: one run step by step, and what several wildfires came to.

use std::io;
use std::sync::Arc;

use sim::Model;
use sim::history::Record;
use sim::settings::{Role, Schema, Setting, Values};
use sim::wildfire::settings::shifted;
use sim::wildfire::{Summary, WILDFIRE};

use super::Table;

impl Table<'_> {
    /// A row for each step of a model's run, with the settings in force at it.
    pub fn steps(mut self, model: &Model, records: impl Iterator<Item = Record>) -> io::Result<()> {
        let mut records = records.peekable();
        self.header(
            &[&["step"], model.columns(), &["edited"]].concat(),
            model.schema,
            &Vec::from_iter(records.peek().map(|first| &**first.settings)),
        )?;
        let mut in_force = None;
        for Record { step, measures, settings, edited } in records {
            if !in_force.as_ref().is_some_and(|in_force| Arc::ptr_eq(in_force, &settings)) {
                self.use_settings(&settings);
                in_force = Some(settings.clone());
            }
            if let Some(shifted) =
                model.table.as_ref().and_then(|it| (it.shifted)(&settings, measures))
            {
                self.use_settings(&shifted);
            }
            self.cell(&step)?;
            for measure in &measures[..model.columns().len()] {
                self.cell(measure)?;
            }
            self.row(&[&u8::from(edited)])?;
        }
        self.finish()
    }

    /// A row for each wildfire: its settings, what it came to, and whether it was edited.
    pub fn wildfires(
        mut self,
        runs: impl Iterator<Item = (Values, Summary, bool)>,
    ) -> io::Result<()> {
        let own =
            ["run", "minutes", "burned_ha", "houses_lost", "houses", "tallest_flame_m", "edited"];
        let runs: Vec<_> = runs.collect();
        self.header(&own, WILDFIRE.schema, &Vec::from_iter(runs.iter().map(|run| &run.0)))?;
        for (number, (settings, fire, edited)) in (1..).zip(runs) {
            self.use_settings(&shifted(&settings, fire.minutes as f32).unwrap_or(settings));
            let [minutes, hectares, flame] = [fire.minutes, fire.hectares, fire.tallest_flame];
            self.row(&[
                &number,
                &minutes,
                &hectares,
                &fire.houses_lost,
                &fire.houses,
                &flame,
                &u8::from(edited),
            ])?;
        }
        self.finish()
    }

    /// After the columns that every such table has come any optional settings that its `runs` begin with.
    fn header(&mut self, own: &[&str], schema: &Schema, runs: &[&Values]) -> io::Result<()> {
        let is_set = |setting: &Setting| {
            setting.is_optional
                && runs.iter().any(|run| *run.value(setting.name) != setting.default())
        };
        self.header_with(own, schema, &|setting| setting.role == Role::Start && is_set(setting))
    }
}

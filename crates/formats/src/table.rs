//! CSV: one header row, and the settings as columns, so that many people's files can be pooled.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use sim::forest::history::Record;
use sim::lab::SIZE;
use sim::lab::fire_sizes::Strike;
use sim::lab::fire_sizes::sizes::Sizes;
use sim::lab::percolation::settings::{DENSITY, SPREAD};
use sim::lab::percolation::{Outcome, Sweep};
use sim::settings::{Role, Setting, Settings, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Commas,
    /// With decimal commas, as spreadsheets in much of Europe expect.
    Semicolons,
}

impl From<bool> for Dialect {
    fn from(semicolons: bool) -> Self {
        if semicolons { Self::Semicolons } else { Self::Commas }
    }
}

/// Where a table goes, and the settings of its run.
pub struct Table<'a> {
    csv: csv::Writer<&'a mut dyn Write>,
    dialect: Dialect,
    settings: Settings,
    /// The settings' cells, spelled once for all the rows that share them.
    setting_cells: Vec<String>,
    cell: String,
}

impl<'a> Table<'a> {
    pub fn new(out: &'a mut dyn Write, dialect: Dialect, settings: &Settings) -> Self {
        let delimiter = if dialect == Dialect::Commas { b',' } else { b';' };
        let csv = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .buffer_capacity(1 << 16)
            .from_writer(out);
        let mut table = Self {
            csv,
            dialect,
            settings: settings.clone(),
            setting_cells: Vec::new(),
            cell: String::new(),
        };
        table.change_settings(|_| {});
        table
    }

    pub fn forest(mut self, records: impl Iterator<Item = Record>) -> io::Result<()> {
        self.header(&["step", "empty", "trees", "burning", "ash", "edited"])?;
        let mut in_force = None;
        for Record { step, counts, rule, edited } in records {
            if in_force.replace(rule) != Some(rule) {
                self.change_settings(|settings| rule.write_to(settings));
            }
            self.row(&[
                &step,
                &counts.empty,
                &counts.trees,
                &counts.burning,
                &counts.ash,
                &u8::from(edited),
            ])?;
        }
        self.csv.flush()
    }

    pub fn percolation(mut self, outcomes: impl Iterator<Item = Outcome>) -> io::Result<()> {
        self.header(&["trial", "trial_seed", "crossed", "burned_share", "steps"])?;
        let sweep = Sweep::from(&self.settings);
        for (nth, outcome) in outcomes.enumerate() {
            let trial = sweep.trial(nth);
            self.change_settings(|settings| {
                _ = settings.set_number(&DENSITY, trial.density);
                _ = settings.set_number(&SPREAD, trial.spread);
            });
            self.row(&[
                &(nth + 1),
                &trial.seed,
                &u8::from(outcome.crossed),
                &outcome.burned_share(),
                &outcome.steps,
            ])?;
        }
        self.csv.flush()
    }

    pub fn strikes(mut self, strikes: impl Iterator<Item = Strike>) -> io::Result<()> {
        self.header(&["strike", "burned", "tree_share"])?;
        let cells = self.settings.number(&SIZE).powi(2);
        for (strike, Strike { burned, trees }) in (1_u64..).zip(strikes) {
            self.row(&[&strike, &burned, &(f64::from(trees) / cells)])?;
        }
        self.csv.flush()
    }

    pub fn binned(mut self, strikes: impl Iterator<Item = Strike>) -> io::Result<()> {
        self.header(&["bin_from", "bin_to", "fires", "frequency"])?;
        let mut sizes = Sizes::default();
        strikes.for_each(|strike| sizes.add(strike.burned));
        for bin in sizes.bins() {
            self.row(&[&bin.from, &bin.to, &bin.fires, &bin.frequency])?;
        }
        self.csv.flush()
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.setting_cells = columns(&self.settings).map(|(_, value)| value.to_string()).collect();
        if self.dialect == Dialect::Semicolons {
            self.setting_cells.iter_mut().for_each(|cell| *cell = cell.replace('.', ","));
        }
    }

    fn header(&mut self, own: &[&str]) -> io::Result<()> {
        let settings = columns(&self.settings).map(|(setting, _)| setting.name);
        self.csv.write_record(own.iter().copied().chain(settings)).map_err(cause)
    }

    fn row(&mut self, own: &[&dyn Display]) -> io::Result<()> {
        for value in own {
            self.cell.clear();
            _ = write!(self.cell, "{value}");
            if self.dialect == Dialect::Semicolons {
                self.cell = self.cell.replace('.', ",");
            }
            self.csv.write_field(&self.cell).map_err(cause)?;
        }
        self.csv.write_record(&self.setting_cells).map_err(cause)
    }
}

/// The settings that bear on the numbers.
fn columns(settings: &Settings) -> impl Iterator<Item = (&'static Setting, &Value)> {
    settings.iter().filter(|(setting, _)| matches!(setting.role, Role::Start | Role::Rule))
}

/// Unwrapped, so that a caller can tell a closed pipe from a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    }
}

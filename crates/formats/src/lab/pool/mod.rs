//! A class's files as one table.
//!
//! Rows pool if they are of one experiment with the same settings, apart from the seed and the number
//! of trials. Whatever else the files hold is left out, and named.

mod findings;
mod layout;
mod sheet;

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use sim::lab::Experiment;
use sim::round;
use sim::settings::common::SEED;
use sim::settings::{Values, excerpt};

pub use findings::Findings;

use super::tables::LANDMARK_NAME;
use crate::land::File;
use crate::table::{Dialect, Table};
use layout::{Layout, MOST_NUMBERS};
use sheet::{Cells, Sheet};

pub const MAX_FILES: usize = 1000;
pub const MAX_BYTES: usize = 200_000_000;
/// A spreadsheet may keep no more of a number than this many digits.
const KEPT_DIGITS: i32 = 5;

/// What a page shows of a pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pooled {
    /// How many rows of how many files there are, in a sentence.
    pub summary: String,
    /// Sentences on all that was left out or repeated.
    pub notes: Vec<String>,
    /// With the name of their experiment, and the query of its settings.
    pub findings: Option<(String, String, Findings)>,
}

struct Row {
    numbers: [f64; MOST_NUMBERS],
    /// Its place among the pool's variants.
    variant: usize,
}

/// The rows of one file that have the same cells after their numbers.
struct Variant {
    file: usize,
    cells: Cells,
    seed: u32,
    /// The place of its rows in a round of their experiment.
    place: usize,
}

/// Rows that can pool: their layout, and the settings that they share.
type Kind = (Layout, Cells);

#[derive(Default)]
pub struct Pool {
    /// With the settings of its first row. There is none if no file could be read.
    kind: Option<(Layout, Values)>,
    rows: Vec<Row>,
    variants: Vec<Variant>,
    notes: Vec<(usize, String)>,
    names: Vec<String>,
}

fn cell<'a>(cells: &'a Cells, name: &str) -> Option<&'a str> {
    cells.iter().find(|it| it.0 == name).map(|it| it.1.as_str())
}

fn kind_of(layout: Layout, cells: &Cells) -> Kind {
    let varied = ["vary", "by"].map(|it| cell(cells, it).unwrap_or_default());
    let free = [SEED.name(), layout.experiment().length, LANDMARK_NAME, varied[0], varied[1]];
    let as_kept = |(name, text): &(&'static str, String)| {
        let fraction = text.parse::<f64>().ok().filter(|it| it.fract() != 0.0);
        (*name, fraction.map_or(text.clone(), |it| round::significant(it, KEPT_DIGITS).to_string()))
    };
    (layout, cells.iter().filter(|it| !free.contains(&it.0)).map(as_kept).collect())
}

/// Why rows of one kind do not pool with another's.
fn difference((layout, own): &Kind, (pooled_layout, pooled): &Kind) -> String {
    let spell = |cells: &Cells, name: &str| match cell(cells, name) {
        Some(text) => format!("{name}={}", excerpt(text)),
        None => format!("no {name}"),
    };
    let mut names = own.iter().chain(pooled).map(|it| it.0);
    match names
        .find(|name| cell(own, name) != cell(pooled, name))
        .filter(|_| layout == pooled_layout)
    {
        Some(name) => {
            format!("has {}, where the pool has {}", spell(own, name), spell(pooled, name))
        }
        None => format!(
            "is from “{}”, where the pool is from “{}”",
            layout.title(),
            pooled_layout.title()
        ),
    }
}

impl Pool {
    /// The pool is of the kind that most files have. Those of the `preferred` experiment come first.
    pub fn of(files: &[File], preferred: &Experiment) -> Self {
        let mut pool =
            Self { names: files.iter().map(|it| it.name.into()).collect(), ..Self::default() };
        let mut sheets = Vec::new();
        for (nth, file) in files.iter().enumerate() {
            match Sheet::read(file.bytes) {
                Ok(sheet) => sheets.push((
                    nth,
                    sheet.cells.iter().map(|it| kind_of(sheet.layout, it)).collect::<Vec<_>>(),
                    sheet,
                )),
                Err(reason) => pool.notes.push((nth, format!("is left out: {reason}"))),
            }
        }
        // A file votes for the kind of its first row.
        let votes = |kind: &Kind| sheets.iter().filter(|(_, kinds, _)| kinds[0] == *kind).count();
        let rank = |kind: &&Kind| (kind.0.experiment().name == preferred.name, votes(kind));
        if let Some(chosen) =
            sheets.iter().rev().map(|(_, kinds, _)| &kinds[0]).max_by_key(rank).cloned()
        {
            sheets
                .into_iter()
                .for_each(|(file, kinds, sheet)| pool.add(file, sheet, &kinds, &chosen));
            pool.drop_repeats();
        }
        pool.notes.sort_by_key(|note| note.0);
        pool
    }

    fn add(&mut self, file: usize, sheet: Sheet, kinds: &[Kind], chosen: &Kind) {
        let Sheet { layout, rows, cells, remarks } = sheet;
        let (mut variants, mut objection) = (Vec::new(), None);
        for (cells, kind) in cells.into_iter().zip(kinds) {
            let place = match kind == chosen {
                true => self.place_of(layout, &cells),
                false => Err(difference(kind, chosen)),
            };
            let seed = cell(&cells, SEED.name()).and_then(|it| it.parse().ok()).unwrap_or(0);
            variants.push(place.is_ok().then_some(self.variants.len()));
            match place {
                Ok(place) => self.variants.push(Variant { file, cells, seed, place }),
                Err(reason) => _ = objection.get_or_insert(reason),
            }
        }
        let (before, all) = (self.rows.len(), rows.len());
        let pooled =
            |row: sheet::Row| Some(Row { numbers: row.numbers, variant: variants[row.cells]? });
        self.rows.extend(rows.into_iter().filter_map(pooled));
        let left_out = all - (self.rows.len() - before);
        self.notes.extend(objection.map(|reason| match left_out == all {
            true => (file, format!("is left out: it {reason}")),
            false => {
                (file, format!("has {left_out} of its {all} rows left out: the first {reason}"))
            }
        }));
        self.notes.extend(remarks.into_iter().filter(|_| left_out < all).map(|it| (file, it)));
    }

    fn place_of(&mut self, layout: Layout, cells: &Cells) -> Result<usize, String> {
        let settings = match &self.kind {
            Some((_, settings)) => settings,
            None => &self.kind.insert((layout, findings::settings(layout, cells)?)).1,
        };
        findings::place(layout, settings, cells)
            .ok_or_else(|| "has a value that is not on its own sweep".into())
    }

    fn drop_repeats(&mut self) {
        let Some((layout, _)) = self.kind else { return };
        let variants = &self.variants;
        let identity = |row: &Row| match (&variants[row.variant], layout.has_trial_seeds()) {
            (variant, true) => (row.numbers[1] as u32, variant.place as u32),
            (variant, false) => (variant.seed, row.numbers[0] as u32),
        };
        let progress = |row: &Row| layout.progress().map_or(0, |at| row.numbers[at] as u32);
        self.rows.sort_by_key(|row| (identity(row), std::cmp::Reverse(progress(row))));
        // For each file: its repeats, those of them with other results, and the files that they repeat.
        let mut repeats = vec![(0, 0, BTreeSet::new()); self.names.len()];
        self.rows.dedup_by(|later, first| {
            let is_repeat = identity(later) == identity(first);
            if is_repeat {
                let differs =
                    |(one, other): (&f64, &f64)| (one - other).abs() > 0.006 * one.max(1.0);
                let results = later.numbers.iter().zip(&first.numbers).skip(1);
                let (count, odd, originals) = &mut repeats[variants[later.variant].file];
                *odd += usize::from(layout.progress().is_none() && results.clone().any(differs));
                *count += 1;
                originals.insert(variants[first.variant].file);
            }
            is_repeat
        });
        self.rows.sort_by_key(|row| (variants[row.variant].seed, row.numbers[0] as u32));
        for (file, (count, odd, originals)) in
            repeats.into_iter().enumerate().filter(|it| it.1.0 > 0)
        {
            let name = |original: usize| match original == file {
                true => "itself".into(),
                false => format!("“{}”", self.names[original]),
            };
            let source = match Vec::from_iter(originals)[..] {
                [one] => name(one),
                [one, other] => format!("{} and {}", name(one), name(other)),
                ref many => format!("{} files", many.len()),
            };
            let odd = (odd > 0)
                .then(|| format!(". The results of {odd} differ, so a file has been changed"));
            let note = format!(
                "repeats {} of {source}. Each counts once{}",
                layout.count(count),
                odd.unwrap_or_default()
            );
            self.notes.push((file, note));
        }
    }

    pub fn pooled(&self) -> Pooled {
        let mut files: Vec<usize> = self.variants.iter().map(|variant| variant.file).collect();
        files.dedup();
        let summary = match &self.kind {
            None => "None of these files can be pooled.".into(),
            Some((layout, _)) => {
                let of_all = (files.len() < self.names.len())
                    .then(|| format!(" of the {}", self.names.len()));
                let plural = if self.names.len() == 1 { "" } else { "s" };
                let (title, rows) = (layout.title(), layout.count(self.rows.len()));
                format!(
                    "{title}: {rows} from {}{} file{plural}.",
                    files.len(),
                    of_all.unwrap_or_default()
                )
            }
        };
        let findings = self.kind.as_ref().map(|(layout, settings)| {
            (
                layout.experiment().name.into(),
                settings.to_seedless_query(),
                Findings::of(self, *layout, settings),
            )
        });
        let notes =
            self.notes.iter().map(|(file, note)| format!("“{}” {note}.", self.names[*file]));
        Pooled { summary, notes: notes.collect(), findings }
    }

    /// With the columns of the files, so that it can be pooled again.
    pub fn write(&self, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
        let (Some((layout, settings)), Some(first)) = (&self.kind, self.variants.first()) else {
            return Ok(());
        };
        let (mut table, mut own) = (Table::new(out, dialect), layout.numbers());
        let (numbers, mut in_force) = (own.len(), None);
        own.extend((*layout == Layout::Landmarks).then_some(LANDMARK_NAME));
        table.header_with(&own, settings.schema(), &|it| cell(&first.cells, it.name).is_some())?;
        for row in &self.rows {
            let cells = &self.variants[row.variant].cells;
            if in_force.replace(row.variant) != Some(row.variant) {
                table.use_cells(&|name| cell(cells, name).unwrap_or_default().into());
            }
            row.numbers[..numbers].iter().try_for_each(|number| table.cell(number))?;
            if own.len() > numbers {
                table.text(cell(cells, LANDMARK_NAME).unwrap_or_default())?;
            }
            table.row(&[])?;
        }
        table.finish()
    }
}

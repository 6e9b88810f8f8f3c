//! Each experiment's CSV.

use std::io;

use sim::lab::chance::{Burns, Study};
use sim::lab::fire_sizes::Strike;
use sim::lab::fire_sizes::sizes::Sizes;
use sim::lab::percolation::Percolation;
use sim::lab::percolation::settings::{DENSITY, SPREAD};
use sim::lab::sweep::Sweep;
use sim::lab::{Readings, SIZE};
use sim::settings::{Role, Setting, Values};

use crate::table::Table;

/// The columns that come before the settings. A sweep's go on with its model's.
pub const TRIAL: [&str; 2] = ["trial", "trial_seed"];
pub const OUTCOME: [&str; 3] = ["crossed", "burned_share", "steps"];
pub const STRIKE: [&str; 3] = ["strike", "burned", "tree_share"];
pub const BIN: [&str; 4] = ["bin_from", "bin_to", "fires", "frequency"];
pub const LANDMARK: [&str; 7] =
    ["place", "column", "row", "fires_lit", "fires_reached", "chance", "chance_without_break"];
pub const LANDMARK_NAME: &str = "place_name";

type Pieces<'a> = &'a mut dyn Iterator<Item = Readings>;

/// Every setting that bears on the numbers has a column, if it is used or is one of those `varied`.
fn header(table: &mut Table, own: &[&str], settings: &Values, varied: &[&str]) -> io::Result<()> {
    let is_used = |it: &Setting| {
        matches!(it.role, Role::Start | Role::Rule)
            && (*settings.value(it.name) != it.default() || varied.contains(&it.name))
    };
    table.header_with(own, settings.schema(), &is_used)?;
    table.use_settings(settings);
    Ok(())
}

pub fn percolation(mut table: Table, settings: &Values, pieces: Pieces) -> io::Result<()> {
    header(&mut table, &[&TRIAL[..], &OUTCOME].concat(), settings, &[])?;
    let (sweep, mut settings) = (Percolation::of(settings), settings.clone());
    for (nth, outcome) in pieces.flat_map(|piece| piece.outcomes).enumerate() {
        let trial = sweep.trial(nth);
        DENSITY.try_write(&mut settings, &trial.density).map_err(io::Error::other)?;
        SPREAD.try_write(&mut settings, &trial.spread).map_err(io::Error::other)?;
        table.use_settings(&settings);
        let crossed = u8::from(outcome.crossed);
        table.row(&[&(nth + 1), &trial.seed, &crossed, &outcome.burned_share(), &outcome.steps])?;
    }
    table.finish()
}

pub fn sweep(mut table: Table, settings: &Values, pieces: Pieces) -> io::Result<()> {
    let sweep = Sweep::of(settings);
    let columns = sweep.subject.model.columns();
    let varied: Vec<&str> = sweep.changes(0).iter().map(|(setting, _)| setting.name).collect();
    header(&mut table, &[&TRIAL, columns].concat(), settings, &varied)?;
    for (nth, measures) in pieces.flat_map(|piece| piece.measures).enumerate() {
        let changes = sweep.changes(nth % sweep.extent().round);
        table.use_cells(&|name| {
            let changed = changes.iter().find(|(setting, _)| setting.name == name);
            settings.setting(name).brief(changed.map_or(settings.value(name), |it| &it.1))
        });
        table.cell(&(nth + 1))?;
        table.cell(&sweep.seed(nth))?;
        measures[..columns.len()].iter().try_for_each(|measure| table.cell(measure))?;
        table.row(&[])?;
    }
    table.finish()
}

pub fn strikes(mut table: Table, settings: &Values, pieces: Pieces) -> io::Result<()> {
    header(&mut table, &STRIKE, settings, &[])?;
    let cells = SIZE.read(settings).pow(2) as f64;
    for (strike, Strike { burned, trees }) in (1_u64..).zip(Readings::each_strike(pieces)) {
        table.row(&[&strike, &burned, &(f64::from(trees) / cells)])?;
    }
    table.finish()
}

pub fn bins(mut table: Table, settings: &Values, pieces: Pieces) -> io::Result<()> {
    header(&mut table, &BIN, settings, &[])?;
    let mut sizes = Sizes::default();
    Readings::each_strike(pieces).for_each(|strike| sizes.add(strike.burned, 1));
    for bin in sizes.bins() {
        table.row(&[&bin.from, &bin.to, &bin.fires, &bin.frequency])?;
    }
    table.finish()
}

pub fn landmarks(
    mut table: Table,
    settings: &Values,
    study: &Study,
    burns: &Burns,
) -> io::Result<()> {
    header(&mut table, &[&LANDMARK[..], &[LANDMARK_NAME]].concat(), settings, &[])?;
    for (nth, landmark) in study.landmarks.iter().enumerate() {
        let (fires, [reached, unbroken]) =
            (f64::from(burns.fires), burns.reaching(nth).map(f64::from));
        let [place, column, row] = [nth + 1, landmark.at[0], landmark.at[1]].map(|it| it as f64);
        let numbers = [place, column, row, fires, reached, reached / fires, unbroken / fires];
        numbers.iter().try_for_each(|number| table.cell(number))?;
        table.text(&landmark.name)?;
        table.row(&[])?;
    }
    table.finish()
}

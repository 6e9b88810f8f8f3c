//! The lab's jobs: experiments, which are sent to the page in batches, and their tables.

use formats::job::{Job, LabTable, Reply};
use formats::readings::{Counted, Readings};
use formats::table::Table;
use js_sys::Date;
use sim::lab::fire_sizes::InstantForest;
use sim::lab::fire_sizes::settings::{FireSizesSettings, STRIKES, THETA, WARMUP};
use sim::lab::percolation::settings::PercolationSettings;
use sim::lab::percolation::{Burner, Sweep};
use sim::settings::Settings;

use crate::replies::{self, OUT_OF_DATE, post};

const BATCH_MILLISECONDS: f64 = 80.0;
const CENSUS_POINTS: u32 = 600;
const PICTURE_SIDE: usize = 256;

/// Does the packed job of a lab page.
pub fn serve_lab(job: &[u8]) {
    replies::serve(job, |job, out| {
        match job {
            Job::Sweep { query, had } => sweep(&Settings::from_query(query).0, had),
            Job::Strikes { query, had } => strike(&Settings::from_query(query).0, had),
            Job::Table { table, query, dialect, readings } => {
                let csv = Table::new(out, dialect);
                let strikes = readings.each_strike();
                let outcomes = readings.outcomes.iter().copied();
                match table {
                    LabTable::Trials => csv.percolation(&Settings::from_query(query).0, outcomes),
                    LabTable::Strikes => csv.strikes(&Settings::from_query(query).0, strikes),
                    LabTable::Bins => csv.binned(&Settings::from_query(query).0, strikes),
                }?;
            }
            _ => return Err(OUT_OF_DATE.into()),
        }
        Ok(())
    });
}

fn send(batch: &mut Readings, share_done: f64) {
    post(&Reply::Readings(std::mem::take(batch)));
    post(&Reply::Progress(share_done));
}

/// Only whole rounds are sent, so that stopping favours no quick trials.
fn sweep(settings: &PercolationSettings, had: Counted) {
    let sweep = Sweep::from(settings);
    let (mut burner, mut batch, mut round) = (Burner::new(&sweep), Readings::default(), Vec::new());
    let (mut due, total) = (0.0, sweep.trial_count());
    for nth in had.outcomes..total {
        round.push(burner.burn(nth));
        if round.len() == sweep.values.len() {
            batch.outcomes.append(&mut round);
        }
        if Date::now() >= due || nth + 1 == total {
            send(&mut batch, (nth + 1) as f64 / total as f64);
            due = Date::now() + BATCH_MILLISECONDS;
        }
    }
}

/// The forest is not kept, so going on means growing it again in silence.
fn strike(settings: &FireSizesSettings, had: Counted) {
    let [theta, warmup, strikes] = [THETA, WARMUP, STRIKES].map(|key| settings.get(key));
    let (mut forest, mut batch, total) =
        (InstantForest::new(settings), Readings::default(), warmup + strikes);
    let (mut due, mut trees, mut pictures) = (0.0, 0, 0);
    for nth in 1..=total {
        let strike = forest.strike();
        if nth > warmup {
            let change = strike.trees as i32 - std::mem::replace(&mut trees, strike.trees as i32);
            let is_new = (nth - warmup) as usize > had.strikes;
            batch.strikes.extend(is_new.then_some((strike.burned, change)));
        }
        let gap = total.div_ceil(CENSUS_POINTS);
        if nth % gap == 0 && (nth / gap) as usize > had.census {
            batch.census.push((nth, strike.trees));
        }
        // The clock is read after large fires, which make the better pictures, and now and then.
        let is_due = (strike.burned > theta || nth % 64 == 0) && Date::now() >= due;
        // A run too short to have shown a settled forest ends with one.
        if is_due || (nth == total && pictures < 3) {
            pictures += 1;
            batch.picture =
                forest.picture(PICTURE_SIDE).into_iter().map(|cell| cell as u8).collect();
        }
        if is_due || nth == total {
            send(&mut batch, f64::from(nth) / f64::from(total));
            due = Date::now() + BATCH_MILLISECONDS;
        }
    }
}

//! The lab's runs, sent to the page in batches.

use std::io::{self, Write};

use formats::packed::pack;
use formats::readings::Readings;
use js_sys::Date;
use sim::lab::fire_sizes::InstantForest;
use sim::lab::fire_sizes::settings::{STRIKES, THETA, WARMUP};
use sim::lab::percolation::{Burner, Sweep};
use sim::settings::Settings;

use crate::{Page, post_progress};

const BATCH_MILLISECONDS: f64 = 80.0;
const CENSUS_POINTS: u32 = 600;
const PICTURE_SIDE: usize = 256;

fn send(batch: &mut Readings) -> io::Result<()> {
    Page.write_all(&pack(&std::mem::take(batch)))
}

/// Only whole rounds are sent, so that stopping favours no quick trials.
pub fn sweep(settings: &Settings) -> io::Result<()> {
    let sweep = Sweep::from(settings);
    let (mut burner, mut batch, mut round) = (Burner::new(&sweep), Readings::default(), Vec::new());
    let (mut due, total) = (0.0, sweep.trial_count());
    for nth in 0..total {
        round.push(burner.burn(nth));
        if round.len() == sweep.values.len() {
            batch.outcomes.append(&mut round);
        }
        if Date::now() >= due || nth + 1 == total {
            send(&mut batch)?;
            post_progress((nth + 1) as f64 / total as f64);
            due = Date::now() + BATCH_MILLISECONDS;
        }
    }
    Ok(())
}

pub fn strike(settings: &Settings) -> io::Result<()> {
    let [theta, warmup, strikes] =
        [THETA, WARMUP, STRIKES].map(|setting| settings.number(&setting) as u32);
    let (mut forest, mut batch, total) =
        (InstantForest::new(settings), Readings::default(), warmup + strikes);
    let (mut due, mut trees, mut pictures) = (0.0, 0, 0);
    for nth in 1..=total {
        let strike = forest.strike();
        if nth > warmup {
            batch.strikes.push((
                strike.burned,
                strike.trees as i32 - std::mem::replace(&mut trees, strike.trees as i32),
            ));
        }
        if nth % total.div_ceil(CENSUS_POINTS) == 0 {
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
            send(&mut batch)?;
            post_progress(f64::from(nth) / f64::from(total));
            due = Date::now() + BATCH_MILLISECONDS;
        }
    }
    Ok(())
}

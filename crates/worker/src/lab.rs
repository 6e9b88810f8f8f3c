//! The lab's jobs: trials, their files, and pooling.

use std::cell::RefCell;
use std::error::Error;
use std::io::Write;

use formats::job::{Finished, LabJob};
use formats::lab::pool::Pool;
use formats::packed::pack;
use js_sys::Date;
use sim::lab::{Experiment, Trials};

use crate::replies::{self, OUT_OF_DATE};

thread_local! {
    /// The latest job's experiment and query, with what does their trials and the trial that it has got to.
    static LATEST: RefCell<Option<(String, Trials, usize)>> = const { RefCell::new(None) };
}

/// Does the packed job of a lab page.
pub async fn serve_lab(job: &[u8]) {
    let query = match replies::own(job) {
        Some(LabJob::Trials { query, .. } | LabJob::Write { query, .. }) => query,
        _ => "",
    };
    let land = lands::provide(query).await;
    replies::serve(job, |_, out| {
        land?;
        serve(replies::own(job).ok_or(OUT_OF_DATE)?, out)
    });
}

fn serve(job: LabJob, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let named = |name: &str| Experiment::named(name).ok_or(OUT_OF_DATE);
    match job {
        LabJob::Trials { experiment, query, trials } => {
            let (experiment, run) = (named(experiment)?, format!("{experiment}?{query}"));
            let can_go_on = |it: &(String, Trials, usize)| it.0 == run && it.2 <= trials.start;
            let mut work = match LATEST.take().filter(can_go_on) {
                Some((_, work, _)) => work,
                None => (experiment.trials)(&experiment.settings(query)),
            };
            let began = Date::now();
            let readings = work(trials.clone());
            LATEST.set(Some((run, work, trials.end)));
            out.write_all(&pack(&Finished {
                trials,
                readings,
                milliseconds: Date::now() - began,
            }))?;
        }
        LabJob::Write { experiment, query, readings, product } => {
            let experiment = named(experiment)?;
            product.write(
                experiment,
                &experiment.settings(query),
                &mut [*readings].into_iter(),
                out,
            )?;
        }
        LabJob::Pool { experiment, files, dialect } => {
            let pool = Pool::of(&files, named(experiment)?);
            match dialect {
                Some(dialect) => pool.write(dialect, out)?,
                None => out.write_all(&pack(&pool.pooled()))?,
            }
        }
    }
    Ok(())
}

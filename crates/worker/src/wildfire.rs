//! The jobs of the wildfire's page, which has land files and kept runs besides what every model has.

use std::io::{self, Write};

use formats::job::{Job, Reply, WildfireJob};
use formats::land;
use formats::packed::{pack, unpack};
use formats::table::Table;
use sim::wildfire::WILDFIRE;

use crate::exports::serve_model;
use crate::replies::{self, OUT_OF_DATE, post};

pub async fn serve_wildfire(job: &[u8]) {
    let query = match unpack(job) {
        Some(Job::Own(own)) => {
            return replies::serve(job, |_, out| {
                Ok(serve_own(unpack(own).ok_or(OUT_OF_DATE)?, out)?)
            });
        }
        Some(Job::Export { query, .. } | Job::Estimate { query, .. }) => query.into(),
        Some(Job::Steps { mut spans, .. }) => spans.pop().unwrap_or_default().0,
        _ => String::new(),
    };
    match lands::provide(&query).await {
        Ok(()) => serve_model(&WILDFIRE, job),
        Err(lack) => post(&Reply::Failed(lack)),
    }
}

fn serve_own(job: WildfireJob, out: &mut dyn Write) -> io::Result<()> {
    match job {
        WildfireJob::Read { files, choices } => out.write_all(&pack(&land::read(&files, &choices))),
        WildfireJob::Map(map, format) => land::write_map(&map, format, out),
        WildfireJob::Runs(runs, dialect) => {
            let values = |query: String| WILDFIRE.settings(&query).0.into_values();
            let runs = runs.into_iter().map(|(query, fire, edited)| (values(query), fire, edited));
            Table::new(out, dialect).wildfires(runs)
        }
    }
}

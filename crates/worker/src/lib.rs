//! The Web Worker that does a page's long jobs. `worker.js` describes its messages.

mod experiments;

use std::error::Error;
use std::io::{self, BufWriter, Write};

use formats::job::Job;
use formats::packed::unpack;
use formats::picture::{self, Request};
use formats::readings::Readings;
use formats::table::Table;
use sim::Automaton;
use sim::lab::{fire_sizes, percolation};
use sim::settings::{Settings, Value, split_link};
use wasm_bindgen::prelude::*;

type Outcome = Result<(), Box<dyn Error>>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: JsValue);
}

fn post_progress(share: f64) {
    post(share.into());
}

/// Sends the page whatever is written.
struct Page;

impl Write for Page {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        post(js_sys::Uint8Array::from(bytes).into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[wasm_bindgen]
pub fn work(job: u8, link: &str, bytes: &[u8]) -> Result<(), String> {
    let (path, query) = split_link(link);
    let mut out = BufWriter::with_capacity(1 << 20, Page);
    let outcome = match Job::numbered(job).ok_or("This page is out of date. Reload it.")? {
        Job::Palette => read_palette(bytes, &mut out),
        job @ (Job::Experiment | Job::Table | Job::BinnedTable) => {
            lab(job, &path, query, bytes, &mut out)
        }
        job => export(job, &path, query, bytes, &mut out),
    };
    outcome.and_then(|()| Ok(out.flush()?)).map_err(|error| error.to_string())
}

fn read_palette(file: &[u8], out: &mut dyn Write) -> Outcome {
    Ok(write!(out, "{}", Value::Colours(formats::palette::read(file)?))?)
}

fn export(job: Job, path: &str, query: &str, pixels: &[u8], out: &mut dyn Write) -> Outcome {
    let automaton = Automaton::at(path).ok_or("This page has no pictures.")?;
    let settings = &Settings::from_query(automaton.schema, query).0;
    let request = Request { automaton, settings, progress: &post_progress };
    Ok(match job {
        Job::Animation => picture::animation(&request, out),
        Job::Sheet => picture::sheet(&request, out),
        Job::SheetData => picture::sheet_data(&request, "doom-sheet.png", out),
        _ => picture::still(settings, || pixels.as_chunks().0.to_vec(), out),
    }?)
}

fn lab(job: Job, path: &str, query: &str, bytes: &[u8], out: &mut dyn Write) -> Outcome {
    let is_sweep = path == percolation::settings::PAGE.path;
    let schema = if is_sweep { &percolation::settings::PAGE } else { &fire_sizes::settings::PAGE };
    let settings = &Settings::from_query(schema, query).0;
    if job == Job::Experiment {
        return Ok(if is_sweep {
            experiments::sweep(settings)
        } else {
            experiments::strike(settings)
        }?);
    }
    let (semicolons, readings): (bool, Readings) =
        unpack(bytes).ok_or("The results are damaged.")?;
    let table = Table::new(out, semicolons.into(), settings);
    Ok(match job {
        _ if is_sweep => table.percolation(readings.outcomes.into_iter()),
        Job::Table => table.strikes(readings.each_strike()),
        _ => table.binned(readings.each_strike()),
    }?)
}

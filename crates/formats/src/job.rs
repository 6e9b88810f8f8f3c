//! What a page and its worker say to each other. Each message is one packed value.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use sim::capability::{Measures, Raster};
use sim::lab::Readings;
use sim::wildfire::Summary;

use crate::lab;
use crate::land::{Choices, File, MapFormat};
use crate::packed::pack;
use crate::picture::Product;
use crate::table::Dialect;

/// A worker is sent one of these. Each `query` holds the settings of the page that asks.
#[derive(Debug, Serialize, Deserialize)]
pub enum Job<'a> {
    ReadPalette {
        #[serde(borrow)]
        file: &'a Bytes,
    },
    /// Makes a PNG of the fields of a `picture::Shot`.
    Still {
        size: (usize, usize),
        enlarge: usize,
        is_scenery: bool,
        pixels: &'a Bytes,
    },
    Export {
        product: Product,
        query: &'a str,
        sheet_name: &'a str,
    },
    /// Says how large each would be.
    Estimate {
        products: Vec<Product>,
        query: &'a str,
    },
    /// Makes CSV of a run's history.
    Steps {
        /// Each query holds for the rows that come with it.
        spans: Vec<(String, Vec<Row>)>,
        dialect: Dialect,
    },
    /// A packed [`WildfireJob`] or [`LabJob`]. They are apart, so that no other page has code for them.
    Own(&'a Bytes),
}

/// A job of any of the three kinds.
pub trait AnyJob {
    /// The packed [`Job`] that a worker is sent.
    fn message(&self) -> Vec<u8>;
}

impl AnyJob for Job<'_> {
    fn message(&self) -> Vec<u8> {
        pack(self)
    }
}

impl AnyJob for LabJob<'_> {
    fn message(&self) -> Vec<u8> {
        Job::Own(Bytes::new(&pack(self))).message()
    }
}

impl AnyJob for WildfireJob<'_> {
    fn message(&self) -> Vec<u8> {
        Job::Own(Bytes::new(&pack(self))).message()
    }
}

/// A step, its measures, and whether the run had been edited by then.
pub type Row = (u64, Measures, bool);

/// Each `experiment` is a name.
#[derive(Debug, Serialize, Deserialize)]
pub enum LabJob<'a> {
    /// Its file is a packed [`Finished`]. A worker takes one of these after another.
    Trials {
        experiment: &'a str,
        query: &'a str,
        trials: Range<usize>,
    },
    Write {
        experiment: &'a str,
        query: &'a str,
        readings: Box<Readings>,
        product: lab::Product,
    },
    /// Its file is the pooled CSV in a dialect, or with none a packed [`Pooled`](lab::pool::Pooled).
    Pool {
        experiment: &'a str,
        #[serde(borrow)]
        files: Vec<File<'a>>,
        dialect: Option<Dialect>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Finished {
    pub trials: Range<usize>,
    pub readings: Readings,
    pub milliseconds: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum WildfireJob<'a> {
    /// Its file is a packed [`Reading`](crate::land::Reading).
    Read {
        #[serde(borrow)]
        files: Vec<File<'a>>,
        choices: Choices,
    },
    Map(Raster, MapFormat),
    /// Makes CSV of kept runs: each one's query, what it came to, and whether it was edited.
    Runs(Vec<(String, Summary, bool)>, Dialect),
}

/// A worker answers with any number of these, of which the last is `Done` or `Failed`.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<'a> {
    /// The share of the job that is done.
    Progress(f64),
    /// The next piece of a file.
    Piece(#[serde(borrow)] &'a Bytes),
    /// A palette's colours, as `0xRRGGBB`.
    Colours(Vec<u32>),
    /// The next product's size and length, in words.
    Estimate(String),
    Done,
    Failed(String),
}

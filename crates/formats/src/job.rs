//! What a page and its worker say to each other. Each message is one packed value.

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use crate::picture::Product;
use crate::readings::{Counted, Readings};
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
    /// An experiment sends only what comes after the readings that the page has.
    Sweep {
        query: &'a str,
        had: Counted,
    },
    Strikes {
        query: &'a str,
        had: Counted,
    },
    Table {
        table: LabTable,
        query: &'a str,
        dialect: Dialect,
        readings: Readings,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum LabTable {
    Trials,
    Strikes,
    Bins,
}

/// A worker answers with any number of these, of which the last is `Done` or `Failed`.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<'a> {
    /// The share of the job that is done.
    Progress(f64),
    /// The next piece of a file.
    Piece(#[serde(borrow)] &'a Bytes),
    /// An experiment's next batch.
    Readings(Readings),
    /// A palette's colours, as `0xRRGGBB`.
    Colours(Vec<u32>),
    /// The next product's size and length, in words.
    Estimate(String),
    Done,
    Failed(String),
}

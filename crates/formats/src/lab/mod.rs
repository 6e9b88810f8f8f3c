//! The lab's files: the `tables` and maps that its experiments give, and a class's tables as one `pool`.

pub mod pool;
mod tables;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use sim::capability::Strip;
use sim::geometry::Size;
use sim::lab::chance::map::{Map, PIN};
use sim::lab::chance::{BURN_CHANCE, Burns, Study};
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::percolation::PERCOLATION;
use sim::lab::{Experiment, Readings};
use sim::settings::Values;
use sim::wildfire::legend::paint_pin;

use crate::land::{MapFormat, write_map};
use crate::picture::{self, Shot};
use crate::table::{Dialect, Table};

/// A map's picture is at least this many pixels along its longer side, and wide enough for its key.
const PICTURE_SIDE: usize = 960;
const NARROWEST_PICTURE: usize = 480;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Product {
    Csv(Dialect),
    /// Fire sizes, as a histogram.
    Bins(Dialect),
    /// These two are of the chance of burning.
    Map(MapFormat),
    Picture,
}

impl Product {
    /// `pieces` are the experiment's readings, in order. Rows are written as they come.
    pub fn write(
        self,
        experiment: &Experiment,
        settings: &Values,
        pieces: &mut dyn Iterator<Item = Readings>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let is = |other: &Experiment| experiment.name == other.name;
        match self {
            Self::Bins(dialect) => tables::bins(Table::new(out, dialect), settings, pieces),
            Self::Csv(dialect) if !is(&BURN_CHANCE) => {
                let table = Table::new(out, dialect);
                if is(&PERCOLATION) {
                    tables::percolation(table, settings, pieces)
                } else if is(&FIRE_SIZES) {
                    tables::strikes(table, settings, pieces)
                } else {
                    tables::sweep(table, settings, pieces)
                }
            }
            _ => {
                let (study, mut burns) = (Study::of(settings), Burns::default());
                pieces.for_each(|piece| burns.add(piece.burns));
                let map = Map::new(&study, &burns, settings);
                match self {
                    Self::Csv(it) => {
                        tables::landmarks(Table::new(out, it), settings, &study, &burns)
                    }
                    Self::Map(format) => write_map(&map.raster(), format, out),
                    _ => picture::still(&shot(&map, study.unlit.land().size()), out)
                        .map_err(io::Error::other),
                }
            }
        }
    }
}

/// The map with a pin on each landmark, and its key under it.
fn shot(map: &Map, grid: Size) -> Shot {
    let enlarge = PICTURE_SIDE.div_ceil(grid.width.max(grid.height));
    let cells = Shot { size: grid, pixels: map.picture(), enlarge, is_scenery: false };
    let (size, caption) = (cells.enlarged_size(), map.caption());
    let width = size.width.max(NARROWEST_PICTURE);
    let strip = Strip { size: Size::new(width, caption.height(width)), cell: enlarge as f64 };
    let mut pixels = vec![[0, 0, 0, u8::MAX]; width * (size.height + strip.size.height)];
    for (row, source) in pixels.chunks_mut(width).zip(cells.enlarged().chunks(size.width)) {
        row[..size.width].copy_from_slice(source);
    }
    for (cell, letter) in map.pins() {
        let foot = cell.map(|at| at * enlarge + enlarge / 2);
        paint_pin(&mut pixels, Size::new(width, size.height), foot, letter, PIN);
    }
    caption.paint(strip, &mut pixels[width * size.height..]);
    Shot { size: Size::new(width, pixels.len() / width), pixels, enlarge: 1, is_scenery: false }
}

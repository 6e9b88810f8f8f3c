//! A number for each cell, for a GIS. On real land it lies exactly on the files that the land came from.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use sim::capability::Raster;

use super::frame::Frame;
use super::{asc, geotiff};
use crate::packed::unpack;

/// A cell with no number.
pub const GAP: f32 = -9999.0;
/// Making cells square never multiplies a land's columns by more.
const MAX_STRETCH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapFormat {
    Asc,
    GeoTiff,
}

pub fn write_map(map: &Raster, format: MapFormat, out: &mut dyn Write) -> io::Result<()> {
    let Raster { size, cell, frame, values, places } = map;
    let is_sound = |frame: &Frame| {
        frame.size.height == size.height
            && (1..=MAX_STRETCH * size.width).contains(&frame.size.width)
    };
    let frame = frame.as_deref().and_then(unpack).filter(is_sound).unwrap_or_else(|| {
        // By its digits, a cell of 0.1 stays 0.1.
        let step = cell.to_string().parse().unwrap_or_default();
        Frame::new(*size, [0.0, size.height as f64 * step], [step; 2])
    });
    let columns = (0..frame.size.width).map(|x| (2 * x + 1) * size.width / (2 * frame.size.width));
    let values: Vec<_> =
        values.chunks(size.width).flat_map(|row| columns.clone().map(|x| row[x])).collect();
    match format {
        MapFormat::Asc => asc::write(&frame, &values, *places, out),
        MapFormat::GeoTiff => geotiff::write(&frame, &values, out),
    }
}

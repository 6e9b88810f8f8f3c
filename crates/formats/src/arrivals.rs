//! When fire reached each cell, as an ESRI ASCII grid, which QGIS opens.

use std::io::{self, Write};

use sim::capability::Raster;

const UNBURNED: &str = "-9999";

/// In minutes, with north at the top.
pub fn write(Raster { size, cell, values }: &Raster, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0", size.width, size.height)?;
    writeln!(out, "cellsize {cell}\nNODATA_value {UNBURNED}")?;
    for row in values.chunks(size.width) {
        let minutes = row.iter().map(|at| at.map_or(UNBURNED.into(), |at| format!("{at:.2}")));
        writeln!(out, "{}", minutes.collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}

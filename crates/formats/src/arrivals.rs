//! When a wildfire reached each cell, as an ESRI ASCII grid, which QGIS opens.

use std::io::{self, Write};

use sim::wildfire::{Plot, Wildfire};

const UNBURNED: &str = "-9999";

/// In minutes, with north at the top.
pub fn write(wildfire: &Wildfire, out: &mut dyn Write) -> io::Result<()> {
    let (size, cell) = (wildfire.land().size(), wildfire.land().plan.cell);
    writeln!(out, "ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0", size.width, size.height)?;
    writeln!(out, "cellsize {cell}\nNODATA_value {UNBURNED}")?;
    for row in wildfire.plots().chunks(size.width) {
        let minutes = row.iter().map(|plot| match plot {
            Plot::Burned { at, .. } => format!("{at:.2}"),
            _ => UNBURNED.into(),
        });
        writeln!(out, "{}", minutes.collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}

//! ESRI's ASCII grid: a few named numbers, and then the cells from the top left.

use std::io::{self, Write};

use sim::geometry::Size;
use sim::settings::excerpt;

use super::files::CUT_OFF;
use super::frame::{Frame, Unit};
use super::layer::{Allowance, Layer};
use super::map::GAP;

const NAMES: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
/// No grid of land has cells of so few metres, so they are degrees.
const FINEST: f64 = 0.05;

fn is_name(word: &str) -> bool {
    NAMES.iter().any(|name| name.eq_ignore_ascii_case(word))
}

pub fn is_asc(bytes: &[u8]) -> bool {
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(200)]).0;
    start.split_whitespace().next().is_some_and(is_name)
}

/// ArcGIS writes decimal commas where the computer does.
fn number(word: &str) -> Result<f64, String> {
    let number = word.parse().or_else(|_| word.replace(',', ".").parse());
    number.map_err(|_| format!("It has “{}” where a number should be.", excerpt(word)))
}

pub fn read(name: &str, bytes: &[u8], allowance: &mut Allowance) -> Result<Layer, String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let (mut words, mut header) = (text.split_whitespace().peekable(), Vec::new());
    while let Some(name) = words.next_if(|word| is_name(word)) {
        header.push((name, number(words.next().ok_or(CUT_OFF)?)?));
    }
    let given =
        |name: &str| header.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
    let needed = |name: &str| given(name).ok_or(format!("Its header lacks {name}."));
    let size = Size::new(needed("ncols")? as usize, needed("nrows")? as usize);
    let step = |name: &str| needed(name).or_else(|_| needed("cellsize"));
    let step = [step("dx")?, step("dy")?];
    let edge = |axis: &str, step: f64| match given(&format!("{axis}llcenter")) {
        Some(middle) => Ok(middle - step / 2.0),
        None => needed(&format!("{axis}llcorner")),
    };
    let corner = [edge("x", step[0])?, edge("y", step[1])? + size.height as f64 * step[1]];
    allowance.take(size, 1)?;

    let cells = words.take(size.area() + 1).map(|word| number(word).map(|it| it as f32));
    let values = cells.collect::<Result<Vec<_>, _>>()?;
    if values.len() > size.area() {
        return Err(format!(
            "It has more than the {} × {} cells that its header says.",
            size.width, size.height
        ));
    } else if values.len() < size.area() {
        return Err(CUT_OFF.into());
    }
    let mut frame = Frame::new(size, corner, step);
    if step[0] < FINEST && corner[0].abs() <= 360.0 && corner[1].abs() <= 90.0 {
        frame.unit = Unit::Degrees;
    }
    Ok(Layer::new(name, (0, 1), frame, values, given("nodata_value").map(|it| it as f32)))
}

pub fn write(
    frame: &Frame,
    values: &[Option<f32>],
    places: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Frame { size: Size { width, height }, corner: [left, _], step: [across, down], .. } = frame;
    writeln!(out, "ncols {width}\nnrows {height}\nxllcorner {left}\nyllcorner {}", frame.bottom())?;
    // The second form is GDAL's, for cells that are not square.
    match (across - down).abs() < down * 1e-9 {
        true => writeln!(out, "cellsize {across}")?,
        false => writeln!(out, "dx {across}\ndy {down}")?,
    }
    writeln!(out, "NODATA_value {GAP}")?;
    for row in values.chunks(*width) {
        let cells = row.iter().map(|at| at.map_or(GAP.to_string(), |at| format!("{at:.places$}")));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}

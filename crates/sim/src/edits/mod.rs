//! What a person did to a run, in whole cells and steps, and the `edits` setting that holds it.

mod code;

use crate::Brush;
use crate::geometry::{Point, Size, Stroke};
use crate::packing::{self, DAMAGED};
use crate::settings::common::EDITS;
use crate::settings::{Schema, Value, Values};

/// Version 2 has the stop after the code. Edits without one are still written as version 1.
const VERSION: i16 = 2;
const LAST_STEP: u64 = i32::MAX as u64;
/// About half an hour of steady drawing.
pub const MAX_EDITS: usize = 100_000;
const MAX_CHARACTERS: usize = 1_000_000;
const TOO_MANY: &str = "A replay holds at most 100,000 edits, in a million characters.";

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Steps after the first picture, so that it keeps its place when the warm-up changes.
    pub after: u64,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Stroke(Segment),
    /// A rule's name, and its new value.
    Set(&'static str, Value),
}

/// A straight piece of a drag, from the middle of one cell to that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub brush: Brush,
    pub radius_in_quarters: u16,
    pub from: [i16; 2],
    pub to: [i16; 2],
}

impl Segment {
    pub fn nearest(brush: Brush, Stroke { from, to, radius }: Stroke) -> Self {
        let cell = |point: Point| [point.x.floor() as i16, point.y.floor() as i16];
        let radius_in_quarters = (4.0 * radius + 0.5) as u16;
        Self { brush, radius_in_quarters, from: cell(from), to: cell(to) }
    }

    pub fn stroke(self) -> Stroke {
        let middle = |[x, y]: [i16; 2]| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let radius = f64::from(self.radius_in_quarters) / 4.0;
        Stroke { from: middle(self.from), to: middle(self.to), radius }
    }

    /// Whether this goes on from where `before` ended, with the same brush.
    pub fn continues(self, before: Self) -> bool {
        (self.brush, self.radius_in_quarters, self.from)
            == (before.brush, before.radius_in_quarters, before.to)
    }
}

impl Edit {
    /// About how many cells it visits, as a step visits each of the grid's.
    pub fn work(&self, grid: Size) -> u64 {
        let cells = grid.area() as u64;
        match self.action {
            Action::Stroke(segment) => segment.stroke().work(grid) + cells / 64,
            Action::Set(..) => cells / 4,
        }
    }
}

/// The contents of the `edits` setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits {
    /// Steps after the first picture at which the link opens.
    pub opens_at: u64,
    /// Steps after the first picture at which the sender stopped.
    pub stop: Option<u64>,
    /// In the order that they were made.
    pub list: Vec<Edit>,
}

impl Edits {
    /// Says what is wrong with packed edits, without the work of decoding them.
    pub fn check(text: &str) -> Result<(), &'static str> {
        code_of(text).map(drop)
    }

    /// Fails if they are no edits of this schema's rules.
    pub fn unpack(text: &str, schema: &Schema) -> Result<Self, &'static str> {
        let Some((code, stop)) = code_of(text)? else { return Ok(Self::default()) };
        let edits = code::decode(code, schema).map(|edits| Self { stop, ..edits });
        let opens_in_time = |edits: &Self| {
            edits.opens_at <= stop.or(edits.list.first().map(|edit| edit.after)).unwrap_or(0)
        };
        edits.filter(opens_in_time).ok_or("They were made on another page, or have been changed.")
    }

    /// Those of a model's settings, which have been checked.
    pub fn of(values: &Values) -> Self {
        Self::unpack(&EDITS.read(values), values.schema()).unwrap_or_default()
    }

    pub fn pack(&self) -> Result<String, &'static str> {
        let Some(end) = self.list.last().map(|edit| edit.after).max(self.stop) else {
            return Ok(String::new());
        };
        if self.list.len() > MAX_EDITS {
            return Err(TOO_MANY);
        }
        if end > LAST_STEP {
            return Err("A replay ends within 2,000 million steps.");
        }
        let text = packing::seal(&match (code::encode(self), self.stop) {
            (code, None) => format!("1.{code}"),
            (code, Some(stop)) => format!("2.{code}.{stop}"),
        });
        Self::check(&text).map(|()| text)
    }

    pub fn work(&self, grid: Size) -> u64 {
        self.list.iter().map(|edit| edit.work(grid)).sum()
    }

    /// Whether these are only strokes at the first picture.
    pub fn is_set_up(&self) -> bool {
        let is_set_up = |edit: &Edit| edit.after == 0 && matches!(edit.action, Action::Stroke(_));
        self.opens_at == 0 && self.stop.is_none() && self.list.iter().all(is_set_up)
    }
}

/// With the stop.
fn code_of(text: &str) -> Result<Option<(&str, Option<u64>)>, &'static str> {
    if text.len() > MAX_CHARACTERS {
        return Err(TOO_MANY);
    }
    let (version, parts) = packing::unseal(text, VERSION, "They are made by Share.")?;
    match (version, &parts[..]) {
        (_, []) => Ok(None),
        (1, [code]) => Ok(Some((code, None))),
        (2, [code, stop]) => {
            let stop = stop.parse().ok().filter(|&stop| stop <= LAST_STEP).ok_or(DAMAGED)?;
            Ok(Some((code, Some(stop))))
        }
        _ => Err(DAMAGED),
    }
}

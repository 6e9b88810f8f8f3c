//! Settings that every model has. Each gives them its own defaults.

use super::key::{AnyModel, AnyPage, Includes};
use super::{Conflict, Problem, Range, Role, Settings, Slider, Value, Values};
use crate::edits::Edits;
use crate::geometry::Size;

type Key<T> = super::Key<T, AnyModel>;

/// The most that `start` × `width` × `height` may be, with the work of `edits`.
pub const MAX_WARM_UP_WORK: f64 = 1e11;
const MAX_START: f64 = 1_000_000.0;

pub const SEED: super::Key<u32, AnyPage> =
    super::Key::number("seed", Role::Start, Range::whole(0.0, u32::MAX as f64, Slider::None), 0.0)
        .labelled("Seed", "The same seed gives the same run everywhere.");

const SIDES: Range = Range::whole(8.0, 4096.0, Slider::Logarithmic(8.0));

pub const WIDTH: Key<usize> =
    Key::number("width", Role::Start, SIDES, 320.0).labelled("Width", "Cells across.");

pub const HEIGHT: Key<usize> =
    Key::number("height", Role::Start, SIDES, 168.0).labelled("Height", "Cells down.");

const SPEEDS: Range = Range::fraction(1.0, 1000.0, Slider::Logarithmic(1.0)).or(&["max"]);

/// `None` is `max`.
pub const SPEED: Key<Option<f64>> = Key::number("speed", Role::Pace, SPEEDS, 27.0)
    .labelled("Speed", "Steps a second; max runs as many as fit.");

pub const PAUSED: Key<bool> = Key::flag("paused", Role::Look, false)
    .labelled("Paused", "Left out, it follows the visitor’s wish for reduced motion.");

pub const SOUND: Key<bool> = Key::flag("sound", Role::Look, false)
    .labelled("Sound", "The fire crackles and roars as much as it is burning.");

/// `None` is `auto`, in a model that takes it.
pub const START: Key<Option<u64>> =
    Key::number("start", Role::Start, Range::whole(0.0, MAX_START, Slider::None), 0.0)
        .labelled("Start at step", "Steps run before the first picture.");

/// `None` is `fit`.
pub const SCALE: Key<Option<f64>> =
    Key::number("scale", Role::Look, Range::whole(1.0, 32.0, Slider::Even(31)), 1.0)
        .defaulting_to_word(&["fit"])
        .labelled("Pixel size", "Screen pixels a cell; fit shows the whole grid.");

crate::choice! {
    pub enum Fit {
        Cover = ("cover", "Cover"),
        Contain = ("contain", "Contain"),
    }
}

pub const FIT: Key<Fit> = Key::choice("fit", Role::Look, "cover")
    .labelled("Fit", "In an embed, cover fills the frame and contain shows the whole grid.");

/// `None` is `auto`.
pub const ENLARGE: Key<Option<usize>> =
    Key::number("enlarge", Role::Look, Range::whole(1.0, 16.0, Slider::None), 1.0)
        .defaulting_to_word(&["auto"])
        .labelled(
            "Enlarge",
            "Pixels a cell in an exported picture; auto is 1, or more for scenery or a legend.",
        );

/// `None` is `auto`.
pub const FRAMES: Key<Option<usize>> =
    Key::number("frames", Role::Look, Range::whole(1.0, MAX_FRAMES as f64, Slider::None), 1.0)
        .defaulting_to_word(&["auto"])
        .labelled(
            "Frames",
            "Pictures in an animation; auto is 60, or more for a title or a replay.",
        );

pub const MAX_FRAMES: usize = 2000;

/// `None` is `auto`.
pub const COLUMNS: Key<Option<usize>> =
    Key::number("columns", Role::Look, Range::whole(1.0, 2000.0, Slider::None), 1.0)
        .defaulting_to_word(&["auto"])
        .labelled("Columns", "Frames in a row of a sprite sheet; auto makes it about square.");

pub const GUTTER: Key<usize> =
    Key::number("gutter", Role::Look, Range::whole(0.0, 64.0, Slider::None), 0.0)
        .labelled("Gutter", "Pixels between a sheet’s frames, so that none bleeds into the next.");

pub const EDITS: Key<String> = Key::packed("edits", Role::Start, "packed edits", Edits::check)
    .labelled("Edits", "Strokes and changes of rules, each made again at its step.");

impl Values {
    pub fn seed(&self) -> u32 {
        SEED.read(self)
    }

    /// Unlike other numbers, every seed is accepted.
    pub fn set_seed(&mut self, seed: u32) {
        self.replace(SEED.name(), Value::Number(seed.into()));
        self.follow_fixed();
    }

    /// For timing what is shown, `speed=max` is taken to be 1,000.
    pub(crate) fn steps_a_second(&self) -> f64 {
        SPEED.read(self).unwrap_or(1000.0)
    }

    /// Playing leaves the setting unsaid, since `paused=0` would override a wish for reduced motion.
    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused { PAUSED.write(self, &true) } else { self.reset(PAUSED.name()) }
    }
}

impl<S: Includes<AnyModel>> Settings<S> {
    pub fn grid(&self) -> Size {
        grid(self)
    }
}

pub fn grid(values: &Values) -> Size {
    Size::new(WIDTH.read(values), HEIGHT.read(values))
}

/// Refuses a warm-up, or edits, that would run for minutes.
pub fn check_warm_up(values: &Values) -> Result<(), Conflict> {
    check_edits(values, EDITS.name())
}

/// The same, for the edits that the setting called `name` holds.
pub fn check_edits(values: &Values, name: &'static str) -> Result<(), Conflict> {
    let grid = grid(values);
    let most = (MAX_WARM_UP_WORK / grid.area() as f64).min(MAX_START) as u64;
    let start = START.read(values).unwrap_or_default();
    let edits = Edits::unpack(&values.value(name).to_string(), values.schema())
        .map_err(|cause| (name, Problem::Unreadable { name, cause }))?;
    let (culprit, what) = if start > most {
        (START.name(), " takes")
    } else if start + edits.opens_at + edits.work(grid) / grid.area() as u64 > most {
        (name, ", with the steps before them, take the work of")
    } else {
        return Ok(());
    };
    let Size { width, height } = grid;
    let complaint =
        format!("{{{culprit}}}{what} at most {most} steps on a grid of {width} × {height}.");
    Err((culprit, Problem::Conflict(complaint)))
}

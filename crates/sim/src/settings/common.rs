//! Settings that both fires have. Each page gives them its own defaults.

use super::{Kind, Problem, Range, Role, Setting, Settings, Slider, Value};
use crate::geometry::Size;

/// The most that `start` × `width` × `height` may be.
pub const MOST_WARM_UP_WORK: f64 = 1e11;

pub const SEED: Setting = Setting {
    name: "seed",
    label: "Seed",
    help: "The same seed gives the same run everywhere.",
    kind: Kind::Number(Range::whole(0.0, u32::MAX as f64, Slider::None)),
    default: Value::Number(0.0),
    role: Role::Start,
};

pub const WIDTH: Setting = side("width", "Width", "Cells across.", 320.0);
pub const HEIGHT: Setting = side("height", "Height", "Cells down.", 168.0);

const fn side(name: &'static str, label: &'static str, help: &'static str, cells: f64) -> Setting {
    let kind = Kind::Number(Range::whole(8.0, 4096.0, Slider::Logarithmic(8.0)));
    Setting { name, label, help, kind, default: Value::Number(cells), role: Role::Start }
}

pub const SPEED: Setting = Setting {
    name: "speed",
    label: "Speed",
    help: "Steps a second; max runs as many as fit.",
    kind: Kind::Number(Range::fraction(1.0, 1000.0, Slider::Logarithmic(1.0)).or(&["max"])),
    default: Value::Number(27.0),
    role: Role::Pace,
};

pub const PAUSED: Setting = Setting {
    name: "paused",
    label: "Paused",
    help: "Left out, it follows the visitor’s wish for reduced motion.",
    kind: Kind::Flag,
    default: Value::OFF,
    role: Role::Look,
};

pub const START_RANGE: Range = Range::whole(0.0, 1_000_000.0, Slider::None);

pub const START: Setting = Setting {
    name: "start",
    label: "Start at step",
    help: "Steps run before the first picture.",
    kind: Kind::Number(START_RANGE),
    default: Value::Number(0.0),
    role: Role::Start,
};

pub const SCALE: Setting = Setting {
    name: "scale",
    label: "Pixel size",
    help: "Screen pixels a cell; fit shows the whole grid.",
    kind: Kind::Number(Range::whole(1.0, 32.0, Slider::Even(31)).or(&["fit"])),
    default: Value::Word("fit"),
    role: Role::Look,
};

pub const ENLARGE: Setting = Setting {
    name: "enlarge",
    label: "Enlarge",
    help: "Pixels a cell in an exported picture.",
    kind: Kind::Number(Range::whole(1.0, 16.0, Slider::None)),
    default: Value::Number(1.0),
    role: Role::Look,
};

pub const FRAMES: Setting = Setting {
    name: "frames",
    label: "Frames",
    help: "Pictures in an exported animation.",
    kind: Kind::Number(Range::whole(1.0, 2000.0, Slider::None)),
    default: Value::Number(60.0),
    role: Role::Look,
};

impl Setting {
    /// The same setting with another default.
    pub const fn defaulting_to(mut self, number: f64) -> Self {
        // A value cannot be dropped at compile time, and a number needs no dropping.
        std::mem::forget(std::mem::replace(&mut self.default, Value::Number(number)));
        self
    }

    /// The same number with another maximum.
    pub const fn up_to(mut self, max: f64) -> Self {
        if let Kind::Number(range) = &mut self.kind {
            range.max = max;
        }
        self
    }

    pub const fn with_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }
}

impl Settings {
    pub fn seed(&self) -> u32 {
        self.number(&SEED) as u32
    }

    pub fn set_seed(&mut self, seed: u32) {
        let at = self.position(&SEED);
        self.entries[at] = super::Entry { value: Value::Number(seed.into()), given: true };
    }

    pub fn grid(&self) -> Size {
        Size::new(self.number(&WIDTH) as usize, self.number(&HEIGHT) as usize)
    }
}

/// Refuses a warm-up that would run for minutes.
pub fn check_warm_up(settings: &Settings) -> Result<(), (&'static Setting, Problem)> {
    let grid = settings.grid();
    let most = (MOST_WARM_UP_WORK / grid.area() as f64) as u64;
    if settings.number(&START) as u64 <= most {
        return Ok(());
    }
    let Size { width, height } = grid;
    let complaint = format!("start takes at most {most} steps on a grid of {width} × {height}.");
    Err((const { &START }, Problem::Conflict(complaint)))
}

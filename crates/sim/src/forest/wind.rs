//! The way the wind blows.

/// The step from a cell to the one downwind of it. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wind {
    pub across: i8,
    pub down: i8,
}

/// Each wind's name and label, laid out as on a compass.
pub const COMPASS: &[(&str, &str)] = &[
    ("up-left", "Up and left"),
    ("up", "Up"),
    ("up-right", "Up and right"),
    ("left", "Left"),
    ("none", "Calm"),
    ("right", "Right"),
    ("down-left", "Down and left"),
    ("down", "Down"),
    ("down-right", "Down and right"),
];

impl Wind {
    pub const CALM: Self = Self { across: 0, down: 0 };

    pub fn named(name: &str) -> Option<Self> {
        let at = COMPASS.iter().position(|(known, _)| *known == name)? as i8;
        Some(Self { across: at % 3 - 1, down: at / 3 - 1 })
    }

    pub fn name(self) -> &'static str {
        COMPASS[((self.down.signum() + 1) * 3 + self.across.signum() + 1) as usize].0
    }
}

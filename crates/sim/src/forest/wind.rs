//! The way the wind blows.

use crate::settings::Choice;

/// The step from a cell to the one downwind of it. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wind {
    pub across: i8,
    pub down: i8,
}

impl Wind {
    pub const CALM: Self = Self::towards(0, 0);

    /// The wind that blows along a vector of any length.
    pub const fn towards(across: i8, down: i8) -> Self {
        Self { across: across.signum(), down: down.signum() }
    }
}

/// Laid out as on a compass.
impl Choice for Wind {
    const OPTIONS: &[(&str, &str)] = &[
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
    const ALL: &[Self] = &[
        Self::towards(-1, -1),
        Self::towards(0, -1),
        Self::towards(1, -1),
        Self::towards(-1, 0),
        Self::CALM,
        Self::towards(1, 0),
        Self::towards(-1, 1),
        Self::towards(0, 1),
        Self::towards(1, 1),
    ];
}

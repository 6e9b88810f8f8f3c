//! Flashlight, a small roguelike. A [`Game`] takes commands and gives a [`View`], which holds
//! nothing that the player cannot see.

mod light;
mod map;
mod monster;
pub mod paths;
pub mod sight;
mod turn;
mod view;

use sim::settings::Schema;
use sim::settings::common::SEED;

pub use map::Tile;
pub use turn::{Command, Ending, Event, Game, MONSTER_HEALTH, PLAYER_HEALTH};
pub use view::{VIEW_HEIGHT, VIEW_WIDTH, View};

sim::scope!(pub GameScope = SCHEMA);

/// A link says only which forest.
pub static SCHEMA: Schema = Schema {
    name: "flashlight",
    settings: &[SEED.setting],
    check: |_| Ok(()),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

/// Column and row.
pub type Place = (i32, i32);

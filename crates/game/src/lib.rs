//! Flashlight, a small roguelike. A [`Game`] takes commands and gives a [`View`], which holds
//! nothing that the player cannot see.

mod light;
mod map;
mod monster;
pub mod paths;
pub mod sight;
mod turn;
mod view;

pub use map::Tile;
pub use turn::{Command, Ending, Event, Game, MONSTER_HEALTH, PLAYER_HEALTH};
pub use view::{VIEW_HEIGHT, VIEW_WIDTH, View};

/// Column and row.
pub type Place = (i32, i32);

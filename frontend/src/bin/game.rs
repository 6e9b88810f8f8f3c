//! The island of the game.

#![no_main]

use game_islands as _;

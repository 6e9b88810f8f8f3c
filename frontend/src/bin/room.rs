//! The island of a room.

#![no_main]

use room_islands as _;

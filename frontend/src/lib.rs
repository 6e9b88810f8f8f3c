//! Every island in one file, for `cargo leptos watch`. Visitors get the files in `bin`.

use doom_islands as _;
use forest_islands as _;
use game_islands as _;
use home_islands as _;
use lab_islands as _;
use room_islands as _;
use wildfire_islands as _;

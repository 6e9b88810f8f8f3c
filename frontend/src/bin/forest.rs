//! The islands of the forest's pages.

#![no_main]

use forest_islands as _;

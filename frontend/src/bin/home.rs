//! The islands of the home page.

#![no_main]

use home_islands as _;

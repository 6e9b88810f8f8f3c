//! The islands of the wildfire's pages.

#![no_main]

use wildfire_islands as _;

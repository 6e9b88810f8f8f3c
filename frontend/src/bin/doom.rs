//! The islands of the Doom fire's pages.

#![no_main]

use doom_islands as _;

//! The islands of the lab.

#![no_main]

use lab_islands as _;

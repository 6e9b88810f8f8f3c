//! The tests of `game`, as one program.

mod balance;
mod bots;
mod grids;
mod rules;

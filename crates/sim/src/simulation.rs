//! What every model implements: its state with the rule that moves it, and a painter of that state.

use std::any::Any;

use crate::colour::Pixel;
use crate::geometry::{Stroke, Window};
use crate::settings::{AnyModel, Includes, Scope, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Brush {
    Ignite,
    Plant,
    Firebreak,
    Water,
    /// Adds to the Doom fire's drawing, which keeps burning.
    Fuel,
    Erase,
    /// Water that is rationed. A press gives one drop, however far it drags.
    Drop,
    /// A firebreak that is rationed. A slant costs no more for being drawn as a staircase.
    Line,
}

/// Where a run is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Steps taken since the run began, the warm-up included.
    pub step: u64,
    /// The step of the first picture, at which the warm-up ends.
    pub first_step: u64,
}

impl Time {
    pub fn is_warming_up(self) -> bool {
        self.step < self.first_step
    }
}

/// The state of a model, and its rule. It holds nothing that only pictures need, and it leaves
/// counting steps, warming up and restarting to the [`Run`](crate::Run). Stepping never allocates.
pub trait Simulation: Any + Send {
    type Scope: Scope + Includes<AnyModel>
    where
        Self: Sized;

    /// The state at step 0.
    fn new(settings: &Settings<Self::Scope>, time: Time) -> Self
    where
        Self: Sized;

    /// Whether that state is complete. Until it is, it can be read, but has no steps or edits.
    fn is_prepared(&self) -> bool {
        true
    }

    /// Does a few milliseconds of the work that is left.
    fn prepare(&mut self) {}

    /// Takes up the rules, after the setting called `changed` has been given a value.
    fn configure(&mut self, settings: &Settings<Self::Scope>, changed: &str, time: Time)
    where
        Self: Sized;

    /// Moves on from `time.step` to the next.
    fn step(&mut self, time: Time);

    /// Whether further steps would change nothing, so that the loop may sleep.
    fn is_still(&self, time: Time) -> bool;

    /// What a run that is still has come to, in a few words.
    fn outcome(&self) -> String {
        "burnt out".into()
    }

    /// `brush` is one of the model's.
    fn stroke(&mut self, _brush: Brush, _stroke: Stroke) {}

    /// Follows each batch of edits, for work that need not be done after every stroke.
    fn settle(&mut self) {}

    /// Gives the cells as numbers, if the model can be shared in a room.
    fn each_word(&self, _take: &mut dyn FnMut(u64)) {}

    /// About how much memory a copy takes, if that can be more than a few kilobytes.
    fn bytes(&self) -> usize {
        0
    }
}

/// Turns a model's state into pixels. It cannot change a run. Painting allocates only for what it
/// has not shown before, such as a new zoom.
pub trait Painter<S: Simulation>: Any + Send {
    /// It is configured before it paints.
    fn new(settings: &Settings<S::Scope>, state: &S) -> Self;

    fn configure(&mut self, settings: &Settings<S::Scope>);

    /// Fills `pixels`, row by row, with the cells in `window`.
    fn paint(&mut self, state: &S, time: Time, window: Window, pixels: &mut [Pixel]);
}

/// The painter of a run that nobody sees.
impl<S: Simulation> Painter<S> for () {
    fn new(_: &Settings<S::Scope>, _: &S) -> Self {}

    fn configure(&mut self, _: &Settings<S::Scope>) {}

    fn paint(&mut self, _: &S, _: Time, _: Window, _: &mut [Pixel]) {}
}

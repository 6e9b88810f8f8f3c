//! What a model implements: its state with the rule that moves it, and a painter of that state.

use std::any::Any;

use crate::colour::Pixel;
use crate::geometry::{Point, Stroke, Window};
use crate::scenery::Scene;
use crate::settings::common::START;
use crate::settings::{AnyModel, Includes, Preset, Problem, Scope, Settings};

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
}

/// A setting that some brushes draw into. Their strokes outlast a Reset as its value.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub setting: &'static str,
    pub brushes: &'static [Brush],
}

/// A copy of part of a run, for a snapshot.
pub struct Saved {
    pub copy: Box<dyn Any + Send>,
    pub bytes: usize,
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

/// The value of each of a model's [`Simulation::COLUMNS`] at one step. The rest are zero.
pub type Measures = [f64; 5];

/// The state of a model, and its rule. It holds nothing that only pictures need, and it leaves
/// counting steps, warming up and restarting to the [`Run`](crate::Run). Stepping never allocates.
pub trait Simulation: Clone + Send + 'static {
    type Scope: Scope + Includes<AnyModel>;

    /// Such as "Doom fire".
    const TITLE: &'static str;
    const PRESETS: &'static [Preset] = &[];
    /// The first is used until a visitor chooses one.
    const BRUSHES: &'static [Brush] = &[];
    const DRAWING: Option<Drawing> = None;
    /// The model's own columns of CSV. Without any, it has no table.
    const COLUMNS: &'static [&'static str] = &[];

    /// The step of the first picture.
    fn first_step(settings: &Settings<Self::Scope>) -> u64 {
        settings.get(START).unwrap_or_default()
    }

    /// The query that a page with none opens on: a showpiece for a stage of so many CSS pixels.
    fn opening(_stage: Point) -> String {
        String::new()
    }

    /// Adjusts what nobody chose to a grid whose height follows an embed's frame.
    fn suit_height(_settings: &mut Settings<Self::Scope>) -> Result<(), Problem> {
        Ok(())
    }

    /// Fills in what the model's own page shows unless its link says otherwise.
    fn suit_page(_settings: &mut Settings<Self::Scope>) {}

    /// The state at step 0.
    fn new(settings: &Settings<Self::Scope>, time: Time) -> Self;

    /// Takes up the rules, after one has changed.
    fn configure(&mut self, settings: &Settings<Self::Scope>, time: Time);

    /// Moves on from `time.step` to the next.
    fn step(&mut self, time: Time);

    /// Whether further steps would change nothing, so that the loop may sleep.
    fn is_still(&self, time: Time) -> bool;

    /// What a run that is still has come to, in a few words.
    fn outcome(&self) -> String {
        "burnt out".into()
    }

    fn stroke(&mut self, _brush: Brush, _stroke: Stroke) {}

    /// Follows each batch of edits, for work that need not be done after every stroke.
    fn settle(&mut self) {}

    /// The value of the [`Self::DRAWING`] setting, if strokes have changed it.
    fn drawing(&self) -> Option<String> {
        None
    }

    /// Takes that setting's new value, in place of any strokes.
    fn replace_drawing(&mut self, _settings: &Settings<Self::Scope>) {}

    /// The step by which whatever happens only once, such as a title rising, is over.
    fn story_end(&self) -> u64 {
        0
    }

    /// About how much memory a copy takes, if that can be more than a few kilobytes.
    fn bytes(&self) -> usize {
        0
    }

    fn measure(&self) -> Measures {
        Measures::default()
    }

    /// Makes the random choices come round every `period` steps, if the cells will then repeat too.
    fn make_periodic(&mut self, _period: u64) -> bool {
        false
    }

    /// Asked once a period after [`Self::make_periodic`]: whether the cells are as they last were.
    fn closes_loop(&mut self) -> bool {
        true
    }
}

/// What has just changed a model's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A step, or the changes of a run that is computed elsewhere.
    Change,
    Stroke(Brush, Stroke),
    /// The state has been replaced by one with another past.
    Jump,
}

/// Turns a model's state into pixels. It cannot change a run. Painting allocates only for what it
/// has not shown before, such as a new zoom.
pub trait Painter<S: Simulation>: Send + 'static {
    fn new(settings: &Settings<S::Scope>, state: &S) -> Self;

    fn configure(&mut self, settings: &Settings<S::Scope>);

    /// Sees every change of the state, for pictures that show its past.
    fn observe(&mut self, _state: &S, _time: Time, _event: Event) {}

    /// A copy of whatever it has learned by observing.
    fn save(&self) -> Box<dyn Any + Send> {
        Box::new(())
    }

    /// Goes back to what [`Self::save`] gave.
    fn restore(&mut self, _copy: &dyn Any) {}

    /// About how much memory that takes.
    fn bytes(&self) -> usize {
        0
    }

    /// Fills `pixels`, row by row, with the cells in `window`.
    fn paint(&mut self, state: &S, time: Time, window: Window, pixels: &mut [Pixel]);

    /// Whether there is decoration to show above the cells.
    fn has_overlay(&self) -> bool {
        false
    }

    /// Fills `pixels` with the decoration above `window`.
    fn paint_overlay(&mut self, _time: Time, _window: Window, _pixels: &mut [Pixel]) {}

    /// Whether the settings ask for scenery in place of the cells and their overlay, and can have it.
    fn has_scenery(&self) -> bool {
        false
    }

    /// Whether the picture would change with further steps although the run is over, as smoke clears.
    fn is_moving(&self, _state: &S, _time: Time) -> bool {
        false
    }

    /// Fills `pixels` with `scene`, which is opaque.
    fn paint_scenery(&mut self, _state: &S, _time: Time, _scene: Scene, _pixels: &mut [Pixel]) {}
}

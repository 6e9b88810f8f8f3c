//! What only some models can do. A [`Model`](crate::Model) declares each that it has, and shared
//! code asks for the capability, never for the model's name.
//!
//! A `dyn Any` here is the model's own state or painter, to which [`own`] gives its type back.

use std::any::Any;

use crate::colour::Pixel;
use crate::geometry::{Point, Size, Stroke, Window};
use crate::scenery::Scene;
use crate::settings::{Problem, Values};
use crate::simulation::{Brush, Time};

pub fn own<T: Any>(erased: &dyn Any) -> &T {
    erased.downcast_ref().expect("a model is given only its own parts")
}

pub fn own_mut<T: Any>(erased: &mut dyn Any) -> &mut T {
    erased.downcast_mut().expect("a model is given only its own parts")
}

/// The value of each of a [`Table`]'s columns at one step. The rest are zero.
pub type Measures = [f64; 5];

/// Numbers at each step, for charts and CSV.
#[derive(Clone, Copy)]
pub struct Table {
    pub columns: &'static [&'static str],
    pub measure: fn(&dyn Any) -> Measures,
    /// The settings behind a row, where the run has changed them by itself, without an edit.
    pub shifted: fn(&Values, Measures) -> Option<Values>,
}

/// A number for each cell that has one, in reading order.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Raster {
    pub size: Size,
    /// In metres.
    pub cell: f32,
    /// Where on the earth it lies, if it is real land, as that was packed.
    pub frame: Option<Vec<u8>>,
    pub values: Vec<Option<f32>>,
    /// The decimal places that a file of text needs for them.
    pub places: usize,
}

/// A setting that some brushes draw into. Their strokes outlast a Reset as its value.
pub struct Drawing {
    pub setting: &'static str,
    pub brushes: &'static [Brush],
    /// The setting's value, with the strokes that the state has had.
    pub read: fn(&dyn Any) -> String,
}

/// Pictures that come round again, once whatever happens only once is over.
pub struct Looping {
    /// The step at which that is, such as when a title has risen.
    pub story_end: fn(&dyn Any, Time) -> u64,
    /// Makes the random choices come round every so many steps, if the cells will then repeat too.
    pub make_periodic: fn(&mut dyn Any, u64) -> bool,
    /// Asked once a period after that: whether the cells are as they last were.
    pub is_closed: fn(&mut dyn Any) -> bool,
}

/// A picture that what lies behind it can show through.
pub struct Transparency {
    pub is_on: fn(&Values) -> bool,
    /// Prepares the settings for lying over a stream.
    pub suit_stream: fn(&mut Values),
}

/// A grid that takes the shape of its page's stage, where the settings ask for that.
pub struct Filling {
    pub is_on: fn(&Values) -> bool,
    pub reshape: fn(&mut Values, Point) -> Result<(), Problem>,
}

/// Decoration above the cells.
pub struct Overlay {
    pub is_shown: fn(&Values) -> bool,
    pub paint: fn(&mut dyn Any, Window, &mut [Pixel]),
}

/// A strip that goes under a picture which leaves its page, and says what it shows.
pub struct Legend {
    /// The flag that asks for it.
    pub setting: &'static str,
    pub is_needed: fn(&Values) -> bool,
    /// Its rows at a width, which stay the same all through a run.
    pub height: fn(&dyn Any, &Values, usize) -> usize,
    pub paint: fn(&dyn Any, &Values, Strip, &mut [Pixel]),
}

/// In pixels.
#[derive(Clone, Copy)]
pub struct Strip {
    pub size: Size,
    /// The side of one of the map's cells.
    pub cell: f64,
}

/// A painted picture in place of the cells and their overlay.
pub struct Scenery {
    /// Whether the settings ask for it, and can have it.
    pub is_shown: fn(&Values) -> bool,
    /// Whether it has no pixel art to keep crisp, and so can be painted coarsely and blended.
    pub is_smooth: bool,
    /// Whether it is worth painting at one pixel a cell, where the cells would otherwise be shown.
    pub suits_distance: bool,
    pub painter: fn(&mut dyn Any) -> &mut dyn SceneryPainter,
}

/// What has just changed a model's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Step,
    Stroke(Brush, Stroke),
    /// The state has been replaced by one with another past.
    Jump,
}

/// Where scenery shows a state's past, its painter has a memory. That is kept up in every view.
pub trait SceneryPainter {
    /// Sees every change of the state.
    fn observe(&mut self, _state: &dyn Any, _time: Time, _event: Event) {}

    /// Whether the picture would change with further steps although the run is over, as smoke clears.
    fn is_moving(&self, _state: &dyn Any, _time: Time) -> bool {
        false
    }

    /// Fills `pixels` with `scene`, which is opaque unless the fire is transparent.
    fn paint_scenery(&mut self, state: &dyn Any, time: Time, scene: Scene, pixels: &mut [Pixel]);

    /// A copy of its memory.
    fn save(&self) -> Box<dyn Any + Send> {
        Box::new(())
    }

    fn restore(&mut self, _copy: &dyn Any) {}

    /// About how large that copy is.
    fn bytes(&self) -> usize {
        0
    }
}

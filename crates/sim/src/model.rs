//! A model with its types erased, so that one stage, worker and command line serve them all.

use std::any::Any;

use crate::capability::{
    Drawing, Filling, Legend, Looping, Overlay, Raster, Scenery, Table, Transparency, own, own_mut,
};
use crate::colour::Pixel;
use crate::geometry::{Point, Size, Window};
use crate::live::{Across, Live};
use crate::settings::common::START;
use crate::settings::{Preset, Problem, Schema, Scope, Settings, Value, Values};
use crate::simulation::{Brush, Painter, Simulation, Time};

/// A kind of simulation. Declare one as [`Model::of`] its two types, with whatever else it has.
pub struct Model {
    pub schema: &'static Schema,
    /// Such as "Doom fire".
    pub title: &'static str,
    pub presets: &'static [Preset],
    /// Gives a preset's settings what it must leave alone of those before it.
    pub keep: fn(&mut Values, &Values),
    /// Fits a preset's settings to the grid before it, on a screen too small to change its shape.
    pub keep_shape: fn(&mut Values, Size) -> Result<(), Problem>,
    /// The first is used until a visitor chooses one.
    pub brushes: &'static [Brush],
    /// The step of the first picture.
    pub first_step: fn(&Values) -> u64,
    /// The query that a page with none opens on, for a stage of so many CSS pixels.
    pub showpiece: fn(Point) -> String,
    /// Fills in what the model's own page shows unless its link says otherwise.
    pub suit_page: fn(&mut Values),
    /// Whether a link that names no seed takes the visitor's date, in place of a random one.
    pub is_daily: fn(&Values) -> bool,
    /// Adjusts what nobody chose to a grid whose height follows an embed's frame.
    pub suit_height: fn(&mut Values) -> Result<(), Problem>,
    /// Whether it is seen from the side, so that a cropped picture must keep its bottom edge.
    pub is_grounded: bool,
    /// The setting whose text is in the picture, and names a link's page.
    pub words: Option<&'static str>,
    /// The name of its custom element.
    pub element: Option<&'static str>,
    /// The name of a land that the settings need, and that this program has not been given.
    pub lacking: fn(&Values) -> Option<String>,
    pub table: Option<Table>,
    /// When fire reached each cell, in minutes.
    pub arrivals: Option<fn(&dyn Any) -> Raster>,
    /// How much is burning, for the `sound` setting. A good blaze adds up to about 1.
    pub burning: Option<fn(&dyn Any) -> Across>,
    pub live: Option<fn(&mut dyn Any, Live)>,
    pub drawing: Option<Drawing>,
    pub looping: Option<Looping>,
    pub transparency: Option<Transparency>,
    pub overlay: Option<Overlay>,
    pub filling: Option<Filling>,
    pub legend: Option<Legend>,
    pub scenery: Option<Scenery>,
    pub erased: Erased,
}

type Paint = fn(&mut dyn Any, &dyn Any, Time, Window, &mut [Pixel]);

/// Those methods of a [`Simulation`] and its [`Painter`] that need their types.
pub struct Erased {
    pub(crate) new_state: fn(&Values, Time) -> Box<dyn Simulation>,
    pub(crate) copy_state: fn(&dyn Any) -> Box<dyn Simulation>,
    pub(crate) configure_state: fn(&mut dyn Any, &Values, &str, Time),
    pub(crate) new_painter: fn(&Values, &dyn Any) -> Box<dyn Any + Send>,
    pub(crate) configure_painter: fn(&mut dyn Any, &Values),
    pub(crate) paint: Paint,
}

impl Model {
    /// The stage that a showpiece is made for where the real one is unknown, as on the server.
    pub const USUAL_STAGE: Point = Point::new(960.0, 600.0);

    /// A model that only steps, and paints its cells.
    pub const fn of<S: Simulation + Clone, P: Painter<S>>(title: &'static str) -> Self {
        Self {
            schema: S::Scope::SCHEMA,
            title,
            presets: &[],
            keep: |_, _| {},
            keep_shape: |_, _| Ok(()),
            brushes: &[],
            first_step: |values| START.read(values).unwrap_or_default(),
            showpiece: |_| String::new(),
            suit_page: |_| {},
            is_daily: |_| false,
            suit_height: |_| Ok(()),
            is_grounded: false,
            words: None,
            element: None,
            lacking: |_| None,
            table: None,
            arrivals: None,
            burning: None,
            live: None,
            drawing: None,
            looping: None,
            transparency: None,
            overlay: None,
            filling: None,
            legend: None,
            scenery: None,
            erased: Erased {
                new_state: |values, time| Box::new(S::new(&typed::<S>(values), time)),
                copy_state: |state| Box::new(own::<S>(state).clone()),
                configure_state: |state, values, changed, time| {
                    own_mut::<S>(state).configure(&typed::<S>(values), changed, time);
                },
                new_painter: |values, state| Box::new(P::new(&typed::<S>(values), own(state))),
                configure_painter: |painter, values| {
                    own_mut::<P>(painter).configure(&typed::<S>(values));
                },
                paint: |painter, state, time, window, pixels| {
                    own_mut::<P>(painter).paint(own(state), time, window, pixels);
                },
            },
        }
    }

    /// The same model, whose state is an `S`, for runs that are only measured. Scenery's memory
    /// would take longer than their steps.
    pub const fn unpainted<S: Simulation + Clone>(&self) -> Self {
        Self { brushes: self.brushes, table: self.table, ..Self::of::<S, ()>(self.title) }
    }

    /// What the model is called in addresses and file names.
    pub const fn name(&self) -> &'static str {
        self.schema.name
    }

    /// Reads a query string. Whatever is wrong is reported, and the other settings are kept.
    pub fn settings(&self, query: &str) -> (Settings, Vec<Problem>) {
        let (values, problems) = Values::from_query(self.schema, query);
        (Settings::assume(values), problems)
    }

    /// Its own columns of CSV.
    pub fn columns(&self) -> &'static [&'static str] {
        self.table.as_ref().map_or(&[], |table| table.columns)
    }

    pub fn shows_scenery(&self, values: &Values) -> bool {
        self.scenery.as_ref().is_some_and(|scenery| (scenery.is_shown)(values))
    }

    /// Its legend, if the settings are those of a picture that has one.
    pub fn legend_of(&self, values: &Values) -> Option<&Legend> {
        self.legend
            .as_ref()
            .filter(|it| (it.is_needed)(values) && *values.value(it.setting) == Value::ON)
    }

    /// Whether a page makes the grid for its stage, rather than the stage for the grid.
    pub fn fills_stage(&self, query: &str) -> bool {
        query.is_empty()
            || self.filling.as_ref().is_some_and(|it| (it.is_on)(&self.settings(query).0))
    }

    pub fn is_transparent(&self, values: &Values) -> bool {
        self.transparency.as_ref().is_some_and(|transparency| (transparency.is_on)(values))
    }

    /// The words in the picture, if there are any.
    pub fn words_in(&self, values: &Values) -> Option<String> {
        Some(values.value(self.words?).to_string()).filter(|words| !words.is_empty())
    }
}

fn typed<S: Simulation>(values: &Values) -> Settings<S::Scope> {
    Settings::of(values).expect("a run has its own model's settings")
}

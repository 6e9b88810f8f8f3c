//! A model with its types erased, so that one stage, worker and command line serve them all.

use std::any::Any;

use crate::colour::Pixel;
use crate::geometry::{Point, Stroke, Window};
use crate::scenery::Scene;
use crate::settings::{Preset, Problem, Schema, Scope, Settings, Values};
use crate::simulation::{Brush, Drawing, Event, Measures, Painter, Saved, Simulation, Time};

/// A kind of simulation. The fields repeat those of its [`Simulation`].
pub struct Model {
    pub schema: &'static Schema,
    pub title: &'static str,
    pub presets: &'static [Preset],
    pub brushes: &'static [Brush],
    pub drawing: Option<Drawing>,
    pub columns: &'static [&'static str],
    pub opening: fn(Point) -> String,
    pub suit_height: fn(&Values) -> Result<Settings, Problem>,
    pub suit_page: fn(&Values) -> Settings,
    pub(crate) first_step: fn(&Values) -> u64,
    pub(crate) begin: fn(&Values, Time) -> Box<dyn Instance>,
}

impl Model {
    /// The stage that an opening is made for where the real one is unknown, as on the server.
    pub const USUAL_STAGE: Point = Point::new(960.0, 600.0);

    pub const fn of<S: Simulation, P: Painter<S>>() -> Self {
        Self {
            presets: S::PRESETS,
            opening: S::opening,
            suit_page: |values| {
                let mut settings = typed::<S>(values);
                S::suit_page(&mut settings);
                settings.widen()
            },
            begin: begin::<S, P, true>,
            ..Self::for_embed::<S, P>()
        }
    }

    /// A model that only plays, and so is a smaller download. It has no presets, snapshots or loops.
    pub const fn for_embed<S: Simulation, P: Painter<S>>() -> Self {
        Self {
            schema: S::Scope::SCHEMA,
            title: S::TITLE,
            presets: &[],
            brushes: S::BRUSHES,
            drawing: S::DRAWING,
            columns: S::COLUMNS,
            opening: |_| String::new(),
            suit_height: |values| {
                let mut settings = typed::<S>(values);
                S::suit_height(&mut settings).map(|()| settings.widen())
            },
            suit_page: |values| Settings::assume(values.clone()),
            first_step: |values| S::first_step(&typed::<S>(values)),
            begin: begin::<S, P, false>,
        }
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
}

fn begin<S: Simulation, P: Painter<S>, const IS_WHOLE: bool>(
    values: &Values,
    time: Time,
) -> Box<dyn Instance> {
    let settings = typed::<S>(values);
    let state = S::new(&settings, time);
    Box::new(Parts::<S, P, IS_WHOLE> { painter: P::new(&settings, &state), state })
}

#[inline(never)]
fn typed<S: Simulation>(values: &Values) -> Settings<S::Scope> {
    Settings::of(values).expect("a run has its own model's settings")
}

/// A state with its painter. The methods are those of [`Simulation`] and [`Painter`].
pub(crate) trait Instance: Send {
    fn state(&self) -> &dyn Any;
    fn state_mut(&mut self) -> &mut dyn Any;
    fn configure(&mut self, values: &Values, time: Time);
    fn configure_painter(&mut self, values: &Values);
    fn step(&mut self, time: Time);
    fn settle(&mut self);
    fn drawing(&self) -> Option<String>;
    fn replace_drawing(&mut self, values: &Values);
    fn story_end(&self) -> u64;
    fn bytes(&self) -> usize;
    fn save(&self) -> Saved;
    fn restore(&mut self, saved: &Saved);
    fn is_still(&self, time: Time) -> bool;
    fn stroke(&mut self, brush: Brush, stroke: Stroke);
    fn outcome(&self) -> String;
    fn measure(&self) -> Measures;
    fn make_periodic(&mut self, period: u64) -> bool;
    fn closes_loop(&mut self) -> bool;
    fn paint(&mut self, time: Time, window: Window, pixels: &mut [Pixel]);
    fn observe(&mut self, time: Time, event: Event);
    fn has_scenery(&self) -> bool;
    fn paint_scenery(&mut self, time: Time, scene: Scene, pixels: &mut [Pixel]);
    fn has_overlay(&self) -> bool;
    fn paint_overlay(&mut self, time: Time, window: Window, pixels: &mut [Pixel]);
}

struct Parts<S, P, const IS_WHOLE: bool> {
    state: S,
    painter: P,
}

impl<S: Simulation, P: Painter<S>, const IS_WHOLE: bool> Instance for Parts<S, P, IS_WHOLE> {
    fn state(&self) -> &dyn Any {
        &self.state
    }

    fn state_mut(&mut self) -> &mut dyn Any {
        &mut self.state
    }

    fn configure(&mut self, values: &Values, time: Time) {
        self.state.configure(&typed::<S>(values), time);
    }

    fn configure_painter(&mut self, values: &Values) {
        self.painter.configure(&typed::<S>(values));
    }

    fn settle(&mut self) {
        self.state.settle();
    }

    fn drawing(&self) -> Option<String> {
        IS_WHOLE.then(|| self.state.drawing())?
    }

    fn replace_drawing(&mut self, values: &Values) {
        self.state.replace_drawing(&typed::<S>(values));
    }

    fn story_end(&self) -> u64 {
        if IS_WHOLE { self.state.story_end() } else { 0 }
    }

    fn bytes(&self) -> usize {
        if IS_WHOLE { self.state.bytes() + self.painter.bytes() } else { 0 }
    }

    fn save(&self) -> Saved {
        assert!(IS_WHOLE);
        Saved { copy: Box::new((self.state.clone(), self.painter.save())), bytes: self.bytes() }
    }

    fn restore(&mut self, saved: &Saved) {
        if IS_WHOLE
            && let Some((state, past)) = saved.copy.downcast_ref::<(S, Box<dyn Any + Send>)>()
        {
            self.state.clone_from(state);
            self.painter.restore(&**past);
        }
    }

    fn step(&mut self, time: Time) {
        self.state.step(time);
    }

    fn is_still(&self, time: Time) -> bool {
        self.state.is_still(time) && !self.painter.is_moving(&self.state, time)
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        self.state.stroke(brush, stroke);
    }

    fn outcome(&self) -> String {
        self.state.outcome()
    }

    fn measure(&self) -> Measures {
        self.state.measure()
    }

    fn make_periodic(&mut self, period: u64) -> bool {
        IS_WHOLE && self.state.make_periodic(period)
    }

    fn closes_loop(&mut self) -> bool {
        IS_WHOLE && self.state.closes_loop()
    }

    fn paint(&mut self, time: Time, window: Window, pixels: &mut [Pixel]) {
        self.painter.paint(&self.state, time, window, pixels);
    }

    fn observe(&mut self, time: Time, event: Event) {
        self.painter.observe(&self.state, time, event);
    }

    fn has_scenery(&self) -> bool {
        self.painter.has_scenery()
    }

    fn paint_scenery(&mut self, time: Time, scene: Scene, pixels: &mut [Pixel]) {
        self.painter.paint_scenery(&self.state, time, scene, pixels);
    }

    fn has_overlay(&self) -> bool {
        self.painter.has_overlay()
    }

    fn paint_overlay(&mut self, time: Time, window: Window, pixels: &mut [Pixel]) {
        self.painter.paint_overlay(time, window, pixels);
    }
}

//! The settings that a stage opens on. This is the whole decision, for served and exported pages.

use crate::geometry::Point;
use crate::model::Model;
use crate::settings::common::{PAUSED, SEED, SOUND};
use crate::settings::{Entry, Preset, Role, Settings, Value, Values};

/// What only a visitor's browser knows.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    /// The stage's size in CSS pixels.
    pub stage: Point,
    /// For a link that names none. The server gives none, so that its page is the same for everyone.
    pub seed: Option<u32>,
    /// Such as 20261227.
    pub date: Option<u32>,
    pub reduces_motion: bool,
}

impl Visitor {
    /// The visitor for whom the server renders a page.
    pub const UNKNOWN: Self =
        Self { stage: Model::USUAL_STAGE, seed: None, date: None, reduces_motion: false };

    /// The same visitor, with the date for a seed if these settings are of a daily run.
    pub fn with_daily_seed(self, model: &Model, values: &Values) -> Self {
        if (model.is_daily)(values) { Self { seed: self.date, ..self } } else { self }
    }

    /// Fills in the seed and the pause, where a link leaves them unsaid.
    pub fn fill_in(self, values: &mut Values) {
        if let Some(seed) = self.seed.filter(|_| !values.is_given(SEED.name())) {
            values.set_seed(seed);
        }
        // Nobody chose this pause, so it stays out of links.
        if self.reduces_motion && !values.is_given(PAUSED.name()) {
            values.put(PAUSED.name(), Entry { value: Value::ON, given: false });
        }
    }
}

/// `query` holds the settings that a link chose. With none, a stage opens on the model's showpiece.
pub fn opening_settings(model: &Model, query: &str, visitor: Visitor) -> Settings {
    let showpiece = query.is_empty().then(|| (model.showpiece)(visitor.stage));
    let (mut settings, _) = model.settings(showpiece.as_deref().unwrap_or(query));
    (model.suit_page)(&mut settings);
    if let Some(filling) = model.filling.as_ref().filter(|it| (it.is_on)(&settings)) {
        // A shape beyond the limits leaves the link its own.
        _ = (filling.reshape)(&mut settings, visitor.stage);
    }
    visitor.with_daily_seed(model, &settings).fill_in(&mut settings);
    settings
}

/// The settings of the preset with this `query`, for a visitor who had those `before`.
pub fn preset_settings(
    model: &Model,
    query: &str,
    before: &Settings,
    seed: u32,
    is_on_phone: bool,
) -> Settings {
    // Someone who has pressed Play has put their wish for reduced motion aside.
    let reduces_motion = before.get(PAUSED) && !before.is_given(PAUSED.name());
    let visitor = Visitor { seed: Some(seed), reduces_motion, ..Visitor::UNKNOWN };
    let mut settings = opening_settings(model, query, visitor);
    (model.keep)(&mut settings, before);
    // Sound that the visitor asked for stays, and a preset's own goes with that preset.
    let is_before = |preset: &Preset| {
        let own = model.settings(preset.query).0;
        own.get(SOUND)
            && own.iter().all(|(it, value)| {
                it.role != Role::Rule || !own.is_given(it.name) || before.value(it.name) == value
            })
    };
    if model.burning.is_some() && before.get(SOUND) && !model.presets.iter().any(is_before) {
        settings.copy(SOUND.name(), before);
    }
    if is_on_phone {
        // A shape beyond the limits leaves the preset its own.
        _ = (model.keep_shape)(&mut settings, before.grid());
    }
    settings
}

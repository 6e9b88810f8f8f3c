//! The run that a link to a fire's page names, and what stands for it in a chat.

use routes::Route;
use sim::doom::settings::{DoomSettings, TEXT};
use sim::forest::settings::{ForestSettings, MAX_SCENERY_CELLS, VIEW, View};
use sim::settings::Settings;
use sim::wildfire::settings::{self as wildfire, WildfireSettings};
use ui::site;

use crate::visit::Visit;

/// The settings as the page shows them. Without a seed they have the default, so that everyone
/// who opens the link shares one picture.
pub struct LinkedRun(pub Settings);

impl LinkedRun {
    /// There is none on other pages, or if the link chooses nothing.
    pub fn of(visit: &Visit) -> Option<Self> {
        let model =
            sim::MODELS.iter().find(|model| visit.page.route == Route::Model(model.name()))?;
        let (settings, _) = model.settings(&visit.query);
        if settings.to_given_query().is_empty() {
            return None;
        }
        Some(Self((model.suit_page)(&settings)))
    }

    /// The words that the link sets on fire.
    pub fn words(&self) -> Option<String> {
        let text = DoomSettings::of(&self.0)?.get(TEXT);
        Some(text.trim().to_owned()).filter(|words| !words.is_empty())
    }

    pub fn page_link(&self) -> String {
        site::link(Route::Model(self.0.schema().name), &self.0.to_given_query())
    }

    pub fn preview_link(&self) -> String {
        site::link(Route::LinkPreview(self.0.schema().name), &self.0.to_short_query())
    }
}

pub fn is_scenery(settings: &Settings) -> bool {
    let is_landscape = WildfireSettings::of(settings)
        .is_some_and(|fire| fire.get(wildfire::VIEW) == wildfire::View::Scenery);
    is_landscape
        || ForestSettings::of(settings).is_some_and(|forest| forest.get(VIEW) == View::Scenery)
            && settings.grid().area() <= MAX_SCENERY_CELLS
}

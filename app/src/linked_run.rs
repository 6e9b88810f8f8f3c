//! The run that a link to a fire's page names, and what stands for it in a chat.

use routes::Route;
use sim::settings::Settings;
use sim::{Model, Visitor, opening_settings};
use ui::site;

use crate::visit::Visit;

/// The settings as the page shows them. Without a seed they have the default, so that everyone
/// who opens the link shares one picture.
pub struct LinkedRun {
    pub model: &'static Model,
    pub settings: Settings,
}

impl LinkedRun {
    /// There is none on other pages, or if the link chooses nothing.
    pub fn of(visit: &Visit) -> Option<Self> {
        let model = visit.page.model()?;
        let (query, _) = visit.checked_query(model.schema);
        (!query.is_empty())
            .then(|| Self { model, settings: opening_settings(model, &query, Visitor::UNKNOWN) })
    }

    pub fn page_link(&self) -> String {
        site::link(Route::Model(self.model.name()), &self.settings.to_given_query())
    }

    pub fn preview_link(&self) -> String {
        site::link(Route::LinkPreview(self.model.name()), &self.settings.to_short_query())
    }
}

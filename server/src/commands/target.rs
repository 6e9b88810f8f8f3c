//! What a link given to `kindling run` points at.

use routes::Route;
use sim::Model;
use sim::lab::fire_sizes::settings::FireSizesSettings;
use sim::lab::percolation::settings::PercolationSettings;
use sim::lab::{fire_sizes, percolation};
use sim::settings::common::SEED;
use sim::settings::{Problem, Schema, Settings, Values, excerpt, split_link};

use super::error::Error;

pub enum Target {
    Model(&'static Model, Settings),
    Percolation(PercolationSettings),
    FireSizes(FireSizesSettings),
}

impl Target {
    /// Refuses a link with any problem. One without a seed is given a random one.
    pub fn from_link(link: &str, models: &[&'static Model]) -> Result<Self, Error> {
        let (path, query) = split_link(link);
        // Only the end counts, since the link may be to an embed or to a site under a sub-path.
        let is_at = |route: Route| path.trim_end_matches("/index.html").ends_with(&route.path());
        if let Some(model) = models.iter().find(|model| is_at(Route::Model(model.name()))) {
            read_settings(model.schema, query).map(|settings| Self::Model(model, settings))
        } else if is_at(Route::Percolation) || is_at(Route::Lab) {
            read_settings(&percolation::settings::COMMAND, query).map(Self::Percolation)
        } else if is_at(Route::FireSizes) {
            read_settings(&fire_sizes::settings::COMMAND, query).map(Self::FireSizes)
        } else {
            Err(nothing_to_run(&path, models))
        }
    }
}

/// `schema` must be one of scope `S`.
fn read_settings<S>(schema: &'static Schema, query: &str) -> Result<Settings<S>, Error> {
    let (mut values, problems) = Values::from_query(schema, query);
    if !problems.is_empty() {
        let lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
        return Err(Error::Refused(lines.join("\n")));
    }
    if !values.is_chosen(SEED.name()) {
        values.set_seed(rand::random());
    }
    Ok(Settings::assume(values))
}

fn nothing_to_run(path: &str, models: &[&Model]) -> Error {
    let models = models.iter().map(|model| Route::Model(model.name()));
    let known: Vec<String> =
        models.chain([Route::Percolation, Route::FireSizes]).map(Route::path).collect();
    let known = known.join(", ");
    Error::Refused(format!("“{}” has nothing to run. These do: {known}.", excerpt(path)))
}

//! What a link given to `kindling run` points at.

use formats::land::packed::{self, Packed};
use routes::Route;
use sim::Model;
use sim::lab::percolation::PERCOLATION;
use sim::lab::{EXPERIMENTS, Experiment};
use sim::settings::common::{HEIGHT, SEED, WIDTH};
use sim::settings::{Problem, Schema, Settings, Values, excerpt, split_link};
use sim::wildfire::presets::MONTANA;
use sim::wildfire::settings::{CELL, CHALLENGE, LAND, WildfireSettings, lacking, real_name};
use sim::wildfire::{WILDFIRE, real};

use super::error::Error;
use crate::lands::load_montana;

pub enum Target {
    Model(&'static Model, Settings),
    Experiment(&'static Experiment, Values),
}

impl Target {
    /// Refuses a link with any problem. One without a seed is given a random one.
    /// A `land` takes the place of the link's land and grid.
    pub fn from_link(
        link: &str,
        models: &[&'static Model],
        land: Option<Packed>,
    ) -> Result<Self, Error> {
        let (path, query) = split_link(link);
        // Only the end counts, since the link may be to an embed or to a site under a sub-path.
        let is_at = |route: Route| path.trim_end_matches("/index.html").ends_with(&route.path());
        let experiment = EXPERIMENTS.into_iter().find(|it| is_at(Route::Experiment(it.name)));
        let experiment = experiment.or(is_at(Route::Lab).then_some(&PERCOLATION));
        if let Some(experiment) = experiment {
            let mut settings = read_settings(experiment.command, query, land)?;
            (experiment.settle)(&mut settings);
            Ok(Self::Experiment(experiment, settings))
        } else if let Some(model) = models.iter().find(|model| is_at(Route::Model(model.name()))) {
            Ok(Self::Model(model, Settings::assume(read_settings(model.schema, query, land)?)))
        } else {
            Err(nothing_to_run(&path, models))
        }
    }
}

/// The query on the `land` that was given, or else on its own, which must be one that Kindling has.
fn with_land(schema: &Schema, query: &str, land: Option<Packed>) -> Result<String, Error> {
    let has_land = schema.find(LAND.name()).is_some();
    match (land, lacking(&WildfireSettings::from_query(query).0).filter(|_| has_land).as_deref()) {
        (Some(land), _) if has_land => on_land(query, &land),
        (Some(_), _) => {
            let wildfire = Route::Model(WILDFIRE.name());
            Err(Error::Refused(format!("--land is for {wildfire} and its experiments.")))
        }
        (None, None) => Ok(query.into()),
        (None, Some(MONTANA)) => {
            load_montana();
            Ok(query.into())
        }
        (None, Some(name)) => {
            let made = "The made lands are hills, valley, coast and plane.";
            Err(Error::Refused(format!("{} Give it with --land. {made}", real::wanted(name))))
        }
    }
}

/// The query with this land, which keeps the name that the link has for it.
fn on_land(query: &str, land: &Packed) -> Result<String, Error> {
    let linked = WildfireSettings::from_query(query).0;
    if linked.get(CHALLENGE).is_puzzle() {
        return Err(Error::Refused(
            "This challenge has a land of its own, so it takes no --land.".into(),
        ));
    }
    let name = real_name(&linked).filter(|name| land.is_called(name)).unwrap_or(land.name.clone());
    real::add(&name, packed::read(&land.file).map_err(Error::refused)?);
    let replaced = [LAND.name(), WIDTH.name(), HEIGHT.name(), CELL.name()];
    let is_kept = |pair: &&str| {
        let alone = WildfireSettings::from_query(pair).0;
        !replaced.iter().any(|name| alone.is_given(name))
    };
    Ok(format!("land={name}&{}", query.split('&').filter(is_kept).collect::<Vec<_>>().join("&")))
}

fn read_settings(
    schema: &'static Schema,
    query: &str,
    land: Option<Packed>,
) -> Result<Values, Error> {
    let (mut values, problems) = Values::from_query(schema, &with_land(schema, query, land)?);
    if !problems.is_empty() {
        let lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
        return Err(Error::Refused(lines.join("\n")));
    }
    if !values.is_given(SEED.name()) {
        values.set_seed(rand::random());
    }
    Ok(values)
}

fn nothing_to_run(path: &str, models: &[&Model]) -> Error {
    let models = models.iter().map(|model| Route::Model(model.name()));
    let known: Vec<String> =
        models.chain(EXPERIMENTS.map(|it| Route::Experiment(it.name))).map(Route::path).collect();
    let known = known.join(", ");
    Error::Refused(format!("“{}” has nothing to run. These do: {known}.", excerpt(path)))
}

//! The picture that a stage shows until its code arrives, placed as the live one will be.

use leptos::prelude::*;
use routes::Route;
use sim::geometry::Point;
use sim::settings::Settings;
use sim::settings::common::SCALE;
use sim::{Model, Visitor, opening_settings};
use ui::player::Poster;

use crate::linked_run::LinkedRun;
use crate::visit::Visit;

/// The screens whose stage is upright, and its usual size on them.
const PHONES: &str = "(max-width: 40rem) and (orientation: portrait)";
const PHONE_STAGE: Point = Point::new(390.0, 470.0);
/// The usual size of the stage on a card.
const CARD_STAGE: Point = Point::new(600.0, 330.0);

/// For a model's own page. A showpiece covers its stage, since its live grid will have that shape.
pub fn of_page(model: &Model, visit: &Visit) -> Poster {
    let (query, _) = visit.checked_query(model.schema);
    match LinkedRun::of(visit) {
        Some(run) if !model.fills_stage(&query) => poster(model, &run.settings, None, false),
        _ => {
            let [usual, upright] =
                [Model::USUAL_STAGE, PHONE_STAGE].map(|it| opening(model, &query, it));
            poster(model, &usual, Some(&upright), true)
        }
    }
}

/// For a card's stage, which opens on `query` and crops its grid to fill its frame.
pub fn of_card(model: &Model, query: &str) -> Poster {
    poster(model, &opening(model, query, CARD_STAGE), None, true)
}

fn opening(model: &Model, query: &str, stage: Point) -> Settings {
    opening_settings(model, query, Visitor { stage, ..Visitor::UNKNOWN })
}

fn poster(model: &Model, settings: &Settings, upright: Option<&Settings>, covers: bool) -> Poster {
    let (grid, scale) = (settings.grid(), settings.get(SCALE));
    let pixels = |cells: usize| scale.map(|scale| cells * scale as usize);
    let looks = [
        ("poster", true),
        ("cover", covers),
        ("scaled", scale.is_some()),
        ("grounded", model.is_grounded),
        ("see-through", model.is_transparent(settings)),
        ("scenery", model.shows_scenery(settings)),
    ];
    let classes: Vec<_> = looks.iter().filter(|(_, applies)| *applies).map(|look| look.0).collect();
    let picture = view! {
        <picture>
            {upright.map(|settings| view! { <source media=PHONES srcset=link(settings) /> })}
            <img class=classes.join(" ") src=link(settings) alt="" width=pixels(grid.width) height=pixels(grid.height) fetchpriority="high" />
        </picture>
    };
    Poster(picture.to_html())
}

fn link(settings: &Settings) -> String {
    Visit::current().site.picture(Route::Poster(settings.schema().name), &settings.to_short_query())
}

//! The settings of `/wildfire`.

mod derived;

use super::challenge::{self, ChallengeName, USUAL_RAIN, own::USUAL_SPEED};
use super::cover::Cover;
use super::fuel::FUELS;
use super::ground::Ground;
use super::land::Terrain;
use super::state::STEPS_A_MINUTE;
use super::weather::WindAt;
use crate::edits::Edits;
use crate::settings::common::{
    self, COLUMNS, EDITS, ENLARGE, FIT, FRAMES, GUTTER, HEIGHT, PAUSED, SCALE, SEED, SOUND, SPEED,
    START, WIDTH,
};
use crate::settings::{
    AnyModel, Caveat, Choice, Conflict, Number, Problem, Range, Role, Schema, Setting, SettingType,
    Settings, Slider, Value, Values,
};
pub(crate) use derived::fixed_by_land;
use derived::{cell_in, is_calm, real_land};
pub use derived::{
    depends_on_seed, fire_at, has_luck, has_seeded_land, is_a_place, lacking, real_name, shifted,
};

crate::scope!(pub WildfireScope = SCHEMA, includes AnyModel);

pub type WildfireSettings = Settings<WildfireScope>;
type Key<T> = crate::settings::Key<T, WildfireScope>;

/// In cells, and metres.
pub const MIN_SIDE: usize = 8;
pub const MAX_SIDE: usize = 2048;
pub const MIN_CELL: f64 = 1.0;
pub const MAX_CELL: f64 = 1000.0;

pub const LAND: Key<Terrain> = Key::choice("land", Role::Start, "hills")
    .or_a_name()
    .labelled("Land", "A plane has no water, rock or road, which suits a fair test.");

/// `None` is `auto`.
pub const LAND_SEED: Key<Option<u32>> =
    Key::number("land-seed", Role::Start, Range::whole(0.0, u32::MAX as f64, Slider::None), 0.0)
        .defaulting_to_word(&["auto"])
        .optional()
        .labelled(
            "Land seed",
            "Makes the land alone, so that the seed moves only the first fires and the embers; auto is the seed.",
        );

pub const GROUND: Key<String> =
    Key::packed("ground", Role::Start, "a packed painting", Ground::check).optional().labelled(
        "Painting",
        "The fuel, roads, water, houses and named places that somebody painted.",
    );

pub const SLOPE: Key<f64> = Key::number(
    "slope",
    Role::Start,
    Range::fraction(0.0, 100.0, Slider::Even(20)).in_per_cent(),
    0.0,
)
.labelled("Slope, %", "How steeply a plane rises towards the top.");

/// `None` is `mixed`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FuelChoice(pub Option<Cover>);

impl Choice for FuelChoice {
    const OPTIONS: &[(&str, &str)] = &{
        let (mut options, mut nth) = ([("mixed", "Mixed"); FUELS.len() + 1], 1);
        while nth < options.len() {
            options[nth] = (FUELS[nth - 1].number, FUELS[nth - 1].name);
            nth += 1;
        }
        options
    };
    const ALL: &[Self] = &{
        let (mut all, mut nth) = ([Self(None); FUELS.len() + 1], 1);
        while nth < all.len() {
            all[nth] = Self(Some(Cover::of_fuel(nth - 1)));
            nth += 1;
        }
        all
    };
}

pub const FUEL: Key<FuelChoice> = Key::choice("fuel", Role::Start, "mixed")
    .labelled("Fuel", "Each where it would grow, or one standard fuel everywhere.");

pub const CANOPY_COVER: Key<f64> = Key::number(
    "canopy-cover",
    Role::Start,
    Range::fraction(0.0, 100.0, Slider::Even(20)).in_per_cent(),
    0.0,
)
.optional()
.labelled(
    "Canopy cover, %",
    "Trees over the woods, or over one chosen fuel, on land with no canopy of its own. Fire can crown above 40.",
);

pub const CANOPY_HEIGHT: Key<f64> =
    Key::number("canopy-height", Role::Start, Range::fraction(0.0, 120.0, Slider::Even(120)), 15.0)
        .optional()
        .labelled(
            "Canopy height, m",
            "Taller trees let less of a forecast’s wind reach the ground.",
        );

pub const CANOPY_BASE: Key<f64> = Key::number(
    "canopy-base",
    Role::Start,
    Range::fraction(0.0, 100.0, Slider::Logarithmic(0.1)),
    1.0,
)
.optional()
.labelled("Lowest branches, m", "The higher they are, the fiercer a fire must be to climb.");

pub const CANOPY_DENSITY: Key<f64> = Key::number("canopy-density", Role::Start, Range::SHARE, 0.1)
    .optional()
    .labelled("Canopy density, kg/m³", "The needles and twigs that carry fire from tree to tree.");

pub const CROWN: Key<bool> = Key::flag("crown", Role::Start, true).optional().labelled(
    "Crown fire",
    "Whether fire can climb into a canopy. Without it, the trees still give shelter.",
);

pub const CELL: Key<f64> = Key::number(
    "cell",
    Role::Start,
    Range::fraction(MIN_CELL, MAX_CELL, Slider::Logarithmic(1.0)),
    20.0,
)
.labelled("Cell, m", "Metres along a cell’s side.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fires {
    Centre,
    Count(u32),
}

impl Number for Fires {}

impl SettingType for Fires {
    fn from_value(value: &Value, _: &Setting) -> Self {
        if *value == Value::Word("centre") {
            Self::Centre
        } else {
            Self::Count(value.number().unwrap_or(0.0) as u32)
        }
    }

    fn to_value(&self, _: &Setting) -> Value {
        match *self {
            Self::Centre => Value::Word("centre"),
            Self::Count(count) => Value::Number(count.into()),
        }
    }
}

pub const FIRES: Key<Fires> = Key::number(
    "fires",
    Role::Start,
    Range::whole(0.0, 1000.0, Slider::None).or(&["centre", "none"]),
    1.0,
)
.labelled("First fires", "How many burn at the start, or centre for the middle cell.");

pub const FIRE_AT: Key<String> =
    Key::packed("fire-at", Role::Start, "a column and a row, such as 40x25", |text| {
        let is_sound = text.is_empty() || cell_in(text).is_some();
        is_sound.then_some(()).ok_or("It takes a column and a row, such as 40x25.")
    })
    .optional()
    .labelled(
        "Fire at",
        "One first fire in place of those, at a column and a row counted from 0 at the top left.",
    );

pub const TOWNS: Key<usize> =
    Key::number("towns", Role::Start, Range::whole(0.0, 20.0, Slider::Even(20)), 2.0)
        .labelled("Towns", "A house is lost when its cell burns.");

pub const CHALLENGE: Key<ChallengeName> = Key::choice("challenge", Role::Start, "none")
    .labelled("Challenge", "It holds the land and the weather fixed, and limits the tools.");

pub const SOLUTION: Key<bool> = Key::flag("solution", Role::Start, false)
    .optional()
    .labelled("Solution", "A lesson or a daily puzzle plays a plan that saves every house.");

pub const BRIEF: Key<String> = Key::text("brief", Role::Look, 200, |_, _| true)
    .labelled("Question", "What your own challenge asks, in a sentence on the picture.");

pub const LINE: Key<f64> =
    Key::number("line", Role::Start, Range::fraction(0.0, 1e6, Slider::None), 1000.0)
        .optional()
        .labelled(
            "Firebreak, m",
            "How much a player of your own challenge may cut. In a room, the class shares it.",
        );

pub const DROPS: Key<u32> =
    Key::number("drops", Role::Start, Range::whole(0.0, 1000.0, Slider::None), 3.0)
        .optional()
        .labelled(
            "Drops of water",
            "How many a player of your own challenge has. A class shares these too.",
        );

pub const RAIN: Key<f64> =
    Key::number("rain", Role::Start, Range::fraction(1.0, 10_000.0, Slider::None), USUAL_RAIN)
        .optional()
        .labelled("Rain at, min", "The time on the fire’s clock at which your own challenge ends.");

pub const CREW: Key<u32> = Key::number(
    "crew",
    Role::Rule,
    Range::whole(1.0, 1000.0, Slider::None),
    1.0,
)
.optional()
.labelled(
    "Crew",
    "How many share a challenge’s supplies, which grow until each has 8 cells of line and a drop.",
);

pub const SET_UP: Key<String> = Key::packed("set-up", Role::Start, "packed edits", Edits::check)
    .labelled(
        "Set-up",
        "The strokes and changes of weather that your own challenge makes by itself.",
    );

pub const NAME: Key<String> = Key::text("name", Role::Look, 60, |_, _| true)
    .labelled("Your name", "Who played, in a link that is handed in.");

pub const RIVAL: Key<String> = Key::packed("rival", Role::Look, "packed edits", Edits::check)
    .labelled("Rival", "Somebody’s attempt at the challenge, whose result is the one to beat.");

pub const MOISTURE: Key<f64> = Key::number(
    "moisture",
    Role::Rule,
    Range::fraction(1.0, 40.0, Slider::Even(39)).in_per_cent(),
    6.0,
)
.labelled("Dead fuel moisture, %", "Water in dry grass and twigs: 3 in a heatwave, 15 after dew.");

pub const LIVE_MOISTURE: Key<f64> = Key::number(
    "live-moisture",
    Role::Rule,
    Range::fraction(30.0, 300.0, Slider::Even(27)).in_per_cent(),
    90.0,
)
.labelled("Live fuel moisture, %", "Water in living leaves: 60 in a drought, 200 in spring.");

pub const WIND_SPEED: Key<f64> =
    Key::number("wind-speed", Role::Rule, Range::fraction(0.0, 120.0, Slider::Even(120)), 10.0)
        .labelled(
            "Wind speed, km/h",
            "At the flames or as a forecast gives it: see “Wind measured”.",
        );

pub const WIND_AT: Key<WindAt> = Key::choice("wind-at", Role::Start, "flames").optional().labelled(
    "Wind measured",
    "The flames feel about a third of a forecast’s wind in open grass, and an eighth under trees.",
);

/// How [`WIND_SPEED`] is typed with US units. No link has it.
pub static WIND_SPEED_IN_MPH: Key<f64> =
    Key::number("wind-speed", Role::Rule, Range::fraction(0.0, 74.0, Slider::Even(74)), 0.0)
        .labelled("Wind speed, mph", WIND_SPEED.setting.help);

pub const WIND_TO: Key<f64> =
    Key::number("wind-to", Role::Rule, Range::fraction(0.0, 360.0, Slider::Even(72)), 90.0)
        .labelled("Wind to, degrees", "Where it blows to, clockwise from north, which is up.");

pub const SPOTTING: Key<f64> = Key::number("spotting", Role::Rule, Range::SHARE, 0.0).labelled(
    "Spotting",
    "How readily tall flames throw embers ahead. It is only an illustration.",
);

crate::choice! {
    pub enum View {
        Scenery = ("scenery", "Scenery"),
        Fuel = ("fuel", "Fuel"),
        Height = ("height", "Height"),
        Arrival = ("arrival", "Arrival"),
    }
}

pub const VIEW: Key<View> = Key::choice("view", Role::Look, "scenery")
    .labelled("View", "The land, or a map of its fuel, its height or when fire came.");

crate::choice! {
    pub enum Units {
        Metric = ("metric", "Metric"),
        Us = ("us", "US"),
    }
}

pub const UNITS: Key<Units> = Key::choice("units", Role::Look, "metric")
    .labelled("Units", "For the page’s readings. Links and CSV are always metric.");

pub const LEGEND: Key<bool> = Key::flag("legend", Role::Look, true).labelled(
    "Legend",
    "Puts the key, scale, wind and clock under a map or a real place that you embed or download.",
);

pub static SCHEMA: Schema = Schema {
    name: "wildfire",
    settings: &[
        SEED.setting,
        WIDTH.defaulting_to(160.0).up_to(MAX_SIDE as f64).setting,
        HEIGHT.defaulting_to(100.0).up_to(MAX_SIDE as f64).setting,
        START.setting,
        LAND.setting,
        SLOPE.setting,
        FUEL.setting,
        CELL.setting,
        FIRES.setting,
        TOWNS.setting,
        CHALLENGE.setting,
        MOISTURE.setting,
        LIVE_MOISTURE.setting,
        WIND_SPEED.setting,
        WIND_TO.setting,
        SPOTTING.setting,
        WIND_AT.setting,
        FIRE_AT.setting,
        CANOPY_COVER.setting,
        CANOPY_HEIGHT.setting,
        CANOPY_BASE.setting,
        CANOPY_DENSITY.setting,
        CROWN.setting,
        GROUND.setting,
        LAND_SEED.setting,
        SPEED.defaulting_to(8.0).setting,
        PAUSED.setting,
        SCALE.setting,
        FIT.setting,
        VIEW.setting,
        UNITS.setting,
        LEGEND.setting,
        SOUND.setting,
        ENLARGE.setting,
        FRAMES.setting,
        COLUMNS.setting,
        GUTTER.setting,
        SOLUTION.setting,
        BRIEF.setting,
        LINE.setting,
        DROPS.setting,
        RAIN.setting,
        CREW.setting,
        SET_UP.setting,
        RIVAL.setting,
        NAME.setting,
        EDITS.setting,
    ],
    check,
    fixed,
    caveats: &[
        Caveat {
            name: SLOPE.name(),
            applies: |values| LAND.read(values) != Terrain::Plane,
            text: "This land has slopes of its own.",
        },
        Caveat {
            name: TOWNS.name(),
            applies: |values| real_name(values).is_some(),
            text: "Real land has only the houses that you paint.",
        },
        Caveat {
            name: LAND_SEED.name(),
            applies: |values| !has_seeded_land(values),
            text: "This land is the same for every seed.",
        },
        Caveat {
            name: FIRES.name(),
            applies: |values| fire_at(values).is_some(),
            text: "“Fire at” takes their place.",
        },
        Caveat {
            name: CANOPY_COVER.name(),
            applies: |values| real_land(values).is_some_and(|land| land.has_canopy()),
            text: "This land has a canopy of its own.",
        },
        Caveat { name: WIND_TO.name(), applies: is_calm, text: "It is calm." },
        Caveat {
            name: SPOTTING.name(),
            applies: is_calm,
            text: "Embers need a wind, and it is calm.",
        },
        Caveat {
            name: LIVE_MOISTURE.name(),
            applies: |values| {
                FUEL.read(values)
                    .0
                    .and_then(Cover::fuel)
                    .is_some_and(|nth| !FUELS[nth].is_partly_alive())
            },
            text: "This fuel has no living part.",
        },
    ],
};

/// A puzzle decides nearly everything, and real land its grid.
fn fixed(values: &Values) -> String {
    match CHALLENGE.read(values).is_puzzle() {
        true => challenge::fixed(values),
        false => fixed_by_land(values),
    }
}

fn check(values: &Values) -> Result<(), Conflict> {
    common::check_warm_up(values)?;
    for name in [SET_UP.name(), RIVAL.name()] {
        common::check_edits(values, name)?;
    }
    // The grid of a land that is lacking is not known yet.
    let grid = real_land(values).map_or(common::grid(values), |land| land.size);
    if let Some([x, y]) = fire_at(values).filter(|_| lacking(values).is_none())
        && (x >= grid.width || y >= grid.height)
    {
        let [right, bottom] = [grid.width - 1, grid.height - 1];
        let complaint =
            format!("{{fire-at}} is off the land, whose last cell is {right}x{bottom}.");
        return Err((FIRE_AT.name(), Problem::Conflict(complaint)));
    }
    let start = START.read(values).unwrap_or_default() as f64 / f64::from(STEPS_A_MINUTE);
    if values.is_given(RAIN.name()) && RAIN.read(values) <= start {
        let complaint = format!(
            "{{rain}} must be after minute {}, when the fire is first shown.",
            start.floor()
        );
        return Err((RAIN.name(), Problem::Conflict(complaint)));
    }
    Ok(())
}

/// A day's puzzle waits to be looked at, unless the link is to be watched.
pub(super) fn suit_page(values: &mut Values) {
    // The page's links say so, and then give its pictures on the command line too.
    LEGEND.write(values, &LEGEND.read(values));
    if CHALLENGE.read(values) != ChallengeName::Daily {
        return;
    }
    if !values.is_given(SPEED.name()) {
        values.replace(SPEED.name(), Value::Number(USUAL_SPEED));
    }
    if !values.is_given(PAUSED.name()) && !SOLUTION.read(values) && Edits::of(values).is_set_up() {
        values.set_paused(true);
    }
}

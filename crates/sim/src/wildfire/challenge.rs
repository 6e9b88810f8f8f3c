//! Three towns to save, each of which teaches one thing.

pub use super::tools::Supplies;

crate::choice! {
    pub enum ChallengeName {
        None = ("none", "None"),
        Uphill = ("uphill", "Uphill"),
        Shift = ("shift", "Wind shift"),
        Embers = ("embers", "Embers"),
    }
}

pub struct Challenge {
    pub title: &'static str,
    pub briefing: &'static str,
    /// Said at the end, win or lose.
    pub lesson: &'static str,
    /// The settings that it fixes, as names and values, besides [`COMMON`]. By its `start`, the
    /// fire is too large to ring with line.
    pub fixed: &'static [(&'static str, &'static str)],
    /// Its land and its embers come from this, whatever the link's seed.
    pub seed: u32,
    /// Places are shares of the width and the height.
    pub fire: (f32, f32),
    pub hamlets: &'static [(f32, f32)],
    /// The minute at which the wind turns, and where it then blows to.
    pub shift: Option<(f32, f64)>,
    /// The minute at which rain puts the fire out.
    pub rain: f32,
    pub supplies: Supplies,
}

pub const COMMON: &[(&str, &str)] = &[
    ("width", "110"),
    ("height", "110"),
    ("slope", "0"),
    ("live-moisture", "90"),
    ("fires", "1"),
    ("towns", "0"),
];

const UPHILL: Challenge = Challenge {
    title: "Two hamlets",
    briefing: "There is no wind, and the hamlets are equally far from the fire. You have line enough for one. \
               Rain comes at 2 h 30 min.",
    lesson: "Fire runs uphill, because its flames lean into the fuel above. The lower hamlet was never in danger.",
    fixed: &[
        ("start", "270"),
        ("land", "valley"),
        ("fuel", "2"),
        ("cell", "10"),
        ("moisture", "4"),
        ("wind-speed", "0"),
        ("wind-to", "90"),
        ("spotting", "0"),
    ],
    seed: 3,
    fire: (0.52, 0.3),
    hamlets: &[(0.16, 0.3), (0.58, 0.66)],
    shift: None,
    rain: 150.0,
    supplies: Supplies { line: 60, drops: 2 },
};

const SHIFT: Challenge = Challenge {
    title: "The wind turns",
    briefing: "The wind blows east now, and will turn north at 50 min. You have line enough for one hamlet. \
               Rain comes at 2 h 30 min.",
    lesson: "When the wind turns, a fire’s long, quiet flank becomes its head, and far wider than the old one.",
    fixed: &[
        ("start", "228"),
        ("land", "hills"),
        ("fuel", "5"),
        ("cell", "20"),
        ("moisture", "7"),
        ("wind-speed", "9"),
        ("wind-to", "90"),
        ("spotting", "0"),
    ],
    seed: 5,
    fire: (0.08, 0.8),
    hamlets: &[(0.6, 0.82), (0.26, 0.36)],
    shift: Some((50.0, 0.0)),
    rain: 150.0,
    supplies: Supplies { line: 60, drops: 2 },
};

const EMBERS: Challenge = Challenge {
    title: "Embers",
    briefing: "Tall flames throw embers downwind, over any line. Watch for new fires behind yours, and keep your \
               water for them. Rain comes at 2 h 30 min.",
    lesson: "A line stops flames, but not embers. Most houses that are lost in wildfires are lit by embers.",
    fixed: &[
        ("start", "200"),
        ("land", "hills"),
        ("fuel", "6"),
        ("cell", "20"),
        ("moisture", "6"),
        ("wind-speed", "9"),
        ("wind-to", "0"),
        ("spotting", "0.25"),
    ],
    seed: 8,
    fire: (0.33, 0.92),
    hamlets: &[(0.33, 0.3)],
    shift: None,
    rain: 150.0,
    supplies: Supplies { line: 80, drops: 8 },
};

impl ChallengeName {
    pub fn challenge(self) -> Option<&'static Challenge> {
        match self {
            Self::None => None,
            Self::Uphill => Some(&UPHILL),
            Self::Shift => Some(&SHIFT),
            Self::Embers => Some(&EMBERS),
        }
    }
}

//! Seeded random settings, strokes and links, made from whatever a schema declares.

use sim::Model;
use sim::doom::shape::{Bitmap, Shape};
use sim::edits::{Action, Edit, Edits, Segment};
use sim::geometry::Size;
use sim::random::Random;
use sim::settings::{Kind, Role, Schema, Setting, Value, Values};

const WORDS: [&str; 10] = [
    "Hi",
    "KINDLING",
    "Happy birthday, Vera!",
    "the quick brown fox jumps over the lazy dog",
    "WAVY VIXEN JUMPS, GLAZED FORK BQ",
    "Incomprehensibilities",
    "0123456789 +-*/=?&#",
    "Éa ñ ü ß",
    "火",
    "",
];

/// These are kept small, so that hundreds of runs take seconds.
const SMALL: [(&str, u32, u32); 11] = [
    ("width", 8, 130),
    ("height", 8, 90),
    ("start", 0, 150),
    ("fires", 0, 12),
    ("size", 8, 40),
    ("points", 1, 6),
    ("trials", 1, 5),
    ("theta", 1, 200),
    ("warmup", 0, 100),
    ("strikes", 1, 200),
    ("steps", 0, 80),
];

/// A random replay is over within this many steps.
pub const REPLAY_STEPS: u32 = 60;

pub fn pick<T: Clone>(list: &[T], random: &mut Random) -> T {
    list[random.below(list.len() as u32) as usize].clone()
}

fn picture(random: &mut Random) -> Bitmap {
    let size = Size::new(4 + random.below(40) as usize, 4 + random.below(30) as usize);
    let [across, down] = [0; 2].map(|_| 2 + random.below(9) as usize);
    Bitmap::from_fn(size, |x, y| (x / across + y / down) % 3 == 0)
}

/// As a link spells it.
pub fn value(setting: &Setting, values: &Values, random: &mut Random) -> String {
    match setting.kind {
        Kind::Number(range) if !range.words.is_empty() && random.below(4) == 0 => {
            pick(range.words, random).into()
        }
        // The ends of a sweep take any number, but each setting that varies takes few.
        Kind::Number(range) if ["from", "to"].contains(&setting.name) && range.max > 1.0 => {
            pick(&["0.5", "1", "9"], random).into()
        }
        Kind::Number(range) => match SMALL.iter().find(|(name, ..)| *name == setting.name) {
            Some((_, least, most)) => (least + random.below(most - least + 1)).to_string(),
            None if range.stops().is_empty() => {
                (range.min + f64::from(random.below((range.max - range.min) as u32))).to_string()
            }
            None => pick(&range.stops(), random).to_string(),
        },
        Kind::Flag => random.below(2).to_string(),
        Kind::Choice(options) => pick(options, random).0.into(),
        Kind::Palette { fewest, most, .. } if random.below(4) == 0 => {
            let count = fewest as u32 + random.below((most.min(9) - fewest + 1) as u32);
            let colours = (0..count).map(|_| format!("{:06x}", random.below(1 << 24)));
            colours.collect::<Vec<_>>().join("-")
        }
        Kind::Palette { named, .. } => named[random.below(named.len() as u32) as usize].name.into(),
        Kind::Text { .. } if setting.name == "at" => pick(&["8_9", "0_1", "0.5_1"], random).into(),
        Kind::Text { .. } => pick(&WORDS, random).into(),
        Kind::Packed { .. } if setting.name == "shape" => {
            let mut shape = Shape::default();
            if random.below(4) > 0 {
                shape.drawing = picture(random);
            }
            if random.below(2) == 0 {
                shape.logo = picture(random);
            }
            if random.below(3) == 0 {
                shape.set_lettering(&values.value("text").to_string(), Some(picture(random)));
            }
            shape.pack().text
        }
        Kind::Packed { .. } if setting.name == "ground" => {
            let size = sim::settings::common::grid(values);
            crate::ground::scribble(size, 1 + random.below(6), random).pack().expect("it is small")
        }
        Kind::Packed { .. } if setting.name == "fire-at" => {
            format!("{}x{}", random.below(8), random.below(8))
        }
        Kind::Packed { .. } => String::new(),
    }
}

/// About half of the settings are given, and always the seed and those that could be slow.
pub fn values(schema: &'static Schema, random: &mut Random) -> Values {
    let mut values = Values::new(schema);
    for setting in schema.settings {
        let is_needed = setting.name == "seed" || SMALL.iter().any(|it| it.0 == setting.name);
        // A challenge overrides most other settings, so it must be rare for those to be tried.
        let odds = if setting.name == "challenge" { 8 } else { 2 };
        if is_needed || random.below(odds) == 0 {
            _ = values.set_text(setting.name, &value(setting, &values, random));
        }
    }
    // Reading it again lets a challenge fix the settings that came before it.
    Values::from_query(schema, &values.to_query()).0
}

/// It may run off the grid.
pub fn segment(model: &Model, grid: Size, random: &mut Random) -> Segment {
    let mut cell =
        || [grid.width, grid.height].map(|side| random.below(side as u32 + 6) as i16 - 3);
    let (from, to) = (cell(), cell());
    let radius_in_quarters = 1 + random.below(16) as u16;
    Segment { brush: pick(model.brushes, random), radius_in_quarters, from, to }
}

fn edits(model: &Model, values: &Values, random: &mut Random) -> Edits {
    let rules: Vec<_> = model.schema.settings.iter().filter(|it| it.role == Role::Rule).collect();
    let grid = model.settings(&values.to_query()).0.grid();
    let (mut list, mut after) = (Vec::new(), u64::from(random.below(2) * random.below(10)));
    let opens_at = after / 2;
    for _ in 0..1 + random.below(6) {
        if random.below(3) == 0 {
            let rule = pick(&rules, random);
            let value: Value = rule.read(&value(rule, values, random)).expect("it is valid");
            list.push(Edit { after, action: Action::Set(rule.name, value) });
        } else {
            let begun = segment(model, grid, random);
            let continued =
                Segment { from: begun.to, to: segment(model, grid, random).to, ..begun };
            let drag = [begun, continued].into_iter().take(1 + random.below(2) as usize);
            list.extend(drag.map(|segment| Edit { after, action: Action::Stroke(segment) }));
        }
        after += u64::from(random.below(REPLAY_STEPS / 6));
    }
    Edits { opens_at, stop: (random.below(2) == 0).then_some(after), list }
}

/// The query of a small run. Half are replays.
pub fn query(model: &Model, random: &mut Random) -> String {
    let mut values = values(model.schema, random);
    for name in ["edits", "set-up", "rival"] {
        if model.schema.find(name).is_some() && random.below(2) == 0 {
            let packed = edits(model, &values, random).pack().expect("they are few");
            values.set_text(name, &packed).expect("they are this model's");
        }
    }
    values.to_short_query()
}

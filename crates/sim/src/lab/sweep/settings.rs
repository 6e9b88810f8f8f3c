//! The settings that a sweep has besides its model's.

use super::{Subject, Sweep};
use crate::lab::limits::{Host, check_runs, culprit};
use crate::round;
use crate::settings::{
    AnyModel, AnyPage, Conflict, Includes, Kind, Problem, Range, Role, Setting, Slider, Value,
    Values, code_in,
};

/// The scope of these keys. Each sweep gives them its own options and defaults.
pub enum AnySweep {}

impl Includes<AnyPage> for AnySweep {}
impl Includes<AnyModel> for AnySweep {}

type Key<T> = crate::settings::Key<T, AnySweep>;
pub(super) type Options = &'static [(&'static str, &'static str)];

pub const MAX_CURVES: usize = 12;
/// The curves that a second setting has unless a link gives their values.
const USUAL_CURVES: usize = 4;
const NOTHING: (&str, &str) = ("none", "Nothing else");

pub const VARY: Key<String> = vary(&[NOTHING]);
pub const BY: Key<String> = second(&[NOTHING]);
pub const MEASURE: Key<String> = measure(&[NOTHING]);
/// `None` is `auto`.
pub const FROM: Key<Option<f64>> = from(ANY_NUMBER);
pub const TO: Key<Option<f64>> = to(ANY_NUMBER);
pub(super) const ANY_NUMBER: Range = Range::fraction(0.0, u32::MAX as f64, Slider::None);

pub const POINTS: Key<usize> =
    Key::number("points", Role::Start, Range::whole(1.0, 1001.0, Slider::None), 9.0)
        .labelled("Points", "Values along the sweep, ends included.");

pub const TRIALS: Key<usize> =
    Key::number("trials", Role::Start, Range::whole(1.0, 1e6, Slider::None), 20.0)
        .labelled("Trials", "Runs at each point, each with a seed of its own.");

pub const STEPS: Key<u64> =
    Key::number("steps", Role::Start, Range::whole(0.0, 1e6, Slider::None), 500.0).labelled(
        "Steps",
        "The length of each run, after its start. It is measured at its last step.",
    );

pub const AT: Key<String> = Key::text("at", Role::Start, 200, |_, _| true)
    .labelled("Its values", "One for each curve, joined by _ or by spaces.");

pub const LOG_X: Key<bool> = Key::flag("log-x", Role::Look, false)
    .labelled("Log scale across", "It suits a sweep over decades.");

pub const LOG_Y: Key<bool> =
    Key::flag("log-y", Role::Look, false).labelled("Log scale up", "It leaves out any mean of 0.");

const fn vary(options: Options) -> Key<String> {
    Key::word("vary", Role::Start, options)
        .labelled("Vary", "The setting that goes across the plot.")
}

const fn second(options: Options) -> Key<String> {
    Key::word("by", Role::Start, options)
        .labelled("Compare", "A second setting, with a curve for each of its values.")
}

const fn measure(options: Options) -> Key<String> {
    Key::word("measure", Role::Look, options).labelled("Measure", "What goes up the plot.")
}

const fn from(range: Range) -> Key<Option<f64>> {
    Key::number("from", Role::Start, range, 0.0)
        .defaulting_to_word(&["auto"])
        .labelled("From", "The first value.")
}

const fn to(range: Range) -> Key<Option<f64>> {
    Key::number("to", Role::Start, range, 0.0)
        .defaulting_to_word(&["auto"])
        .labelled("To", "The last value.")
}

/// The options of `by`: nothing, each number, and each of `others`.
pub(super) const fn options<const COUNT: usize>(
    numbers: &[(Setting, [f64; 2])],
    others: &[Setting],
) -> [(&'static str, &'static str); COUNT] {
    assert!(COUNT == 1 + numbers.len() + others.len());
    let (mut options, mut nth) = ([NOTHING; COUNT], 0);
    while nth + 1 < COUNT {
        let setting =
            if nth < numbers.len() { &numbers[nth].0 } else { &others[nth - numbers.len()] };
        nth += 1;
        options[nth] = (setting.name, setting.label);
    }
    options
}

pub(super) const COUNT: usize = 11;

/// `by` begins with nothing, and then has so many `numbers`. `ends` reads `from` and `to`.
pub(super) const fn declare(
    (by, numbers): (Options, usize),
    measures: Options,
    ends: Range,
    steps: Key<u64>,
) -> [Setting; COUNT] {
    [
        vary(by.split_at(1 + numbers).0.split_at(1).1).setting,
        from(ends).setting,
        to(ends).setting,
        POINTS.setting,
        TRIALS.setting,
        second(by).setting,
        AT.setting,
        steps.setting,
        measure(measures).setting,
        LOG_X.setting,
        LOG_Y.setting,
    ]
}

fn usual_range(values: &Values, name: &str) -> Option<[f64; 2]> {
    let numbers = Subject::of(values.schema()).numbers;
    let &(setting, [from, to]) = numbers.iter().find(|(setting, _)| setting.name == name)?;
    let Kind::Number(range) = setting.kind else { return None };
    // It takes in the value of the run that the sweep began from, unless that is as far off as a seed.
    let own =
        values.value(name).number().filter(|&own| own > 0.0 && own <= 100.0 * to).unwrap_or(from);
    Some([from.min(own), if own > to { round::up(own).min(range.max) } else { to }])
}

pub(super) fn range(values: &Values) -> [f64; 2] {
    let [from, to] = usual_range(values, &VARY.read(values)).unwrap_or_default();
    [FROM.read(values).unwrap_or(from), TO.read(values).unwrap_or(to)]
}

pub fn by(values: &Values) -> Option<&'static Setting> {
    values.schema().find(&BY.read(values))
}

/// The value of `by` on each curve.
pub(super) fn at(values: &Values, by: &Setting) -> Result<Vec<Value>, Problem> {
    let text = AT.read(values);
    let parts = text.split(['_', ';', ' ']).map(|part| part.trim_matches(','));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let mut at = Vec::new();
    for part in &parts {
        // Commas are decimal ones wherever they can be, but a lone 3,6 may be meant as two values.
        let read = match by.read(part) {
            Ok(_) if parts.len() == 1 && part.contains(',') && !part.starts_with("0,") => {
                return Err(Problem::Conflict(
                    "In {at}, a lone comma is ambiguous. Join values with _, and write a decimal with a dot.".into(),
                ));
            }
            Ok(value) => vec![value],
            Err(_) => part.split(',').map(|it| by.read(it)).collect::<Result<_, _>>()?,
        };
        for value in read {
            if matches!(value, Value::Text(_)) {
                return Err(Problem::Conflict("{at} takes only the made lands.".into()));
            }
            at.extend((!at.contains(&value)).then_some(value));
        }
    }
    Ok(if at.is_empty() { usual_values(values, by) } else { at })
}

fn usual_values(values: &Values, by: &Setting) -> Vec<Value> {
    match (by.kind, usual_range(values, by.name)) {
        (Kind::Number(range), Some([low, high])) => {
            let middle = match range.slider {
                Slider::Logarithmic(_) if low > 0.0 => (low * high).sqrt(),
                _ => (low + high) / 2.0,
            };
            let middle = round::significant(middle, 2);
            [low, if range.whole { libm::round(middle) } else { middle }, high]
                .map(Value::Number)
                .into()
        }
        (Kind::Choice(options), _) => {
            let plain = options.iter().filter(|(_, label)| code_in(label).is_none());
            plain.take(USUAL_CURVES).map(|(word, _)| Value::Word(word)).collect()
        }
        _ => vec![Value::OFF, Value::ON],
    }
}

/// Gives `vary` or `by` another setting, and forgets the values that were the old one's.
pub fn choose(values: &mut Values, key: &str, name: &str) -> Result<(), Problem> {
    if key == BY.name() || BY.read(values) == name {
        [BY.name(), AT.name()].into_iter().for_each(|it| values.reset(it));
    }
    if key == VARY.name() {
        [FROM.name(), TO.name(), LOG_X.name()].into_iter().for_each(|it| values.reset(it));
    }
    values.set_text(key, name)?;
    settle(values);
    Ok(())
}

pub(super) fn settle(values: &mut Values) {
    let sweep = Sweep::of(values);
    for (key, end) in [FROM, TO].into_iter().zip(range(values)) {
        values.replace(key.name(), Value::Number(end));
    }
    if let Some((_, at)) = &sweep.by {
        let at: Vec<String> = at.iter().map(Value::to_string).collect();
        values.replace(AT.name(), Value::Text(at.join("_")));
    }
    if sweep.is_logarithmic && !values.is_given(LOG_X.name()) {
        LOG_X.write(values, &true);
    }
}

pub(super) fn check(values: &Values, host: Host) -> Result<(), Conflict> {
    let schema = Subject::of(values.schema()).model.schema;
    (schema.check)(&values.carried_to(schema))?;
    let conflict = |name: &'static str, text: &str| Err((name, Problem::Conflict(text.into())));
    match by(values) {
        None if !AT.read(values).is_empty() => {
            return conflict(AT.name(), "{at} needs {by}, which names the setting that has them.");
        }
        Some(by) if by.name == VARY.read(values) => {
            return conflict(BY.name(), "{by} must name another setting than {vary}.");
        }
        Some(by) if at(values, by).map_err(|problem| (AT.name(), problem))?.len() > MAX_CURVES => {
            return conflict(AT.name(), &format!("{{at}} takes at most {MAX_CURVES} values."));
        }
        _ => {}
    }
    // Whatever a model allows at both ends of a curve, it allows between them.
    let sweep = Sweep::of(values);
    let (points, round) = (sweep.points.len(), sweep.extent().round);
    for curve in 0..sweep.curves() {
        for (end, point) in [(FROM, 0), (TO, points - 1)] {
            let mut run = sweep.run.clone();
            for (setting, value) in sweep.changes(curve * points + point) {
                let suspects = match setting.name == sweep.vary.name {
                    true => [end.name(), VARY.name()],
                    false => [AT.name(), BY.name()],
                };
                let refusal = |problem| (culprit(values, &suspects), problem);
                run.set_text(setting.name, &value.to_string()).map_err(refusal)?;
            }
            let own =
                [TRIALS.name(), POINTS.name(), STEPS.name(), AT.name(), BY.name(), end.name()];
            check_runs(host, values, (&run, sweep.steps, sweep.rounds * round), &own)?;
        }
    }
    Ok(())
}

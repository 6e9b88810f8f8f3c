//! What a pool's rows add up to, in the forms that the experiments' own pages plot.

use serde::{Deserialize, Serialize};
use sim::lab::fire_sizes::sizes::Sizes;
use sim::lab::percolation::Percolation;
use sim::lab::percolation::curve::Tally;
use sim::lab::sweep::{Means, Sweep};
use sim::settings::{Kind, Value, Values};

use super::layout::Layout;
use super::sheet::Cells;
use super::{Pool, Row, cell};
use crate::lab::tables::LANDMARK_NAME;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Findings {
    Crossings(Vec<Tally>),
    /// With whether each size is exact, and not only its bin.
    Sizes(Sizes, bool),
    /// At each place of a sweep.
    Means(Vec<Means>),
    /// Each one's name, with the fires in all, those that reached it, and those that would have with no firebreak.
    Landmarks(Vec<(String, [f64; 3])>),
}

/// The settings that wrote these cells, without any that a table only has the checksum of.
pub(super) fn settings(layout: Layout, cells: &Cells) -> Result<Values, String> {
    let schema = layout.experiment().command;
    let is_whole = |name: &str| {
        schema
            .find(name)
            .is_some_and(|it| !matches!(it.kind, Kind::Packed { .. }) || name == "fire-at")
    };
    // What varies takes its first value, whichever row these cells are from.
    let first = |name: &str| {
        let ends = [("vary", "from"), ("by", "at")]
            .into_iter()
            .find(|it| cell(cells, it.0) == Some(name))?;
        cell(cells, ends.1)?.split('_').next()
    };
    let pair = |(name, text): &(&str, String)| format!("{name}={}", first(name).unwrap_or(text));
    let pairs = cells.iter().filter(|(name, _)| is_whole(name)).map(pair);
    match Values::from_query(schema, &pairs.collect::<Vec<_>>().join("&")) {
        (settings, problems) if problems.is_empty() => Ok(settings),
        (_, problems) => Err(format!(
            "has settings that no run can have. {}",
            problems[0].to_string().trim_end_matches('.')
        )),
    }
}

/// Where in a round the rows with these cells are. A spreadsheet may have rounded their values.
pub(super) fn place(layout: Layout, settings: &Values, cells: &Cells) -> Option<usize> {
    let nearest = |name: &str, values: &mut dyn Iterator<Item = Value>| {
        let text = cell(cells, name)?;
        let gap = |value: Value| match (value.number(), text.parse::<f64>()) {
            (Some(number), Ok(own)) => (own - number).abs() / number.max(f64::MIN_POSITIVE),
            _ => f64::from(value.to_string() != text),
        };
        let (nth, gap) =
            values.map(gap).enumerate().min_by(|one, other| one.1.total_cmp(&other.1))?;
        (gap < 0.006).then_some(nth)
    };
    let point = |points: Vec<f64>| {
        nearest(cell(cells, "vary")?, &mut points.into_iter().map(Value::Number))
    };
    match layout {
        Layout::Percolation => point(Percolation::of(settings).values),
        Layout::Forest | Layout::Wildfire => {
            let Sweep { points, by, .. } = Sweep::of(settings);
            let curve = by.map_or(Some(0), |(by, at)| nearest(by.name, &mut at.into_iter()))?;
            Some(curve * points.len() + point(points)?)
        }
        _ => Some(0),
    }
}

impl Findings {
    pub(super) fn of(pool: &Pool, layout: Layout, settings: &Values) -> Self {
        let place = |row: &Row| pool.variants[row.variant].place;
        match layout {
            Layout::Percolation => {
                let mut curve = Percolation::of(settings).tallies();
                for row in &pool.rows {
                    let [_, _, crossed, burned_share, steps, ..] = row.numbers;
                    curve[place(row)].add(crossed > 0.0, burned_share, steps);
                }
                Self::Crossings(curve)
            }
            Layout::Strikes | Layout::Bins => {
                let mut sizes = Sizes::default();
                for &Row { numbers: [first, second, third, ..], .. } in &pool.rows {
                    let (size, fires) =
                        if layout == Layout::Bins { (first, third) } else { (second, 1.0) };
                    sizes.add((size as u32).min(Sizes::LARGEST), fires as u64);
                }
                Self::Sizes(sizes, layout == Layout::Strikes)
            }
            Layout::Forest | Layout::Wildfire => {
                let trial =
                    |row: &Row| (place(row), std::array::from_fn(|nth| row.numbers[2 + nth]));
                Self::Means(Sweep::of(settings).means(pool.rows.iter().map(trial)))
            }
            Layout::Landmarks => {
                let mut totals = std::collections::BTreeMap::new();
                for row in &pool.rows {
                    let [place, _, _, lit, reached, _, unbroken] = row.numbers;
                    let name =
                        cell(&pool.variants[row.variant].cells, LANDMARK_NAME).unwrap_or_default();
                    let total = totals.entry(place as u32).or_insert((name.to_owned(), [0.0; 3]));
                    let counts = [lit, reached, (unbroken * lit).round()];
                    total.1.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count.min(lit));
                }
                Self::Landmarks(totals.into_values().collect())
            }
        }
    }
}

//! A sweep's curve, and the earlier ones that stay in its plots.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use sim::lab::percolation::curve::Tally;
use sim::lab::percolation::{Outcome, Percolation};
use sim::settings::Values;
use ui::browser::storage;

use ui::chart::{Axis, COLOURS, Chart, Mark, Series, Style};

const EARLIER_KEY: &str = "kindling/lab/percolation/earlier/2";
/// The same without colours.
const EARLIER_KEY_1: &str = "kindling/lab/percolation/earlier/1";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Curve {
    query: String,
    label: String,
    varies_spread: bool,
    tallies: Vec<Tally>,
}

impl Curve {
    fn new(settings: &Values) -> Self {
        let sweep @ Percolation { size, diagonals, varies_spread, fixed, .. } =
            Percolation::of(settings);
        let mut label = format!("L = {size}");
        label += if diagonals { ", 8 neighbours" } else { "" };
        if fixed != 1.0 {
            label += &format!(", {} {fixed}", if varies_spread { "density" } else { "spread" });
        }
        Self { query: settings.to_query(), label, varies_spread, tallies: sweep.tallies() }
    }

    fn measured(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(|tally| tally.trials > 0.0)
    }

    /// Its label, and the first setting that tells it from each other curve with the same.
    fn name_among<'a>(&self, others: impl Iterator<Item = &'a Self>) -> String {
        let pairs: Vec<&str> = self.query.split('&').collect();
        let first_own = |other: &Self| {
            pairs.iter().position(|pair| !other.query.split('&').any(|it| it == *pair))
        };
        let own: Vec<usize> =
            others.filter(|other| other.label == self.label).filter_map(first_own).collect();
        let parts = (0..pairs.len())
            .filter(|nth| own.contains(nth))
            .map(|nth| pairs[nth].replace('=', " "));
        parts.fold(self.label.clone(), |name, part| format!("{name}, {part}"))
    }
}

/// The present curve and then the earlier ones, latest first, each with its place in `COLOURS`.
#[derive(Clone, Copy, Default)]
pub struct Curves {
    list: RwSignal<Vec<(Curve, usize)>>,
    /// The name of the curve that made way for the present one.
    dropped: RwSignal<Option<String>>,
}

impl Curves {
    pub fn begin(self, settings: &Values) {
        let (mut curves, present) = (self.list.get_untracked(), Curve::new(settings));
        if curves.is_empty() {
            let uncoloured = || storage::recall::<Vec<Curve>>(EARLIER_KEY_1).unwrap_or_default();
            curves = storage::recall(EARLIER_KEY)
                .unwrap_or_else(|| uncoloured().into_iter().zip(1..).collect());
        }
        let own_colour =
            curves.iter().find(|(curve, _)| curve.query == present.query).map(|it| it.1);
        curves
            .retain(|(curve, _)| curve.measured().next().is_some() && curve.query != present.query);
        let oldest = curves.get(COLOURS.len() - 1);
        self.dropped
            .set(oldest.map(|(oldest, _)| oldest.name_among(curves.iter().map(|it| &it.0))));
        curves.truncate(COLOURS.len() - 1);
        let free = (0..COLOURS.len()).find(|colour| curves.iter().all(|(_, used)| used != colour));
        curves.insert(0, (present, own_colour.or(free).unwrap_or(0)));
        self.list.set(curves);
        self.keep();
    }

    pub fn add(self, outcomes: &[Outcome]) {
        let tallies = &mut self.list.write()[0].0.tallies;
        for round in outcomes.chunks(tallies.len()) {
            tallies.iter_mut().zip(round).for_each(|(tally, outcome)| tally.add_outcome(*outcome));
        }
    }

    /// The present one too, which is an earlier one on the next link.
    pub fn keep(self) {
        storage::keep(EARLIER_KEY, &*self.list.read_untracked());
    }

    pub fn forget_earlier(self) {
        self.list.write().truncate(1);
        self.dropped.set(None);
        self.keep();
    }

    pub fn present(self) -> Vec<Tally> {
        self.list.read().first().map(|(curve, _)| curve.tallies.clone()).unwrap_or_default()
    }

    /// Why a curve that was there is not.
    pub fn remark(self) -> String {
        let (curves, most) = (self.list.read(), COLOURS.len());
        let is_mixed =
            curves.iter().any(|(curve, _)| curve.varies_spread != curves[0].0.varies_spread);
        match self.dropped.get() {
            Some(name) => format!("A plot holds {most} curves, so the oldest has left it: {name}."),
            None if is_mixed => "Earlier curves come back when you vary what they varied.".into(),
            None => String::new(),
        }
    }

    pub fn chart(self, label: &'static str, most: f64, mark: fn(&Tally) -> Mark) -> Chart {
        let curves = self.list.read();
        let varies_spread = curves.first().is_some_and(|(curve, _)| curve.varies_spread);
        let comparable = curves.iter().filter(|(curve, _)| curve.varies_spread == varies_spread);
        let line = |(curve, colour): &(Curve, usize)| Series {
            label: curve.name_among(comparable.clone().map(|it| &it.0)),
            colour: COLOURS[colour % COLOURS.len()],
            marks: curve.measured().map(mark).collect(),
            style: Style::JoinedDots,
        };
        let series: Vec<Series> = comparable.clone().map(line).collect();
        let values = comparable.flat_map(|(curve, _)| &curve.tallies).map(|tally| tally.value);
        let heights = series.iter().flat_map(|series| &series.marks).map(|mark| mark.y);
        let x = across(varies_spread, values);
        Chart { x, y: Axis::over(label, false, heights.chain([0.0, most])), series, band: None }
    }
}

pub fn across(varies_spread: bool, values: impl Iterator<Item = f64>) -> Axis {
    Axis::over(if varies_spread { "Spread probability" } else { "Tree density" }, false, values)
}

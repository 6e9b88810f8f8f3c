//! The island of `/lab/forest` and `/lab/wildfire`.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use sim::edits::Edits;
use sim::lab::sweep::settings::{
    AT, AnySweep, BY, FROM, LOG_X, LOG_Y, MEASURE, POINTS, STEPS, TO, TRIALS, VARY, by, choose,
};
use sim::lab::sweep::{FOREST_SWEEP, Means, Sweep, WILDFIRE_SWEEP};
use sim::lab::{Experiment, chance};
use sim::settings::common::{EDITS, FIT, SEED, SOUND};
use sim::settings::{Kind, Values};
use ui::browser::throttle;
use ui::chart::{Axis, Chart, Mark, Plot, Series, Style, colour, figure};
use ui::controls::{Controls, Fold, Select};
use ui::site;

use crate::lab::Lab;
use crate::model_settings::ModelSettings;
use crate::pooling::{PooledResults, Pooling};
use crate::run_bar::RunBar;
use crate::sharing::{CSV, ShareResults};
use crate::trial_picker::{PlaceSlider, TrialLink, TrialPicker, nearest};

/// Each picture of a trial loads a page, so a dragged slider must not ask for them all.
const PICTURE_REST: Duration = Duration::from_millis(500);

/// `children` are the presets.
#[island]
pub fn SweepLab(name: String, query: String, children: Children) -> impl IntoView {
    let experiment = Experiment::named(&name).unwrap_or(&FOREST_SWEEP);
    let lab = Lab::open(experiment, &query, Box::new(|_| {}));
    let (form, pooling) = (lab.form.assume::<AnySweep>(), Pooling::new(lab));
    let sweep = Memo::new(move |_| Sweep::of(&lab.shown()));
    let plotted = Memo::new(move |_| {
        let (sweep, readings) = (sweep.read(), lab.readings.read());
        let trials = (0..sweep.extent().round).cycle().zip(readings.measures.iter().copied());
        chart(&lab.shown(), &sweep.means(trials))
    });
    let asked = RwSignal::new(None);
    let place = Memo::new(move |_| {
        let sweep = sweep.read();
        asked.get().unwrap_or(sweep.points.len() / 2).min(sweep.extent().round - 1)
    });
    let on_pick = move |(curve, across): (usize, f64)| {
        let points = &sweep.read_untracked().points;
        asked.set(Some(curve * points.len() + nearest(points, across)));
    };
    let is_wildfire = experiment.name == WILDFIRE_SWEEP.name;
    let chance_link = move || {
        site::link(
            Route::Experiment(chance::BURN_CHANCE.name),
            &chance::settings::query_for(&form.settings(), &Edits::of(&form.settings()).list),
        )
    };
    view! {
        <div class="lab">
            <div class="results">
                <RunBar lab />
                <PooledResults pooling />
                <div class="headline with-picture">
                    <Plot title="Sweep" chart=Signal::derive(move || plotted.get().0) on_pick />
                    <div class="fields looks">
                        <Select form=form.assume() name=MEASURE.name() />
                        <Controls form of=&[&LOG_X, &LOG_Y] />
                        <TrialPicture lab sweep place />
                    </div>
                </div>
                <p class="caveat" role="status">{move || plotted.get().1} <span hidden=move || EDITS.read(&lab.ran.read()).is_empty()>" Every trial has the strokes of your set-up."</span></p>
            </div>
            <div class="panel">
                <div class="fields">
                    {children()}
                    <div>
                        <Select form=form.assume() name=VARY.name() choose />
                        <p class="help idle" role="status">{move || idle_reason(&form.settings())}</p>
                    </div>
                    <div class="pair ends"><Controls form of=&[&FROM, &TO] /></div>
                    <Select form=form.assume() name=BY.name() choose />
                    <div hidden=move || by(&form.settings()).is_none()>
                        <Controls form of=&[&AT] />
                        <p class="help">{move || words_of_by(&form.settings())}</p>
                    </div>
                    <Controls form of=&[&POINTS, &TRIALS, &STEPS] />
                </div>
                <div class="more">
                    <Fold title=if is_wildfire { "The fire and its land" } else { "The forest" }>
                        <ModelSettings lab sweep=experiment elsewhere=&[] />
                        <Controls form of=&[&SEED] />
                    </Fold>
                    <ShareResults lab pooling downloads=&[CSV] />
                    {is_wildfire.then(|| view! { <a class="button" data-icon="house" href=chance_link>"Map the chance of burning"</a> })}
                </div>
            </div>
            <div class="results"><Trials lab sweep place asked /></div>
        </div>
    }
}

/// Why the setting that varies would do nothing, on any curve.
fn idle_reason(settings: &Values) -> &'static str {
    let sweep = Sweep::of(settings);
    let reason = |place: usize| sweep.trial(place).caveat(sweep.vary.name);
    (0..sweep.curves())
        .map(|curve| reason(curve * sweep.points.len()))
        .reduce(Option::and)
        .flatten()
        .unwrap_or_default()
}

fn words_of_by(settings: &Values) -> String {
    by(settings)
        .filter(|by| matches!(by.kind, Kind::Choice(_)))
        .map(|by| format!("It takes {}.", by.accepts()))
        .unwrap_or_default()
}

/// The means at each place of a sweep, and a sentence on how to read them.
pub fn chart(settings: &Values, means: &[Means]) -> (Chart, String) {
    let (sweep, [log_x, log_y]) = (Sweep::of(settings), [LOG_X, LOG_Y].map(|it| it.read(settings)));
    let (points, mut has_agreed, mut has_zero) = (sweep.points.len(), false, false);
    let mut series = Vec::new();
    for (curve, means) in means.chunks(points).enumerate() {
        let mut marks = Vec::new();
        for (nth, means) in means.iter().enumerate().filter(|(_, it)| it[0].count > 0.0) {
            let place = curve * points + nth;
            let (column, factor) = sweep.measure(settings, place);
            let (x, mean) = (sweep.points[nth], means[column].times(factor));
            let interval =
                sweep.interval(means[column], place).map(|ends| ends.map(|it| it * factor).into());
            let is_lost = log_x && x == 0.0 || log_y && mean.value == 0.0;
            has_agreed |= interval.is_none() && mean.count > 1.0;
            has_zero |= is_lost;
            marks.extend((!is_lost).then_some(Mark { x, y: mean.value, interval }));
        }
        let label =
            sweep.by.as_ref().map(|_| sweep.describe(curve * points).remove(0)).unwrap_or_default();
        series.push(Series { label, colour: colour(curve), marks, style: Style::JoinedDots });
    }
    let tops = series
        .iter()
        .flat_map(|it| &it.marks)
        .flat_map(|it| [it.y, it.interval.map_or(it.y, |ends| ends.1)]);
    let y = Axis::over(measure_label(settings), log_y, tops.chain((!log_y).then_some(0.0)));
    let mut x = Axis::over(
        sweep.vary.label,
        log_x,
        sweep.points.iter().copied().filter(|&it| it > 0.0 || !log_x),
    );
    x.is_whole = matches!(sweep.vary.kind, Kind::Number(range) if range.whole);
    let mut remark = match sweep.can_differ() {
        false => format!(
            "These trials cannot differ, so one at each point is enough, and there are no intervals. {}",
            sweep.subject.why_no_luck
        ),
        true if means.iter().all(|it| it[0].count == 1.0) => {
            "With one trial at each point, there are no intervals.".into()
        }
        true => {
            "Each dot is a mean, and its bar is the 95% interval of that mean.".to_owned()
                + if has_agreed { " There is no bar where every trial gave the same." } else { "" }
        }
    };
    remark += if sweep.is_logarithmic { " The points are even in the logarithm." } else { "" };
    remark += if has_zero { " A log scale leaves out the points at 0." } else { "" };
    (Chart { x, y, series, band: None }, remark)
}

fn measure_label(settings: &Values) -> &'static str {
    let Kind::Choice(options) = settings.setting(MEASURE.name()).kind else { return "" };
    options.iter().find(|option| option.0 == MEASURE.read(settings)).map_or("", |option| option.1)
}

#[component]
fn Trials(
    lab: Lab,
    sweep: Memo<Sweep>,
    place: Memo<usize>,
    asked: RwSignal<Option<usize>>,
) -> impl IntoView {
    let round = Signal::derive(move || sweep.read().extent().round);
    let count = Signal::derive(move || lab.readings.read().count() / round.get());
    let link = move |turn: usize| {
        let (sweep, nth, looks) =
            (sweep.read(), turn * round.get() + place.get(), lab.form.settings());
        let (column, factor) = sweep.measure(&looks, place.get());
        let figure =
            figure(lab.readings.read().measures.get(nth).map_or(0.0, |it| it[column] * factor));
        let href = site::link(Route::Model(lab.experiment.name), &sweep.trial(nth).to_query());
        TrialLink {
            href,
            label: format!("Trial {}: {figure}. {}", nth + 1, measure_label(&looks)),
            icon: None,
            figure,
        }
    };
    let label = Signal::derive(move || sweep.read().describe(place.get()).join(". "));
    view! {
        <TrialPicker help="Each opens in a new tab at its last step, with the numbers of its row. Rewind it there to watch." count link>
            <PlaceSlider label count=round place asked />
        </TrialPicker>
    }
}

/// The first trial at a place, in the model's own embed.
#[component]
fn TrialPicture(lab: Lab, sweep: Memo<Sweep>, place: Memo<usize>) -> impl IntoView {
    let wanted = Signal::derive(move || {
        let mut trial = sweep.read().trial(place.get());
        trial.reset(SOUND.name());
        let looks = [(FIT.name(), "contain"), ("legend", "0"), ("view", "scenery")];
        for (name, word) in looks.into_iter().filter(|it| lab.experiment.page.find(it.0).is_some())
        {
            _ = trial.set_text(name, word);
        }
        if lab.is_open.get() { trial.to_embed_query() } else { String::new() }
    });
    let query = RwSignal::new(String::new());
    throttle(PICTURE_REST, wanted, Box::new(move |latest| query.set(latest.into())));
    // A frame that was given another address would add to the history, so each is a new one.
    let frame = move |query: String| {
        let address = site::link(Route::Embed(lab.experiment.name), &query);
        view! { <iframe title="The chosen trial at its last step" tabindex="-1" src=address></iframe> }
    };
    view! {
        <figure class="trial-picture">
            <div><For each=move || Some(query.get()).filter(|it| !it.is_empty()) key=String::clone children=frame /></div>
            <figcaption class="help">{move || format!("Trial {}: {}. Choose a dot to see another.", place.get() + 1, sweep.read().describe(place.get()).join(". "))}</figcaption>
        </figure>
    }
}

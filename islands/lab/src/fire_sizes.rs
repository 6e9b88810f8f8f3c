//! The island of `/lab/fire-sizes`.

use formats::lab::Product;
use leptos::prelude::*;
use sim::forest::palettes::PALETTES;
use sim::geometry::Size;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::fire_sizes::settings::{FIT_FROM, FIT_TO, FireSizesScope, STRIKES, THETA, WARMUP};
use sim::lab::fire_sizes::sizes::{Bin, Fit, Sizes};
use sim::lab::{NEIGHBOURS, SIZE};
use sim::settings::Values;
use sim::settings::common::SEED;
use ui::chart::{Axis, COLOURS, Chart, INK, Mark, Plot, Series, Style};
use ui::controls::{Complaint, Controls, Fold};
use ui::player::Picture;

use crate::lab::{Lab, News};
use crate::pooling::{PooledResults, Pooling};
use crate::run_bar::RunBar;
use crate::sharing::{CSV, Download, ShareResults};

const DOWNLOADS: &[Download] = &[CSV, ("Binned CSV", Product::Bins)];

fn spell(fit: Fit) -> String {
    format!("{:.3} ± {:.3}", fit.slope.value, fit.slope.margin).replace('-', "−")
}

pub fn pooled(settings: &Values, sizes: &Sizes, is_exact: bool) -> (Chart, String) {
    let window @ [from, to] = [FIT_FROM, FIT_TO].map(|end| end.read(settings));
    let fit = sizes.fit(from, to).filter(|_| is_exact);
    let remark = match fit {
        Some(fit) => format!("From {from} to {to} trees, the pooled slope is {}.", spell(fit)),
        None if is_exact => String::new(),
        None => "A slope needs the files of every strike, and these are binned.".into(),
    };
    (histogram(sizes, window.map(f64::from), fit), remark)
}

/// `children` are the presets.
#[island]
pub fn FireSizesLab(query: String, children: Children) -> impl IntoView {
    let sizes = RwSignal::new(Sizes::default());
    let follow = move |news: News| match news {
        News::Begun(_) => sizes.set(Sizes::default()),
        News::Read(piece) => {
            sizes.update(|sizes| piece.strikes.iter().for_each(|it| sizes.add(it.0, 1)))
        }
    };
    let lab = Lab::open(&FIRE_SIZES, &query, Box::new(follow));
    let (form, pooling) = (lab.form.assume::<FireSizesScope>(), Pooling::new(lab));
    let window = Memo::new(move |_| [FIT_FROM, FIT_TO].map(|end| f64::from(form.get(end))));
    let fit = Memo::new(move |_| sizes.read().fit(window.get()[0] as u32, window.get()[1] as u32));
    let histogram = Memo::new(move |_| histogram(&sizes.read(), window.get(), fit.get()));
    let density = Memo::new(move |_| density(lab));
    let measured = Signal::derive(move || {
        let (readings, warm_up) = (lab.readings.read(), WARMUP.read(&lab.ran.read()));
        if readings.count() == 0 && warm_up > 0 {
            let done = readings.census.last().map_or(0, |&(strike, _)| strike);
            return format!("Warming up: strike {done} of {warm_up}");
        }
        format!(
            "{} of {} strikes, {} fires",
            readings.strikes.len(),
            STRIKES.read(&lab.ran.read()),
            sizes.read().fires()
        )
    });
    let picture = Signal::derive(move || {
        let (cells, colours) = (&lab.readings.read().picture, PALETTES[0].colours);
        let side = cells.len().isqrt();
        let pixels =
            cells[..side * side].iter().map(|&cell| colours[usize::from(cell % 4)].opaque());
        (Size::new(side, side), pixels.collect())
    });
    let slope = move || fit.get().map_or("–".into(), spell);
    let backwards = Signal::derive(move || {
        let [from, to] = window.get();
        (from >= to)
            .then(|| format!("“Fit from” is {from}, and must be below “Fit to”, which is {to}."))
    });
    let basis = move || match fit.get() {
        Some(fit) => format!(
            "The likeliest for the {} fires in the shaded window, with its 95% interval.",
            fit.fires
        ),
        None => "There is no slope until the window holds fires of two sizes.".into(),
    };
    view! {
        <div class="lab">
            <div class="results">
                <RunBar lab measured />
                <PooledResults pooling />
                <div class="headline">
                    <div class="fields">
                        <Plot title="Fire sizes" chart=histogram />
                        <div class="pair fields"><Controls form of=&[&FIT_FROM, &FIT_TO] /></div>
                        <Complaint of=backwards never_scrolls=true />
                    </div>
                    <div class="findings">
                        <dl>
                            <dt>"Your slope"</dt>
                            <dd><b data-slope>{slope}</b> <p class="help">{basis}</p></dd>
                        </dl>
                        <Picture of=picture label="The forest, with its latest large fire" />
                    </div>
                </div>
                <p class="caveat">
                    "The published slope is about −1.14 (Clar, Drossel and Schwabl 1996), but it is only an apparent power law. \
                     Move the window or raise θ, and yours drifts by more than its interval, which also treats fires as \
                     independent. The largest studies find no single exponent (Grassberger 2002)."
                </p>
            </div>
            <div class="panel">
                <div class="fields">{children()} <Controls form of=&[&SIZE, &NEIGHBOURS, &THETA, &STRIKES] /></div>
                <div class="more">
                    <Fold title="More settings"><Controls form of=&[&WARMUP, &SEED] /></Fold>
                    <ShareResults lab pooling downloads=DOWNLOADS />
                </div>
            </div>
            <div class="results"><Plot title="Tree density" chart=density /></div>
        </div>
    }
}

fn histogram(sizes: &Sizes, [from, to]: [f64; 2], fit: Option<Fit>) -> Chart {
    let mark = |bin: Bin| Mark::at((f64::from(bin.from) * f64::from(bin.to)).sqrt(), bin.frequency);
    let marks: Vec<Mark> = sizes.bins().into_iter().filter(|bin| bin.fires > 0).map(mark).collect();
    let x = Axis::over("Trees burned", true, marks.iter().map(|mark| mark.x).chain([1.0]));
    let y = Axis::over("Share of fires of each size", true, marks.iter().map(|mark| mark.y));
    let line = fit.map(|fit| {
        let along = (0..=40).map(|nth| from * (to / from).powf(f64::from(nth) / 40.0));
        let marks = along.map(|size| Mark::at(size, fit.scale * size.powf(fit.slope.value)));
        let marks =
            marks.filter(|mark| mark.x <= x.to && (y.from..=y.to).contains(&mark.y)).collect();
        Series { label: "Fitted".into(), colour: INK, marks, style: Style::Dashes }
    });
    let measured =
        Series { label: "After the warm-up".into(), colour: COLOURS[0], marks, style: Style::Dots };
    Chart { x, y, series: [measured].into_iter().chain(line).collect(), band: Some((from, to)) }
}

fn density(lab: Lab) -> Chart {
    let side = SIZE.read(&lab.ran.read()) as f64;
    let [warmup, strikes] = [WARMUP, STRIKES].map(|key| f64::from(key.read(&lab.ran.read())));
    let mark =
        |&(strike, trees): &(u32, u32)| Mark::at(strike.into(), f64::from(trees) / side / side);
    let marks: Vec<Mark> = lab.readings.read().census.iter().map(mark).collect();
    Chart {
        x: Axis::over(
            "Strikes, with the warm-up shaded",
            false,
            [0.0, warmup + strikes].into_iter(),
        ),
        y: Axis::over(
            "Share of cells with a tree",
            false,
            marks.iter().map(|mark| mark.y).chain([0.0, 0.6]),
        ),
        series: vec![Series { colour: COLOURS[2], marks, ..Series::default() }],
        band: Some((0.0, warmup)),
    }
}

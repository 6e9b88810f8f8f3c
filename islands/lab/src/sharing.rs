//! The results as files and as links.

use formats::job::LabJob;
use formats::lab::Product;
use formats::land::MapFormat;
use formats::table::Dialect;
use leptos::prelude::*;
use sim::lab::chance::settings::{MAP, Shown};
use sim::settings::Values;
use ui::controls::{Button, CopyButton, DialectSwitch, Task, TaskStatus};
use ui::site;

use crate::kept::KeptRuns;
use crate::lab::Lab;
use crate::pooling::{PoolButton, Pooling};

/// A button's label, and its file.
pub type Download = (&'static str, fn(Dialect) -> Product);

pub const CSV: Download = ("Download CSV", Product::Csv);

fn ending(product: Product) -> &'static str {
    match product {
        Product::Csv(_) => ".csv",
        Product::Bins(_) => "-binned.csv",
        Product::Map(MapFormat::Asc) => ".asc",
        Product::Map(MapFormat::GeoTiff) => ".tif",
        Product::Picture => ".png",
    }
}

#[component]
pub fn ShareResults(lab: Lab, pooling: Pooling, downloads: &'static [Download]) -> impl IntoView {
    let (task, semicolons) = (Task::default(), pooling.semicolons);
    let is_empty = Memo::new(move |_| lab.readings.read().count() == 0);
    let download = move |product: Product| {
        let (shown, readings) = (lab.shown(), Box::new(lab.readings.get()));
        let (experiment, query) = (lab.experiment.name, &shown.to_query());
        // Runs of one seed differ in their settings, or in how far they went.
        let run = sim::packing::checksum(&format!("{query}{}", readings.count()));
        let is_difference = !matches!(product, Product::Csv(_))
            && !readings.burns.spared.cells.is_empty()
            && MAP.read(&shown) == Shown::Difference;
        let run = run + if is_difference { "-difference" } else { "" };
        let name = format!("{}-{}-{run}{}", shown.schema().name, shown.seed(), ending(product));
        task.download(&LabJob::Write { experiment, query, readings, product }, name);
    };
    let button = move |&(label, product): &Download| {
        let press = move || untrack(|| download(product(semicolons.get().into())));
        view! { <Button label icon="save" disabled=is_empty press /> }
    };
    let link = move |settings: &Values, query: String, remark: &'static str| {
        let is_own_land =
            lands::named_in(settings).is_some_and(|it| it != sim::wildfire::presets::MONTANA);
        let remark = if is_own_land {
            "Unless this site has its land, send the .land file too. The wildfire’s page saves it."
        } else {
            remark
        };
        (site::absolute(&site::link(lab.route(), &query)), remark)
    };
    let class_link = move || {
        let mut settings = lab.form.settings_untracked();
        (lab.experiment.settle)(&mut settings);
        let remark = match untrack(|| lab.is_outdated()) {
            true => "It has no seed, and the new settings that you have not yet run.",
            false => "It has no seed, so each student gets trials of their own.",
        };
        link(&settings, settings.to_seedless_query(), remark)
    };
    let own_link = move || {
        let (settings, remark) = match untrack(|| lab.so_far()) {
            Some(settings) => (settings, "It gives these very results."),
            None => (untrack(|| lab.shown()), "It runs this experiment."),
        };
        link(&settings, settings.to_query(), remark)
    };
    view! {
        <KeptRuns lab />
        <div class="fields share-results">
            <div class="toolbar even">{downloads.iter().map(button).collect_view()}</div>
            <p class="help" hidden=move || !is_empty.get()>"There is nothing to download until a result is recorded."</p>
            <TaskStatus task />
            <DialectSwitch semicolons />
            <CopyButton label="Copy class link" source=class_link />
            <CopyButton label="Copy link" source=own_link />
            <PoolButton pooling />
        </div>
    }
}

//! A class's files, as one plot and one file.

use formats::job::LabJob;
use formats::lab::pool::{Findings, MAX_BYTES, MAX_FILES, Pooled};
use formats::land::File;
use formats::packed::unpack;
use formats::table::Dialect;
use leptos::html::Section;
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::lab::Experiment;
use sim::lab::sweep::settings::MEASURE;
use sim::settings::{Kind, Values};
use ui::browser::{files, keys};
use ui::chart::{Chart, Plot};
use ui::controls::{Button, Complaint, FileButton, Task, TaskStatus, on_drop_or_paste};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use crate::lab::Lab;
use crate::{chance, fire_sizes, percolation, sweep};

#[derive(Clone, Copy)]
pub struct Pooling {
    lab: Lab,
    /// Each one's name and bytes. Later ones are added to these.
    files: StoredValue<Vec<(String, Vec<u8>)>>,
    pooled: RwSignal<Option<Pooled>>,
    reading: Task,
    /// What a pooled sweep plots, once that has been chosen apart from the page's.
    measure: RwSignal<String>,
    /// For every CSV of the page.
    pub semicolons: RwSignal<bool>,
}

impl Pooling {
    pub fn new(lab: Lab) -> Self {
        let (files, pooled, reading, measure, semicolons) = Default::default();
        let pooling = Self { lab, files, pooled, reading, measure, semicolons };
        on_drop_or_paste(move |files| pooling.add(files));
        pooling
    }

    fn add(self, more: Vec<Blob>) {
        let is_land =
            more[0].dyn_ref().is_some_and(|file: &web_sys::File| file.name().ends_with(".land"));
        if is_land && self.lab.lacking.read_untracked().is_some() {
            return spawn_local(self.lab.take_land(more[0].clone()));
        }
        let had: usize = self.files.read_value().iter().map(|file| file.1.len()).sum();
        let bytes = had as f64 + more.iter().map(Blob::size).sum::<f64>();
        if self.files.read_value().len() + more.len() > MAX_FILES || bytes > MAX_BYTES as f64 {
            let refusal = format!(
                "A pool takes {MAX_FILES} files, and {} MB in all, so these were not added.",
                MAX_BYTES / 1_000_000
            );
            return self.reading.failure.set(Some(refusal));
        }
        spawn_local(async move {
            let mut unread = None;
            for file in more {
                match files::read(&file).await {
                    Ok(file) => self.files.write_value().push(file),
                    Err(failure) => unread = Some(failure),
                }
            }
            self.with_job(None, |job| {
                self.reading.ask(job, move |file| self.pooled.set(unpack(file)))
            });
            self.reading.failure.set(unread);
        });
    }

    fn with_job(self, dialect: Option<Dialect>, act: impl FnOnce(&LabJob)) {
        let files = self.files.read_value();
        let files =
            files.iter().map(|(name, bytes)| File { name, bytes: Bytes::new(bytes) }).collect();
        act(&LabJob::Pool { experiment: self.lab.experiment.name, files, dialect });
    }

    fn empty(self) {
        self.reading.stop();
        self.files.write_value().clear();
        self.pooled.set(None);
        keys::pass_focus(".pool-button input");
    }

    /// The pool's own settings. It is looked at as the page's results are, if it is of their kind.
    fn settings(self) -> Option<Values> {
        let pooled = self.pooled.read();
        let (name, query, _) = pooled.as_ref()?.findings.as_ref()?;
        let experiment = Experiment::named(name)?;
        let mut settings = Values::from_query(experiment.command, query).0;
        (experiment.settle)(&mut settings);
        if experiment.name == self.lab.experiment.name {
            settings.copy_looks(&self.lab.form.settings());
        }
        if experiment.page.find(MEASURE.name()).is_some() {
            _ = settings.set_text(MEASURE.name(), &self.measure.read());
        }
        Some(settings)
    }

    /// With a sentence on what it shows.
    fn chart(self) -> Option<(Chart, String)> {
        let (settings, pooled) = (self.settings()?, self.pooled.read());
        Some(match &pooled.as_ref()?.findings.as_ref()?.2 {
            Findings::Crossings(tallies) => percolation::pooled(&settings, tallies),
            Findings::Sizes(sizes, is_exact) => fire_sizes::pooled(&settings, sizes, *is_exact),
            Findings::Means(means) => sweep::chart(&settings, means),
            Findings::Landmarks(totals) => chance::pooled(totals),
        })
    }
}

#[component]
pub fn PoolButton(pooling: Pooling) -> impl IntoView {
    view! {
        <div class="copy pool-button">
            <FileButton label="Pool a class’s files" icon="people" multiple=true on_files=move |files| pooling.add(files) />
            <p>"Or drop their CSV files anywhere on this page. They stay in your browser."</p>
        </div>
    }
}

#[component]
pub fn PooledResults(pooling: Pooling) -> impl IntoView {
    let (element, saving) = (NodeRef::<Section>::new(), Task::default());
    let chart = Memo::new(move |_| pooling.chart());
    let is_reading = Memo::new(move |_| pooling.reading.progress.read().is_some());
    let is_shown = Memo::new(move |_| is_reading.get() || pooling.pooled.read().is_some());
    Effect::new(move |_| {
        pooling.pooled.track();
        let element = element.get().filter(|_| is_shown.get())?;
        request_animation_frame(move || element.scroll_into_view());
        keys::pass_focus(".pool");
        Some(())
    });
    let summary = move || match (is_reading.get(), &*pooling.pooled.read()) {
        (false, Some(pooled)) => pooled.summary.clone(),
        _ => "Reading the files…".into(),
    };
    let notes = move || {
        let notes = pooling.pooled.read().as_ref().map(|it| it.notes.clone()).unwrap_or_default();
        notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()
    };
    let download = move || {
        let Some(settings) = untrack(|| pooling.settings()) else { return };
        let (dialect, name) = (
            pooling.semicolons.get_untracked().into(),
            format!("{}-pooled.csv", settings.schema().name),
        );
        pooling.with_job(Some(dialect), |job| saving.download(job, name));
    };
    let has_chart = Memo::new(move |_| chart.read().is_some());
    let plot = move || {
        let chart = Signal::derive(move || chart.get().unwrap_or_default().0);
        has_chart.get().then(|| view! { <Plot title="Pooled results" chart /> })
    };
    let options =
        Memo::new(move |_| match pooling.settings()?.schema().find(MEASURE.name())?.kind {
            Kind::Choice(options) => Some(options),
            _ => None,
        });
    let measures = move || {
        let options = options.get()?;
        let button = |&(word, label): &(&'static str, &'static str)| {
            let pressed = Signal::derive(move || {
                pooling.settings().is_some_and(|it| {
                    it.schema().find(MEASURE.name()).is_some() && MEASURE.read(&it) == word
                })
            });
            view! { <Button label icon="chart" pressed press=move || pooling.measure.set(word.into()) /> }
        };
        Some(
            view! { <div class="toolbar" role="group" aria-label="Pooled measure">{options.iter().map(button).collect_view()}</div> },
        )
    };
    view! {
        <Complaint of=pooling.reading.failure />
        <section class="pool" aria-label="Pool" tabindex="-1" node_ref=element hidden=move || !is_shown.get()>
            <p role="status"><b>{summary}</b></p>
            <ul class="notes">{notes}</ul>
            <div class="tall">{plot}</div>
            <p class="help">{move || chart.get().unwrap_or_default().1}</p>
            {measures}
            <div class="toolbar">
                <Button label="Pooled CSV" icon="save" look="primary" disabled=Signal::derive(move || !has_chart.get()) press=download />
                <Button label="Empty the pool" icon="bin" press=move || pooling.empty() />
            </div>
            <TaskStatus task=saving />
        </section>
    }
}

//! What every experiment's page does alike: opening a link, running, stopping and going on.

use std::sync::Arc;

use formats::land::packed;
use leptos::prelude::*;
use routes::Route;
use sim::lab::{Experiment, Extent, Readings};
use sim::settings::common::SEED;
use sim::settings::{AnyPage, Settings, Values};
use ui::browser::{address, files, keys, listen};
use ui::form::Form;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Event};

use crate::kept;
use crate::workers::Workers;

const NOT_STORED: &str =
    "This browser would not store the results. Download them before you leave.";

/// For a page that adds up its readings as they come.
pub enum News<'a> {
    Begun(&'a Values),
    Read(&'a Readings),
}

type Listener = Box<dyn Fn(News) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Lab {
    pub experiment: &'static Experiment,
    pub form: Form<AnyPage>,
    /// The settings of the results on show. The form may have moved on.
    pub ran: RwSignal<Values>,
    pub readings: RwSignal<Readings>,
    /// The settings of the latest run that was asked for, which may have no results yet.
    asked: RwSignal<Values>,
    /// Whether those settings have their seed and their land yet.
    pub is_open: RwSignal<bool>,
    /// The name of the link's real land, while this browser lacks it.
    pub lacking: RwSignal<Option<String>>,
    pub workers: Workers,
    /// Notified when a run has been kept.
    pub kept: Trigger,
    listener: StoredValue<Listener>,
    /// The query that the page was opened on.
    linked: StoredValue<String>,
}

impl Lab {
    /// Shows the results that the browser has kept for the link, or else runs it.
    pub fn open(experiment: &'static Experiment, query: &str, listener: Listener) -> Self {
        let (form, linked) = Form::of_link(experiment.page, query);
        let (readings, is_open, lacking, workers, kept) = Default::default();
        let (ran, listener) =
            (RwSignal::new(form.settings_untracked().into_values()), StoredValue::new(listener));
        let lab = Self {
            experiment,
            form,
            ran,
            readings,
            asked: RwSignal::new(ran.get_untracked()),
            is_open,
            lacking,
            workers,
            kept,
            listener,
            linked: StoredValue::new(linked),
        };
        Effect::new(move || spawn_local(lab.restore()));
        // The visitor may be back from opening the land's files.
        for event in ["focus", "pageshow"] {
            listen(event, move |_: &Event| {
                if lacking.read_untracked().is_some() {
                    spawn_local(lab.restore());
                }
            });
        }
        // The address has the latest run that was asked for, so that a reload goes on with it.
        address::follow(lab.route(), move || match (is_open.get(), lab.is_outdated()) {
            (false, _) => String::new(),
            (_, false) if !lab.is_starting() => form.query(),
            _ => lab.with_looks(lab.asked.get()).to_query(),
        });
        listen("pagehide", move |_: &Event| lab.keep());
        lab
    }

    pub fn route(self) -> Route<'static> {
        Route::Experiment(self.experiment.name)
    }

    pub fn extent(self) -> Extent {
        (self.experiment.extent)(&self.ran.read())
    }

    pub fn is_outdated(self) -> bool {
        self.form.settings().is_another_run(&self.ran.read())
    }

    /// Whether a run is under way, with the results of another still on show.
    pub fn is_starting(self) -> bool {
        self.workers.progress.read().is_some() && self.asked.read().is_another_run(&self.ran.read())
    }

    pub fn is_finished(self) -> bool {
        !self.is_outdated() && self.readings.read().count() == self.extent().recorded()
    }

    /// The settings of the results on show, with the form's way of looking at them.
    pub fn shown(self) -> Values {
        self.with_looks(self.ran.get())
    }

    fn with_looks(self, mut settings: Values) -> Values {
        settings.copy_looks(&self.form.settings());
        settings
    }

    /// The settings on show, for a run that ends where this one has got to, if that is anywhere.
    pub fn so_far(self) -> Option<Values> {
        let (mut shown, rounds) =
            (self.shown(), self.readings.read().count() / self.extent().round);
        shown.set_text(self.experiment.length, &rounds.to_string()).ok().map(|()| shown)
    }

    /// A link with no seed goes back to its latest run, and one with no settings to the latest of any.
    async fn restore(self) {
        kept::migrate();
        let linked = self.linked.get_value();
        let read = |query: &str| Values::from_query(self.experiment.page, query).0;
        let is_lacking = lands::provide(&linked).await.is_err();
        self.lacking.set(lands::named_in(&read(&linked)).filter(|_| is_lacking));
        if is_lacking || self.is_open.get_untracked() {
            return;
        }
        let with_seed = |seed: u32| {
            let mut settings = read(&linked);
            settings.set_seed(seed);
            (self.experiment.settle)(&mut settings);
            settings
        };
        let mut settings = with_seed(self.form.settings_untracked().seed());
        for query in kept::queries(self.experiment)
            .into_iter()
            .filter(|_| !read(&linked).is_given(SEED.name()))
        {
            let wanted = with_seed(read(&query).seed());
            if linked.is_empty() {
                _ = lands::provide(&query).await;
                settings = self.experiment.settings(&query);
                break;
            } else if !wanted.is_another_run(&read(&query)) {
                settings = wanted;
                break;
            }
        }
        self.form.replace(Settings::assume(settings.clone()));
        self.asked.set(settings.clone());
        if !self.show_kept(&settings) {
            self.begin(settings);
            self.run();
        }
    }

    /// Keeps the `.land` file that the link lacks, and then opens the link.
    pub async fn take_land(self, file: Blob) {
        let Some(name) = self.lacking.get_untracked() else { return };
        let check = |(given, bytes): (String, Vec<u8>)| match packed::holds(&bytes, &given, &name) {
            Ok(true) => Ok(()),
            Ok(false) => {
                Err(format!("“{given}” is a different land from the one that this link needs."))
            }
            Err(cause) => Err(format!("“{given}” is not a whole copy of {name}.land. {cause}")),
        };
        let refusal = files::read(&file).await.and_then(check).err();
        self.workers.failure.set(refusal.clone());
        if refusal.is_none() {
            keys::pass_focus(".run-bar button");
            lands::outcome(lands::keep(&format!("{name}.land"), &file)).await;
            self.restore().await;
        }
    }

    /// Says whether there is such a run.
    fn show_kept(self, settings: &Values) -> bool {
        let Some(readings) = kept::recall(self.experiment, settings) else { return false };
        self.begin(settings.clone());
        self.add(readings);
        true
    }

    fn keep(self) {
        if !kept::keep(self.experiment, &self.ran.read_untracked(), &self.readings.read_untracked())
        {
            self.workers.failure.set(Some(NOT_STORED.into()));
        }
        self.kept.notify();
    }

    fn begin(self, settings: Values) {
        self.readings.set(Readings::default());
        self.listener.read_value()(News::Begun(&settings));
        self.ran.set(settings);
        self.is_open.set(true);
    }

    fn add(self, piece: Readings) {
        self.listener.read_value()(News::Read(&piece));
        self.readings.update(|readings| readings.append(piece));
    }

    /// Goes on from whatever there is of the form's run. Other results stay until it has some.
    pub fn run(self) {
        if !self.is_open.get_untracked() {
            return;
        }
        self.workers.stop();
        let mut settings = self.form.settings_untracked();
        (self.experiment.settle)(&mut settings);
        if settings != self.form.settings_untracked() {
            self.form.replace(settings.clone());
        }
        let settings = settings.into_values();
        self.asked.set(settings.clone());
        let is_other = move |settings: &Values| settings.is_another_run(&self.ran.read_untracked());
        if is_other(&settings) {
            self.show_kept(&settings);
        }
        if untrack(|| self.is_finished()) {
            return;
        }
        let first = match is_other(&settings) {
            true => 0,
            false => untrack(|| self.extent().after(&self.readings.read())),
        };
        let running = settings.clone();
        let on_readings = move |piece: Readings, is_last: bool| {
            if piece != Readings::default() {
                if is_other(&running) {
                    self.begin(running.clone());
                }
                self.add(piece);
            }
            if is_last {
                self.keep();
            }
        };
        self.workers.start(self.experiment, &settings, first, Arc::new(on_readings));
    }
}

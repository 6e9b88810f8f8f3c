//! What both experiments share: running in the worker, stopping, being kept, and CSV.

use formats::job::{Job, LabTable, Reply};
use formats::readings::{Counted, Readings};
use leptos::prelude::*;
use routes::Route;
use sim::settings::common::SEED;
use sim::settings::{Role, Scope, Settings};
use web_sys::Event;

use ui::browser::storage::{self, Shelf};
use ui::browser::{address, listen};
use ui::controls::{Button, Complaint, CopyButton, DialectSwitch, Progress, Task, TaskStatus};
use ui::form::Form;
use ui::site;

/// The readings of both experiments, each under its link.
const RUNS: Shelf = Shelf("kindling/lab/2");

type Listener<T> = Box<dyn Fn(&T) + Send + Sync>;

/// What tells one experiment from the other.
pub struct Protocol<S> {
    pub route: Route<'static>,
    /// Where a tab of the first release kept its one run.
    pub tab_key_1: &'static str,
    pub job: fn(&str, Counted) -> Job<'_>,
    /// The setting that says how long a run is, and its value for one that ends with these readings.
    pub length: fn(&Settings<S>, &Readings) -> (&'static str, usize),
    /// Told of each run that begins.
    pub on_begin: Listener<Settings<S>>,
    /// Told of each batch of its readings.
    pub on_batch: Listener<Readings>,
}

pub struct Experiment<S: Scope> {
    pub form: Form<S>,
    /// The settings of the results on show. The form may have moved on.
    pub ran: RwSignal<Settings<S>>,
    pub readings: RwSignal<Readings>,
    task: Task,
    protocol: StoredValue<Protocol<S>>,
}

impl<S: Scope> Copy for Experiment<S> {}

impl<S: Scope> Clone for Experiment<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Experiment<S> {
    /// Shows the results that the browser has kept for the link, or else runs it.
    pub fn open(query: &str, protocol: Protocol<S>) -> Self {
        let route = protocol.route;
        let (form, linked) = Form::of_link(query);
        let lab = Self {
            form,
            ran: RwSignal::new(form.settings_untracked()),
            readings: RwSignal::default(),
            task: Task::default(),
            protocol: StoredValue::new(protocol),
        };
        Effect::new(move || untrack(|| lab.restore(&linked)));
        address::follow(route, move || {
            if lab.is_outdated() { lab.shown().to_query() } else { form.query() }
        });
        listen("pagehide", move |_: &Event| lab.keep());
        lab
    }

    fn is_outdated(self) -> bool {
        self.form.settings().differs_in(Role::Start, &self.ran.read())
    }

    /// The settings of the results on show, with the form's way of looking at them.
    fn shown(self) -> Settings<S> {
        let mut shown = self.ran.get();
        shown.copy_looks(&self.form.settings());
        shown
    }

    /// A link whose run ends where this one has got to, if that is anywhere.
    fn link_so_far(self) -> Option<String> {
        let mut shown = self.shown();
        let (name, length) = (self.protocol.read_value().length)(&shown, &self.readings.read());
        shown.set_text(name, &length.to_string()).ok()?;
        Some(self.link(&shown.to_query()))
    }

    /// A link with no seed goes back to its latest run, and one with no settings to the latest of any.
    fn restore(self, linked: &Settings<S>) {
        let Protocol { route, tab_key_1, .. } = *self.protocol.read_value();
        if let Some((query, readings)) = storage::recall::<(String, Readings)>(tab_key_1)
            && let name = self.name(&Settings::from_query(&query).0)
            && !RUNS.names().contains(&name)
        {
            RUNS.keep(&name, &readings);
        }
        let is_bare = linked.to_given_query().is_empty();
        let resumed = |name: &String| {
            let kept = Settings::<S>::from_query(name.strip_prefix(&route.link(""))?).0;
            let mut wanted = linked.clone();
            wanted.set_seed(kept.seed());
            if is_bare {
                Some(kept)
            } else {
                Some(wanted).filter(|it| !it.differs_in(Role::Start, &kept))
            }
        };
        if let Some(latest) =
            RUNS.names().iter().filter(|_| !linked.is_given(SEED)).find_map(resumed)
        {
            self.form.replace(latest);
        }
        if !self.show_kept() {
            self.begin(self.form.settings_untracked());
            self.run();
        }
    }

    /// The link of a run, without the ways of looking at it.
    fn name(self, settings: &Settings<S>) -> String {
        let mut run = settings.clone();
        run.copy_looks(&Settings::<S>::default());
        self.protocol.read_value().route.link(&run.to_query())
    }

    /// Shows the kept run of the form's settings, and says whether there is one.
    fn show_kept(self) -> bool {
        let settings = self.form.settings_untracked();
        let Some(readings) = RUNS.recall(&self.name(&settings)).filter(Readings::has_rows) else {
            return false;
        };
        self.begin(settings);
        self.add_batch(readings);
        true
    }

    fn keep(self) {
        let (name, readings) =
            (self.name(&self.ran.read_untracked()), self.readings.read_untracked());
        // Another tab may have got further.
        let rows = |readings: &Readings| readings.outcomes.len() + readings.strikes.len();
        let is_behind = RUNS.recall(&name).is_some_and(|kept| rows(&kept) > rows(&readings));
        if readings.has_rows() && !is_behind && !RUNS.keep(&name, &*readings) {
            self.task.failure.set(Some(
                "This browser would not store the results. Download them before you leave.".into(),
            ));
        }
    }

    fn is_finished(self) -> bool {
        let ran = self.ran.read();
        let (name, length) = (self.protocol.read_value().length)(&ran, &self.readings.read());
        !self.is_outdated() && ran.value(name).number() == Some(length as f64)
    }

    fn begin(self, settings: Settings<S>) {
        self.readings.set(Readings::default());
        (self.protocol.read_value().on_begin)(&settings);
        self.ran.set(settings);
    }

    fn add_batch(self, batch: Readings) {
        (self.protocol.read_value().on_batch)(&batch);
        self.readings.update(|readings| readings.append(batch));
    }

    /// Goes on from whatever there is of the form's run. Other results stay until it has some.
    fn run(self) {
        self.task.stop();
        let settings = self.form.settings_untracked();
        let is_other = move |settings: &Settings<S>| {
            settings.differs_in(Role::Start, &self.ran.read_untracked())
        };
        if is_other(&settings) {
            self.keep();
            self.show_kept();
        }
        if untrack(|| self.is_finished()) {
            return;
        }
        let had = if is_other(&settings) {
            Counted::default()
        } else {
            self.readings.read_untracked().count()
        };
        let query = settings.to_query();
        let on_result = move |reply: Reply| match reply {
            Reply::Readings(batch) => {
                if is_other(&settings) {
                    self.begin(settings.clone());
                }
                self.add_batch(batch);
            }
            Reply::Done => self.keep(),
            _ => {}
        };
        self.task.run(&(self.protocol.read_value().job)(&query, had), Box::new(on_result));
    }

    fn link(self, query: &str) -> String {
        site::absolute(&site::link(self.protocol.read_value().route, query))
    }
}

/// `measured` says how much has been, such as "200 of 800 trials".
#[component]
pub fn RunBar<S: Scope>(
    lab: Experiment<S>,
    #[prop(into)] measured: Signal<String>,
) -> impl IntoView {
    let is_running = Memo::new(move |_| lab.task.progress.read().is_some());
    let by_state =
        move |running, idle| Signal::derive(move || if is_running.get() { running } else { idle });
    let toggle = move || {
        if !is_running.get_untracked() {
            return lab.run();
        }
        lab.task.stop();
        lab.keep();
    };
    let reseed = move || {
        lab.form.reseed();
        lab.run();
    };
    let is_finished = Memo::new(move |_| lab.is_finished() && !is_running.get());
    let state = move || match (is_running.get(), lab.is_outdated(), is_finished.get()) {
        (false, true, _) => "The settings have changed. Press Run.".into(),
        (false, _, false) if lab.readings.read().has_rows() => {
            measured.get() + ". Run goes on from here."
        }
        _ => measured.get(),
    };
    // The second click of a double click on Stop would land on Run.
    view! {
        <div class="run-bar" data-once>
            <Button label=by_state("Stop", "Run") icon=by_state("stop", "play") look="primary steady" disabled=is_finished press=toggle />
            <Button label="New seed" icon="dice" press=reseed />
            <div><p class="readout">{state}</p> <Progress task=lab.task /></div>
        </div>
        <Complaint of=lab.task.failure />
    }
}

/// A button's label, its table, and the start of its file's name.
pub type Download = (&'static str, LabTable, &'static str);

/// The results as files and as links.
#[component]
pub fn ShareResults<S: Scope>(lab: Experiment<S>, tables: &'static [Download]) -> impl IntoView {
    let task = Task::default();
    let semicolons = RwSignal::new(false);
    let is_empty = Memo::new(move |_| !lab.readings.read().has_rows());
    let button = move |&(label, table, name): &Download| {
        let press = move || {
            let ran = lab.ran.get_untracked();
            let dialect = semicolons.get_untracked().into();
            let readings = lab.readings.get_untracked();
            let query = &ran.to_query();
            // Runs of one seed differ in their settings, or in how far they went.
            let run = sim::packing::checksum(&format!(
                "{query}{}",
                readings.outcomes.len() + readings.strikes.len()
            ));
            task.download(
                &Job::Table { table, query, dialect, readings },
                format!("{name}-{}-{run}.csv", ran.seed()),
            );
        };
        view! { <Button label icon="save" disabled=is_empty press /> }
    };
    let class_link = move || {
        let link = lab.link(&lab.form.settings_untracked().to_seedless_query());
        (link, "It has no seed, so each student gets forests of their own.")
    };
    let own_link = move || match untrack(|| lab.link_so_far()) {
        Some(link) => (link, "It gives these very results."),
        None => (lab.link(&untrack(|| lab.shown()).to_query()), "It runs this experiment."),
    };
    view! {
        <div class="fields share-results">
            <div class="toolbar even">{tables.iter().map(button).collect_view()}</div>
            <p class="help" hidden=move || !is_empty.get()>"There is nothing to download until a result is recorded."</p>
            <TaskStatus task />
            <DialectSwitch semicolons />
            <CopyButton label="Copy class link" source=class_link />
            <CopyButton label="Copy link" source=own_link />
        </div>
    }
}

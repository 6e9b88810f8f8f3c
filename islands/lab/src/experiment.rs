//! What both experiments share: running in the worker, stopping, surviving a reload, and CSV.

use formats::job::{Job, LabTable, Reply};
use formats::readings::Readings;
use leptos::prelude::*;
use routes::Route;
use sim::settings::{Role, Scope, Settings};
use web_sys::Event;

use ui::browser::{self, address, listen, storage};
use ui::controls::{Button, Complaint, CopyButton, DialectSwitch, Progress, Task, TaskStatus};
use ui::form::Form;

type Listener<T> = Box<dyn Fn(&T) + Send + Sync>;

/// What tells one experiment from the other.
pub struct Protocol<S> {
    pub route: Route<'static>,
    pub storage_key: &'static str,
    pub job: fn(&str) -> Job<'_>,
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
    /// Shows the results that this tab has kept for the link, or else runs it.
    pub fn open(query: &str, protocol: Protocol<S>) -> Self {
        let route = protocol.route;
        let form = Form::new(query);
        let lab = Self {
            form,
            ran: RwSignal::new(form.settings_untracked()),
            readings: RwSignal::default(),
            task: Task::default(),
            protocol: StoredValue::new(protocol),
        };
        Effect::new(move || untrack(|| lab.restore()));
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

    fn restore(self) {
        let kept = storage::recall::<(String, Readings)>(self.protocol.read_value().storage_key);
        let Some((query, readings)) =
            kept.filter(|(_, kept)| kept.outcomes.len() + kept.strikes.len() > 0)
        else {
            return self.run();
        };
        self.begin(Settings::from_query(&query).0);
        self.add_batch(readings);
        if self.is_outdated() {
            self.run();
        }
    }

    fn keep(self) {
        let kept = (self.ran.read_untracked().to_query(), &*self.readings.read_untracked());
        if !storage::keep(self.protocol.read_value().storage_key, &kept) {
            self.task.failure.set(Some(
                "This browser would not store the results. Download them before you reload.".into(),
            ));
        }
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

    fn run(self) {
        self.begin(self.form.settings_untracked());
        let on_result = move |reply: Reply| match reply {
            Reply::Readings(batch) => self.add_batch(batch),
            Reply::Done => self.keep(),
            _ => {}
        };
        let query = self.ran.read_untracked().to_query();
        self.task.run(&(self.protocol.read_value().job)(&query), Box::new(on_result));
    }

    fn link(self, query: &str) -> String {
        browser::absolute(&self.protocol.read_value().route.link(query))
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
    let state = move || match lab.is_outdated() && !is_running.get() {
        true => "The settings have changed. Press Run.".into(),
        false => measured.get(),
    };
    view! {
        <div class="run-bar">
            <Button label=by_state("Stop", "Run") icon=by_state("stop", "play") look="primary steady" press=toggle />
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
    let button = move |&(label, table, name): &Download| {
        let press = move || {
            let ran = lab.ran.get_untracked();
            let dialect = semicolons.get_untracked().into();
            let readings = lab.readings.get_untracked();
            let job = Job::Table { table, query: &ran.to_query(), dialect, readings };
            task.download(&job, format!("{name}-{}.csv", ran.seed()));
        };
        view! { <Button label icon="save" press /> }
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
            <TaskStatus task />
            <DialectSwitch semicolons />
            <CopyButton label="Copy class link" source=class_link />
            <CopyButton label="Copy link" source=own_link />
        </div>
    }
}

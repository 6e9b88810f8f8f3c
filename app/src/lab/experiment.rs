//! What both experiments share: running in the worker, stopping, surviving a reload, and CSV.

use formats::job::Job;
use formats::packed::{pack, unpack};
use formats::readings::Readings;
use js_sys::Uint8Array;
use leptos::prelude::*;
use sim::settings::{Role, Schema, Settings};
use web_sys::Event;

use crate::browser::{self, address, listen, storage};
use crate::controls::{
    Button, Complaint, CopyButton, DialectSwitch, Form, Progress, Task, TaskStatus,
};
use crate::erase::Erase;

/// Told of each run that begins, and of each batch of its readings.
pub struct Summary {
    pub begin: Box<dyn Fn(&Settings) + Send + Sync>,
    pub absorb: Box<dyn Fn(&Readings) + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Experiment {
    pub form: Form,
    /// The settings of the results on show. The form may have moved on.
    pub ran: RwSignal<Settings>,
    pub readings: RwSignal<Readings>,
    task: Task,
    summary: StoredValue<Summary>,
}

impl Experiment {
    /// Shows the results that this tab has kept for the link, or else runs it.
    pub fn open(schema: &'static Schema, query: &str, summary: Summary) -> Self {
        let form = Form::provide(schema, query);
        let ran = RwSignal::new(form.settings.get_untracked());
        let (readings, task, summary) =
            (RwSignal::default(), Task::default(), StoredValue::new(summary));
        let lab = Self { form, ran, readings, task, summary };
        Effect::new(move || untrack(|| lab.restore()));
        address::follow(Signal::derive(move || {
            if lab.is_outdated() { ran.get() } else { form.settings.get() }
        }));
        listen("pagehide", move |_: &Event| lab.keep());
        lab
    }

    fn is_outdated(self) -> bool {
        self.form.settings.read().differs_in(Role::Start, &self.ran.read())
    }

    fn storage_key(self) -> String {
        format!("kindling{}/1", self.ran.read_untracked().schema().path)
    }

    fn restore(self) {
        let kept = storage::recall::<(String, Readings)>(&self.storage_key());
        let Some((query, readings)) =
            kept.filter(|(_, kept)| kept.outcomes.len() + kept.strikes.len() > 0)
        else {
            return self.run();
        };
        let schema = self.ran.read().schema();
        self.begin(Settings::from_query(schema, &query).0);
        self.absorb(readings);
        if self.is_outdated() {
            self.run();
        }
    }

    fn keep(self) {
        let kept = (self.ran.read_untracked().to_query(), &*self.readings.read_untracked());
        if !storage::keep(&self.storage_key(), &kept) {
            self.task.failure.set(Some(
                "This browser would not store the results. Download them before you reload.".into(),
            ));
        }
    }

    fn begin(self, settings: Settings) {
        self.readings.set(Readings::default());
        (self.summary.read_value().begin)(&settings);
        self.ran.set(settings);
    }

    fn absorb(self, batch: Readings) {
        (self.summary.read_value().absorb)(&batch);
        self.readings.update(|readings| readings.append(batch));
    }

    fn run(self) {
        self.begin(self.form.settings.get_untracked());
        let hear = move |piece: Option<Uint8Array>| match piece {
            Some(piece) => self.absorb(unpack(&piece.to_vec()).unwrap_or_default()),
            None => self.keep(),
        };
        self.task.run(
            Job::Experiment,
            &self.ran.read_untracked().to_link(),
            &Uint8Array::new_with_length(0),
            Box::new(hear),
        );
    }
}

/// `measured` says how much has been, such as "200 of 800 trials".
#[component]
pub fn RunBar(lab: Experiment, #[prop(into)] measured: Signal<String>) -> impl IntoView {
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
        lab.form.settings.update(|settings| settings.set_seed(stage::fresh_seed()));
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
    .erased_on_server()
}

/// Each of `tables` is a button's label, its job, and the start of its file's name.
#[component]
pub fn HandIn(
    lab: Experiment,
    tables: &'static [(&'static str, Job, &'static str)],
) -> impl IntoView {
    let (task, semicolons) = (Task::default(), RwSignal::new(false));
    let button = move |&(label, job, name): &(&'static str, Job, &'static str)| {
        let press = move || {
            let (ran, input) = (
                lab.ran.get_untracked(),
                pack(&(semicolons.get_untracked(), &*lab.readings.read_untracked())),
            );
            task.download(job, &ran.to_link(), &input, format!("{name}-{}.csv", ran.seed()));
        };
        view! { <Button label icon="save" press /> }
    };
    let class_link = move || {
        let link = browser::absolute(&lab.form.settings.read_untracked().to_seedless_link());
        (link, "It has no seed, so each student gets forests of their own.")
    };
    let own_link = move || {
        (browser::absolute(&lab.ran.read_untracked().to_link()), "It gives these very results.")
    };
    view! {
        <div class="fields hand-in">
            <div class="toolbar even">{tables.iter().map(button).collect_view()}</div>
            <TaskStatus task />
            <DialectSwitch semicolons />
            <CopyButton label="Copy class link" source=class_link />
            <CopyButton label="Copy link" source=own_link />
        </div>
    }
    .erased_on_server()
}

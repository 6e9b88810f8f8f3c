//! The pool of Web Workers that does an experiment's trials.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use formats::job::{AnyJob, Finished, LabJob, Reply};
use formats::packed::unpack;
use js_sys::Date;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::lab::{Experiment, Readings, Schedule};
use sim::settings::Values;
use ui::browser::worker::{UNREACHABLE, Work};

/// Each holds its own copy of a land, so more could fill a laptop's memory.
const MAX_WORKERS: usize = 8;
/// A second job keeps a worker busy while the page draws.
const JOBS_IN_HAND: usize = 2;
/// The least and the most time between drawings of the results. Drawing takes time from the workers,
/// and new trials change a plot less and less, so the page waits half as long as the run has taken.
const NEWS_MILLISECONDS: [f64; 2] = [250.0, 1000.0];

/// They stay between runs, so that the next one need not wait for them to start.
#[derive(Clone, Copy, Default)]
pub struct Workers {
    pool: StoredValue<Vec<SendWrapper<Work>>>,
    batch: StoredValue<Option<Batch>>,
    /// The share done, while they work.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
}

/// Given each piece of the readings in turn, with whether it is the last.
type OnReadings = Arc<dyn Fn(Readings, bool) + Send + Sync>;

struct Batch {
    experiment: &'static str,
    query: String,
    schedule: Schedule,
    on_readings: OnReadings,
    /// What the page has yet to be given, and when that is next due.
    news: Readings,
    due: f64,
    began: f64,
}

impl Workers {
    /// Does the trials from `first` on.
    pub fn start(
        self,
        experiment: &Experiment,
        settings: &Values,
        first: usize,
        on_readings: OnReadings,
    ) {
        self.stop();
        let cores = (window().navigator().hardware_concurrency() as usize).min(MAX_WORKERS);
        let schedule = Schedule::new((experiment.extent)(settings), first, cores);
        let workers = schedule.workers();
        self.failure.set(None);
        self.progress.set(Some(schedule.share_done()));
        let (query, news) = (settings.to_query(), Readings::default());
        self.batch.set_value(Some(Batch {
            experiment: experiment.name,
            query,
            schedule,
            on_readings,
            news,
            due: Date::now() + NEWS_MILLISECONDS[0],
            began: Date::now(),
        }));
        let hired = self.pool.read_value().len();
        for nth in hired..workers {
            let Some(work) = self.hire(nth) else { return self.fail(UNREACHABLE.into()) };
            self.pool.write_value().push(SendWrapper::new(work));
        }
        (0..JOBS_IN_HAND * workers).for_each(|job| self.hand_out(job % workers));
    }

    fn hire(self, nth: usize) -> Option<Work> {
        let file = RefCell::new(Vec::new());
        Work::start(Rc::new(move |reply| match reply {
            Reply::Piece(piece) => file.borrow_mut().extend_from_slice(piece),
            Reply::Failed(failure) => self.fail(failure),
            _ => match unpack(&file.take()) {
                Some(finished) => self.take(nth, finished),
                None => self.fail(UNREACHABLE.into()),
            },
        }))
    }

    fn hand_out(self, worker: usize) {
        if let Some(Batch { experiment, query, schedule, .. }) = &mut *self.batch.write_value()
            && let Some(trials) = schedule.next_job()
        {
            let job = LabJob::Trials { experiment, query, trials };
            self.pool.read_value()[worker].send(&job.message());
        }
    }

    fn take(self, worker: usize, Finished { trials, readings, milliseconds }: Finished) {
        let Some(mut batch) = self.batch.write_value().take() else { return };
        batch.news.append(batch.schedule.finish(trials, readings, milliseconds));
        let (on_readings, share) = (batch.on_readings.clone(), batch.schedule.share_done());
        if batch.schedule.is_finished() {
            self.progress.set(None);
            return on_readings(batch.news, true);
        }
        let news = (Date::now() >= batch.due).then(|| {
            let [least, most] = NEWS_MILLISECONDS;
            batch.due = Date::now() + ((Date::now() - batch.began) / 2.0).clamp(least, most);
            std::mem::take(&mut batch.news)
        });
        self.batch.set_value(Some(batch));
        self.hand_out(worker);
        if let Some(news) = news {
            self.progress.set(Some(share));
            on_readings(news, false);
        }
    }

    fn fail(self, failure: String) {
        self.stop();
        self.failure.set(Some(failure));
    }

    /// Only ending a worker stops a trial, which can take minutes.
    pub fn stop(self) {
        let Some(batch) = self.batch.write_value().take() else { return };
        self.pool.write_value().clear();
        self.progress.set(None);
        (batch.on_readings)(batch.news, true);
    }
}

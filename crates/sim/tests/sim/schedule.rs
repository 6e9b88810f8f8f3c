//! However trials are shared out, and in whatever order they come back, the readings are the same.

use sim::lab::{EXPERIMENTS, Extent, Readings, Schedule};
use sim::random::{Random, Stream};

use crate::{readings, settled};

const QUERIES: [&str; 5] = [
    "size=12&points=7&trials=9",
    "size=16&theta=9&warmup=40&strikes=900",
    "width=20&height=20&steps=15&points=3&by=wrap&trials=7",
    "width=30&height=30&steps=60&points=4&trials=5&spotting=1",
    "width=30&height=30&steps=60&trials=40&wind-spread=30",
];

#[test]
fn any_workers_at_any_pace_with_any_stops_give_the_readings_of_one_job() {
    let mut random = Random::new(1, Stream::Trials);
    for (experiment, query) in EXPERIMENTS.into_iter().zip(QUERIES) {
        let (settings, whole) = (settled(experiment, query), readings(experiment, query));
        let extent = (experiment.extent)(&settings);
        assert_eq!(whole.count(), extent.recorded());
        for workers in 1..=6 {
            let mut all = Readings::default();
            while all.count() < extent.recorded() {
                let mut schedule = Schedule::new(extent, extent.after(&all), workers);
                let mut trials = (experiment.trials)(&settings);
                let mut under_way = Vec::new();
                // Now and then it is stopped, and the jobs that are under way are lost.
                while !schedule.is_finished() && random.below(12) > 0 {
                    while under_way.len() < schedule.workers()
                        && let Some(job) = schedule.next_job()
                    {
                        under_way.push((trials(job.clone()), job));
                    }
                    let (piece, job) =
                        under_way.swap_remove(random.below(under_way.len() as u32) as usize);
                    all.append(schedule.finish(job, piece, random.below(100).into()));
                    assert_eq!(all.count() % extent.round, 0);
                }
            }
            // A picture is of whichever fire ended a job.
            assert_eq!(Readings { picture: whole.picture.clone(), ..all }, whole, "{query}");
        }
    }
}

#[test]
fn jobs_grow_to_suit_the_pace_and_shrink_at_the_end() {
    let mut schedule = Schedule::new(Extent::of(1000, 10), 0, 2);
    let mut sizes = Vec::new();
    while let Some(job) = schedule.next_job() {
        sizes.push(job.len());
        // Each trial takes half a millisecond.
        schedule.finish(job.clone(), Readings::default(), job.len() as f64 / 2.0);
    }
    assert_eq!((sizes[0], sizes[20], sizes.last()), (1, 120, Some(&1)));
    assert!(sizes.len() < 110 && schedule.is_finished());
}

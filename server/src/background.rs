//! Threads for work that must not hold up a room: rendering pages, and drawing pictures.

use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub struct Background {
    /// The allocator keeps what each thread has used, so the same few threads do all the work.
    threads: Arc<ThreadPool>,
    turns: Arc<Semaphore>,
}

impl Background {
    /// The higher their `niceness`, the more readily they give way to other threads.
    pub fn new(count: usize, niceness: i32) -> Self {
        let threads =
            ThreadPoolBuilder::new().num_threads(count).start_handler(move |_| give_way(niceness));
        let threads = threads.build().expect("the system has a few threads to spare").into();
        Self { threads, turns: Arc::new(Semaphore::new(count)) }
    }

    /// Gives none if `work` panics. Work that is abandoned before its turn is never begun.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let threads = self.threads.clone();
        let turn = self.turns.clone().acquire_owned().await.ok()?;
        // The work holds the turn, since it goes on if the visitor leaves.
        spawn_blocking(move || (threads.install(work), turn).0).await.ok()
    }
}

/// Only Linux has a priority for each thread.
fn give_way(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

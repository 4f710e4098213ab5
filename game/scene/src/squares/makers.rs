//! The threads that make the squares' meshes.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Job, Made, Source};

/// With two, one is always free for what is urgent.
const THREADS: [usize; 2] = [2, 4];

#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) job: Job,
    pub(crate) source: Arc<Source>,
    /// As [`Source::make`] takes it.
    pub(crate) is_rough: bool,
    /// Only the first thread does the others, which leaves the rest of the machine to the game.
    pub(crate) is_urgent: bool,
}

/// The threads end when it is dropped.
pub(crate) struct Makers {
    shared: Arc<Shared>,
    results: Receiver<thread::Result<(Task, Made)>>,
}

struct Shared {
    /// None when the threads are to end.
    queue: Mutex<Option<VecDeque<Task>>>,
    changed: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Makers {
    pub(crate) fn start() -> Self {
        let shared = Arc::new(Shared { queue: Mutex::new(Some(VecDeque::new())), changed: Condvar::new() });
        let (sender, results) = channel();
        for number in 0..thread::available_parallelism().map_or(1, usize::from).clamp(THREADS[0], THREADS[1])
        {
            let (shared, sender) = (shared.clone(), sender.clone());
            thread::spawn(move || {
                // A panic is passed on, or whoever waits for the job would wait for ever.
                if let Err(panic) = catch_unwind(AssertUnwindSafe(|| shared.work(number == 0, &sender))) {
                    _ = sender.send(Err(panic));
                }
            });
        }
        Self { shared, results }
    }

    /// The queue holds the tasks that have not been begun, the next one first. The urgent ones go before the rest.
    pub(crate) fn change_queue(&self, change: impl FnOnce(&mut VecDeque<Task>)) {
        change(lock(&self.shared.queue).get_or_insert_default());
        self.shared.changed.notify_all();
    }

    pub(crate) fn take(&self, wait: Duration) -> Option<(Task, Made)> {
        Some(self.results.recv_timeout(wait).ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl Drop for Makers {
    fn drop(&mut self) {
        *lock(&self.shared.queue) = None;
        self.shared.changed.notify_all();
    }
}

impl Shared {
    fn work(&self, is_first: bool, results: &Sender<thread::Result<(Task, Made)>>) {
        while let Some(task) = self.next_task(is_first) {
            let made = task.source.make(task.job, task.is_rough);
            _ = results.send(Ok((task, made)));
        }
    }

    fn next_task(&self, is_first: bool) -> Option<Task> {
        let is_idle = |queue: &mut Option<VecDeque<Task>>| {
            queue.as_ref().is_some_and(|tasks| !tasks.front().is_some_and(|task| is_first || task.is_urgent))
        };
        let queue = self.changed.wait_while(lock(&self.queue), is_idle);
        queue.unwrap_or_else(PoisonError::into_inner).as_mut()?.pop_front()
    }
}

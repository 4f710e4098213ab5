//! Slow work that must not hold up the window.

use std::sync::mpsc::{self, Receiver};
use std::thread;

/// A result on its way from another thread. Dropping it throws the result away, and lets the work run on.
pub(crate) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let _thread = thread::spawn(move || _ = sender.send(work()));
        #[cfg(test)]
        STARTED.with_borrow_mut(|threads| threads.push(_thread));
        Self(receiver)
    }

    /// Gives the result once.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

#[cfg(test)]
thread_local! {
    static STARTED: std::cell::RefCell<Vec<thread::JoinHandle<()>>> = Default::default();
}

/// Blocks until every job that this thread has started is done.
#[cfg(test)]
pub(crate) fn wait_for_all() {
    STARTED.take().into_iter().for_each(|thread| thread.join().expect("no job panics"));
}

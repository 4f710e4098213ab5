//! Slow work that must not hold up the window.

use std::sync::mpsc::{self, Receiver};
use std::thread;

/// A result on its way from another thread. Dropping it throws the result away.
pub(crate) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || _ = sender.send(work()));
        Self(receiver)
    }

    /// Gives the result once.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

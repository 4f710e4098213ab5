//! Keeps the screen from going dark in a race. Systems do not count a gamepad as someone being there.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::crash;

/// The request is made on a thread of its own: on Linux it is a call that may take many seconds to
/// fail, and on Windows it lasts only as long as the thread that made it.
pub(super) struct Awake {
    wishes: Sender<bool>,
    is_wanted: bool,
}

impl Awake {
    pub(super) fn new() -> Self {
        Self::with(|| {
            let mut request = keepawake::Builder::default();
            request
                .display(true)
                .reason("A race is running")
                .app_name("Hairpin")
                .app_reverse_domain("Hairpin");
            request
                .create()
                .inspect_err(|error| tracing::debug!("the screen cannot be kept awake: {error}"))
                .ok()
        })
    }

    /// The screen stays awake for as long as what `ask` returns is kept.
    fn with<Hold>(ask: impl FnMut() -> Option<Hold> + Send + 'static) -> Self {
        let (wishes, heard) = mpsc::channel();
        if let Err(error) = std::thread::Builder::new().name("awake".into()).spawn(move || serve(&heard, ask))
        {
            tracing::warn!("the screen cannot be kept awake: {error}");
        }
        Self { wishes, is_wanted: false }
    }

    /// Returns at once.
    pub(super) fn set(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) != is_wanted {
            _ = self.wishes.send(is_wanted);
        }
    }
}

fn serve<Hold>(wishes: &Receiver<bool>, mut ask: impl FnMut() -> Option<Hold>) {
    let mut hold = None;
    loop {
        let wish = wishes.recv().ok().map(|first| wishes.try_iter().last().unwrap_or(first));
        if wish == Some(true) {
            hold = hold.or_else(&mut ask);
        } else {
            // keepawake panics here if the screen saver has gone away meanwhile.
            let released = hold.take();
            crash::contain(move || drop(released));
        }
        if wish.is_none() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Hold(Sender<&'static str>);

    impl Drop for Hold {
        fn drop(&mut self) {
            self.0.send("released").unwrap();
            panic!("the screen saver has gone");
        }
    }

    #[test]
    fn a_system_that_is_slow_or_fails_never_holds_up_the_window() {
        let (log, logged) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        let mut awake = Awake::with(move || {
            log.send("asked").unwrap();
            answers.recv().ok().map(|()| Hold(log.clone()))
        });
        awake.set(true);
        assert_eq!(logged.recv(), Ok("asked"));
        // The system has not answered, and yet these return.
        for is_wanted in [true, false, true, false] {
            awake.set(is_wanted);
        }
        answer.send(()).unwrap();
        assert_eq!(logged.recv(), Ok("released"));

        awake.set(true);
        assert_eq!(logged.recv(), Ok("asked"));
        answer.send(()).unwrap();
        drop(awake);
        assert_eq!(logged.iter().collect::<Vec<_>>(), ["released"]);
    }
}

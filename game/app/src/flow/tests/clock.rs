//! Each test's own time, and its one way to wait.

use std::cell::RefCell;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use hairpin_room::Clock;

/// In real time. Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
/// How far the clock is moved between two looks at a condition.
const STEP: Duration = Duration::from_millis(200);

thread_local! {
    static STEPPED: Clock = Clock::stepped();
    static MASTERS_TURNS: RefCell<Option<Receiver<()>>> = const { RefCell::new(None) };
}

pub(super) fn clock() -> Clock {
    if MASTERS_TURNS.with_borrow(Option::is_some) { Clock::default() } else { STEPPED.with(Clock::clone) }
}

pub(super) fn now() -> Instant {
    clock().now()
}

/// A master and its servers run in real time. While a test has one, so do its rooms, and a wait looks at its
/// condition after each of the master's turns.
pub(super) fn follow_master(turns: Option<Receiver<()>>) {
    MASTERS_TURNS.set(turns);
}

/// Lets time pass until something holds. A job takes none.
pub(super) fn wait(what: &str, mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < PATIENCE, "never saw {what}");
        crate::job::wait_for_all();
        MASTERS_TURNS.with_borrow(|turns| match turns {
            Some(turns) => turns.recv_timeout(PATIENCE).expect("the master runs"),
            None => clock().advance(STEP),
        });
    }
}

//! Rooms that have been dropped, and whose threads are still leaving.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use hairpin_netcode::Stats;

/// Well over what the goodbyes and the router may take together.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

static LEAVING: Mutex<Vec<Receiver<Stats>>> = Mutex::new(Vec::new());

/// `ended` yields, or is closed, when the room's thread has ended.
pub(super) fn note(ended: Receiver<Stats>) {
    let mut leaving = LEAVING.lock().unwrap_or_else(PoisonError::into_inner);
    leaving.push(ended);
    leaving.retain(|ended| matches!(ended.try_recv(), Err(TryRecvError::Empty)));
}

/// Waits until every [`Room`](crate::Room) that was dropped has queued its replay, said goodbye and closed the router's
/// port. Call it before the process ends.
pub fn wait_for_left_rooms() {
    let deadline = Instant::now() + LONGEST_WAIT;
    let leaving = std::mem::take(&mut *LEAVING.lock().unwrap_or_else(PoisonError::into_inner));
    for ended in leaving {
        let _ = ended.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::{Clock, Profile, RaceOptions, Room};

    #[test]
    fn a_room_that_is_slow_to_end_is_waited_for() {
        let (end, ended) = mpsc::sync_channel(0);
        let writer = crate::replay::tests::writer();
        let mut room = Room::solo(Profile::default(), RaceOptions::default(), writer, Clock::default());
        room.ended = ended;
        drop(room);
        // The channel holds nothing, so this succeeds only if somebody takes it.
        let slow_thread = std::thread::spawn(move || end.send(Stats::default()).is_ok());
        wait_for_left_rooms();
        assert!(slow_thread.join().unwrap());
    }
}

//! Where a room gets the time from: the system, or a test that moves it on in steps.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hairpin_netcode::{Game, LinkCommand, LinkEvent, Machine, Node, ObjectId, State, Time};

/// The most that a stepped clock moves between two turns of a room. It is about as long as a tick.
const LONGEST_STEP: Duration = Duration::from_millis(20);

/// The default is the system's clock. Clones of a [stepped](Self::stepped) one share its time.
#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Arc<Mutex<Stepped>>>);

#[derive(Debug)]
struct Stepped {
    now: Instant,
    rooms: Vec<Sender<Step>>,
}

/// A room holds this while it takes its turn at a new time. The clock waits until all are dropped.
type Step = Sender<()>;

fn lock(stepped: &Mutex<Stepped>) -> MutexGuard<'_, Stepped> {
    stepped.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Clock {
    /// A clock that stands still until it is [advanced](Self::advance). Its rooms race as fast as the computer
    /// can, and a busy computer makes none of them time out.
    pub fn stepped() -> Self {
        Self(Some(Arc::new(Mutex::new(Stepped { now: Instant::now(), rooms: Vec::new() }))))
    }

    pub fn now(&self) -> Instant {
        self.0.as_deref().map_or_else(Instant::now, |stepped| lock(stepped).now)
    }

    /// Moves a stepped clock on, and returns when each of its rooms has caught up. The system's is left alone.
    pub fn advance(&self, mut by: Duration) {
        let Some(stepped) = &self.0 else { return };
        while !by.is_zero() {
            let length = by.min(LONGEST_STEP);
            by -= length;
            let (step, all_dropped) = mpsc::channel();
            let mut stepped = lock(stepped);
            stepped.now += length;
            stepped.rooms.retain(|room| room.send(step.clone()).is_ok());
            drop((stepped, step));
            _ = all_dropped.recv();
        }
    }

    pub(super) fn is_stepped(&self) -> bool {
        self.0.is_some()
    }

    /// Makes a stepped clock wait for one more room, until the result is dropped.
    pub(super) fn add_room(&self) -> Option<Steps> {
        let (sender, steps) = mpsc::channel();
        lock(self.0.as_deref()?).rooms.push(sender);
        Some(Steps { steps, current: None })
    }
}

/// A room's end of a stepped clock.
pub(super) struct Steps {
    steps: Receiver<Step>,
    current: Option<Step>,
}

impl Steps {
    /// Ends the room's turn, and waits for the clock to move. After `longest` it returns anyway, so that the room
    /// obeys commands and serves its sockets while time stands still.
    pub(super) fn wait(&mut self, longest: Duration) {
        self.current = None;
        self.current = self.steps.recv_timeout(longest).ok();
    }
}

/// Runs a node on real sockets at the time `now`, in place of the sockets' own, and never waits for a packet.
pub(super) struct NodeAt<'a, G: Game, InputOf> {
    pub(super) node: &'a mut Node<G>,
    pub(super) now: Time,
    pub(super) input_of: InputOf,
}

impl<G: Game, InputOf: FnMut(&State<G>, ObjectId) -> G::Input> Machine for NodeAt<'_, G, InputOf> {
    fn handle(&mut self, _: Time, event: LinkEvent) {
        self.node.handle(self.now, event);
    }

    fn update(&mut self, _: Time) -> Time {
        self.node.update(self.now, &mut self.input_of);
        Time::default()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.node.poll_command()
    }
}

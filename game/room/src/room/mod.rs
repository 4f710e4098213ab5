//! A room on a thread of its own, so that the window and the race never hold each other up.

pub(crate) mod clock;
pub(crate) mod config;
pub(crate) mod error;
pub(crate) mod leaving;
mod mailbox;
mod net_sampler;
mod port_search;
mod thread;
mod transport;
pub(crate) mod view;

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use hairpin_netcode::{Identity, PublicKey, Stats};
use hairpin_sim::Input;

use self::mailbox::Mailbox;
use self::transport::Entrance;
use crate::{
    BuildingView, Clock, Command, Profile, RaceFrame, RaceOptions, ReplayWriter, RoomConfig, RoomView, Seat,
    SetMatch, Wish,
};

/// How long dropping a room waits for its goodbye to be delivered. The thread then goes on trying alone.
const DROP_WAIT: Duration = Duration::from_millis(250);

/// One player's part in a room. Dropping it leaves the room.
///
/// Each constructor returns at once; a failure shows as [`Stage::Closed`](crate::Stage::Closed).
pub struct Room {
    mailbox: Arc<Mailbox>,
    commands: Option<mpsc::Sender<Command>>,
    /// Yields when the thread has ended.
    ended: mpsc::Receiver<Stats>,
}

impl Room {
    /// A room with no socket.
    pub fn solo(profile: Profile, options: RaceOptions, replays: ReplayWriter, clock: Clock) -> Self {
        let config =
            RoomConfig { replays: Some(replays), clock, ..RoomConfig::new(Identity::generate(), profile) };
        Self::enter(config, Entrance::Solo(options))
    }

    /// A solo room that starts this match at once, and again at each [`Command::Start`].
    pub fn set_match(profile: Profile, set: SetMatch, replays: ReplayWriter, clock: Clock) -> Self {
        let (options, config) = (set.options().clone(), RoomConfig::new(Identity::generate(), profile));
        let config = RoomConfig { replays: Some(replays), clock, set_match: Some(set), ..config };
        let room = Self::enter(config, Entrance::Solo(options));
        room.command(Command::Start);
        room
    }

    pub fn host(config: RoomConfig, options: RaceOptions) -> Self {
        Self::enter(config, Entrance::Host(options))
    }

    /// `address` is as the player typed it, or any text with an invitation in it.
    pub fn join(config: RoomConfig, address: &str) -> Self {
        Self::enter(config, Entrance::Join(address.to_owned()))
    }

    /// Asks the master at `address`, as the player typed it, for a room. `known` is the key that it had last time.
    pub fn find(config: RoomConfig, address: &str, known: Option<PublicKey>, wish: Wish) -> Self {
        Self::enter(config, Entrance::Find { address: address.to_owned(), known, wish })
    }

    fn enter(config: RoomConfig, entrance: Entrance) -> Self {
        let mailbox = Arc::new(Mailbox::new(matches!(entrance, Entrance::Solo(_)), config.clock.clone()));
        let (commands, received) = mpsc::channel();
        let ended = thread::spawn(config, entrance, mailbox.clone(), received);
        Self { mailbox, commands: Some(commands), ended }
    }

    pub fn view(&self) -> Arc<RoomView> {
        self.mailbox.view()
    }

    /// While the room [is building](RoomView::is_building).
    pub fn building(&self) -> Option<Arc<BuildingView>> {
        self.mailbox.building()
    }

    pub fn command(&self, command: Command) {
        if let Some(commands) = &self.commands {
            // A room that has closed has nothing left to do.
            let _ = commands.send(command);
        }
    }

    /// Sets the controls of a seat's car. Call it on every frame: controls that are not set for two seconds are
    /// released.
    pub fn set_input(&self, seat: Seat, input: Input) {
        self.mailbox.set_input(seat, input);
    }

    /// The race of [`RoomView::race`] at an instant. After its end, its last frame.
    pub fn frame(&self, at: Instant) -> Option<RaceFrame> {
        self.mailbox.frame(at)
    }

    /// Leaves, waits for the others to be told, and returns the netcode's statistics.
    pub fn leave(mut self) -> Stats {
        self.commands = None;
        self.ended.recv().unwrap_or_default()
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.commands = None;
        if self.ended.recv_timeout(DROP_WAIT).is_err() {
            leaving::note(std::mem::replace(&mut self.ended, mpsc::channel().1));
        }
    }
}

//! Building one track together. docs/PROTOCOL.md describes the messages.
//!
//! The host puts everyone's batches of edits in one order, and every machine applies them to its confirmed track. That
//! is done on the room's thread, so it goes on through a race and while a window is stalled. A [`Draft`], on the
//! window's thread, is that track with its owner's unconfirmed edits on top.

mod confirmed;
mod draft;
mod guest;
mod host;
mod limits;
mod message;
mod own_edits;
mod presence;
mod replica;
mod rules;
mod stream;
mod takeover;
#[cfg(any(test, fuzzing))]
pub(crate) mod untrusted;
mod view;

use std::time::Duration;

use hairpin_content::{Edit, Snapshot, TrackDocument};
use hairpin_netcode::{Node, PlayerId, PublicKey, Status, Time};

use self::confirmed::{Author, Confirmed};
pub use self::draft::Draft;
use self::guest::Guest;
use self::host::{Host, TrackLost};
pub use self::limits::MAX_BUILDERS;
pub(crate) use self::message::BuildMessage;
#[cfg(test)]
pub(crate) use self::message::Packet;
use self::own_edits::OwnEdits;
pub use self::presence::Presence;
use self::presence::Presences;
use self::replica::Replica;
pub(crate) use self::rules::BuildingRules;
use self::stream::Broken;
use self::takeover::Takeover;
pub use self::view::{BuildCommand, BuildingView};
use crate::game::Hairpin;

/// How many streams from one host may prove unreadable before the guest gives up on it.
const MOST_BROKEN_STREAMS: u8 = 3;
/// How long after the netcode offers to go on alone a builder does so: if they were the only guest, and otherwise. A
/// newcomer of whom the next host has never heard can join it late, but cannot merge with it.
const HOST_PATIENCE: Duration = Duration::from_secs(5);
const ELECTION_PATIENCE: Duration = Duration::from_secs(35);

/// One machine's part in a room that is building.
pub(crate) struct Building {
    replica: Replica,
    role: Role,
    presences: Presences,
    last_serial: u64,
    broken_streams: u8,
    cut_off_since: Option<Time>,
    random: fastrand::Rng,
}

enum Role {
    Host(Host),
    Guest(Guest),
}

/// Why building cannot go on.
pub(crate) enum Failure {
    /// The host has gone, and nobody who is left had the track yet.
    TrackLost,
    HostMisbehaved,
}

impl Building {
    /// With a track, for the host who begins; None if that is not a valid one.
    pub(crate) fn begin(id: u64, key: PublicKey, track: Snapshot, seed: u64) -> Option<Self> {
        let mut building = Self { role: Role::Host(Host::new(None)), ..Self::join(id, key, seed) };
        building.replica.replace(Confirmed::of(track)?);
        Some(building)
    }

    pub(crate) fn join(id: u64, key: PublicKey, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let author = Author::new(key, random.u64(..));
        Self {
            replica: Replica { id, author, confirmed: None, revision: 0, own: OwnEdits::default() },
            role: Role::Guest(Guest::new(None, random.u64(..))),
            presences: Presences::default(),
            last_serial: 0,
            broken_streams: 0,
            cut_off_since: None,
            random,
        }
    }

    pub(crate) fn id(&self) -> u64 {
        self.replica.id
    }

    /// The confirmed track, and a number that rises when it changes.
    pub(crate) fn document(&self) -> Option<(&TrackDocument, u64)> {
        Some((&self.replica.confirmed.as_ref()?.document, self.replica.revision))
    }

    /// The id of a guest's stream.
    #[cfg(test)]
    pub(crate) fn stream(&self) -> u64 {
        if let Role::Guest(guest) = &self.role { guest.stream.id } else { 0 }
    }

    pub(crate) fn edit(&mut self, serial: u64, edits: Vec<Edit>) {
        self.last_serial = serial;
        self.replica.own.push(edits);
    }

    pub(crate) fn show(&mut self, presence: Presence) {
        self.presences.set_own(presence);
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        if let Role::Host(host) = &mut self.role {
            host.forget(player);
        }
    }

    /// Becomes the host, or a guest of whoever is.
    fn find_role(&mut self, node: &Node<Hairpin>, now: Time) {
        match &self.role {
            Role::Host(_) if node.is_host() => {}
            Role::Guest(guest) if node.is_host() => {
                self.role = Role::Host(Host::new(Some(Takeover::new(guest.host, now))));
            }
            Role::Guest(guest) if guest.host == node.host_id() => {}
            _ => {
                self.broken_streams = 0;
                self.follow_afresh(node);
            }
        }
    }

    fn follow_afresh(&mut self, node: &Node<Hairpin>) {
        self.role = Role::Guest(Guest::new(node.host_id(), self.random.u64(..)));
    }

    pub(crate) fn receive(&mut self, node: &Node<Hairpin>, now: Time, from: PlayerId, message: BuildMessage) {
        self.find_role(node, now);
        let Some(sender) = node.player(from).filter(|_| node.me() != Some(from)) else { return };
        match (message, &mut self.role) {
            (BuildMessage::Presence(number, presence), _) => self.presences.hear(now, from, number, presence),
            (BuildMessage::Follow { building, stream, run, has }, Role::Host(host))
                if building == self.replica.id =>
            {
                host.admit(now, from, Author::new(sender.key, run), stream, has);
            }
            (BuildMessage::Stream(stream, packet), Role::Host(host)) => host.receive(from, stream, packet),
            (BuildMessage::Stream(stream, packet), Role::Guest(guest)) if guest.host == Some(from) => {
                guest.receive(stream, packet).unwrap_or_else(|Broken| self.follow_afresh(node));
            }
            (BuildMessage::Greet, Role::Guest(guest)) if guest.host == Some(from) => self.follow_afresh(node),
            _ => {}
        }
    }

    pub(crate) fn update(&mut self, node: &mut Node<Hairpin>, now: Time) -> Result<(), Failure> {
        self.find_role(node, now);
        self.presences.update(node, now);
        match &mut self.role {
            Role::Host(host) => {
                host.update(&mut self.replica, node, now).map_err(|TrackLost| Failure::TrackLost)
            }
            Role::Guest(guest) => guest.update(&mut self.replica, node, now).or_else(|Broken| {
                tracing::warn!("the host sent a track or edits that cannot be used");
                self.follow_afresh(node);
                self.broken_streams = self.broken_streams.saturating_add(1);
                if self.broken_streams < MOST_BROKEN_STREAMS { Ok(()) } else { Err(Failure::HostMisbehaved) }
            }),
        }
    }

    /// Nobody is asked, since nothing is at stake: this player hosts what they have, and if the others can be reached
    /// again the rooms become one, with everyone's edits.
    pub(crate) fn go_on_if_cut_off(&mut self, node: &mut Node<Hairpin>, now: Time) {
        let is_cut_off =
            node.status() == Status::Searching { can_go_on_alone: true } && node.match_id().is_none();
        self.cut_off_since =
            self.cut_off_since.or(Some(now)).filter(|_| is_cut_off && self.replica.confirmed.is_some());
        let patience = if node.players().count() > 2 { ELECTION_PATIENCE } else { HOST_PATIENCE };
        if self.cut_off_since.is_some_and(|since| now - since > patience) {
            node.go_on_alone();
        }
    }

    pub(crate) fn view(&self, node: &Node<Hairpin>) -> BuildingView {
        let editors = rules::editors(node);
        let is_in_step = match &self.role {
            Role::Host(host) => host.is_in_step(),
            Role::Guest(guest) => guest.is_in_step(),
        };
        BuildingView {
            id: self.replica.id,
            may_edit: node.me().is_some_and(|me| editors.contains(&me)),
            editors,
            is_in_step: is_in_step && node.status() == Status::Connected,
            lost: self.replica.own.lost,
            presences: self.presences.others(),
            confirmed: self.replica.confirmed.as_ref().map(|confirmed| confirmed.document.clone()),
            revision: self.replica.revision,
            unconfirmed: self.replica.own.unconfirmed(),
            last_serial: self.last_serial,
        }
    }
}

//! The host: the authority over the roster, the lobby and the match.

mod admission;
mod authority;
mod controls;
mod dots;
mod feed;
mod peer;
mod play;
mod succession;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use self::authority::Authority;
pub use self::controls::HostControls;
use self::dots::DotPager;
use self::peer::Peer;
use self::succession::Herald;
pub(crate) use self::succession::Takeover;
use crate::limits::{ABSENT_AFTER, MAX_DATAGRAM_BYTES, MAX_PROFILE_BYTES};
use crate::member::{Member, Pilot};
use crate::wire::messages::{GuestDatagram, Header, HostDatagram, ToGuest, ToHost};
use crate::wire::{self, Malformed};
use crate::{Delivery, Event, Game, LinkEvent, LinkId, PlayerId, Recipient, Refusal, Time, TooLarge};

/// Changes of the roster and the lobby are gathered for this long, so a burst of them is sent once.
const REFRESH_INTERVAL: Duration = Duration::from_millis(100);
const PING_INTERVAL_IN_LOBBY: Duration = Duration::from_millis(500);
const PING_INTERVAL_IN_MATCH: Duration = Duration::from_secs(3);
/// As many as always fit in a datagram.
const PINGS_A_DATAGRAM: usize = 128;

pub(crate) struct Host<G: Game> {
    peers: BTreeMap<PlayerId, Peer<G>>,
    /// Members that have no link, and since when.
    missing: BTreeMap<PlayerId, Time>,
    pub(crate) authority: Option<Authority<G>>,
    herald: Option<Herald>,
    dots: DotPager,
    /// When the match begins even if some have not loaded it.
    wait_until: Time,
    last_round: Option<i64>,
    next_round: Time,
    next_refresh: Time,
    next_pings: Time,
}

impl<G: Game> Host<G> {
    pub(crate) fn new() -> Self {
        Self {
            peers: BTreeMap::new(),
            missing: BTreeMap::new(),
            authority: None,
            herald: None,
            dots: DotPager::default(),
            wait_until: Time::default(),
            last_round: None,
            next_round: Time::default(),
            next_refresh: Time::default(),
            next_pings: Time::default(),
        }
    }

    pub(crate) fn roster_changed(&mut self, member: &mut Member<G>) {
        self.peers.values_mut().for_each(|peer| peer.stale_roster = true);
        member.announce_players();
    }

    fn tell_all(&mut self, member: &mut Member<G>, message: &ToGuest<G>) {
        self.peers.values_mut().for_each(|peer| peer.tell(member, message));
    }

    fn player_on(&self, link: LinkId) -> Option<PlayerId> {
        self.peers.iter().find(|(_, peer)| peer.path.link == link).map(|(id, _)| *id)
    }

    pub(crate) fn handle(&mut self, member: &mut Member<G>, now: Time, event: LinkEvent) {
        match event {
            LinkEvent::Opened(link, _, key) => self.dial_answered(member, link, key),
            LinkEvent::Datagram(link, bytes) => {
                if let Some(id) = self.player_on(link)
                    && self.datagram(member, now, id, &bytes).is_err()
                {
                    tracing::debug!(player = %id, "dropped a bad datagram");
                }
            }
            LinkEvent::Message(link, bytes) => {
                if let Some(id) = self.player_on(link)
                    && self.message(member, now, id, &bytes).is_err()
                {
                    tracing::warn!(player = %id, "removed a guest that sent too much, or something unreadable");
                    self.dismiss(member, id, Some(Refusal::Misbehaved));
                }
            }
            LinkEvent::Closed(link) => {
                if let Some(id) = self.player_on(link)
                    && let Some(peer) = self.peers.remove(&id)
                {
                    self.missing.insert(id, now - peer.path.silence(now));
                }
            }
        }
    }

    fn datagram(
        &mut self,
        member: &mut Member<G>,
        now: Time,
        id: PlayerId,
        bytes: &[u8],
    ) -> Result<(), Malformed> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(()) };
        if bytes.len() > MAX_DATAGRAM_BYTES || !peer.datagrams.allow(now) {
            return Err(Malformed);
        }
        let (header, body): (Header, GuestDatagram<G>) = wire::decode(bytes)?;
        peer.path.receive(now, header);
        match body {
            GuestDatagram::Heartbeat => Ok(()),
            GuestDatagram::Inputs(inputs) => match (&mut peer.feed, &self.authority, member.match_id()) {
                (Some(feed), Some(authority), Some(current)) if current.tag() == inputs.match_tag => {
                    feed.receive(now, authority.tick(), &inputs)
                }
                _ => Ok(()),
            },
            GuestDatagram::Message(..) if !peer.unreliable.allow(now) => Err(Malformed),
            GuestDatagram::Message(to, message) => {
                self.route(member, now, Some(id), to, Delivery::Unreliable, message).map_err(|_| Malformed)
            }
        }
    }

    fn message(
        &mut self,
        member: &mut Member<G>,
        now: Time,
        id: PlayerId,
        bytes: &[u8],
    ) -> Result<(), Malformed> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(()) };
        if !peer.messages.allow(now) {
            return Err(Malformed);
        }
        peer.path.hear(now);
        match wire::decode::<ToHost<G>>(bytes)? {
            ToHost::Profile(name, profile) => {
                TooLarge::check(&profile, MAX_PROFILE_BYTES).map_err(|_| Malformed)?;
                member.roster.describe(id, &name, profile);
                self.roster_changed(member);
            }
            ToHost::Loaded(loaded) => self.mark_loaded(member, id, loaded),
            ToHost::Message(to, message) => {
                self.route(member, now, Some(id), to, Delivery::Reliable, message).map_err(|_| Malformed)?;
            }
            ToHost::Goodbye => self.dismiss(member, id, None),
            ToHost::Version(_) | ToHost::Hello(_) | ToHost::Superseded(..) => return Err(Malformed),
        }
        Ok(())
    }

    /// Passes a game's message on. The host names the sender, so that nobody can speak as another.
    pub(crate) fn route(
        &mut self,
        member: &mut Member<G>,
        now: Time,
        from: Option<PlayerId>,
        to: Recipient,
        delivery: Delivery,
        message: G::Message,
    ) -> Result<(), TooLarge> {
        TooLarge::check(&message, delivery.limit())?;
        let host = member.me;
        let gets_it = |player: Option<PlayerId>| {
            player != from
                && match to {
                    Recipient::Host => player == host,
                    Recipient::Player(id) => player == Some(id),
                    Recipient::All => true,
                }
        };
        for (_, peer) in self.peers.iter_mut().filter(|(id, _)| gets_it(Some(**id))) {
            match delivery {
                Delivery::Reliable => peer.tell(member, &ToGuest::Message(from, message.clone())),
                Delivery::Unreliable => {
                    peer.path.send(
                        now,
                        &mut member.outbox,
                        &HostDatagram::<G>::Message(from, message.clone()),
                    );
                }
            }
        }
        if gets_it(host) {
            member.events.push_back(Event::Message(from, message));
        }
        Ok(())
    }

    pub(crate) fn excuse(&mut self, pause: Duration, now: Time) {
        for peer in self.peers.values_mut() {
            peer.path.excuse(pause, now);
            peer.feed.iter_mut().for_each(|feed| feed.excuse(pause, now));
        }
    }

    pub(crate) fn update(&mut self, member: &mut Member<G>, now: Time, pilot: &mut Pilot<'_, G>) {
        self.play(member, now, pilot);
        if now >= self.next_refresh {
            self.next_refresh = now + REFRESH_INTERVAL;
            self.call_the_roll(member, now);
            self.call_old_host(member, now);
            for peer in self.peers.values_mut().filter(|peer| peer.path.silence(now) < ABSENT_AFTER) {
                peer.refresh(member);
            }
        }
        if now >= self.next_pings {
            let in_match = member.current.is_some();
            self.next_pings = now + if in_match { PING_INTERVAL_IN_MATCH } else { PING_INTERVAL_IN_LOBBY };
            self.share_pings(member, now);
        }
        for peer in
            self.peers.values_mut().filter(|peer| peer.feed.is_none() && peer.path.needs_heartbeat(now))
        {
            peer.path.send(now, &mut member.outbox, &HostDatagram::<G>::Heartbeat);
        }
    }

    fn share_pings(&mut self, member: &mut Member<G>, now: Time) {
        member.pings = self.peers.iter().filter_map(|(id, peer)| Some((*id, peer.path.rtt()?))).collect();
        let millis = |rtt: &Duration| rtt.as_millis().try_into().unwrap_or(u16::MAX);
        let pings: Vec<_> = member.pings.iter().map(|(id, rtt)| (*id, millis(rtt))).collect();
        for chunk in pings.chunks(PINGS_A_DATAGRAM) {
            let body = HostDatagram::<G>::Pings(chunk.to_vec());
            self.peers.values_mut().for_each(|peer| peer.path.send(now, &mut member.outbox, &body));
        }
    }

    pub(crate) fn deadline(&self) -> Option<Time> {
        self.authority.as_ref().map(|authority| authority.next_tick_at().min(self.next_round))
    }
}

//! Admits and removes a host's guests.

use std::net::SocketAddr;
use std::time::Duration;

use super::Host;
use super::peer::Peer;
use crate::core::access::PasswordHash;
use crate::session::handshake::{Caller, refuse};
use crate::session::node_state::NodeState;
use crate::transport::address::is_on_a_lan;
use crate::wire::messages::Hello;
use crate::{BY_KEY, Game, Path, PlayerId, Presence, Refusal, Time};

/// Silence after which the roster shows a player as absent. It is longer than for their objects, so
/// that a short fade does not send everyone a new roster.
const SHOWN_ABSENT_AFTER: Duration = Duration::from_secs(1);

impl<G: Game> Host<G> {
    pub(crate) fn admit(&mut self, node: &mut NodeState<G>, now: Time, caller: Caller, hello: Hello<G>) {
        if let Err(refusal) = self.check(node, now, caller, &hello) {
            tracing::debug!(address = %caller.address, ?refusal, "refused a guest");
            return refuse(node, caller.link, refusal);
        }
        let id = match node.roster.by_key(caller.key) {
            Some(player) => player.id,
            None => node.roster.add(caller.key, &hello.name, hello.profile.clone(), hello.seats),
        };
        if let Some(old) = self.peers.remove(&id) {
            refuse(node, old.estimator.link, Refusal::SamePlayer);
        }
        self.missing.remove(&id);
        self.split.forget(caller.key);
        if node.roster.access.former(caller.key).is_some() {
            node.roster.access_mut().forget(caller.key);
        }
        if let Some(tick) = self.authority.as_ref().map(|authority| authority.tick()) {
            self.take_receipts(node, caller.key, &hello, tick);
        }

        node.roster.describe(id, &hello.name, hello.profile);
        let loaded = hello.returning.as_ref().and_then(|it| it.known_match.filter(|_| it.is_loaded));
        let is_dedicated = node.roster.host.is_none();
        let is_by_key = caller.address == BY_KEY;
        let path = node.relay_link.paths.get(&caller.link).copied();
        if let Some(player) = node.roster.get_mut(id) {
            player.presence = Presence::Here;
            player.loaded = loaded;
            player.path = is_by_key.then(|| path.unwrap_or(Path::Relayed));
            // The two differ behind a router or a relay, and either may be the one that others can reach.
            let listen_port = hello.listen_port.filter(|_| !is_by_key);
            let listening = listen_port.map(|port| SocketAddr::new(caller.address.ip(), port));
            player.addresses = listening.into_iter().chain([caller.address]).collect();
            player.addresses.dedup();
            // No guest takes over from a server, so strangers need not learn each other's addresses.
            player.addresses.retain(|_| !is_dedicated);
            let seen_at = caller.address.ip();
            let is_remote = !is_dedicated && !is_on_a_lan(seen_at) && !seen_at.is_loopback();
            let lan_ip = hello.lan_ip.filter(|ip| is_remote && is_on_a_lan(*ip));
            player.lan_address = lan_ip.zip(listen_port).map(SocketAddr::from);
        }
        node.announce_players();

        let known_match = hello.returning.and_then(|returning| returning.known_match);
        let mut peer = Peer::welcome(node, now, caller.link, Some(id), known_match);
        peer.recorded = hello.recorded.filter(|_| known_match == node.match_id());
        self.peers.insert(id, peer);
        self.resend_mailbox(node, id);
    }

    fn check(
        &mut self,
        node: &NodeState<G>,
        now: Time,
        caller: Caller,
        hello: &Hello<G>,
    ) -> Result<(), Refusal> {
        let roster = &node.roster;
        let known = roster.by_key(caller.key);
        // A hello can be held up on a link that its sender has since given up for a newer one.
        let overtaken = known
            .and_then(|player| self.peers.get(&player.id))
            .is_some_and(|peer| peer.estimator.link > caller.link);
        match &hello.returning {
            Some(returning) if returning.room != roster.room => Err(Refusal::OtherRoom),
            Some(returning) if returning.epoch > roster.epoch && roster.host.is_some() => {
                Err(Refusal::NotHosting)
            }
            _ if roster.access.is_banned(caller.key, caller.address.ip()) => Err(Refusal::Banned),
            _ if caller.key == node.config.key || overtaken => Err(Refusal::SamePlayer),
            _ if known.is_some_and(|player| player.presence != Presence::Left) => Ok(()),
            _ if caller.address == BY_KEY && !is_invited(node, caller, hello) => Err(Refusal::Withdrawn),
            _ => {
                if roster.access.former(caller.key).is_none_or(|former| former.needs_password) {
                    self.check_password(node, now, caller, &hello.password)?;
                }
                let left_during = roster.access.former(caller.key).and_then(|former| former.left_during);
                if node.is_closed_to_newcomers() && known.is_none() && left_during != node.match_id() {
                    return Err(Refusal::MatchClosed);
                }
                if roster.is_full() { Err(Refusal::Full) } else { Ok(()) }
            }
        }
    }

    fn check_password(
        &mut self,
        node: &NodeState<G>,
        now: Time,
        caller: Caller,
        given: &str,
    ) -> Result<(), Refusal> {
        let (who, roster, wanted) = ((caller.address.ip(), caller.key), &node.roster, &node.config.password);
        match roster.access.password().filter(|_| wanted.is_empty()) {
            // A successor may know only the hash.
            Some(hash) => {
                self.guesses.check_by(now, who, given, || PasswordHash::of(given, roster.room) == Some(hash))
            }
            None => self.guesses.check(now, who, given, wanted),
        }
    }

    /// Takes a player out of the room, telling them why if there is a reason.
    pub(crate) fn dismiss(&mut self, node: &mut NodeState<G>, id: PlayerId, reason: Option<Refusal>) {
        if let Some(peer) = self.peers.remove(&id) {
            match reason {
                Some(refusal) => refuse(node, peer.estimator.link, refusal),
                None => node.outbox.close(peer.estimator.link),
            }
        }
        self.missing.remove(&id);
        self.drop_mailbox(node, id);
        match (node.roster.get(id).map(|player| player.key), reason) {
            (Some(key), Some(_)) => self.split.forget(key),
            // A server's players are strangers to each other, and its password never changes under them.
            (Some(key), None) if node.roster.host.is_some() => {
                let current = node.match_id();
                node.roster.access_mut().remember(key, id, current);
            }
            _ => {}
        }
        let has_objects = match &self.authority {
            Some(authority) => authority.state().owned_by(id).next().is_some(),
            None => node.current.is_some(),
        };
        if has_objects {
            node.roster.set_presence(id, Presence::Left);
        } else {
            node.roster.players.retain(|player| player.id != id);
        }
        node.announce_players();
    }

    /// Drops players who have left and own no objects from the roster. In a long match they would fill it.
    fn forget_leavers(&mut self, node: &mut NodeState<G>) {
        let Some(state) = self.authority.as_ref().map(|authority| authority.state()) else { return };
        let (listed, players) = (node.roster.players.len(), &mut node.roster.players);
        players
            .retain(|player| player.presence != Presence::Left || state.owned_by(player.id).next().is_some());
        if players.len() < listed {
            node.announce_players();
        }
    }

    pub(super) fn silence_of(&self, id: PlayerId, now: Time) -> Option<Duration> {
        let linked = self.peers.get(&id).map(|peer| peer.estimator.silence(now));
        linked.or_else(|| Some(now - *self.missing.get(&id)?))
    }

    /// Shows in the roster which links have gone direct, or back to the relay.
    pub(super) fn update_paths(&self, node: &mut NodeState<G>) {
        for (id, peer) in &self.peers {
            if let Some(&path) = node.relay_link.paths.get(&peer.estimator.link)
                && let Some(player) = node.roster.get_mut(*id).filter(|player| player.path != Some(path))
            {
                player.path = Some(path);
                node.announce_players();
            }
        }
        if !self.peers.is_empty() {
            let is_relayed = node.roster.guests().any(|guest| guest.path == Some(Path::Relayed));
            node.stats.path = if is_relayed { Path::Relayed } else { Path::Direct };
        }
    }

    /// Marks who is silent and who is back, and gives up on those who have been silent too long.
    pub(super) fn update_presence(&mut self, node: &mut NodeState<G>, now: Time) {
        self.forget_leavers(node);
        let linked = self.peers.iter().map(|(id, peer)| (*id, peer.estimator.silence(now), true));
        let unlinked = self.missing.iter().map(|(id, since)| (*id, now - *since, false));
        for (id, silence, has_link) in linked.chain(unlinked).collect::<Vec<_>>() {
            let presence =
                if has_link && silence < SHOWN_ABSENT_AFTER { Presence::Here } else { Presence::Absent };
            if let Some(player) = node.roster.get(id).filter(|_| presence == Presence::Absent) {
                self.split.note_absence(player.key, now);
            }
            if silence > node.patience() {
                if let Some(player) = node.roster.get(id).filter(|_| node.roster.host.is_some()) {
                    self.split.lose(player.key, now - silence, Vec::new());
                }
                self.dismiss(node, id, None);
            } else if node.roster.get(id).is_some_and(|player| player.presence != presence) {
                node.roster.set_presence(id, presence);
                node.announce_players();
            }
        }
    }
}

/// Someone whom an outage has kept away, and who has not left since, needs no invitation.
fn is_invited<G: Game>(node: &NodeState<G>, caller: Caller, hello: &Hello<G>) -> bool {
    let was_cut_off = hello.returning.is_some() && node.roster.access.former(caller.key).is_some();
    was_cut_off || node.invitation().is_some_and(|open| Some(open.secret) == hello.invitation)
}

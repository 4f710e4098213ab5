//! Saying hello to a host or a successor, and taking the answer.

use std::net::SocketAddr;

use super::play::GuestMatch;
use super::search::{Call, Callee, HostAddress};
use super::{Guest, MasterClient, Uplink};
use crate::limits::{MAX_GUEST_MESSAGE_BYTES, MAX_VERSION_CHARS};
use crate::session::link_estimator::LinkEstimator;
use crate::session::node_state::NodeState;
use crate::wire::Malformed;
use crate::wire::messages::{Hello, Returning, ToGuest, ToHost, Version};
use crate::{
    CloseReason, Event, Game, LinkId, PublicKey, Recipient, Refusal, Tick, Time, TooLarge, clean_text,
};

impl<G: Game> Guest<G> {
    pub(super) fn greet(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        link: LinkId,
        who: (SocketAddr, PublicKey),
    ) -> Result<(), CloseReason> {
        // A server with no master may have a new key after a restart. It is then untrusted, as on a first visit.
        let lone_server = self.is_on_a_lone_server(node);
        let search = self.search.as_mut();
        let callee = search.and_then(|search| search.opened(node, now, link, who, &self.host, lone_server));
        let Some(callee) = callee else {
            node.outbox.close(link);
            return Ok(());
        };
        if callee == Callee::Host {
            // The host will end the old link when it reads this, so there is no going back to it.
            self.lose_uplink(node, now);
            let is_stranger = lone_server && self.host.key != Some(who.1);
            if is_stranger && !node.config.password.is_empty() {
                return Err(CloseReason::OtherServer);
            }
            self.room_is_gone |= is_stranger;
        }
        let ticks = self.play.as_ref().filter(|_| callee != Callee::Host).map(|play| {
            play.timeline.log.run(Tick(0), play.timeline.received(), MAX_GUEST_MESSAGE_BYTES / 2)
        });
        let returning = (node.has_joined() && !self.room_is_gone).then(|| Returning {
            room: node.roster.room,
            epoch: self.referred_to.filter(|_| callee == Callee::Host).unwrap_or(node.roster.epoch),
            known_match: node.match_id(),
            is_loaded: node.current.as_ref().is_some_and(|current| current.game.is_some()),
            ticks: ticks.unwrap_or_default(),
        });
        let mut receipts = Vec::new();
        if let (Some(play), Some(me), Some(id)) = (&self.play, node.me, node.match_id()) {
            receipts.extend(play.receipts(me, id));
            while TooLarge::check(&receipts, MAX_GUEST_MESSAGE_BYTES / 3).is_err() {
                receipts.pop();
            }
        }
        let config = &node.config;
        let hello = Hello::<G> {
            name: config.name.clone(),
            profile: config.profile.clone(),
            password: config.password.clone(),
            invitation: node.relay_link.given.as_ref().map(|invitation| invitation.secret),
            seats: config.seats,
            listen_port: config.listen_port,
            lan_ip: config.lan_ip,
            returning,
            receipts,
            recorded: self
                .play
                .as_ref()
                .filter(|_| config.reports_ticks)
                .map(|play| play.timeline.oldest().tick()),
        };
        let version = node.version();
        node.outbox.message(link, &ToHost::<G>::Version(version));
        self.online.iter().for_each(|online| online.present(node, link));
        node.outbox.message(link, &ToHost::Hello(hello));
        Ok(())
    }

    fn is_on_a_lone_server(&self, node: &NodeState<G>) -> bool {
        node.has_joined() && node.roster.host.is_none() && self.online.is_none()
    }

    /// Takes the answer to a hello.
    pub(super) fn answer(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        link: LinkId,
        call: Call,
        answer: Option<ToGuest<G>>,
    ) -> Result<(), CloseReason> {
        let Some((address, key)) = call.answered else { return Ok(()) };
        let from_host = call.callee == Callee::Host;
        let is_newcomer = !node.has_joined() && self.online.is_none();
        match answer {
            Some(ToGuest::Counted) => self.search(now).vote_counted(now),
            Some(ToGuest::Welcome { you, roster, lobby, current_match }) => {
                let roster = roster.checked(you)?;
                let (first, rejoined) = (!node.has_joined(), std::mem::take(&mut self.room_is_gone));
                let moved = !first
                    && !rejoined
                    && (roster.epoch, roster.host) != (node.roster.epoch, node.roster.host);
                if rejoined {
                    self.play = None;
                    node.empty_the_room();
                    node.pending_messages.forget(|reliable| matches!(reliable.to, Recipient::Player(_)));
                    node.events.push_back(Event::Rejoined);
                }
                self.play.iter_mut().filter(|_| moved).for_each(GuestMatch::change_host);
                if node.match_id() != current_match || node.me != you {
                    self.play = None;
                }
                (node.me, node.roster) = (you, roster);
                node.set_lobby(lobby);
                node.events.extend(moved.then(|| node.roster.host.map_or(Event::Moved, Event::HostChanged)));
                node.stats.host_changes += u64::from(moved);
                node.stats.reconnects += u64::from(!first && !moved);
                self.online.iter_mut().for_each(MasterClient::welcomed);
                node.announce_players();
                node.remote.clear();
                node.announce_remote_entries();
                if node.match_id() != current_match {
                    node.end_match(None);
                }
                self.adopt(node, now, link, HostAddress { addresses: vec![address], key: Some(key) });
            }
            Some(ToGuest::WrongVersion(version)) if from_host => {
                return Err(version_mismatch(node, &version));
            }
            // The host's game is running, but no longer with this room.
            Some(ToGuest::Refused(Refusal::OtherRoom | Refusal::NotHosting))
                if from_host && node.roster.host.is_some() =>
            {
                self.search(now).host_gone = true;
                self.search(now).forget(now, link);
            }
            Some(ToGuest::Refused(Refusal::OtherRoom))
                if from_host && self.is_on_a_lone_server(node) && !self.room_is_gone =>
            {
                self.room_is_gone = true;
                self.end_call(node, now, link);
                self.search(now).redial_at_once();
            }
            // The master's information was out of date, so ask it again.
            Some(ToGuest::Refused(Refusal::Ticket | Refusal::Closing | Refusal::Full))
                if self.online.is_some() =>
            {
                self.search(now).forget(now, link);
            }
            Some(ToGuest::Refused(refusal)) if from_host => return Err(CloseReason::Refused(refusal)),
            Some(ToGuest::Merged(to)) if from_host && (node.roster.host.is_some() || is_newcomer) => {
                self.go_to(node, now, to)
            }
            Some(ToGuest::Moved(host)) if node.roster.host.is_some() => {
                self.search(now).tip = Some((host, None));
                self.end_call(node, now, link);
            }
            _ if from_host => return Err(Malformed.into()),
            _ => self.end_call(node, now, link),
        }
        Ok(())
    }

    fn end_call(&mut self, node: &mut NodeState<G>, now: Time, link: LinkId) {
        node.outbox.close(link);
        self.search(now).forget(now, link);
    }

    /// Makes the link on which a welcome came the uplink.
    fn adopt(&mut self, node: &mut NodeState<G>, now: Time, link: LinkId, host: HostAddress) {
        self.lose_uplink(node, now).forget(now, link);
        self.end_search(node);
        self.election.refuse_all(node);
        (self.host, self.referred_to) = (host, None);
        self.uplink = Some(Uplink {
            estimator: LinkEstimator::new(link, now),
            open: true,
            reliable_out: 0,
            reliable_in: 0,
            sample_ack: None,
        });
        self.play.iter_mut().for_each(GuestMatch::relink);
        if node.me.is_none() {
            node.pending_messages.forget_sent();
        }
        node.pending_messages.send_again();
        // The profile may have changed since the hello.
        self.tell_profile(node, now);
        self.tell_loaded(node);
    }
}

fn version_mismatch<G: Game>(node: &NodeState<G>, host: &Version) -> CloseReason {
    let own = node.version();
    let name = |version: &Version| {
        let game = clean_text(&version.game, MAX_VERSION_CHARS);
        if host.protocol == own.protocol { game } else { format!("{game} (protocol {})", version.protocol) }
    };
    CloseReason::Version { host: name(host), own: name(&own) }
}

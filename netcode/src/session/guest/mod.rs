//! The guest: follows a host, predicts, and finds a host again when it has lost one.

mod addresses;
mod bridge;
mod clock;
mod desync;
mod election;
mod greeting;
mod hand_over;
mod merge;
mod online;
mod own_inputs;
mod play;
mod promotion;
mod punch;
mod remote;
mod seals;
mod search;
mod stream;
mod timeline;

use std::net::SocketAddr;
use std::time::Duration;

pub(crate) use self::addresses::{as_seen_from, calls_to};
use self::election::Election;
pub(crate) use self::online::MasterClient;
use self::play::GuestMatch;
pub(crate) use self::search::HostAddress;
use self::search::Search;
use self::stream::stepper;
use crate::core::ids::Epoch;
use crate::limits::{
    ABSENT_AFTER, HOST_SILENT_AFTER, INVITATION_TIMEOUT, JOIN_TIMEOUT, RELIABLE_WINDOW, WELCOME_TIMEOUT,
};
use crate::session::handshake::Caller;
use crate::session::host::MatchStream;
use crate::session::link_estimator::LinkEstimator;
use crate::session::node_state::{NodeState, Pilot};
use crate::session::probe::Probe;
use crate::wire;
use crate::wire::datagram::{GuestDatagram, Inputs};
use crate::wire::messages::{Hello, ToGuest, ToHost};
use crate::wire::samples::SampleAck;
use crate::{
    CloseReason, Frame, Game, LinkEvent, LinkId, LinkQuality, PlayerId, PublicKey, RateLimit, Recipient,
    RelayStatus, State, Status, Time,
};

/// How long a guest searches before it is offered to go on alone.
const ALONE_AFTER: Duration = Duration::from_secs(3);
/// Well within what a host allows. Faster changes are merged.
const PROFILES_PER_SECOND: u32 = 10;

struct Uplink {
    estimator: LinkEstimator,
    /// False once the link has ended. Its measurements are still the best there are.
    open: bool,
    /// Reliable messages that were sent on this link, and that the host has yet to take from its queue.
    reliable_out: usize,
    /// Reliable messages that came on it, and are yet to be acknowledged.
    reliable_in: usize,
    sample_ack: Option<SampleAck>,
}

pub(crate) struct Guest<G: Game> {
    host: HostAddress,
    uplink: Option<Uplink>,
    search: Option<Search>,
    election: Election<G>,
    play: Option<GuestMatch<G>>,
    /// Set if the room was found through a master.
    online: Option<MasterClient<G>>,
    /// The epoch of the half of the room that this guest has been referred to. It may be lower than the guest's own.
    referred_to: Option<Epoch>,
    /// It has hosted this room, so others may still take it for the host.
    has_stepped_down: bool,
    /// While the host means to hand the room to this player.
    probe: Option<(PlayerId, Probe)>,
    /// The host has told this guest to take over.
    is_heir: bool,
    /// This guest's room is no more, so it calls its server as a newcomer.
    room_is_gone: bool,
    /// The host has yet to be told the name and profile as they are now.
    profile_changed: bool,
    profile_pace: RateLimit,
    /// See [`make_puppet`](crate::testing::make_puppet).
    #[cfg(feature = "testing")]
    pub(crate) is_puppet: bool,
}

impl<G: Game> Guest<G> {
    pub(crate) fn new(now: Time, host: HostAddress) -> Self {
        let mut search = Search::new(now, Duration::ZERO);
        search.postpone_turns(now);
        Self {
            host,
            uplink: None,
            search: Some(search),
            election: Election::new(),
            play: None,
            online: None,
            referred_to: None,
            has_stepped_down: false,
            probe: None,
            is_heir: false,
            room_is_gone: false,
            profile_changed: false,
            profile_pace: RateLimit::new(PROFILES_PER_SECOND, PROFILES_PER_SECOND),
            #[cfg(feature = "testing")]
            is_puppet: false,
        }
    }

    pub(crate) fn add_host_address(&mut self, address: SocketAddr) {
        let is_first_call = self.host.key.is_none() && self.online.is_none();
        if let Some(search) =
            self.search.as_mut().filter(|search| is_first_call && search.host_heard.is_none())
            && !self.host.addresses.contains(&address)
        {
            self.host.addresses.push(address);
            search.redial_at_once();
        }
    }

    pub(crate) fn through_master(now: Time, online: MasterClient<G>) -> Self {
        Self { online: Some(online), ..Self::new(now, HostAddress { addresses: Vec::new(), key: None }) }
    }

    fn link(&self) -> Option<LinkId> {
        self.uplink.as_ref().filter(|uplink| uplink.open).map(|uplink| uplink.estimator.link)
    }

    fn round_trip(&self) -> Duration {
        self.uplink.as_ref().and_then(|uplink| uplink.estimator.rtt()).unwrap_or_default()
    }

    fn search(&mut self, now: Time) -> &mut Search {
        let round_trip = self.round_trip();
        self.search.get_or_insert_with(|| Search::new(now, round_trip))
    }

    fn lose_uplink(&mut self, node: &mut NodeState<G>, now: Time) -> &mut Search {
        if let Some(uplink) = self.uplink.as_mut().filter(|uplink| uplink.open) {
            uplink.open = false;
            node.outbox.close(uplink.estimator.link);
        }
        self.search(now)
    }

    fn end_search(&mut self, node: &mut NodeState<G>) {
        if let Some(mut search) = self.search.take() {
            search.end(node);
            self.online.iter_mut().for_each(|online| online.disconnect(node));
        }
    }

    pub(crate) fn handle(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        event: LinkEvent,
    ) -> Result<(), CloseReason> {
        let uplink = self.link();
        if let Some((_, probe)) = self.probe.as_mut().filter(|(_, probe)| probe.owns(event.link())) {
            probe.handle(&mut node.outbox, &event);
            return Ok(());
        }
        match event {
            _ if self.online.as_ref().is_some_and(|online| online.owns(event.link())) => {
                self.handle_master(node, now, event)?;
            }
            LinkEvent::Opened(link, address, key) => self.greet(node, now, link, (address, key))?,
            LinkEvent::Datagram(link, bytes) if Some(link) == uplink => self.datagram(node, now, &bytes),
            LinkEvent::Datagram(link, _) => self.search.iter_mut().for_each(|search| search.hear(now, link)),
            LinkEvent::Message(link, bytes) if Some(link) == uplink => {
                self.uplink.iter_mut().for_each(|uplink| uplink.estimator.hear(now));
                self.message(node, now, wire::decode(&bytes)?)?;
            }
            LinkEvent::Message(link, bytes) => {
                if let Some(call) = self.search.as_ref().and_then(|search| search.call(link)) {
                    self.answer(node, now, link, call, wire::decode(&bytes).ok())?;
                }
            }
            LinkEvent::Path(..) | LinkEvent::Relay(..) => {}
            LinkEvent::Closed(link) if Some(link) == uplink => _ = self.lose_uplink(node, now),
            LinkEvent::Closed(link) => {
                self.election.withdraw(link);
                self.search.iter_mut().for_each(|search| search.forget(now, link));
            }
        }
        Ok(())
    }

    fn tell(&self, node: &mut NodeState<G>, message: &ToHost<G>) {
        if let Some(link) = self.link() {
            node.outbox.message(link, message);
        }
    }

    pub(crate) fn tell_profile(&mut self, node: &mut NodeState<G>, now: Time) {
        self.profile_changed = true;
        self.flush_stream(node, now);
    }

    /// Sends what waits for the stream, as far as the host's limits allow.
    pub(crate) fn flush_stream(&mut self, node: &mut NodeState<G>, now: Time) {
        let Some(uplink) = self.uplink.as_mut().filter(|uplink| uplink.open) else { return };
        let link = uplink.estimator.link;
        if self.profile_changed && self.profile_pace.allow(now) {
            self.profile_changed = false;
            node.outbox
                .message(link, &ToHost::<G>::Profile(node.config.name.clone(), node.config.profile.clone()));
        }
        if uplink.reliable_in > 0 {
            node.outbox.message(link, &ToHost::<G>::Received(std::mem::take(&mut uplink.reliable_in)));
        }
        while uplink.reliable_out < RELIABLE_WINDOW
            && let Some(reliable) = node.pending_messages.next_unsent()
        {
            uplink.reliable_out += 1;
            node.outbox.message(link, &ToHost::<G>::Reliable(reliable.to, reliable.stamp, reliable.message));
        }
    }

    pub(crate) fn tell_loaded(&self, node: &mut NodeState<G>) {
        if let Some(id) =
            node.current.as_ref().filter(|current| current.game.is_some()).map(|current| current.id)
        {
            self.tell(node, &ToHost::Loaded(id));
        }
    }

    pub(crate) fn send_unreliable(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        to: Recipient,
        what: G::Message,
    ) {
        if let Some(uplink) = self.uplink.as_mut().filter(|uplink| uplink.open) {
            uplink.estimator.send(now, &mut node.outbox, &GuestDatagram::<G>::Message(to, what));
        }
    }

    pub(crate) fn vote(&mut self, node: &mut NodeState<G>, now: Time, caller: Caller, hello: Hello<G>) {
        if let Some(referral) = self.referral_for(node, caller, &hello) {
            return node.outbox.close_with(caller.link, &ToGuest::<G>::Merged(referral));
        }
        let received = self.play.as_ref().map(|play| play.timeline.received());
        self.election.cast(node, now, caller, hello, received);
    }

    pub(crate) fn discount_pause(&mut self, pause: Duration, now: Time) {
        self.uplink.iter_mut().for_each(|uplink| uplink.estimator.discount_pause(pause, now));
    }

    /// Returns whether this guest has been elected host, or handed the room.
    pub(crate) fn update(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        pilot: &mut Pilot<'_, G>,
    ) -> Result<bool, CloseReason> {
        if self.is_heir {
            return Ok(true);
        }
        self.update_probe(node, now);
        if let Some(link) = self.link() {
            node.stats.path = node.relay_link.paths.get(&link).copied().unwrap_or_default();
        }
        self.play_and_send(node, now, pilot);
        self.flush_stream(node, now);

        let silence =
            self.uplink.as_ref().filter(|uplink| uplink.open).map(|uplink| uplink.estimator.silence(now));
        // A vote that has been sent may already have elected someone, so the search goes on until it is answered.
        let voting = self.search.as_ref().is_some_and(|search| search.voted_for().is_some());
        match silence {
            Some(silence) if silence >= HOST_SILENT_AFTER => _ = self.search(now),
            Some(silence) if silence < ABSENT_AFTER && !voting => self.end_search(node),
            _ => {}
        }
        if let Some(search) = &mut self.search {
            let (limit, reason) = match self.online.as_ref().map(MasterClient::first_patience) {
                _ if node.has_joined() => (node.patience(), CloseReason::HostLost),
                Some((limit, error)) => (limit, CloseReason::Master(error)),
                None if search.host_heard.is_some_and(|heard| now - heard > JOIN_TIMEOUT) => {
                    return Err(CloseReason::JoinInterrupted);
                }
                None if search.host_heard.is_some() => (WELCOME_TIMEOUT, CloseReason::NoAnswer),
                None if node.relay_link.given.is_some() => match node.relay_link.status() {
                    RelayStatus::Failed(error) => return Err(CloseReason::Relay(error)),
                    _ => (INVITATION_TIMEOUT, CloseReason::InvitationUnanswered),
                },
                None => (JOIN_TIMEOUT, CloseReason::NoAnswer),
            };
            if now - search.since > limit {
                return Err(reason);
            }
            search.update(node, now, &self.host);
            self.online.iter_mut().for_each(|online| online.update(node, now));
        }
        let orphaned = silence.is_none_or(|silence| silence >= ABSENT_AFTER);
        Ok(self.election.update(node, now, self.search.as_ref().filter(|_| orphaned)))
    }

    fn play_and_send(&mut self, node: &mut NodeState<G>, now: Time, pilot: &mut Pilot<'_, G>) {
        let Some(Uplink { estimator, open, sample_ack, .. }) = &mut self.uplink else { return };
        let mut body = estimator.needs_heartbeat(now).then_some(GuestDatagram::<G>::Heartbeat);
        if let (Some(play), Some(tag), Some(mut stepper)) =
            (&mut self.play, stream::match_tag(node), stepper(node, now))
        {
            #[cfg(feature = "testing")]
            let stepped = if self.is_puppet {
                play.timeline.pretend(stepper.game, pilot)
            } else {
                play.update(&mut stepper, estimator, pilot)
            };
            #[cfg(not(feature = "testing"))]
            let stepped = play.update(&mut stepper, estimator, pilot);
            if play.is_streaming() {
                let inputs = play.inputs(now, tag, estimator, stepped);
                body =
                    inputs.map(|inputs| GuestDatagram::Inputs(Inputs { sample_ack: *sample_ack, ..inputs }));
            }
        }
        let question = self.play.as_mut().and_then(|play| play.timeline.desync.question.take());
        if let Some(question) = question.filter(|_| *open) {
            node.outbox.message(estimator.link, &ToHost::<G>::Desync(question));
        }
        if let Some(body) = body {
            // A link that has ended drops this, and the pace of sending stays as it was.
            let mut nowhere = Default::default();
            estimator.send(now, if *open { &mut node.outbox } else { &mut nowhere }, &body);
        }
    }

    pub(crate) fn leave(&mut self, node: &mut NodeState<G>, now: Time) {
        self.tell(node, &ToHost::Goodbye);
        self.lose_uplink(node, now);
        self.end_search(node);
        self.end_probe(node);
        self.election.refuse_all(node);
    }

    pub(crate) fn status(&self, node: &NodeState<G>, now: Time) -> Status {
        match &self.search {
            None => Status::Connected,
            Some(_) if !node.has_joined() => Status::Joining,
            Some(search) => {
                let could_host = node.roster.host.is_some();
                Status::Searching { can_go_on_alone: could_host && now - search.since >= ALONE_AFTER }
            }
        }
    }

    pub(crate) fn deadline(&self) -> Option<Time> {
        self.play.as_ref()?.deadline(&self.uplink.as_ref()?.estimator)
    }

    pub(crate) fn frame(&self) -> Option<Frame<G>> {
        self.play.as_ref()?.frame()
    }

    /// What a relay passes on.
    pub(crate) fn stream(&self, now: Time) -> Option<MatchStream<'_, G>> {
        self.play.as_ref()?.stream(now)
    }

    pub(crate) fn master_key(&self) -> Option<PublicKey> {
        self.online.as_ref()?.master_key()
    }

    pub(crate) fn place_in_queue(&self) -> Option<u32> {
        self.online.as_ref()?.place_in_queue
    }

    pub(crate) fn confirmed(&self) -> Option<&State<G>> {
        Some(self.play.as_ref()?.timeline.confirmed())
    }

    pub(crate) fn host_address(&self) -> Option<SocketAddr> {
        self.uplink.as_ref().and(self.host.addresses.first().copied())
    }

    pub(crate) fn link_quality(&self) -> Option<LinkQuality> {
        let estimator = &self.uplink.as_ref()?.estimator;
        Some(LinkQuality {
            round_trip: estimator.rtt()?,
            loss_down: estimator.loss_in as f32,
            loss_up: estimator.loss_out as f32,
        })
    }

    #[cfg(feature = "testing")]
    pub(crate) fn corrupt(&mut self, change: impl FnOnce(&mut G::Shared, &mut [G::Object])) {
        if let Some(play) = &mut self.play {
            play.timeline.corrupt(change);
        }
    }
}

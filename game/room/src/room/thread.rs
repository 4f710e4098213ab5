//! The loop of a room's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use hairpin_netcode::Stats;

use super::clock::Steps;
use super::mailbox::{Mailbox, RoomTime};
use super::net_sampler::NetSampler;
use super::transport::{Entrance, Transport};
use crate::content::builder::Builder;
use crate::session::Session;
use crate::{Command, Notice, Role, RoomConfig, RoomError, RoomView};

/// The receiver yields the room's statistics when it has ended.
pub(super) fn spawn(
    config: RoomConfig,
    entrance: Entrance,
    mailbox: Arc<Mailbox>,
    commands: Receiver<Command>,
) -> Receiver<Stats> {
    let (end, ended) = mpsc::channel();
    let fail = {
        let (mailbox, notices) = (mailbox.clone(), config.notices.clone());
        move |error: RoomError| {
            mailbox.close(error.clone());
            notices.iter().for_each(|notices| _ = notices.send(Notice::Closed(error.clone())));
        }
    };
    let steps = config.clock.add_room();
    let fail_there = fail.clone();
    let body =
        move || match catch_unwind(AssertUnwindSafe(|| run(config, entrance, steps, &mailbox, &commands))) {
            Ok(Ok(stats)) => _ = end.send(stats),
            Ok(Err(error)) => fail_there(error),
            Err(_) => fail_there(RoomError::Fault),
        };
    if thread::Builder::new().name("room".to_owned()).spawn(body).is_err() {
        fail(RoomError::Fault);
    }
    ended
}

fn run(
    config: RoomConfig,
    entrance: Entrance,
    mut steps: Option<Steps>,
    mailbox: &Mailbox,
    commands: &Receiver<Command>,
) -> Result<Stats, RoomError> {
    let draws = config.role == Role::Person;
    let (mut transport, mut session) = Transport::open(config, entrance)?;
    let mut builder = Builder::default();
    let mut net_sampler = NetSampler::default();

    while !session.is_closed() {
        transport.pump(&mut session, steps.as_mut(), |seat| mailbox.take_input(seat));
        if !obey(commands, &mut session, &mut transport) {
            break;
        }
        builder.update(&mut session);
        // Building takes no time on a stepped clock. Otherwise the clock could run past the host's limit for loading.
        if steps.is_some() {
            builder.finish(&mut session);
        }
        let now = transport.now();
        session.settle(now);

        mailbox.set_building(session.building_view());
        // The frame goes first, so that a view which says "racing" always has one.
        if let Some(live) = draws.then(|| session.live()).flatten() {
            mailbox.set_race(live, transport.time);
        }
        if net_sampler.sample(now, &session.node) | std::mem::take(&mut session.changed) {
            mailbox.set_view(RoomView {
                is_solo: transport.is_solo(),
                is_paused: matches!(transport.time, RoomTime::Paused(_)),
                listening: transport.advertise(&session),
                network: net_sampler.samples.iter().copied().collect(),
                ..session.view()
            });
        }
    }
    drop(steps);
    session.recording.end();
    transport.leave(&mut session);
    Ok(session.node.stats().clone())
}

/// Carries out the waiting commands. Returns false once the room's owner has dropped it.
fn obey(commands: &Receiver<Command>, session: &mut Session, transport: &mut Transport) -> bool {
    loop {
        let command = match commands.try_recv() {
            Ok(command) => command,
            Err(error) => return error == TryRecvError::Empty,
        };
        match command {
            Command::Pause(paused) => transport.pause(paused),
            Command::Start | Command::NextTrack | Command::EndRace | Command::CancelRace => {
                transport.pause(false)
            }
            Command::SetPort(port) => transport.set_port(port),
            Command::OpenToInternet(wanted) => transport.open_to_internet(wanted),
            _ => {}
        }
        session.command(transport.now(), command);
    }
}

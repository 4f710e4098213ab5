//! Rooms on real sockets, with a relay on loopback.

use std::net::{Ipv4Addr, TcpListener, UdpSocket};

use hairpin_netcode::{InvitationError, Path, RelayServer};

use super::sharing::track_of;
use super::*;
use crate::{Relay, RelayStatus, Room, RoomError};

fn config(name: &str) -> RoomConfig {
    let profile = Profile { name: name.to_owned(), ..Profile::default() };
    RoomConfig {
        bind: Some(Ipv4Addr::LOCALHOST.into()),
        port: 0,
        ..RoomConfig::new(Identity::generate(), profile)
    }
}

#[track_caller]
fn until<T>(room: &Room, done: impl Fn(&RoomView) -> Option<T>) -> T {
    let deadline = std::time::Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(outcome) = done(&room.view()) {
            return outcome;
        }
        assert!(std::time::Instant::now() < deadline, "{:?}", room.view().stage);
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn address_of(host: &Room) -> String {
    format!("127.0.0.1:{}", until(host, |view| Some(view.listening.as_ref()?.port)))
}

#[test]
fn the_relay_hears_nothing_until_the_host_invites() {
    let (tcp, udp) = std::iter::repeat_with(|| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap())
        .find_map(|tcp| UdpSocket::bind(tcp.local_addr().unwrap()).ok().map(|udp| (tcp, udp)))
        .unwrap();
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    let has_heard = || tcp.accept().is_ok() || udp.recv(&mut [0; 2000]).is_ok();
    let relay =
        Relay::new("127.0.0.1", tcp.local_addr().unwrap().port(), Identity::generate().public_key()).ok();
    let config = |name| RoomConfig { relay: relay.clone(), ..config(name) };

    let ann = Room::host(config("Ann"), short(Mode::Race, 0));
    let ben = Room::join(config("Ben"), &address_of(&ann));
    until(&ben, |view| view.me()?.ping);
    drop(ann);
    until(&ben, |view| view.listening.clone());
    let mistyped = Room::join(config("Cat"), "hairpin-invite-0123456789");
    let error =
        until(
            &mistyped,
            |view| if let Stage::Closed(error) = &view.stage { Some(error.clone()) } else { None },
        );
    assert_eq!(error, RoomError::Invitation(InvitationError::Mistyped));
    assert!(!has_heard() && ben.view().relay_status == RelayStatus::Unused);

    ben.command(Command::Invite(relay.clone()));
    until(&ben, |_| has_heard().then_some(()));
}

#[test]
fn a_hosts_own_track_reaches_an_invited_guest_who_passes_it_on_after_taking_over() {
    let identity = Identity::generate();
    let server = RelayServer::listen(&identity, Ipv4Addr::LOCALHOST.into(), 0).unwrap();
    let relay = Relay::new("127.0.0.1", server.port(), identity.public_key()).ok();
    let track = TrackChoice::of_file(track_of(100_000));
    let options = RaceOptions { track: track.clone(), ..short(Mode::Race, 0) };
    let ann = Room::host(RoomConfig { invites: true, relay, ..config("Ann") }, options);
    let pasted = format!("Come and race!\n{}\n", until(&ann, |view| view.invitation.clone()));
    let has_track =
        |view: &RoomView| (view.options.track.is_here() && view.options.track == track).then_some(());

    let ben = Room::join(config("Ben"), &pasted);
    until(&ben, has_track);
    drop(ann);
    until(&ben, |view| view.is_host.then_some(()));
    let cat = Room::join(config("Cat"), &pasted);
    until(&cat, has_track);
    until(&ben, |view| (view.players.last()?.path == Some(Path::Direct)).then_some(()));
}

//! Who a master sends where, and whom it and its servers refuse.

use hairpin_netcode::online::{Answer, Enquiry, MasterAddress, MasterError, RoomKind, Wish};
use hairpin_netcode::server::{Ban, Standing};
use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{CloseReason, Event, Identity, LinkCommand, Node, Refusal, Status, limits};

use crate::room::{clean, poor, seconds};
use crate::service::{QUICK, ROOM_SIZE, Service, master_identity, server_key};

#[track_caller]
fn refusal(service: &mut Service, id: MachineId) -> CloseReason {
    service.until(30.0, "a refusal", |world| world[id].player().closed().is_some());
    service.world[id].player().closed().cloned().unwrap()
}

#[test]
fn rooms_fill_one_by_one_on_the_emptiest_server() {
    let mut service = Service::new(1);
    let servers = [service.server(), service.server()];
    let players = service.players(2 * ROOM_SIZE + 1, QUICK, poor());
    service.world.run_for(seconds(0.5));
    let mut counts = service.counts();
    assert_eq!(counts, servers.map(|id| service.world[id].server().status().players));
    counts.sort_unstable();
    assert_eq!(counts, [4, 5]);
    assert_eq!(service.world[players[0]].player().node.master_key(), Some(master_identity().public_key()));
    let Ok(Answer::Server(status)) = service.enquire(servers[0].address(), Enquiry::status) else { panic!() };
    assert_eq!(status, service.world[servers[0]].server().status());
}

#[test]
fn a_private_room_is_found_only_by_its_code() {
    let mut service = Service::new(2);
    service.server();
    let owner = service.players(1, Wish::Private(RoomKind(0)), clean())[0];
    let stranger = service.players(1, QUICK, clean())[0];
    let [own, other] = [owner, stranger].map(|id| service.world[id].player().node.nameplate().unwrap());
    assert!(own.private && own.code != other.code);
    let Ok(Answer::Rooms(rooms)) =
        service.enquire(service.master.address(), |master| Enquiry::rooms(master, "Pucks 1"))
    else {
        panic!()
    };
    assert_eq!(Vec::from_iter(rooms.iter().map(|room| (room.nameplate, room.players))), [(other, 1)]);

    let friends = service.players(ROOM_SIZE - 1, Wish::Join(own.code), clean());
    assert_eq!(service.world[friends[0]].player().node.nameplate(), Some(own));
    for (wish, error) in [
        (Wish::Join(own.code), MasterError::RoomFull),
        (Wish::Join("222222".parse().unwrap()), MasterError::NoSuchRoom),
        (Wish::Quick(RoomKind(1)), MasterError::NotOffered),
    ] {
        let late = service.ask(wish, clean());
        assert_eq!(refusal(&mut service, late), CloseReason::Master(error));
    }
}

#[test]
fn players_wait_in_order_and_are_sent_on_when_there_is_space() {
    let mut service = Service::new(3);
    let mut queue = Vec::new();
    for _ in 0..3 {
        queue.push(service.ask(QUICK, clean()));
        service.world.run_for(seconds(0.05));
    }
    let places = |service: &Service| {
        Vec::from_iter(queue.iter().map(|id| service.world[*id].player().node.place_in_queue()))
    };
    service.world.run_for(seconds(60.0));
    assert_eq!(places(&service), [Some(1), Some(2), Some(3)]);
    assert!(matches!(service.world[queue[2]].player().events[..], [Event::Waiting(3)]));

    service.start_server(|config, _| config.max_players = 1);
    service.world.run_for(seconds(1.0));
    assert_eq!(places(&service), [None, Some(1), Some(2)]);
    service.world[queue[0]].player_mut().node.leave();
    service
        .until(1.0, "the next gets in", |world| world[queue[1]].player().node.status() == Status::Connected);
    service.world.kill(queue[2]);
    service.world.run_for(seconds(7.0));
    assert_eq!(service.world[service.master].master_mut().status().waiting, 0);
}

#[test]
fn a_wrong_key_or_a_wrong_master_gets_no_server_listed() {
    let mut service = Service::new(4);
    let wrong = Identity::from_secret([9; 32]);
    let liar = service.start_server(|config, _| config.membership.as_mut().unwrap().key = wrong.clone());
    let wary =
        service.start_server(|config, _| config.membership.as_mut().unwrap().master = wrong.public_key());
    for _ in 0..300 {
        service.world.run_for(seconds(0.01));
        assert_eq!(service.counts(), [0_u32; 0]);
    }
    let standing = |id| service.world[id].server().standing().cloned();
    assert_eq!(standing(liar), Some(Standing::Refused(MasterError::WrongKey)));
    let impostor = MasterError::OtherIdentity(master_identity().public_key());
    assert_eq!(standing(wary), Some(Standing::Refused(impostor.clone())));

    let remembered = MasterAddress::new(vec![service.master.address()], Some(wrong.public_key()));
    let player = service.add(clean(), |config, now| Node::find(config, remembered, QUICK, now));
    assert_eq!(refusal(&mut service, player), CloseReason::Master(impostor));
}

#[test]
fn a_key_is_replaced_in_the_middle_of_a_match() {
    let mut service = Service::new(5);
    let servers = [service.server(), service.server()];
    let players = service.playing(2, clean());
    let new = Identity::from_secret([9; 32]);
    service.world[service.master]
        .master_mut()
        .set_server_keys(vec![server_key().public_key(), new.public_key()]);
    service.world[servers[0]].server_mut().set_key(new.clone());
    service.world.run_for(seconds(1.0));
    service.world[service.master].master_mut().set_server_keys(vec![new.public_key()]);
    service.world.run_for(seconds(3.0));
    assert_eq!(service.counts(), [4]);
    service.world[servers[1]].server_mut().set_key(new);
    service.world.run_for(seconds(1.0));
    assert_eq!(service.counts(), [4, 4]);
    service.finish(&players);
    assert!(players.iter().all(|id| service.world[*id].player().node.stats().longest_stall < seconds(0.1)));
}

#[test]
fn a_server_admits_only_the_holder_of_a_fresh_ticket() {
    let mut service = Service::new(6);
    let server = service.server();
    let direct = service.add(clean(), |config, now| Node::join(config, vec![server.address()], now));
    assert_eq!(refusal(&mut service, direct), CloseReason::Refused(Refusal::NeedsTicket));

    // The second message to a server is the ticket. One is kept back, to be shown by others and too late.
    let kept = std::rc::Rc::new(std::cell::RefCell::new(None));
    let showing = |replace: fn(&mut Option<Vec<u8>>, &mut Vec<u8>)| {
        let (kept, mut since_version) = (kept.clone(), 9);
        Box::new(move |mut command| {
            if let LinkCommand::Message(_, bytes) = &mut command {
                since_version = if bytes[0] == 0 { 0 } else { since_version + 1 };
                if since_version == 1 {
                    replace(&mut kept.borrow_mut(), bytes);
                }
            }
            vec![command]
        })
    };
    let owner = service.ask(QUICK, clean());
    service.world[owner].player_mut().tamper = Some(showing(|kept, ticket| {
        kept.get_or_insert(ticket.clone());
        *ticket.last_mut().unwrap() ^= 1;
    }));
    service.world.run_for(seconds(1.0));
    let thief = service.ask(QUICK, clean());
    service.world[thief].player_mut().tamper = Some(showing(|kept, ticket| *ticket = kept.clone().unwrap()));
    service.world.run_for(limits::TICKET_LIFE);
    service.world[owner].player_mut().tamper = Some(showing(|kept, ticket| *ticket = kept.clone().unwrap()));
    service.world.run_for(seconds(3.0));
    assert_eq!(service.world[server].server().status().players, 0);

    service.world[owner].player_mut().tamper = None;
    service
        .until(2.0, "a true ticket works", |world| world[owner].player().node.status() == Status::Connected);
    assert_eq!(refusal(&mut service, thief), CloseReason::Master(MasterError::ServerUnreachable));
}

#[test]
fn each_mistake_names_its_cause() {
    let mut service = Service::new(7);
    let server = service.start_server(|_, rink| rink.password = "secret".to_owned());
    service.world.run_for(seconds(3.0));
    let [master, not_a_master] =
        [service.master, server].map(|id| MasterAddress::new(vec![id.address()], None));
    let at_master = service.master.address();
    let cases = [
        (
            service.add(clean(), |config, now| Node::join(config, vec![at_master], now)),
            CloseReason::Refused(Refusal::IsMaster),
        ),
        (
            service.add(clean(), |config, now| Node::find(config, not_a_master, QUICK, now)),
            CloseReason::Master(MasterError::NotAMaster),
        ),
        (service.ask(QUICK, clean()), CloseReason::Refused(Refusal::Password)),
        (
            service.add(clean(), |mut config, now| {
                config.version = "Pucks 2".to_owned();
                Node::find(config, master, QUICK, now)
            }),
            CloseReason::Master(MasterError::Version("Pucks 1".to_owned())),
        ),
    ];
    cases.into_iter().for_each(|(id, reason)| assert_eq!(refusal(&mut service, id), reason));
    service.world.kill(service.master);
    let unheard = service.ask(QUICK, clean());
    assert!(service.until(5.0, "it gives up", |world| world[unheard].player().closed().is_some()) > 4.0);
}

#[test]
fn a_room_whose_server_has_died_is_not_blamed_on_the_master() {
    let mut service = Service::new(11);
    let server = service.server();
    let owner = service.players(1, Wish::Private(RoomKind(0)), clean())[0];
    let code = service.world[owner].player().node.nameplate().unwrap().code;
    service.world.kill(owner);
    service.world.kill(server);
    service.world.run_for(seconds(3.0));
    let friend = service.ask(Wish::Join(code), clean());
    assert_eq!(refusal(&mut service, friend), CloseReason::Master(MasterError::RoomUnavailable));
}

#[test]
fn a_server_with_no_master_opens_rooms_as_they_fill_and_keeps_its_bans() {
    let mut service = Service::new(8);
    let server = service.start_server(|config, _| (config.membership, config.max_rooms) = (None, 2));
    let mut players = Vec::new();
    for _ in 0..=2 * ROOM_SIZE {
        players.push(service.add(clean(), |config, now| Node::join(config, vec![server.address()], now)));
        service.world.run_for(seconds(0.1));
    }
    assert_eq!(refusal(&mut service, players.pop().unwrap()), CloseReason::Refused(Refusal::Full));
    let banned = players.pop().unwrap();
    service.world[server].server_mut().set_bans(vec![Ban::Address(banned.address().ip())]);
    assert_eq!(refusal(&mut service, banned), CloseReason::Refused(Refusal::Banned));
    let status = service.world[server].server().status();
    assert_eq!((status.players, status.rooms), (7, 2));

    let next = service.add(clean(), |config, now| Node::join(config, vec![server.address()], now));
    service.world[server].server_mut().set_bans(vec![Ban::Address(next.address().ip())]);
    assert_eq!(refusal(&mut service, next), CloseReason::Refused(Refusal::Banned));
    service.finish(&players);
    players.iter().for_each(|id| service.world[*id].player_mut().node.leave());
    service.until(3.0, "the empty rooms close", |world| world[server].server().status().rooms == 0);
}

#[test]
fn rubbish_from_players_harms_no_master_and_no_match() {
    let mut service = Service::new(9);
    service.length_s = 8;
    let servers = [service.server(), service.server()];
    let honest = service.playing(1, clean());
    for seed in 0..60 {
        let liar = service.ask(QUICK, clean());
        service.world[liar].player_mut().tamper = Some(crate::hostile::mutator(seed, 3, true));
        service.world.run_for(seconds(0.05));
    }
    service.finish(&honest);
    assert_eq!(service.counts().len(), servers.len());
}

#[test]
fn rubbish_from_servers_harms_no_master_and_no_other_servers_match() {
    let mut service = Service::new(10);
    service.length_s = 8;
    service.server();
    let honest = service.playing(1, clean());
    for seed in 0..20 {
        let liar = service.start_server(|_, _| {});
        service.make_lie(liar, crate::hostile::mutator(seed, 2, true));
    }
    service.finish(&honest);
    assert!(service.counts().contains(&(honest.len() as u32)));
}

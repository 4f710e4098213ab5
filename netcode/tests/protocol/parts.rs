//! A room of pucks that is split over several servers.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hairpin_netcode::online::{Answer, Enquiry, MasterAddress, MasterError, RoomCode, Wish};
use hairpin_netcode::server::Standing;
use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{
    CloseReason, Delivery, Event, Identity, LinkCommand, LinkEvent, LinkId, Machine, Node, PublicKey,
    Recipient, Status, Time, from_bytes,
};

use crate::hostile::mutator;
use crate::pucks::{Pucks, Push, Setup, Sight};
use crate::room::{clean, config, poor, seconds};
use crate::service::{HOUSE_KEY_PREFIX, QUICK, ROOM_SIZE, Service, Unit};

/// A service whose master has been up for long enough to name the parts of a room. Each server takes so many players.
fn service<const N: usize>(seed: u64, places: [usize; N]) -> (Service, [MachineId; N]) {
    let mut service = Service::new(seed);
    (service.splits, service.sight, service.length_s) = (true, Sight::Near { says_ties: true }, 1000);
    let servers = places.map(|places| service.add_server(places));
    service.world.run_for(seconds(2.6));
    (service, servers)
}

/// The names of the other parts' players, as the default entries give them.
fn remote_names(node: &Node<Pucks>) -> BTreeSet<String> {
    node.remote_entries().map(|(_, entry)| from_bytes::<(String, String)>(&entry.about).unwrap().0).collect()
}

impl Service {
    fn add_server(&mut self, places: usize) -> MachineId {
        let id = self.start_server(|config, _| config.max_players = places);
        self.until(2.0, "the server is listed", |world| {
            world[id].server().standing() == Some(&Standing::Listed)
        });
        // So the servers are 20 ms apart.
        *self.world.conditions(id) = Conditions::new(20, 2, 0);
        id
    }

    fn node(&self, id: MachineId) -> &Node<Pucks> {
        &self.world[id].player().node
    }

    fn code(&self, id: MachineId) -> RoomCode {
        self.node(id).nameplate().unwrap().code
    }

    fn server_of(&self, player: MachineId, servers: &[MachineId]) -> MachineId {
        *servers.iter().find(|server| Some(server.address()) == self.node(player).host_address()).unwrap()
    }

    fn part_of(&mut self, player: MachineId, servers: &[MachineId]) -> &mut Node<Pucks> {
        let (room, server) = (self.node(player).room_id(), self.server_of(player, servers));
        let mut rooms = self.world[server].server_mut().rooms_mut();
        &mut rooms.find(|part| part.node.room_id() == room).unwrap().node
    }

    /// The players of so many full parts, which come one after the other.
    fn parts<const N: usize>(&mut self, link: Conditions) -> [Vec<MachineId>; N] {
        let parts = [(); N].map(|()| self.playing(1, link));
        self.all_see(&parts.concat(), (N - 1) * ROOM_SIZE, 3.0);
        parts
    }

    /// Waits until each is at one tick with the rest, and has the entries and the places of so many players of other parts.
    #[track_caller]
    fn all_see(&mut self, who: &[MachineId], others: usize, limit_s: f64) {
        let (now, mut next) = (self.world.now(), Time::default());
        self.until(limit_s, "all see each other", |world| {
            let nodes = || who.iter().map(|id| &world[*id].player().node);
            let sees = |node: &Node<Pucks>| {
                let placed =
                    node.frame().map_or(0, |it| it.remote(1.0).count() + it.remote_far(world.now()).count());
                node.status() == Status::Connected && remote_names(node).len() == others && placed == others
            };
            let ticks = || nodes().map(|node| node.confirmed().map_or(0, |state| state.tick().0));
            let is_due = world.now() > now && world.now() >= next;
            next = if is_due { world.now() + seconds(0.05) } else { next };
            is_due && nodes().all(sees) && ticks().max().unwrap() - ticks().min().unwrap() < 12
        });
    }

    /// For 4 s: how far from where `source` has them a guest draws that server's objects, in all but a tenth of its frames.
    fn usual_error(&mut self, source: MachineId, seer: MachineId) -> f32 {
        let (mut truth, mut seen) = (BTreeMap::new(), BTreeMap::new());
        self.world.run_until(seconds(4.0), |world| {
            let state = world[source].server().rooms().next().unwrap().node.confirmed().unwrap();
            truth.entry(state.tick()).or_insert_with(|| state.objects().to_vec());
            let (node, frame) = (&world[seer].player().node, world[seer].player().node.frame().unwrap());
            for (id, motion) in frame.remote(1.0) {
                let key = node.remote_entries().find(|entry| entry.0 == Some(id)).unwrap().1.key;
                seen.insert((frame.state().tick(), key as usize), motion.pose.position[0]);
            }
            false
        });
        let error = |((tick, index), place): (&(_, usize), &f32)| {
            Some((truth.get(tick)?[*index].position as f32 / 1000.0 - place).abs())
        };
        let mut errors = Vec::from_iter(seen.iter().filter_map(error));
        errors.sort_by(f32::total_cmp);
        assert!(errors.len() > 100);
        errors[errors.len() * 9 / 10]
    }

    #[track_caller]
    fn assert_undisturbed(&self, who: &[MachineId]) {
        for stats in who.iter().map(|id| self.node(*id).stats()) {
            assert!(stats.longest_stall < seconds(0.1), "{:?}", stats.longest_stall);
            assert_eq!((stats.desyncs, stats.host_changes, stats.reconnects), (0, 0, 0));
        }
    }
}

#[test]
fn a_full_room_grows_by_a_part_on_each_server_that_is_added() {
    let (mut service, [first, second]) = service(1, [8, 8]);
    let [early, late] = service.parts(clean());
    let code = service.code(early[0]);
    assert!(late.iter().all(|id| service.code(*id) == code));
    assert_ne!(service.server_of(early[0], &[first, second]), service.server_of(late[0], &[first, second]));
    let listed = |service: &mut Service| {
        let answer = service.enquire(service.master.address(), |master| Enquiry::rooms(master, "Pucks 1"));
        let Ok(Answer::Rooms(rooms)) = answer else { panic!() };
        Vec::from_iter(rooms.iter().map(|room| (room.nameplate.code, room.players, room.capacity)))
    };
    assert_eq!(listed(&mut service), [(code, 8, 8)]);
    let refused = service.ask(Wish::Join(code), clean());
    service.until(2.0, "the room is full", |world| {
        world[refused].player().closed() == Some(&CloseReason::Master(MasterError::RoomFull))
    });

    service.add_server(8);
    assert_eq!(listed(&mut service), [(code, 8, 12)]);
    let last = service.players(ROOM_SIZE, Wish::Join(code), clean());
    service.all_see(&[&early[..], &late, &last].concat(), 8, 3.0);
    assert_eq!(service.counts(), [4, 4, 4]);
    assert_eq!(service.node(last[0]).lobby().unwrap(), "used");
    service.assert_undisturbed(&[early, late].concat());
}

#[test]
fn near_objects_of_another_part_are_drawn_where_they_are_and_far_ones_are_not_sent() {
    for link in [clean(), poor()] {
        let (mut service, servers) = service(2, [4, 4]);
        let [early, late] = service.parts(link);
        *service.world.conditions(servers[0]) = Conditions::new(20, 2, (link.loss * 100.0) as u8);
        let (source, seer) = (service.server_of(early[0], &servers), late[0]);
        // Pucks that are pushed to and fro cannot be foreseen for long. One that slides on can, though it goes 0.5 m meanwhile.
        assert!(service.usual_error(source, seer) < if link == clean() { 0.4 } else { 1.0 });
        early.iter().chain(&late).for_each(|id| service.world[*id].player_mut().hold = Some(Push::Left));
        service.world.run_for(seconds(2.0));
        assert!(service.usual_error(source, seer) < 0.03);
        // The parts' players stand 12 m apart, so each is near one of the other part's.
        assert_eq!(service.node(seer).stats().most_remote_objects, 1);

        early.iter().for_each(|id| service.world[*id].player_mut().hold = Some(Push::Right));
        service.world.run_for(seconds(16.0));
        assert_eq!(service.part_of(seer, &servers).remote_objects(), 0);
        let frame = service.node(seer).frame().unwrap();
        let dots = Vec::from_iter(frame.remote_far(service.world.now()).map(|(_, place)| place[0]));
        assert!(
            frame.remote(1.0).count() == 0 && dots.len() == 4 && dots.iter().all(|x| *x > 10.0),
            "{dots:?}"
        );
    }
}

#[test]
fn clocks_that_drift_stay_together() {
    let (mut service, [fast]) = service(3, [4]);
    let early = service.playing(1, clean());
    let slow = service.start_server(|_, _| {});
    service.world.set_clock_rate(slow, 0.997);
    let late = service.playing(1, clean());
    service.world.run_for(seconds(40.0));
    let [ahead, behind] = [fast, slow].map(|id| service.world[id].server().rooms().next().unwrap().tick());
    assert!(ahead.abs_diff(behind) <= 2, "{ahead} and {behind}");
    service.assert_undisturbed(&early);
    assert_eq!(service.node(late[0]).stats().full_states, 1);
}

#[test]
fn a_part_whose_server_drains_or_dies_is_back_in_time_and_the_others_never_wait() {
    for (seed, drains, lost) in [(1, true, 0), (2, true, 1), (3, false, 0), (4, false, 2)] {
        let (mut service, servers) = service(seed, [8, 8, 8]);
        let mut parts = service.parts::<3>(clean()).to_vec();
        let (all, moved) = (parts.concat(), parts.remove(lost));
        let (server, now) = (service.server_of(moved[0], &servers), service.world.now());
        if drains {
            service.world[server].server_mut().drain(now)
        } else {
            service.world.kill(server)
        }
        let took = service.until(5.0, "they have moved", |world| {
            moved.iter().all(|id| world[*id].player().events.contains(&Event::Moved))
        });
        // Two parts now share a server.
        service.all_see(&all, 8, 5.0 - took);
        service.world.run_for(seconds(2.0));
        service.assert_undisturbed(&parts.concat());
        for player in moved.iter().map(|id| service.world[*id].player()) {
            assert_eq!(player.events.iter().filter(|event| matches!(event, Event::Load(_))).count(), 1);
            assert_eq!(player.node.stats().desyncs, 0);
        }
    }
}

#[test]
fn a_part_that_fits_on_no_server_is_dealt_out_to_the_others() {
    for drains in [true, false] {
        let (mut service, servers) = service(5, [4, 4, 4]);
        let [lost, second, third] = service.parts(clean());
        [&second[..2], &third[..2]]
            .concat()
            .iter()
            .for_each(|id| service.world[*id].player_mut().node.leave());
        service.world.run_for(seconds(0.5));
        let (server, now, code) =
            (service.server_of(lost[0], &servers), service.world.now(), service.code(lost[0]));
        if drains {
            service.world[server].server_mut().drain(now)
        } else {
            service.world.kill(server)
        }
        service.until(5.0, "they play in other parts", |world| {
            let stayed = world[second[3]].player().tick();
            lost.iter()
                .map(|id| world[*id].player())
                .all(|it| it.events.contains(&Event::Rejoined) && it.tick() + 10 > stayed)
        });
        service.world.run_for(seconds(0.3));
        assert!(lost.iter().all(|id| service.code(*id) == code && service.node(*id).players().count() == 4));
        service.assert_undisturbed(&[&second[2..], &third[2..]].concat());
    }
}

#[test]
fn parts_mend_their_links_with_no_master_and_a_new_one_finds_them() {
    let (mut service, servers) = service(6, [4, 4]);
    let [early, late] = service.parts(clean());
    let (all, code) = ([&early[..], &late].concat(), service.code(early[0]));
    service.world.conditions(service.master).loss = 1.0;
    service.world.conditions(servers[0]).loss = 1.0;
    service.world.run_for(seconds(4.0));
    service.world.conditions(servers[0]).loss = 0.0;
    service.until(6.0, "the parts are linked again", |world| {
        servers.iter().all(|id| world[*id].server().rooms().next().unwrap().node.linked_parts().count() == 1)
    });
    service.all_see(&all, 4, 3.0);

    service.restart_master(0.1);
    service.add_server(4);
    let last = service.players(ROOM_SIZE, Wish::Join(code), clean());
    service.all_see(&[all, last].concat(), 8, 6.0);
}

#[test]
fn the_oldest_part_starts_and_ends_the_matches_of_all_and_the_next_takes_over() {
    let (mut service, servers) = service(7, [4, 4, 4]);
    let [first, second, third] = service.parts(clean());
    let all = [&first[..], &second, &third].concat();
    let leads = |service: &mut Service, id| service.part_of(id, &servers).leads_parts();
    assert_eq!([first[0], second[0]].map(|id| leads(&mut service, id)), [Some(true), Some(false)]);
    service.part_of(first[0], &servers).as_host().unwrap().finish();
    service
        .until(0.5, "all have finished", |world| all.iter().all(|id| world[*id].player().result().is_some()));

    let next = |ticks| Setup { owners: vec![None], ticks, sight: Sight::Everything };
    let has_loaded = |world: &World<Unit>, id: MachineId, ticks| {
        let loads = world[id]
            .player()
            .events
            .iter()
            .filter(|event| matches!(event, Event::Load(setup) if **setup == next(ticks)));
        loads.count() == 1 && world[id].player().tick() > 0
    };
    service.part_of(third[0], &servers).as_host().unwrap().start(next(5000)).unwrap();
    service.until(2.0, "all play what the third asked for", |world| {
        all.iter().all(|id| has_loaded(world, *id, 5000))
    });

    // A watcher of the part that empties is sent to another.
    first[1..]
        .iter()
        .chain(&second[1..])
        .chain(&third[1..])
        .for_each(|id| service.world[*id].player_mut().node.leave());
    service.world.run_for(seconds(0.5));
    let extra = service.players(1, Wish::Watch(service.code(first[0])), clean())[0];
    let watched = service.node(extra).room_id();
    let [gone, stays] = if watched == service.node(first[0]).room_id() {
        [first[0], first[0]]
    } else {
        [first[0], *[second[0], third[0]].iter().find(|id| service.node(**id).room_id() == watched).unwrap()]
    };
    let left = Vec::from_iter([second[0], third[0]].into_iter().filter(|id| *id != stays));
    [gone, stays].iter().for_each(|id| service.world[*id].player_mut().node.leave());
    service.until(5.0, "the watcher watches on", |world| {
        let watcher = world[extra].player();
        watcher.node.room_id() != watched && watcher.tick() > 0 && watcher.closed().is_none()
    });
    service.world.run_for(seconds(4.0));
    assert_eq!(leads(&mut service, left[0]), Some(true));
}

#[test]
fn friends_are_kept_on_one_server() {
    let mut service = Service::new(8);
    service.splits = true;
    let servers = [(); 2].map(|()| service.start_server(|config, _| config.room_sizes = vec![16]));
    service.world.run_for(seconds(2.6));
    let master = MasterAddress::new(vec![service.master.address()], None);
    let from_the_house = |service: &mut Service, number| {
        let mut config = config(number);
        config.key.0[..HOUSE_KEY_PREFIX.len()].copy_from_slice(HOUSE_KEY_PREFIX);
        let (key, node) = (config.key, Node::find(config, master.clone(), QUICK, service.world.now()));
        let id = service.world.add(key, clean(), Unit::Player(Box::new(crate::room::Peer::new(node))));
        service.until(2.0, "they are in", |world| world[id].player().node.status() == Status::Connected);
        id
    };
    let sister = from_the_house(&mut service, 100);
    let crowd = service.players(13, QUICK, clean());
    let (first, code) = (service.server_of(sister, &servers), service.code(sister));
    assert!(crowd.iter().all(|id| service.server_of(*id, &servers) == first));
    // Two places are left. A friend of the last to come gets one, a stranger none, and a brother the other.
    let friend = service.players(1, Wish::Join(code), clean())[0];
    let stranger = service.players(1, QUICK, clean())[0];
    let strangers_friend = service.players(1, Wish::Join(code), clean())[0];
    let brother = from_the_house(&mut service, 101);
    let is_on_the_first =
        [friend, stranger, strangers_friend, brother].map(|id| service.server_of(id, &servers) == first);
    assert_eq!((is_on_the_first, service.code(stranger)), ([true, false, false, true], code));
}

#[test]
fn a_stranger_who_says_what_a_part_has_said_is_not_heard() {
    let (mut service, [first]) = service(9, [4]);
    let early = service.playing(1, clean());
    let second = service.start_server(|_, _| {});
    let said = Rc::new(RefCell::new((None, Vec::new())));
    let record = said.clone();
    service.make_lie(
        second,
        Box::new(move |command| {
            let (call, messages) = &mut *record.borrow_mut();
            match &command {
                LinkCommand::Dial(link, address) if *address == first.address() => {
                    (*call, *messages) = (Some(*link), Vec::new())
                }
                LinkCommand::Message(link, bytes) if Some(*link) == *call => messages.push(bytes.clone()),
                _ => {}
            }
            vec![command]
        }),
    );
    let late = service.playing(1, clean());
    service.all_see(&[&early[..], &late].concat(), 4, 3.0);
    let Unit::Liar(honest, ..) = &mut service.world[second] else { panic!() };
    let part = &mut honest.server_mut().rooms_mut().next().unwrap().node;
    part.send(Recipient::Parts, Delivery::Reliable, "Hello".to_owned()).unwrap();
    service.world.run_for(seconds(0.2));
    let times_heard = |service: &Service| {
        let events = &service.world[first].server().rooms().next().unwrap().events;
        events.iter().filter(|event| matches!(event, Event::PartMessage(_, text) if text == "Hello")).count()
    };
    assert_eq!(times_heard(&service), 1);

    // Nor does a guest reach the other parts.
    service.world[late[0]]
        .player_mut()
        .node
        .send(Recipient::Parts, Delivery::Reliable, "Hello".to_owned())
        .unwrap();
    let say_again = |service: &mut Service, link, key| {
        let (now, server) = (service.world.now(), &mut service.world[first]);
        server.handle(now, LinkEvent::Opened(link, second.address(), key));
        said.borrow().1.iter().for_each(|bytes| server.handle(now, LinkEvent::Message(link, bytes.clone())));
        service.world.run_for(seconds(0.2));
    };
    say_again(&mut service, LinkId::Accepted(u64::MAX), PublicKey([9; 32]));
    assert_eq!(times_heard(&service), 1);
    // With the key that the master has named, the same words are.
    say_again(&mut service, LinkId::Accepted(u64::MAX - 1), Identity::from_secret([6; 32]).public_key());
    assert_eq!(times_heard(&service), 2);
}

#[test]
fn a_part_that_sends_rubbish_causes_no_fault_in_another() {
    for seed in 0..12 {
        let (mut service, [first]) = service(seed, [4]);
        let early = service.playing(1, clean());
        let liar = service.start_server(|_, _| {});
        let (mut damage, mut calls) = (mutator(seed, 6, seed % 2 == 0), BTreeSet::new());
        service.make_lie(
            liar,
            Box::new(move |command| match &command {
                LinkCommand::Dial(link, address) if *address == first.address() => {
                    calls.insert(*link);
                    vec![command]
                }
                LinkCommand::Datagram(link, _) | LinkCommand::Message(link, _) if calls.contains(link) => {
                    damage(command)
                }
                _ => vec![command],
            }),
        );
        service.players(ROOM_SIZE, QUICK, clean());
        service.world.run_for(seconds(4.0));
        for player in early.iter().map(|id| service.world[*id].player()) {
            assert!(
                player.closed().is_none() && player.node.stats().desyncs == 0 && player.tick() > 400,
                "{seed}"
            );
        }
    }
}

//! An operator's orders, and the bans that servers and masters keep.

use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use hairpin_netcode::admin::{AdminError, BanChange, BanReport, BanStore, Bans, Call, Order, Outcome, Reply};
use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::online::{MasterAddress, MasterError, RoomCode, Wish};
use hairpin_netcode::server::{Ban, ServerConfig};
use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{CloseReason, Identity, Node, PublicKey, Refusal, Status, Time};

use crate::room::{clean, config, poor, seconds};
use crate::service::{QUICK, Service, Unit, master_identity, server_key};

fn operator() -> PublicKey {
    Identity::from_secret([202; 32]).public_key()
}

/// What is saved, or why it cannot be read. Its clones share it.
#[derive(Clone)]
struct Saved(Arc<Mutex<Result<Option<Bans>, &'static str>>>);

impl Saved {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Ok(None))))
    }

    fn set(&self, contents: Result<Option<Bans>, &'static str>) {
        *self.0.lock().unwrap() = contents;
    }

    fn bans(&self) -> Vec<Ban> {
        self.clone().load().unwrap().unwrap_or_default().into_keys().collect()
    }
}

impl BanStore for Saved {
    fn load(&mut self) -> io::Result<Option<Bans>> {
        self.0.lock().unwrap().clone().map_err(io::Error::other)
    }

    fn save(&mut self, bans: &Bans) -> io::Result<()> {
        self.set(Ok(Some(bans.clone())));
        Ok(())
    }
}

fn master(store: &MemoryStore, saved: &Saved, now: Time) -> Unit {
    let config = MasterConfig::new(master_identity(), vec![server_key().public_key()]);
    let mut master = Master::new(config, store.clone(), now);
    master.set_admin_keys(vec![operator()]);
    master.keep_bans_in(saved.clone()).unwrap();
    Unit::Master(Box::new(master))
}

fn adding(ban: Ban) -> BanChange {
    BanChange { add: [(ban, " a\nnote ".to_owned())].into(), lift: Vec::new() }
}

fn lifting(ban: Ban) -> BanChange {
    BanChange { add: Bans::new(), lift: vec![ban] }
}

impl Service {
    fn with_operator() -> Self {
        let mut service = Self::new(1);
        service.world[service.master].master_mut().set_admin_keys(vec![operator()]);
        service
    }

    fn call_as(&mut self, key: PublicKey, call: Call) -> Result<Vec<Reply>, AdminError> {
        let id = self.world.add(key, poor(), Unit::Call(Box::new(call)));
        let outcome = |unit: &Unit| {
            let Unit::Call(call) = unit else { return None };
            call.outcome().map(|outcome| outcome.map(<[_]>::to_vec).map_err(Clone::clone))
        };
        self.until(10.0, "an answer", |world| outcome(&world[id]).is_some());
        outcome(&self.world[id]).unwrap()
    }

    fn order_at(&mut self, whom: MachineId, order: Order) -> Result<Vec<Reply>, AdminError> {
        self.call_as(operator(), Call::new(MasterAddress::new(vec![whom.address()], None), order))
    }

    /// With how many it was done, on all the master's servers.
    fn order(&mut self, order: Order) -> u32 {
        let count =
            |reply: Reply| if let Ok(Outcome::Done(count)) = reply.outcome { count } else { panic!() };
        self.order_at(self.master, order).unwrap().into_iter().map(count).sum()
    }

    fn change_bans(&mut self, whom: MachineId, change: BanChange) -> BanReport {
        let reply = self.order_at(whom, Order::Bans(change)).unwrap().remove(0);
        if let Ok(Outcome::Bans(report)) = reply.outcome { report } else { panic!("{reply:?}") }
    }

    fn code_of(&self, player: MachineId) -> RoomCode {
        self.world[player].player().node.nameplate().unwrap().code
    }

    fn key_of(&self, player: MachineId) -> PublicKey {
        let node = &self.world[player].player().node;
        node.player(node.me().unwrap()).unwrap().key
    }

    #[track_caller]
    fn end_of(&mut self, id: MachineId) -> CloseReason {
        self.until(5.0, "they are out", |world| world[id].player().closed().is_some());
        self.world[id].player().closed().cloned().unwrap()
    }

    fn is_in(&self, id: MachineId) -> bool {
        self.world[id].player().node.status() == Status::Connected
    }
}

#[test]
fn through_the_master_an_operator_sees_and_reaches_everyone_on_every_server() {
    let mut service = Service::with_operator();
    let servers = [service.server(), service.server()];
    let players = service.playing(1, clean());
    let code = service.code_of(players[0]);
    let watcher = service.players(1, Wish::Watch(code), clean())[0];
    let other = service.players(1, QUICK, clean())[0];

    let replies = service.order_at(service.master, Order::Rooms).unwrap();
    assert_eq!(Vec::from_iter(replies.iter().map(|reply| reply.address)), servers.map(MachineId::address));
    let rooms = replies
        .into_iter()
        .flat_map(|it| if let Ok(Outcome::Rooms(rooms)) = it.outcome { rooms } else { panic!() });
    let mut rooms = Vec::from_iter(rooms.filter(|room| room.nameplate.code == code));
    rooms.sort_by_key(|room| room.is_relayed);
    let seen = |index: usize| {
        Vec::from_iter(rooms[index].visitors.iter().map(|it| (it.address.unwrap(), it.is_watcher)))
    };
    let mut drivers = seen(0);
    drivers.sort();
    assert_eq!(drivers, Vec::from_iter(players.iter().map(|id| (id.address().ip(), false))));
    assert_eq!((seen(1), rooms[0].in_match), (vec![(watcher.address().ip(), true)], true));

    assert_eq!(service.order(Order::Announce(Some(code), "One\u{7}\nroom".into())), 1);
    let lobby = |unit: &Unit| unit.player().node.lobby().cloned().unwrap();
    service.until(2.0, "it is shown", |world| {
        [players[3], watcher].iter().all(|id| lobby(&world[*id]) == "One room")
    });
    assert_eq!(lobby(&service.world[other]), "fresh");
    assert_eq!(service.order(Order::Announce(None, "All".into())), 2);

    for (id, key) in [(watcher, rooms[1].visitors[0].key), (players[3], service.key_of(players[3]))] {
        assert_eq!(service.order(Order::Kick(key)), 1);
        assert_eq!(service.end_of(id), CloseReason::Refused(Refusal::Kicked));
        assert_eq!(service.order(Order::Kick(key)), 0);
    }
    assert_eq!([(); 2].map(|()| service.order(Order::EndMatch(code))), [1, 0]);
    service.finish(&players[..3]);
    assert!(service.world[players[0]].player().result().unwrap().tick().0 < 15 * 60);
    assert_eq!([(); 2].map(|()| service.order(Order::CloseRoom(code))), [1, 0]);
    assert_eq!(service.end_of(players[0]), CloseReason::HostClosed);
    assert!(service.is_in(other));
}

#[test]
fn one_server_is_drained_and_a_silent_one_is_named() {
    let mut service = Service::with_operator();
    let first = service.server();
    let players = service.playing(1, clean());
    let [second, third] = [service.server(), service.server()];
    let drain = Call::new(MasterAddress::new(vec![service.master.address()], None), Order::Drain);
    assert_eq!(service.call_as(operator(), drain.only_at(first.address())).unwrap().len(), 1);
    service.until(5.0, "it is drained", |world| world[first].server().is_drained());
    assert!(!service.world[second].server().status().draining);
    service.finish(&players);

    service.world.kill(third);
    let replies = service.order_at(service.master, Order::Rooms).unwrap();
    let errors = Vec::from_iter(replies.into_iter().map(|reply| reply.outcome.err()));
    assert_eq!(errors, [None, None, Some(AdminError::NoAnswer)]);
}

#[test]
fn no_other_key_gives_an_order_and_a_key_that_is_replaced_stops_working() {
    let mut service = Service::with_operator();
    let server = service.server();
    let player = service.players(1, QUICK, clean())[0];
    for (key, whom) in
        [(server_key().public_key(), service.master), (config(9).key, server), (operator(), server)]
    {
        for order in [Order::Drain, Order::Bans(adding(Ban::Key(service.key_of(player))))] {
            let call = Call::new(MasterAddress::new(vec![whom.address()], None), order);
            assert_eq!(service.call_as(key, call), Err(AdminError::WrongKey));
        }
    }
    assert_eq!(service.order_at(player, Order::Rooms), Err(AdminError::NotAServer));
    service.world[service.master].master_mut().set_admin_keys(Vec::new());
    assert_eq!(service.order_at(service.master, Order::Drain), Err(AdminError::WrongKey));
    assert!(service.is_in(player) && !service.world[server].server().status().draining);

    service.world[server].server_mut().set_admin_keys(vec![operator()]);
    assert!(service.order_at(server, Order::Rooms).is_ok());
    assert_eq!(service.order_at(server, Order::Bans(BanChange::default())), Err(AdminError::AskTheMaster));
}

#[test]
fn a_masters_ban_of_a_range_reaches_every_server_covers_watchers_and_outlasts_a_restart() {
    let (mut service, saved) = (Service::new(1), Saved::new());
    let at = service.master;
    service.world[at] = master(&MemoryStore::default(), &saved, Time::default());
    let _servers = [service.server(), service.server()];
    let players = service.playing(1, clean());
    let watch = Wish::Watch(service.code_of(players[0]));
    let watcher = service.players(1, watch, clean())[0];

    // The last player, and every machine that comes after them.
    let range = Ban::Range(players[3].address().ip(), IpAddr::from([255; 4]));
    let report = service.change_bans(at, adding(range));
    assert_eq!((report.changed, report.bans[&range].as_str(), report.unsaved), (1, "a note", None));
    assert_eq!(
        [players[3], watcher].map(|id| service.end_of(id)),
        [(); 2].map(|()| CloseReason::Refused(Refusal::Banned))
    );
    assert!(players[..3].iter().all(|id| service.is_in(*id)));

    let restarted = master(&MemoryStore::default(), &saved, service.world.now());
    service.world.restart(at, master_identity().public_key(), restarted);
    for wish in [QUICK, watch] {
        let banned = service.ask(wish, clean());
        assert_eq!(service.end_of(banned), CloseReason::Master(MasterError::Banned));
    }
    assert_eq!(service.change_bans(at, lifting(range)).changed, 1);
    service.players(1, watch, clean());
    assert_eq!(saved.bans(), []);
}

#[test]
fn masters_that_share_a_store_share_their_bans_and_one_that_was_away_brings_none_back() {
    let (mut service, store, saved) = (Service::new(1), MemoryStore::default(), [Saved::new(), Saved::new()]);
    let first = service.master;
    service.world[first] = master(&store, &saved[0], Time::default());
    let second = service.world.add(
        master_identity().public_key(),
        clean(),
        master(&store, &saved[1], Time::default()),
    );
    service.server();
    let player = service.players(1, QUICK, clean())[0];

    let [ban, other] = [service.key_of(player), PublicKey([0; 32])].map(Ban::Key);
    service.change_bans(second, adding(ban));
    assert_eq!(service.end_of(player), CloseReason::Refused(Refusal::Banned));
    assert_eq!(saved.each_ref().map(Saved::bans), [[ban]; 2]);

    service.world.kill(second);
    service.change_bans(first, BanChange { lift: vec![ban], ..adding(other) });
    let back = master(&store, &saved[1], service.world.now());
    service.world.restart(second, master_identity().public_key(), back);
    service.world.run_for(seconds(0.5));
    assert_eq!(saved.each_ref().map(Saved::bans), [[other]; 2]);
}

#[test]
fn a_server_with_no_master_keeps_its_own_bans_beside_the_configured_ones_and_follows_edits() {
    let (mut service, saved) = (Service::new(1), Saved::new());
    let server = service.start_server(|config, _| config.membership = None);
    let [configured, first, second] = [1, 2, 3].map(|byte| Ban::Key(PublicKey([byte; 32])));
    let machine = service.world[server].server_mut();
    machine.set_admin_keys(vec![operator()]);
    machine.set_bans(vec![configured]);
    machine.keep_bans_in(saved.clone()).unwrap();
    let player = service.add(clean(), |config, now| Node::join(config, vec![server.address()], now));
    service.until(2.0, "they join", |world| world[player].player().node.me().is_some());

    let report = service.change_bans(server, BanChange { lift: vec![configured], ..adding(first) });
    assert_eq!((report.changed, report.configured, saved.bans()), (1, vec![configured], vec![first]));

    // What cannot be read is not overwritten, and mending it loses neither its bans nor those set meanwhile.
    saved.set(Err("a typo"));
    assert_eq!(service.change_bans(server, adding(second)).unsaved.as_deref(), Some("a typo"));
    assert!(saved.clone().load().is_err());
    let by_hand = Ban::Address(player.address().ip());
    saved.set(Ok(Some([(by_hand, String::new())].into())));
    service.world[server].server_mut().reload_bans().unwrap();
    assert_eq!(service.end_of(player), CloseReason::Refused(Refusal::Banned));
    assert_eq!(service.change_bans(server, BanChange::default()).unsaved, None);
    assert_eq!(saved.bans(), [second, by_hand]);
}

#[test]
fn a_running_server_takes_new_limits_and_a_new_password_and_throws_nobody_out() {
    let mut service = Service::new(1);
    let server = service.start_server(|config, _| (config.membership, config.standing_rooms) = (None, 3));
    let join = |service: &mut Service, password: &str| {
        let id = service.add(clean(), |mut config, now| {
            config.password = password.to_owned();
            Node::join(config, vec![server.address()], now)
        });
        service.world.run_for(seconds(0.5));
        (id, service.world[id].player().closed().cloned())
    };
    let (early, _) = join(&mut service, "");

    let mut config = ServerConfig::new(Identity::from_secret([0; 32]));
    (config.name, config.max_players, config.standing_rooms) = ("New".into(), 2, 1);
    let machine = service.world[server].server_mut();
    machine.venue_mut().password = "gate".into();
    machine.reconfigure(config);
    let ends = ["", "gate", "gate"].map(|password| join(&mut service, password).1);
    assert_eq!(
        ends,
        [Some(Refusal::Password), None, Some(Refusal::Full)].map(|it| it.map(CloseReason::Refused))
    );
    service.world.run_for(seconds(2.0));
    let status = service.world[server].server().status();
    assert!(service.is_in(early) && (status.name.as_str(), status.rooms) == ("New", 1), "{status:?}");
}

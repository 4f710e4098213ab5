use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use hairpin_netcode::Network;
use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::server::{Membership, ServerConfig};
use hairpin_room::{Dedicated, PublicKey, ServerRules, TrackChoice};

use super::*;

/// A loop on a thread of its own, until this is dropped.
struct Running(Arc<AtomicBool>, Option<JoinHandle<()>>);

impl Running {
    fn new<Turn: FnMut()>(start: impl FnOnce() -> Turn + Send + 'static) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let stopped = stop.clone();
        let run = move || {
            let mut turn = start();
            while !stopped.load(Ordering::Relaxed) {
                turn();
            }
        };
        Self(stop, Some(std::thread::spawn(run)))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
        self.1.take().map(JoinHandle::join);
    }
}

struct Service {
    address: SocketAddr,
    identity: PublicKey,
    server_key: Identity,
    _master: Running,
}

impl Service {
    fn start() -> Self {
        let (identity, server_key) = (Identity::generate(), Identity::generate());
        let config = MasterConfig::new(identity.clone(), vec![server_key.public_key()]);
        let (tell, port) = std::sync::mpsc::channel();
        let (turned, turns) = std::sync::mpsc::sync_channel(1);
        clock::follow_master(Some(turns));
        let _master = Running::new(move || {
            let mut network = Network::listen(&config.identity, Some(Ipv4Addr::LOCALHOST.into()), 0).unwrap();
            tell.send(network.port()).unwrap();
            let mut master = Master::new(config, MemoryStore::default(), network.now());
            move || {
                network.drive(&mut master);
                _ = turned.try_send(());
            }
        });
        let address = (Ipv4Addr::LOCALHOST, port.recv().unwrap()).into();
        Self { address, identity: identity.public_key(), server_key, _master }
    }

    fn server(&self, password: &str) -> Running {
        let mut config = ServerConfig::new(Identity::generate());
        config.membership =
            Some(Membership::new(vec![self.address], self.identity, self.server_key.clone(), 0));
        config.standing_rooms = 0;
        let mut options = RaceOptions::default();
        options.track = TrackChoice::built_in(TEST_TRACK.id).unwrap();
        let mut rules = ServerRules::new(options);
        rules.password = password.into();
        Running::new(move || {
            let mut server =
                Dedicated::open(config, rules, (Some(Ipv4Addr::LOCALHOST.into()), 0), false).unwrap();
            move || _ = server.turn()
        })
    }

    fn visit(&self, game: &mut Game) {
        game.click("Online");
        game.enter("Community's address", &self.address.to_string());
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        clock::follow_master(None);
    }
}

#[test]
fn a_player_queues_gives_the_password_and_races_while_a_friend_watches_by_the_code() {
    let (service, mut game) = (Service::start(), Game::new());
    service.visit(&mut game);
    game.read("No public rooms yet");
    game.click("Private race");
    game.read("1st");
    let _server = service.server("gate");
    game.enter("Password", "gate");
    game.reach("lobby");
    let code = game.view().online.unwrap().code.unwrap().to_string();
    game.read(&code);

    let mut friend = Game::new();
    service.visit(&mut friend);
    friend.enter("Code", "no code");
    friend.read("six characters, such as");
    friend.press_on("Code", Key::End);
    friend.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    friend.harness.event(Event::Text(code.to_lowercase()));
    friend.click("Watch");
    friend.enter("Password", "gate");
    friend.read("You are watching");
    assert!(friend.control("Ready").is_none() && friend.control("Chat").is_none());
    assert!(friend.control("Start race").is_none() && game.control("Invite a friend").is_none());

    game.click("Start race");
    game.reach("race");
    friend.reach("race");
    assert!(game.view().own_car().is_some() && friend.view().own_car().is_none());
}

#[test]
fn a_master_is_remembered_and_only_the_player_can_accept_another_identity() {
    let (service, mut game) = (Service::start(), Game::new());
    let address = service.address.to_string();
    let known = |game: &Game| game.flow().settings().network.masters.identity(&address);
    let other = Identity::generate().public_key();
    game.harness.state_mut().0.settings_mut().network.masters.remember(&address, other);

    let mut game = game.restart();
    game.click("Online");
    game.read("This community has another identity");
    assert_eq!(known(&game), Some(other));
    game.click("Trust the new identity");
    game.read("Connected to");
    assert_eq!(known(&game.restart()), Some(service.identity));
}

//! The owner of a private room: what they can do, who is next, and what they cannot do to the server.

use hairpin_netcode::{CloseReason, Delivery, Recipient, Refusal};
use hairpin_sim::{TrackSpec, built_in_cars};

use super::*;
use crate::content::sharing::{ContentCache, ContentId};
use crate::game::Message;
use crate::lobby::owner::OwnerCommand;
use crate::{CarChoice, RoomError};

const NAMES: [&str; 4] = ["Ada", "Ben", "Cy", "Di"];

impl Service {
    /// A server, and a private room whose owner is the first of its players.
    fn private<const N: usize>(rules: ServerRules) -> (Self, MachineId, [MachineId; N]) {
        let mut service = Self::new();
        let (server, mut wish) = (service.add_server(rules), Wish::Private(Mode::Race));
        let players = std::array::from_fn(|index| {
            let id = service.enter(NAMES[index], wish);
            wish = Wish::Join(service.view(id).online.unwrap().code.unwrap());
            id
        });
        service.until_owned_by(&players, "Ada");
        (service, server, players)
    }

    #[track_caller]
    fn until_owned_by(&mut self, who: &[MachineId], name: &str) {
        self.all(who, 15, |view| {
            let hosts = Vec::from_iter(view.players.iter().filter(|player| player.is_host));
            matches!(hosts[..], [host] if host.name == name && host.is_me == view.is_host)
        });
    }

    fn choose(&mut self, id: MachineId, change: impl FnOnce(&mut RaceOptions)) {
        let mut options = self.view(id).options;
        change(&mut options);
        self.tell(id, Command::SetOptions(options));
    }

    /// As a game that does not keep to the rules would.
    fn forge(&mut self, id: MachineId, number: u32, command: OwnerCommand) {
        self.session(id)
            .node
            .send(Recipient::All, Delivery::Reliable, Message::Owner(number, command))
            .unwrap();
    }

    fn room(&self, server: MachineId) -> &Session {
        &self.world[server].server().rooms().next().unwrap().session
    }
}

fn content_id(track: &TrackChoice) -> ContentId {
    ContentId::of(track.file_text().unwrap().as_bytes())
}

#[test]
fn the_maker_chooses_the_rules_sends_their_own_track_and_car_and_starts() {
    let (mut service, _, [ada, ben]) = Service::private(rules());
    service.add_server(rules());
    let all = [ada, ben, service.watch(ada)];
    service.wait(10);
    assert!(all.iter().all(|id| service.view(*id).stage == Stage::Lobby && !service.view(*id).is_dedicated));

    let track = own_track("Ada's", 100_000);
    let car = CarChoice::of_file(built_in_cars()[1].source.replace("Condor GT", "Ada's GT").into());
    service.choose(ada, |it| (it.mode, it.track, it.car) = (Mode::Knockout, track.clone(), Some(car)));
    // Each press builds on the last, though the server has heard of none yet.
    (0..2).for_each(|_| service.choose(ada, |options| options.ai_count += 1));
    service.all(&[ben], 3, |view| view.options.track == track && view.options.ai_count == 2);
    service.tell(ada, Command::Start);
    service.finish(&all);
    for view in all.map(|id| service.view(id)) {
        let race = view.race.unwrap();
        assert_eq!((race.mode(), race.track.name(), race.entrants.len()), (Mode::Knockout, "Ada's", 4));
        assert!(race.entrants.iter().all(|entrant| entrant.model.name == "Ada's GT"));
    }
    service.wait(10);
    assert_eq!(service.view(ben).stage, Stage::Results, "the next match waits for the owner too");
}

#[test]
fn the_owner_has_a_hosts_playlist_vote_and_say_over_a_match() {
    let (mut service, _, all @ [ada, ben]) = Service::private(rules());
    let rounds = [oval(), own_track("Second", 0)].map(|track| Round::new(Mode::Race, track, 1));
    service.tell(ada, Command::SetPlaylist(Some(rounds.into())));
    service.tell(ada, Command::Start);
    service.finish(&all);
    service
        .all(&all, 2, |view| view.options.track == own_track("Second", 0) && view.points.history.len() == 1);
    service.tell(ada, Command::Void(0));
    service.all_hear(&all, RoomNews::Voided);
    service.all(&all, 2, |view| view.options.track == oval());

    // A start that follows an end at once still counts the match that has ended.
    service.choose(ada, |options| options.laps = 2);
    service.tell(ada, Command::Start);
    service.all_reach(&all, Stage::Racing);
    service.wait(21);
    service.tell(ada, Command::EndRace);
    service.tell(ada, Command::Start);
    service.all(&all, 3, |view| view.race.as_ref().is_some_and(|race| race.track.name() == "Second"));
    assert_eq!(service.view(ben).points.history.len(), 1);
    service.tell(ada, Command::CancelRace);
    service.all_reach(&all, Stage::Lobby);

    service.tell(ada, Command::CallVote);
    service.all(&all, 3, |view| view.ballot.is_some());
    all.into_iter().for_each(|id| service.tell(id, Command::Pick(0)));
    service.all_reach(&all, Stage::Racing);
    service.tell(ada, Command::CancelRace);
    service.all_reach(&all, Stage::Lobby);

    all.into_iter().for_each(|id| service.tell(id, Command::SitOut(true)));
    service.wait(1);
    service.tell(ada, Command::Start);
    service.all_hear(&[ada, ben], RoomNews::NobodyDrives);
}

#[test]
fn only_the_owner_is_obeyed_and_only_in_a_private_room() {
    let (mut service, _, [ada, ben, cy, di]) = Service::private(ServerRules { min_players: 8, ..rules() });
    let (watcher, stranger) = (service.watch(ada), service.enter("Stranger", Wish::Quick(Mode::Race)));
    for id in [ben, watcher, stranger] {
        service.forge(id, 7, OwnerCommand::Kick(service.id(ada)));
        service.forge(id, 8, OwnerCommand::HandOver(service.id(ben)));
        service
            .session(id)
            .node
            .send(Recipient::Host, Delivery::Reliable, Message::Owner(9, OwnerCommand::Start))
            .unwrap();
    }
    service.wait(3);
    assert!([ada, stranger].iter().all(|id| service.view(*id).stage == Stage::Lobby));
    assert!(
        service.view(ada).is_host && !service.view(stranger).is_host && service.view(stranger).is_dedicated
    );

    let code = service.view(ada).online.unwrap().code.unwrap();
    for (id, command, refusal, is_back) in
        [(cy, Command::Kick as fn(_) -> _, Refusal::Kicked, true), (di, Command::Ban, Refusal::Banned, false)]
    {
        let key = service.world[id].player().node.player(service.id(id)).unwrap().key;
        let same = (1..=service.made).map(identity).find(|identity| identity.public_key() == key).unwrap();
        service.tell(ada, command(service.id(id)));
        service.all_reach(&[id], Stage::Closed(RoomError::Closed(CloseReason::Refused(refusal))));
        let again = service.enter_with("Again", Wish::Join(code), |config| config.identity = same);
        assert_eq!(service.view(again).stage == Stage::Lobby, is_back);
    }
}

#[test]
fn the_room_passes_on_when_its_owner_hands_it_over_leaves_or_falls_silent() {
    let (mut service, _, all @ [ada, ben, cy, di]) = Service::private(rules());
    service.choose(ada, |options| options.track = own_track("Ada's", 0));
    service.tell(ada, Command::HandOver(service.id(cy)));
    service.until_owned_by(&all, "Cy");
    service.all_hear(&[cy], RoomNews::YouAreHost);
    service.all_hear(&[ada, ben], RoomNews::NewHost("Cy".into()));

    service.session(cy).node.leave();
    service.until_owned_by(&[ada, ben, di], "Ada");
    service.world.kill(ada);
    service.wait(5);
    assert!(!service.view(ben).is_host, "a short outage costs nobody the room");
    service.until_owned_by(&[ben, di], "Ben");
    service.tell(ben, Command::Kick(service.view(ben).players[0].id));
    service.tell(ben, Command::Start);
    service.finish(&[ben, di]);
    assert_eq!(service.view(di).race.unwrap().track.name(), "Ada's");
}

#[test]
fn the_owner_and_their_track_move_with_the_room_when_its_server_drains_or_dies() {
    let (mut service, first, all @ [ada, ben]) = Service::private(rules());
    service.tell(ada, Command::HandOver(service.id(ben)));
    service.until_owned_by(&all, "Ben");
    service.choose(ben, |it| (it.mode, it.track, it.ai_count) = (Mode::Race, own_track("Ben's", 30_000), 2));
    service.tell(ben, Command::Start);
    service.all_reach(&all, Stage::Racing);
    let (second, now) = (service.add_server(rules()), service.world.now());
    service.server(first).drain(now);
    service.all_hear(&all, RoomNews::Moved);
    service.finish(&all);

    let mut stricter = ServerRules { tracks: vec![TrackChoice::default()], ..rules() };
    stricter.private_rooms.most_ai = 1;
    let third = service.add_server(stricter);
    service.wait(1);
    service.world.kill(second);
    service.all(&all, 15, |view| view.host_address == Some(third.address()) && view.most_ai == Some(1));
    service.until_owned_by(&all, "Ben");
    service.tell(ben, Command::Start);
    service.finish(&all);
    let race = service.view(ada).race.unwrap();
    assert_eq!((race.track.name(), race.entrants.len()), ("Ben's", 3));
    service.all(&all, 2, |view| view.points.history.len() == 2);
}

#[test]
fn a_bot_that_owns_a_room_starts_it() {
    let mut service = Service::new();
    service.add_server(ServerRules { playlist: vec![Round::new(Mode::Knockout, oval(), 1)], ..rules() });
    let bot =
        service.enter_with("Bot", Wish::Private(Mode::Race), |config| config.start_when_ready = Some(1));
    service.finish(&[bot]);
    let view = service.view(bot);
    assert_eq!((view.race.unwrap().mode(), view.playlist), (Mode::Race, None));
}

#[test]
fn a_server_limits_an_owners_ai_cars_and_files_and_keeps_only_those_in_use() {
    let (mut service, server, all @ [ada, _]) = Service::private(rules());
    let day = RaceOptions { mode: Mode::TrackDay, ai_count: 1280, track: oval(), ..RaceOptions::default() };
    service.forge(ada, 1, OwnerCommand::SetOptions(day));
    service.all(&all, 2, |view| (view.options.mode, view.options.ai_count) == (Mode::TrackDay, 32));

    let tracks = ["A", "B"].map(|name| own_track(name, 0));
    for track in &tracks {
        service.choose(ada, |options| options.track = track.clone());
        service.wait(1);
        service.all(&all, 5, |view| view.options.track == *track);
    }
    assert_eq!(
        tracks.each_ref().map(|track| service.room(server).has_file(content_id(track))),
        [false, true]
    );

    let large = |number| TrackChoice::of_content_id(ContentId { digest: [number; 32], bytes: 1 << 20 });
    let rounds = (0..5).map(|number| Round::new(Mode::Race, large(number), 1));
    service.tell(ada, Command::SetPlaylist(Some(rounds.collect())));
    service.all_hear(&[ada], RoomNews::FilesTooLarge);
    service.all(&all, 1, |view| view.playlist.is_none());

    let mut none = rules();
    none.private_rooms.own_files = false;
    super::super::reconfigure(service.server(server), ServerConfig::new(identity(0)), none);
    service.choose(ada, |options| options.track = tracks[0].clone());
    service.all_hear(&[ada], RoomNews::NoOwnFiles);
    service.all(&all, 1, |view| view.options.track == tracks[1]);
}

#[test]
fn what_an_honest_game_never_names_changes_nothing() {
    let (mut service, server, [ada]) = Service::private(rules());
    let before = service.view(ada).options;
    let of_size = |bytes| TrackChoice::of_content_id(ContentId { digest: [0; 32], bytes });
    let unknown = serde_json::from_str(r#"{"BuiltIn": "../nowhere"}"#).unwrap();
    let tracks = [of_size(0), of_size(TrackSpec::MAX_BYTES as u32 + 1), unknown, own_track("Inline", 0)];
    let options = tracks.iter().map(|track| RaceOptions { track: track.clone(), ..before.clone() });
    let playlists = tracks.iter().map(|track| vec![Round::new(Mode::Race, track.clone(), 1)]);
    let playlists =
        playlists.chain([vec![Round::of(&before); 25]]).map(|it| OwnerCommand::SetPlaylist(Some(it)));
    let others =
        [OwnerCommand::HandOver(PlayerId(99)), OwnerCommand::Kick(service.id(ada)), OwnerCommand::Void(200)];
    for (number, command) in (1..).zip(options.map(OwnerCommand::SetOptions).chain(playlists).chain(others)) {
        service.forge(ada, number, command);
        service.until(1, |world| {
            world[ada].player().node.lobby().unwrap().owner.unwrap().last_command == number
        });
        let view = service.view(ada);
        assert!(view.is_host && view.options == before && view.playlist.is_none(), "command {number}");
    }
    service.forge(ada, 3, OwnerCommand::Start);
    service.wait(1);
    assert_eq!(service.room(server).node.match_id(), None, "a number counts once");
}

#[test]
fn no_damage_to_an_owners_choices_closes_the_room_or_gets_past_its_limits() {
    let (mut service, server, [ada]) = Service::private(rules());
    let options = RaceOptions { ai_count: 3, ..service.view(ada).options };
    let choices =
        [OwnerCommand::SetPlaylist(Some(vec![Round::of(&options); 2])), OwnerCommand::SetOptions(options)];
    let mut random = fastrand::Rng::with_seed(1);
    let damaged = std::iter::repeat_with(|| {
        let edits = [random.u8(..32), 0, random.u8(..) >> random.u8(..8)];
        hairpin_netcode::testing::feed_value(&choices[random.usize(..2)], &edits)
    });
    let mut seen = Vec::new();
    for (number, command) in (1..).step_by(2).zip(damaged.flatten()).take(150) {
        service.forge(ada, number, command);
        service.forge(ada, number + 1, OwnerCommand::Start);
        service.world.run_for(Duration::from_millis(100));
        let options = service.room(server).node.lobby().unwrap().options.clone();
        assert!(options.ai_count <= 32 && options.track.can_be_had() && options.mode != Mode::TimeTrial);
        seen.extend((!seen.contains(&options)).then_some(options));
    }
    assert!(service.view(ada).is_host && !service.world[ada].player().is_closed());
    assert!(seen.len() > 10, "only {} choices were taken", seen.len());
}

#[test]
fn a_track_that_cannot_be_built_or_never_comes_costs_nobody_their_place() {
    let (mut service, _, all @ [ada, _]) = Service::private(rules());
    service.choose(ada, |options| options.track = TrackChoice::of_file("not a track".into()));
    service.tell(ada, Command::Start);
    service.all_hear(&all, RoomNews::CannotBuild);
    service.all(&all, 2, |view| view.stage == Stage::Lobby && view.options.track == TrackChoice::default());

    let mut withheld = own_track("Withheld", 0);
    withheld.move_to_cache(&mut ContentCache::default());
    service.choose(ada, |options| options.track = withheld);
    service.tell(ada, Command::Start);
    service.all_hear(&all, RoomNews::FilesLost);
    service.all(&all, 2, |view| view.stage == Stage::Lobby && view.options.track == TrackChoice::default());

    service.choose(ada, |options| options.track = oval());
    service.tell(ada, Command::Start);
    service.finish(&all);
}

#[test]
fn starts_are_spaced_out_and_a_server_that_drains_starts_nothing() {
    let (mut service, server, [ada]) = Service::private(rules());
    for _ in 0..50 {
        service.tell(ada, Command::Start);
        service.world.run_for(Duration::from_millis(100));
    }
    service.wait(3);
    assert_eq!(service.room(server).node.match_id().map(|id| id.0), Some(4));

    let now = service.world.now();
    service.server(server).drain(now);
    service.tell(ada, Command::Start);
    service.wait(1);
    assert_eq!(times_heard(&service.view(ada), &RoomNews::ServerClosing), 1);
    assert_eq!(service.room(server).node.match_id().map(|id| id.0), Some(4));
}

#[test]
fn a_match_that_takes_more_than_its_share_is_ended_and_public_rooms_go_on() {
    let mut mean = rules();
    mean.private_rooms.share_of_a_core = 1e-6;
    let (mut service, server, [ada]) = Service::private(mean);
    let stranger = service.enter("Stranger", Wish::Quick(Mode::Race));
    service.tell(ada, Command::Start);
    service.all_hear(&[ada], RoomNews::TooCostly);
    service.tell(ada, Command::Start);
    service.wait(5);
    let playing = service.server(server).rooms().filter(|room| room.session.node.match_id().is_some());
    assert_eq!(Vec::from_iter(playing.map(|room| room.session.is_private())), [false]);
    service.finish(&[stranger]);
}

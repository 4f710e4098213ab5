//! Public rooms: playlists, track days with a length, announcements, and rules that change while they run.

use hairpin_netcode::server::Venue;

use super::*;
use crate::Playlist;
use crate::dedicated::reconfigure;

const QUICK: Wish = Wish::Quick(Mode::Race);

impl Service {
    fn set_rules(&mut self, server: MachineId, rules: ServerRules) {
        reconfigure(self.server(server), ServerConfig::new(identity(0)), rules);
    }

    /// The mode, the track and the laps of the next match, which is run to its end.
    #[track_caller]
    fn play(&mut self, player: MachineId) -> (Mode, String, u8) {
        self.finish(&[player]);
        let race = self.view(player).race.unwrap();
        (race.mode(), race.track.name().to_owned(), race.laps)
    }
}

#[test]
fn a_servers_varied_time_of_day_moves_on_with_each_race() {
    let (mut service, mut rules) = (Service::new(), rules());
    rules.race.time = crate::OrVaried::Varied;
    service.add_server(rules);
    let player = service.enter("Ada", QUICK);
    let times = [(); 2].map(|()| {
        service.play(player);
        service.view(player).race.unwrap().race.rules().time
    });
    assert_eq!(times, [hairpin_sim::TimeOfDay::Day, hairpin_sim::TimeOfDay::Dusk]);
}

#[test]
fn a_server_plays_its_playlist_for_one_table_and_then_again() {
    let playlist =
        vec![Round::new(Mode::Race, own_track("First", 0), 2), Round::new(Mode::Knockout, oval(), 1)];
    let mut service = Service::new();
    let server = service.add_server(ServerRules { playlist: playlist.clone(), ai_fill: 2, ..rules() });
    let player = service.enter("Ada", QUICK);
    assert_eq!(service.play(player), (Mode::Race, "First".into(), 2));

    // It takes effect with the next pass, since this one has run its first round.
    let changed = vec![Round::new(Mode::Race, own_track("New first", 0), 1), playlist[1].clone()];
    service.set_rules(server, ServerRules { playlist: changed, ai_fill: 2, ..rules() });
    assert_eq!(service.play(player).0, Mode::Knockout);
    service.wait(3);
    let view = service.view(player);
    assert!(view.playlist.is_some_and(|it| Playlist::is_over(&it)) && view.points.history.len() == 2);

    assert_eq!(service.play(player), (Mode::Race, "New first".into(), 1));
    service.all(&[player], 2, |view| view.points.history.len() == 1 && view.options.mode == Mode::Knockout);
}

#[test]
fn a_track_day_ends_after_its_length_and_the_next_is_on_the_next_track() {
    let (tracks, track_day_length) = (vec![oval(), own_track("Next", 0)], Some(Duration::from_secs(65)));
    let mut service = Service::new();
    service.add_server(ServerRules { tracks, track_day_length, ..rules() });
    let player = service.enter("Ada", Wish::Quick(Mode::TrackDay));
    service.finish(&[player]);
    let view = service.view(player);
    let seconds = view.results.as_ref().unwrap().ticks / hairpin_sim::TICK_RATE;
    assert_eq!((seconds, [2, 1].map(|left| times_heard(&view, &RoomNews::MinutesLeft(left)))), (65, [1, 1]));
    service.all_reach(&[player], Stage::Racing);
    assert_eq!(service.view(player).race.unwrap().track.name(), "Next");
}

#[test]
fn new_rules_apply_in_a_lobby_at_once_and_leave_a_running_match_alone() {
    let mut service = Service::new();
    let server =
        service.add_server(ServerRules { tracks: vec![own_track("Old", 0)], min_players: 2, ..rules() });
    let player = service.enter("Ada", QUICK);
    let mut new = ServerRules { tracks: vec![own_track("New", 0)], race_size: 3, ..rules() };
    new.race.laps = 2;
    service.set_rules(server, new);
    service.all_reach(&[player], Stage::Racing);
    assert_eq!(service.world[player].player().node.capacity(), 3);

    service.set_rules(server, rules());
    let late = service.enter("Ben", QUICK);
    service.all_reach(&[late], Stage::Racing);
    assert_eq!(service.play(player), (Mode::Race, "New".into(), 2));
    assert_eq!(service.play(player), (Mode::Race, "Test Oval".into(), 1));
}

#[test]
fn announcements_reach_players_and_relayed_watchers_once_and_not_those_who_come_much_later() {
    let mut service = Service::new();
    let waiting = || ServerRules { min_players: 8, ..rules() };
    let server = service.add_server(waiting());
    let player = service.enter("Ada", QUICK);
    let relay = service.add_server(waiting());
    let watcher = service.watch(player);
    assert_eq!(service.view(watcher).host_address, Some(relay.address()));

    let (now, mut venue) =
        (service.world.now(), ServerRooms::new(rules(), identity(0), "", Instant::now()).unwrap());
    for text in ["Restart at five", "Sorry"] {
        service.server(server).rooms_mut().for_each(|room| venue.announce(room, text, now));
    }
    service.wait(35);
    let late = service.enter("Ben", QUICK);
    service.wait(1);
    for text in ["Restart at five", "Sorry"] {
        let times = [player, watcher, late]
            .map(|id| times_heard(&service.view(id), &RoomNews::Announcement(text.into())));
        assert_eq!(times, [1, 1, 0]);
    }
}

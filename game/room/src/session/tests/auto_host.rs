//! Rooms whose races start by themselves.

use super::*;

fn oval() -> RaceOptions {
    RaceOptions { track: TrackChoice::built_in("test").unwrap(), ..RaceOptions::default() }
}

fn server(rules: ServerRules) -> Party {
    Party::hosted_by(Role::Server, |config| serve(config, rules))
}

impl Party {
    #[track_caller]
    fn seconds_to_the_start(&mut self) -> u64 {
        let (host, since) = (self.machines[0], self.world.now());
        self.until(60, |world| world[host].node.match_id().is_some());
        (self.world.now() - since).as_secs_f32().round() as u64
    }
}

#[test]
fn a_hosting_bot_starts_when_enough_are_ready_and_again_after_the_results() {
    let mut party =
        Party::hosted_by(BOT, |config| open(RoomConfig { start_when_ready: Some(2), ..config }, oval()));
    party.admit(Role::Person, Conditions::default());
    party.wait(5);
    assert_eq!(party.world[party.machines[0]].stage, Stage::Lobby);
    party.admit(BOT, Conditions::default());
    assert_eq!(party.seconds_to_the_start(), 0);

    party.all_reach(Stage::Racing);
    party.tell(0, Command::EndRace);
    party.results();
    assert_eq!(party.seconds_to_the_start(), 6);
    assert_eq!(party.world[party.machines[0]].view().options, oval());
}

#[test]
fn a_server_waits_before_every_race_for_those_who_are_not_ready() {
    let mut party = server(ServerRules { wait: Duration::from_secs(20), ..ServerRules::new(oval()) });
    party.admit(Role::Person, Conditions::default());
    party.admit(BOT, Conditions::default());
    for _ in 0..2 {
        assert_eq!(party.seconds_to_the_start(), 20);
        party.all_reach(Stage::Racing);
        party.wait(10);
        party.tell(0, Command::EndRace);
        party.results();
    }
}

#[test]
fn a_server_fills_the_grid_goes_round_its_tracks_and_starts_nothing_once_it_drains() {
    let tracks = vec![oval().track, TrackChoice::default()];
    let mut party = server(ServerRules { tracks, ai_fill: 3, ..ServerRules::new(oval()) });
    let (server, guest) = (party.machines[0], party.admit(BOT, Conditions::default()));
    party.all_reach(Stage::Racing);
    party.tell(0, Command::EndRace);
    assert_eq!(party.results().rows.len(), 3);

    let now = party.world.now();
    party.world[server].drain(now);
    party.wait(10);
    let view = party.world[guest].view();
    assert_eq!(
        (view.stage, view.options.track, view.starts_in),
        (Stage::Results, TrackChoice::default(), None)
    );
    assert!(view.chat.iter().any(|line| line.to_string().contains("shutting down")));
}

//! Several matches for one table of points.

use super::*;
use crate::PointsTable;

fn points_of(table: &PointsTable) -> u32 {
    table.rows.iter().map(|row| row.points).sum()
}

/// A race that takes no time to simulate.
fn lap() -> Round {
    Round::of(&short(Mode::Race, 0))
}

#[test]
fn a_playlists_rivals_keep_their_paint_whoever_comes_or_repaints() {
    let mut party = Party::new(BOT, "test", 1, 3);
    let test = TrackChoice::built_in("test").unwrap();
    party.tell(0, Command::SetPlaylist(Some(vec![Round::new(Mode::Race, test, 1); 2])));
    party.tell(0, Command::Start);
    let first = party.results();
    party.wait(1);

    party.admit(BOT, Conditions::default());
    let host = party.machines[0];
    party.tell(0, Command::SetProfile(Profile { colour: crate::Colour::PALETTE[2], ..Profile::default() }));
    party.tell(0, Command::SetOptions(RaceOptions { ai_count: 5, ..party.world[host].view().options }));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let entrants = &party.world[host].race.as_ref().unwrap().entrants;
    let rivals: Vec<_> = entrants.iter().filter(|car| car.is_ai).collect();
    for earlier in first.rows.iter().map(|row| &row.entrant).filter(|car| car.is_ai) {
        assert_eq!(rivals.iter().find(|car| car.name == earlier.name).unwrap().colour, earlier.colour);
    }
    let paints: std::collections::HashSet<_> = rivals.iter().map(|car| car.colour).collect();
    assert_eq!(paints.len(), 5, "the new rivals have paints of their own");
}

#[test]
fn a_playlist_adds_up_its_rounds_outlives_its_host_and_starts_again() {
    let mut party = Party::new(BOT, built_in_tracks()[0].id, 1, 2);
    let guest = party.admit(BOT, Conditions::default());
    let options = party.world[guest].view().options;
    party.tell(0, Command::SetOptions(RaceOptions { grid: GridOrder::LeadersFirst, ..options }));
    let rounds = vec![Round::new(Mode::Race, TrackChoice::built_in("test").unwrap(), 1); 2];
    party.tell(0, Command::SetPlaylist(Some(rounds.clone())));
    party.tell(0, Command::Start);
    let first = party.results();
    party.wait(1);
    let (playlist, table) =
        (party.world[guest].view().playlist.unwrap(), party.world[guest].view().points.rows);
    assert_eq!((playlist.rounds_run, playlist.next_round()), (1, rounds.get(1)));
    assert_eq!((table[0].points, table[0].wins), (25, 1));
    let count = |who| table.iter().filter(|row| row.who == who).count();
    assert_eq!([Who::Ai, Who::Elsewhere, Who::Here(crate::Seat::FIRST)].map(count), [2, 1, 1]);

    party.world[party.machines.remove(0)].node.leave();
    party.until(5, |world| world[guest].node.is_host());
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let grid: Vec<_> =
        party.world[guest].race.as_ref().unwrap().entrants.iter().map(|car| car.name.clone()).collect();
    let stayed = first.rows.iter().map(|row| row.entrant.name.clone()).filter(|name| name != "Driver 0");
    assert_eq!(grid, stayed.collect::<Vec<_>>());
    party.results();
    let (playlist, table) =
        (party.world[guest].view().playlist.unwrap(), party.world[guest].view().points.rows);
    assert!(playlist.is_over() && table.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(table.iter().map(|row| row.points).sum::<u32>(), 70 + 58);

    party.tell(0, Command::Start);
    let view = party.world[guest].view();
    assert_eq!((view.playlist, view.points), (Some(Playlist::new(rounds)), Default::default()));
}

#[test]
fn a_playlist_of_mixed_modes_on_the_hosts_own_tracks_outlasts_the_host() {
    let own = |id: &str| {
        let built_in = built_in_tracks().iter().chain([&hairpin_sim::TEST_TRACK]).find(|it| it.id == id);
        TrackChoice::of_file(format!("{}\n# Mine", built_in.unwrap().source).into())
    };
    let round = |mode, track| Round { length: 1, ..Round::new(mode, track, 1) };
    let rounds = vec![lap(), round(Mode::Tag, own("bowl")), round(Mode::TimeAttack, own("test"))];
    let mut party = Party::with(BOT, short(Mode::Race, 0));
    (0..2).for_each(|_| _ = party.admit(BOT, Conditions::default()));
    let unplayable = [round(Mode::Football, own("test")), round(Mode::TrackDay, own("test"))];
    party.tell(0, Command::SetPlaylist(Some([&rounds[..], &unplayable].concat())));
    let mut scored: u32 = party.play().rows.iter().map(|row| row.points).sum();
    party.lose_host();
    assert_eq!(party.view(1).playlist, Some(Playlist { rounds: rounds.clone(), rounds_run: 1 }));

    for round in &rounds[1..] {
        party.tell(0, Command::Start);
        party.until_played(31);
        party.tell(0, Command::EndRace);
        scored += party.results().rows.iter().map(|row| row.points).sum::<u32>();
        let race = party.view(1).race.unwrap();
        assert_eq!((race.mode(), &race.track_id), (round.mode, &round.track.id()));
    }
    party.wait(1);
    let RoomView { playlist, points, .. } = party.view(1);
    assert!(playlist.unwrap().is_over() && points_of(&points) == scored && scored > 58 + 43);
    assert!(points.history.iter().map(|played| played.mode).eq(rounds.iter().map(|round| round.mode)));
    let gone = points.rows.iter().find(|row| row.name == "Driver 0").unwrap();
    assert!(gone.awards[0].is_some() && gone.awards[2].is_none());
}

#[test]
fn each_round_of_a_party_starts_with_its_own_mode_track_and_length() {
    let mut party = Party::with(Role::Person, RaceOptions { ai_count: 3, ..RaceOptions::default() });
    let rounds = Playlist::party(1).rounds;
    for (rounds_run, round) in rounds.iter().enumerate() {
        let playlist = Playlist { rounds: rounds.clone(), rounds_run };
        party.tell(0, Command::ResumePlaylist(playlist, PointsTable::default()));
        assert_eq!(&Round::of(&party.view(0).options), round);
        let lobby = party.world[party.machines[0]].node.lobby().unwrap();
        let setup = crate::game::setup::Setup::draw_up(lobby, &[], 1);
        assert_eq!((setup.rules.mode, &setup.track, setup.grid.len()), (round.mode, &round.track, 3));
    }
}

#[test]
fn a_voided_round_gives_its_points_back_and_the_latest_is_played_again() {
    let mut party = Party::with(BOT, short(Mode::Race, 0));
    party.admit(BOT, Conditions::default());
    party.tell(0, Command::SetPlaylist(Some(vec![lap(); 3])));
    (0..3).for_each(|_| _ = party.play());
    let mut void = |by, index| {
        party.tell(by, Command::Void(index));
        party.wait(1);
        let view = party.view(1);
        let is_void = Vec::from_iter(view.points.history.iter().map(|played| played.is_void));
        let wins: u32 = view.points.rows.iter().map(|row| row.wins).sum();
        assert_eq!(43 * wins, points_of(&view.points));
        (wins, is_void, view.playlist.unwrap().rounds_run, view.chat.len())
    };
    assert_eq!([void(1, 0), void(0, 3)], [(); 2].map(|()| (3, vec![false; 3], 3, 0)));
    assert_eq!([void(0, 0), void(0, 0)], [(); 2].map(|()| (2, vec![true, false, false], 3, 1)));
    assert_eq!(void(0, 2), (1, vec![true, false], 2, 2));
    assert_eq!(party.play().rows.iter().map(|row| row.total_points).sum::<u32>(), 2 * 43);
    assert!(party.view(1).playlist.unwrap().is_over());
}

#[test]
fn a_match_is_scored_once_however_soon_after_it_the_host_is_lost() {
    for has_sent_the_points in [false, true] {
        let mut party = Party::with(BOT, short(Mode::Race, 0));
        let guest = party.admit(BOT, Conditions::default());
        party.admit(BOT, Conditions::default());
        party.tell(0, Command::SetPlaylist(Some(vec![lap(); 3])));
        party.tell(0, Command::Start);
        party.results();
        assert_eq!(points_of(&party.view(1).points), 0);
        party.until(1, |world| !has_sent_the_points || points_of(&world[guest].view().points) > 0);
        party.lose_host();
        party.wait(1);
        let view = party.view(1);
        assert_eq!((points_of(&view.points), view.playlist.unwrap().rounds_run), (58, 1));
    }
}

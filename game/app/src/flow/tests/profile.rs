//! The profile, what the results offer next, and the chart after a trial.

use egui_kittest::kittest::NodeT;
use hairpin_room::{Medal, Mode, Round, TrackChoice};
use hairpin_sim::{AiLevel, Millis, Outcome, Ranking, Team};

use super::*;
use crate::flow::match_tally::meeting;
use crate::replay_store::tests::test_course;
use crate::settings::career::{Career, Meeting};

impl Game {
    fn career(&self) -> &Career {
        &self.cx().player.career.value
    }

    fn scores(&self) -> Vec<(&str, u32, u32)> {
        self.career().friends.listed().map(|friend| (&*friend.name, friend.won, friend.lost)).collect()
    }

    /// Someone who holds the throttle in races of one lap.
    fn flat_out(ai_cars: u16) -> Self {
        let mut game = Self::beginner();
        let (flow, controls) = game.harness.state_mut();
        flow.settings_mut().races_mut().into_iter().for_each(|race| (race.laps, race.ai_cars) = (1, ai_cars));
        controls.key(KeyCode::KeyW, true);
        game
    }

    fn finish(&mut self) {
        self.reach("race");
        wait("the results", || {
            let (flow, controls) = self.harness.state_mut();
            clock().advance(Duration::from_millis(100));
            with_frame(flow, controls, &[], Flow::update);
            self.view().stage == Stage::Results
        });
        self.reach("results");
    }

    fn track_length(&self) -> f32 {
        self.view().race.as_ref().unwrap().track.road().length()
    }
}

#[test]
fn a_first_race_is_counted_praised_and_followed_by_a_different_offer_each_time() {
    let mut game = Game::flat_out(0);
    game.click("Quick race");
    game.finish();
    let length = game.track_length();
    game.read("A clean drive");
    game.read("Go for ");
    game.click("Race again");
    game.finish();
    assert!(!shows(&game.harness, "Go for "));
    game.until("the distance", |game| game.career().metres as f32 > 1.9 * length);
    assert!((game.career().metres as f32) < 2.4 * length, "{} of {length}", game.career().metres);
    assert_eq!((game.career().matches, game.career().wins), (2, 0), "there was nobody to beat");
    game.read("The tour's next event");
    game.click("Race again");
    game.finish();
    game.click("Try Football");
    game.until("the stadium", |game| {
        game.view()
            .race
            .as_ref()
            .is_some_and(|race| (race.mode(), &*race.track_id) == (Mode::Football, "stadium"))
    });

    let mut game = game.restart().with_its_folder();
    game.click("Profile");
    game.read(&crate::ui::figures::total_distance(game.career().metres, crate::settings::Units::Metric));
    assert_eq!(game.career().matches, 3);
}

#[test]
fn a_bad_race_leads_to_a_lesson_and_a_run_of_them_to_advice_that_one_click_takes() {
    let mut game = Game::flat_out(1);
    game.harness.state_mut().0.settings_mut().solo.ai_level = AiLevel::Expert;
    game.click("Quick race");
    game.finish();
    assert!(shows(&game.harness, "2nd") && shows(&game.harness, "A clean drive"));
    game.read("lesson \"Braking\"");
    let result = game.career().recent[0];
    assert_eq!(
        (result.place, result.field, result.ai_level, result.aids),
        (2, 2, AiLevel::Expert, Aids::BEGINNER)
    );
    assert!(result.gap_percent.is_some_and(|gap| gap > 0.0), "{result:?}");
    game.click("Take the lesson");
    game.reach("briefing");
    assert!(game.cx().room.is_none());
    game.assert_the_menu_works();

    game.harness.state_mut().0.cx.player.career.value.recent = vec![result; 2];
    game.click("Start race");
    game.finish();
    game.read("The rivals got away");
    assert!(game.control("No thanks").is_some());
    game.click("Race Hard rivals");
    game.finish();
    assert_eq!(game.career().recent.last().unwrap().ai_level, AiLevel::Hard);
}

#[test]
fn the_offer_of_a_medal_starts_a_trial_whose_pause_has_the_chart_and_leads_on() {
    let mut game = Game::flat_out(0);
    game.cx().medals.drive(test_course());
    game.click("Quick race");
    game.finish();
    game.read("from the next medal");
    let label = game.harness.get_by_label_contains("Go for ").accesskit_node().label().unwrap();
    game.click(&label);
    game.reach("race");
    assert!(game.cx().room.is_none() && game.cx().trial.as_ref().unwrap().rival == Rival::NextMedal);
    let metres = game.career().metres;
    let lap = game.drive_a_lap();
    game.press(Key::Escape);
    for words in ["Where the time went", "Turn ", "Gap to the ghost", &lap.to_string(), " s faster for"] {
        assert!(shows(&game.harness, words), "{words}");
    }
    game.until("the distance", |game| game.career().metres > metres + 100);
    game.click("Go to Orchard Park");
    game.until("the next track", |game| {
        game.flow().screen() == "race" && game.shot().info.track_id == "orchard"
    });
}

#[test]
fn the_chart_opens_by_itself_after_a_sprint_and_the_restart_key_works_there() {
    let mut game = Game::flat_out(0);
    game.harness.state_mut().0.settings_mut().solo.track = "hillclimb".into();
    game.click("Time trial");
    game.click("Start");
    game.reach("race");
    wait("the chart", || {
        let (flow, controls) = game.harness.state_mut();
        clock().advance(Duration::from_millis(400));
        with_frame(flow, controls, &[], Flow::update);
        flow.activity() == Activity::Paused
    });
    game.read("Speed, km/h");
    assert_eq!(focused(&game.harness).as_deref(), Some("Go again"));
    game.tap_key(KeyCode::Backspace);
    assert!(game.flow().is_driving() && !game.shot().frame.progress[0].finished);
}

#[test]
fn a_race_that_is_left_counts_for_distance_alone_and_a_replay_for_nothing() {
    let mut game = Game::flat_out(1);
    game.click("Quick race");
    game.reach("race");
    game.until("speed", |game| game.shot().frame.cars[1].speed() > 10.0);
    let mut game = game.restart().with_its_folder();
    let driven = game.career().clone();
    assert!((5..100).contains(&driven.metres) && driven.matches == 0, "{driven:?}");

    let path = game.home.path().join("replays/brice.hairpin");
    hairpin_storage::write_atomically(&path, &crate::replay_store::tests::LAP).unwrap();
    game.harness.state_mut().0.open(OpeningReplay::to_watch(path));
    game.reach("replay");
    game.hurry_until("the lap", |shot| shot.frame.progress[0].lap_time > Millis(5000));
    assert_eq!(*game.restart().with_its_folder().career(), driven);
}

#[test]
fn the_score_against_a_guest_follows_their_key_through_a_new_name() {
    let mut game = Game::flat_out(0);
    let (address, mut brice) = (game.host(), config("Brice"));
    for (name, won) in [("Brice", 1), ("Kim", 2)] {
        name.clone_into(&mut brice.profile.name);
        let guest = Room::join(brice.clone(), &address);
        game.until("the guest", |game| game.view().players.iter().any(|player| player.name == name));
        game.click(if won == 1 { "Start race" } else { "Rematch" });
        load(&guest);
        game.reach("race");
        // Giving up is no way out of a defeat.
        drop(guest);
        game.finish();
        game.read(&format!("You lead {name} by {won} to 0."));
        assert_eq!(game.scores(), [(name, won, 0)]);
    }
    let info = game.view().race.clone().unwrap();
    let id = format!("race-{:08x}", info.race.rules().weather_seed);
    let mut game = game.restart().with_its_folder();
    assert!(!game.career().clone().claim_match(&id), "after a rejoin it would not count again");
    game.click("Profile");
    game.read("Kim: won 2, lost 0");
    assert_eq!((game.career().wins, game.career().recent.len()), (2, 0));
}

#[test]
fn a_guest_who_lost_is_offered_a_rematch_that_makes_them_ready() {
    let mut game = Game::flat_out(0);
    game.harness.state_mut().1.key(KeyCode::KeyW, false);
    let (host, address) = other_host(|config| config.profile.aids = Aids::BEGINNER);
    game.join(&address);
    game.reach("lobby");
    let mut options = host.view().options.clone();
    options.laps = 1;
    [Command::SetOptions(options), Command::Start].into_iter().for_each(|command| host.command(command));
    load(&host);
    game.reach("race");
    wait("the results", || {
        host.set_input(hairpin_room::Seat::FIRST, hairpin_sim::Input::from_axes(0.0, 1.0, 0.0));
        let (flow, controls) = game.harness.state_mut();
        clock().advance(Duration::from_millis(50));
        with_frame(flow, controls, &[], Flow::update);
        game.view().stage == Stage::Results
    });
    game.read("Brice leads you by 1 to 0.");
    game.click("Rematch");
    wait("the guest be ready", || host.view().players[1].ready);
    host.command(Command::HandOver(host.view().players[1].id));
    game.until("the room", |game| game.view().is_host);
    assert_eq!((game.scores(), game.career().matches), (vec![("Brice", 0, 1)], 1));
}

#[test]
fn a_companion_is_a_friend_and_a_playlist_leads_from_round_to_round_and_on_from_its_podium() {
    let mut game = Game::flat_out(0);
    ["Solo race", "Split screen", "Add player", "Done"].into_iter().for_each(|label| game.click(label));
    let round = Round::new(Mode::Race, TrackChoice::built_in(TEST_TRACK.id).unwrap(), 1);
    game.harness.state_mut().0.cx.command_room(Command::SetPlaylist(Some(vec![round; 2])));
    game.click("Start round 1");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.finish();
    game.read("You lead Player 2 by 1 to 0.");
    game.click("Start the next round");
    game.finish();
    game.click("Podium");
    game.click("Try Football");
    game.until("the match", |game| {
        game.view().race.as_ref().is_some_and(|race| race.mode() == Mode::Football)
    });
    assert!(game.view().playlist.is_none() && game.view().own_cars.len() == 2);
    assert_eq!(game.scores(), [("Player 2", 2, 0)]);
}

#[test]
fn a_track_day_is_no_match_but_still_leads_on() {
    let mut game = Game::flat_out(1);
    game.harness.state_mut().0.settings_mut().solo.mode = Mode::TrackDay;
    game.click("Quick race");
    game.reach("race");
    game.until("the distance", |game| game.cx().player.odometer.metres > 110.0);
    game.harness.state_mut().0.cx.command_room(Command::EndRace);
    game.reach("results");
    assert!(game.career().has_played(Mode::TrackDay) && game.career().matches == 0);
    game.read("You drove 0.1 km");
    game.click("Open the tour");
    game.reach("tour");
}

#[test]
fn teams_win_together_and_those_who_are_level_or_both_gave_up_draw() {
    let mut options = RaceOptions::default();
    (options.track, options.ai_count) = (TrackChoice::built_in(TEST_TRACK.id).unwrap(), 4);
    let mut results = hairpin_room::LocalMatch::new(&options, 1).unwrap().results();
    let outcomes = [Outcome::Finished, Outcome::Finished, Outcome::DidNotFinish, Outcome::DidNotFinish];
    results
        .rows
        .iter_mut()
        .zip(outcomes)
        .for_each(|(row, outcome)| (row.standing.outcome, row.has_won) = (outcome, false));
    let pairs =
        |results: &_| [(0, 1), (1, 0), (2, 1), (2, 3)].map(|(own, other)| meeting(results, own, other));
    assert_eq!(pairs(&results), [Meeting::Won, Meeting::Lost, Meeting::Lost, Meeting::Drawn]);
    results.ranking = Ranking::Score;
    results.rows.iter_mut().for_each(|row| row.standing.score = Some(7));
    assert_eq!(pairs(&results)[..2], [Meeting::Drawn; 2]);
    let teams = [Team::Suns, Team::Suns, Team::Peaks, Team::Suns];
    results.rows.iter_mut().zip(teams).for_each(|(row, team)| row.entrant.team = Some(team));
    assert_eq!(pairs(&results)[1..3], [Meeting::Together, Meeting::Drawn]);
    results.winning_team = Some(Team::Peaks);
    assert_eq!(pairs(&results)[2..], [Meeting::Won; 2]);
}

#[test]
fn records_from_before_the_profile_show_their_medals_and_lead_to_a_trial() {
    let mut game = Game::new().with_its_folder();
    game.click("Profile");
    game.read("Finish a lap to set a record");
    game.enter("Name", "Ada");
    assert_eq!(game.flow().settings().driver.name, "Ada");
    game.click("Back");

    let course = TrialCourse { track: TrackChoice::built_in("kartway").unwrap(), ..TrialCourse::default() };
    game.harness.state_mut().0.cx.player.records.value.offer_own(&Course::of(&course), Millis(1000));
    game.click("Profile");
    game.read("Latest record: 0:01.000");
    let mut game = game.restart().with_its_folder();
    assert_eq!(game.career().medals.of(&Course::of(&course), Millis(1000)), Some(Some(Medal::Platinum)));
    assert_eq!(game.career().medals.of(&Course::of(&course), Millis(999)), None);
    game.click("Profile");
    game.click("Records: 1");
    game.click("Back");
    game.click("Records: 1");
    game.click("Orchard Park, Wren");
    game.reach("trial");
    game.press(Key::Escape);
    game.reach("profile");
}

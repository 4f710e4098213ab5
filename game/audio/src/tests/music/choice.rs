//! Which piece a race gets, and when it lifts or is interrupted.

use hairpin_fixtures::ai_match;
use hairpin_sim::{Announcement, Happening, Millis, Mode, Outcome, RacePhase, Tick, TimeOfDay};

use super::*;
use crate::{MusicDirector, Occasion};

/// A match whose frames are written by hand. The first car is the player's.
struct Script {
    info: Arc<RaceInfo>,
    frame: RaceFrame,
    director: MusicDirector,
}

impl Script {
    fn new(mode: Mode, track: &str) -> Self {
        let race = ai_match(mode, track, "gt", 2);
        let mut frame = race.frame(0.0);
        frame.phase = RacePhase::Running;
        Self { info: race.info().clone(), frame, director: MusicDirector::default() }
    }

    fn after(&mut self, change: impl FnOnce(&mut RaceFrame)) -> MusicRequest {
        change(&mut self.frame);
        self.director.follow(Occasion::Race {
            info: &self.info,
            frame: &self.frame,
            own_cars: &[CarId(0)],
            is_paused: false,
        });
        self.director.request()
    }
}

#[test]
fn no_piece_is_played_twice_running_and_each_suits_its_race() {
    let (mut director, mut random) = (MusicDirector::default(), fastrand::Rng::with_seed(5));
    let mut heard = Vec::new();
    for (is_arena, is_night) in [(true, false), (false, true)]
        .into_iter()
        .chain((0..14).map(|_| (random.u8(..4) == 0, random.bool())))
    {
        let mut race =
            if is_arena { Script::new(Mode::Tag, "stadium") } else { Script::new(Mode::Race, "test") };
        race.director = director;
        let request = race
            .after(|frame| frame.conditions.time = if is_night { TimeOfDay::Night } else { TimeOfDay::Day });
        assert_eq!(race.after(|frame| frame.conditions.rain = 1.0), request, "a shower does not change it");
        assert!(request.piece != Some(Piece::NightShift) || is_night);
        heard.push(request.piece.unwrap());
        director = race.director;
    }
    assert_eq!(heard[..2], [Piece::FullContact, Piece::NightShift]);
    assert!(
        heard.windows(2).all(|pair| pair[0] != pair[1])
            && Piece::FOR_RACES.iter().all(|it| heard.contains(it)),
        "{heard:?}"
    );
}

#[test]
fn a_long_race_moves_on_to_another_piece() {
    let mut race = Script::new(Mode::Race, "test");
    let mut heard = Vec::from_iter((0..800).map(|_| race.after(|frame| frame.seconds += 1.0).piece));
    heard.dedup();
    assert_eq!(heard.len(), 3);
}

#[test]
fn it_lifts_on_the_players_last_lap_and_their_win_has_one_fanfare() {
    let mut race = Script::new(Mode::Race, "test");
    let last = u16::from(race.info.laps);
    assert!(!race.after(|frame| (frame.progress[0].lap, frame.progress[1].lap) = (last - 1, last)).is_lifted);
    race.director.follow(Occasion::Race {
        info: &race.info,
        frame: &race.frame,
        own_cars: &[],
        is_paused: false,
    });
    assert!(race.director.request().is_lifted, "a watcher goes by the leader");
    assert!(race.after(|frame| frame.progress[0].lap = last).is_lifted);

    let won_by = |car: u16| {
        move |frame: &mut RaceFrame| {
            let leader = &mut frame.scoreboard.standings[0];
            (leader.car, leader.outcome) = (CarId(car), Outcome::Finished);
        }
    };
    assert_eq!(race.after(won_by(1)).jingle, None);
    assert_eq!([race.after(won_by(0)).jingle, race.after(|_| {}).jingle], [Some((0, Piece::Win)); 2]);
    race.director.follow(Occasion::Results { info: &race.info, has_won: true });
    assert_eq!(
        race.director.request(),
        MusicRequest { jingle: Some((0, Piece::Win)), ..playing(Piece::Paddock) }
    );
}

#[test]
fn a_match_lifts_for_its_last_half_minute_and_a_goals_replay_changes_nothing() {
    let mut game = Script::new(Mode::Football, "stadium");
    let left =
        |seconds: u32| move |frame: &mut RaceFrame| frame.status.remaining = Some(Millis(1000 * seconds));
    assert_eq!([game.after(left(31)).is_lifted, game.after(left(30)).is_lifted], [false, true]);
    let teams = [0, 1].map(|car| game.frame.entrants[car].team);
    let goal = |happening, tick: u32, team, now: u32| {
        move |frame: &mut RaceFrame| {
            frame.tick = Tick(now);
            frame.status.announcement =
                Some(Announcement { tick: Tick(tick), happening, car: None, other: None, team });
        }
    };
    assert_eq!(game.after(goal(Happening::Goal, 100, teams[0], 900)).jingle, None, "it is old news");
    let scored = game.after(goal(Happening::Goal, 1000, teams[1], 1005));
    assert_eq!(scored.jingle, Some((0, Piece::Goal)));
    assert_eq!([game.after(goal(Happening::Goal, 100, teams[0], 800)), game.after(left(34))], [scored; 2]);
    assert_eq!(game.after(goal(Happening::Goal, 1000, teams[1], 1001)), scored);
    assert_eq!(game.after(goal(Happening::OwnGoal, 2000, teams[1], 2001)), scored);
    assert_eq!(game.after(goal(Happening::OwnGoal, 3000, teams[0], 3001)).jingle, Some((1, Piece::Goal)));

    game.director.follow(Occasion::Results { info: &game.info, has_won: false });
    assert_eq!(game.director.request().jingle, Some((1, Piece::Goal)));
    game.director.follow(Occasion::Results { info: &game.info, has_won: true });
    assert_eq!(game.director.request().jingle, Some((2, Piece::Win)));
}

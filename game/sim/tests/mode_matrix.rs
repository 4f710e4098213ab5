//! The AI plays every mode, each level against the one below. `scripts/mode-matrix` runs the whole of it.

use std::sync::Arc;

use hairpin_sim::*;

/// No match of a mode's usual length takes this long.
const LONGEST: u32 = 20 * 60 * TICK_RATE;

/// Where a mode is played, and in which car.
struct Venue {
    mode: Mode,
    track: Arc<Track>,
    model: Arc<Model>,
}

#[derive(Default)]
struct Match {
    winner: Option<Team>,
    ticks: u32,
    resets: u32,
    scores: [u32; 2],
    announcements: Vec<Announcement>,
}

impl Venue {
    fn new(mode: Mode, track: Option<&str>) -> Self {
        let id = track.or(mode.first_track()).unwrap_or("kartway");
        let source = built_in_tracks()
            .iter()
            .chain([&TEST_TRACK])
            .find(|track| track.id == id)
            .expect("a track")
            .source;
        let track = TrackSpec::parse(source).and_then(|spec| Track::build(&spec, Direction::Forward));
        let track = Arc::new(track.expect("a sound track"));
        let car = CarSpec::parse(built_in_cars()[0].source).expect("a sound car");
        Self { mode, model: Arc::new(Model::new(&track, Arc::new(car))), track }
    }

    /// Three a side, with the `levels` of [`Team::BOTH`]. The seed also decides which team starts in front.
    fn play(&self, levels: [AiLevel; 2], seconds: u32, seed: u64) -> Match {
        let rules = Rules {
            teams: true,
            time_limit: seconds * TICK_RATE,
            ..Rules::new(self.mode, self.mode.laps(3, 6))
        };
        let race = Race::with_models(self.track.clone(), vec![self.model.clone()], rules);
        let teams = Team::BOTH.into_iter().cycle().skip(seed as usize % 2).take(6);
        let entries = Vec::from_iter(teams.map(|team| Entry { team: Some(team), ..Entry::default() }));
        let (mut state, mut entities) = race.start(&entries);
        let driver = |car: &CarState| {
            let level = levels[car.team().map_or(0, Team::index)];
            Driver::new(&race, car.id(), 0, level, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), Device::Pad)
        };
        let (mut drivers, mut scratch) = (Vec::from_iter(entities.cars().map(driver)), Scratch::default());
        let mut played = Match::default();
        while race.phase(&state) != RacePhase::Over {
            assert!(state.tick().0 < LONGEST, "{:?} with seed {seed} never ends", self.mode);
            let inputs =
                Vec::from_iter(drivers.iter_mut().map(|driver| driver.drive(&race, &state, &entities)));
            race.step(&mut state, &mut entities, &inputs, &mut scratch);
            played
                .announcements
                .extend(race.status(&state).announcement.filter(|it| it.tick == state.tick()));
        }
        let scoreboard = race.final_scoreboard(&state, &entities);
        assert!(!scoreboard.is_void);
        played.resets = scoreboard.standings.iter().map(|standing| u32::from(standing.resets)).sum();
        let scores = scoreboard.teams.expect("there are teams");
        Match { winner: scoreboard.leading_team(), ticks: state.tick().0, scores, ..played }
    }

    /// On both cores.
    fn series(&self, levels: [AiLevel; 2], matches: u64) -> Vec<Match> {
        std::thread::scope(|scope| {
            let half = |first| {
                scope.spawn(move || {
                    Vec::from_iter((first..matches).step_by(2).map(|seed| self.play(levels, 0, seed)))
                })
            };
            [half(0), half(1)].into_iter().flat_map(|half| half.join().expect("no match fails")).collect()
        })
    }
}

impl Match {
    fn count(&self, happening: Happening) -> u32 {
        self.announcements.iter().filter(|it| it.happening == happening).count() as u32
    }
}

fn contests() -> impl Iterator<Item = Mode> {
    Mode::in_rooms().filter(|mode| mode.is_contest())
}

#[test]
fn in_every_mode_hard_beats_easy() {
    for mode in contests() {
        let venue = Venue::new(mode, mode.suits(TrackKind::Circuit).then_some(TEST_TRACK.id));
        let played = venue.play([AiLevel::Easy, AiLevel::Hard], 75, 1);
        assert_eq!(played.winner, Some(Team::Peaks), "{mode:?}: {:?}", played.scores);
    }
}

#[test]
fn the_arena_modes_are_played_in_every_arena() {
    for (mode, happening) in [
        (Mode::Football, Happening::Goal),
        (Mode::Derby, Happening::Wrecked),
        (Mode::Tag, Happening::CrownTaken),
    ] {
        for arena in ["stadium", "bowl", "docks"].into_iter().filter(|id| Some(*id) != mode.first_track()) {
            let played = Venue::new(mode, Some(arena)).play([AiLevel::Expert, AiLevel::Medium], 90, 1);
            assert!(played.count(happening) > 0, "no {happening:?} on {arena}");
        }
    }
}

#[test]
#[ignore = "slow; scripts/mode-matrix runs it"]
#[expect(clippy::disallowed_methods, reason = "the script chooses what is played")]
fn each_level_beats_the_one_below_in_seven_matches_of_ten() {
    let setting = |name: &str| std::env::var(name).ok();
    let matches: u64 = setting("HAIRPIN_MATCHES").and_then(|count| count.parse().ok()).unwrap_or(20);
    let mut faults = Vec::new();
    let is_chosen =
        |mode: &Mode| setting("HAIRPIN_MODES").is_none_or(|ids| ids.split(',').any(|id| id == mode.id()));
    assert!(contests().any(|mode| is_chosen(&mode)), "no such mode");
    for mode in contests().filter(is_chosen) {
        let venue = Venue::new(mode, setting("HAIRPIN_TRACK").as_deref());
        let even = mode.has_ball().then_some([AiLevel::Hard; 2]);
        for levels in AiLevel::ALL.array_windows().copied().chain(even) {
            let series = venue.series(levels, matches);
            let mean = |part: &dyn Fn(&Match) -> u32| {
                f64::from(series.iter().map(part).sum::<u32>()) / matches as f64
            };
            let won = mean(&|played| (played.winner == Some(Team::Peaks)).into());
            let [goals, own_goals, crowns] = [Happening::Goal, Happening::OwnGoal, Happening::CrownTaken]
                .map(|happening| mean(&|played| played.count(happening)));
            let row = format!("{:<11}{:<18}", mode.id(), format!("{:?}, {:?}", levels[0], levels[1]));
            println!(
                "{row}won {:>3.0}%  scores {:>7.1} {:>7.1}  {:>3.0} s  resets {:.1}  goals {goals:.1}, own {own_goals:.1}  crowns {crowns:.0}",
                100.0 * won,
                mean(&|played| played.scores[0]),
                mean(&|played| played.scores[1]),
                mean(&|played| played.ticks / TICK_RATE),
                mean(&|played| played.resets),
            );
            let is_sound =
                if levels[0] == levels[1] { goals >= 2.0 && own_goals <= goals / 5.0 } else { won >= 0.7 };
            faults.extend((!is_sound).then_some(row));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

//! Treats arbitrary bytes as what a peer sent, and then does with them all that a game would. The property tests below
//! and the targets in `tests/fuzz` share it. Each function returns whether the bytes were accepted.

use std::cell::RefCell;
use std::ops::BitOr;
use std::sync::Arc;

use hairpin_netcode::{Game, Identity, PlayerId, State, TickEvent, Time, testing};
use hairpin_sim::{
    CarId, CarSpec, Direction, Help, Millis, Race, TEST_TRACK, Track, TrackSpec, built_in_cars,
};

pub use crate::building::untrusted::building;
use crate::content::track_cache::TrackCache;
use crate::game::impacts::Impacts;
use crate::game::setup::Setup;
use crate::game::{Hairpin, MatchEvent};
use crate::lobby::Lobby;
use crate::lobby::owner::Owner;
use crate::network::lan::Advert;
pub use crate::replay::untrusted::replay;
use crate::session::Session;
use crate::track_day::{DriverInfo, TimesheetChange, TimesheetView};
use crate::{
    Ballot, Command, Mode, Profile, RaceFrame, RaceOptions, RaceResults, RoomConfig, Round, TrackChoice,
};

/// Three cars with all the help that the mode has, on the test track where that suits it.
fn options(mode: Mode) -> RaceOptions {
    let track = TrackChoice::built_in(TEST_TRACK.id).filter(|track| track.suits(mode));
    let track = track.unwrap_or_else(|| TrackChoice::default_for(mode));
    let help = Help { boost: true, catch_up: true, handicap: true };
    RaceOptions { mode, track, ai_count: 3, teams: true, help, ..RaceOptions::default() }
}

/// A second after the start.
fn under_way(mode: Mode) -> (Hairpin, State<Hairpin>) {
    let mut game = load(Setup::draw_up(&Lobby::new(options(mode)), &[], 1)).expect("it can be played");
    let mut state = State::new(game.start());
    (0..Race::START.0 + 60).for_each(|_| _ = state.advance(&mut game, Hairpin::drive));
    (game, state)
}

fn load(setup: Setup) -> Option<Hairpin> {
    TRACKS.with_borrow_mut(|tracks| Hairpin::load_in(tracks, &Arc::new(setup))).ok()
}

thread_local! {
    static TRACKS: RefCell<TrackCache> = RefCell::default();
    /// One of each mode.
    static MATCHES: RefCell<Vec<(Hairpin, State<Hairpin>)>> = RefCell::new(Mode::in_rooms().map(under_way).collect());
    /// A track day with one AI car, someone in a slot, and someone who has left with a time.
    static TRACK_DAY: RefCell<(Hairpin, State<Hairpin>)> = {
        let track = TrackChoice::built_in(TEST_TRACK.id).expect("it is built in");
        let options = RaceOptions { mode: Mode::TrackDay, track, ai_count: 1, ..RaceOptions::default() };
        let mut game = Hairpin::load(&Arc::new(Setup::draw_up(&Lobby::new(options), &[], 1))).expect("it loads");
        let mut state = State::new(game.start());
        let [first, second] = [1, 2].map(|number| TimesheetChange::Enter(CarId(1), DriverInfo::made_up(number, 1)));
        let changes = [first, TimesheetChange::Laps(CarId(1), 1, Some(Millis(9000))), second];
        state.replay(&mut game, &changes.map(|change| TickEvent::Game(MatchEvent::Timesheet(change))), Hairpin::drive);
        RefCell::new((game, state))
    };
}

/// Steps, drives, draws and scores, as a guest and then a new host would.
fn carry_on(game: &mut Hairpin, mut state: State<Hairpin>) {
    for _ in 0..3 {
        let cars = state.advance(game, Hairpin::drive);
        let timesheet_view =
            state.shared().timesheet().map(|timesheet| TimesheetView::new(&game.info, timesheet));
        RaceFrame::new(
            &game.info,
            [&state; 2],
            [&cars; 2],
            0.5,
            &Impacts::default(),
            timesheet_view.as_ref(),
        );
    }
    RaceResults::new(&game.info, &state);
}

pub fn message(bytes: &[u8]) -> bool {
    testing::feed_message::<Hairpin>(bytes)
}

pub fn greeting(bytes: &[u8]) -> bool {
    testing::feed_greeting::<Advert>(bytes)
}

pub fn tick(bytes: &[u8]) -> bool {
    in_each_mode(|game, state| testing::feed_tick(game, state, bytes))
}

pub fn state(edits: &[u8]) -> bool {
    in_each_mode(|game, state| testing::feed_state(game, state, edits))
}

fn in_each_mode(feed: impl Fn(&mut Hairpin, &State<Hairpin>) -> Option<State<Hairpin>>) -> bool {
    let play = |(game, state): &mut (Hairpin, State<Hairpin>)| {
        feed(game, state).map(|state| carry_on(game, state)).is_some()
    };
    TRACK_DAY.with_borrow_mut(play)
        | MATCHES.with_borrow_mut(|all| all.iter_mut().map(play).fold(false, BitOr::bitor))
}

/// The first byte chooses the mode whose setup the rest damage.
pub fn setup(edits: &[u8]) -> bool {
    let Some((choice, edits)) = edits.split_first() else { return false };
    let setup = MATCHES.with_borrow(|all| all[usize::from(*choice) % all.len()].0.info.setup.clone());
    testing::feed_value(&*setup, edits).and_then(load).map(start_and_carry_on).is_some()
}

fn start_and_carry_on(mut game: Hairpin) {
    let mut state = State::new(game.start());
    (0..Race::START.0).for_each(|_| _ = state.advance(&mut game, Hairpin::drive));
    carry_on(&mut game, state);
}

/// Damages a lobby that has something in every field. It is shown, and then hosted as after a takeover.
pub fn lobby(edits: &[u8]) -> bool {
    let mut lobby = Lobby::new(RaceOptions { qualifying: true, ..options(Mode::Race) });
    let rounds = [Mode::Race, Mode::Rounds, Mode::Football].map(|mode| Round::of(&options(mode)));
    lobby.set_playlist(Some([&rounds[..]; 2].concat()));
    MATCHES.with_borrow(|all| {
        for (game, state) in &all[..3] {
            let results = RaceResults { is_void: false, ..RaceResults::new(&game.info, state) };
            lobby.note_results(&game.info, &results);
        }
    });
    lobby.ballot = Some(Ballot { id: 1, choices: rounds.into(), seconds_left: 0 });
    lobby.owner = Some(Owner { player: PlayerId(1), last_command: 1, most_ai: 2 });
    (lobby.announcements, lobby.minutes_left) = (vec![(1, "Hello".to_owned())], Some(1));
    let Some(lobby) = testing::feed_value(&lobby, edits) else { return false };

    let config = RoomConfig::new(Identity::from_secret([1; 32]), Profile::default());
    let mut session = Session::host(config, RaceOptions::default(), 1, Time::default());
    if session.node.as_host().is_none_or(|mut host| host.set_lobby(lobby).is_err()) {
        return false;
    }
    let commands = [Command::Pick(2), Command::Void(1), Command::BalanceTeams, Command::CancelRace];
    for command in commands.into_iter().chain([Command::Void(0), Command::CallVote, Command::NextTrack]) {
        let view = session.view();
        assert!(view.points.rows.iter().all(|row| row.awards.len() == view.points.history.len()));
        assert!(view.playlist.is_none_or(|playlist| playlist.due() < playlist.rounds.len()));
        let choices = view.ballot.map_or(0, |ballot| ballot.choices.len());
        assert!(view.players.iter().filter_map(|player| player.pick).all(|pick| pick < choices));
        session.command(Time::default(), command);
        session.settle(Time::default());
    }
    true
}

/// Each two bytes of `edits` replace one of the file's numbers with an awkward one.
fn with_other_numbers(text: &str, edits: &[u8]) -> String {
    const NUMBERS: [&str; 20] = [
        "0", "1", "-1", "2", "5", "9", "30", "-30", "90", "400", "-400", "9000", "0.001", "0.05", "0.5",
        "0.99", "1e-30", "1e30", "nan", "inf",
    ];
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    let mut words: Vec<_> = lines
        .flat_map(|line| line.split_inclusive([' ', '[', ']', ',']).chain(["\n"]))
        .map(str::to_owned)
        .collect();
    let is_part = |c: char| c.is_ascii_digit() || "-.".contains(c);
    let numbers: Vec<_> = (0..words.len()).filter(|&index| words[index].starts_with(is_part)).collect();
    for &[which, number] in edits.as_chunks().0 {
        let word = &mut words[numbers[usize::from(which) % numbers.len()]];
        let end = word.find([' ', ']', ',']).unwrap_or(word.len());
        word.replace_range(..end, NUMBERS[usize::from(number) % NUMBERS.len()]);
    }
    words.concat()
}

fn race_briefly(track: Arc<Track>, car: Arc<CarSpec>) {
    use hairpin_sim::{AiLevel, Device, Driver, Entry, Rules, Scratch};

    let race = Race::new(track, vec![car], Rules::new(Mode::Race, 1));
    let (mut state, mut cars) = race.start(&[Entry::default()]);
    let mut driver = Driver::new(&race, CarId(0), 0, AiLevel::Hard, 1, Device::Pad);
    let mut scratch = Scratch::default();
    for _ in 0..Race::START.0 + 90 {
        let input = driver.drive(&race, &state, &cars);
        race.step(&mut state, &mut cars, &[input], &mut scratch);
    }
}

pub fn track(edits: &[u8]) -> bool {
    let spec = TrackSpec::parse(&with_other_numbers(TEST_TRACK.source, edits)).ok();
    let car = TRACK_DAY.with_borrow(|(game, _)| game.info.entrants[0].model.clone());
    let track = spec.and_then(|spec| Track::build(&spec, Direction::Forward).ok());
    track.map(|track| race_briefly(Arc::new(track), car)).is_some()
}

pub fn car(edits: &[u8]) -> bool {
    let track = TRACK_DAY.with_borrow(|(game, _)| game.info.track.clone());
    let car = CarSpec::parse(&with_other_numbers(built_in_cars()[0].source, edits));
    car.map(|car| race_briefly(track, Arc::new(car))).is_ok()
}

#[cfg(test)]
mod tests {
    /// Nothing panics, and the bytes are neither all accepted nor all refused.
    fn feed(target: fn(&[u8]) -> bool, cases: usize, most_bytes: usize) {
        let mut random = fastrand::Rng::with_seed(1);
        let mut case = || {
            let length = random.usize(..=most_bytes);
            // Small bytes are the likelier tags and lengths.
            (0..length).map(|_| random.u8(..) >> random.u8(..8)).collect::<Vec<_>>()
        };
        let taken = (0..cases).filter(|_| target(&case())).count();
        assert!((1..cases).contains(&taken), "{taken} of {cases}");
    }

    #[test]
    fn any_message_or_greeting_is_read_or_refused() {
        feed(super::message, 5000, 24);
        feed(super::greeting, 5000, 6);
    }

    #[test]
    fn any_tick_or_state_is_raced_on_or_refused() {
        feed(super::tick, 300, 12);
        feed(super::state, 500, 9);
    }

    #[test]
    fn any_lobby_or_setup_is_played_or_refused() {
        feed(super::lobby, 1500, 9);
        feed(super::setup, 300, 7);
    }

    #[test]
    fn any_edits_or_snapshot_give_a_track_that_can_be_saved_or_are_refused() {
        feed(super::building, 1500, 7);
    }

    #[test]
    fn a_track_or_car_with_any_numbers_is_raced_or_refused() {
        feed(super::track, 20, 4);
        feed(super::car, 40, 4);
    }
}

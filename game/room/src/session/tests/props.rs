//! Loose props in rooms and in replays.

use std::collections::BTreeMap;

use hairpin_netcode::testing::check_rewind;
use hairpin_netcode::{Game, State};
use hairpin_sim::{Race, Surface, TICK_RATE};

use super::*;
use crate::game::setup::Setup;
use crate::replay::tests::{file_of, writer};
use crate::{LocalMatch, Mode, Playback, Replay};

const YARD: &str = include_str!("../../../../sim/tests/field/yard.toml");

fn options(track: &str, ai_count: u16) -> RaceOptions {
    RaceOptions { track: TrackChoice::of_file(track.into()), laps: 3, ai_count, ..Default::default() }
}

fn loose_at(party: &Party, machine: MachineId) -> usize {
    party.world[machine].node.confirmed().map_or(0, |state| state.objects().props().count())
}

#[test]
fn sixteen_cars_ploughing_through_200_props_give_the_same_bits_after_every_rewind() {
    let setup = Arc::new(Setup::draw_up(&Lobby::new(options(YARD, 16)), &[], 1));
    let games = [(); 2].map(|()| Hairpin::load(&setup).unwrap());
    assert_eq!(games[0].info.race.standing_props().len(), 200);
    let (mut random, mut most) = (fastrand::Rng::with_seed(1), 0);
    let right = |game: &mut Hairpin, state: &State<Hairpin>, car| {
        most = most.max(state.objects().len() - 16);
        game.drive(state, car)
    };
    let wrong = |_: &mut Hairpin, _: &State<Hairpin>, _| Input::from_axes(2.0 * random.f32() - 1.0, 1.0, 0.0);
    let ticks = Race::START.0 + 11 * TICK_RATE;
    assert_eq!(check_rewind(games, ticks, right, wrong).map(|state| state.tick().0), Ok(ticks));
    assert!(most > 150, "only {most} were loose");
}

#[test]
fn a_guest_on_a_poor_link_downloads_hardly_more_for_props_and_never_desyncs() {
    let download = |track: &str| {
        let mut party = Party::hosted_by(Role::Server, |config| open(config, options(track, 15)));
        let guest = party.admit(BOT, Conditions::new(100, 10, 5));
        party.tell(0, Command::Start);
        party.all_reach(Stage::Racing);
        let before = party.world[guest].node.stats().bytes_received;
        party.wait(16);
        let stats = party.world[guest].node.stats();
        assert_eq!(stats.desyncs, 0);
        (stats.bytes_received - before, loose_at(&party, guest))
    };
    let [(ploughing, loose), (plain, _)] = [YARD, &YARD[..YARD.find("props = [").unwrap()]].map(download);
    println!("{ploughing} bytes with {loose} props loose, and {plain} with none");
    assert!(loose > 150 && ploughing as f64 <= 1.3 * plain as f64);
}

#[test]
fn a_late_watcher_and_a_new_host_have_the_same_props() {
    let mut party = Party::hosted_by(BOT, |config| open(config, options(YARD, 1)));
    let successor = party.admit(BOT, Conditions::default());
    party.tell(0, Command::Start);
    party.until(20, |world| world[successor].node.confirmed().is_some_and(|it| it.objects().len() > 30));
    let late = party.admit(BOT, Conditions::new(60, 5, 2));
    party.all_reach(Stage::Racing);
    party.world.kill(party.machines.remove(0));
    party.until(10, |world| world[successor].node.is_host());
    party.wait(3);
    assert!(loose_at(&party, late) > 30);
    party.tell(0, Command::EndRace);
    party.results();
}

#[test]
fn guests_of_a_track_day_agree_about_props_that_cross_their_horizons() {
    let options = RaceOptions { mode: Mode::TrackDay, ..options(YARD, 4) };
    let mut party = Party::hosted_by(Role::Server, |config| open(config, options));
    // One stands still about a horizon from the props, and one drives through them.
    let guests = [Role::Person, BOT].map(|role| party.admit(role, Conditions::new(100, 10, 5)));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let (mut held, mut lacked) = (0, 0);
    for _ in 0..25 {
        party.wait(1);
        for guest in guests {
            held = held.max(loose_at(&party, guest));
            lacked = lacked.max(loose_at(&party, party.machines[0]).saturating_sub(loose_at(&party, guest)));
        }
    }
    assert!(held > 50 && lacked > 50, "{held} held and {lacked} lacked");
    assert_eq!(guests.map(|guest| party.world[guest].node.stats().desyncs), [0; 2]);
}

/// Sand, dirt, a ford and a boost pad, and a stack whose ids come after 2,100 cones that stand aside.
const STAGE: &str = r#"
format = 2
name = "Stage"
landscape = "meadow"
kind = "sprint"
hills = 0
water = -0.85
points = [
    { x = 0, z = 0, height = 0, surface = "dirt" },
    { x = 60, z = 0, height = 0, surface = "sand" },
    { x = 110, z = 0, height = -1 },
    { x = 160, z = 0, height = 0 },
    { x = 400, z = 0, height = 0 },
]
pads = [{ x = 190, z = 0, heading = 90, width = 14 }]
props = [
    { kind = "cone", x = 0, z = 30, to_x = 400, count = 700 },
    { kind = "cone", x = 0, z = 40, to_x = 400, count = 700 },
    { kind = "cone", x = 0, z = 50, to_x = 400, count = 700 },
    { kind = "barrel", x = 260, z = 0, heading = 90, count = 14, layers = 2 },
]"#;

#[test]
fn a_replay_of_a_sprint_shows_its_props_surfaces_boosts_gates_and_distances_and_verifies() {
    let (mut race, writer) = (LocalMatch::new(&options(STAGE, 2), 1).unwrap(), writer());
    race.record(&writer);
    let mut sampled = BTreeMap::new();
    while !race.is_over() {
        race.step();
        if race.tick().0.is_multiple_of(4) {
            sampled.insert(race.tick(), race.frame(1.0));
        }
    }
    race.finish_recording();
    let replay = Replay::from_bytes(file_of(&writer)).unwrap();
    assert_eq!(replay.verify().map(|results| results.state_hash), Ok(race.results().state_hash));

    let mut playback = Playback::new(Arc::new(replay)).unwrap();
    let mut cars = Vec::new();
    for live in sampled.values().rev() {
        let played = playback.seek(live.seconds).unwrap();
        for prop in &live.props {
            let shown = played.props.iter().find(|other| other.id == prop.id).unwrap();
            assert!(shown.position.distance(prop.position) < 0.01 && shown.kind == prop.kind);
        }
        let [(a, a_progress), (b, b_progress)] = [live, &played].map(|it| (it.cars[0], it.progress[0]));
        assert_eq!(a_progress.next_gate, b_progress.next_gate);
        assert!((a.distance - b.distance).abs() < 0.02, "{} against {}", a.distance, b.distance);
        cars.push(b);
    }
    assert!(sampled.values().any(|frame| frame.props.iter().any(|prop| prop.id.0 > 2100)));
    assert!(cars.iter().any(|car| car.boosting) && !cars.iter().all(|car| car.boosting));
    let length = race.info().track.road().length();
    assert!(cars.iter().any(|car| car.distance < 0.0) && cars.iter().any(|car| car.distance > length));
    for surface in [Surface::Dirt, Surface::Sand, Surface::Water] {
        assert!(cars.iter().any(|car| car.wheels[0].surface == surface), "{surface:?}");
    }
}

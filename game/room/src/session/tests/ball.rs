//! The ball, as a guest predicts it.

use std::collections::BTreeMap;

use glam::Vec3;
use hairpin_netcode::Samples;
use hairpin_sim::{Buttons, Entity};

use super::*;

/// The tick and the ball's place in it.
fn ball_in(state: &State<Hairpin>) -> (u32, Vec3) {
    (state.tick().0, state.objects().iter().find(|it| it.as_ball().is_some()).map(Entity::position).unwrap())
}

fn shown_ball(session: &Session) -> Option<(u32, Vec3)> {
    Some(ball_in(session.node.frame()?.state()))
}

/// A guest plays a host who is parked. Returns the ball at each tick as the guest first showed it, and as it was.
fn kick_off(link: Conditions) -> [BTreeMap<u32, Vec3>; 2] {
    SCRIPT.set(Some(|state, player| {
        let mut input = Input::from_axes(0.0, f32::from(player == PlayerId(2)), 0.0);
        // At the last moment, so that the host has not heard of it when the guest shows the touch.
        let is_near = |car: &hairpin_sim::CarState| car.position().distance(ball_in(state).1) < 6.0;
        input.buttons.set(Buttons::BOOST, state.objects().cars().any(is_near));
        if input.throttle > 0 { input } else { Input::default() }
    }));
    let mut party = Party::with(Role::Person, short(Mode::Football, 60));
    let (host, guest) = (party.machines[0], party.admit(Role::Person, link));
    party.tell(0, Command::Start);
    party.until_played(0);
    let (mut shown, mut real) = (BTreeMap::new(), BTreeMap::new());
    party.until(10, |world| {
        let (tick, place) = shown_ball(&world[guest]).unwrap();
        assert_eq!(*shown.entry(tick).or_insert(place), place, "it was corrected at {tick}");
        real.extend(world[host].node.confirmed().map(ball_in));
        real.len() > 5 * TICK_RATE as usize
    });
    let played = Race::START.0 + TICK_RATE / 2..Race::START.0 + 5 * TICK_RATE;
    [shown, real].map(|balls| balls.into_iter().filter(|(tick, _)| played.contains(tick)).collect())
}

#[test]
fn a_guests_own_touch_sends_the_ball_the_same_way_in_the_same_tick_at_any_ping() {
    let [shown, real] = kick_off(Conditions::default());
    let places = Vec::from_iter(real.values());
    assert!(places[0] == places[30] && places[0].distance(*places[places.len() - 1]) > 20.0, "it is kicked");
    assert_eq!(shown, real);
    assert_eq!(kick_off(Conditions::new(250, 0, 0)), [shown, real]);
}

#[test]
fn a_hop_that_a_guest_guesses_to_be_held_is_one_hop() {
    SCRIPT.set(Some(|state, player| {
        let is_held = player == PlayerId(1) && state.tick().0 >= Race::START.0 + TICK_RATE;
        Input::default().with(if is_held { Buttons::HOP | Buttons::RESET } else { Buttons::NONE })
    }));
    let mut party = Party::with(Role::Person, short(Mode::Football, 60));
    let guest = party.admit(Role::Person, Conditions::new(250, 0, 0));
    party.tell(0, Command::Start);
    party.until_played(0);
    let (car, mut rising) = (party.view(0).own_car().unwrap(), vec![false]);
    party.world.run_until(Duration::from_secs(6), |world| {
        let frame = world[guest].node.frame().unwrap();
        rising.push(frame.state().objects().car(car).unwrap().velocity().y > 2.0);
        false
    });
    rising.dedup();
    assert_eq!(rising, [false, true, false]);
}

/// Three bots against three on a server. Returns how far each update moved one guest's ball, and that guest's bytes a
/// second, down and up.
fn three_a_side(link: Conditions, seconds: u32) -> (Samples, [u64; 2]) {
    let mut party = Party::with(Role::Server, short(Mode::Football, 300));
    let guest = party.admit(BOT, link);
    (0..5).for_each(|_| _ = party.admit(BOT, link));
    party.tell(0, Command::Start);
    party.until_played(0);
    let bytes = |party: &Party| {
        let stats = party.world[guest].node.stats();
        [stats.bytes_received, stats.bytes_sent]
    };
    let (before, mut corrections, mut last) = (bytes(&party), Samples::default(), None);
    party.world.run_until(Duration::from_secs(seconds.into()), |world| {
        let (session, (tick, place)) = (&world[guest], shown_ball(&world[guest]).unwrap());
        let confirmed = session.node.confirmed().unwrap().tick();
        if let Some((_, earlier, _)) =
            last.replace((tick, place, confirmed)).filter(|last| last.0 == tick && last.2 != confirmed)
        {
            corrections.record(place.distance(earlier));
        }
        false
    });
    assert_eq!(party.world[guest].node.stats().desyncs, 0);
    let after = bytes(&party);
    (corrections, [0, 1].map(|way| (after[way] - before[way]) / u64::from(seconds)))
}

#[test]
fn on_a_poor_link_the_ball_is_seldom_corrected_and_little_is_sent() {
    let (corrections, [down, up]) = three_a_side(Conditions::new(100, 10, 5), 8);
    assert!(corrections.quantile(0.9) < 0.1 && down.max(up) < 2000, "{corrections:?}, {down}, {up}");
}

#[test]
#[ignore = "it prints figures for the benchmarks"]
fn the_balls_corrections() {
    for link in [Conditions::new(100, 10, 5), awful()] {
        let (corrections, [down, up]) = three_a_side(link, 120);
        let [median, p90, p99] = [0.5, 0.9, 0.99].map(|share| corrections.quantile(share));
        let (ping, loss, most) = (link.round_trip, link.loss, corrections.max());
        println!(
            "{ping:?}, {loss}: {median} m, p90 {p90} m, p99 {p99} m, at most {most} m; {down} and {up} B/s"
        );
    }
}

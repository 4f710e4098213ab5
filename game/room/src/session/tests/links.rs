//! Races on links from clean to awful.

use super::*;

/// Eight bots, half with pads and half with keys, against a link's limits for late inputs, lead, and
/// the 99th percentile of the own car's and the others' corrections.
fn race_over(link: Conditions, [late, lead, own_m, others_m]: [f64; 4]) {
    let mut party = Party::new(Role::Server, built_in_tracks()[0].id, 3, 0);
    let devices = [Device::Pad, Device::Keyboard].into_iter().cycle().take(8);
    let bots: Vec<_> = devices.map(|device| party.admit(Role::Bot(device), link)).collect();
    party.tell(0, Command::Start);
    party.wait(30);
    party.tell(0, Command::EndRace);
    party.results();
    for stats in bots.iter().map(|id| party.world[*id].node.stats()) {
        let [own, others] =
            [&stats.own_corrections, &stats.other_corrections].map(|all| f64::from(all.quantile(0.99)));
        let figures = [stats.late_inputs as f64 / stats.ticks as f64, stats.lead_ticks(), own, others];
        let within =
            figures.iter().zip([late, lead, own_m, others_m]).all(|(figure, limit)| *figure <= limit);
        assert!(within && stats.ticks > 1600, "{figures:?} in {} ticks", stats.ticks);
    }
}

#[test]
fn a_clean_link() {
    race_over(Conditions::default(), [0.002, 2.0, 0.02, 0.1]);
}

#[test]
fn a_poor_link() {
    race_over(Conditions::new(100, 10, 5), [0.01, 4.0, 0.05, 0.3]);
}

#[test]
fn an_awful_link() {
    race_over(Conditions::new(250, 30, 20), [0.03, 6.0, 0.25, 0.3]);
}

/// On such links each of the two can win with a vote that the other has since taken back.
#[test]
fn two_survivors_on_awful_links_end_up_under_one_host() {
    let is_split = |step: &u64| {
        let mut party = Party::new(Role::Person, "test", 9, 0);
        (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::new(250, 30, 20)));
        party.tell(0, Command::Start);
        party.world.run_for(Duration::from_millis(3000 + 37 * step));
        party.world.kill(party.machines.remove(0));
        let pair = [party.machines[0], party.machines[1]];
        let agree = |world: &World<Session>| {
            let [first, second] = pair.map(|machine| world[machine].node.host_id());
            first == second && pair.iter().any(|machine| world[*machine].node.is_host())
        };
        party.world.run_until(Duration::from_secs(30), agree).is_none()
    };
    assert_eq!(Vec::from_iter((0..60).filter(is_split)), [0_u64; 0]);
}

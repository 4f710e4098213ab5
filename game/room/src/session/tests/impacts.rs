//! A room's impacts come from the netcode's effects.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use hairpin_netcode::testing::Conditions;

use super::{BOT, Party, companion};
use crate::{Command, Impact, Role, Stage};

#[test]
fn a_guest_on_a_bad_link_has_each_of_the_hosts_crashes_and_withdraws_false_ones() {
    let mut party = Party::new(Role::Person, "test", 3, 13);
    // This one holds the throttle and never steers.
    party.tell(0, Command::SetCompanions(vec![companion("Rammer", "gt")]));
    party.admit(BOT, Conditions::new(250, 30, 20));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let mut heard: [BTreeMap<u64, Impact>; 2] = Default::default();
    let mut withdrawn: [BTreeSet<u64>; 2] = Default::default();
    for _ in 0..800 {
        party.world.run_for(Duration::from_millis(50));
        for (index, id) in party.machines.iter().enumerate() {
            let now = party.world.now();
            let frame = party.world[*id].live().unwrap().at(now);
            assert!(frame.impacts.iter().all(|hit| !frame.withdrawn_impacts.contains(&hit.serial)));
            heard[index].extend(frame.impacts.iter().map(|hit| (hit.serial, *hit)));
            withdrawn[index].extend(frame.withdrawn_impacts);
        }
    }
    let [host, guest] = &heard;
    let real: Vec<_> = host.values().filter(|hit| hit.tick.0 < 2300).collect();
    let is_heard = |hit: &Impact| {
        guest.values().any(|other| other.car == hit.car && other.tick.0.abs_diff(hit.tick.0) <= 16)
    };
    assert!(!real.is_empty() && real.iter().all(|hit| is_heard(hit)), "{real:?}\n{guest:?}");
    assert!(withdrawn[0].is_empty() && !withdrawn[1].is_empty(), "{withdrawn:?}");
}

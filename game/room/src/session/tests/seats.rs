//! Several people at one screen.

use super::*;

#[test]
fn each_person_at_the_hosts_window_and_at_a_guests_has_a_car_and_points_of_their_own() {
    let mut party = Party::new(Role::Person, "test", 1, 0);
    let (host, guest) = (party.machines[0], party.admit(Role::Person, Conditions::new(80, 5, 2)));
    party.choose(|options| options.own_cars = true);
    let longest = "👨‍👩‍👧".repeat(20);
    party.tell(1, Command::SetCompanions(vec![companion(&longest, "roadster"); 9]));
    party.wait(1);
    party.tell(0, Command::SetCompanions(vec![companion("driver 1\n", "rally")]));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);

    let race = party.world[guest].race.clone().unwrap();
    let [hosts, guests] = [host, guest].map(|id| party.world[id].view().own_cars);
    assert_eq!((hosts.len(), guests.len()), (2, Seat::COUNT));
    let second = &race.entrants[hosts[1].index()];
    assert_eq!((&*second.name, &*second.model_id), ("driver 1 2", "rally"));
    let names: std::collections::BTreeSet<_> = race.entrants.iter().map(|entrant| &entrant.name).collect();
    assert_eq!(names.len(), 6, "everyone can be told apart");

    let at_speed = |party: &mut Party| -> Vec<_> {
        let (now, session) = (party.world.now(), &mut party.world[host]);
        let frame = session.live().unwrap().at(now);
        frame.cars.iter().filter(|car| car.throttle > 0.5).map(|car| car.id).collect()
    };
    party.until(20, |world| {
        world[host].node.confirmed().is_some_and(|state| state.tick().0 > hairpin_sim::Race::START.0 + 20)
    });
    assert_eq!(at_speed(&mut party), [hosts[1], guests[1]]);

    let expert = Profile { aids: Aids::EXPERT, ..Profile::default() };
    party.tell(1, Command::SetCompanions(vec![Profile::default(), expert, Profile::default()]));
    party.wait(1);
    let cars = party.world[guest].node.confirmed().unwrap().objects();
    let experts: Vec<_> = cars.cars().filter(|car| car.aids() == Aids::EXPERT).map(|car| car.id()).collect();
    assert_eq!(experts, [guests[2]]);

    party.tell(0, Command::EndRace);
    let results = party.results();
    party.wait(1);
    for person in party.world[guest].view().people() {
        let is_theirs = |row: &&crate::ResultRow| {
            (row.entrant.player, row.entrant.seat) == (Some(person.id), person.seat)
        };
        assert_eq!(person.points, results.rows.iter().find(is_theirs).unwrap().total_points);
    }
}

#[test]
fn on_a_full_grid_every_window_gets_a_car_before_any_gets_a_fourth() {
    let mut party = Party::new(Role::Person, "test", 1, 5);
    for _ in 0..8 {
        party.admit(Role::Person, Conditions::default());
    }
    (0..9).for_each(|index| party.tell(index, Command::SetCompanions(vec![Profile::default(); 3])));
    party.wait(1);
    let view = party.world[party.machines[0]].view();
    let seats: Vec<_> = view.players.iter().map(|player| 1 + player.companions.len()).collect();
    assert_eq!(seats, [4, 4, 4, 4, 4, 3, 3, 3, 3]);
    let count = |most| crate::lobby::seats::head_count(party.world[party.machines[0]].node.players(), most);
    assert_eq!([4, 32, 128].map(count), [9, 32, 36]);
}

//! Who stands on the podium.

use hairpin_sim::Team;

use super::DATA;
use crate::screens::fixtures::evening::MATCHES;
use crate::screens::room::podium::of_match;

#[test]
fn the_first_three_stand_on_it_but_not_after_qualifying() {
    let mut results = DATA.results.clone();
    let winners =
        Vec::from_iter(of_match(&DATA.info, &results).iter().map(|(row, place)| (row.standing.car, *place)));
    assert_eq!(winners, [0, 1, 2].map(|row| (results.rows[row].standing.car, row + 1)));
    results.is_qualifying = true;
    assert!(of_match(&DATA.info, &results).is_empty());
}

#[test]
fn a_winning_team_shares_the_first_place_and_so_does_each_sides_best_after_a_draw() {
    let (info, football, _) = &MATCHES[0];
    let stands = |winning_team| {
        let mut results = football.clone();
        results.winning_team = winning_team;
        Vec::from_iter(of_match(info, &results).iter().map(|(row, place)| (row.entrant.team, *place)))
    };
    assert_eq!(stands(Some(Team::BOTH[1])), [(Some(Team::BOTH[1]), 1); 3]);
    assert_eq!(stands(None), Team::BOTH.map(|team| (Some(team), 1)));
}

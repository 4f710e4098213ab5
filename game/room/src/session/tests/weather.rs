//! The weather, the time of day and damage, from the host's choice to every machine.

use hairpin_sim::{DamageRule, TimeOfDay, Weather};

use super::*;
use crate::{OrVaried, RoundRules};

/// Those of the last match, which must be the same for everyone.
fn rules_of(party: &Party) -> (Weather, TimeOfDay, DamageRule) {
    let all = Vec::from_iter((0..party.machines.len()).map(|it| party.view(it).race.unwrap().race.rules()));
    assert!(all.iter().all(|rules| *rules == all[0]));
    (all[0].weather, all[0].time, all[0].damage)
}

#[test]
fn varied_weather_moves_on_with_each_match_and_a_round_may_have_its_own() {
    let options = RaceOptions { weather: OrVaried::Varied, time: OrVaried::Varied, ..short(Mode::Race, 0) };
    let mut party = Party::with(BOT, options.clone());
    party.admit(BOT, Conditions::new(60, 5, 5));
    party.play();
    assert_eq!(rules_of(&party), (Weather::Dry, TimeOfDay::Day, DamageRule::Visual));

    // Options from before that match do not turn the weather back.
    party.tell(0, Command::SetOptions(options.clone()));
    let rules = RoundRules { weather: Some(Weather::Rain), time: None, damage: Some(DamageRule::Full) };
    party.tell(
        0,
        Command::SetPlaylist(Some(vec![Round { rules, ..Round::of(&options) }, Round::of(&options)])),
    );
    party.play();
    assert_eq!(rules_of(&party), (Weather::Rain, TimeOfDay::Dusk, DamageRule::Full));
    assert_eq!(party.view(1).options.weather_due(), Weather::Changing, "a guest has the forecast");
    party.play();
    assert_eq!(rules_of(&party), (Weather::Changing, TimeOfDay::Day, DamageRule::Visual));
}

#[test]
fn modes_with_a_handling_of_their_own_are_played_in_the_rain_with_no_desync() {
    for mode in [Mode::Football, Mode::Derby, Mode::Drift] {
        let options = RaceOptions { weather: Weather::Rain.into(), ai_count: 2, ..short(mode, 60) };
        let mut party = Party::with(BOT, options);
        let guest = party.admit(BOT, Conditions::new(80, 10, 5));
        party.tell(0, Command::Start);
        party.until_played(4);
        let frame = party.world[guest].live().unwrap().at(party.world.now());
        assert!(
            frame.conditions.wetness == 1.0 && frame.cars.iter().any(|car| car.speed() > 5.0),
            "{mode:?}"
        );
        assert_eq!(party.world[guest].node.stats().desyncs, 0);
    }
}

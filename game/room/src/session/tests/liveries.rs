//! What each player has chosen in the paint shop, as the others and a replay see it.

use super::*;
use crate::{Colour, Entrant, Ghost, Livery, Pattern, Playback, RimColour, Rims};

fn painted(name: &str, pattern: Pattern, number: u8) -> Profile {
    let (second, rim_colour) = (Some(Colour([1, 2, 3])), RimColour::Gold);
    let (foil, horn) = (crate::Foil::Gold, crate::Horn::Klaxon);
    let livery = Livery { second, pattern, rims: Rims::Wire, rim_colour, number, foil, horn };
    Profile { name: name.into(), livery, ..Profile::default() }
}

fn looks(entrants: &[Entrant]) -> Vec<(&str, Pattern, u8)> {
    let people = entrants.iter().filter(|entrant| entrant.player.is_some());
    let mut looks = Vec::from_iter(people.map(|it| (it.name.as_str(), it.livery.pattern, it.number)));
    looks.sort_by_key(|look| look.0);
    looks
}

#[test]
fn every_seats_livery_reaches_the_lobby_the_race_its_replay_and_a_ghost() {
    for mode in [Mode::Race, Mode::TrackDay] {
        let mut party = Party::with(Role::Person, RaceOptions { ai_count: 2, ..short(mode, 0) });
        party.admit(Role::Person, Conditions::new(40, 0, 0));
        (0..2).for_each(|index| party.seat_a_driver(index));
        let ada = painted("Ada", Pattern::Rays, 6);
        party.tell(0, Command::SetProfile(ada.clone()));
        party.tell(1, Command::SetProfile(painted("Brice", Pattern::Tiger, 6)));
        party.tell(1, Command::SetCompanions(vec![painted("Cleo", Pattern::Sash, 200)]));
        party.wait(1);
        let numbers = Vec::from_iter(party.view(0).people().map(|it| (it.livery.pattern, it.number)));
        assert_eq!(numbers, [(Pattern::Rays, 6), (Pattern::Tiger, 7), (Pattern::Sash, 1)]);

        party.tell(0, Command::Start);
        party.all_reach(Stage::Racing);
        let host = party.machines[0];
        let has_a_lap = |state: &State<Hairpin>| state.objects().cars().all(|car| car.best_lap().is_some());
        party.until(150, |world| {
            world[host].node.confirmed().is_some_and(has_a_lap) || world[host].stage != Stage::Racing
        });
        party.tell(0, Command::CancelRace);
        party.wait(1);

        let replay = Arc::new(party.replay_at(host));
        let entrants = Playback::new(replay.clone()).unwrap().seek(10.0).unwrap().entrants;
        // On a track day, someone who wants no number has their slot's.
        let cleo = ("Cleo", Pattern::Sash, if mode == Mode::Race { 1 } else { 3 });
        assert_eq!(
            looks(&entrants),
            [("Ada", Pattern::Rays, 6), ("Brice", Pattern::Tiger, 7), cleo],
            "{mode:?}"
        );
        let ai = Vec::from_iter(entrants.iter().filter(|entrant| entrant.is_ai));
        assert!(ai[0].livery != ai[1].livery && ai.iter().all(|ai| ![1, 6, 7].contains(&ai.number)));
        replay.verify().unwrap();
        let ghost = Ghost::of(&replay, replay.summary().featured_lap().unwrap()).unwrap();
        assert_eq!(ghost.paintwork, Some(ada.paintwork()), "{mode:?}");
    }
}

#[test]
fn an_ai_car_gives_up_its_number_to_a_latecomer_on_a_track_day() {
    let mut party = Party::with(Role::Person, RaceOptions { ai_count: 2, ..short(Mode::TrackDay, 0) });
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let numbers = |party: &mut Party, is_ai: bool| {
        let frame = party.world[party.machines[0]].live().unwrap().at(party.world.now());
        let present = frame.entrants.iter().zip(&frame.cars).filter(|(_, car)| !car.retired);
        Vec::from_iter(present.filter(|(it, _)| it.is_ai == is_ai).map(|(it, _)| it.number))
    };
    party.wait(2);
    assert_eq!(numbers(&mut party, true), [99, 98]);

    party.admit(Role::Person, Conditions::new(40, 0, 0));
    party.tell(1, Command::SetProfile(painted("Ada", Pattern::Rays, 99)));
    party.wait(5);
    assert_eq!((numbers(&mut party, false), numbers(&mut party, true)), (vec![1, 99], vec![2, 98]));
}

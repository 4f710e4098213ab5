//! The podium must stand clear and in sight on any track, for any winners.

use glam::Vec3Swizzles;
use hairpin_room::{LocalMatch, RaceOptions};
use hairpin_sim::{Direction, TrackSpec, built_in_tracks};

use super::*;

#[test]
fn on_every_track_the_cars_are_parked_level_apart_and_inside_the_barriers() {
    for built_in in built_in_tracks() {
        let track = Track::build(&TrackSpec::parse(built_in.source).unwrap(), Direction::Forward).unwrap();
        let site = Site::choose(&track, vec3(0.6, 0.5, 0.62));
        let bays = [0, 1, 2].map(|bay| site.bay(&track, bay));
        for (number, (ground, rotation)) in bays.into_iter().enumerate() {
            let inside = match track.arena() {
                Some(arena) => arena.to_wall(ground.xz()).distance,
                None => track.world().spot(ground, site.distance).inside_barrier,
            };
            assert!(inside > 1.0, "{}: {inside} m", built_in.id);
            assert!((rotation * Vec3::Y).y > 0.98, "{}", built_in.id);
            assert!((ground.y - site.place.translation.y).abs() < 0.6, "{}", built_in.id);
            assert!(ground.distance(bays[(number + 1) % 3].0) > 2.8, "{}", built_in.id);
        }
    }
}

#[test]
fn only_the_winners_cars_are_left_and_one_who_has_gone_gets_one_too() {
    let mut options = RaceOptions::default();
    options.ai_count = 4;
    let race = LocalMatch::new(&options, 1).unwrap();
    let (track, last) = (&race.info().track, race.frame(1.0));
    let mut gone = last.entrants[0].clone();
    gone.name = "Gone".into();
    let winners =
        [(last.entrants[2].clone(), 1), (gone, 2)].map(|(entrant, place)| Winner { entrant, place });
    let site = Site::choose(track, Vec3::Y);
    let frame = parked(track, &site, &last, &winners);
    let left = Vec::from_iter(frame.cars.iter().zip(&*frame.entrants).filter(|(car, _)| !car.retired));
    assert_eq!(
        Vec::from_iter(left.iter().map(|(_, entrant)| &*entrant.name)),
        [&last.entrants[2].name, "Gone"]
    );
    for (bay, (car, _)) in left.into_iter().enumerate() {
        assert!(car.position.distance(site.bay(track, bay).0) < 1.0 && car.speed() == 0.0);
    }
    assert_eq!(places(&winners), [1, 2, 3]);
}

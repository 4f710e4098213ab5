//! The geometry that is derived from a track file, on our own tracks and on awkward shapes.

mod field;

use field::{Field, track};
use glam::Vec3Swizzles;
use hairpin_sim::*;

/// Two legs 11 m apart and 10 m wide, joined by hairpins barely wider than the road.
const PAPER_CLIP: &str = r#"
    format = 1
    name = "Paper clip"
    landscape = "coast"
    width = 10
    points = [
        { x = 0, z = 0 }, { x = 150, z = 0, radius = 60 },
        { x = 210, z = -5, radius = 9 }, { x = 210, z = 16, radius = 9 },
        { x = 150, z = 11, radius = 60 }, { x = -150, z = 11, radius = 60 },
        { x = -210, z = 16, radius = 9 }, { x = -210, z = -5, radius = 9 }, { x = -150, z = 0, radius = 60 },
    ]"#;

fn all_sources() -> impl Iterator<Item = &'static str> {
    built_in_tracks().iter().map(|track| track.source).chain([TEST_TRACK.source, PAPER_CLIP])
}

#[test]
fn the_built_in_tracks_use_every_landscape_and_kind() {
    let tracks: Vec<_> =
        built_in_tracks().iter().map(|built_in| track(built_in.source, Direction::Forward)).collect();
    for landscape in Landscape::all() {
        assert!(tracks.iter().any(|track| track.world().landscape() == landscape));
    }
    let count = |kind| tracks.iter().filter(|track| track.kind() == kind).count();
    assert_eq!([TrackKind::Circuit, TrackKind::Sprint, TrackKind::Arena].map(count), [11, 3, 3]);
    let bridged =
        tracks.iter().filter(|track| track.road().sections().iter().any(|section| section.on_bridge));
    assert_eq!(bridged.map(|track| track.name()).collect::<Vec<_>>(), ["Viaduct Woods", "Skyway"]);
}

#[test]
fn a_track_in_reverse_is_the_same_place() {
    for source in all_sources() {
        let [forward, reverse] =
            [Direction::Forward, Direction::Reverse].map(|direction| track(source, direction));
        let count = forward.road().sections().len();
        for (i, there) in forward.road().sections().iter().enumerate() {
            let back = &reverse.road().sections()
                [if forward.road().is_loop() { (count - i) % count } else { count - 1 - i }];
            assert!(there.forward.dot(back.forward) < -0.999 && there.up.dot(back.up) > 0.999);
            assert!(there.sides[0].barrier.foot.distance(back.sides[1].barrier.foot) < 0.01);
        }
    }
}

#[test]
fn barriers_never_fold_or_stand_on_another_stretch() {
    for track in all_sources().map(|source| track(source, Direction::Forward)) {
        let sections = track.road().sections();
        for (i, here) in
            sections.iter().enumerate().filter(|&(i, here)| track.road().has_strip(i) && !here.is_steep())
        {
            let next = &sections[track.road().index(i, 1)];
            for (side, onward) in here.sides.iter().zip(&next.sides) {
                let foot = side.barrier.foot;
                assert!(
                    (onward.barrier.foot - foot).dot(here.forward) > 0.0,
                    "{track:?} at {}",
                    here.distance
                );
                let covers = |other: &Section| {
                    (other.centre - foot).xz().length() < other.half_width * 0.95
                        && (other.centre.y - foot.y).abs() < 5.0
                };
                assert!(sections.iter().step_by(2).all(|other| other == here
                    || !covers(other)
                    || other.right.y.abs() > 0.2
                    || other.is_steep()));
            }
        }
    }
}

#[test]
fn terrain_meets_the_barriers_and_never_pokes_through_the_road() {
    for track in all_sources().map(|source| track(source, Direction::Forward)) {
        let terrain = track.world().terrain();
        let roads =
            track.world().roads().iter().flat_map(|road| &road.sections()[..road.sections().len() - 1]);
        for section in roads.step_by(3).filter(|section| section.up.y > 0.8) {
            let at = format!("{track:?} at {}", section.distance);
            for share in [-1.0, -0.5, 0.0, 0.5, 1.0] {
                let road = section.point(share * section.half_width) + section.forward * 0.7;
                assert!(terrain.ground(road.xz()).0.y < road.y - 0.02, "{at}");
                assert_eq!(terrain.sample(road.xz(), 0.0).distance, 0.0, "{at}");
            }
            let is_plain = !section.is_stunt() && track.world().roads().len() == 1;
            for (side, outward) in
                section.sides.iter().zip([-section.right, section.right]).filter(|_| is_plain)
            {
                let foot = side.barrier.foot;
                let outside = foot + outward * 0.02;
                let gap = foot.y - terrain.sample(outside.xz(), 0.0).height;
                assert!(gap > -0.1 && (gap < 0.1 || section.on_bridge), "{at}: {gap}");
            }
        }
    }
}

#[test]
fn distance_to_track_grows_away_from_it() {
    let track = track(built_in_tracks()[0].source, Direction::Forward);
    let start = &track.road().sections()[0];
    for metres in [1.0, 12.0, 29.0, 60.0, 250.0, 2000.0] {
        let point = start.sides[0].barrier.foot - start.right * metres;
        let distance = track.world().terrain().sample(point.xz(), 0.0).distance;
        assert!((distance / metres - 1.0).abs() < 0.1, "{distance} at {metres}");
    }
}

#[test]
fn every_grid_holds_a_full_field_apart_and_on_the_road() {
    for track in all_sources().map(|source| track(source, Direction::Reverse)) {
        let slots: Vec<_> = (0..MAX_CARS).map(|slot| track.road().grid_slot(slot).position).collect();
        for (i, slot) in slots.iter().enumerate() {
            assert!(slots[..i].iter().all(|other| other.distance(*slot) > 5.0), "{track:?}, slot {i}");
            assert!(
                track
                    .road()
                    .sections()
                    .iter()
                    .any(|section| section.centre.distance(*slot) < section.half_width - 1.0)
            );
        }
    }
}

#[test]
fn cars_race_between_close_legs_and_round_tight_hairpins() {
    let grid = [0, 1, 2, 3].map(|model| (model, AiLevel::Hard));
    let mut field = Field::new(track(PAPER_CLIP, Direction::Forward), 1, &grid);
    while !field.is_over() {
        field.step();
    }
    let standings = field.race.scoreboard(&field.state, &field.entities).standings;
    assert!(standings.iter().all(|standing| standing.finished() && standing.resets == 0), "{standings:#?}");
}

#[test]
fn a_thirty_kilometre_track_far_from_the_origin_drives_like_any_other() {
    let corners = [(15_000, 15_000), (7500, 15_000), (7500, 7500), (15_000, 7500)];
    let points = corners.map(|(x, z)| format!("{{ x = {x}, z = {z}, radius = 80 }}")).join(", ");
    let source = format!("format = 1\nname = \"Far\"\nlandscape = \"canyon\"\npoints = [{points}]");
    let mut field = Field::new(track(&source, Direction::Forward), 1, &[(1, AiLevel::Expert); 2]);
    assert!((29_800.0..30_000.0).contains(&field.race.road().length()));
    for _ in 0..25 * TICK_RATE {
        field.step();
    }
    let standings = field.race.scoreboard(&field.state, &field.entities).standings;
    assert!(standings.iter().all(|standing| standing.wall_hits == 0));
    assert!(
        field.entities.cars().all(|car| car.velocity().length() > 60.0),
        "{:?}",
        field.entities.cars().next().map(CarState::velocity)
    );
}

//! What must hold for the scenery of any track.

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::MeshData;
use hairpin_sim::{Direction, Millis, RacePhase, TEST_TRACK, Track, TrackSpec, built_in_tracks};

use super::SceneData;
use super::circuit::{Circuit, gantry};
use super::data::racing_line;
use super::land::Land;
use super::landscape::Style;
use super::site::Site;

/// A narrow road whose legs run close together at different heights, in a landscape with a sea.
const CRAMPED: &str = r#"
format = 1
name = "Cramped"
landscape = "coast"
width = 9
run_off = 2
points = [
    { x = 0, z = 0, height = 0 },
    { x = 140, z = 0, radius = 12 },
    { x = 140, z = -26, height = 3, radius = 12 },
    { x = -140, z = -26, height = 9, radius = 12 },
    { x = -140, z = 0, height = 6, radius = 12 },
]
"#;

fn build(source: &str, direction: Direction) -> Track {
    Track::build(&TrackSpec::parse(source).unwrap(), direction).unwrap()
}

/// Every built-in track, in alternate directions, and an awkward one.
fn tracks() -> impl Iterator<Item = Track> {
    let sources = built_in_tracks().iter().map(|track| track.source).chain([CRAMPED]);
    sources
        .zip([Direction::Forward, Direction::Reverse].into_iter().cycle())
        .map(|(source, way)| build(source, way))
}

#[test]
fn no_land_or_scenery_is_on_any_road_and_every_track_has_its_landmark() {
    for track in tracks() {
        let style = Style::of(track.world().landscape());
        let land = Land::new(&track, &style);
        // Between the sections, where the land was not probed when it was cut down.
        for pair in track.road().sections().windows(2).step_by(3) {
            let [left, right] = [0, 1]
                .map(|side| pair[0].sides[side].barrier.foot.midpoint(pair[1].sides[side].barrier.foot));
            for point in [0.05, 0.3, 0.5, 0.7, 0.95].map(|across| left.lerp(right, across)) {
                for level in 0..2 {
                    let ground = land.ground_at_level(level, point.xz()).0;
                    assert!(ground.y < point.y, "{}: land {level} shows at {point}", track.name());
                }
            }
        }

        let circuit = Circuit::new(&land, racing_line(&track));
        let site = Site::new(&circuit, Vec3::X);
        let landmarks: usize =
            style.landmarks.iter().map(|landmark| site.copies_of(landmark.kind).count()).sum();
        assert_eq!(landmarks, 1, "{}", track.name());
        let mut near_the_road = 0;
        for piece in site.into_pieces() {
            let vertices = &piece.levels[0].0.vertices;
            for place in piece.instances.iter().map(|instance| instance.transform) {
                let distance = land.relief.distance(place.translation.xz());
                near_the_road += usize::from(distance < 20.0);
                for vertex in vertices.iter().step_by(vertices.len() / 8 + 1).filter(|_| distance < 60.0) {
                    let point = place.transform_point3(vertex.position);
                    assert!(land.relief.distance(point.xz()) > 0.0, "{}: a prop is at {point}", track.name());
                }
            }
        }
        assert!(
            near_the_road as f32 > track.road().length() / 4.0,
            "{} is bare: {near_the_road}",
            track.name()
        );
    }
}

#[test]
fn every_mesh_is_sound_and_the_sun_stays_put_in_reverse() {
    let sound = |mesh: &MeshData| {
        mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len())
            && mesh.vertices.iter().all(|vertex| {
                vertex.position.is_finite()
                    && vertex.normal.is_normalized()
                    && vertex.finish.colour.0.is_finite()
            })
    };
    let [forward, reverse] =
        [Direction::Forward, Direction::Reverse].map(|way| SceneData::new(&build(TEST_TRACK.source, way)));
    for scene_data in [&forward, &reverse] {
        assert!(scene_data.pieces.iter().flat_map(|piece| &piece.levels).all(|(mesh, _)| sound(mesh)));
        assert!(sound(&scene_data.backdrop));
    }
    assert!(forward.environment.sun_direction.distance(reverse.environment.sun_direction) < 0.01);
}

#[test]
fn the_start_lamps_count_from_the_left_on_either_side_and_none_shines_through() {
    let track = build(TEST_TRACK.source, Direction::Forward);
    let (lamps, line) = (SceneData::new(&track).start_lamps, track.road().sections()[0]);
    let phase = RacePhase::Countdown { lights: 2, remaining: Millis(2000) };
    for way in [1.0, -1.0] {
        let eye = line.centre - line.forward * 40.0 * way;
        let halos = gantry::shine(&lamps, phase, eye).filter_map(|(_, halo)| halo);
        let middle = Vec3::from(lamps[2].translation);
        let is_left = Vec::from_iter(halos.map(|halo| (halo.position - middle).dot(line.right) * way < 0.0));
        assert_eq!(is_left, [true; 2]);
    }
}

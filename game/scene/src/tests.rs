//! What must hold for the scenery of any track.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData};
use hairpin_sim::{
    Direction, Feature, LandGrid, Landscape, Millis, RacePhase, SceneryKind, SceneryLayer, Surface,
    TEST_TRACK, Track, TrackSpec, built_in_tracks,
};

use super::circuit::gantry;
use super::land::Land;
use super::landscape::Style;
use super::squares::{Job, Layer, Loader, Made, Source};
use super::{SceneData, scenery};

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

fn build(source: &str, direction: Direction) -> Arc<Track> {
    Track::build(&TrackSpec::parse(source).unwrap(), direction).unwrap().into()
}

/// Every built-in track, in alternate directions, and an awkward one.
fn tracks() -> impl Iterator<Item = Arc<Track>> {
    let sources = built_in_tracks().iter().map(|track| track.source).chain([CRAMPED]);
    sources
        .zip([Direction::Forward, Direction::Reverse].into_iter().cycle())
        .map(|(source, way)| build(source, way))
}

/// All that a loader has been asked for.
fn drain(loader: &mut Loader) -> Vec<(Job, Made)> {
    std::iter::from_fn(|| loader.take(Duration::MAX)).collect()
}

#[test]
fn no_land_is_on_any_road_at_any_level() {
    for track in tracks() {
        let land = LandGrid::new(track.world());
        // Between the sections, where the land was not probed when it was cut down.
        let pairs = track.world().roads().iter().flat_map(|road| road.sections().windows(2)).step_by(7);
        for pair in pairs.filter(|pair| pair.iter().all(|section| section.feature != Some(Feature::Gap))) {
            let [left, right] = [0, 1]
                .map(|side| pair[0].sides[side].barrier.foot.midpoint(pair[1].sides[side].barrier.foot));
            for point in [0.05, 0.3, 0.5, 0.7, 0.95].map(|across| left.lerp(right, across)) {
                for level in land.finest_level(LandGrid::square_at(point.xz())).unwrap()..LandGrid::LEVELS {
                    let ground = land.ground_at_level(level, point.xz()).0;
                    assert!(ground.y < point.y, "{}: land {level} shows at {point}", track.name());
                }
            }
        }
    }
}

#[test]
fn no_scenery_is_over_an_enclosed_road_and_every_such_track_has_its_landmark() {
    use SceneryKind::*;
    let mut models = std::collections::BTreeMap::new();
    for track in tracks().filter(|track| track.world().is_enclosed()) {
        let centres = || track.road().sections().iter().map(|section| section.centre.xz());
        let area =
            [centres().fold(Vec2::MAX, Vec2::min) - 280.0, centres().fold(Vec2::MIN, Vec2::max) + 280.0];
        let items = [SceneryLayer::Large, SceneryLayer::Small]
            .map(|layer| track.world().scenery_in(area, layer))
            .concat();
        let landmarks = items
            .iter()
            .filter(|item| matches!(item.kind, Windmill | Lighthouse | Castle | StoneArch | Chapel));
        assert_eq!(landmarks.count(), 1, "{}", track.name());
        let distance = |place: Vec2| track.world().terrain().sample(place, 0.0).distance;
        let mut near_the_road = 0;
        for item in items {
            let (model, away) = ((item.kind, item.variant), distance(item.foot.xz()));
            let vertices =
                &models.entry(model).or_insert_with(|| scenery::model(model.0, model.1))[0].0.vertices;
            near_the_road += usize::from(away < 20.0);
            for vertex in vertices.iter().step_by(vertices.len() / 8 + 1).filter(|_| away < 60.0) {
                let own = vertex.position * item.size;
                let place = item.foot.xz() + item.facing * own.z - item.facing.perp() * own.x;
                assert!(distance(place) > 0.0, "{}: {item:?} is at {place}", track.name());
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
fn open_land_is_drawn_as_it_is_driven_on_with_its_patches_and_its_water() {
    let pit =
        "{ x = 100, z = 100, radius = 40, rise = -8 }, { x = 200, z = 100, radius = 30, surface = 'dirt' }";
    for landscape in Landscape::all() {
        let source = format!(
            "format = 2\nname = 'Pit'\nlandscape = '{}'\nkind = 'sprint'\nhills = 0\nwater = -2\nland = [{pit}]
            points = [{{ x = 0, z = 20 }}, {{ x = 150, z = 20 }}, {{ x = 300, z = 20 }}]",
            landscape.id()
        );
        let (track, style) = (build(&source, Direction::Forward), Style::of(landscape));
        let (land, terrain) = (Land::new(&track, &style), track.world().terrain());
        let mesh = &land.near_levels(IVec2::ZERO)[0].0;
        let (water, dry): (Vec<_>, Vec<_>) = mesh
            .indices
            .chunks_exact(3)
            .partition(|corners| mesh.vertices[corners[0] as usize].finish.material == Material::Water);
        for triangle in dry.into_iter().step_by(11) {
            let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize].position);
            let middle = (a + b + c) / 3.0;
            let is_skirt = (b - a).cross(c - a).y < 0.1;
            assert!(
                is_skirt || terrain.ground(middle.xz()).0.distance(middle) < 1e-3,
                "{landscape:?} at {middle}"
            );
        }
        let surface = water.into_iter().flatten().map(|&corner| mesh.vertices[corner as usize].position);
        let surface = BTreeSet::from_iter(surface.map(|point| point.as_ivec3().to_array()));
        // The open sea, which is deeper, is part of the backdrop.
        let beds = mesh.vertices[..65 * 65].iter().map(|vertex| vertex.position);
        let beds = Vec::from_iter(beds.filter(|bed| (0.1..8.5).contains(&terrain.relief().depth(bed.y))));
        assert!(beds.len() > 20, "{landscape:?}");
        assert!(
            beds.iter().all(|bed| surface.contains(&bed.with_y(-2.0).as_ivec3().to_array())),
            "{landscape:?}"
        );
        let patch = Vec2::new(200.0, 100.0);
        let vertex = mesh.vertices.iter().find(|vertex| vertex.position.xz() == patch).unwrap();
        assert_eq!(vertex.finish.colour, land.relief.surface_colour(Surface::Dirt, patch));
    }
}

#[test]
fn a_long_stage_is_made_round_its_cameras_and_dropped_behind_them() {
    let source = "format = 2\nname = 'Long'\nlandscape = 'desert'\nkind = 'sprint'\nreach = 30
        points = [{ x = 0, z = 0 }, { x = 4000, z = 0 }, { x = 8000, z = 0 }]";
    let track = build(source, Direction::Forward);
    let mut loader = Loader::new(&Arc::new(Source::new(&track)));
    let mut held = BTreeSet::from_iter(drain(&mut loader).into_iter().map(|(job, _)| job));
    let mut show = |eyes: &[f32]| {
        for x in eyes.iter().cycle().take(12) {
            loader.look_from(Vec2::X * x).iter().for_each(|job| assert!(held.remove(job)));
        }
        drain(&mut loader)
            .into_iter()
            .for_each(|(job, _)| assert!(held.insert(job), "{job:?} is made twice"));
        let has =
            |x: f32, layer| held.contains(&Job { square: LandGrid::square_at(Vec2::X * x).into(), layer });
        [0.0, 4000.0, 8000.0]
            .map(|x| [Layer::FarLand, Layer::NearLand, Layer::Roads, Layer::Large].map(|layer| has(x, layer)))
    };
    assert_eq!(show(&[0.0]), [[true; 4], [false; 4], [false; 4]]);
    assert_eq!(show(&[0.0, 8000.0]), [[true; 4], [false; 4], [true; 4]]);
    assert_eq!(show(&[8000.0]), [[false; 4], [false; 4], [true; 4]]);
}

fn is_sound(mesh: &MeshData) -> bool {
    mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len())
        && mesh.vertices.iter().all(|vertex| {
            vertex.position.is_finite() && vertex.normal.is_normalized() && vertex.finish.colour.0.is_finite()
        })
}

pub(super) fn meshes_of(made: &Made) -> Vec<&MeshData> {
    match made {
        Made::Horizon(horizon) => horizon.backdrops.iter().collect(),
        Made::Outland(squares) => squares.iter().flat_map(|(_, meshes)| meshes).collect(),
        Made::Land(levels) => levels.iter().map(|(mesh, _)| mesh).collect(),
        Made::Lines { markings: pieces, .. } | Made::Roads { pieces, .. } => {
            pieces.iter().flat_map(|piece| &piece.levels).map(|(mesh, _)| mesh).collect()
        }
        Made::Signs(_) | Made::Markers(_) | Made::Scenery(_) => Vec::new(),
    }
}

#[test]
fn every_mesh_is_sound_and_the_sun_stays_put_in_reverse() {
    let [forward, reverse] = [Direction::Forward, Direction::Reverse].map(|way| {
        let SceneData { whole, mut loader } = SceneData::new(&build(TEST_TRACK.source, way));
        let mut sun = None;
        for (job, made) in whole.into_iter().chain(drain(&mut loader)) {
            assert!(meshes_of(&made).into_iter().all(is_sound), "{job:?}");
            if let Made::Horizon(horizon) = made {
                sun = Some(horizon.environment.sun_direction);
            }
        }
        sun.unwrap()
    });
    assert!(forward.distance(reverse) < 0.01);
}

#[test]
fn the_start_lamps_count_from_the_left_on_either_side_and_none_shines_through() {
    let track = build(TEST_TRACK.source, Direction::Forward);
    let Made::Lines { start_lamps: lamps, .. } = Source::new(&track).make(Job::whole(Layer::Lines), false)
    else {
        panic!("that layer has the lamps");
    };
    let line = track.road().sections()[0];
    let phase = RacePhase::Countdown { lights: 2, remaining: Millis(2000) };
    for way in [1.0, -1.0] {
        let eye = line.centre - line.forward * 40.0 * way;
        let halos = gantry::shine(&lamps, phase, eye).filter_map(|(_, halo)| halo);
        let middle = Vec3::from(lamps[2].translation);
        let is_left = Vec::from_iter(halos.map(|halo| (halo.position - middle).dot(line.right) * way < 0.0));
        assert_eq!(is_left, [true; 2]);
    }
}

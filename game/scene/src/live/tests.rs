//! What the editor's picture does as its track changes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use glam::{Vec2, Vec3};
use hairpin_render::{Camera, Gpu, Offscreen, Renderer, Settings};
use hairpin_sim::{LandGrid, Landscape, Track, TrackSpec};

use super::{LiveScene, Viewpoint};
use crate::squares::{Job, Layer, Made, Reloader, Source, View};
use crate::tests::meshes_of;

const VIEW: View =
    View { eye: Vec3::new(300.0, 60.0, 180.0), focus: Vec3::new(300.0, 0.0, 100.0), detail: 0.27 };

/// A short stage whose second point is at that z.
fn stage(landscape: &str, bend: f32, more: &str) -> Arc<Track> {
    let source = format!(
        "format = 2\nlandscape = '{landscape}'\nkind = 'sprint'\nreach = 30\n{more}
        points = [{{ x = 0, z = 0 }}, {{ x = 300, z = {bend}, radius = 60 }}, {{ x = 420, z = -60, radius = 30 }},
            {{ x = 560, z = 0, radius = 40 }}, {{ x = 800, z = 0 }}]"
    );
    Track::draft(&TrackSpec::parse(&source).unwrap()).0.unwrap().into()
}

/// A reloader, and what it has put in the picture.
struct Picture {
    reloader: Reloader<Made>,
    layers: BTreeMap<Job, Made>,
}

impl Picture {
    fn of(track: &Arc<Track>) -> Self {
        let mut picture = Self { reloader: Reloader::new(track), layers: BTreeMap::new() };
        picture.reloader.look_from(&[VIEW], &mut Vec::new());
        picture.run(1.0, Reloader::is_exact);
        picture
    }

    /// Returns what was swapped in each frame in which something was. Each frame takes so many `seconds`.
    fn run(&mut self, seconds: f32, is_done: fn(&Reloader<Made>) -> bool) -> Vec<BTreeSet<Job>> {
        let mut frames = Vec::new();
        while !is_done(&self.reloader) {
            let mut swaps = Vec::new();
            self.reloader.update((seconds, Instant::now() + Duration::from_secs(1)), |made| made, &mut swaps);
            frames.extend((!swaps.is_empty()).then(|| swaps.iter().map(|(job, _)| *job).collect()));
            self.layers
                .extend(swaps.into_iter().map(|(job, made)| (job, made.expect("an edit drops nothing"))));
            std::thread::sleep(Duration::from_millis(2));
        }
        frames
    }

    fn assert_is_a_fresh_build(&self) {
        let fresh = Source::new(self.reloader.track());
        for (&job, shown) in &self.layers {
            assert!(are_equal(shown, &fresh.make(job, false)), "{job:?} is out of date");
        }
    }
}

fn are_equal(one: &Made, other: &Made) -> bool {
    let meshes =
        |made| Vec::from_iter(meshes_of(made).into_iter().map(|mesh| (&mesh.vertices, &mesh.indices)));
    meshes(one) == meshes(other)
        && match (one, other) {
            (Made::Signs(one), Made::Signs(other)) => one.rgba == other.rgba,
            (Made::Horizon(one), Made::Horizon(other)) => one.environment == other.environment,
            (Made::Lines { start_lamps: one, .. }, Made::Lines { start_lamps: other, .. }) => one == other,
            (Made::Markers(one), Made::Markers(other)) => one == other,
            (Made::Roads { tyre_stacks: one, .. }, Made::Roads { tyre_stacks: other, .. }) => one == other,
            (Made::Scenery(one), Made::Scenery(other)) => {
                let [one, other] =
                    [one, other].map(|all| all.iter().map(|copies| (copies.model, &copies.instances)));
                one.eq(other)
            }
            _ => true,
        }
}

fn job_at(x: f32, z: f32, layer: Layer) -> Job {
    Job { square: LandGrid::square_at(Vec2::new(x, z)).into(), layer }
}

#[test]
fn things_that_are_placed_remake_only_the_squares_round_them_and_leave_what_a_fresh_build_shows() {
    let lists = [
        "land = [{ x = 290, z = 215, radius = 36, rise = 14 }, { x = 420, z = -40, radius = 20, rise = -4 }]",
        "scenery = [{ kind = 'barn', x = 250, z = 130 }, { kind = 'oak', x = 400, z = -85 }]",
        "ramps = [{ x = 258, z = 140, heading = 90 }]\npads = [{ x = 290, z = 205 }]",
        "props = [{ kind = 'cone', x = 330, z = 140, to_x = 380, count = 9 }]",
    ];
    let mut picture = Picture::of(&stage("meadow", 100.0, "name = 'Stage'"));
    for count in 1..=lists.len() {
        picture.reloader.follow(&stage(
            "meadow",
            100.0,
            &format!("name = 'Stage'\n{}", lists[..count].join("\n")),
        ));
        let remade = BTreeSet::from_iter(picture.run(1.0, Reloader::is_exact).into_iter().flatten());
        assert!(remade.contains(&job_at(300.0, 140.0, Layer::Large)) || count == 2, "{remade:?}");
        let of_squares = remade.iter().filter(|job| Layer::OF_A_SQUARE.contains(&job.layer));
        assert!(
            of_squares.clone().all(|job| job.area().distance(Vec2::new(340.0, 60.0)) < 480.0),
            "{remade:?}"
        );
        assert!(of_squares.count() < picture.layers.len() / 10, "{remade:?}");
    }
    picture.assert_is_a_fresh_build();
}

/// `EDITED_TRACKS` in the environment asks for more.
#[test]
fn after_any_things_have_come_and_gone_in_any_landscape_it_is_a_fresh_build() {
    let count = std::env::var("EDITED_TRACKS").map_or(7, |count| count.parse().unwrap());
    for (seed, landscape) in (0..count).zip(Vec::from_iter(Landscape::all()).into_iter().cycle()) {
        let (mut rng, mut lists) = (Rng::with_seed(seed), [(); 5].map(|()| Vec::new()));
        let track = |lists: &[Vec<String>; 5]| {
            let keys = ["land", "scenery", "ramps", "pads", "props"].into_iter().zip(lists);
            let keys = String::from_iter(keys.map(|(key, list)| format!("{key} = [{}]\n", list.join(", "))));
            stage(landscape.id(), 100.0, &format!("name = 'Stage'\nseed = {seed}\n{keys}"))
        };
        let mut picture = Picture::of(&track(&lists));
        for _ in 0..6 {
            let (list, place) =
                (rng.usize(..8) % 5, format!("x = {}, z = {}", rng.i32(-50..850), rng.i32(-180..220)));
            let more = [
                format!(", radius = {}, rise = {}", rng.i32(4..70), rng.i32(-25..25)),
                format!(", kind = '{}'", rng.choice(["oak", "barn", "tower", "butte"]).unwrap()),
                format!(", heading = {}", rng.i32(0..360)),
                String::new(),
                ", kind = 'barrel'".to_owned(),
            ];
            match lists[list].len() {
                1.. if rng.bool() => _ = lists[list].remove(0),
                _ => lists[list].push(format!("{{ {place}{} }}", more[list])),
            }
            picture.reloader.follow(&track(&lists));
            picture.run(1.0, if rng.bool() { Reloader::is_exact } else { |reloader| !reloader.is_busy() });
        }
        picture.run(1.0, Reloader::is_exact);
        println!("seed {seed}");
        picture.assert_is_a_fresh_build();
    }
}

#[test]
fn a_dragged_road_is_swapped_with_its_land_and_the_rest_follows_in_a_pause() {
    let mut picture = Picture::of(&stage("desert", 100.0, "name = 'Stage'"));
    for bend in [110.0, 125.0, 150.0] {
        picture.reloader.follow(&stage("desert", bend, "name = 'Renamed'"));
        let frames = picture.run(0.0, |reloader| !reloader.is_busy());
        let ground = [Layer::Roads, Layer::NearLand, Layer::FarLand].map(|layer| job_at(300.0, 100.0, layer));
        assert!(frames.iter().any(|frame| ground.iter().all(|job| frame.contains(job))), "{frames:?}");
        assert!(frames.iter().flatten().all(|job| job.square[0] < 3), "{frames:?}");
        assert!(picture.reloader.shows_roads());
    }
    picture.run(0.0, Reloader::shows_edits);
    let frames = picture.run(1.0, Reloader::is_exact);
    let with_roads = frames.iter().filter(|frame| frame.iter().any(|job| job.layer == Layer::Roads));
    assert_eq!(with_roads.count(), 1, "roads of two versions would leave gaps");
    picture.assert_is_a_fresh_build();
}

#[test]
fn a_scene_that_has_followed_edits_draws_the_pixels_of_a_new_one() {
    let gpu = Gpu::offscreen().unwrap();
    let (mut renderer, canvas) =
        (Renderer::new(&gpu, Settings::LOW), Offscreen::new(&gpu, [320, 180]).unwrap());
    let camera = Camera::looking_at(VIEW.eye, VIEW.focus, 0.9);
    let viewpoint = Viewpoint { camera, focus: VIEW.focus, driver: None };
    let mut draw = |scene: &mut LiveScene, track: &Arc<Track>, revision| {
        scene.follow(track.clone(), revision);
        while !(scene.load(&renderer, &viewpoint, 1.0) && scene.is_exact()) {
            std::thread::sleep(Duration::from_millis(2));
        }
        assert_eq!(scene.shown_revision(), Some(revision));
        // Clouds and flags move with the time.
        scene.loaded.as_mut().unwrap().seconds = 1.0;
        // Shadows follow within a few frames.
        (0..7).for_each(|_| _ = scene.draw(&mut renderer, &viewpoint, None, canvas.target()));
        canvas.read().unwrap().rgba
    };
    let things =
        "name = 'After'\nramps = [{ x = 290, z = 95 }]\nprops = [{ kind = 'barrel', x = 300, z = 130 }]";
    let (before, after) = (stage("snow", 80.0, "name = 'Before'"), stage("desert", 110.0, things));
    let mut followed = LiveScene::default();
    let first = draw(&mut followed, &before, 1);
    let second = draw(&mut followed, &after, 2);
    assert!(second != first && second == draw(&mut LiveScene::default(), &after, 7));
}

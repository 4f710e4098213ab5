//! Track files of the second format.

use super::*;

const TRACK: &str = include_str!("../frozen/track-format-2.toml");

fn error(from: &str, to: &str) -> String {
    assert!(TRACK.contains(from), "{from}");
    build(&TRACK.replacen(from, to, 1)).expect_err(to).to_string()
}

#[test]
fn format_2_still_opens() {
    let track = build(TRACK).unwrap();
    let (world, sections) = (track.world(), track.road().sections());
    assert_eq!(
        (track.kind(), world.landscape(), world.reach()),
        (TrackKind::Sprint, Landscape::Desert, 90.0)
    );
    assert_eq!(
        (world.terrain().relief().seed(), world.terrain().relief().water_level()),
        (4_000_000_000, Some(-6.0))
    );
    assert!((1925.0..1930.0).contains(&track.road().length()), "{}", track.road().length());

    let mut features = Vec::from_iter(sections.iter().filter_map(|section| section.feature));
    features.dedup();
    use Feature::*;
    assert_eq!(features, [Loop, WallRide, Ramp, Gap, Ramp, Tunnel]);
    let mut barriers =
        Vec::from_iter(sections.iter().map(|section| section.sides.map(|side| side.barrier.kind)));
    barriers.dedup();
    use BarrierKind::*;
    assert_eq!(
        barriers[..6],
        [[GuardRail; 2], [TyreWall, Open], [Concrete; 2], [GuardRail; 2], [Concrete; 2], [Open; 2]]
    );
    assert!(sections.iter().all(|section| section.sides.iter().all(|side| side.kerb_width == 0.0)));
    assert_eq!(sections.iter().filter(|section| section.has_boost).count(), 5);

    let gates = Vec::from_iter(
        track.route().unwrap().gates().iter().map(|gate| sections[gate.section].centre.round()),
    );
    let [.., free_from, free_to, finish] = gates[..] else { panic!("{gates:?}") };
    assert!(
        (free_from.x - 100.0).abs() < 3.0
            && (free_to.z - 500.0).abs() < 3.0
            && (finish.z - 600.0).abs() < 2.0,
        "{gates:?}"
    );

    assert_eq!(
        (world.roads().len(), world.roads()[1].sections()[9].half_width, world.pads().len()),
        (2, 3.5, 1)
    );
    assert_eq!(world.terrain().sample(glam::Vec2::new(45.0, 435.0), 0.0).surface, Surface::Grass);
    let lip =
        world.ramp_faces().iter().flat_map(|face| face.corners).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    assert!(
        lip.x.abs() < 0.01 && (lip.y - world.terrain().top(glam::Vec2::new(lip.x, lip.z)) - 2.0).abs() < 0.01
    );
}

#[test]
fn a_fault_is_named_with_its_line_or_its_place() {
    let pads = format!("pads = [\n{}{{", "{ x = 0, z = 0 },\n".repeat(500));
    for (from, to, message) in [
        ("format = 2", "format = 1", "needs `format = 2` at the top of the file"),
        ("format = 2", "format = 3", "line 2: `format` is not 2: this file needs a newer version"),
        ("kerbs = false", "kerbs = 'false'", "line 11: `kerbs` must be true or false, without quotes"),
        ("seed = 4000000000", "seed = 1.5", "line 12: `seed` must be a whole number from 0 to 4294967295"),
        ("gap = 10", "gap = 10, loop = 20", "line 25: `loop` cannot be at the same point as `gap`"),
        ("pads = [{", &pads, "line 537: `pads` may have 500 entries at most, and this is one more"),
        ("radius = 40", "radius = 5", "near point 11 (x -9"),
        (
            "x = -20, z = 380, radius = 60",
            "x = 60, z = 300",
            "in path 1, near point 2 (x 60, z 300): it repeats",
        ),
    ] {
        assert!(error(from, to).contains(message), "{:?} lacks {message:?}", error(from, to));
    }
}

#[test]
fn too_much_land_is_refused_with_the_limit_and_the_place() {
    let track = |keys: &str, side: u32| {
        let corners = [(1, 0), (1, 1), (0, 1), (0, 0)]
            .map(|(x, z)| format!("{{ x = {}, z = {}, radius = 50 }}", x * side, z * side));
        build(&format!(
            "format = 2\nname = 'T'\nlandscape = 'snow'\n{keys}\npoints = [{}]",
            corners.join(", ")
        ))
        .map(|_| ())
    };
    let error = track("reach = 1000", 15_000).unwrap_err().to_string();
    assert!(error.starts_with("near point 2 (x 10") && error.contains("more than 40 km² of land"), "{error}");
    let error = track("kind = 'arena'", 1000).unwrap_err().to_string();
    assert!(error.starts_with("near point 4") && error.contains("rim is longer than 3000 m"), "{error}");
    assert_eq!(track("kind = 'arena'", 700), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_open_track_that_is_accepted_can_be_started_on(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![Just(0.0), -1.0..3.0]), 1..4),
        kind in prop::sample::select(&["sprint", "circuit", "arena"][..]),
        direction in prop::sample::select(&[Direction::Forward, Direction::Reverse][..]),
    ) {
        // Its last points are moved, so that it can also be closed.
        let closed = "{ x = -300, z = 500, radius = 40 }, { x = -300, z = 0, radius = 40 }";
        let source = scaled(&TRACK.replace("seed = 4000000000", "").replace("format = 2", ""), &changes).replace("\"sprint\"", &format!("'{kind}'"));
        let source = if kind == "sprint" { source } else { source.replace("{ x = -100, z = 600 }", closed).replace("z = 500, height", "z = 500, radius = 40, height") };
        if let Ok(track) = TrackSpec::parse(&format!("format = 2\n{source}")).and_then(|spec| Track::build(&spec, direction)) {
            let world = track.world();
            for (number, road) in world.roads().iter().enumerate() {
                let faces = (0..road.sections().len()).flat_map(|section| world.strip_faces(number, section));
                prop_assert!(faces.flat_map(|face| face.corners.into_iter().chain(face.normals)).all(glam::Vec3::is_finite));
            }
            prop_assert!(drive(track, CarSpec::parse(CAR)?).position().is_finite());
        }
    }
}

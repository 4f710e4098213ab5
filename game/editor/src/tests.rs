use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{
    Edit, Item, PropKind, RoadProblem, SceneryKind, Stunt, Surface, TrackDocument, TrackKind, built_in_tracks,
};
use hairpin_sim::{Direction, Track};

use crate::draw::{self, Line};
use crate::stunts::{self, Feature};
use crate::{Clip, Ids, Map, Part, Refusal, Reshape, Riders, RoadId, Selection, Station, items, kind, mend};

struct Bench {
    document: TrackDocument,
    map: Map,
    ids: Ids,
}

impl Bench {
    fn of(document: TrackDocument) -> Self {
        Self { map: Map::new(&document), document, ids: Ids::new(1) }
    }

    fn drawn(line: &Line) -> Self {
        Self::of(draw::new_track(line, "Drawn", 1).unwrap().unwrap())
    }

    /// With its start where the line began.
    fn as_drawn(line: &Line) -> Self {
        let mut bench = Self::drawn(line);
        let station = bench.map.station_near(line.places[0], 30.0).unwrap();
        bench.apply(|map, ids| kind::move_start(map, station, ids).unwrap());
        bench
    }

    fn built_in(id: &str) -> Self {
        Self::of(
            TrackDocument::parse(built_in_tracks().iter().find(|track| track.id == id).unwrap().source)
                .unwrap(),
        )
    }

    fn apply(&mut self, tool: impl FnOnce(&Map, &mut Ids) -> Vec<Edit>) {
        self.document.apply_all(tool(&self.map, &mut self.ids)).unwrap();
        self.map = self.map.after_edits(&self.document);
    }

    fn mend(&mut self) {
        let edits = mend::all(&self.document, &[], &mut self.ids);
        self.apply(|_, _| edits);
    }

    fn faults(&self) -> Vec<String> {
        Track::faults(&self.map.spec).iter().map(|fault| fault.error.to_string()).collect()
    }

    #[track_caller]
    fn track(&self) -> Track {
        Track::build(&self.document.spec(), Direction::Forward).unwrap()
    }

    fn add(&mut self, feature: Feature, along: f32) -> Result<(), Refusal> {
        let station = Some(Station { road: RoadId::Main, along });
        let edits = stunts::add(&self.map, feature, station, Vec2::ZERO, Vec2::X, &mut self.ids)?;
        self.apply(|_, _| edits);
        Ok(())
    }
}

/// A curve from 0 to `turns`, drawn by a hand that shakes by a pixel or two.
fn by_hand(turns: f32, curve: impl Fn(f32) -> Vec2) -> Line {
    let mut random = fastrand::Rng::with_seed(3);
    let places = (0..=200)
        .map(|step| curve(step as f32 / 200.0 * turns * TAU) + Vec2::new(random.f32(), random.f32()) * 2.0);
    Line { places: places.collect(), pixel: 1.0 }
}

fn oval(turns: f32) -> Line {
    by_hand(turns, |angle| Vec2::from_angle(angle) * Vec2::new(380.0, 200.0))
}

fn through(places: &[[f32; 2]]) -> Line {
    Line { places: places.iter().copied().map(Vec2::from).collect(), pixel: 1.0 }
}

/// A closed scribble with bays, spikes and often crossings.
fn scribble(seed: u64) -> Line {
    let mut random = fastrand::Rng::with_seed(seed);
    let wildness = 80.0 + 360.0 * random.f32();
    let waves = [2.0, 3.0, -1.0, -2.0, 4.0, 5.0f32]
        .map(|rate| (rate, random.f32() * wildness / rate.abs(), random.f32() * TAU));
    by_hand(0.9 + 0.2 * random.f32(), |angle| {
        let wave = |&(rate, size, phase): &(f32, f32, f32)| Vec2::from_angle(rate * angle + phase) * size;
        Vec2::from_angle(angle) * Vec2::new(260.0, 160.0) + waves.iter().map(wave).sum::<Vec2>()
    })
}

#[test]
fn a_line_that_falls_short_meets_or_overshoots_is_a_circuit_and_an_open_one_a_sprint() {
    for (turns, kind) in [
        (0.88, TrackKind::Circuit),
        (1.0, TrackKind::Circuit),
        (1.15, TrackKind::Circuit),
        (0.6, TrackKind::Sprint),
    ] {
        let (line, bench) = (oval(turns), Bench::drawn(&oval(turns)));
        assert_eq!(bench.track().kind(), kind, "{turns}");
        let furthest = line.places.iter().map(|&place| bench.map.main().nearest(place).1).fold(0.0, f32::max);
        assert!(furthest < 6.0, "{turns}: the road strays {furthest} m from the line");
        assert!(bench.map.main().nodes.len() < 40);
    }
}

#[test]
fn a_tiny_loop_is_enlarged_and_a_slip_is_refused() {
    let tiny = Bench::drawn(&by_hand(1.0, |angle| Vec2::from_angle(angle) * 25.0));
    assert!(tiny.track().road().length() > 300.0);
    for slip in [&[][..], &[[5.0, 5.0]], &[[5.0, 5.0]; 9], &[[0.0, 0.0], [9.0, 3.0]]] {
        assert_eq!(draw::new_track(&through(slip), "Slip", 0).err(), Some(Refusal::ShortLine));
    }
}

#[test]
fn sharp_corners_are_rounded_and_a_figure_of_eight_gets_a_bridge() {
    Bench::drawn(&through(&[
        [0.0, 0.0],
        [500.0, 0.0],
        [100.0, 150.0],
        [400.0, 400.0],
        [-50.0, 350.0],
        [0.0, 5.0],
    ]))
    .track();

    let mut eight =
        Bench::as_drawn(&by_hand(1.0, |angle| Vec2::new(angle.cos() * 350.0, (2.0 * angle).sin() * 150.0)));
    assert!(matches!(Track::faults(&eight.map.spec)[..], [ref only] if only.place.xz().length() < 25.0));
    eight.mend();
    assert!(
        eight
            .track()
            .road()
            .sections()
            .iter()
            .any(|section| section.on_bridge && section.centre.xz().length() < 5.0)
    );
}

fn unmended(
    seeds: std::ops::Range<u64>,
    spoil: impl Fn(&mut Bench, &mut fastrand::Rng),
) -> (usize, Vec<(u64, Vec<String>)>) {
    let (mut faulty, mut left) = (0, Vec::new());
    for seed in seeds {
        let Ok(document) = draw::new_track(&scribble(seed), "Drawn", 1) else {
            left.push((seed, vec!["refused".into()]));
            continue;
        };
        let mut bench = Bench::of(document.unwrap());
        spoil(&mut bench, &mut fastrand::Rng::with_seed(seed));
        faulty += usize::from(!bench.faults().is_empty());
        bench.mend();
        left.extend(Some((seed, bench.faults())).filter(|(_, faults)| !faults.is_empty()));
    }
    (faulty, left)
}

/// As a careless builder would: a few points dragged about, raised, widened and banked, each on its own.
fn mistreat(bench: &mut Bench, random: &mut fastrand::Rng) {
    bench.mend();
    for _ in 0..3 {
        let nodes = &bench.map.main().nodes;
        let chosen = Selection::of([Part::Point(RoadId::Main, nodes[random.usize(..nodes.len())].id)]);
        let (choice, by) = (random.u8(..4), Vec2::from_angle(random.f32() * TAU) * 90.0);
        bench.apply(|map, _| match choice {
            0 => chosen.raise(map, by.x / 4.0),
            1 => chosen.change_points(map, |keys| (keys.width, keys.banking) = (Some(30.0), Some(30.0))),
            _ => chosen.change_points(map, |keys| keys.position += by.round()),
        });
    }
}

#[test]
fn scribbles_and_mistreated_tracks_are_mended() {
    let (faulty, left) = unmended(0..24, |_, _| {});
    assert!(faulty >= 8 && left.is_empty(), "{faulty} had faults, and these are left: {left:#?}");
    let (faulty, left) = unmended(0..12, mistreat);
    assert!(faulty >= 9 && left.is_empty(), "{faulty} had faults, and these are left: {left:#?}");
}

#[test]
#[ignore = "it prints the shares that docs/EDITOR.md gives"]
fn how_many_are_mended() {
    let first = std::env::var("FIRST_SEED").map_or(1000, |seed| seed.parse().unwrap());
    for (name, (faulty, left)) in [
        ("scribbles", unmended(first..first + 500, |_, _| {})),
        ("mistreated", unmended(first..first + 300, mistreat)),
    ] {
        left.iter().for_each(|(seed, faults)| println!("{seed}: {}", faults[0]));
        println!("{name}: {faulty} had faults, and {} still have", left.len());
    }
}

#[test]
fn mending_one_fault_leaves_the_others_and_the_rest_of_the_road_alone() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let [spike, cliff] =
        [3, bench.map.main().nodes.len() / 2 + 3].map(|index| bench.map.main().nodes[index].clone());
    let only = |node: &crate::Node| Selection::of([Part::Point(RoadId::Main, node.id)]);
    bench.apply(|map, _| only(&spike).change_points(map, |keys| keys.position *= 1.7));
    bench.apply(|map, _| only(&cliff).raise(map, 30.0));
    let is_steep = |fault: &hairpin_sim::Fault| matches!(fault.problem(), Some(RoadProblem::TooSteep { .. }));
    let steep = Track::faults(&bench.map.spec).into_iter().filter(is_steep).count();
    let tight = Track::faults(&bench.map.spec)
        .into_iter()
        .find(|fault| matches!(fault.problem(), Some(RoadProblem::TooTight { .. })))
        .unwrap();
    assert!(tight.place.xz().distance(spike.keys.position * 1.7) < 15.0, "it is marked where it is");

    let edits = mend::one(&bench.document, &tight, &mut bench.ids).unwrap();
    bench.apply(|_, _| edits);
    let left = Track::faults(&bench.map.spec);
    assert!(steep > 0 && left.iter().filter(|fault| is_steep(fault)).count() == steep);
    assert!(left.iter().all(|fault| !fault.is_like(&tight)));
    assert!(bench.map.main().nearest(spike.keys.position * 1.3).1 < 40.0, "most of the pull is kept");

    bench.mend();
    let top = bench.track().road().sections().iter().map(|section| section.centre.y).fold(0.0, f32::max);
    assert!(top > 27.0, "the hill keeps its height, and is {top} m");
}

#[test]
fn a_hill_is_as_high_as_asked_and_leaves_the_rest_level_on_every_surface() {
    for surface in [Surface::Asphalt, Surface::Snow] {
        let mut bench = Bench::as_drawn(&oval(1.0));
        bench.apply(|_, _| vec![Edit::Surface(surface)]);
        let mut hill = Reshape::for_hill(bench.map.main(), 500.0, &mut bench.ids);
        [40.0, -5.0, 14.0].into_iter().for_each(|rise| bench.apply(|_, _| hill.lift(rise)));
        let track = bench.track();
        let height = |along| track.road().sections()[track.road().section_index(along)].centre.y;
        assert!(
            (height(500.0) - 14.0).abs() < 0.6 && height(1100.0) == 0.0 && height(0.0) == 0.0,
            "{surface:?}"
        );
    }
}

#[test]
fn dragging_a_place_keeps_the_road_fit_to_race() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let mut drag = Reshape::at(bench.map.main(), 30.0, &mut bench.ids);
    bench.apply(|_, _| drag.pull(Vec2::new(120.0, 0.0)));
    assert!(bench.map.bounds()[1].x > 490.0);
    let mut drag = Reshape::at(bench.map.main(), 1100.0, &mut bench.ids);
    bench.apply(|_, _| drag.set_width(99.0));
    let mut drag = Reshape::at(bench.map.main(), 1100.0, &mut bench.ids);
    bench.apply(|_, _| drag.set_banking(25.0));
    let keys = bench.map.main().node(drag.point().1).unwrap().keys;
    assert_eq!((keys.width, keys.banking), (Some(30.0), Some(25.0)));
    bench.track();
}

#[test]
fn a_stunt_can_be_put_anywhere_round_a_drawn_circuit() {
    for feature in [Feature::Gap, Feature::Loop, Feature::Crest, Feature::Ramp] {
        for along in (0..9).map(|step| step as f32 * 200.0) {
            let mut bench = Bench::as_drawn(&oval(1.0));
            let mut hill = Reshape::for_hill(bench.map.main(), 700.0, &mut bench.ids);
            bench.apply(|_, _| hill.lift(12.0));
            let place = bench.map.main().place_at(along);
            bench.add(feature, along).unwrap();
            bench.mend();
            assert_eq!(bench.faults(), [""; 0], "{feature:?} at {along}");
            let points =
                bench.map.spec.points().iter().filter(|point| point.stunt.is_some() || point.jump > 0.0);
            let ramps = bench.map.spec.features.ramps.iter().map(|ramp| ramp.placement.position);
            let places = Vec::from_iter(points.map(|point| point.position).chain(ramps));
            assert!(
                matches!(places[..], [only] if only.distance(place) < 30.0),
                "{feature:?} at {along}: {places:?}"
            );
        }
    }
}

#[test]
fn a_wall_ride_needs_a_bend_and_a_sprint_has_no_room_at_its_ends() {
    let mut bench = Bench::drawn(&through(&[[0.0, 0.0], [600.0, 0.0], [600.0, 500.0]]));
    assert_eq!(bench.add(Feature::WallRide, 330.0), Err(Refusal::NoBend));
    assert_eq!(bench.add(Feature::Loop, 60.0), Err(Refusal::NoRoom));
    bench.add(Feature::WallRide, 595.0).unwrap();
    assert!(bench.track().road().sections().iter().any(|section| section.is_steep()));
    assert_eq!(bench.add(Feature::Gap, 640.0), Err(Refusal::NoRoom));
}

#[test]
fn a_second_line_redraws_a_piece_extends_a_sprint_and_closes_it() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    bench.add(Feature::Crest, 1400.0).unwrap();
    // Drawn against the driving order, and across the start line
    let bay = through(&[[270.0, 141.0], [520.0, 120.0], [520.0, -120.0], [270.0, -141.0]]);
    bench.apply(|map, ids| draw::main_road(map, &bay, ids).unwrap());
    bench.track();
    let road = bench.map.main();
    assert!(road.nearest(Vec2::new(520.0, 0.0)).1 < 5.0 && road.nearest(Vec2::new(380.0, 0.0)).1 > 90.0);
    assert!(
        road.nearest(Vec2::new(-380.0, 0.0)).1 < 5.0
            && road.nodes.iter().any(|node| node.keys.jump.is_some())
    );

    let mut bench = Bench::drawn(&through(&[[0.0, 0.0], [600.0, 0.0]]));
    bench.apply(|map, ids| draw::main_road(map, &through(&[[0.0, 0.0], [-100.0, 250.0]]), ids).unwrap());
    assert!(bench.map.main().place_at(0.0).distance(Vec2::new(-100.0, 250.0)) < 1.0);
    assert_eq!(bench.track().kind(), TrackKind::Sprint);
    let home = through(&[[600.0, 0.0], [700.0, 400.0], [0.0, 420.0], [-100.0, 250.0]]);
    bench.apply(|map, ids| draw::main_road(map, &home, ids).unwrap());
    assert_eq!(bench.track().kind(), TrackKind::Circuit);
}

#[test]
fn a_side_road_joins_the_main_one_and_is_fair_to_take() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    bench
        .apply(|map, ids| draw::side_road(map, &through(&[[-100.0, 185.0], [-100.0, -185.0]]), ids).unwrap());
    let track = bench.track();
    assert_eq!(track.world().roads().len(), 2);
    let free = Vec::from_iter(
        bench.map.spec.points().iter().filter(|point| point.flags.free).map(|point| point.position.x),
    );
    assert!(free.iter().all(|&x| x < -40.0) && free.iter().any(|&x| x < -370.0));
}

#[test]
fn every_kind_becomes_every_other_and_the_start_and_direction_change() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let place = bench.map.main().place_at(700.0);
    bench.apply(|map, ids| kind::move_start(map, Station { road: RoadId::Main, along: 700.0 }, ids).unwrap());
    assert!(bench.track().road().sections()[0].centre.xz().distance(place) < 8.0);
    for next in [TrackKind::Sprint, TrackKind::Circuit, TrackKind::Arena, TrackKind::Sprint, TrackKind::Arena]
    {
        bench.apply(|map, ids| kind::change(map, next, ids));
        bench.mend();
        assert_eq!(bench.track().kind(), next);
    }

    let mut farm = Bench::built_in("farm");
    let surfaces = |track: &Track| {
        Vec::from_iter(
            track.road().sections().iter().map(|section| (section.centre, section.surface, section.forward)),
        )
    };
    let before = surfaces(&farm.track());
    farm.apply(kind::reverse);
    let same = surfaces(&farm.track()).into_iter().filter(|(centre, surface, forward)| {
        let old =
            before.iter().min_by(|a, b| a.0.distance(*centre).total_cmp(&b.0.distance(*centre))).unwrap();
        assert!(old.0.distance(*centre) < 2.0 && old.2.dot(*forward) < -0.9);
        old.1 == *surface
    });
    assert!(same.count() > before.len() * 8 / 10);
}

#[test]
fn a_copied_chicane_is_pasted_into_the_road_with_its_cones_and_can_be_mirrored() {
    let mut bench =
        Bench::drawn(&through(&[[0.0, 0.0], [200.0, 0.0], [250.0, 50.0], [300.0, 0.0], [1000.0, 0.0]]));
    let cone = items::props(PropKind::Cone, items::Arrangement::One, Vec2::new(250.0, 20.0), Vec2::X);
    let id = bench.ids.item();
    let (mut selection, edits) = Selection::stretch(bench.map.main(), 150.0, 235.0, &mut bench.ids);
    bench.apply(|_, _| [edits, vec![Edit::AddItem { id, item: cone }]].concat());
    selection.0.insert(Part::Item(id));

    let mut clip = Clip::from_text(&Clip::of(&bench.map, &selection).unwrap().text()).unwrap();
    clip.turn(1.0);
    let station = bench.map.station_near(Vec2::new(700.0, 0.0), 1.0);
    bench.apply(|map, ids| clip.at(map, Vec2::new(700.0, 0.0), station).edits(ids).0);
    bench.apply(|map, _| selection.mirror(map));
    bench.track();
    assert!(
        bench.map.main().nearest(Vec2::new(700.0, 42.0)).1 < 8.0
            && bench.map.main().nearest(Vec2::new(250.0, -42.0)).1 < 8.0
    );
    let cones = Vec::from_iter(bench.map.items.iter().map(|(_, item)| items::middle(item)));
    assert!(
        cones[0].distance(Vec2::new(250.0, -20.0)) < 1.0 && cones[1].distance(Vec2::new(700.0, 20.0)) < 8.0,
        "{cones:?}"
    );

    bench.apply(|map, ids| clip.at(map, Vec2::new(500.0, 300.0), None).edits(ids).0);
    assert_eq!(bench.track().world().roads().len(), 2);
    assert_eq!(
        Clip::from_text(
            &clip
                .text()
                .replacen("\"position\":[", "\"position\":[9999999", 1)
                .replace("9999999-", "9999999")
        ),
        None
    );
    for text in
        ["", "HPTRACK", "Hairpin track parts: {", "Hairpin track parts: {\"points\":[],\"items\":[3]}"]
    {
        assert_eq!(Clip::from_text(text), None);
    }
}

#[test]
fn every_built_in_track_mirrors_into_one_that_can_be_raced_and_back() {
    for id in built_in_tracks().iter().map(|track| track.id) {
        let mut bench = Bench::built_in(id);
        let (before, everything) = (bench.map.clone(), Selection::everything(&bench.map));
        bench.apply(|map, _| everything.mirror(map));
        assert_eq!(bench.faults(), [""; 0], "{id}");
        let turn = |map: &Map| map.main().heading_at(0.0).x;
        assert!((turn(&before) + turn(&bench.map)).abs() < 0.05, "{id}");
        bench.apply(|map, _| everything.mirror(map));
        assert_eq!(bench.map.spec.points(), before.spec.points(), "{id}");
    }
}

#[test]
fn a_map_that_follows_the_edits_is_the_map_of_the_result_and_keeps_what_is_far_away() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let big = by_hand(if seed % 2 == 0 { 1.0 } else { 0.6 }, |angle| {
            Vec2::from_angle(angle) * (900.0 + 80.0 * (9.0 * angle).sin())
        });
        let mut bench = Bench::drawn(&big);
        if seed % 3 > 0 {
            bench.apply(|map, _| {
                Selection::everything(map)
                    .change_points(map, |keys| keys.height = Some((keys.position.x / 30.0).round()))
            });
        }
        for _ in 0..6 {
            let (before, count) = (bench.map.clone(), bench.map.main().nodes.len());
            let node = &before.main().nodes
                [[0, count - 1, random.usize(..count), random.usize(..count)][random.usize(..4)]];
            let mut drag = Reshape::at(before.main(), node.along() + 10.0, &mut bench.ids);
            match random.u8(..3) {
                0 => bench.apply(|_, _| drag.pull(Vec2::new(20.0, -15.0))),
                1 => bench.apply(|_, _| drag.lift(5.0)),
                _ => bench.apply(|map, _| Selection::of([Part::Point(RoadId::Main, node.id)]).remove(map)),
            }
            for (kept, fresh) in bench.map.main().nodes.iter().zip(&Map::new(&bench.document).main().nodes) {
                let (a, b) = (kept.stretch.bounds.0, fresh.stretch.bounds.0);
                assert!(a.distance(b) < 3.5 && (a.y - b.y).abs() < 0.5, "seed {seed}: {a} and {b}");
            }
        }
        let before = bench.map.clone();
        let mut drag = Reshape::at(before.main(), 1500.0, &mut bench.ids);
        bench.apply(|_, _| drag.pull(Vec2::X * 9.0));
        let is_kept = Arc::ptr_eq(&before.main().nodes[1].stretch, &bench.map.main().nodes[1].stretch);
        assert!(is_kept || seed % 3 == 0, "seed {seed}");
    }
}

#[test]
fn a_road_that_cannot_be_traced_is_still_mapped_and_mended() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let [first, second] = [4, 5].map(|index| bench.map.main().nodes[index].clone());
    bench.apply(|_, _| vec![Edit::MovePoint { id: second.id, to: first.keys.position }]);
    assert!(Track::draft(&bench.map.spec).0.is_none() && bench.map.main().length() > 1500.0);
    bench.mend();
    bench.track();
}

#[test]
fn a_ray_finds_the_road_that_it_meets_and_a_brush_keeps_off_it() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let eye = Vec3::new(0.0, 300.0, 500.0);
    let towards = |z: f32| (Vec3::new(0.0, 0.0, z) - eye).normalize();
    let station = bench.map.station_along(eye, towards(203.0), 0.0).unwrap();
    assert!(bench.map.main().place_at(station.along).distance(Vec2::new(0.0, 200.0)) < 4.0);
    assert_eq!(bench.map.station_along(eye, towards(150.0), 0.01), None);

    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..10 {
        let trees = items::scatter(
            &bench.map,
            (SceneryKind::Oak, 1.0),
            (Vec2::new(0.0, 200.0), 50.0),
            9.0,
            &mut random,
        );
        bench.apply(|_, ids| trees.into_iter().map(|item| Edit::AddItem { id: ids.item(), item }).collect());
    }
    let places = Vec::from_iter(bench.map.items.iter().map(|(_, item): &(_, Item)| items::middle(item)));
    assert!(places.len() > 15 && places.iter().all(|&place| bench.map.main().nearest(place).1 > 12.0));
    assert!(places.iter().enumerate().all(|(index, a)| places[..index].iter().all(|b| a.distance(*b) > 8.8)));
}

#[test]
fn a_stunt_whose_road_is_bent_is_mended_and_not_lost() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    bench.add(Feature::Loop, 460.0).unwrap();
    let mut drag = Reshape::at(bench.map.main(), 515.0, &mut bench.ids);
    bench.apply(|_, _| drag.pull(Vec2::new(0.0, 30.0)));
    assert!(!bench.faults().is_empty());
    bench.mend();
    bench.track();
    assert_eq!(
        bench
            .map
            .spec
            .points()
            .iter()
            .filter(|point| matches!(point.stunt, Some(Stunt::Loop { .. })))
            .count(),
        1
    );
}

#[test]
fn a_ramp_goes_with_the_road_that_is_dragged_and_one_elsewhere_stays() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    [420.0, 1300.0].into_iter().for_each(|along| bench.add(Feature::Ramp, along).unwrap());
    let before = bench.map.items.clone();
    let mut riders = Riders::near(&bench.map, Vec2::ZERO, 1000.0);
    let mut drag = Reshape::at(bench.map.main(), 500.0, &mut bench.ids);
    bench.apply(|_, _| drag.pull(Vec2::new(0.0, 130.0)));
    bench.apply(|map, _| riders.follow(map));
    let (road, ramp) = (bench.map.main(), &bench.map.items[0].1);
    let (along, away) = road.nearest(items::middle(ramp));
    assert!(
        away < 1.5
            && items::middle(ramp).y > 250.0
            && items::facing(ramp).unwrap().dot(road.heading_at(along)) > 0.99
    );
    assert_eq!(bench.map.items[1], before[1]);
}

/// One use of any tool, anywhere. None if the tool refuses.
fn any_tool(map: &Map, ids: &mut Ids, random: &mut fastrand::Rng) -> Option<Vec<Edit>> {
    use Feature::*;
    let road = &map.roads[random.usize(..map.roads.len())];
    let mut along = || {
        [0.0, road.length(), random.f32() * road.length(), random.f32() * road.length()][random.usize(..4)]
    };
    let (along, other) = (along(), along());
    let (station, place) = (Station { road: road.id, along }, road.place_at(along));
    let by = Vec2::from_angle(random.f32() * TAU) * 300.0 * random.f32().powi(2);
    let line = Line {
        places: vec![place, place + by, road.place_at(other) + by * f32::from(random.bool())],
        pixel: 0.3,
    };
    let selection = Selection::of(
        road.nodes
            .iter()
            .skip(random.usize(..road.nodes.len()))
            .take(random.usize(1..30))
            .map(|node| Part::Point(road.id, node.id)),
    );
    Some(match random.u8(..13) {
        0 => draw::main_road(map, &line, ids).ok()?,
        1 => draw::side_road(map, &line, ids).ok()?,
        2 => stunts::add(
            map,
            random.choice([Gap, Loop, WallRide, Crest, Ramp])?,
            Some(station),
            place,
            by,
            ids,
        )
        .ok()?,
        3 => kind::move_start(map, station, ids).ok()?,
        4 => {
            kind::change(map, random.choice([TrackKind::Circuit, TrackKind::Sprint, TrackKind::Arena])?, ids)
        }
        5 => kind::reverse(map, ids),
        6 => Reshape::at(road, along, ids).pull(by),
        7 => Reshape::for_hill(road, along, ids).lift(by.x),
        8 => Selection::stretch(road, along, other, ids).1,
        9 => selection.remove(map),
        10 => selection.mirror(map),
        11 => selection.turn(map, by.x),
        _ => {
            Clip::of(map, &selection)?
                .at(map, place, random.bool().then_some(Station { along: other, ..station }))
                .edits(ids)
                .0
        }
    })
}

#[test]
fn any_tools_in_any_order_leave_a_file_that_reads_and_can_all_be_undone() {
    let seeds = std::env::var("SEEDS").map_or(10, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bench = match random.choice(["farm", "pinewood", "docks", "", ""]).unwrap() {
            "" => Bench::drawn(&scribble(seed)),
            id => Bench::built_in(id),
        };
        let (first, mut inverses) = (bench.document.text(), Vec::new());
        for step in 0..16 {
            let edits = match step % 8 {
                7 => Some(mend::all(&bench.document, &[], &mut bench.ids)),
                _ => any_tool(&bench.map, &mut bench.ids, &mut random),
            };
            inverses.extend(edits.and_then(|edits| bench.document.apply_all(edits).ok()));
            bench.map = bench.map.after_edits(&bench.document);
        }
        assert!(inverses.len() > 6, "seed {seed}");
        assert_eq!(
            TrackDocument::parse(&bench.document.text()).unwrap().spec(),
            *bench.map.spec,
            "seed {seed}"
        );
        inverses.into_iter().rev().for_each(|inverse| _ = bench.document.apply_all(inverse).unwrap());
        assert_eq!(bench.document.text(), first, "seed {seed}");
    }
}

#[test]
fn a_ramp_where_roads_cross_stands_on_the_one_that_it_faces_along() {
    let mut eight =
        Bench::as_drawn(&by_hand(1.0, |angle| Vec2::new(angle.cos() * 350.0, (2.0 * angle).sin() * 150.0)));
    eight.mend();
    for share in [0.25, 0.75] {
        let mut bench = Bench::of(eight.document.clone());
        let along = share * bench.map.main().length();
        assert!(bench.map.main().place_at(along).length() < 12.0);
        bench.add(Feature::Ramp, along).unwrap();
        let (track, road) = (bench.track(), bench.map.main().at(along).centre.y);
        let mut corners = track.world().ramp_faces().iter().flat_map(|face| face.corners);
        assert!(corners.all(|corner| (corner.y - road).abs() < 2.6), "{share}");
    }
}

#[test]
fn a_drawn_circuit_starts_on_its_straight_wherever_the_line_began() {
    let line = through(&[
        [0.0, 0.0],
        [-60.0, 90.0],
        [40.0, 170.0],
        [-30.0, 300.0],
        [700.0, 300.0],
        [500.0, 150.0],
        [560.0, 0.0],
        [300.0, 80.0],
        [10.0, -5.0],
    ]);
    let bench = Bench::drawn(&line);
    assert!(
        [-100.0, 0.0, 150.0]
            .into_iter()
            .all(|along| (bench.map.main().place_at(along).y - 300.0).abs() < 2.0)
    );
}

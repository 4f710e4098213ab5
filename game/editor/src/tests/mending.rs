//! Mends, also of what any tool can do to a road.

use super::*;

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
#[ignore = "it prints the shares that docs/BENCHMARKS.md gives"]
fn how_many_are_mended() {
    let first = 5000;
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
fn a_road_that_cannot_be_traced_is_still_mapped_and_mended() {
    let mut bench = Bench::as_drawn(&oval(1.0));
    let [first, second] = [4, 5].map(|index| bench.map.main().nodes[index].clone());
    bench.apply(|_, _| vec![Edit::MovePoint { id: second.id, to: first.keys.position }]);
    assert!(Track::draft(&bench.map.spec).0.is_none() && bench.map.main().length() > 1500.0);
    bench.mend();
    bench.track();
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

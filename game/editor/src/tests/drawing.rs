//! Roads from drawn lines.

use super::*;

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

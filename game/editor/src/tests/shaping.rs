//! Drags, stunts, brushes and the clipboard.

use super::*;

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

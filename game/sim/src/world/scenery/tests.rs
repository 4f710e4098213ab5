use glam::Vec3;
use hairpin_content::{Landscape, SceneryKind, TEST_TRACK};

use super::*;
use crate::math::plan;
use crate::track::{Direction, Track};

const LAYERS: [SceneryLayer; 2] = [SceneryLayer::Large, SceneryLayer::Small];

/// A stage with a hairpin, a tunnel, a side road, a ramp and a pad, all within `AREA`.
fn stage(landscape: Landscape) -> Track {
    build(&format!(
        "format = 2\nname = 'Stage'\nlandscape = '{}'\nkind = 'sprint'\nwidth = 8\nrun_off = 1.5\npoints = [
            {{ x = 0, z = 0 }}, {{ x = 300, z = 0, radius = 20 }}, {{ x = 300, z = 120, radius = 20 }},
            {{ x = 220, z = 120, tunnel = true }}, {{ x = 160, z = 120 }}, {{ x = 0, z = 120 }},
        ]
        paths = [{{ points = [{{ x = 60, z = 0 }}, {{ x = 70, z = 60 }}, {{ x = 60, z = 120 }}] }}]
        ramps = [{{ x = 150, z = -40, heading = 90 }}]
        pads = [{{ x = 150, z = 50, heading = 90 }}]",
        landscape.id()
    ))
}

const AREA: [Vec2; 2] = [Vec2::new(-256.0, -128.0), Vec2::new(384.0, 256.0)];

fn build(source: &str) -> Track {
    Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap()
}

fn sorted(mut items: Vec<SceneryItem>) -> Vec<SceneryItem> {
    items.sort_by_key(|item| (item.foot.to_array().map(f32::to_bits), item.kind));
    items
}

/// Whether a solid is at a place, a little above the ground.
fn is_blocked(world: &World, place: Vec2) -> bool {
    let point = Vec3::new(place.x, world.terrain.top(place) + 0.6, place.y);
    world.solids_near(place, 0.1).iter().filter(|solid| !solid.is_leaves).any(|solid| {
        let own = solid.to_own(point);
        let share = plan(own) / solid.half_at(own.y);
        own.y.abs() < solid.half.y
            && if solid.is_round { share.length() } else { share.abs().max_element() } < 1.0
    })
}

#[test]
fn an_area_has_the_same_things_however_it_is_cut_up_and_cars_meet_just_those() {
    for landscape in Landscape::all() {
        let (area, cuts) = ([Vec2::new(200.0, -60.0), Vec2::new(360.0, 100.0)], 4);
        let [whole, in_parts] = [stage(landscape), stage(landscape)];
        let side = (area[1] - area[0]) / cuts as f32;
        for layer in LAYERS {
            let corners =
                (0..cuts * cuts).rev().map(|i| area[0] + IVec2::new(i % cuts, i / cuts).as_vec2() * side);
            let parts = corners.flat_map(|low| in_parts.world().scenery_in([low, low + side], layer));
            let all = sorted(whole.world().scenery_in(area, layer));
            assert!(all.len() > 10 || layer == SceneryLayer::Small, "{landscape:?} is bare");
            assert!(all == sorted(parts.collect()), "{landscape:?}, {layer:?}");
        }
        let round = Footprint::disc(Vec2::new(300.0, 20.0), 50.0);
        let drawn = whole.world().scenery_in([area[0] - 100.0, area[1] + 100.0], SceneryLayer::Large);
        let drawn = Vec::from_iter(
            drawn.iter().flat_map(SceneryItem::solids).filter(|solid| solid.footprint().overlaps(&round)),
        );
        let met = in_parts.world().solids_near(round.centre, round.radius);
        assert!(
            !met.is_empty() && met.len() == drawn.len() && met.iter().all(|solid| drawn.contains(solid)),
            "{landscape:?}"
        );
    }
}

#[test]
fn no_solid_is_on_a_road_a_ramp_a_pad_or_a_tunnel_or_in_a_gate() {
    for landscape in [Landscape::Forest, Landscape::Canyon, Landscape::City] {
        let track = stage(landscape);
        let (world, mut lines) = (track.world(), Vec::new());
        for section in world.roads().iter().flat_map(|road| road.sections()) {
            let beyond = section.right * if section.feature.is_some() { 20.0 } else { 1.0 };
            lines.push(
                [section.sides[0].barrier.foot - beyond, section.sides[1].barrier.foot + beyond].map(plan),
            );
        }
        let gates = track.route().unwrap().gates().iter();
        lines.extend(
            gates.map(|gate| gate.edges.map(|edge| plan(track.road().sections()[gate.section].point(edge)))),
        );
        for across in -6..=6 {
            lines.push([120.0, 250.0].map(|x| Vec2::new(x, -40.0 + across as f32 / 2.0)));
            lines.push([130.0, 180.0].map(|x| Vec2::new(x, 50.0 + across as f32 / 2.0)));
        }
        for line in lines {
            let mut solids = world.solids_along(line, 0.01).into_iter().filter(|solid| !solid.is_leaves);
            assert_eq!(solids.next(), None, "{landscape:?}: from {} to {}", line[0], line[1]);
        }
    }
}

#[test]
fn a_stage_has_trees_close_by_and_tents_but_no_pits() {
    let track = stage(Landscape::Forest);
    let items = track.world().scenery_in(AREA, SceneryLayer::Large);
    let count = |kind| items.iter().filter(|item| item.kind == kind).count();
    assert_eq!([SceneryKind::Garage, SceneryKind::Grandstand].map(count), [0, 0]);
    assert!(
        [SceneryKind::Tent, SceneryKind::Crowd, SceneryKind::MarshalPost]
            .map(count)
            .iter()
            .all(|&count| count > 1)
    );
    let is_close = |item: &&SceneryItem| track.world().terrain.sample(item.place(), 0.0).distance < 4.0;
    let close =
        items.iter().filter(|item| form::Role::of(item.kind) == form::Role::Tree).filter(is_close).count();
    assert!(close > 60, "{close}");
}

#[test]
fn an_arena_has_stands_round_it_and_only_what_is_listed_on_its_floor() {
    let corners = [(60, -40), (60, 40), (-60, 40), (-60, -40)]
        .map(|(x, z)| format!("{{ x = {x}, z = {z}, radius = 25 }}"));
    let source = format!(
        "format = 2\nname = 'Yard'\nlandscape = 'forest'\nkind = 'arena'\npoints = [{}]
        scenery = [{{ kind = 'container', x = 10, z = 5, heading = 90, size = 2 }}]",
        corners.join(", ")
    );
    for direction in [Direction::Forward, Direction::Reverse] {
        let track = Track::build(&TrackSpec::parse(&source).unwrap(), direction).unwrap();
        let world = track.world();
        let items = Vec::from_iter(
            LAYERS
                .into_iter()
                .flat_map(|layer| world.scenery_in([Vec2::splat(-128.0), Vec2::splat(128.0)], layer)),
        );
        let inside = items.iter().filter(|item| world.terrain.sample(item.place(), 0.0).distance == 0.0);
        assert_eq!(Vec::from_iter(inside.map(|item| item.kind)), [SceneryKind::Container]);
        assert!(items.iter().filter(|item| item.kind == SceneryKind::Grandstand).count() >= 6);
        // It faces east, so its long side runs from north to south.
        assert!(is_blocked(world, Vec2::new(10.0, 10.5)) && !is_blocked(world, Vec2::new(13.0, 5.0)));
    }
}

#[test]
fn an_enclosed_track_works_out_no_scenery_until_it_is_drawn() {
    let track = build(TEST_TRACK.source);
    assert!(track.world().scenery.plan.get().is_none());
    assert!(!track.world().scenery_in(AREA, SceneryLayer::Large).is_empty());
}

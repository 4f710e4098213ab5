//! What must hold for every body.

use glam::{Vec2, Vec3};
use hairpin_fixtures::ai_race;
use hairpin_room::{Colour, Livery, Paintwork, Pattern};
use hairpin_sim::{CarSpec, Team, built_in_cars};

use super::body::body;
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::livery::Finishes;
use super::meshes::{bare_body, body_mesh};
use super::pattern;
use super::pose::Pose;
use super::shape::{Detail, Skin, View};

pub(super) fn built_in_specs() -> impl Iterator<Item = CarSpec> + Clone {
    built_in_cars().iter().map(|car| CarSpec::parse(car.source).unwrap())
}

/// Any size that a car file may give.
pub(super) fn resized(mut spec: CarSpec, random: &mut fastrand::Rng) -> CarSpec {
    let mut between = |low: f32, high: f32| low + (high - low) * random.f32();
    spec.size = Vec3::new(between(1.3, 2.2), between(0.8, 2.2), between(2.0, 5.5));
    let wheelbase = between((0.6 * spec.size.z).min(1.8), spec.size.z - 0.5);
    for (axle, z) in spec.wheels.chunks_mut(2).zip([-0.45, 0.55]) {
        let (radius, width) = (between(0.15, 0.5), between(0.12, 0.45));
        for (wheel, side) in axle.iter_mut().zip([-0.5, 0.5]) {
            (wheel.radius, wheel.width) = (radius, width);
            wheel.hub =
                Vec3::new(side * (spec.size.x - width), radius - spec.centre_of_mass_height, z * wheelbase);
        }
    }
    spec
}

fn painted(spec: &CarSpec, bare: &Skin, pattern: Pattern, detail: Detail) -> Skin {
    let mut skin = bare.clone();
    pattern::paint(pattern, pattern::canvas(Design::of(spec.body), &Fit::of(spec)), detail, &mut skin);
    skin
}

fn area(skin: &Skin) -> f32 {
    skin.faces.iter().map(|face| face.area_vector().length()).sum()
}

#[test]
fn every_body_fills_its_cars_box_and_has_its_lamps_at_every_detail() {
    for spec in built_in_specs() {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        for detail in Detail::ALL {
            let skin = body(design, &fit, detail);
            let (low, high) = skin.to_mesh(|_| 1.0).bounds();
            assert!(low.y > fit.ground + 0.04, "{} scrapes the road", spec.name);
            assert!((high.z - low.z - spec.size.z).abs() < 0.15, "{} is {} long", spec.name, high.z - low.z);
            assert!((high.x + low.x).abs() < 1e-3 && (high.x / spec.size.x - 0.5).abs() < 0.06);
            assert!(
                area(&skin.only(|finish| finish == Finish::BrakeLamp)) > 0.008,
                "{} at {detail:?}",
                spec.name
            );
        }
    }
}

#[test]
fn bodies_keep_to_their_triangle_budgets() {
    for spec in built_in_specs() {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        for (detail, most, most_for_pattern) in
            [(Detail::Near, 13_000, 2_500), (Detail::Middle, 3_400, 1_200), (Detail::Far, 1_400, 900)]
        {
            let count = |skin| body_mesh(design, &fit, skin, detail).indices.len() / 3;
            assert!(count(body(design, &fit, detail)) < most, "{} at {detail:?}", spec.name);
            let bare =
                bare_body(design, &fit, detail).only(|it| matches!(it, Finish::Paint | Finish::Accent));
            let triangles = |skin: &Skin| skin.faces.iter().map(|face| face.corners.len() - 2).sum::<usize>();
            for pattern in Pattern::ALL {
                let added = triangles(&painted(&spec, &bare, pattern, detail)) - triangles(&bare);
                let most =
                    most_for_pattern / if pattern::is_fine(pattern) || detail < Detail::Far { 1 } else { 3 };
                assert!(added < most, "{pattern:?} adds {added} to {} at {detail:?}", spec.name);
            }
        }
    }
}

#[test]
fn wheels_show_through_their_arches_on_a_car_of_any_size() {
    let mut random = fastrand::Rng::with_seed(4);
    for spec in built_in_specs().cycle().take(40) {
        let spec = resized(spec, &mut random);
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        let skin = body(design, &fit, Detail::Middle);
        assert!(
            skin.to_mesh(|_| 1.0)
                .vertices
                .iter()
                .all(|vertex| vertex.position.is_finite() && vertex.normal.is_normalized())
        );
        let shell = skin.only(|finish| matches!(finish, Finish::Paint | Finish::Accent));
        for axle in fit.axles.iter().filter(|_| design.arches.is_some()) {
            for way in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X] {
                let seen = shell.seen_at(View::Side, View::Side.flatten(axle.hub) + way * axle.radius * 0.8);
                assert!(seen.is_none_or(|point| point.x < axle.hub.x), "{spec:?}");
            }
        }
    }
}

#[test]
fn every_name_and_any_race_number_is_printed_whole() {
    for spec in built_in_specs() {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        let body = body(design, &fit, Detail::Near);
        for (label, number) in
            design.labels.iter().flat_map(|label| [0, 47, 188].map(|number| (label, number)))
        {
            let inked = |paper: &Skin| -> f32 {
                let ink = match &label.text {
                    Some(text) => label.print(text, &fit, paper),
                    None => label.print_number(number, &fit, paper),
                };
                ink.faces
                    .iter()
                    .map(|face| face.area_vector().dot(label.from.towards_viewer()).max(0.0))
                    .sum()
            };
            let corners = [[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0]];
            let mut wall = Skin::default();
            wall.add_flat(&corners.map(|point| label.from.lift(point.into(), 0.0)), label.over);
            wall.add(wall.clone().inside_out());
            let share = inked(&body) / inked(&wall);
            assert!((share - 1.0).abs() < 0.03, "{share} of {number} on {}: {label:?}", spec.name);
        }
    }
}

#[test]
fn a_bottomed_wheel_stays_on_the_ground_and_under_its_wing() {
    let race = ai_race("test", "rally", 1);
    let (fit, mut car) = (Fit::of(&race.info().entrants[0].model), race.frame(0.0).cars[0]);
    car.wheels[0].hub.y += 0.17;
    car.brake = 0.3;
    let pose = Pose::driving(&fit, &car, [0.0; 4], (Vec3::ZERO, Vec3::Y));
    let drawn = pose.transform.transform_point3(pose.wheels[0].hub);
    assert!(drawn.distance(car.position + car.rotation * car.wheels[0].hub) < 1e-3);
    assert!(pose.wheels[0].hub.y - fit.axles[0].hub.y <= fit.headroom + 1e-4);
    assert_eq!(pose.brake_lamps, 1.0);
}

#[test]
fn stripes_stand_out_from_every_paint() {
    for colour in Colour::PALETTE {
        // A second colour that would not show counts as none.
        let livery = Livery { second: Some(colour), ..Livery::default() };
        let Finishes { paint, stripes, .. } = Finishes::of(Paintwork { colour, livery, number: 1 }, None);
        let [a, b] = [paint, stripes].map(|colour| colour.luminance() + 0.05);
        assert!(a.max(b) / a.min(b) > 2.3, "{paint:?}");
    }
}

#[test]
fn a_teams_car_wears_nothing_of_the_other_teams_colour() {
    let [own, other] = Team::BOTH.map(Colour::of_team);
    let livery =
        Livery { second: Some(other), rim_colour: hairpin_room::RimColour::Second, ..Livery::default() };
    let finishes = Finishes::of(Paintwork { colour: own, livery, number: 1 }, Some(Team::BOTH[0]));
    for colour in [finishes.stripes, finishes.rim_colour.unwrap()] {
        assert!(colour.0.normalize().abs_diff_eq(finishes.paint.0.normalize(), 1e-4));
    }
}

#[test]
fn from_behind_no_two_patterns_look_alike_on_any_body() {
    const GRID: u8 = 28;
    let chase = glam::Affine3A::from_rotation_x(0.3);
    for spec in built_in_specs() {
        let fit = Fit::of(&spec);
        let bare = bare_body(Design::of(spec.body), &fit, Detail::Far).only(|finish| finish == Finish::Paint);
        let seen = bare.clone().transformed(chase);
        let (low, high) = seen.to_mesh(|_| 1.0).bounds();
        let cells = (0..GRID).flat_map(|x| (0..GRID).map(move |y| Vec2::new(x.into(), y.into())));
        let places =
            cells.map(|cell| low.truncate() + (high - low).truncate() * (cell + 0.37) / f32::from(GRID));
        let hits = Vec::from_iter(places.filter_map(|place| seen.seen_at(View::Rear, place)));
        let looks = Vec::from_iter(Pattern::ALL[1..].iter().map(|&pattern| {
            let skin = painted(&spec, &bare, pattern, Detail::Far);
            assert!((area(&skin) / area(&bare) - 1.0).abs() < 0.01, "{pattern:?} loses paint");
            let second = skin.only(|finish| finish == Finish::Accent).transformed(chase);
            let is_second =
                |hit: &Vec3| second.seen_at(View::Rear, hit.truncate()).is_some_and(|it| it.z > hit.z - 0.05);
            (pattern, Vec::from_iter(hits.iter().map(is_second)))
        }));
        for (index, (pattern, look)) in looks.iter().enumerate() {
            for (other, other_look) in &looks[..index] {
                let share =
                    look.iter().zip(other_look).filter(|(a, b)| a != b).count() as f32 / hits.len() as f32;
                assert!(share > 0.07, "{pattern:?} and {other:?} differ in {share} of {}", spec.name);
            }
        }
    }
}

#[test]
fn without_collisions_a_rival_fades_only_where_it_would_hide_the_followed_car() {
    let opacity = |rival| super::clear_of_view(Vec3::new(0.0, 2.0, 7.0), Vec3::ZERO, rival);
    assert_eq!(
        [Vec3::ZERO, Vec3::Z * 4.0, Vec3::NEG_Z * 8.0, Vec3::X * 6.0].map(opacity),
        [0.0, 0.0, 1.0, 1.0]
    );
}

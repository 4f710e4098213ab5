use glam::Vec3;
use hairpin_fixtures::ai_race;
use hairpin_sim::{CarSpec, Damage, Team, built_in_cars};

use super::{Breakable, Debris, Panel, batter};
use crate::car::badges::Badges;
use crate::car::body::body;
use crate::car::design::Design;
use crate::car::finish::Finish;
use crate::car::fit::Fit;
use crate::car::shape::{Detail, Skin};

fn hit(zone: usize, dent: u8) -> Damage {
    let mut damage = Damage::default();
    damage.dents[zone] = dent;
    damage
}

#[test]
fn every_body_is_crushed_only_where_it_was_hit_and_has_its_teams_sign_all_round() {
    let mut unsigned = Vec::new();
    for spec in built_in_cars().iter().map(|car| CarSpec::parse(car.source).unwrap()) {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        let badges = Badges::new(Team::Peaks, design, &fit, &body(design, &fit, Detail::Middle));
        let pieces = Breakable::new(design, &fit, Detail::Middle, Some(&badges));
        let [new, nose, tail] = [Damage::default(), hit(0, 255), hit(4, 255)].map(|damage| {
            let mesh = batter(&pieces, Skin::default(), &fit, damage).body;
            assert!(mesh.vertices.iter().all(|it| it.position.is_finite() && it.normal.is_normalized()));
            let spine = mesh.vertices.iter().filter(|it| it.position.x.abs() < 0.1 * spec.size.x);
            [f32::min, f32::max].map(|pick| spine.clone().map(|it| it.position.z).reduce(pick).unwrap())
        });
        let crushed = 0.03 * spec.size.z;
        assert!(
            nose[0] > new[0] + crushed && (nose[1] - new[1]).abs() < 0.02,
            "{}: {new:?} {nose:?}",
            spec.name
        );
        assert!(
            tail[1] < new[1] - crushed && (tail[0] - new[0]).abs() < 0.02,
            "{}: {new:?} {tail:?}",
            spec.name
        );
        assert!(!pieces.panel(Panel::FrontBumper).faces.is_empty(), "{}", spec.name);

        let signs = pieces.left_by(Damage::default()).only(|finish| finish == Finish::Sign);
        for way in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::Z] {
            let seen: f32 = signs.faces.iter().map(|face| face.area_vector().dot(way).max(0.0)).sum();
            unsigned.extend((seen < 0.008).then(|| (spec.name.clone(), way, seen)));
        }
    }
    assert_eq!(unsigned, []);
}

#[test]
fn a_panel_flies_off_once_lands_and_is_back_on_after_a_rewind() {
    let race = ai_race("test", "gt", 1);
    let (mut frame, mut debris) = (race.frame(0.0), Debris::default());
    let (world, start) = (race.info().track.world(), frame.cars[0].position);
    let mut show = |seconds: f64, damage: Damage| {
        (frame.seconds, frame.cars[0].damage) = (seconds, damage);
        debris.update(&frame);
        let place = |piece: &super::debris::Piece| {
            piece.transform(world, seconds, [Vec3::X; 2]).transform_point3(Vec3::X)
        };
        Vec::from_iter(debris.pieces.iter().map(|piece| (piece.panel, place(piece).y - start.y)))
    };
    assert_eq!(show(10.0, Damage::default()), []);
    assert_eq!(show(10.1, hit(2, 40)).len(), 1);
    assert!(matches!(show(10.6, hit(2, 48))[..], [(Panel::RightMirror, 1.0..)]));
    assert!(matches!(show(13.0, hit(2, 48))[..], [(Panel::RightMirror, -1.0..0.0)]));
    assert_eq!(show(9.0, Damage::default()), []);
    assert_eq!(show(30.0, hit(2, 255)), [], "nothing flies for one who arrives late");
}

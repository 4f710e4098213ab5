use glam::{Vec3, Vec3Swizzles};
use hairpin_fixtures::ai_match;
use hairpin_render::{DrawList, MeshData};
use hairpin_sim::{Ball, Mode, Team};

use super::{Fixtures, ball, celebration, crown, floor_at, pitch, played_in};
use crate::Reduced;
use crate::reduced::DIMMED;

fn triangles(mesh: &MeshData) -> impl Iterator<Item = [Vec3; 3]> {
    mesh.indices.chunks_exact(3).map(|it| [0, 1, 2].map(|corner| mesh.vertices[it[corner] as usize].position))
}

#[test]
fn a_pitch_lies_on_the_floor_of_any_arena_and_the_fence_leaves_its_goals_open() {
    for id in ["stadium", "bowl", "docks"] {
        let game = ai_match(Mode::Football, id, "gt", 2);
        let (track, arena) = (&game.info().track, played_in(game.info()).unwrap());
        let mut paint = MeshData::new();
        pitch::add(&mut paint, track.world(), arena);
        assert!((500..12_000).contains(&triangles(&paint).count()), "{id}: {}", triangles(&paint).count());
        for [a, b, c] in triangles(&paint).step_by(7) {
            let (middle, area) = ((a + b + c) / 3.0, (b - a).cross(c - a).y);
            assert!(area > -0.1 && arena.to_wall(middle.xz()).distance > -0.3, "{id} at {middle}");
            assert!(middle.y - floor_at(track.world(), middle.xz()).0.y < 0.25, "{id} floats at {middle}");
        }

        let fixtures = Fixtures::new(track, arena, true);
        let vertices = fixtures.flat.vertices.iter().chain(&fixtures.standing.vertices);
        assert!(
            vertices.into_iter().all(|vertex| vertex.position.is_finite() && vertex.normal.is_normalized())
        );
        for goal in Team::BOTH.map(|team| arena.pitch().goal_of(team)) {
            let blocks = |foot: &Vec3| {
                arena.to_wall(foot.xz()).distance > -0.5
                    && foot.xz().distance(goal.centre.xz()) < goal.half_width - 0.5
            };
            assert!(!fixtures.nets.iter().flat_map(|net| &net.corners).any(blocks), "{id}");
        }
    }
    assert!(played_in(ai_match(Mode::TrackDay, "stadium", "gt", 1).info()).is_none());
}

#[test]
fn the_ball_is_closed_and_as_large_as_the_one_that_is_played_with() {
    let volume = |mesh: &MeshData| triangles(mesh).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum::<f32>();
    let share = volume(&ball::mesh()) / (4.0 / 3.0 * std::f32::consts::PI * Ball::RADIUS.powi(3));
    assert!((0.94..1.0).contains(&share), "{share}");
    assert!(volume(&crown::mesh()) > 0.0);
}

#[test]
fn a_goal_bursts_onto_the_pitch_and_is_over_before_the_kick_off() {
    let goal = hairpin_sim::Goal { centre: Vec3::ZERO, facing: Vec3::X, half_width: 12.0, height: 7.5 };
    let [early, late] = [0.5, 5.0].map(|age| {
        let mut list = DrawList::default();
        celebration::submit(&goal, Team::Suns, age, 1.0, Reduced::default(), &mut list);
        list.particles
    });
    assert!(early.len() > 200 && early.iter().all(|piece| piece.position.x >= 0.0) && late.is_empty());
}

#[test]
fn a_goal_has_no_flash_with_fewer_flashes_and_no_confetti_with_less_motion() {
    let goal = hairpin_sim::Goal { centre: Vec3::ZERO, facing: Vec3::X, half_width: 12.0, height: 7.5 };
    let burst = |motion, flashes| {
        let mut list = DrawList::default();
        celebration::submit(&goal, Team::Suns, 0.3, 1.0, Reduced { motion, flashes }, &mut list);
        let is_bright =
            |it: &&hairpin_render::Particle| it.glow > 0.0 || it.colour.0.max_element() > DIMMED + 1e-3;
        let flashes = list.particles.iter().filter(is_bright).count() + list.decals.len();
        (flashes > 0, list.particles.len() > 100)
    };
    assert_eq!([burst(false, false), burst(false, true)], [(true, true), (false, true)]);
    assert_eq!([burst(true, false), burst(true, true)], [(true, false), (false, false)]);
}

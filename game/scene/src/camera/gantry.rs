//! TV cameras for a match in an arena. They stand high on its wall, and frame the ball or the followed car together
//! with the cars round it.

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::Camera;
use hairpin_sim::{Arena, Team, World};

use super::lag::{Lag, Steady};
use super::play::{self, Play};
use super::roaming;

/// In metres: how high a camera stands, how far from the action it is best, and between which distances it is kept.
const HEIGHT: f32 = 13.0;
/// Without a ball to follow it stands lower, so that the far wall and the crowd are in the picture.
const LOW_HEIGHT: f32 = 5.5;
const BEST_RANGE: f32 = 42.0;
const HELD: [f32; 2] = [14.0, 92.0];
/// Football is seen from one side, so that each team always plays the same way. The other is as bad as being this
/// many metres out.
const WRONG_SIDE: f32 = 30.0;
/// The same for looking along the wall, with half of the picture outside it, and for standing at a goal.
const ALONG_WALL: f32 = 90.0;
const AT_GOAL: f32 = 60.0;
/// A camera is given up once the cosine between its view and the way in from the wall is less than this.
const GLANCING: f32 = 0.2;
/// Seconds: the shortest shot, and the longest that the action may be hidden.
const SHORTEST: f32 = 1.5;
const LONGEST_HIDDEN: f32 = 0.4;
/// The picture's least height at the action, m, and what it gains for each metre that the action reaches.
const FRAMED: (f32, f32) = (10.0, 0.8);
/// A ball needs more room round it.
const FRAMED_BALL: f32 = 14.0;
const WIDEST: f32 = 62_f32.to_radians();

pub(super) struct Gantry {
    position: Option<Vec3>,
    /// Seconds for which it has been used, and has not seen the action.
    shown: f32,
    hidden: f32,
    aim: [Steady; 3],
    radius: Lag,
}

impl Default for Gantry {
    fn default() -> Self {
        Self { position: None, shown: 0.0, hidden: 0.0, aim: [Steady::new(0.22); 3], radius: Lag::new(0.7) }
    }
}

impl Gantry {
    pub(super) fn update(&mut self, world: &World, arena: &Arena, play: Play, dt: f32) -> Camera {
        let aim = Vec3::from([0, 1, 2].map(|axis| self.aim[axis].follow(play.centre[axis], dt)));
        let sees = |from: Vec3| roaming::sees(world, from, play.centre + Vec3::Y);
        self.shown += dt;
        self.hidden = if self.position.is_none_or(sees) { 0.0 } else { self.hidden + dt };
        let range = |from: Vec3| from.xz().distance(aim.xz());
        let squareness =
            |from: Vec3| arena.to_wall(from.xz()).normal.dot((aim - from).xz().normalize_or_zero());
        let holds = |from: &Vec3| {
            self.shown < SHORTEST
                || (HELD[0]..HELD[1]).contains(&range(*from))
                    && self.hidden < LONGEST_HIDDEN
                    && squareness(*from) > GLANCING
        };
        let position = self.position.filter(holds).unwrap_or_else(|| {
            (self.shown, self.hidden) = (0.0, 0.0);
            let [home, away] = Team::BOTH.map(|team| arena.pitch().goal_of(team).centre.xz());
            let cost = |from: Vec3| {
                let is_wrong_side = (away - home).perp_dot(from.xz() - home) < 1.0;
                let is_at_goal = [home, away].iter().any(|goal| goal.distance(from.xz()) < BEST_RANGE * 0.6);
                let football = WRONG_SIDE * f32::from(is_wrong_side) + AT_GOAL * f32::from(is_at_goal);
                (range(from) - BEST_RANGE).abs()
                    + ALONG_WALL * (1.0 - squareness(from))
                    + football * f32::from(play.is_football)
            };
            let height = if play.is_football { HEIGHT } else { LOW_HEIGHT };
            let stands =
                arena.wall().iter().step_by(3).map(|&foot| play::inside(arena, foot + Vec3::Y * height));
            let mut stands = Vec::from_iter(stands.map(|stand| (cost(stand), stand)));
            stands.sort_by(|a, b| a.0.total_cmp(&b.0));
            let found = stands
                .into_iter()
                .map(|(_, stand)| stand)
                .find(|&from| (HELD[0]..HELD[1]).contains(&range(from)) && sees(from));
            // In the middle of a vast arena it hangs from a wire.
            found.unwrap_or_else(|| play::inside(arena, aim + Vec3::new(BEST_RANGE / 2.0, HEIGHT, 0.0)))
        });
        self.position = Some(position);
        let least = if play.is_football { FRAMED_BALL } else { FRAMED.0 };
        let framed = least + FRAMED.1 * self.radius.follow(play.radius, dt);
        let aim = aim + Vec3::Y * if play.is_football { 0.0 } else { framed * 0.12 };
        Camera::looking_at(position, aim, (2.0 * (framed / 2.0 / position.distance(aim)).atan()).min(WIDEST))
    }
}

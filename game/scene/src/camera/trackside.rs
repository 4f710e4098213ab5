//! TV cameras: fixed posts along the barriers that pan and zoom, and the cuts between them.

use glam::Vec3;
use hairpin_render::Camera;
use hairpin_sim::{Section, Track};

use super::Subject;

/// Sections from one post to the next; about 40 m.
const POST_SPACING: usize = 20;
/// How many posts ahead of the car are considered for the next cut.
const POSTS_AHEAD: usize = 3;
/// Metres that a car may go past a post, and that it may be short of one, before the camera cuts.
const HELD_PAST: f32 = 32.0;
const HELD_SHORT: f32 = 150.0;
/// Posts take these heights in turn, in metres.
const HEIGHTS: [f32; 4] = [2.2, 3.8, 1.7, 3.0];
/// The picture's height at the car, in metres: close up, and for each metre of distance.
const FRAMED: (f32, f32) = (5.5, 0.05);
const WIDEST: f32 = 55_f32.to_radians();

#[derive(Default)]
pub(super) struct Trackside {
    post: Option<Post>,
}

#[derive(Clone, Copy)]
struct Post {
    distance: f32,
    position: Vec3,
}

impl Trackside {
    pub(super) fn update(&mut self, Subject { track, car, .. }: Subject<'_>) -> Camera {
        let holds = |post: &Post| (-HELD_PAST..HELD_SHORT).contains(&post.ahead_of(track, car.distance));
        let post =
            *self.post.insert(self.post.filter(holds).unwrap_or_else(|| Post::next(track, car.distance)));
        let range = post.position.distance(car.position);
        let framed = FRAMED.0 + FRAMED.1 * range;
        // Room is left in front of the car, as an operator would.
        let target = car.position + Vec3::Y * framed * 0.07 + (car.velocity * 0.03).clamp_length_max(1.0);
        Camera::looking_at(post.position, target, (2.0 * (framed / 2.0 / range).atan()).min(WIDEST))
    }
}

impl Post {
    /// The furthest post ahead that sees all of the way from `distance` to itself.
    fn next(track: &Track, distance: f32) -> Self {
        let posts = (track.road().sections().len() / POST_SPACING).max(1);
        let passed = (track.road().section_index(distance) / POST_SPACING).min(posts - 1);
        let post = |ahead: usize| Self::numbered(track, (passed + ahead) % posts);
        let sees_approach = |post: &Post| {
            let way = post.ahead_of(track, distance);
            (0.0..HELD_SHORT).contains(&way)
                && [0.0, 0.33, 0.66].iter().all(|share| post.sees(track, distance + way * share))
        };
        (2..=POSTS_AHEAD).rev().map(post).find(sees_approach).unwrap_or_else(|| post(1))
    }

    /// On the outside of the bend, from where both its legs can be seen.
    fn numbered(track: &Track, number: usize) -> Self {
        const INSIDE_BARRIER: f32 = 0.5; // m, which puts fences and boards behind it
        let section = &track.road().sections()[number * POST_SPACING];
        let foot = section.sides[usize::from(section.curvature < 0.0)].barrier.foot;
        let position =
            foot.move_towards(section.centre, INSIDE_BARRIER) + Vec3::Y * HEIGHTS[number % HEIGHTS.len()];
        Self { distance: section.distance, position }
    }

    /// Metres along the track, the short way round.
    fn ahead_of(&self, track: &Track, distance: f32) -> f32 {
        (self.distance - distance + track.road().length() / 2.0).rem_euclid(track.road().length())
            - track.road().length() / 2.0
    }

    /// Whether the line of sight to the road at `distance` stays between the barriers, where nothing is
    /// planted or built, and above every crest.
    fn sees(&self, track: &Track, distance: f32) -> bool {
        const SAMPLES: u8 = 8;
        let road: &Section = &track.road().sections()[track.road().section_index(distance)];
        let way = self.ahead_of(track, distance);
        (1..SAMPLES).map(|i| f32::from(i) / f32::from(SAMPLES)).all(|share| {
            let point = (road.centre + Vec3::Y * 0.4).lerp(self.position, share);
            let spot = track.world().spot(point, distance + way * share);
            spot.inside_barrier > 0.0 && point.y > spot.ground.y + 0.1
        })
    }
}

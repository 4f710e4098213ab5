//! TV cameras: fixed posts along the barriers that pan and zoom, and the cuts between them.

use glam::Vec3;
use hairpin_render::Camera;
use hairpin_sim::{Section, Track};

use super::lag::Lag;
use super::{Subject, roaming};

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
/// On open ground a car that is this many metres beyond the verge has left the road's posts.
const OFF_ROAD: f32 = 6.0;
/// A camera that stands elsewhere holds the car out to this many metres.
const ROAMING_RANGE: f32 = 75.0;
/// Seconds for which the car may be hidden before the camera cuts.
const LONGEST_HIDDEN: f32 = 0.25;
/// At a stunt the picture is this many times as high, to show what the car is doing.
const STUNT_FRAMING: f32 = 3.0;

pub(super) struct Trackside {
    post: Option<Post>,
    /// Seconds for which it has not seen the car.
    hidden: f32,
    framing: Lag,
}

impl Default for Trackside {
    fn default() -> Self {
        Self { post: None, hidden: 0.0, framing: Lag::new(0.35) }
    }
}

#[derive(Clone, Copy)]
struct Post {
    /// Along the road, if it stands beside that.
    distance: Option<f32>,
    position: Vec3,
}

impl Trackside {
    pub(super) fn update(&mut self, subject: Subject<'_>) -> Camera {
        let Subject { track, car, dt, .. } = subject;
        let world = track.world();
        let sees_car = |post: &Post| world.is_enclosed() || roaming::sees(world, post.position, car.position);
        let is_by_road = |beyond: f32| {
            world.is_enclosed()
                || track.route().is_some() && world.spot(car.position, car.distance).inside_barrier > -beyond
        };
        let holds = |post: &Post| match post.distance {
            Some(_) => {
                (-HELD_PAST..HELD_SHORT).contains(&post.ahead_of(track, car.distance))
                    && is_by_road(4.0 * OFF_ROAD)
            }
            None => post.position.distance(car.position) < ROAMING_RANGE,
        };
        self.hidden = if self.post.is_none_or(|post| !holds(&post) || sees_car(&post)) {
            0.0
        } else {
            self.hidden + dt
        };
        let post =
            self.post.filter(|post| holds(post) && self.hidden < LONGEST_HIDDEN).unwrap_or_else(|| {
                self.hidden = 0.0;
                let beside_road = is_by_road(OFF_ROAD).then(|| Post::next(track, car.distance)).flatten();
                let fit = beside_road.filter(|post| world.is_enclosed() || holds(post) && sees_car(post));
                fit.unwrap_or_else(|| Post { distance: None, position: roaming::find(subject) })
            });
        self.post = Some(post);
        let range = post.position.distance(car.position);
        let framing = if roaming::is_at_a_stunt(subject) { STUNT_FRAMING } else { 1.0 };
        let framed = (FRAMED.0 + FRAMED.1 * range) * self.framing.follow(framing, dt);
        // Room is left in front of the car, as an operator would.
        let target = car.position + Vec3::Y * framed * 0.07 + (car.velocity * 0.03).clamp_length_max(1.0);
        Camera::looking_at(post.position, target, (2.0 * (framed / 2.0 / range).atan()).min(WIDEST))
    }
}

impl Post {
    /// The furthest post ahead that sees all of the way from `distance` to itself. None stands on a stunt, or beyond a
    /// sprint's end.
    fn next(track: &Track, distance: f32) -> Option<Self> {
        let road = track.road();
        let posts = (road.sections().len() / POST_SPACING).max(1);
        let passed = (road.section_index(distance) / POST_SPACING).min(posts - 1);
        let post = |ahead: usize| {
            let number = if road.is_loop() { (passed + ahead) % posts } else { passed + ahead };
            let is_plain = |section: &Section| !section.is_stunt();
            road.sections()
                .get(number * POST_SPACING)
                .is_some_and(is_plain)
                .then(|| Self::numbered(track, number))
        };
        let sees_approach = |post: &Post| {
            let way = post.ahead_of(track, distance);
            (0.0..HELD_SHORT).contains(&way)
                && [0.0, 0.33, 0.66].iter().all(|share| post.sees(track, distance + way * share))
        };
        (2..=POSTS_AHEAD).rev().filter_map(post).find(sees_approach).or_else(|| post(1))
    }

    /// On the outside of the bend, from where both its legs can be seen.
    fn numbered(track: &Track, number: usize) -> Self {
        const INSIDE_BARRIER: f32 = 0.5; // m, which puts fences and boards behind it
        let section = &track.road().sections()[number * POST_SPACING];
        let foot = section.sides[usize::from(section.curvature < 0.0)].barrier.foot;
        let position =
            foot.move_towards(section.centre, INSIDE_BARRIER) + Vec3::Y * HEIGHTS[number % HEIGHTS.len()];
        Self { distance: Some(section.distance), position }
    }

    /// Metres along the track, the short way round.
    fn ahead_of(&self, track: &Track, distance: f32) -> f32 {
        let (road, ahead) = (track.road(), self.distance.map_or(0.0, |own| own - distance));
        if road.is_loop() {
            (ahead + road.length() / 2.0).rem_euclid(road.length()) - road.length() / 2.0
        } else {
            ahead
        }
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
        }) && (track.world().is_enclosed()
            || roaming::sees(track.world(), self.position, road.centre + road.up * 0.4))
    }
}

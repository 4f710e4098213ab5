//! Where on a track the podium stands: on level road near the finish, or on an arena's floor, and facing the sun if it can.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};
use hairpin_sim::{Blockers, Track};

use crate::scenery::bearing;

/// Metres before and after the finish line that are tried.
const FROM_THE_LINE: [f32; 6] = [20.0, 32.0, 46.0, 64.0, 90.0, 130.0];
/// Metres from an arena's spot that are tried, each in so many directions.
const FROM_THE_SPOT: [f32; 3] = [8.0, 18.0, 30.0];
const DIRECTIONS: usize = 8;
/// Metres from the middle to each of the outer cars, where there is room and at the least.
const SPREAD: [f32; 2] = [3.7, 2.6];
/// Ground is looked for from this far above the stage's foot, m.
const HEADROOM: f32 = 3.0;

pub(super) struct Site {
    /// The middle of the stage's foot. +Z is towards the cars and the camera.
    pub(super) place: Affine3A,
    /// Along the road.
    pub(super) distance: f32,
    /// Metres to the nearer barrier or wall.
    room: f32,
}

impl Site {
    pub(super) const CAMERA_DISTANCE: f32 = 18.0;

    pub(super) fn choose(track: &Track, sun: Vec3) -> Self {
        let marked = Self::candidates(track).into_iter().map(|site| (site.fault(track, sun), site));
        let best = marked.min_by(|a, b| a.0.total_cmp(&b.0));
        best.expect("there are candidates on every track").1
    }

    fn new(foot: Vec3, facing: Vec3, distance: f32, room: f32) -> Self {
        let rotation = Quat::from_rotation_y(facing.x.atan2(facing.z));
        Self { place: Affine3A::from_rotation_translation(rotation, foot), distance, room }
    }

    fn candidates(track: &Track) -> Vec<Self> {
        let (road, mut sites) = (track.road(), Vec::new());
        if let Some(arena) = track.arena() {
            let ways = || (0..DIRECTIONS).map(|way| bearing(TAU * way as f32 / DIRECTIONS as f32));
            for place in ways().flat_map(|way| FROM_THE_SPOT.map(|metres| arena.pitch().spot + way * metres))
            {
                let foot = place.with_y(track.world().terrain().top(place.xz()));
                for facing in ways() {
                    let room = |ahead: f32| arena.to_wall((foot + facing * ahead).xz()).distance;
                    let room = room(0.0).min(room(5.0)).min(room(Self::CAMERA_DISTANCE));
                    sites.push(Self::new(foot, facing, 0.0, room));
                }
            }
            return sites;
        }
        for (metres, way) in FROM_THE_LINE.into_iter().flat_map(|metres| [(metres, 1.0), (metres, -1.0)]) {
            let at = |metres: f32| {
                &road.sections()[road.index(road.finish(), (metres * way / road.spacing()) as isize)]
            };
            let section = at(metres);
            let room = section.sides.map(|side| side.barrier.foot.distance(section.centre));
            // The camera is over the road too.
            for towards in [Self::CAMERA_DISTANCE, -Self::CAMERA_DISTANCE].map(|on| at(metres + on)) {
                let is_plain = [section, towards].iter().all(|section| section.feature.is_none());
                let has_length = towards.centre.distance(section.centre) > Self::CAMERA_DISTANCE * 0.8;
                let room = if is_plain && has_length { room[0].min(room[1]) } else { 0.0 };
                sites.push(Self::new(
                    section.centre,
                    towards.centre - section.centre,
                    section.distance,
                    room,
                ));
            }
        }
        sites
    }

    /// How bad a place it is: 0 for a wide, level and sunlit one at the line.
    fn fault(&self, track: &Track, sun: Vec3) -> f32 {
        let (world, at) =
            (track.world(), |x: f32, y: f32, z: f32| self.place.transform_point3(vec3(x, y, z)));
        let probes = [
            (-3.5, -1.0),
            (3.5, -1.0),
            (-4.0, 5.0),
            (0.0, 3.0),
            (4.0, 5.0),
            (0.0, 10.0),
            (0.0, Self::CAMERA_DISTANCE),
        ];
        let uneven = probes.map(|(x, z)| (self.ground(track, x, z).0.y - self.place.translation.y).abs());
        let finish = track.road().sections()[track.road().finish()].centre;
        let far = if track.arena().is_some() { 0.0 } else { finish.distance(at(0.0, 0.0, 9.0)) / 150.0 };
        let is_shaded =
            |point: Vec3| world.cast(point, point + sun * 40.0, Blockers::BroadAndLeaves).is_some();
        let lit = [at(0.0, 2.5, 0.5), at(0.0, 1.0, 5.0)];
        let shade = if track.arena().is_some() {
            0
        } else {
            lit.into_iter().filter(|&point| is_shaded(point)).count()
        };
        // Light from the front and a little to one side shapes things best.
        let backlit =
            (self.place.transform_vector3(Vec3::Z).dot(sun.with_y(0.0).normalize_or(Vec3::X)) - 0.75).abs();
        (6.0 - self.room).max(0.0)
            + uneven.into_iter().fold(0.0, f32::max)
            + far
            + 0.3 * shade as f32
            + backlit
    }

    /// The point and the normal under a place in the podium's own frame.
    fn ground(&self, track: &Track, x: f32, z: f32) -> (Vec3, Vec3) {
        let above = self.place.transform_point3(vec3(x, HEADROOM, z));
        let hit = track.world().ground_under(above, Vec3::Y, self.distance);
        (hit.point, hit.normal)
    }

    /// From 0 on the narrowest road to 1 where there is room to spare.
    fn roominess(&self) -> f32 {
        ((self.room - 1.7 - SPREAD[1]) / (SPREAD[0] - SPREAD[1])).clamp(0.0, 1.0)
    }

    /// Metres that the camera may go to each side.
    pub(super) fn swing(&self) -> f32 {
        1.5 + 1.5 * self.roominess()
    }

    /// The ground under a winner's car, and how the car is turned. The outer two point inwards.
    pub(super) fn bay(&self, track: &Track, number: usize) -> (Vec3, Quat) {
        let roominess = self.roominess();
        let spread = SPREAD[1] + (SPREAD[0] - SPREAD[1]) * roominess;
        let (x, z, turn) = [(0.0, 5.2, -0.45), (-spread, 3.8, 0.25), (spread, 3.8, -0.25)][number];
        let (ground, normal) = self.ground(track, x, z);
        // A car's nose is its -Z.
        let heading = Quat::from_affine3a(&self.place) * Quat::from_rotation_y(PI + turn * roominess);
        (ground, Quat::from_rotation_arc(Vec3::Y, normal) * heading)
    }
}

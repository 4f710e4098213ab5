//! The editor's camera, which circles a place on the land, and what lies where in its picture.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Pos2, Rect, vec2};
use glam::{Quat, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use hairpin_render::Camera;
use hairpin_sim::Terrain;

const FIELD_OF_VIEW: f32 = 45_f32.to_radians();
const DISTANCES: [f32; 2] = [15.0, 24_000.0];
/// From here a loop that fills the blank sheet is a lap of about a minute, m.
const SHEET_DISTANCE: f32 = 680.0;
const LOWEST_PITCH: f32 = 8_f32.to_radians();
const USUAL_PITCH: f32 = 48_f32.to_radians();
/// It goes all but a third of the way to a new place in this many seconds.
const EASING: f32 = 0.13;
/// It stays this far above the land, and the place that it circles this near the origin, m.
const CLEARANCE: f32 = 3.0;
const FURTHEST: f32 = 16_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    focus: Vec3,
    distance: f32,
    /// Anticlockwise from looking north.
    yaw: f32,
    /// Down from the horizon.
    pitch: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    now: Pose,
    wanted: Pose,
}

impl Default for View {
    fn default() -> Self {
        let above = Pose { focus: Vec3::ZERO, distance: SHEET_DISTANCE, yaw: 0.0, pitch: FRAC_PI_2 };
        Self { now: above, wanted: above }
    }
}

impl View {
    pub(crate) fn focus(&self) -> Vec3 {
        self.now.focus
    }

    pub(crate) fn camera(&self) -> Camera {
        let Pose { focus, distance, yaw, pitch } = self.now;
        let rotation = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch);
        Camera {
            position: focus + rotation * Vec3::Z * distance,
            rotation,
            fov_y: FIELD_OF_VIEW,
            focus: distance,
        }
    }

    /// The level direction that is up in the picture.
    pub(super) fn ahead(&self) -> Vec2 {
        Vec2::from_angle(-self.now.yaw).rotate(Vec2::NEG_Y)
    }

    pub(super) fn is_from_above(&self) -> bool {
        self.wanted.pitch > FRAC_PI_2 - 0.01
    }

    /// Between straight down with north up, and the game's own slant.
    pub(super) fn switch(&mut self) {
        match self.is_from_above() {
            true => self.wanted.pitch = USUAL_PITCH,
            false => {
                (self.wanted.pitch, self.wanted.yaw) = (FRAC_PI_2, (self.wanted.yaw / TAU).round() * TAU)
            }
        }
    }

    /// Shows all that is between two corners.
    pub(super) fn frame(&mut self, [low, high]: [Vec3; 2]) {
        /// Of the picture's height: how much the bars and the panel leave free across and up.
        const FREE: Vec2 = Vec2::new(1.1, 0.72);
        let (half, turn) = ((high - low).xz() / 2.0 + 25.0, Vec2::from_angle(self.wanted.yaw).abs());
        let seen = Vec2::new(half.dot(turn), half.dot(turn.yx()));
        let slant = Vec2::new(1.0, self.wanted.pitch.sin());
        let distance = (seen * slant / FREE).max_element() / (FIELD_OF_VIEW / 2.0).tan()
            + 0.4 * seen.y * self.wanted.pitch.cos();
        // The panel on the right is wider than the tools on the left.
        let aside = Vec2::from_angle(-self.wanted.yaw) * distance * 0.08;
        self.go_to(low.midpoint(high) + aside.extend(0.0).xzy(), distance);
    }

    pub(super) fn go_to(&mut self, focus: Vec3, distance: f32) {
        (self.wanted.focus, self.wanted.distance) = (focus, distance.clamp(DISTANCES[0], DISTANCES[1]));
    }

    /// Ends any easing.
    pub(crate) fn arrive(&mut self) {
        self.now = self.wanted;
    }

    /// Radians to the right and down.
    pub(super) fn orbit(&mut self, by: egui::Vec2) {
        for pose in [&mut self.now, &mut self.wanted] {
            (pose.yaw, pose.pitch) = (pose.yaw - by.x, (pose.pitch + by.y).clamp(LOWEST_PITCH, PI / 2.0));
        }
    }

    /// To the right and down, in heights of the picture.
    pub(super) fn pan(&mut self, by: egui::Vec2, terrain: Option<&Terrain>) {
        if by == egui::Vec2::ZERO {
            return;
        }
        let metres = 2.0 * self.now.distance * (FIELD_OF_VIEW / 2.0).tan();
        let level =
            (self.ahead().perp() * by.x - self.ahead() * by.y / self.now.pitch.sin().max(0.5)) * metres;
        for pose in [&mut self.now, &mut self.wanted] {
            pose.focus =
                (pose.focus + level.extend(0.0).xzy()).clamp(Vec3::splat(-FURTHEST), Vec3::splat(FURTHEST));
        }
        self.wanted.focus.y =
            terrain.map_or(self.wanted.focus.y, |terrain| terrain.top(self.wanted.focus.xz()));
    }

    /// Comes `factor` times nearer to a place, which stays where it is in the picture.
    pub(super) fn zoom(&mut self, factor: f32, towards: Vec3) {
        let distance = (self.wanted.distance / factor).clamp(DISTANCES[0], DISTANCES[1]);
        self.go_to(towards.lerp(self.wanted.focus, distance / self.wanted.distance), distance);
    }

    pub(super) fn advance(&mut self, seconds: f32, terrain: Option<&Terrain>) {
        let (share, now, wanted) = (1.0 - (-seconds / EASING).exp(), &mut self.now, self.wanted);
        now.focus = now.focus.lerp(wanted.focus, share);
        for (value, wanted) in
            [(&mut now.distance, wanted.distance), (&mut now.yaw, wanted.yaw), (&mut now.pitch, wanted.pitch)]
        {
            *value += (wanted - *value) * share;
        }
        let eye = self.camera().position;
        let sunk = terrain.map_or(0.0, |terrain| terrain.top(eye.xz()) + CLEARANCE - eye.y);
        self.now.focus.y += sunk.max(0.0);
    }
}

/// Between the world and the window, as one camera has drawn it.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub(super) camera: Camera,
    pub(super) window: Rect,
    /// Points on the screen for each metre across at one metre's depth.
    scale: f32,
}

impl Projection {
    /// Nothing is placed that is nearer than this many metres.
    const NEAR: f32 = 1.0;

    pub(crate) fn new(camera: Camera, window: Rect) -> Self {
        Self { camera, window, scale: window.height() / 2.0 / (camera.fov_y / 2.0).tan() }
    }

    /// None behind the camera.
    pub(crate) fn to_screen(self, point: Vec3) -> Option<Pos2> {
        let seen = self.camera.rotation.inverse() * (point - self.camera.position);
        (-seen.z > Self::NEAR).then(|| self.window.center() + vec2(seen.x, -seen.y) * (self.scale / -seen.z))
    }

    /// How many metres one point of the screen is there.
    pub(super) fn pixel_at(self, point: Vec3) -> f32 {
        (point - self.camera.position).dot(self.camera.forward()).max(Self::NEAR) / self.scale
    }

    /// The angle of one point of the screen.
    pub(super) fn pixel_angle(self) -> f32 {
        self.scale.recip()
    }

    /// Whether any of a sphere may be in the picture.
    pub(super) fn sees(self, (middle, radius): (Vec3, f32)) -> bool {
        let on_screen = |at: Pos2| self.window.expand(1.5 * radius / self.pixel_at(middle)).contains(at);
        middle.distance(self.camera.position) < 2.0 * radius || self.to_screen(middle).is_some_and(on_screen)
    }

    /// A unit vector from the camera.
    pub(super) fn towards(self, at: Pos2) -> Vec3 {
        let across = (at - self.window.center()) / self.scale;
        self.camera.rotation * Vec3::new(across.x, -across.y, -1.0).normalize()
    }

    /// What is seen there at this height. Near the horizon it is no further than a few times the camera's subject.
    pub(super) fn on_level(self, at: Pos2, height: f32) -> Vec3 {
        let towards = self.towards(at);
        let depth = Some((height - self.camera.position.y) / towards.y).filter(|depth| *depth > 0.0);
        (self.camera.position + towards * depth.unwrap_or(f32::MAX).min(self.furthest())).with_y(height)
    }

    /// The land or the road that is seen there. Without a terrain the land is level with the camera's subject.
    pub(super) fn on_land(self, at: Pos2, terrain: Option<&Terrain>) -> Vec3 {
        /// Land that is steeper than this may be passed through.
        const STEEPEST: f32 = 0.7;
        const MOST_STEPS: usize = 60;
        let subject = self.camera.position + self.camera.forward() * self.camera.focus;
        let (Some(terrain), towards) = (terrain, self.towards(at)) else {
            return self.on_level(at, subject.y);
        };
        let closing = (-towards.y).max(0.0) + STEEPEST * towards.xz().length();
        let (mut depth, mut land) = (0.0, subject);
        for _ in 0..MOST_STEPS {
            let point = self.camera.position + towards * depth;
            land = point.with_y(terrain.top(point.xz()));
            if (point.y - land.y).abs() < 0.05 || depth >= self.furthest() {
                break;
            }
            depth = (depth + (point.y - land.y) / closing.max(0.1)).clamp(0.0, self.furthest());
        }
        land
    }

    fn furthest(self) -> f32 {
        (4.0 * self.camera.focus).max(600.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn projection(view: &View) -> Projection {
        Projection::new(view.camera(), Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)))
    }

    #[test]
    fn the_overlay_puts_a_place_where_the_renderer_does_and_the_pointer_finds_it_again() {
        let mut view = View::default();
        view.orbit(vec2(0.7, -0.6));
        let (seen, place) = (projection(&view), Vec3::new(90.0, 12.0, -40.0));
        let at = seen.to_screen(place).unwrap();
        let drawn = view.camera().project(place, 1280.0 / 720.0).unwrap() * Vec2::new(1280.0, 720.0);
        assert!(drawn.distance(Vec2::new(at.x, at.y)) < 0.1 && seen.on_level(at, 12.0).distance(place) < 0.1);

        view.zoom(3.0, place);
        view.arrive();
        assert!(
            projection(&view).to_screen(place).unwrap().distance(at) < 0.1,
            "zooming keeps it under the pointer"
        );
        view.pan(vec2(0.1, 0.0), None);
        assert!(projection(&view).to_screen(place).unwrap().x < at.x - 50.0);
    }
}

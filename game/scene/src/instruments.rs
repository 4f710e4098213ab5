//! What a driver has besides the view ahead: a cockpit's dials, and a rear-view mirror.

use glam::{Quat, Vec2, Vec3, vec2};
use hairpin_render::{Camera, Frame, FrameStats, Mirror, Renderer, Settings, Target};
use hairpin_room::RaceFrame;
use hairpin_sim::CarId;
use serde::{Deserialize, Serialize};

use crate::camera::{CameraControls, CameraMode};
use crate::car;

/// A mirror is so many times as wide as it is high.
pub(crate) const MIRROR_ASPECT: f32 = 3.4;
/// From the bottom of its picture to the top, which makes 70° from side to side.
const MIRROR_FOV: f32 = 23_f32.to_radians();
/// The gap over one at the top of the picture, as a share of the picture's height.
const MIRROR_TOP: f32 = 0.018;
/// One in a cabin ends about this far above the middle of an ordinary picture, as a share of its height.
const CABIN_MIRROR_ABOVE: f32 = 0.31;
/// A picture that is older than this, in seconds, is never shown again.
const STALE: f64 = 0.04;

/// With which cameras a player wants a mirror.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum MirrorUse {
    #[default]
    Cockpit,
    /// With every camera that one drives by
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MirrorPlace {
    Top,
    Cabin,
}

/// Those of one view. The scene draws them, and the HUD keeps clear of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instruments {
    pub(crate) car: CarId,
    /// The camera is at the driver's eye, so the dials are in sight.
    pub is_in_cockpit: bool,
    pub(crate) in_miles: bool,
    mirror: Option<MirrorPlace>,
}

impl Instruments {
    pub fn of(frame: &RaceFrame, followed: CarId, mode: CameraMode, controls: CameraControls) -> Self {
        use CameraMode::{Ball, Bonnet, Chase, Cockpit, High};
        let Some((entrant, _)) = frame.car(followed).filter(|_| !controls.look_back) else {
            return Self::default();
        };
        let mirror = match (controls.mirror, mode) {
            (MirrorUse::Never, _) => None,
            (_, Cockpit) if car::cabin_mirror(&entrant.model).is_some() => Some(MirrorPlace::Cabin),
            (_, Cockpit) | (MirrorUse::Always, Chase | Bonnet | High | Ball) => Some(MirrorPlace::Top),
            _ => None,
        };
        Self { car: followed, is_in_cockpit: mode == Cockpit, in_miles: controls.in_miles, mirror }
    }

    pub(crate) fn has_cabin_mirror(self) -> bool {
        self.mirror == Some(MirrorPlace::Cabin)
    }

    /// A cockpit's camera for a picture that is too narrow to show the road's sides and the mirror. Otherwise None.
    pub fn widened(self, camera: Camera, aspect: f32) -> Option<Camera> {
        let fov_y = 2.0 * ((camera.fov_y / 2.0).tan() * widening(aspect)).atan();
        (self.is_in_cockpit && widening(aspect) > 1.0).then_some(Camera { fov_y, ..camera })
    }

    /// How far down the mirror reaches in a picture of that shape, from 0 to 1.
    pub fn mirror_foot(self, aspect: f32) -> f32 {
        match self.mirror {
            Some(MirrorPlace::Top) => MIRROR_TOP + top_mirror_height(aspect),
            Some(MirrorPlace::Cabin) => 0.5 - CABIN_MIRROR_ABOVE / widening(aspect),
            None => 0.0,
        }
    }
}

fn widening(aspect: f32) -> f32 {
    (4.0 / 3.0 / aspect).clamp(1.0, 1.45)
}

/// As a share of the picture's. It goes by the picture's area, so that it is of use in a low pane and fits a narrow one.
fn top_mirror_height(aspect: f32) -> f32 {
    (0.3 * aspect.min(3.0).sqrt()).min(0.3 * aspect) / MIRROR_ASPECT
}

/// One for each car that has had a mirror lately.
#[derive(Default)]
pub(crate) struct Mirrors(Vec<Glass>);

struct Glass {
    car: CarId,
    size: [u32; 2],
    mirror: Mirror,
    /// When its picture was drawn, by the race's clock, unless that has been shown twice.
    drawn_at: Option<f64>,
}

impl Mirrors {
    /// Follows the drawing of `ahead`, whose list of cars it uses again. On Low a picture is shown twice.
    pub(crate) fn draw(
        &mut self,
        renderer: &mut Renderer,
        instruments: Instruments,
        race: &RaceFrame,
        ahead: &Frame<'_>,
        target: Target<'_>,
    ) -> FrameStats {
        let Some((place, (entrant, car))) = instruments.mirror.zip(race.car(instruments.car)) else {
            return FrameStats::default();
        };
        let (spec, camera, viewport) = (&*entrant.model, ahead.camera, target.viewport);
        let (corners, height) = match car::cabin_mirror(spec).filter(|_| place == MirrorPlace::Cabin) {
            Some(corners) => {
                let (body, to_camera) = (car::body_transform(spec, car), camera.rotation.inverse());
                let from_camera = Vec3::from(body.translation) - camera.position;
                (corners.map(|corner| to_camera * (body.transform_vector3(corner) + from_camera)), 0.11)
            }
            None => (at_the_top(camera, viewport.aspect()), top_mirror_height(viewport.aspect())),
        };
        let height = height * viewport.height as f32;
        let size = [height * MIRROR_ASPECT, height].map(|side| side.round() as u32);

        let known = self.0.iter().position(|glass| (glass.car, glass.size) == (car.id, size));
        let mut glass = known.map_or_else(
            || Glass { car: car.id, size, mirror: renderer.new_mirror(size), drawn_at: None },
            |known| self.0.remove(known),
        );
        let is_low = renderer.settings().detail <= Settings::LOW.detail;
        let mut stats = FrameStats::default();
        if !glass.drawn_at.take().is_some_and(|then| is_low && (race.seconds - then).abs() < STALE) {
            let astern = Camera {
                position: car.position + car.rotation * car::tail_camera(spec),
                rotation: car.rotation
                    * Quat::from_rotation_y(std::f32::consts::PI)
                    * Quat::from_rotation_x(-0.03),
                fov_y: MIRROR_FOV,
                focus: 10.0,
            };
            stats = renderer.draw_mirror(&Frame { camera: &astern, ..*ahead }, &glass.mirror);
            glass.drawn_at = Some(race.seconds);
        }
        stats = stats + renderer.show_mirror(&glass.mirror, corners, camera, target);
        self.0.truncate(hairpin_room::Seat::COUNT - 1);
        self.0.insert(0, glass);
        stats
    }
}

/// The corners in the camera's space, a metre ahead.
fn at_the_top(camera: &Camera, aspect: f32) -> [Vec3; 4] {
    let (height, picture) = (top_mirror_height(aspect), 2.0 * (camera.fov_y / 2.0).tan());
    let middle = Vec2::Y * (0.5 - MIRROR_TOP - height / 2.0);
    mirror_corners(middle * picture, height * picture).map(|corner| corner.extend(-1.0))
}

/// In the order that the renderer takes them.
pub(crate) fn mirror_corners(middle: Vec2, height: f32) -> [Vec2; 4] {
    let corners = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    corners.map(|corner| middle + corner * vec2(MIRROR_ASPECT, 1.0) * height / 2.0)
}

//! The props that cars can hit: those that still stand, and those that are loose.

mod meshes;

use glam::{Affine3A, Vec3};
use hairpin_render::{Camera, DrawList, Instance, Mesh, Renderer, Rgb};
use hairpin_sim::{PropKind, PropPose};

/// At full detail a prop has its finer mesh, casts a shadow, and is drawn at all within these distances. They are in
/// metres for each metre of its diagonal.
const FINE: f32 = 30.0;
const SHADOWED: f32 = 90.0;
const VISIBLE: f32 = 240.0;
/// The last part of its range, over which it shrinks away.
const FADING: f32 = 0.15;
/// The lowest preset shortens the distances to no less than this share, so that a prop is seen in time to miss it.
const LEAST_REACH: f32 = 0.6;
/// A prop this many metres behind the camera casts no shadow into the picture.
const BEHIND: f32 = 25.0;
/// A loose prop fades away between these distances from the camera, so that it does not blind the driver, m.
const TOO_CLOSE: [f32; 2] = [1.0, 3.5];
const BARREL_PAINTS: [Rgb; 3] = [Rgb::hex(0xb8_3a_28), Rgb::hex(0x2c_62_9c), Rgb::hex(0xd0_9c_2c)];

pub(crate) struct Props {
    /// By kind: the finer, and the coarser.
    meshes: [[Mesh; 2]; PropKind::ALL.len()],
    standing: Vec<PropPose>,
}

impl Props {
    pub(crate) fn new(renderer: &Renderer, standing: impl Iterator<Item = PropPose>) -> Self {
        let upload = |kind| [true, false].map(|is_fine| renderer.upload(&meshes::of(kind, is_fine)));
        Self { meshes: PropKind::ALL.map(upload), standing: standing.collect() }
    }

    pub(crate) fn set_standing(&mut self, standing: impl Iterator<Item = PropPose>) {
        self.standing = standing.collect();
    }

    /// `loose` is in rising order of id, and `detail` multiplies the distances, as the preset's does.
    pub(crate) fn submit(&self, loose: &[PropPose], camera: &Camera, detail: f32, list: &mut DrawList) {
        let (forward, reach) = (camera.forward(), camera.zoom() * detail.max(LEAST_REACH));
        let ranges = PropKind::ALL.map(|kind| kind.size().length() * reach);
        let mut add = |prop: &PropPose, is_loose: bool| {
            let apart = prop.position - camera.position;
            let distance = apart.length() / ranges[prop.kind as usize];
            let scale = prop.scale * ((1.0 - distance / VISIBLE) / FADING).min(1.0);
            let has_left = || !is_loose && loose.binary_search_by_key(&prop.id, |other| other.id).is_ok();
            if scale <= 0.0 || apart.dot(forward) < -BEHIND || has_left() {
                return;
            }
            let foot = prop.position - prop.rotation * Vec3::Y * prop.kind.centre_of_mass_height() * scale;
            let place = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), prop.rotation, foot);
            let clear = ((apart.length() - TOO_CLOSE[0]) / (TOO_CLOSE[1] - TOO_CLOSE[0])).clamp(0.0, 1.0);
            let opacity = if is_loose { clear } else { 1.0 };
            list.add(
                &self.meshes[prop.kind as usize][usize::from(distance > FINE)],
                Instance {
                    opacity,
                    casts_shadow: distance < SHADOWED,
                    ..Instance::at(place).tinted(tint(prop))
                },
            );
        };
        self.standing.iter().for_each(|prop| add(prop, false));
        loose.iter().for_each(|prop| add(prop, true));
    }
}

/// So that no two neighbours look quite alike.
fn tint(prop: &PropPose) -> Rgb {
    let mut random = fastrand::Rng::with_seed(prop.id.0.into());
    let shade = 0.8 + 0.2 * random.f32();
    match prop.kind {
        PropKind::Barrel => BARREL_PAINTS[random.usize(..BARREL_PAINTS.len())] * shade,
        _ => Rgb::WHITE * shade,
    }
}

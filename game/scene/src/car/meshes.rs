//! Turns a fitted design into the meshes that are drawn.

use std::f32::consts::PI;
use std::sync::OnceLock;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{Gpu, Mesh, MeshData};
use hairpin_room::Rims;

use super::body::{assemble, body, shadow_core};
use super::cockpit::Cockpit;
use super::design::{Design, WheelStyle};
use super::finish::Finish;
use super::fit::Fit;
use super::markings::Markings;
use super::shape::{Corner, Detail, Skin};
use super::wheel::{Spokes, wheel};

/// What all cars of one model share, however they are painted. Most of it is made when it is first needed.
pub(super) struct Meshes {
    pub(super) gpu: Gpu,
    design: &'static Design,
    fit: Fit,
    /// By detail, without the design's own stripes.
    bare: [OnceLock<Skin>; 3],
    /// That of the near body.
    pub(super) glazing: Mesh,
    pub(super) shadow: Mesh,
    /// By [`Rims`], in their own finish and in the instance's accent.
    wheels: [[OnceLock<Wheels>; 2]; Rims::ALL.len()],
    cockpit: OnceLock<Cockpit>,
    plain_far_body: OnceLock<Mesh>,
}

pub(super) struct Wheels {
    pub(super) sharp: Mesh,
    pub(super) blurred: Mesh,
    pub(super) plain: Mesh,
}

impl Meshes {
    pub(super) fn new(gpu: &Gpu, design: &'static Design, fit: &Fit, near: &Skin) -> Self {
        let mesh = |skin: &Skin| gpu.upload(&skin.to_mesh(|corner| daylight(fit, corner)));
        let mut shadow = bare_body(design, fit, Detail::Far);
        shadow.add(standing_wheels(design, fit, Detail::Middle));
        shadow.add(shadow_core(design, fit));
        Self {
            gpu: gpu.clone(),
            design,
            fit: fit.clone(),
            bare: Default::default(),
            glazing: mesh(&near.only(|finish| finish.opacity().is_some())),
            shadow: mesh(&shadow.refinished(Finish::Void)),
            wheels: Default::default(),
            cockpit: OnceLock::new(),
            plain_far_body: OnceLock::new(),
        }
    }

    pub(super) fn bare(&self, detail: Detail) -> &Skin {
        self.bare[detail as usize].get_or_init(|| bare_body(self.design, &self.fit, detail))
    }

    pub(super) fn body(&self, markings: &Markings, detail: Detail) -> Mesh {
        let mut skin = if markings.is_classic() {
            body(self.design, &self.fit, detail)
        } else {
            self.bare(detail).clone()
        };
        markings.paint(&mut skin, detail);
        self.gpu.upload(&body_mesh(self.design, &self.fit, skin, detail))
    }

    pub(super) fn plain_far_body(&self) -> &Mesh {
        let mesh = || body_mesh(self.design, &self.fit, self.bare(Detail::Far).clone(), Detail::Far);
        self.plain_far_body.get_or_init(|| self.gpu.upload(&mesh()))
    }

    pub(super) fn cockpit(&self) -> &Cockpit {
        self.cockpit.get_or_init(|| Cockpit::new(&self.gpu, self.design, &self.fit))
    }

    pub(super) fn wheels(&self, rims: Rims, is_tinted: bool) -> &Wheels {
        self.wheels[rims as usize][usize::from(is_tinted)].get_or_init(|| {
            let style = self.design.wheel.with(rims, is_tinted, &self.fit.axles[0]);
            let mesh = |spokes, detail| self.gpu.upload(&wheel_mesh(&style, &self.fit, spokes, detail));
            Wheels {
                sharp: mesh(Spokes::Sharp, Detail::Near),
                blurred: mesh(Spokes::Blurred, Detail::Near),
                plain: mesh(Spokes::Blurred, Detail::Middle),
            }
        })
    }
}

pub(super) fn bare_body(design: &Design, fit: &Fit, detail: Detail) -> Skin {
    assemble(design, fit, detail, false, |_, _| true)
}

/// The far body has its wheels built in, and the near one lacks its glazing.
pub(super) fn body_mesh(design: &Design, fit: &Fit, mut skin: Skin, detail: Detail) -> MeshData {
    match detail {
        Detail::Near => skin.faces.retain(|face| face.finish.opacity().is_none()),
        Detail::Middle => {}
        Detail::Far => skin.add(standing_wheels(design, fit, detail)),
    }
    skin.to_mesh(|corner| daylight(fit, corner))
}

/// Puts the right front wheel's mesh in the place of wheel `index`.
pub(super) fn mounting(fit: &Fit, index: usize, hub: Vec3, turned: Quat) -> Affine3A {
    let (front, own) = (&fit.axles[0], &fit.axles[index / 2]);
    let scale = Vec3::splat(own.radius / front.radius).with_x(own.width / front.width);
    let facing = Quat::from_rotation_y(if hub.x < 0.0 { PI } else { 0.0 });
    Affine3A::from_scale_rotation_translation(scale, turned * facing, hub)
}

pub(super) fn standing_wheels(design: &Design, fit: &Fit, detail: Detail) -> Skin {
    let wheel = wheel(&design.wheel, &fit.axles[0], Spokes::Blurred, detail);
    let mut wheels = Skin::default();
    for (index, hub) in fit.hubs().into_iter().enumerate() {
        wheels.add(wheel.clone().transformed(mounting(fit, index, hub, Quat::IDENTITY)));
    }
    wheels
}

fn wheel_mesh(style: &WheelStyle, fit: &Fit, spokes: Spokes, detail: Detail) -> MeshData {
    const DARK_AT_DEPTH: f32 = 0.14; // m behind the wheel's face
    let axle = &fit.axles[0];
    wheel(style, axle, spokes, detail).to_mesh(|corner| {
        let in_rim = corner.position.with_x(0.0).length() < axle.radius * style.rim;
        if in_rim {
            (1.0 - (axle.width / 2.0 - corner.position.x) / DARK_AT_DEPTH).clamp(0.25, 1.0)
        } else {
            1.0
        }
    })
}

/// Less light reaches a body close to the ground.
pub(super) fn daylight(fit: &Fit, corner: &Corner) -> f32 {
    const FULL_FROM: f32 = 0.6; // m above the ground
    let low = (1.0 - (corner.position.y - fit.ground) / FULL_FROM).clamp(0.0, 1.0);
    1.0 - low * (0.55 - 0.35 * corner.normal.y)
}

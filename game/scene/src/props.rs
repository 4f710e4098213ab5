//! The props that cars can hit. The simulation says how large each is, and where.

use glam::{Affine3A, Vec2, Vec3};
use hairpin_render::{DrawList, Instance, Material, Mesh, MeshData, Renderer, Rgb};
use hairpin_sim::{PropKind, PropPose};

pub(crate) struct Props([Mesh; PropKind::ALL.len()]);

impl Props {
    pub(crate) fn new(renderer: &Renderer) -> Self {
        Self(PropKind::ALL.map(|kind| renderer.upload(&mesh(kind))))
    }

    pub(crate) fn submit(&self, props: &[PropPose], list: &mut DrawList) {
        for prop in props {
            let foot = prop.position - prop.rotation * Vec3::Y * prop.kind.centre_of_mass_height();
            list.add(
                &self.0[prop.kind as usize],
                Instance::at(Affine3A::from_rotation_translation(prop.rotation, foot)),
            );
        }
    }
}

/// It stands on the origin.
fn mesh(kind: PropKind) -> MeshData {
    match kind {
        PropKind::Cone => cone(kind.size()),
    }
}

fn cone(size: Vec3) -> MeshData {
    const BASE_HEIGHT: f32 = 0.04;
    const SIDES: usize = 12;
    /// Shares of its height, between which it is orange and white in turn.
    const BANDS: [f32; 6] = [0.0, 0.34, 0.5, 0.64, 0.78, 1.0];
    let [orange, white] = [0xf2_5a_10, 0xee_ec_e6].map(|colour| Material::Rubber.of(Rgb::hex(colour)));
    let mut mesh = MeshData::new();
    mesh.cuboid(
        Vec3::Y * BASE_HEIGHT / 2.0,
        size.with_y(BASE_HEIGHT),
        Material::Rubber.of(Rgb::hex(0x20_22_26)),
    );
    let ring = |share: f32| Vec2::new(size.x * (0.42 - 0.36 * share), size.y * share);
    let profile = [&BANDS.map(ring)[..], &[Vec2::Y * size.y]].concat();
    mesh.lathe(&profile, SIDES, |band| if matches!(band, 1 | 3) { white } else { orange });
    mesh
}

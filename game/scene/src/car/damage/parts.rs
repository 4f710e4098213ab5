//! A model's body in pieces, which all its cars share however they are painted. None of it is made before a hit.

use std::sync::OnceLock;

use glam::Vec3;
use hairpin_render::{Mesh, MeshData, Renderer};
use hairpin_sim::{Damage, Panel};

use super::{Breakable, Dents};
use crate::car::body::shadow_core;
use crate::car::design::Design;
use crate::car::finish::Finish;
use crate::car::fit::Fit;
use crate::car::meshes::standing_wheels;
use crate::car::shape::Detail;

#[derive(Default)]
pub(in crate::car) struct Parts {
    /// Bare for a pattern and with the design's own stripes, each by detail.
    breakables: [[OnceLock<Breakable>; 3]; 2],
    from_seat: [OnceLock<Breakable>; 2],
    loose_panels: OnceLock<[Option<LoosePanel>; Panel::ALL.len()]>,
}

/// A panel by itself, where it was on the car.
pub(in crate::car) struct LoosePanel {
    pub(in crate::car) mesh: Mesh,
    /// Its middle, and the normal of its broad side.
    pub(in crate::car) lie: [Vec3; 2],
}

impl Parts {
    /// Slow the first time.
    pub(in crate::car) fn breakable(
        &self,
        design: &Design,
        fit: &Fit,
        detail: Detail,
        is_striped: bool,
    ) -> &Breakable {
        let breakable = &self.breakables[usize::from(is_striped)][detail as usize];
        breakable.get_or_init(|| Breakable::new(design, fit, detail, is_striped))
    }

    /// Slow the first time.
    pub(in crate::car) fn seen_from_seat(&self, design: &Design, fit: &Fit, is_striped: bool) -> &Breakable {
        self.from_seat[usize::from(is_striped)].get_or_init(|| Breakable::from_seat(design, fit, is_striped))
    }

    /// What casts the shadow of a body that has lost its wing. None for any other.
    pub(in crate::car) fn shadow(&self, design: &Design, fit: &Fit, damage: Damage) -> Option<MeshData> {
        Panel::Wing.is_lost(damage).then(|| {
            let mut skin = self.breakable(design, fit, Detail::Far, false).left_by(damage);
            skin.add(standing_wheels(design, fit, Detail::Middle));
            skin.add(shadow_core(design, fit));
            Dents::new(fit, damage).press(&mut skin);
            skin.refinished(Finish::Void).to_mesh(|_| 1.0)
        })
    }

    /// None if the body has no such panel, or until a car of this model has been drawn with dents from near.
    pub(in crate::car) fn loose_panel(&self, renderer: &Renderer, panel: Panel) -> Option<&LoosePanel> {
        let made = |detail: Detail| self.breakables.iter().find_map(|all| all[detail as usize].get());
        let body = made(Detail::Middle).or_else(|| made(Detail::Near))?;
        let loosen = |panel| {
            let mut skin = body.panel(panel).clone();
            let area: Vec3 = skin.faces.iter().map(|face| face.area_vector()).sum();
            let lie = [skin.centroid(), if area.length() > 0.1 { area.normalize() } else { Vec3::Y }];
            skin.add(skin.clone().inside_out().refinished(Finish::Iron));
            (!skin.faces.is_empty())
                .then(|| LoosePanel { mesh: renderer.upload(&skin.to_mesh(|_| 0.8)), lie })
        };
        self.loose_panels.get_or_init(|| Panel::ALL.map(loosen))[panel as usize].as_ref()
    }
}

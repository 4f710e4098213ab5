//! A battered body: its `panels` come off and become `debris`, and what is left has `dents`.

mod debris;
mod dents;
mod panels;
#[cfg(test)]
mod tests;

use hairpin_render::{Mesh, MeshData, Renderer};
use hairpin_sim::Damage;

pub(super) use self::debris::Debris;
use self::dents::Dents;
pub(super) use self::panels::{Breakable, Panel};
use super::finish::Finish;
use super::fit::Fit;
use super::meshes::daylight;
use super::shape::{Detail, Skin};

/// A body is made again only when a dent has changed by this much, or its wear by this much.
const STEPS: (u8, u8) = (8, 32);

/// One car's own meshes, made when they are first drawn.
#[derive(Default)]
pub(super) struct DamagedBody {
    /// By detail, with the damage that each shows.
    meshes: [Option<(Damage, Battered<Mesh>)>; 3],
}

pub(super) struct Battered<M> {
    pub(super) body: M,
    pub(super) glazing: Option<M>,
}

/// The damage that is drawn. None if a car looks new.
pub(super) fn shown(damage: Damage) -> Option<Damage> {
    let wear = if damage.wear == u8::MAX { u8::MAX } else { damage.wear / STEPS.1 * STEPS.1 };
    let damage = Damage { dents: damage.dents.map(|dent| dent / STEPS.0 * STEPS.0), wear };
    (damage != Damage::default()).then_some(damage)
}

impl DamagedBody {
    /// Whether it has a mesh at that detail, and whether that shows this damage.
    pub(super) fn state(&self, detail: Detail, damage: Damage) -> Option<bool> {
        self.meshes[detail as usize].as_ref().map(|(made_for, _)| *made_for == damage)
    }

    pub(super) fn set(
        &mut self,
        renderer: &Renderer,
        detail: Detail,
        damage: Damage,
        made: &Battered<MeshData>,
    ) {
        let glazing = made.glazing.as_ref().map(|glazing| renderer.upload(glazing));
        self.meshes[detail as usize] =
            Some((damage, Battered { body: renderer.upload(&made.body), glazing }));
    }

    pub(super) fn get(&self, detail: Detail) -> Option<&Battered<Mesh>> {
        self.meshes[detail as usize].as_ref().map(|(_, meshes)| meshes)
    }
}

/// `ink` is the race number, which stays where the body under it is still nearly flat.
pub(super) fn batter(body: &Breakable, mut ink: Skin, fit: &Fit, damage: Damage) -> Battered<MeshData> {
    let (dents, mut skin) = (Dents::new(fit, damage), body.left_by(damage));
    let is_wreck = damage.wear == u8::MAX;
    ink.faces.retain(|face| !is_wreck && dents.keeps_ink(face.centre()));
    skin.add(ink);
    for face in &mut skin.faces {
        let (middle, depth) = (face.centre(), dents.depth(face.centre()));
        face.finish = match face.finish {
            Finish::Paint | Finish::Accent | Finish::White | Finish::Sign
                if is_wreck && dents.is_burnt(middle) =>
            {
                Finish::Burnt
            }
            Finish::Chrome | Finish::Alloy | Finish::Amber | Finish::Leather | Finish::Overalls
                if is_wreck =>
            {
                Finish::Iron
            }
            Finish::Paint | Finish::Accent if dents.is_scraped(middle) => Finish::Iron,
            lamp if lamp.is_lamp() && (is_wreck || depth > 0.6) => Finish::Trim,
            finish => finish,
        };
    }
    skin.faces.retain(|face| !(is_wreck && face.finish.opacity().is_some()));
    dents.press(&mut skin);
    let mesh = |skin: Skin| skin.to_mesh(|corner| daylight(fit, corner) * dents.cleanness(corner.position));
    let glazing = Skin {
        faces: skin.faces.extract_if(.., |face| body.is_glazed && face.finish.opacity().is_some()).collect(),
    };
    let mut whole = mesh(skin);
    whole.merge(&body.wheels);
    Battered { body: whole, glazing: (!glazing.faces.is_empty()).then(|| mesh(glazing)) }
}

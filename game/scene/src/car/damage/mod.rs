//! A battered body: its `panels` come off and become `debris`, and what is left has `dents`, under a `coat` of dirt and
//! scrapes. The `schedule` has each car's own `bodies` made from its model's `parts`.

mod bodies;
mod coat;
mod debris;
mod dents;
#[cfg(test)]
mod gallery;
mod panels;
mod parts;
mod schedule;
#[cfg(test)]
mod tests;

use glam::Vec3;
use hairpin_render::MeshData;
use hairpin_sim::Damage;

pub(super) use self::bodies::{DentedBody, Version};
pub(super) use self::coat::Coat;
pub(super) use self::debris::Debris;
use self::dents::Dents;
use self::panels::Breakable;
pub(super) use self::parts::Parts;
pub(super) use self::schedule::Schedule;
use super::finish::Finish;
use super::fit::Fit;
use super::meshes::daylight;
use super::shape::Skin;

/// A body is made again only when a dent has changed by this much, or its wear by this much.
const STEPS: (u8, u8) = (Damage::STEP, 32);
/// Ink is cut into other faces than the body under it, so in a dent it is lifted by up to this many metres.
const INK_LIFT: f32 = 0.04;

pub(super) struct Battered<M> {
    pub(super) body: M,
    pub(super) glazing: Option<M>,
    /// Only where the model's own would show a wing that has gone.
    pub(super) shadow: Option<M>,
}

/// The damage that is drawn. None if a car looks new.
pub(super) fn shown(damage: Damage) -> Option<Damage> {
    let wear = if damage.is_wreck() { u8::MAX } else { damage.wear / STEPS.1 * STEPS.1 };
    let damage = Damage { dents: damage.dents.map(|dent| dent / STEPS.0 * STEPS.0), wear };
    (damage != Damage::default()).then_some(damage)
}

/// `paint` puts on its pattern. `ink` is the race number, which stays where the body under it is still nearly flat.
pub(super) fn batter(
    body: &Breakable,
    paint: impl FnOnce(&mut Skin),
    mut ink: Skin,
    fit: &Fit,
    damage: Damage,
) -> Battered<MeshData> {
    let (dents, mut skin) = (Dents::new(fit, damage).rigid_from(body.rigid_from), body.left_by(damage));
    paint(&mut skin);
    let (is_wreck, lamps) = (damage.is_wreck(), damage.lamps());
    let works_at = |point: Vec3| lamps[2 * usize::from(point.z > fit.centre.z) + usize::from(point.x > 0.0)];
    ink.faces.retain(|face| !is_wreck && dents.keeps_ink(face.centre()));
    for corner in ink.faces.iter_mut().flat_map(|face| &mut face.corners) {
        corner.position += corner.normal.normalize_or_zero() * INK_LIFT * dents.depth(corner.position);
    }
    skin.add(ink);
    for face in &mut skin.faces {
        let middle = face.centre();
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
            lamp if lamp.is_lamp() && !works_at(middle) => Finish::Smashed,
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
    Battered { body: whole, glazing: (!glazing.faces.is_empty()).then(|| mesh(glazing)), shadow: None }
}

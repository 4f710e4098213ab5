//! Assembles a design's parts into the body of one model of car.

use glam::{Affine3A, Quat, Vec3};

use super::design::{Design, Part};
use super::fit::Fit;
use super::shape::{Detail, Skin};

/// The body in the car's own frame, without its wheels.
pub(super) fn body(design: &Design, fit: &Fit, detail: Detail) -> Skin {
    assemble(design, fit, detail, true, |_, _| true)
}

/// The same from the parts that are `chosen`, each with its place in the design. Unless it `is_striped`, it is
/// bare for a pattern.
pub(super) fn assemble(
    design: &Design,
    fit: &Fit,
    detail: Detail,
    is_striped: bool,
    chosen: impl Fn(usize, &Part) -> bool,
) -> Skin {
    let (mut right, mut singles) = (Skin::default(), Skin::default());
    for (index, part) in design.parts.iter().enumerate().filter(|(index, part)| chosen(*index, part)) {
        let mut skin = if is_striped { part.build(detail) } else { part.build_bare(detail) };
        if is_striped && !part.single {
            design.stripes.iter().for_each(|stripe| stripe.apply(&mut skin, detail));
        }
        if part.is_shell() && detail < Detail::Far {
            fit.score(&mut skin);
        }
        fit.stretch(&mut skin);
        if let Some(arches) = design.arches.filter(|_| index == 0) {
            fit.axles.iter().for_each(|axle| arches.cut(&mut skin, axle, detail));
        }
        if part.single { singles.add(skin) } else { right.add(skin) }
    }
    let mut whole = right.with_left_half();
    whole.add(singles);
    for label in design.labels.iter().filter(|_| detail == Detail::Near) {
        whole.add(label.text.as_ref().map(|text| label.print(text, fit, &whole)).unwrap_or_default());
    }
    whole
}

/// The shells, shrunk and inside out. Shadows are cast by the faces turned from the sun, and a car's
/// floor is too close to the road to shade it; these cast from higher up, yet stay below the paint.
pub(super) fn shadow_core(design: &Design, fit: &Fit) -> Skin {
    const SHRUNK: Vec3 = Vec3::new(0.93, 0.8, 0.95);
    let mut core = Skin::default();
    design.parts.iter().filter(|part| part.is_shell()).for_each(|part| core.add(part.build(Detail::Far)));
    fit.stretch(&mut core);
    let pivot = fit.centre.with_y(fit.ground + 0.2);
    core.with_left_half().inside_out().transformed(Affine3A::from_scale_rotation_translation(
        SHRUNK,
        Quat::IDENTITY,
        pivot - pivot * SHRUNK,
    ))
}

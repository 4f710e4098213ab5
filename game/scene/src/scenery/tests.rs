//! The meshes must be what the simulation takes them for.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData};
use hairpin_sim::{SceneryForm, SceneryKind, Solid};

use super::{fine_mesh, model};

/// Heights at which a car's body meets things, m.
const SLICES: [f32; 2] = [0.46, 0.83];

/// Where a mesh passes through a height, but for its leaves.
fn slice(mesh: &MeshData, height: f32) -> Vec<[Vec2; 2]> {
    let cut = |triangle: &[u32]| {
        let corners = [0, 1, 2].map(|corner| mesh.vertices[triangle[corner] as usize]);
        let mut crossings = [(0, 1), (1, 2), (2, 0)].into_iter().filter_map(|(from, to)| {
            let [from, to] = [corners[from].position, corners[to].position];
            ((from.y < height) != (to.y < height))
                .then(|| from.lerp(to, (height - from.y) / (to.y - from.y)).xz())
        });
        Some([crossings.next()?, crossings.next()?])
            .filter(|_| corners[0].finish.material != Material::Foliage)
    };
    mesh.indices.chunks_exact(3).filter_map(cut).collect()
}

/// About how far a point is outside a solid; negative inside it.
fn outside(solid: &Solid, point: Vec3) -> f32 {
    let own = solid.to_own(point);
    let (place, half) = (own.xz(), solid.half_at(own.y));
    let sideways = match solid.is_round {
        true => place.length() - (place.normalize_or(Vec2::X) / half).length().recip(),
        false => (place.abs() - half).max_element(),
    };
    sideways.max(own.y.abs() - solid.half.y)
}

/// Points round a solid at a height.
fn outline(solid: &Solid, height: f32) -> impl Iterator<Item = Vec3> {
    let above = height - solid.centre.y;
    (0..24).filter(move |_| above.abs() < solid.half.y).map(move |step| {
        let spoke = Vec2::from_angle((step as f32 * 15.0).to_radians());
        let place =
            spoke / if solid.is_round { 1.0 } else { spoke.abs().max_element() } * solid.half_at(above);
        solid.centre + Vec3::new(place.x, above, place.y)
    })
}

fn distance([from, to]: [Vec2; 2], place: Vec2) -> f32 {
    let share = (place - from).dot(to - from) / (to - from).length_squared().max(1e-9);
    from.lerp(to, share.clamp(0.0, 1.0)).distance(place)
}

#[test]
fn every_model_is_within_its_plan_and_its_solids_are_where_its_mesh_is() {
    use SceneryKind::*;
    let mut faults = Vec::new();
    for (kind, form) in SceneryKind::all().map(|kind| (kind, SceneryForm::of(kind))) {
        for variant in 0..form.variants() {
            let mut check = |what: &str, found: f32, most: f32| {
                faults.extend((found > most).then(|| format!("{kind:?} {variant}: {what} by {found:.2} m")));
            };
            let mut levels = model(kind, variant);
            let fine = fine_mesh(kind, variant);
            let nearest = [Some(levels[0].0.clone()), fine.clone()];
            levels.extend(fine.map(|mesh| (mesh, 0.0)));
            let vertices = levels.iter().flat_map(|(mesh, _)| &mesh.vertices);
            assert!(
                vertices.clone().all(|at| at.position.is_finite() && at.normal.is_normalized()),
                "{kind:?}"
            );
            let beyond =
                |at: Vec3| ((at.xz() - form.centre).abs() - form.half).max(Vec2::ZERO).length() - form.margin;
            let furthest = vertices.clone().map(|at| beyond(at.position)).fold(0.0, f32::max);
            check("it is outside its plan", furthest, 0.15);

            let solids = Vec::from_iter(form.solids(variant).into_iter().filter(|solid| !solid.is_leaves));
            // A boat is in water that has sunk a car, and spectators stand only behind an enclosed track's barriers.
            assert_eq!(
                solids.is_empty(),
                matches!(kind, Bush | Grass | Flowers | Balloon | Sailboat | Spectators)
            );
            let top = vertices.map(|at| at.position.y).fold(0.0, f32::max);
            let highest = solids.iter().map(|solid| solid.centre.y + solid.half.y).fold(0.0, f32::max);
            check("a solid is too high", highest - top, 0.3);
            // Rough stone is allowed its roughness.
            let tolerance = match kind {
                StoneArch => 1.5,
                Butte => 0.75,
                Rock | SnowyRock | LogPile | Lighthouse | Castle | Windmill => 0.45,
                _ => 0.25,
            };
            let slices = nearest.iter().flatten().flat_map(|mesh| SLICES.map(|height| (mesh, height)));
            for (mesh, height) in slices.filter(|_| !solids.is_empty()) {
                let cuts = slice(mesh, height);
                let gap =
                    |point: Vec3| solids.iter().map(|solid| outside(solid, point)).fold(f32::MAX, f32::min);
                let drawn = cuts.iter().flatten().map(|place| gap(Vec3::new(place.x, height, place.y)));
                check("a car can enter it", drawn.fold(0.0, f32::max), tolerance);
                let walls = solids
                    .iter()
                    .flat_map(|solid| outline(solid, height))
                    .filter(|&point| gap(point) > -0.01);
                let unseen =
                    walls.map(|at| cuts.iter().map(|&cut| distance(cut, at.xz())).fold(f32::MAX, f32::min));
                check("a car stops short of it", unseen.fold(0.0, f32::max), tolerance);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

//! What stands still: placed once, then culled and simplified for each frame.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Vec3, Vec3Swizzles};

use crate::batch::{Batcher, PackedInstance};
use crate::camera::{Frustum, Sphere};
use crate::{Instance, Mesh, noise};

/// Metres along a side of the squares in which things are culled together.
const CELL_SIZE: f32 = 96.0;
/// The last part of its range, over which a thing that [grows in](Model::growing_in) gains its size.
const GROWTH_SPAN: f32 = 0.15;

const LEAST_PROMINENCE: f32 = 0.45;
/// However low the detail, a thing that grows in keeps its finest shape over this part of that level's range.
/// Any nearer, the change of shape catches the eye.
const LEAST_FINEST_REACH: f32 = 0.5;
/// Over this last part of its range the finest level changes into the next: the next grows out of it, and then the
/// finest shrinks inside that. A blend or a dither would cost a software renderer far more.
const HANDOVER_SPAN: f32 = 0.25;
/// The scale at which one shape of a thing is hidden in another.
const HIDDEN_SCALE: Vec3 = Vec3::new(0.6, 0.9, 0.6);

/// One thing at ever lower levels of detail.
#[derive(Clone, Debug)]
pub struct Model {
    levels: Vec<(Mesh, f32)>,
    fine: Option<Mesh>,
    grows_in: bool,
    least_range: f32,
}

impl Model {
    /// Each mesh comes with the metres out to which it is used at full [detail](crate::Settings::detail),
    /// nearest first. Beyond the last, nothing is drawn.
    pub fn new(levels: Vec<(Mesh, f32)>) -> Self {
        Self { levels, fine: None, grows_in: false, least_range: 0.0 }
    }

    /// Gives one that grows in a mesh that replaces its nearest level where the detail is [fine](crate::Settings::is_fine).
    /// It casts no shadow of its own.
    pub fn with_fine(self, fine: Option<Mesh>) -> Self {
        Self { fine, ..self }
    }

    /// Makes it swell from its origin as it comes into range, instead of appearing at once.
    pub fn growing_in(self) -> Self {
        Self { grows_in: true, ..self }
    }

    /// Keeps its last level in sight out to this many metres however low the detail, as land must be.
    pub fn always_within(self, least_range: f32) -> Self {
        Self { least_range, ..self }
    }

    fn range(&self) -> f32 {
        self.levels.last().map_or(0.0, |level| level.1)
    }

    fn level(&self, distance: f32, viewer: Viewer) -> Option<&Mesh> {
        let fallback = self.levels.last().filter(|_| distance < viewer.least_range(self.least_range));
        self.levels.iter().find(|level| distance / viewer.reach < level.1).or(fallback).map(|level| &level.0)
    }

    /// What shows of a thing that grows in: up to two meshes, each with its scale.
    fn shapes(&self, distance: f32, viewer: Viewer, prominence: f32) -> [Option<(&Mesh, Vec3)>; 2] {
        let reach = viewer.reach;
        // Each copy grows in at its own distance, so a wood thins out gradually.
        let size = ((1.0 - distance / (reach * self.range() * prominence)) / GROWTH_SPAN).min(1.0);
        if size <= 0.0 {
            return [None; 2];
        }
        let (nearest, finest_range) = &self.levels[0];
        let finest = self.fine.as_ref().filter(|_| viewer.is_fine).unwrap_or(nearest);
        let edge = finest_range * reach.max(LEAST_FINEST_REACH);
        let next = self.level(distance.max(edge * 1.001), viewer);
        // A fine mesh moves the nearest level out into the place of the second.
        let is_second = |mesh: &Mesh| self.levels.get(1).is_some_and(|second| std::ptr::eq(&second.0, mesh));
        let next =
            next.map(|mesh| if !std::ptr::eq(finest, nearest) && is_second(mesh) { nearest } else { mesh });
        // From 0 to 1 over the handover.
        let passed = next.map_or(0.0, |_| (distance / edge - 1.0) / HANDOVER_SPAN + 1.0);
        [(Some(finest), 1.0 - passed), (next, passed)].map(|(mesh, share)| {
            Some((mesh.filter(|_| share > 0.0)?, HIDDEN_SCALE.lerp(Vec3::ONE, (2.0 * share).min(1.0)) * size))
        })
    }
}

/// What decides whether a copy is drawn. Most are not, so it is kept apart from the larger instance.
struct Placed {
    bounds: Sphere,
    /// The part of its model's range out to which this copy is drawn, if it grows in.
    prominence: f32,
    casts_shadow: bool,
}

struct Cell {
    extent: Extent,
    runs: Vec<Run>,
    placed: Vec<Placed>,
    /// One for each that is placed.
    instances: Vec<PackedInstance>,
}

/// A cell's copies of one model.
struct Run {
    model: usize,
    placed: Range<usize>,
    extent: Extent,
    casts_shadows: bool,
}

/// Where some things are, and the longest ranges of any of them.
#[derive(Clone, Copy)]
struct Extent {
    bounds: Sphere,
    range: f32,
    least_range: f32,
}

impl Extent {
    fn union(self, other: Self) -> Self {
        Self {
            bounds: self.bounds.union(other.bounds),
            range: self.range.max(other.range),
            least_range: self.least_range.max(other.least_range),
        }
    }

    fn is_in_sight(&self, frustum: &Frustum, viewer: Viewer) -> bool {
        self.bounds.distance(viewer.eye)
            < (self.range * viewer.reach).max(viewer.least_range(self.least_range))
            && frustum.touches(self.bounds)
    }
}

/// Things that are added to a [`Scenery`] and removed from it together.
#[derive(Default)]
pub struct SceneryGroup {
    models: Vec<Model>,
    cells: BTreeMap<[i32; 2], Cell>,
    /// Of all its cells.
    extent: Option<Extent>,
}

/// Things that never move. A frame's cost follows what is in sight, not how much there is.
#[derive(Default)]
pub struct Scenery {
    /// What is added for good is under None.
    groups: BTreeMap<Option<[i32; 3]>, SceneryGroup>,
    /// Differs between any two sceneries and after any change to what casts shadows, so that kept ones can be dropped.
    revision: u64,
}

/// Who is looking, for choosing levels of detail.
#[derive(Clone, Copy)]
pub(crate) struct Viewer {
    pub(crate) eye: Vec3,
    /// Multiplies every level's range.
    pub(crate) reach: f32,
    /// Whether a thing that has a [least range](Model::always_within) is drawn at any distance.
    pub(crate) sees_all_land: bool,
    pub(crate) is_fine: bool,
}

impl Viewer {
    fn least_range(self, own: f32) -> f32 {
        if self.sees_all_land && own > 0.0 { f32::INFINITY } else { own }
    }
}

impl SceneryGroup {
    pub fn add(&mut self, model: Model, instances: impl IntoIterator<Item = Instance>) {
        let Some(own_bounds) = model.levels.iter().map(|level| level.0.0.bounds).reduce(Sphere::union) else {
            return;
        };
        for instance in instances {
            let bounds = own_bounds.transformed(&instance.transform);
            let key = [bounds.centre.x, bounds.centre.z].map(|metres| (metres / CELL_SIZE).floor() as i32);
            let extent = Extent { bounds, range: model.range(), least_range: model.least_range };
            let cell = self.cells.entry(key).or_insert(Cell {
                extent,
                runs: Vec::new(),
                placed: Vec::new(),
                instances: Vec::new(),
            });
            cell.extent = cell.extent.union(extent);
            self.extent = Some(self.extent.map_or(extent, |others| others.union(extent)));
            let (number, at, casts_shadows) = (self.models.len(), cell.placed.len(), instance.casts_shadow);
            match cell.runs.last_mut().filter(|run| run.model == number) {
                Some(run) => {
                    (run.placed.end, run.extent) = (at + 1, run.extent.union(extent));
                    run.casts_shadows |= casts_shadows;
                }
                None => cell.runs.push(Run { model: number, placed: at..at + 1, extent, casts_shadows }),
            }
            cell.instances.push(PackedInstance::new(&instance));
            cell.placed.push(Placed {
                bounds,
                prominence: LEAST_PROMINENCE
                    + (1.0 - LEAST_PROMINENCE) * noise::hash(bounds.centre.xz().as_ivec2(), 0),
                casts_shadow: instance.casts_shadow,
            });
        }
        self.models.push(model);
    }

    fn casts_shadows(&self) -> bool {
        self.cells.values().flat_map(|cell| &cell.runs).any(|run| run.casts_shadows)
    }
}

impl Scenery {
    /// Adds things for good.
    pub fn add(&mut self, model: Model, instances: impl IntoIterator<Item = Instance>) {
        self.groups.entry(None).or_default().add(model, instances);
        self.revise();
    }

    /// In place of any group with the same key.
    pub fn insert(&mut self, key: [i32; 3], group: SceneryGroup) {
        self.remove(key);
        if group.casts_shadows() {
            self.revise();
        }
        self.groups.extend(group.extent.is_some().then_some((Some(key), group)));
    }

    pub fn remove(&mut self, key: [i32; 3]) {
        if self.groups.remove(&Some(key)).is_some_and(|group| group.casts_shadows()) {
            self.revise();
        }
    }

    fn revise(&mut self) {
        static NEXT_REVISION: AtomicU64 = AtomicU64::new(1);
        self.revision = NEXT_REVISION.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Lists what the camera sees.
    pub(crate) fn gather<'a>(&'a self, frustum: &Frustum, viewer: Viewer, batcher: &mut Batcher<'a>) {
        self.visit(frustum, viewer, false, |model, placed, instance| {
            let distance = placed.bounds.distance(viewer.eye);
            if model.grows_in {
                for (mesh, scale) in model.shapes(distance, viewer, placed.prominence).into_iter().flatten() {
                    batcher.add(mesh, instance.scaled(scale), distance);
                }
            } else if let Some(mesh) = model.level(distance, viewer) {
                batcher.add(mesh, *instance, distance);
            }
        });
    }

    /// Lists what casts a shadow into a map. Each thing casts one from the same `level` of detail
    /// wherever the camera is, so that shadows never change shape.
    pub(crate) fn gather_casters<'a>(&'a self, frustum: &Frustum, level: usize, batcher: &mut Batcher<'a>) {
        let anywhere = Viewer { eye: Vec3::ZERO, reach: f32::INFINITY, sees_all_land: true, is_fine: false };
        self.visit(frustum, anywhere, true, |model, _, instance| {
            batcher.add(&model.levels[level.min(model.levels.len() - 1)].0, *instance, 0.0);
        });
    }

    /// Visits everything in the frustum whose run is in range.
    fn visit<'a>(
        &'a self,
        frustum: &Frustum,
        viewer: Viewer,
        only_casters: bool,
        mut visit: impl FnMut(&'a Model, &Placed, &PackedInstance),
    ) {
        let is_in_sight = |extent: &Extent| extent.is_in_sight(frustum, viewer);
        for group in self.groups.values().filter(|group| group.extent.as_ref().is_some_and(is_in_sight)) {
            for cell in group.cells.values().filter(|cell| is_in_sight(&cell.extent)) {
                for run in &cell.runs {
                    if only_casters && !run.casts_shadows || !is_in_sight(&run.extent) {
                        continue;
                    }
                    for index in run.placed.clone() {
                        let placed = &cell.placed[index];
                        if (placed.casts_shadow || !only_casters) && frustum.touches(placed.bounds) {
                            visit(&group.models[run.model], placed, &cell.instances[index]);
                        }
                    }
                }
            }
        }
    }
}

//! What stands still: placed once, then culled and simplified for each frame.

use std::collections::BTreeMap;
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

/// One thing at ever lower levels of detail.
#[derive(Clone, Debug)]
pub struct Model {
    levels: Vec<(Mesh, f32)>,
    grows_in: bool,
    least_range: f32,
}

impl Model {
    /// Each mesh comes with the metres out to which it is used at full [detail](crate::Settings::detail),
    /// nearest first. Beyond the last, nothing is drawn.
    pub fn new(levels: Vec<(Mesh, f32)>) -> Self {
        Self { levels, grows_in: false, least_range: 0.0 }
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
}

struct Placed {
    model: usize,
    bounds: Sphere,
    instance: PackedInstance,
    /// The part of its model's range out to which this copy is drawn, if it grows in.
    prominence: f32,
    casts_shadow: bool,
}

struct Cell {
    bounds: Sphere,
    /// The longest range of anything in it.
    range: f32,
    least_range: f32,
    placed: Vec<Placed>,
}

/// Things that never move. A frame's cost follows what is in sight, not how much there is.
#[derive(Default)]
pub struct Scenery {
    models: Vec<Model>,
    cells: BTreeMap<[i32; 2], Cell>,
    /// Differs between any two sceneries and after any change, so that kept shadows can be dropped.
    revision: u64,
}

/// Who is looking, for choosing levels of detail.
#[derive(Clone, Copy)]
pub(crate) struct Viewer {
    pub(crate) eye: Vec3,
    /// Multiplies every level's range.
    pub(crate) reach: f32,
}

impl Scenery {
    pub fn add(&mut self, model: Model, instances: impl IntoIterator<Item = Instance>) {
        static NEXT_REVISION: AtomicU64 = AtomicU64::new(1);
        let Some(own_bounds) = model.levels.iter().map(|level| level.0.0.bounds).reduce(Sphere::union) else {
            return;
        };
        for instance in instances {
            let bounds = own_bounds.transformed(&instance.transform);
            let key = [bounds.centre.x, bounds.centre.z].map(|metres| (metres / CELL_SIZE).floor() as i32);
            let cell = self.cells.entry(key).or_insert(Cell {
                bounds,
                range: 0.0,
                least_range: 0.0,
                placed: Vec::new(),
            });
            cell.bounds = cell.bounds.union(bounds);
            cell.range = cell.range.max(model.range());
            cell.least_range = cell.least_range.max(model.least_range);
            cell.placed.push(Placed {
                model: self.models.len(),
                bounds,
                instance: PackedInstance::new(&instance),
                prominence: LEAST_PROMINENCE
                    + (1.0 - LEAST_PROMINENCE) * noise::hash(bounds.centre.xz().as_ivec2(), 0),
                casts_shadow: instance.casts_shadow,
            });
        }
        self.models.push(model);
        self.revision = NEXT_REVISION.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Lists what the camera sees.
    pub(crate) fn gather<'a>(&'a self, frustum: &Frustum, viewer: Viewer, batcher: &mut Batcher<'a>) {
        for (placed, distance) in self.candidates(frustum, viewer) {
            let model = &self.models[placed.model];
            let apparent = distance / viewer.reach;
            // What grows in does so at its own distance, so a wood thins out gradually.
            let range = model.range() * placed.prominence;
            let fallback = model.levels.last().filter(|_| distance < model.least_range);
            let finest = model
                .levels
                .first()
                .filter(|level| model.grows_in && distance < level.1 * LEAST_FINEST_REACH);
            let level = finest.or_else(|| model.levels.iter().find(|level| apparent < level.1));
            let Some((mesh, _)) = level.or(fallback) else {
                continue;
            };
            let size = (1.0 - apparent / range) / GROWTH_SPAN;
            let growing = model.grows_in && size < 1.0;
            if growing && size <= 0.0 {
                continue;
            }
            batcher.add(mesh, if growing { placed.instance.scaled(size) } else { placed.instance }, distance);
        }
    }

    /// Lists what casts a shadow into a map. Each thing casts one from the same `level` of detail
    /// wherever the camera is, so that shadows never change shape.
    pub(crate) fn gather_casters<'a>(&'a self, frustum: &Frustum, level: usize, batcher: &mut Batcher<'a>) {
        let anywhere = Viewer { eye: Vec3::ZERO, reach: f32::INFINITY };
        for (placed, _) in self.candidates(frustum, anywhere).filter(|(placed, _)| placed.casts_shadow) {
            let levels = &self.models[placed.model].levels;
            batcher.add(&levels[level.min(levels.len() - 1)].0, placed.instance, 0.0);
        }
    }

    /// Everything in the frustum whose cell is in range, with its distance.
    fn candidates<'a>(
        &'a self,
        frustum: &Frustum,
        viewer: Viewer,
    ) -> impl Iterator<Item = (&'a Placed, f32)> {
        let distance = move |bounds: Sphere| bounds.distance(viewer.eye);
        let cells = self
            .cells
            .values()
            .filter(move |cell| distance(cell.bounds) < (cell.range * viewer.reach).max(cell.least_range));
        cells
            .filter(|cell| frustum.touches(cell.bounds))
            .flat_map(|cell| &cell.placed)
            .filter(|placed| frustum.touches(placed.bounds))
            .map(move |placed| (placed, distance(placed.bounds)))
    }
}

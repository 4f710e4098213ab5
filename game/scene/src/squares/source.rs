//! One version of a track, and the making of each layer from it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glam::{Affine3A, IVec2, Quat};
use hairpin_render::{Instance, Rgb};
use hairpin_sim::{Changes, LandGrid, RacingLine, SceneryKind, SceneryLayer, Track};

use super::job::{Copies, Horizon, Job, Layer, Made};
use crate::circuit::{Circuit, Layout};
use crate::data::{racing_line, start_direction};
use crate::land::Land;
use crate::landscape::Style;
use crate::scenery::{self, Levels};
use crate::signs;

type Models = BTreeMap<(SceneryKind, u8), Arc<Levels>>;

pub(crate) struct Source {
    pub(crate) track: Arc<Track>,
    /// Counts the versions.
    pub(crate) serial: u64,
    /// Whether the roads and an arena's floor are weathered, as on Medium and High.
    pub(crate) is_weathered: bool,
    style: Arc<Style>,
    /// These two depend only on the roads.
    layout: Arc<OnceLock<Layout>>,
    line: Arc<OnceLock<RacingLine>>,
    models: Arc<Mutex<Models>>,
}

impl Source {
    pub(crate) fn new(track: &Arc<Track>) -> Self {
        let (style, (layout, line, models)) =
            (Arc::new(Style::of(track.world().landscape())), Default::default());
        Self { track: track.clone(), serial: 0, is_weathered: false, style, layout, line, models }
    }

    /// The version after this one.
    pub(crate) fn next(&self, track: &Arc<Track>, changes: &Changes) -> Self {
        let (layout, line) = match changes.has_new_roads || changes.is_total {
            true => Default::default(),
            false => (self.layout.clone(), self.line.clone()),
        };
        let style = if changes.is_total {
            Arc::new(Style::of(track.world().landscape()))
        } else {
            self.style.clone()
        };
        Self {
            track: track.clone(),
            serial: self.serial + 1,
            is_weathered: self.is_weathered,
            style,
            layout,
            line,
            models: self.models.clone(),
        }
    }

    /// A road that `is_rough` does not wait for the racing line, and overlaps its neighbours, which may be of another
    /// version.
    pub(crate) fn make(&self, job: Job, is_rough: bool) -> Made {
        let (land, square) = (Land::new(&self.track, &self.style), IVec2::from(job.square));
        let layout = || self.layout.get_or_init(|| Layout::of(&land));
        let line = || self.line.get_or_init(|| racing_line(&self.track));
        match job.layer {
            Layer::Signs => Made::Signs(signs::texture(self.track.name())),
            Layer::Horizon => Made::Horizon(Horizon {
                environment: self.style.sky.environment(start_direction(&self.track)),
                backdrops: [false, true].map(|is_fine| land.backdrop(is_fine)),
                base: land.base(),
            }),
            Layer::Lines => {
                let circuit = Circuit::new(&land, layout(), None);
                let mut markings = circuit.markings();
                markings.extend(self.is_weathered.then(|| circuit.floor_marks()).flatten());
                Made::Lines { markings, start_lamps: circuit.start_lamps() }
            }
            Layer::Markers => Made::Markers(Circuit::new(&land, layout(), Some(line())).markers()),
            Layer::Outland => {
                let squares = (0..Job::BLOCK.pow(2)).map(|at| IVec2::new(at % Job::BLOCK, at / Job::BLOCK));
                let squares = squares.map(|within| square * Job::BLOCK + within);
                Made::Outland(squares.map(|square| (square.into(), land.outland(square))).collect())
            }
            Layer::FarLand => Made::Land(land.far_levels(square)),
            Layer::NearLand => Made::Land(land.near_levels(square)),
            Layer::Roads => {
                let circuit = Circuit::new(&land, layout(), (!is_rough).then(line));
                let (mut pieces, mut tyre_stacks) = (circuit.ramps_and_pads(square), Vec::new());
                for chunk in layout().chunks_in(square) {
                    let chunk = if is_rough { chunk.overlapping(&self.track) } else { chunk.clone() };
                    pieces.extend(circuit.chunk_pieces(&chunk));
                    pieces.extend(self.is_weathered.then(|| circuit.chunk_weathering(&chunk)).flatten());
                    tyre_stacks.extend(circuit.tyre_stacks(&chunk));
                }
                Made::Roads { pieces, tyre_stacks }
            }
            _ if land.grid.finest_level(square).is_none() => Made::Scenery(Vec::new()),
            Layer::Large => Made::Scenery(self.scenery(square, SceneryLayer::Large)),
            Layer::Small => Made::Scenery(self.scenery(square, SceneryLayer::Small)),
        }
    }

    fn scenery(&self, square: IVec2, layer: SceneryLayer) -> Vec<Copies> {
        let area = [square, square + 1].map(|corner| corner.as_vec2() * LandGrid::SIDE);
        let mut by_model: BTreeMap<_, Vec<Instance>> = BTreeMap::new();
        for item in self.track.world().scenery_in(area, layer) {
            let rotation = Quat::from_rotation_y(item.facing.x.atan2(item.facing.y));
            let (scale, filter) = scenery::variety(&item);
            let transform = Affine3A::from_scale_rotation_translation(scale * item.size, rotation, item.foot);
            let instance = Instance::at(transform).tinted(Rgb::hex(item.colour.0) * filter * item.brightness);
            let instance = Instance { casts_shadow: scenery::casts_shadow(item.kind), ..instance };
            by_model.entry((item.kind, item.variant)).or_default().push(instance);
        }
        let copies = |(model, instances): ((SceneryKind, u8), _)| {
            let build = || Arc::new(scenery::model(model.0, model.1));
            let mut models = self.models.lock().unwrap_or_else(PoisonError::into_inner);
            Copies { model, levels: models.entry(model).or_insert_with(build).clone(), instances }
        };
        by_model.into_iter().map(copies).collect()
    }
}

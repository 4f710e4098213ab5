//! All that stands still, in squares of land that are made round the cameras and dropped when they are far from all.
//!
//! Each square has several layers, which are seen from different distances. The `loader` chooses which are wanted, the
//! `makers` build them on their own threads, and this module holds them on the GPU.

mod loader;
mod makers;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use glam::{Affine3A, Vec3, Vec3Swizzles};
use hairpin_render::{Instance, Mesh, Model, Renderer, Scenery, SceneryGroup, Texture};
use hairpin_sim::{LandGrid, SceneryKind};

pub(super) use self::loader::{Job, Layer, Loader};
pub(super) use self::makers::Made;
use crate::data::Piece;
use crate::land::LAND_RANGE;
use crate::scenery::{self, Levels, SAILS_HUB};

/// In the background, a frame spends about this long on what has been made.
const UPLOAD_TIME: Duration = Duration::from_millis(2);
/// It waits this long for the land under a camera that has jumped.
const LAND_WAIT: Duration = Duration::from_millis(40);

pub(super) struct Squares {
    loader: Loader,
    pub(super) scenery: Scenery,
    /// Whether a frame is drawn without what is still being made.
    pub(super) in_background: bool,
    signs: Texture,
    models: BTreeMap<(SceneryKind, u8), Model>,
    /// The two layers of a square's land are drawn as the levels of one model.
    land: BTreeMap<Job, Vec<(Mesh, f32)>>,
    /// The hub of each windmill's sails.
    windmills: Vec<(Job, Affine3A)>,
}

impl Squares {
    /// The `fixed` pieces are in no square.
    pub(super) fn new(renderer: &Renderer, loader: Loader, fixed: Vec<Piece>, signs: Texture) -> Self {
        let mut squares = Self {
            loader,
            scenery: Scenery::default(),
            in_background: false,
            signs,
            models: BTreeMap::new(),
            land: BTreeMap::new(),
            windmills: Vec::new(),
        };
        for piece in fixed {
            squares.scenery.add(squares.model(renderer, &piece), piece.instances);
        }
        squares.finish(renderer);
        squares
    }

    pub(super) fn windmills(&self) -> impl Iterator<Item = Affine3A> {
        self.windmills.iter().map(|&(_, hub)| hub)
    }

    /// Gets ready for a camera at `eye`. The last few cameras are all served.
    pub(super) fn look_from(&mut self, renderer: &Renderer, eye: Vec3) {
        for job in self.loader.look_from(eye.xz()) {
            self.windmills.retain(|(own, _)| *own != job);
            match self.land.remove(&job) {
                Some(_) => self.show_land(job),
                None => self.scenery.remove(job.key()),
            }
        }
        if !self.in_background {
            return self.finish(renderer);
        }
        let under = Job { square: LandGrid::square_at(eye.xz()).into(), layer: Layer::FarLand };
        let has_jumped = self.loader.is_making(under);
        let until = Instant::now() + if has_jumped { LAND_WAIT } else { UPLOAD_TIME };
        while let Some(left) = until.checked_duration_since(Instant::now())
            && let Some(made) = self.loader.take(if has_jumped { left } else { Duration::ZERO })
        {
            self.upload(renderer, made);
        }
    }

    fn finish(&mut self, renderer: &Renderer) {
        while let Some(made) = self.loader.take(Duration::MAX) {
            self.upload(renderer, made);
        }
    }

    fn upload(&mut self, renderer: &Renderer, (job, made): (Job, Made)) {
        let mut group = SceneryGroup::default();
        match made {
            Made::Land(levels) => {
                self.land.insert(job, self.meshes(renderer, &levels));
                return self.show_land(job);
            }
            Made::Roads(pieces) => {
                pieces.into_iter().for_each(|piece| group.add(self.model(renderer, &piece), piece.instances));
            }
            Made::Scenery(all) => {
                for copies in all {
                    if copies.model.0 == SceneryKind::Windmill {
                        let hub =
                            |mill: &Instance| (job, mill.transform * Affine3A::from_translation(SAILS_HUB));
                        self.windmills.extend(copies.instances.iter().map(hub));
                    }
                    if !self.models.contains_key(&copies.model) {
                        let model = Model::new(self.meshes(renderer, &copies.levels));
                        let model =
                            if scenery::grows_in(copies.model.0) { model.growing_in() } else { model };
                        self.models.insert(copies.model, model);
                    }
                    group.add(self.models[&copies.model].clone(), copies.instances);
                }
            }
        }
        self.scenery.insert(job.key(), group);
    }

    fn show_land(&mut self, job: Job) {
        let [near, far] = [Layer::NearLand, Layer::FarLand].map(|layer| Job { layer, ..job });
        let levels =
            [near, far].into_iter().filter_map(|job| self.land.get(&job)).flatten().cloned().collect();
        let (mut group, in_place) = (SceneryGroup::default(), Instance::at(Affine3A::IDENTITY));
        group.add(
            Model::new(levels).always_within(LAND_RANGE),
            [Instance { casts_shadow: false, ..in_place }],
        );
        self.scenery.insert(far.key(), group);
    }

    fn meshes(&self, renderer: &Renderer, levels: &Levels) -> Vec<(Mesh, f32)> {
        let levels = if levels.iter().all(|(mesh, _)| mesh.is_empty()) { &[] } else { levels.as_slice() };
        levels.iter().map(|(mesh, range)| (renderer.upload_printed(mesh, &self.signs), *range)).collect()
    }

    fn model(&self, renderer: &Renderer, piece: &Piece) -> Model {
        let model = Model::new(self.meshes(renderer, &piece.levels)).always_within(piece.always_within);
        if piece.grows_in { model.growing_in() } else { model }
    }
}

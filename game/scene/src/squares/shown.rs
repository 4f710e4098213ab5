//! What has been made, on the GPU.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Affine3A, IVec2, Vec3};
use hairpin_render::{
    Camera, DrawList, Environment, Instance, Mesh, MeshData, Model, Picture, Renderer, Scenery, SceneryGroup,
    Texture,
};
use hairpin_sim::{RacePhase, SceneryKind, Telemetry};

use super::job::{Block, Copies, Horizon, Job, Layer, Made};
use crate::circuit::markers::Markers;
use crate::circuit::{gantry, tyre_stack, tyre_stack_levels};
use crate::conditions::Fixture;
use crate::data::Piece;
use crate::land::LAND_RANGE;
use crate::scenery::{self, Levels, SAILS_HUB};

/// Radians a second that a windmill turns.
const SAIL_SPEED: f32 = -0.45;

/// A layer that is on the GPU, and so can be shown in no time.
pub(crate) enum Uploaded {
    Signs(Texture),
    Horizon(Environment, Mesh, f32),
    Lines(SceneryGroup, Vec<Affine3A>),
    Markers(Markers),
    Outland(Block),
    Land(Vec<(Mesh, f32)>),
    /// With the hub of each windmill's sails, and what has a lamp.
    Group(SceneryGroup, Vec<Affine3A>, Fixtures),
}

type Fixtures = Vec<(&'static Fixture, Affine3A)>;

pub(crate) struct Shown {
    pub(crate) scenery: Scenery,
    pub(crate) environment: Environment,
    pub(crate) markers: Markers,
    /// With the height that it stands at.
    backdrop: Option<(Mesh, f32)>,
    pub(crate) signs: Texture,
    lamp: Mesh,
    start_lamps: Vec<Affine3A>,
    sails: Mesh,
    windmills: Vec<(Job, Affine3A)>,
    fixtures: BTreeMap<Job, Fixtures>,
    tyre_stack: Model,
    models: BTreeMap<(SceneryKind, u8), Model>,
    /// The two layers of a square's land are drawn as the levels of one model.
    land: BTreeMap<Job, Vec<(Mesh, f32)>>,
    outland: BTreeMap<Job, Block>,
    /// The blocks of outland in which, or beside which, a square's own land has come or gone.
    unfitted: BTreeSet<Job>,
}

impl Shown {
    pub(crate) fn new(renderer: &Renderer) -> Self {
        let signs = renderer.upload_texture(&Picture { width: 1, height: 1, rgba: vec![u8::MAX; 4] });
        let fine_tyres = fine(renderer, &signs, || Some(tyre_stack(true)));
        Self {
            scenery: Scenery::default(),
            environment: Environment::default(),
            markers: Markers::new(renderer, Vec::new(), &signs),
            backdrop: None,
            signs,
            lamp: renderer.upload(&gantry::lamp()),
            start_lamps: Vec::new(),
            sails: renderer.upload(&scenery::sails()),
            windmills: Vec::new(),
            fixtures: BTreeMap::new(),
            tyre_stack: Model::new(meshes(renderer, &tyre_stack_levels(), None))
                .growing_in()
                .with_fine(fine_tyres),
            models: BTreeMap::new(),
            land: BTreeMap::new(),
            outland: BTreeMap::new(),
            unfitted: BTreeSet::new(),
        }
    }

    /// Whether it has light, and land at a place.
    pub(crate) fn has_a_picture_of(&self, square: IVec2) -> bool {
        let job = Job { square: square.into(), layer: Layer::FarLand };
        self.backdrop.is_some() && self.outland.contains_key(&job.block())
    }

    pub(crate) fn upload(&mut self, renderer: &Renderer, made: Made) -> Uploaded {
        match made {
            Made::Signs(picture) => Uploaded::Signs(renderer.upload_texture(&picture)),
            Made::Horizon(Horizon { environment, backdrops, base }) => {
                let backdrop = &backdrops[usize::from(renderer.settings().is_fine())];
                Uploaded::Horizon(environment, renderer.upload(backdrop), base)
            }
            Made::Lines { markings, start_lamps } => {
                Uploaded::Lines(self.group(renderer, markings), start_lamps)
            }
            Made::Markers(markers) => Uploaded::Markers(Markers::new(renderer, markers, &self.signs)),
            Made::Outland(squares) => Uploaded::Outland(squares),
            Made::Land(levels) => Uploaded::Land(meshes(renderer, &levels, None)),
            Made::Roads { pieces, tyre_stacks } => {
                let mut group = self.group(renderer, pieces);
                group.add(self.tyre_stack.clone(), tyre_stacks);
                Uploaded::Group(group, Vec::new(), Vec::new())
            }
            Made::Scenery(all) => {
                let (mut group, mut hubs, mut fixtures) = (SceneryGroup::default(), Vec::new(), Vec::new());
                for Copies { model, levels, instances } in all {
                    if let Some(fixture) = Fixture::of(model.0) {
                        fixtures.extend(instances.iter().map(|copy| (fixture, copy.transform)));
                    }
                    let mills = instances.iter().filter(|_| model.0 == SceneryKind::Windmill);
                    hubs.extend(mills.map(|mill| mill.transform * Affine3A::from_translation(SAILS_HUB)));
                    let upload = || {
                        let fine = fine(renderer, &self.signs, || scenery::fine_mesh(model.0, model.1));
                        let plain = Model::new(meshes(renderer, &levels, None)).with_fine(fine);
                        if scenery::grows_in(model.0) { plain.growing_in() } else { plain }
                    };
                    group.add(self.models.entry(model).or_insert_with(upload).clone(), instances);
                }
                Uploaded::Group(group, hubs, fixtures)
            }
        }
    }

    /// In place of what the job gave before.
    pub(crate) fn show(&mut self, job: Job, uploaded: Uploaded) {
        match uploaded {
            Uploaded::Signs(signs) => self.signs = signs,
            Uploaded::Horizon(environment, backdrop, base) => {
                (self.environment, self.backdrop) = (environment, Some((backdrop, base)));
            }
            Uploaded::Lines(markings, start_lamps) => {
                self.scenery.insert(job.key(), markings);
                self.start_lamps = start_lamps;
            }
            Uploaded::Markers(markers) => self.markers = markers,
            Uploaded::Outland(squares) => {
                self.outland.insert(job, squares);
                self.unfitted.insert(job);
            }
            Uploaded::Land(levels) => self.change_land(job, Some(levels)),
            Uploaded::Group(group, hubs, fixtures) => {
                self.fixtures.insert(job, fixtures);
                self.windmills.retain(|(own, _)| *own != job);
                self.windmills.extend(hubs.into_iter().map(|hub| (job, hub)));
                self.scenery.insert(job.key(), group);
            }
        }
    }

    pub(crate) fn remove(&mut self, job: Job) {
        if matches!(job.layer, Layer::FarLand | Layer::NearLand) {
            return self.change_land(job, None);
        }
        self.outland.remove(&job);
        self.fixtures.remove(&job);
        self.windmills.retain(|(own, _)| *own != job);
        self.scenery.remove(job.key());
    }

    /// Takes out of the outland the squares that have land of their own. Call it after a change.
    pub(crate) fn fit_outland(&mut self, renderer: &Renderer) {
        for job in std::mem::take(&mut self.unfitted) {
            let Some(squares) = self.outland.get(&job) else { continue };
            let mut mesh = MeshData::new();
            for (square, meshes) in squares.iter().filter(|(square, _)| !self.has_land(*square)) {
                let borders_land = neighbours(*square).into_iter().any(|other| self.has_land(other));
                mesh.merge(&meshes[usize::from(borders_land)]);
            }
            self.scenery.insert(job.key(), land_group(meshes(renderer, &vec![(mesh, 0.0)], None)));
        }
    }

    /// Adds what moves although it stands still. The backdrop is `scale` times its own size, and centred over `centre`.
    pub(crate) fn submit(
        &mut self,
        (cars, phase, seconds): (&[Telemetry], RacePhase, f64),
        camera: &Camera,
        (centre, scale): (Vec3, f32),
        list: &mut DrawList,
    ) {
        self.markers.submit(cars, seconds, camera, list);
        for (lamp, halo) in gantry::shine(&self.start_lamps, phase, camera.position) {
            list.add(&self.lamp, lamp);
            list.particles.extend(halo);
        }
        for (_, hub) in &self.windmills {
            list.add(
                &self.sails,
                Instance::at(*hub * Affine3A::from_rotation_z(seconds as f32 * SAIL_SPEED)),
            );
        }
        if let Some((backdrop, base)) = &self.backdrop {
            let place = Affine3A::from_translation(centre.with_y(base * (1.0 - scale)))
                * Affine3A::from_scale(Vec3::splat(scale));
            list.add(backdrop, Instance { casts_shadow: false, ..Instance::at(place) });
        }
    }

    /// The scenery's lamps, each with the place of what it is fixed to.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = &(&'static Fixture, Affine3A)> {
        self.fixtures.values().flatten()
    }

    fn levels_of(&self, square: [i32; 2]) -> impl Iterator<Item = &(Mesh, f32)> {
        let layers = [Layer::NearLand, Layer::FarLand].into_iter();
        layers.filter_map(move |layer| self.land.get(&Job { square, layer })).flatten()
    }

    fn has_land(&self, square: [i32; 2]) -> bool {
        self.levels_of(square).next().is_some()
    }

    fn change_land(&mut self, job: Job, levels: Option<Vec<(Mesh, f32)>>) {
        let had_land = self.has_land(job.square);
        match levels {
            Some(levels) => self.land.insert(job, levels),
            None => self.land.remove(&job),
        };
        let key = Job { layer: Layer::FarLand, ..job }.key();
        self.scenery.insert(key, land_group(self.levels_of(job.square).cloned().collect()));
        if had_land != self.has_land(job.square) && !self.outland.is_empty() {
            self.unfitted.extend(neighbours(job.square).map(|square| Job { square, ..job }.block()));
        }
    }

    fn group(&self, renderer: &Renderer, pieces: Vec<Piece>) -> SceneryGroup {
        let mut group = SceneryGroup::default();
        for piece in pieces {
            let model = Model::new(meshes(renderer, &piece.levels, Some(&self.signs)));
            let in_place = Instance { casts_shadow: piece.casts_shadow, ..Instance::at(Affine3A::IDENTITY) };
            group.add(model.always_within(piece.always_within), [in_place]);
        }
        group
    }
}

/// On Low it is never made, and so takes no memory.
fn fine(renderer: &Renderer, signs: &Texture, make: impl FnOnce() -> Option<MeshData>) -> Option<Mesh> {
    renderer.settings().is_fine().then(make)?.map(|mesh| renderer.upload_printed(&mesh, signs))
}

fn neighbours([x, z]: [i32; 2]) -> [[i32; 2]; 4] {
    [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]]
}

fn land_group(levels: Vec<(Mesh, f32)>) -> SceneryGroup {
    let (mut group, in_place) = (SceneryGroup::default(), Instance::at(Affine3A::IDENTITY));
    group.add(Model::new(levels).always_within(LAND_RANGE), [Instance { casts_shadow: false, ..in_place }]);
    group
}

fn meshes(renderer: &Renderer, levels: &Levels, signs: Option<&Texture>) -> Vec<(Mesh, f32)> {
    let levels = if levels.iter().all(|(mesh, _)| mesh.is_empty()) { &[] } else { levels.as_slice() };
    let upload =
        |mesh| signs.map_or_else(|| renderer.upload(mesh), |signs| renderer.upload_printed(mesh, signs));
    levels.iter().map(|(mesh, range)| (upload(mesh), *range)).collect()
}

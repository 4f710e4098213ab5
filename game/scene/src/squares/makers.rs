//! The threads that make the squares' meshes, and what each layer holds.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use glam::{Affine3A, IVec2, Quat, Vec3, Vec3Swizzles};
use hairpin_render::{Instance, Rgb};
use hairpin_sim::{LandGrid, RacingLine, SceneryKind, SceneryLayer, Track};

use super::{Job, Layer};
use crate::circuit::Circuit;
use crate::data::Piece;
use crate::land::Land;
use crate::landscape::Style;
use crate::scenery::{self, Levels};

const MOST_THREADS: usize = 4;
/// One thread keeps up with a car. The others help only while more jobs than this wait.
const BACKLOG: usize = 48;

pub(crate) enum Made {
    Land(Levels),
    Roads(Vec<Piece>),
    Scenery(Vec<Copies>),
}

/// One variant of a kind of scenery, and its copies in a square.
pub(crate) struct Copies {
    pub(crate) model: (SceneryKind, u8),
    pub(crate) levels: Arc<Levels>,
    pub(crate) instances: Vec<Instance>,
}

/// The threads end when it is dropped.
pub(super) struct Makers {
    shared: Arc<Shared>,
    results: Receiver<thread::Result<(Job, Made)>>,
}

struct Shared {
    track: Arc<Track>,
    style: Style,
    line: RacingLine,
    models: Mutex<BTreeMap<(SceneryKind, u8), Arc<Levels>>>,
    /// None when the threads are to end.
    queue: Mutex<Option<VecDeque<Job>>>,
    changed: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Makers {
    pub(super) fn start(track: &Arc<Track>, line: RacingLine) -> Self {
        let shared = Arc::new(Shared {
            track: track.clone(),
            style: Style::of(track.world().landscape()),
            line,
            models: Mutex::default(),
            queue: Mutex::new(Some(VecDeque::new())),
            changed: Condvar::new(),
        });
        let (sender, results) = channel();
        for number in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
            let (shared, sender) = (shared.clone(), sender.clone());
            thread::spawn(move || {
                // A panic is passed on, or whoever waits for the job would wait for ever.
                let backlog = if number == 0 { 0 } else { BACKLOG };
                if let Err(panic) = catch_unwind(AssertUnwindSafe(|| shared.work(backlog, &sender))) {
                    _ = sender.send(Err(panic));
                }
            });
        }
        Self { shared, results }
    }

    /// The queue holds the jobs that have not been begun, the next one first.
    pub(super) fn change_queue(&self, change: impl FnOnce(&mut VecDeque<Job>)) {
        change(lock(&self.shared.queue).get_or_insert_default());
        self.shared.changed.notify_all();
    }

    pub(super) fn take(&self, wait: Duration) -> Option<(Job, Made)> {
        Some(self.results.recv_timeout(wait).ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl Drop for Makers {
    fn drop(&mut self) {
        *lock(&self.shared.queue) = None;
        self.shared.changed.notify_all();
    }
}

impl Shared {
    /// Does jobs while more than `backlog` are waiting.
    fn work(&self, backlog: usize, results: &Sender<thread::Result<(Job, Made)>>) {
        let land = Land::new(&self.track, &self.style);
        let circuit = Circuit::new(&land, self.line.clone());
        let chunks = circuit.chunks();
        while let Some(job) = self.next_job(backlog) {
            let square = IVec2::from(job.square);
            let made = match job.layer {
                Layer::FarLand => Made::Land(land.far_levels(square)),
                Layer::NearLand => Made::Land(land.near_levels(square)),
                Layer::Roads => {
                    let own = chunks.iter().filter(|chunk| LandGrid::square_at(chunk.centre.xz()) == square);
                    Made::Roads(own.flat_map(|chunk| circuit.chunk_pieces(chunk)).collect())
                }
                _ if land.grid.finest_level(square).is_none() => Made::Scenery(Vec::new()),
                Layer::Large => Made::Scenery(self.scenery(square, SceneryLayer::Large)),
                Layer::Small => Made::Scenery(self.scenery(square, SceneryLayer::Small)),
            };
            land.grid.forget();
            _ = results.send(Ok((job, made)));
        }
    }

    fn next_job(&self, backlog: usize) -> Option<Job> {
        let is_idle =
            |queue: &mut Option<VecDeque<Job>>| queue.as_ref().is_some_and(|jobs| jobs.len() <= backlog);
        let queue = self.changed.wait_while(lock(&self.queue), is_idle);
        queue.unwrap_or_else(PoisonError::into_inner).as_mut()?.pop_front()
    }

    fn scenery(&self, square: IVec2, layer: SceneryLayer) -> Vec<Copies> {
        let area = [square, square + 1].map(|corner| corner.as_vec2() * LandGrid::SIDE);
        let mut by_model: BTreeMap<_, Vec<Instance>> = BTreeMap::new();
        for item in self.track.world().scenery_in(area, layer) {
            let rotation = Quat::from_rotation_y(item.facing.x.atan2(item.facing.y));
            let transform =
                Affine3A::from_scale_rotation_translation(Vec3::splat(item.size), rotation, item.foot);
            let instance = Instance::at(transform).tinted(Rgb::hex(item.colour.0) * item.brightness);
            let instance = Instance { casts_shadow: scenery::casts_shadow(item.kind), ..instance };
            by_model.entry((item.kind, item.variant)).or_default().push(instance);
        }
        let copies = |(model, instances): ((SceneryKind, u8), _)| {
            let build = || Arc::new(scenery::model(model.0, model.1));
            Copies { model, levels: lock(&self.models).entry(model).or_insert_with(build).clone(), instances }
        };
        by_model.into_iter().map(copies).collect()
    }
}

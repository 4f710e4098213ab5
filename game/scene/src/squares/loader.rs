//! Chooses which layers of which squares a race wants, and in what order they are made.

use std::collections::{BTreeSet, VecDeque};
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2, Vec3Swizzles};
use hairpin_sim::LandGrid;

use super::{Job, Layer, Made, Makers, Source, Task};
use crate::land::LAND_RANGE;

/// An enclosed track of up to this many metres is made whole at once, so that racing on it makes nothing.
const LONGEST_WHOLE: f32 = 10_000.0;
/// A camera counts as being in the middle of a cell of this side, m.
const EYE_CELL: f32 = 64.0;
/// The cameras of this many pictures are served: two frames of the most divided screen.
const EYES: usize = 8;
/// A layer is made this many metres before it comes into sight, and kept this many after.
const LEAD: f32 = 80.0;
const LAG: f32 = 280.0;
/// One thread keeps up with a car. The others help only while more jobs than this wait.
const BACKLOG: usize = 48;

impl Job {
    /// Metres from which it is seen.
    fn range(self) -> f32 {
        match self.layer {
            Layer::Roads => 850.0,
            Layer::NearLand | Layer::Small => 330.0,
            _ => LAND_RANGE,
        }
    }

    /// From its square's middle to the nearest of `eyes`.
    fn distance(self, eyes: &[Vec2]) -> f32 {
        let middle = (IVec2::from(self.square).as_vec2() + 0.5) * LandGrid::SIDE;
        eyes.iter().map(|eye| eye.distance(middle)).fold(f32::MAX, f32::min)
    }

    fn is_within(self, eyes: &[Vec2], beyond: f32) -> bool {
        self.distance(eyes) < self.range() + LandGrid::SIDE * FRAC_1_SQRT_2 + beyond
    }
}

pub(crate) struct Loader {
    source: Arc<Source>,
    /// None once the whole track is made.
    makers: Option<Makers>,
    /// Made before there was a GPU to take them.
    ready: VecDeque<(Job, Made)>,
    /// Asked for and not yet made; and made and not yet dropped.
    making: BTreeSet<Job>,
    made: BTreeSet<Job>,
    /// The cell of each recent camera, and the different ones among them.
    recent: VecDeque<[i32; 2]>,
    served: BTreeSet<[i32; 2]>,
}

impl Loader {
    /// Returns when all that is seen from the start is made.
    pub(crate) fn new(source: &Arc<Source>) -> Self {
        let track = &source.track;
        let mut loader = Self {
            source: source.clone(),
            makers: Some(Makers::start()),
            ready: VecDeque::new(),
            making: BTreeSet::new(),
            made: BTreeSet::new(),
            recent: VecDeque::new(),
            served: BTreeSet::new(),
        };
        let road = track.road();
        let is_whole = track.world().is_enclosed() && road.length() <= LONGEST_WHOLE;
        if is_whole {
            let centres = || road.sections().iter().map(|section| section.centre.xz());
            let corners = [centres().fold(Vec2::MAX, Vec2::min), centres().fold(Vec2::MIN, Vec2::max)];
            loader.ask_for(jobs_round(corners).collect());
        } else {
            loader.look_from(road.sections()[road.start()].centre.xz());
        }
        let mut ready = Vec::from_iter(std::iter::from_fn(|| loader.take(Duration::MAX)));
        ready.sort_by_key(|(job, _)| *job);
        Self { ready: ready.into(), makers: loader.makers.filter(|_| !is_whole), ..loader }
    }

    /// Asks for what a camera needs. Returns what no recent camera needs, which it has now forgotten.
    pub(crate) fn look_from(&mut self, eye: Vec2) -> Vec<Job> {
        self.recent.push_front((eye / EYE_CELL).floor().as_ivec2().into());
        self.recent.truncate(EYES);
        let cells = BTreeSet::from_iter(self.recent.iter().copied());
        if self.makers.is_none() || cells == self.served {
            return Vec::new();
        }
        let eyes = Vec::from_iter(cells.iter().map(|&cell| (IVec2::from(cell).as_vec2() + 0.5) * EYE_CELL));
        self.served = cells;
        let near = eyes.iter().flat_map(|&eye| jobs_round([eye; 2]));
        let wanted =
            BTreeSet::from_iter(near.filter(|job| job.is_within(&eyes, LEAD) && !self.made.contains(job)));
        let mut wanted = Vec::from_iter(wanted);
        wanted.sort_by_cached_key(|job| (job.distance(&eyes) * job.layer.patience()) as u32);
        self.ask_for(wanted);
        self.made.extract_if(.., |job| !job.is_within(&eyes, LAG)).collect()
    }

    pub(crate) fn is_making(&self, job: Job) -> bool {
        self.making.contains(&job)
    }

    /// The next thing that is made, if there is one within `wait`.
    pub(crate) fn take(&mut self, wait: Duration) -> Option<(Job, Made)> {
        self.ready.pop_front().or_else(|| {
            let (Task { job, .. }, made) =
                self.makers.as_ref().filter(|_| !self.making.is_empty())?.take(wait)?;
            self.making.remove(&job);
            self.made.insert(job);
            Some((job, made))
        })
    }

    /// In place of all that has not been begun. The most urgent come first.
    fn ask_for(&mut self, mut wanted: Vec<Job>) {
        let Some(makers) = &self.makers else { return };
        makers.change_queue(|queue| {
            queue.iter().for_each(|task| _ = self.making.remove(&task.job));
            wanted.retain(|&job| self.making.insert(job));
            let task = |(job, place): (&Job, usize)| {
                let is_urgent = wanted.len() - place > BACKLOG;
                Task { job: *job, source: self.source.clone(), is_rough: false, is_urgent }
            };
            *queue = wanted.iter().zip(0..).map(task).collect();
        });
    }
}

/// For every square that may be wanted from between two corners.
fn jobs_round([low, high]: [Vec2; 2]) -> impl Iterator<Item = Job> {
    let reach = LAND_RANGE + LEAD + LandGrid::SIDE;
    let [first, last] = [low - reach, high + reach].map(LandGrid::square_at);
    let squares = (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |z| [x, z]));
    squares.flat_map(|square| Layer::OF_A_SQUARE.map(|layer| Job { square, layer }))
}

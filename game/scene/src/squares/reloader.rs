//! Keeps the squares round the editor's cameras up to date with a track that changes.
//!
//! What an edit plainly touches is remade at once, and the ground of it is swapped in one frame. An edit to a road also
//! shifts everything else a little. That is remade once the edits pause, so the end is what a fresh build would show.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::Vec3Swizzles;
use hairpin_sim::{Area, Changes, Track};

use super::{Job, Layer, Made, Makers, Source, Task, View};

/// At most this many of an edit's jobs are swapped together. The rest follow one by one.
const MOST_TOGETHER: usize = 64;
/// Scenery trails behind a drag by no more than this many versions.
const MOST_VERSIONS_BEHIND: u64 = 3;
/// Seconds without an edit, after which what has only shifted is remade.
const PAUSE: f32 = 0.3;
/// What is shown wrongly waits this share of the time that what is not shown yet would.
const WRONG_BEFORE_MISSING: f32 = 0.1;

/// A change to the picture. With `None` the layer is dropped.
type Swap<T> = (Job, Option<T>);

/// `T` is what a layer is turned into before it is shown.
pub(crate) struct Reloader<T> {
    makers: Makers,
    source: Arc<Source>,
    views: Vec<View>,
    slots: BTreeMap<Job, Slot>,
    batch: Option<Batch<T>>,
    /// Roads of different versions may be in the picture, and their sections would not meet.
    are_roads_rough: bool,
    /// Seconds since the last edit.
    quiet: f32,
    /// The queue must be drawn up again.
    has_news: bool,
}

/// One wanted layer of one square. The numbers are [serials](Source::serial).
#[derive(Default)]
struct Slot {
    shown: Option<u64>,
    is_rough: bool,
    /// Being made, or waiting for the rest of its batch.
    asked: Option<u64>,
    /// The last version that plainly changed it, and the last that may have changed it at all.
    touched: u64,
    affected: u64,
    /// The first version that it has been plainly wrong for.
    wrong_since: u64,
}

/// Layers that are shown in the same frame: the ground of an edit, or all the roads that replace rough ones.
struct Batch<T> {
    is_of_an_edit: bool,
    awaited: BTreeSet<Job>,
    ready: Vec<(Task, T)>,
}

impl Slot {
    fn is_urgent(&self) -> bool {
        self.shown.is_none_or(|shown| shown < self.touched)
    }

    fn is_exact(&self) -> bool {
        !self.is_rough && self.shown.is_some_and(|shown| shown >= self.affected)
    }
}

impl<T> Reloader<T> {
    pub(crate) fn new(track: &Arc<Track>) -> Self {
        Self {
            makers: Makers::start(),
            source: Arc::new(Source::new(track)),
            views: Vec::new(),
            slots: BTreeMap::new(),
            batch: None,
            are_roads_rough: true,
            quiet: PAUSE,
            has_news: true,
        }
    }

    pub(crate) fn track(&self) -> &Arc<Track> {
        &self.source.track
    }

    /// Whether the ground of the last edit is still on its way. The next must wait, or a drag would never show.
    pub(crate) fn is_busy(&self) -> bool {
        self.batch.as_ref().is_some_and(|batch| batch.is_of_an_edit)
    }

    /// Whether the roads look as the track has them.
    pub(crate) fn shows_roads(&self) -> bool {
        !self.slots.is_empty() && !self.any(|job, slot| job.layer == Layer::Roads && slot.is_urgent())
    }

    /// Whether all that the edits have plainly changed is remade.
    pub(crate) fn shows_edits(&self) -> bool {
        !self.any(|_, slot| slot.shown.is_some() && slot.is_urgent())
    }

    /// Whether there is nothing left to make.
    pub(crate) fn is_exact(&self) -> bool {
        !self.slots.is_empty() && self.slots.values().all(Slot::is_exact)
    }

    fn any(&self, is_so: impl Fn(Job, &Slot) -> bool) -> bool {
        self.slots.iter().any(|(&job, slot)| is_so(job, slot))
    }

    /// Goes on to another version of the track.
    pub(crate) fn follow(&mut self, track: &Arc<Track>) {
        let changes = track.world().changes_since(self.source.track.world());
        let is_renamed = track.name() != self.source.track.name();
        self.source = Arc::new(self.source.next(track, &changes));
        self.are_roads_rough |= changes.has_new_roads || changes.is_total || is_renamed;
        (self.quiet, self.has_news) = (0.0, true);
        for (task, _) in self.batch.take().into_iter().flat_map(|batch| batch.ready) {
            self.slots.entry(task.job).and_modify(|slot| slot.asked = None);
        }

        let serial = self.source.serial;
        let mut together = Vec::new();
        for (&job, slot) in &mut self.slots {
            let [is_touched, is_affected] = effect_on(job, &changes, is_renamed);
            if is_touched && !slot.is_urgent() {
                slot.wrong_since = serial;
            }
            slot.touched = if is_touched { serial } else { slot.touched };
            slot.affected = if is_touched || is_affected { serial } else { slot.affected };
            let can_trail = matches!(job.layer, Layer::Large | Layer::Small | Layer::Signs);
            let is_due = !can_trail || serial >= slot.wrong_since + MOST_VERSIONS_BEHIND;
            together.extend((slot.shown.is_some() && slot.is_urgent() && is_due).then_some(job));
        }
        together.sort_by_cached_key(|&job| self.distance(job) as u32);
        let awaited = together.into_iter().take(MOST_TOGETHER).collect();
        self.batch = Some(Batch { is_of_an_edit: true, awaited, ready: Vec::new() });
    }

    /// Asks for what the cameras need, and drops what none does. The first one's focus is served first.
    pub(crate) fn look_from(&mut self, views: &[View], swaps: &mut Vec<Swap<T>>) {
        let is_served = |(view, served): (&View, &View)| view.is_close_to(served);
        if views.len() == self.views.len() && views.iter().zip(&self.views).all(is_served) {
            return;
        }
        (self.views, self.has_news) = (views.to_vec(), true);
        let serial = self.source.serial;
        for job in views.iter().flat_map(View::wanted) {
            self.slots.entry(job).or_insert_with(|| Slot {
                touched: serial,
                affected: serial,
                ..Slot::default()
            });
        }
        for (job, slot) in self.slots.extract_if(.., |&job, _| !views.iter().any(|view| view.keeps(job))) {
            swaps.extend(slot.shown.map(|_| (job, None)));
            if let Some(batch) = &mut self.batch {
                batch.awaited.remove(&job);
                batch.ready.retain(|(task, _)| task.job != job);
            }
        }
    }

    /// Takes what has been made, until `deadline`. `seconds` have passed since the last call.
    pub(crate) fn update(
        &mut self,
        (seconds, deadline): (f32, Instant),
        mut prepare: impl FnMut(Made) -> T,
        swaps: &mut Vec<Swap<T>>,
    ) {
        self.has_news |= self.quiet < PAUSE && self.quiet + seconds >= PAUSE;
        self.quiet += seconds;
        self.ask();
        while let Some((task, made)) = self.makers.take(Duration::ZERO) {
            self.receive(task, || prepare(made), swaps);
            if Instant::now() >= deadline {
                break;
            }
        }
        if let Some(batch) = self.batch.take_if(|batch| batch.awaited.is_empty()) {
            self.are_roads_rough &= batch.is_of_an_edit;
            batch.ready.into_iter().for_each(|(task, ready)| self.show(&task, ready, swaps));
            self.has_news = true;
        }
        self.ask();
    }

    fn receive(&mut self, task: Task, prepare: impl FnOnce() -> T, swaps: &mut Vec<Swap<T>>) {
        let (job, serial) = (task.job, task.source.serial);
        let Some(slot) = self.slots.get_mut(&job) else { return };
        let is_enough = |batch: &Batch<T>| match batch.is_of_an_edit {
            true => serial >= slot.touched,
            false => serial >= slot.affected && !task.is_rough,
        };
        let would_not_meet = job.layer == Layer::Roads && self.are_roads_rough && !task.is_rough;
        if let Some(batch) = self.batch.as_mut().filter(|batch| is_enough(batch))
            && !(would_not_meet && batch.is_of_an_edit)
            && batch.awaited.remove(&job)
        {
            batch.ready.push((task, prepare()));
        } else if would_not_meet || slot.shown > Some(serial) {
            slot.asked.take_if(|asked| *asked == serial);
            self.has_news = true;
        } else {
            self.show(&task, prepare(), swaps);
        }
    }

    fn show(&mut self, task: &Task, ready: T, swaps: &mut Vec<Swap<T>>) {
        let Some(slot) = self.slots.get_mut(&task.job) else { return };
        let was_urgent = slot.is_urgent();
        (slot.shown, slot.is_rough, slot.wrong_since) =
            (Some(task.source.serial), task.is_rough, task.source.serial);
        slot.asked.take_if(|asked| *asked == task.source.serial);
        swaps.push((task.job, Some(ready)));
        let is_due_again = slot.is_urgent() || !slot.is_exact() && !slot.is_rough;
        let was_lacking = was_urgent && matches!(task.job.layer, Layer::Roads | Layer::Signs);
        self.has_news |= is_due_again || was_lacking && self.can_finish_roads();
    }

    fn can_finish_roads(&self) -> bool {
        let is_lacking =
            |job: Job, slot: &Slot| matches!(job.layer, Layer::Roads | Layer::Signs) && slot.is_urgent();
        self.quiet >= PAUSE && !self.any(is_lacking)
    }

    /// Draws up the makers' queue.
    fn ask(&mut self) {
        if !std::mem::take(&mut self.has_news) {
            return;
        }
        let can_finish_roads = self.can_finish_roads();
        if self.batch.is_none() && can_finish_roads {
            let roads = self.slots.iter().filter(|(job, slot)| job.layer == Layer::Roads && !slot.is_exact());
            let awaited = BTreeSet::from_iter(roads.map(|(&job, _)| job));
            self.batch =
                (!awaited.is_empty()).then(|| Batch { is_of_an_edit: false, awaited, ready: Vec::new() });
        }
        self.makers.change_queue(|queue| {
            for task in queue.drain(..) {
                self.slots.entry(task.job).and_modify(|slot| slot.asked = None);
            }
        });
        let mut tasks = Vec::new();
        for (&job, slot) in self.slots.iter().filter(|(_, slot)| !slot.is_exact()) {
            let is_in_batch = self.batch.as_ref().is_some_and(|batch| batch.awaited.contains(&job));
            let is_urgent = slot.is_urgent() && job.layer != Layer::Markers;
            let is_due = match job.layer {
                _ if is_urgent || is_in_batch => true,
                Layer::Roads => false,
                Layer::Markers => can_finish_roads,
                _ => self.quiet >= PAUSE,
            };
            let needed = if is_urgent { slot.touched } else { slot.affected };
            if is_due && slot.asked.is_none_or(|asked| asked < needed) {
                let haste = if slot.shown.is_some() { WRONG_BEFORE_MISSING } else { 1.0 };
                let wait = (self.distance(job) + 50.0) * job.layer.patience() * haste;
                let is_rough = job.layer == Layer::Roads && is_urgent && self.are_roads_rough;
                let task = Task { job, source: self.source.clone(), is_rough, is_urgent };
                tasks.push(((!is_urgent, !is_in_batch, wait as u32), task));
            }
        }
        tasks.sort_by_key(|(order, _)| *order);
        for (_, task) in &tasks {
            self.slots.entry(task.job).and_modify(|slot| slot.asked = Some(task.source.serial));
        }
        self.makers.change_queue(|queue| queue.extend(tasks.into_iter().map(|(_, task)| task)));
    }

    fn distance(&self, job: Job) -> f32 {
        let view = self.views.first().filter(|_| !Layer::OF_THE_TRACK.contains(&job.layer));
        view.map_or(0.0, |view| job.area().distance(view.focus.xz()))
    }
}

/// Whether the changes plainly touch a layer, and whether they may affect it at all.
fn effect_on(job: Job, changes: &Changes, is_renamed: bool) -> [bool; 2] {
    let Changes { is_total, has_new_roads, roads, land, ramps, scenery, growth, .. } = changes;
    let is_near = |areas: &[Area], reach: f32| {
        let own = job.area().grown(reach);
        areas.iter().any(|area| area.overlaps(own))
    };
    // The margins are in metres. A road shapes the land for some way beside it, a point of the land's grid depends on the
    // next two, and the parts of a road that belong to a square reach out of it.
    let [is_touched, is_affected] = match job.layer {
        Layer::Signs => return [is_renamed, false],
        Layer::Horizon => [false, false],
        Layer::Lines => [!roads.is_empty(), !land.is_empty()],
        Layer::Markers => return [false, *is_total || *has_new_roads || is_renamed || !land.is_empty()],
        Layer::Outland => [false, is_near(land, 200.0)],
        Layer::FarLand => [is_near(roads, 48.0) || is_near(land, 32.0), is_near(land, 100.0)],
        Layer::NearLand => [is_near(roads, 36.0) || is_near(land, 0.0), is_near(land, 32.0)],
        Layer::Roads => [is_near(roads, 8.0) || is_near(ramps, 1.0), is_renamed || is_near(land, 130.0)],
        Layer::Large | Layer::Small => {
            [is_near(roads, 20.0) || is_near(land, 0.0) || is_near(scenery, 0.0), is_near(growth, 0.0)]
        }
    };
    [is_touched || *is_total, is_affected || *has_new_roads]
}

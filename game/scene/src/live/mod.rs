//! The picture of a track that is being built. It follows each edit, and is seen from a car or from far above.

#[cfg(test)]
mod gallery;
#[cfg(test)]
mod scribbles;
#[cfg(test)]
mod tests;
mod tyre_marks;

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Camera, DrawList, Environment, Frame, FrameStats, Renderer, Target};
use hairpin_room::{RaceFrame, RaceInfo, TestDrive, TyreMarks};
use hairpin_sim::{LandGrid, RacePhase, Track};

use crate::braking_line;
use crate::car::Cars;
use crate::conditions::ConditionsScene;
use crate::effects::Effects;
use crate::instruments::{Instruments, Mirrors};
use crate::props::Props;
use crate::squares::{Reloader, Shown, Uploaded, View};

/// A frame spends this share of the last one's time on what has been made, within these limits.
const UPLOAD_SHARE: f32 = 0.2;
const UPLOAD_TIME: [Duration; 2] = [Duration::from_millis(3), Duration::from_millis(60)];
/// In an overview the air is clearer by this many metres of visibility for each metre from the subject.
const CLEARING: f32 = 7.0;
/// A driver sees tyre marks within this many metres at full detail.
const MARKS_RANGE: f32 = 300.0;

/// Where a picture is taken from.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    /// The editor's camera, and the place on the ground that it looks at. What it sees is kept during a drive.
    pub camera: Camera,
    pub focus: Vec3,
    /// The one that is used instead during a drive.
    pub driver: Option<Camera>,
}

/// The cars on the track, and what they have left.
#[derive(Clone, Copy)]
pub struct Traffic<'a> {
    pub info: &'a RaceInfo,
    pub frame: &'a RaceFrame,
    pub marks: &'a TyreMarks,
    pub braking_line: bool,
}

/// It needs no GPU until it is first [loaded](Self::load).
#[derive(Default)]
pub struct LiveScene {
    pub reduced: crate::Reduced,
    /// Those of the viewpoint's driver.
    pub instruments: Instruments,
    /// A track that it has yet to go on to, and the revisions of that one, of the last and of the roads on show.
    next: Option<Arc<Track>>,
    next_revision: u64,
    revision: u64,
    shown_revision: Option<u64>,
    loaded: Option<Loaded>,
    list: DrawList,
}

struct Loaded {
    reloader: Reloader<Uploaded>,
    shown: Shown,
    props: Props,
    /// The track that those are of.
    props_of: Arc<Track>,
    cars: Option<(Cars, Effects)>,
    mirrors: Mirrors,
    /// Of a test drive that is not on a dry day.
    conditions: Option<ConditionsScene>,
    /// Since it was made.
    seconds: f64,
}

impl LiveScene {
    /// The picture goes on to the latest track that it has been given. `revision` is any number for it.
    pub fn follow(&mut self, track: Arc<Track>, revision: u64) {
        (self.next, self.next_revision) = (Some(track), revision);
    }

    /// That of the track whose roads it shows.
    pub fn shown_revision(&self) -> Option<u64> {
        self.shown_revision
    }

    /// Whether it is still remaking what an edit has plainly changed.
    pub fn is_behind(&self) -> bool {
        self.loaded.as_ref().is_some_and(|loaded| self.next.is_some() || !loaded.reloader.shows_edits())
    }

    /// Whether it is just what a new scene of the same track would become.
    pub fn is_exact(&self) -> bool {
        self.next.is_none() && self.loaded.as_ref().is_some_and(|loaded| loaded.reloader.is_exact())
    }

    /// Call it once a frame, `seconds` after the last. It never waits. Returns whether there is anything to draw.
    pub fn load(&mut self, renderer: &Renderer, viewpoint: &Viewpoint, seconds: f32) -> bool {
        let time = Duration::try_from_secs_f32(seconds * UPLOAD_SHARE).unwrap_or_default();
        let deadline = Instant::now() + time.clamp(UPLOAD_TIME[0], UPLOAD_TIME[1]);
        if let Some(track) = self.next.take_if(|_| self.loaded.is_none()) {
            (self.loaded, self.revision) = (Some(Loaded::new(renderer, track)), self.next_revision);
        }
        let Some(loaded) = &mut self.loaded else { return false };
        let Loaded { reloader, shown, .. } = loaded;
        let (views, mut swaps) = (viewpoint.views(renderer), Vec::new());
        reloader.look_from(&views, &mut swaps);
        // The second turn sets the makers to work on a track that the first has made way for.
        for seconds in [seconds, 0.0] {
            if let Some(track) = self.next.take_if(|_| !reloader.is_busy()) {
                reloader.follow(&track);
                self.revision = self.next_revision;
            }
            reloader.update((seconds, deadline), |made| shown.upload(renderer, made), &mut swaps);
            if !reloader.is_busy() && !Arc::ptr_eq(reloader.track(), &loaded.props_of) {
                loaded.props_of = reloader.track().clone();
                loaded.props.set_standing(loaded.props_of.standing_props());
            }
            if self.shown_revision != Some(self.revision) && !reloader.is_busy() && reloader.shows_roads() {
                self.shown_revision = Some(self.revision);
            }
            if self.next.is_none() || reloader.is_busy() {
                break;
            }
        }
        for (job, swap) in swaps {
            match swap {
                Some(uploaded) => shown.show(job, uploaded),
                None => shown.remove(job),
            }
        }
        shown.fit_outland(renderer);
        // Once there has been a picture, a camera that jumps sees the backdrop for a moment rather than darkness.
        let has_a_picture =
            loaded.seconds > 0.0 || shown.has_a_picture_of(LandGrid::square_at(views[0].focus.xz()));
        loaded.seconds += if has_a_picture { f64::from(seconds.max(f32::EPSILON)) } else { 0.0 };
        has_a_picture
    }

    /// With what has been [loaded](Self::load).
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        viewpoint: &Viewpoint,
        traffic: Option<Traffic<'_>>,
        target: Target<'_>,
    ) -> FrameStats {
        let Some(loaded) = &mut self.loaded else { return FrameStats::default() };
        let (view, list) = (viewpoint.views(renderer)[0], &mut self.list);
        let camera = viewpoint.driver.unwrap_or(Camera { focus: view.distance(), ..viewpoint.camera });
        let overview = viewpoint.driver.is_none().then(|| view.reach());
        let visibility = loaded.shown.environment.visibility + CLEARING * view.distance();
        let driven = traffic.filter(|_| viewpoint.driver.is_some());
        let environment = driven
            .and_then(|traffic| loaded.submit_conditions(renderer, traffic, &camera, list))
            .unwrap_or(Environment { visibility, ..loaded.shown.environment });
        if let Some(traffic) = traffic {
            let range = overview.map_or(MARKS_RANGE * view.detail, |_| f32::MAX);
            tyre_marks::submit(traffic.marks, &camera, range, &mut list.decals);
            loaded.submit_cars(
                renderer,
                traffic,
                (&camera, self.instruments),
                (&environment, self.reduced),
                list,
            );
        }
        let frame = traffic.map(|traffic| traffic.frame);
        loaded.props.submit(frame.map_or(&[], |frame| &frame.props), &camera, view.reach(), list);
        let moment = (frame.map_or(&[][..], |frame| &frame.cars), RacePhase::Running, loaded.seconds);
        loaded.shown.submit(moment, &camera, (view.focus, view.backdrop_scale()), list);

        let (scenery, seconds) = (Some(&loaded.shown.scenery), loaded.seconds as f32);
        let ahead = Frame { camera: &camera, environment: &environment, scenery, list, seconds, overview };
        let mut stats = renderer.draw(&ahead, target);
        if let Some(frame) = frame {
            stats = stats + loaded.mirrors.draw(renderer, self.instruments, frame, &ahead, target);
        }
        list.clear();
        stats
    }
}

impl Viewpoint {
    /// The one that is drawn comes first.
    fn views(&self, renderer: &Renderer) -> Vec<View> {
        let detail = renderer.settings().detail;
        let driver = self.driver.map(|camera| View { eye: camera.position, focus: camera.position, detail });
        driver.into_iter().chain([View { eye: self.camera.position, focus: self.focus, detail }]).collect()
    }
}

impl Loaded {
    fn new(renderer: &Renderer, track: Arc<Track>) -> Self {
        Self {
            reloader: Reloader::new(&track),
            shown: Shown::new(renderer),
            props: Props::new(renderer, track.standing_props()),
            props_of: track,
            cars: None,
            mirrors: Mirrors::default(),
            conditions: None,
            seconds: 0.0,
        }
    }

    /// Returns the light of a drive, unless it is on a dry day.
    fn submit_conditions(
        &mut self,
        renderer: &Renderer,
        Traffic { info, frame, .. }: Traffic<'_>,
        camera: &Camera,
        list: &mut DrawList,
    ) -> Option<Environment> {
        if self.conditions.as_ref().is_none_or(|conditions| !conditions.is_of(info)) {
            self.conditions = ConditionsScene::new(renderer, info);
        }
        Some(self.conditions.as_mut()?.submit(frame, camera, (&self.shown, renderer.settings().detail), list))
    }

    fn submit_cars(
        &mut self,
        renderer: &Renderer,
        Traffic { info, frame, braking_line, .. }: Traffic<'_>,
        (camera, instruments): (&Camera, Instruments),
        (environment, reduced): (&Environment, crate::Reduced),
        list: &mut DrawList,
    ) {
        let (cars, effects) =
            self.cars.get_or_insert_with(|| (Cars::new(renderer, info), Effects::new(info)));
        cars.change_track(&info.track);
        cars.dents.in_background = true;
        cars.instruments = instruments;
        effects.change_track(&info.track);
        effects.update(frame);
        let first = list.particles.len();
        effects.submit(camera, renderer.settings().detail, list);
        reduced.dim(&mut list.particles[first..]);
        cars.submit(renderer, frame, camera, environment, list);
        if let Some(car) = frame.car(TestDrive::CAR) {
            self.shown.markers.mark_next_gate(&info.track, frame, TestDrive::CAR);
            if braking_line {
                braking_line::submit(info, car.0, car.1, frame.conditions.wetness, &mut list.decals);
            }
        }
    }
}

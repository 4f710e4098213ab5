//! The track that is being edited, as the game has it: built in the background, drawn, and driven.

pub(crate) mod bench;
mod builds;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use egui::Ui;
use glam::Vec3;
use hairpin_content::TrackDocument;
use hairpin_input::{Control, SeatInput, Situation, Source, TwoKeys};
use hairpin_render::Camera;
use hairpin_room::{CarChoice, Draft, DriverPose, Friend, Presence, Profile, RaceFrame, Seat, TestDrive};
use hairpin_scene::camera::CameraControls;
use hairpin_scene::{LiveScene, Traffic};
use hairpin_sim::Millis;
use hairpin_ui::t;

pub(crate) use self::builds::Built;
use self::builds::{Builds, Prepared, Version};
use super::together::Builder;
use crate::flow::{Backdrop, Context, EditorShot, FrameInfo, Shot};
use crate::hud::{self, Hud, Showing};
use crate::race_view::{DRIVING_CAMERAS, FrameTimer, camera_controls, next_of};

/// A race is slow to prepare, so it lets the picture go first, but for no longer than this.
const LONGEST_COURTESY: Duration = Duration::from_millis(600);

/// It serves one [`Draft`], whose revisions it goes by.
#[derive(Default)]
pub(crate) struct Preview {
    builds: Builds,
    /// The window draws it through a shared reference, as it does every backdrop.
    scene: RefCell<LiveScene>,
    /// Since when that has been remaking an edit.
    behind_since: Option<Instant>,
    /// Once there is a race, with the version that it is of.
    drive: Option<(TestDrive, Version)>,
    /// Where a drive is to begin, once the race has caught up with that revision.
    wanted_drive: Option<(Vec3, Option<u64>)>,
    timer: FrameTimer,
    frame: Option<RaceFrame>,
    camera_controls: CameraControls,
    two_keys: TwoKeys,
}

impl Preview {
    /// Call it once a frame. Without `has_controls` a car that is being driven coasts.
    pub(crate) fn update(
        &mut self,
        draft: &Draft,
        others: &[Builder],
        cx: &mut Context,
        frame: &FrameInfo,
        has_controls: bool,
    ) {
        let mut profile = cx.player.driver().profile();
        // A room changes a paint that someone else has.
        profile.colour = cx.room_view().and_then(|view| view.me()).map_or(profile.colour, |me| me.colour);
        self.build(draft.document(), draft.revision(), profile, frame.now);
        if !self.begin_drive(draft.revision()) {
            cx.messages.mention(t!("drive-no-road"));
        }
        let seconds = self.timer.advance(frame.now, true).as_secs_f32();
        let Some((drive, _)) = &mut self.drive else { return };
        let extras = drive.info().race.rules().into();
        let controls =
            (has_controls && drive.is_driving()).then(|| frame.controls.of(Source::Everything).with(extras));
        if controls.is_some() && frame.pressed.contains(&Control::Restart) {
            drive.restart();
        }
        if controls.is_some_and(|controls| controls.pressed(Control::Camera)) {
            let camera = cx.settings_mut().camera_in_mut(Seat::FIRST);
            *camera = next_of(&DRIVING_CAMERAS, *camera);
        }
        self.camera_controls = camera_controls(controls, &cx.settings().view);
        let (driver, info) = (&cx.settings().driver, drive.info().clone());
        let last = self.frame.as_ref().filter(|_| driver.two_keys);
        let input =
            match (controls, last.and_then(|last| Situation::of(&info, last, TestDrive::CAR, driver.aids))) {
                (Some(controls), Some(now)) => self.two_keys.drive(controls.into(), &now),
                _ => controls.map(SeatInput::input).unwrap_or_default(),
            };
        drive.advance(seconds, input, driver.aids);
        self.frame = Some(drive.frame(others.iter().map(|other| Friend {
            paintwork: other.paintwork,
            car: &other.car,
            pose: if let Some(Presence::Driving(pose)) = other.presence { Some(pose) } else { None },
        })));
        if let Some(frame) = self.frame.as_ref().filter(|_| drive.is_driving()) {
            cx.player.count_distance_of(frame, TestDrive::CAR);
        }
    }

    /// Hands on what has been built, and begins on the latest revision.
    fn build(&mut self, document: &TrackDocument, revision: u64, profile: Profile, now: Instant) {
        let (is_driving, scene) = (self.is_driving(), self.scene.get_mut());
        if let Some(version) = self.builds.draft(document, revision) {
            scene.follow(version.track, version.revision);
        }
        self.behind_since = scene.is_behind().then(|| self.behind_since.unwrap_or(now));
        let may_begin = is_driving || self.behind_since.is_none_or(|since| now >= since + LONGEST_COURTESY);
        if let Some(Prepared { version, info }) = self.builds.prepare(profile, may_begin) {
            self.behind_since = self.behind_since.map(|_| now);
            match &mut self.drive {
                Some((drive, last)) => {
                    drive.change_track(info, std::mem::replace(last, version).shape != last.shape)
                }
                None => self.drive = Some((TestDrive::new(info), version)),
            }
        }
    }

    /// Returns false if a drive is wanted, and there turns out to be no track.
    fn begin_drive(&mut self, revision: u64) -> bool {
        let Some((place, wanted)) = &mut self.wanted_drive else { return true };
        let (place, wanted) = (*place, *wanted.get_or_insert(revision));
        if self.builds.built.as_ref().is_none_or(|built| built.revision < wanted) {
            return true;
        }
        let Some(latest) = &self.builds.latest else { return self.wanted_drive.take().is_none() };
        if let Some((drive, version)) = &mut self.drive
            && version.revision >= wanted.min(latest.revision)
        {
            drive.drive_from(place);
            self.wanted_drive = None;
        }
        true
    }

    pub(crate) fn built(&self) -> Option<&Built> {
        self.builds.built.as_ref()
    }

    /// The one whose road the picture shows.
    pub(crate) fn shown_revision(&self) -> Option<u64> {
        self.scene.borrow().shown_revision()
    }

    /// From the editor's `camera`, which looks at `focus` on the ground; or during a drive, from the player's own.
    pub(crate) fn backdrop<'a>(&'a self, camera: Camera, focus: Vec3, cx: &'a Context) -> Backdrop<'a> {
        let (settings, race) = (cx.settings(), self.drive.as_ref().zip(self.frame.as_ref()));
        let is_at_the_wheel =
            race.is_some_and(|((drive, _), frame)| drive.is_driving() && frame.car(TestDrive::CAR).is_some());
        let braking_line = settings.view.braking_line && is_at_the_wheel;
        let traffic = race.map(|((drive, _), frame)| Traffic {
            info: drive.info(),
            frame,
            marks: drive.marks(),
            braking_line,
        });
        let drive = race.filter(|_| is_at_the_wheel).map(|((drive, _), frame)| Shot {
            info: drive.info(),
            frame,
            followed: TestDrive::CAR,
            mode: settings.camera_in(Seat::FIRST),
            controls: self.camera_controls,
            braking_line,
        });
        Backdrop::Editor(EditorShot { scene: &self.scene, camera, focus, traffic, drive })
    }

    /// Along the road if `place` is on or near one, and otherwise towards the nearest.
    pub(crate) fn drive_from(&mut self, place: Vec3) {
        self.wanted_drive = Some((place, None));
    }

    pub(crate) fn stop_driving(&mut self) {
        self.wanted_drive = None;
        self.drive.iter_mut().for_each(|(drive, _)| drive.stop());
    }

    /// From the moment that a drive is asked for.
    pub(crate) fn is_driving(&self) -> bool {
        self.wanted_drive.is_some() || self.drive.as_ref().is_some_and(|(drive, _)| drive.is_driving())
    }

    pub(crate) fn pose(&self) -> Option<DriverPose> {
        self.drive.as_ref()?.0.pose()
    }

    pub(crate) fn show_hud(&self, ui: &mut Ui, cx: &Context, window: &FrameInfo) {
        let drive = self.drive.as_ref().filter(|(drive, _)| drive.is_driving());
        let (Some((drive, _)), Some(frame), [camera]) = (drive, &self.frame, window.cameras) else { return };
        let (info, view) = (drive.info(), &cx.settings().view);
        let legends = cx.player.legends(window.controls).with(info.race.rules().into());
        let hud = Hud {
            info,
            frame,
            followed: TestDrive::CAR,
            camera,
            instruments: self.scene.borrow().instruments,
            units: view.units,
            pace_notes: view.pace_notes,
            driver: Some(hud::Driver { legends, record: None, first_race: false }),
            showing: Showing::Match,
        };
        hud.show_test_drive(ui, drive.is_timed());
    }

    /// The best clean lap that was driven wholly on the shape that the track has at this revision.
    pub(crate) fn best_lap(&self, revision: u64) -> Option<(Millis, CarChoice)> {
        let ((drive, driven), latest) = self.drive.as_ref().zip(self.builds.latest.as_ref())?;
        drive.best_lap().filter(|_| latest.revision == revision && latest.shape == driven.shape).cloned()
    }
}

//! Time trial's and the replays' screens, with a trial that was really driven.

use std::time::{Duration, SystemTime};

use anyhow::Context;
use egui::Ui;
use hairpin_room::{Lap, Medal, Profile, Replay, ReplayWriter, TrackChoice, Trial, TrialCourse, Unverified};
use hairpin_sim::{Aids, Input, Millis, TICK_RATE};

use super::cast::{Cast, Moment, OWN_CAR};
use crate::camera::CameraMode;
use crate::settings::{Course, Holder, Records};
use crate::shelf::Shelved;
use crate::ui::figures;
use crate::ui::hud::TrialHud;
use crate::ui::medals::MedalBook;
use crate::ui::screens::trial::{pause, records, setup};
use crate::ui::screens::{replays, viewer};

pub(crate) struct Evening {
    course: TrialCourse,
    medals: MedalBook,
    records: Records,
    laps: Vec<Lap>,
    replays: Vec<Shelved>,
}

impl Evening {
    /// `writer` has just recorded a race.
    pub(super) fn new(track: TrackChoice, writer: &ReplayWriter) -> anyhow::Result<Self> {
        let race = writer.latest()?;
        let course = TrialCourse { track, ..TrialCourse::default() };
        let mut profile = Profile::default();
        profile.aids = Aids::BEGINNER;
        let mut trial = Trial::new(&course, &profile)?;
        trial.record(writer.clone());
        let flat_out = (0..600 * TICK_RATE).filter_map(|_| trial.step(Input::from_axes(0.0, 1.0, 0.0)));
        let laps = flat_out.take(3).collect();
        drop(trial);

        let (medals, mut records) = (MedalBook::default(), Records::default());
        medals.drive(course.clone());
        let silver = medals.of(&course).medals().context("there are no medals")?.time(Medal::Silver);
        records.offer(&Holder::default(), &Course::of(&course), ["", ""], Millis(silver.0 - 412));
        let shelved = |(replay, kept): (&Replay, bool)| Shelved {
            path: format!("Hairpin/replays/{}.hairpin", replay.summary().file_stem()).into(),
            kept,
            summary: Ok(replay.summary().clone()),
        };
        let mut replays = [(&race, true), (&writer.latest()?, false)].map(shelved).to_vec();
        let summary = Err(hairpin_room::ReplayError::Newer.to_string());
        replays.push(Shelved { path: "Hairpin/replays/from-brice.hairpin".into(), kept: true, summary });
        Ok(Self { course, medals, records, laps, replays })
    }
}

pub(super) fn trial_setup(ui: &mut Ui, cast: &Cast) {
    let Evening { course, medals, records, .. } = &cast.evening;
    let screen = setup::Screen {
        course: &TrialCourse::default(),
        rival: setup::Rival::Best,
        friend: None,
        targets: &medals.of(course),
        aids: cast.settings.driver.aids,
        units: cast.settings.view.units,
        record: figures::Record { best: records.best(&Holder::default(), &Course::of(course)), old: None },
        catalogue: &cast.catalogue,
    };
    screen.show(ui);
}

pub(super) fn trial_records(ui: &mut Ui, cast: &Cast) {
    let (Evening { medals, records, .. }, course) = (&cast.evening, &TrialCourse::default());
    records::Screen { course, records, medals, catalogue: &cast.catalogue }
        .show(ui, &mut records::Form::new(course.direction, Holder::default()));
}

pub(super) fn old_times(ui: &mut Ui, cast: &Cast) {
    let (mut records, course) = (Records::default(), &TrialCourse::default());
    let edited = Course { track: "file-0".into(), ..Course::of(course) };
    records.offer(&Holder::default(), &edited, ["Our street", ""], Millis(41_007));
    let mut form = records::Form::new(course.direction, Holder::default());
    form.shows_old_times = true;
    records::Screen { course, records: &records, medals: &cast.evening.medals, catalogue: &cast.catalogue }
        .show(ui, &mut form);
}

pub(super) fn trial_hud(ui: &mut Ui, cast: &Cast) {
    let Evening { course, medals, records, .. } = &cast.evening;
    let (targets, camera) = (medals.of(course), cast.camera(Moment::SecondLap, CameraMode::Chase));
    let hud = TrialHud {
        hud: cast.hud(cast.frame(Moment::SecondLap), &camera),
        lap: 2,
        record: records.best(&Holder::default(), &Course::of(course)),
        medals: targets.medals(),
        ghost: targets.medals().map(|set| (&**set.ghost(Medal::Gold), false)),
    };
    hud.show(ui);
}

pub(super) fn trial_pause(ui: &mut Ui, cast: &Cast) {
    pause::show(ui, &cast.evening.laps);
}

pub(super) fn replay_list(ui: &mut Ui, cast: &Cast) {
    let (replays, now) = (Some(&cast.evening.replays[..]), SystemTime::now() + Duration::from_secs(7200));
    replays::Screen { replays, records: &cast.evening.records, now }.show(ui, &mut replays::Form::default());
}

pub(super) fn replay_viewer(ui: &mut Ui, cast: &Cast) {
    let camera = cast.camera(Moment::SecondLap, CameraMode::Tv);
    let mut hud = cast.hud(cast.frame(Moment::SecondLap), &camera);
    hud.driver = None;
    let verdict = Err(Unverified::OtherPhysics { release: String::new() });
    let span = 0.0..=cast.frame(Moment::Flag).seconds;
    viewer::Screen { hud, span, verdict: Some(&verdict), legends: cast.legends() }
        .show(ui, &mut viewer::Deck::following(OWN_CAR));
}

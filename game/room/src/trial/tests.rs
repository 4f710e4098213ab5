use std::sync::LazyLock;

use hairpin_sim::{AiLevel, Device, Driver, TEST_TRACK, TICK_RATE, built_in_cars};

use super::*;

fn course() -> TrialCourse {
    TrialCourse { track: TrackChoice::built_in(TEST_TRACK.id).unwrap(), ..TrialCourse::default() }
}

static MEDALS: LazyLock<Medals> = LazyLock::new(|| Medals::drive(&course()).unwrap());

fn trial() -> Trial {
    Trial::new(&course(), &Profile::default()).unwrap()
}

/// Lets the AI drive so many laps, and calls `each_tick` on the way.
fn drive(trial: &mut Trial, level: AiLevel, laps: usize, mut each_tick: impl FnMut(&mut Trial)) {
    let info = trial.info().clone();
    let mut driver = Driver::new(&info.race, Trial::CAR, 0, level, 0, Device::Pad);
    for _ in 0..60 * TICK_RATE {
        let state = &trial.race.state;
        trial.step(driver.drive(&info.race, state.shared(), state.objects()));
        each_tick(trial);
        if trial.laps().len() == laps {
            return;
        }
    }
    panic!("the laps were not driven");
}

fn best(trial: &Trial) -> Millis {
    trial.laps().iter().map(|lap| lap.time).min().unwrap()
}

#[test]
fn a_beginner_who_never_steers_wins_no_medal() {
    let (track, car) = (TrackChoice::built_in("speedbowl").unwrap(), CarChoice::built_in("formula").unwrap());
    let course = TrialCourse { track, direction: Direction::Forward, car, wet: false };
    let mut trial = Trial::new(&course, &Profile { aids: Aids::BEGINNER, ..Profile::default() }).unwrap();
    let lap = (0..200 * TICK_RATE).find_map(|_| trial.step(Input::from_axes(0.0, 1.0, 0.0))).unwrap();
    assert_eq!(Medals::drive(&course).unwrap().won_by(Some(lap.time)), None);
}

#[test]
fn each_medal_is_the_time_that_a_driver_of_its_level_really_takes() {
    let mut trial = trial();
    for (level, medal) in AiLevel::ALL.into_iter().zip(Medal::ALL) {
        trial.restart();
        drive(&mut trial, level, 2, |_| {});
        let lap = best(&trial);
        assert_eq!((MEDALS.time(medal), MEDALS.won_by(Some(lap))), (lap, Some(medal)));
        let just_short = Some(Millis(lap.0 + 1));
        assert!(MEDALS.won_by(just_short) < Some(medal));
        assert_eq!(MEDALS.next_after(just_short), medal);
    }
    assert_eq!((MEDALS.won_by(None), MEDALS.next_after(None)), (None, Medal::Bronze));
}

#[test]
#[ignore = "it takes minutes"]
fn every_built_in_course_has_four_different_medals() {
    let tracks = TrackChoice::all_for(Mode::TimeTrial);
    for (track, car) in
        tracks.flat_map(|track| built_in_cars().iter().map(move |car| (track.clone(), car.id)))
    {
        for direction in [Direction::Forward, Direction::Reverse] {
            let (track, car) = (track.clone(), CarChoice::built_in(car).unwrap());
            let course = TrialCourse { track, direction, car, wet: false };
            let times = Medals::drive(&course).map(|medals| Medal::ALL.map(|medal| medals.time(medal).0));
            println!("{} {} {direction:?}: {times:?}", course.track.id(), course.car.id());
            assert!(times.is_some_and(|times| times.is_sorted_by(|slower, faster| slower > faster)));
        }
    }
}

#[test]
fn a_track_from_a_file_has_medals_of_its_own_and_travels_in_its_replays() {
    let longer: Arc<str> = TEST_TRACK.source.replace("34", "60").into();
    let course = TrialCourse { track: TrackChoice::with_text(TEST_TRACK.id, &longer), ..course() };
    let medals = Medals::drive(&course).unwrap();
    assert!(Medal::ALL.map(|medal| medals.time(medal)).is_sorted_by(|slower, faster| slower > faster));
    assert!(medals.time(Medal::Platinum) > MEDALS.time(Medal::Silver));
    assert_eq!(medals.ghost(Medal::Gold).course, course);
    assert_eq!(medals.ghost(Medal::Gold).medal, Some(Medal::Gold));

    let crossed: Arc<str> = TEST_TRACK.source.replace("radius = 26", "radius = 900").into();
    assert!(Medals::drive(&TrialCourse { track: TrackChoice::with_text("", &crossed), ..course }).is_none());
}

#[test]
fn wet_medals_are_slower_and_a_wet_nights_replay_gives_a_wet_ghost() {
    let wet = TrialCourse { wet: true, ..course() };
    let medals = Medals::drive(&wet).unwrap();
    for medal in Medal::ALL {
        let ratio = medals.time(medal).seconds() / MEDALS.time(medal).seconds();
        assert!((1.05..1.25).contains(&ratio), "{medal:?}: {ratio}");
    }

    let (mut trial, writer) =
        (Trial::at(TimeOfDay::Night, &wet, &Profile::default()).unwrap(), crate::replay::tests::writer());
    trial.record(writer.clone());
    drive(&mut trial, AiLevel::Hard, 1, |trial| {
        assert_eq!(trial.frame(1.0).conditions.time, TimeOfDay::Night)
    });
    drop(trial);
    let replay = writer.latest().unwrap();
    assert_eq!(Ghost::of(&replay, &replay.summary().best_laps[0]).unwrap().course, wet);
    replay.verify().unwrap();
}

#[test]
fn a_ghost_wears_its_drivers_livery() {
    let livery = crate::Livery { pattern: crate::Pattern::Hoops, number: 42, ..Default::default() };
    let profile = Profile { livery, ..Profile::default() };
    let (mut friend, mut own) = (Trial::new(&course(), &profile).unwrap(), trial());
    drive(&mut friend, AiLevel::Hard, 1, |_| {});
    own.ghost = friend.best_lap().cloned();
    let paintwork = own.frame(1.0).entrants.iter().map(crate::Entrant::paintwork).collect::<Vec<_>>();
    assert_eq!(paintwork, [Profile::default().paintwork(), profile.paintwork()]);
}

#[test]
fn the_ghost_of_the_same_lap_stays_inside_the_car_with_no_gap() {
    let mut trial = trial();
    drive(&mut trial, AiLevel::Hard, 1, |trial| assert!(trial.frame(1.0).cars[1].retired));
    trial.ghost = trial.best_lap().cloned();
    let (first, info) = (trial.laps()[0], trial.info().clone());
    assert_eq!(first.sectors.iter().map(|sector| sector.unwrap().0).sum::<u32>(), first.time.0);
    assert_eq!(
        trial.ghost.as_ref().map(|ghost| (ghost.time, ghost.sectors)),
        Some((first.time, first.sectors))
    );

    trial.restart();
    assert!(Arc::ptr_eq(trial.info(), &info) && trial.laps().is_empty());
    let mut shown = 0;
    drive(&mut trial, AiLevel::Hard, 1, |trial| {
        let frame = trial.frame(0.5);
        let ([own, ghost], progress) = ([frame.cars[0], frame.cars[1]], frame.progress[0]);
        if progress.lap_time == Millis(0) && trial.laps().is_empty() {
            assert!(ghost.retired && progress.gap_to_best.is_none(), "it waits for the line");
        } else if progress.lap_time > Millis(20) {
            shown += u32::from(!ghost.retired && ghost.ghost);
            assert!(
                own.position.distance(ghost.position) < 0.05 && progress.gap_to_best.unwrap().abs() <= 3,
                "{progress:?}"
            );
        }
    });
    assert_eq!(trial.laps(), [first], "a restart leaves nothing behind");
    assert!(Millis::from_ticks(shown).0.abs_diff(first.time.0) < 60);
}

#[test]
fn the_gap_to_a_faster_ghost_grows_to_the_difference_of_the_laps() {
    let mut trial = trial();
    (trial.ghost, trial.shows_ghost) = (Some(MEDALS.ghost(Medal::Platinum).clone()), false);
    let mut gaps = Vec::new();
    drive(&mut trial, AiLevel::Easy, 1, |trial| {
        let frame = trial.frame(1.0);
        assert!(frame.cars[1].retired);
        gaps.extend(frame.progress[0].gap_to_best.filter(|_| trial.laps().is_empty()));
    });
    let lost = (best(&trial).0 - MEDALS.time(Medal::Platinum).0) as i32;
    assert!(gaps[0].abs() < 20 && (gaps[gaps.len() - 1] - lost).abs() < 20 && lost > 1000, "{gaps:?}");
}

#[test]
fn a_laps_sectors_are_still_held_against_the_old_ghost_once_it_has_replaced_it() {
    let (mut trial, bronze) = (trial(), MEDALS.ghost(Medal::Bronze));
    trial.ghost = Some(bronze.clone());
    drive(&mut trial, AiLevel::Expert, 1, |_| {});
    trial.ghost = trial.best_lap().cloned();
    let progress = trial.frame(1.0).progress[0];
    assert_eq!((progress.sectors, progress.best_sectors), (trial.laps()[0].sectors, bronze.sectors));
}

#[test]
fn a_lap_across_the_infield_does_not_count_and_leaves_no_ghost() {
    let wide: Arc<str> = TEST_TRACK.source.replace("run_off = 3", "run_off = 10").into();
    let course = TrialCourse { track: TrackChoice::of_file(wide), ..course() };
    let mut trial = Trial::new(&course, &Profile::default()).unwrap();
    let track = trial.info().track.clone();
    let lap = (0..60 * TICK_RATE).find_map(|_| {
        let car = trial.frame(1.0).cars[0];
        let ahead = &track.road().sections()[track.road().section_index(car.distance + 14.0)];
        let aim = car.rotation.inverse() * (ahead.centre + ahead.right * 11.0 - car.position);
        trial.step(Input::from_axes(aim.x / 2.0, (9.0 - car.speed()).clamp(0.0, 1.0), 0.0))
    });
    assert_eq!(lap.map(|lap| lap.counts), Some(false));
    assert!(trial.best_lap().is_none());
}

#[test]
fn a_trial_verifies_through_a_restart_and_changes_of_aids() {
    let (mut trial, writer) = (trial(), crate::replay::tests::writer());
    trial.record(writer.clone());
    trial.set_aids(Aids { abs: false, ..Aids::STANDARD });
    (0..100).for_each(|_| _ = trial.step(Input::from_axes(1.0, 1.0, 0.0)));
    trial.restart();
    drive(&mut trial, AiLevel::Medium, 2, |trial| {
        if trial.laps().len() == 1 {
            trial.set_aids(Aids::BEGINNER);
        }
    });
    assert_eq!(trial.race.state.objects().car(CarId(0)).unwrap().aids(), Aids::BEGINNER);
    let killed = writer.latest().unwrap();
    let ghost = Ghost::of(&killed, killed.summary().featured_lap().unwrap()).unwrap();
    assert_eq!((ghost.time, ghost.course), (best(&trial), course()), "a record's lap is written at once");

    let best = best(&trial);
    drop(trial);
    let replay = writer.latest().unwrap();
    assert!(replay.summary().whole);
    assert_eq!((replay.summary().mode, replay.summary().cars.len()), (Mode::TimeTrial, 1));
    assert_eq!(replay.verify().unwrap().rows[0].standing.best_lap, Some(best));
}

/// East, round a hairpin and back, with bare ground for a short cut across the neck.
fn hook() -> TrialCourse {
    let text = "format = 2\nname = 'Hook'\nlandscape = 'canyon'\nkind = 'sprint'\nhills = 0\npoints = [
        { x = 0, z = 0 }, { x = 60, z = 0, free = true }, { x = 230, z = 0, radius = 25, free = true },
        { x = 230, z = 50, radius = 25, free = true }, { x = 60, z = 50 }, { x = 0, z = 50 }]
        land = [{ x = 80, z = 25, radius = 120, surface = 'dirt' }]";
    TrialCourse { track: TrackChoice::of_file(text.into()), ..TrialCourse::default() }
}

#[test]
fn a_sprint_is_one_run_with_medals_a_ghost_and_a_replay() {
    let medals = Medals::drive(&hook()).unwrap();
    assert!(Medal::ALL.map(|medal| medals.time(medal)).is_sorted_by(|slower, faster| slower > faster));
    let (mut trial, writer) =
        (Trial::new(&hook(), &Profile::default()).unwrap(), crate::replay::tests::writer());
    trial.record(writer.clone());
    trial.ghost = Some(medals.ghost(Medal::Gold).clone());
    drive(&mut trial, AiLevel::Hard, 1, |trial| {
        let frame = trial.frame(1.0);
        if frame.progress[0].lap_time > Millis(1500) && !frame.progress[0].finished {
            assert!(frame.cars[0].position.distance(frame.cars[1].position) < 0.1);
            assert!(frame.progress[0].gap_to_best.unwrap().abs() <= 5, "{:?}", frame.progress[0]);
        }
    });
    (0..TICK_RATE).for_each(|_| assert_eq!(trial.step(Input::from_axes(0.0, 1.0, 0.0)), None));
    let progress = trial.frame(1.0).progress[0];
    assert_eq!((progress.finished, progress.gap_to_best), (true, Some(0)));
    assert!(trial.laps()[0].counts && best(&trial) == medals.time(Medal::Gold));

    drop(trial);
    let replay = writer.latest().unwrap();
    let ghost = Ghost::of(&replay, replay.summary().featured_lap().unwrap()).unwrap();
    assert!((ghost.seconds_to(300.0) - medals.ghost(Medal::Gold).seconds_to(300.0)).abs() < 0.01);
    assert_eq!(replay.verify().unwrap().rows[0].standing.best_lap, Some(medals.time(Medal::Gold)));
}

#[test]
fn a_run_by_a_short_cut_counts_and_its_gap_is_true_once_it_is_back_on_the_road() {
    let mut trial = Trial::new(&hook(), &Profile::default()).unwrap();
    drive(&mut trial, AiLevel::Easy, 1, |_| {});
    let (by_road, mut last_gap) = (best(&trial), 0);
    trial.ghost = trial.best_lap().cloned();
    trial.restart();
    let mut ahead = vec![(-30.0, 50.0), (72.0, 50.0), (92.0, 25.0), (72.0, 0.0)];
    let run = (0..60 * TICK_RATE).find_map(|_| {
        let (frame, (x, z)) = (trial.frame(1.0), *ahead.last()?);
        let car = frame.cars[0];
        let aim = car.rotation.inverse() * (glam::Vec3::new(x, car.position.y, z) - car.position);
        ahead.pop_if(|_| aim.length() < 5.0);
        last_gap = frame.progress[0].gap_to_best.unwrap_or(0);
        trial.step(Input::from_axes(3.0 * aim.x / aim.length(), (12.0 - car.speed()).clamp(0.0, 1.0), 0.0))
    });
    let gained = run.unwrap().time.0 as i32 - by_road.0 as i32;
    assert!(
        run.unwrap().counts && gained < -3000 && (last_gap - gained).abs() < 50,
        "{last_gap} and {gained}"
    );
    assert_eq!(trial.best_lap().map(|ghost| ghost.time), run.map(|run| run.time));
}

use std::fs;
use std::sync::LazyLock;

use hairpin_room::{Profile, Replay, TrackChoice, Trial, TrialCourse};
use hairpin_sim::{Aids, Input, TEST_TRACK};
use tempfile::TempDir;

use super::*;

pub(crate) fn test_course() -> TrialCourse {
    TrialCourse { track: TrackChoice::built_in(TEST_TRACK.id).unwrap(), ..TrialCourse::default() }
}

/// A beginner named Brice drives one lap with the throttle held.
fn record_a_lap(writer: &ReplayWriter) {
    let mut profile = Profile::default();
    (profile.name, profile.aids) = ("Brice".into(), Aids::BEGINNER);
    let mut trial = Trial::new(&test_course(), &profile).unwrap();
    trial.record(writer.clone());
    (0..3600).find_map(|_| trial.step(Input::from_axes(0.0, 1.0, 0.0))).unwrap();
}

/// The file of that lap.
pub(crate) static LAP: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let writer = ReplayWriter::new(Destination::Temporary, drop);
    record_a_lap(&writer);
    fs::read(writer.wait().unwrap()).unwrap()
});

pub(crate) fn lap_time() -> Millis {
    Replay::from_bytes(LAP.clone()).unwrap().summary().featured_lap().unwrap().time()
}

/// Puts a copy of that among the recent ones, as if it had been recorded at `second` with a lap of `time`.
fn add_recent(home: &TempDir, second: usize, time: Millis) -> PathBuf {
    let mut lines = LAP.splitn(3, |byte| *byte == b'\n');
    let [first, summary, body] = [(); 3].map(|()| lines.next().unwrap());
    let mut summary: serde_json::Value = serde_json::from_slice(summary).unwrap();
    (summary["recorded_us"], summary["best_laps"][0]["time_ms"]) =
        ((second * 1_000_000).into(), time.0.into());
    let path = home.path().join(format!("replays/recent/{second}.hairpin"));
    let bytes = [first, summary.to_string().as_bytes(), body].join(&b'\n');
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, bytes)).unwrap();
    path
}

fn names(home: &TempDir) -> Vec<String> {
    let list = Folder::new(home.path()).list();
    list.iter().map(|replay| replay.path.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

/// Waits for all that the store was given, and returns what it had to tell.
fn close(mut store: ReplayStore) -> Vec<News> {
    store.writer.wait();
    store.send(Task::Stop);
    store.worker.take().unwrap().join().unwrap();
    store.update(&Records::default())
}

#[test]
fn the_oldest_are_pruned_but_none_that_is_kept_holds_a_record_is_running_or_cannot_be_read() {
    let home = TempDir::new().unwrap();
    let (folder, mut records) = (Folder::new(home.path()), Records::default());
    let [_, brice] = records.holders(["Ada", "Brice"]).try_into().unwrap();
    records.offer(&brice, &Course::of(&test_course()), ["", ""], Millis(30_000));
    add_recent(&home, 1, Millis(30_000));
    // With the records unread, the fastest lap may still be one.
    add_recent(&home, 2, Millis(1000));
    folder.set_kept(&add_recent(&home, 3, Millis(40_000)), true).unwrap();
    (4..MOST_RECENT + 6).for_each(|second| _ = add_recent(&home, second, Millis(40_000)));
    fs::write(folder.recent.join("future.hairpin"), "Hairpin replay 9\n").unwrap();
    fs::write(folder.recent.join("running.hairpin"), &LAP[..LAP.len() - 1]).unwrap();

    let mut store = ReplayStore::open(Some(home.path()));
    store.update(&records);
    record_a_lap(&store.writer);
    assert_eq!(close(store), []);
    let names = names(&home);
    let stay = (7..MOST_RECENT + 6).rev().chain([3, 2, 1]).map(|second| second.to_string());
    assert!(names[0].contains("-test-oval-") && names[1] == "running");
    assert_eq!(names[2..], stay.chain(["future".to_owned()]).collect::<Vec<_>>());
}

/// Elsewhere a file that is mostly a hole may take its full size.
#[test]
#[cfg(unix)]
fn a_nights_track_day_outlasts_the_next_races_and_pushes_out_no_other_replay() {
    use super::folder::{LEAST_RECENT, MOST_RECENT_BYTES};

    let home = TempDir::new().unwrap();
    let folder = Folder::new(home.path());
    (1..=20).for_each(|second| _ = add_recent(&home, second, Millis(9000 + second as u32)));
    let night = add_recent(&home, 21, Millis(40_000));
    fs::File::options().write(true).open(&night).unwrap().set_len(MOST_RECENT_BYTES + 1).unwrap();
    for later in 1..=LEAST_RECENT {
        folder.prune(&add_recent(&home, 21 + later, Millis(40_000)), &Records::default());
        assert_eq!(night.exists(), later < LEAST_RECENT);
    }
    assert_eq!(names(&home).len(), 20 + LEAST_RECENT);
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once_and_no_file_replaces_another() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    fs::write(home.path().join("replays/recent"), "in the way").unwrap();
    let store = ReplayStore::open(Some(home.path()));
    (0..2).for_each(|_| record_a_lap(&store.writer));
    store.writer.wait();

    let [kept, other] = ["replays/a.hairpin", "a.hairpin"].map(|name| home.path().join(name));
    fs::write(&kept, "mine").and_then(|()| fs::write(&other, "theirs")).unwrap();
    store.set_kept(&other, true);
    (0..2).for_each(|_| store.save_picture("lap".into(), Picture { width: 1, height: 1, rgba: vec![9; 4] }));

    let [News::Problem(full), News::Problem(taken), News::Done(_), News::Done(second)] = &close(store)[..]
    else {
        panic!("the news was not two problems and two pictures");
    };
    assert!(
        full.contains("cannot be written")
            && taken.contains("is there already")
            && second.starts_with("Saved lap-2.png in ")
    );
    assert_eq!(fs::read_to_string(kept).unwrap(), "mine");
}

#[test]
fn a_records_ghost_is_its_own_lap_or_else_one_that_ended_a_moment_later() {
    let home = TempDir::new().unwrap();
    (1..)
        .zip([29_990, 30_040, 30_020])
        .for_each(|(second, time)| _ = add_recent(&home, second, Millis(time)));
    let mut store = ReplayStore::open(None);
    store.files = Some(Folder::new(home.path()).list());
    let ghost =
        |record| store.find_lap(&Course::of(&test_course()), Millis(record)).map(|(_, lap)| lap.time().0);
    assert_eq!([30_040, 30_000, 20_000].map(ghost), [Some(30_040), Some(30_020), None]);
}

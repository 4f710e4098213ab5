use std::fs;
use std::sync::LazyLock;

use hairpin_room::{Profile, TrackChoice, Trial, TrialCourse};
use hairpin_sim::{Aids, Input, TEST_TRACK};
use tempfile::TempDir;

use super::*;

pub(crate) fn test_course() -> TrialCourse {
    TrialCourse { track: TrackChoice::built_in(TEST_TRACK.id).unwrap(), ..TrialCourse::default() }
}

/// A beginner named Brice, who has not yet moved.
fn trial() -> Trial {
    let mut profile = Profile::default();
    (profile.name, profile.aids) = ("Brice".into(), Aids::BEGINNER);
    Trial::new(&test_course(), &profile).unwrap()
}

/// One lap with the throttle held.
pub(crate) static LAP: LazyLock<Arc<Replay>> = LazyLock::new(|| {
    let mut trial = trial();
    (0..3600).find_map(|_| trial.step(Input::from_axes(0.0, 1.0, 0.0))).unwrap();
    Arc::new(trial.replay().unwrap())
});

/// Recordings with no lap in them, each later than the last.
fn false_starts(count: usize) -> Vec<Arc<Replay>> {
    let mut trial = trial();
    let one = |_| {
        trial.restart();
        trial.step(Input::default());
        Arc::new(trial.replay().unwrap())
    };
    (0..count).map(one).collect()
}

fn names(home: &TempDir) -> Vec<String> {
    let list = Folder::new(home.path()).list();
    list.iter().map(|replay| replay.path.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

/// Waits for all that the shelf was given, and returns what it had to tell.
fn close(mut shelf: Shelf) -> Vec<News> {
    shelf.intake.order(Order::Stop);
    shelf.keeper.take().unwrap().join().unwrap();
    shelf.update(&Records::default())
}

#[test]
fn the_oldest_are_pruned_but_none_that_is_kept_holds_a_record_or_cannot_be_read() {
    let home = TempDir::new().unwrap();
    let (lap, recent) = (LAP.clone(), home.path().join("replays/recent"));
    let others = false_starts(MOST_RECENT + 3);
    let stem = |replay: &Replay| file_stem(replay.summary());
    let time = lap.summary().standings[0].best_lap().unwrap();
    let mut records = Records::default();
    records.offer(&Course::of(&test_course()), time);
    fs::create_dir_all(&recent).unwrap();
    fs::write(recent.join("future.hairpin"), "Hairpin replay 9\n").unwrap();

    let mut shelf = Shelf::open(Some(home.path()));
    shelf.update(&records);
    [&lap, &others[0]].into_iter().for_each(|replay| shelf.intake().save(replay.clone()));
    shelf.set_kept(&recent.join(format!("{}.hairpin", stem(&others[0]))), true);
    others[1..].iter().for_each(|replay| shelf.intake().save(replay.clone()));
    assert_eq!(close(shelf), []);
    let stay = others[3..].iter().rev().chain([&others[0], &lap]).map(|replay| stem(replay));
    assert_eq!(names(&home), stay.chain(["future".to_owned()]).collect::<Vec<_>>());

    // A second player's laps set no record, and that is no reason to keep every one.
    let (mut slower, key) = (lap.to_bytes().unwrap(), b"\"best_lap_ms\":");
    slower.insert(slower.windows(key.len()).position(|window| window == key).unwrap() + key.len(), b'9');
    fs::write(recent.join("slower.hairpin"), slower).unwrap();

    // With the records unread, the lap may still be one. Once it is known to be beaten, it is not.
    for (record, stays) in [(None, true), (Some(Millis(time.0 - 1)), false)] {
        let mut shelf = Shelf::open(Some(home.path()));
        let mut records = Records::default();
        record.into_iter().for_each(|record| records.offer(&Course::of(&test_course()), record));
        shelf.update(&records);
        shelf.intake().save(others[1].clone());
        drop(shelf);
        assert_eq!(names(&home).contains(&stem(&lap)), stays);
        assert!(!names(&home).contains(&"slower".to_owned()));
        assert!(names(&home).contains(&stem(&others[1])), "what was just saved is never pruned");
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once_and_no_file_replaces_another() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    fs::write(home.path().join("replays/recent"), "in the way").unwrap();
    let shelf = Shelf::open(Some(home.path()));
    false_starts(2).into_iter().for_each(|replay| shelf.intake().save(replay));

    let [kept, other] = ["replays/a.hairpin", "a.hairpin"].map(|name| home.path().join(name));
    fs::write(&kept, "mine").and_then(|()| fs::write(&other, "theirs")).unwrap();
    shelf.set_kept(&other, true);
    (0..2).for_each(|_| shelf.save_picture("lap".into(), Picture { width: 1, height: 1, rgba: vec![9; 4] }));

    let [News::Problem(full), News::Problem(taken), News::Done(_), News::Done(second)] = &close(shelf)[..]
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
fn a_files_name_is_a_date_and_only_the_letters_of_the_tracks() {
    let mut summary = LAP.summary().clone();
    (summary.recorded_us, summary.track.name) =
        (1_709_251_199_000_255, format!("../Côte: {}", "山".repeat(60)));
    assert_eq!(file_stem(&summary), format!("2024-02-29-235959-côte-{}-000ff", "山".repeat(19)));
    assert_eq!(
        [0, 11_016, 47_541, 146_097].map(folder::date),
        [(1970, 1, 1), (2000, 2, 29), (2100, 3, 1), (2370, 1, 1)]
    );
}

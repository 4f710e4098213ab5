use std::fs;

use tempfile::TempDir;

use super::*;
use crate::settings::Stored;

/// Frozen: every later release must read these as they are.
const FORMAT_1: &str = include_str!("../samples/records-1.toml");
const FORMAT_2: &str = include_str!("../samples/records-2.toml");
const FORMAT_3: &str = include_str!("../samples/records-3.toml");

const NAMES: [&str; 2] = ["Orchard Park", "Wren"];

fn orchard() -> Course {
    Course { track: "orchard".into(), reverse: false, car: "roadster".into(), wet: false }
}

fn home_with(text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("records.toml"), text).unwrap();
    home
}

fn open(home: &TempDir) -> Stored<Records> {
    let mut stored = Stored::open(home.path());
    assert_eq!(crate::settings::tests::told(&mut stored), None);
    stored
}

fn times(records: &Records, holder: &Holder) -> Vec<(u32, Option<Change>)> {
    records.laps_of(holder).map(|lap| (lap.time_ms, lap.change())).collect()
}

/// When the physics, a track or a car is changed on purpose, this must say that its times are old. The constants
/// stay as they are.
#[test]
fn the_first_releases_times_can_still_be_matched() {
    let mut text = "format = 1\n".to_owned();
    for ((track, _), (car, _)) in FORMAT_1_TRACKS.iter().zip(FORMAT_1_CARS.iter().cycle()) {
        text += &format!("[[lap]]\ntrack = '{track}'\ncar = '{car}'\nreverse = false\ntime_ms = 1\n");
    }
    text += "[[lap]]\ntrack = 'file-1'\ncar = 'file-2'\nreverse = false\ntime_ms = 1\n";
    let records = &open(&home_with(&text)).value;
    let now: Vec<_> = records.lap.iter().map(|lap| (&lap.course, conditions_now(&lap.course))).collect();
    assert_eq!(times(records, &Holder::default()), [(1, None); 8], "{now:?}");
}

#[test]
fn format_1_is_left_alone_until_a_lap_is_set_and_then_saved_whole_in_the_latest() {
    let home = home_with(FORMAT_1);
    let text = || fs::read_to_string(home.path().join("records.toml")).unwrap();
    drop(open(&home));
    assert_eq!(text(), FORMAT_1);

    let mut stored = open(&home);
    let [_, brice] = stored.value.holders(["Zoë", "Brice"]).try_into().unwrap();
    stored.value.offer(&brice, &orchard(), NAMES, Millis(64_500));
    drop(stored);
    assert!(text().contains("format = 3\n"));
    assert_eq!(text().matches(&format!("physics = \"{FORMAT_1_PHYSICS}\"")).count(), 3);
    let records = &open(&home).value;
    assert_eq!(times(records, &records.holder("Zoë")), [(62_001, None), (61_234, None)]);
    assert_eq!(times(records, &brice), [(64_500, None)]);
}

#[test]
fn format_3_opens_and_a_wet_lap_competes_only_with_wet_ones() {
    let (home, wet) = (home_with(FORMAT_3), Course { wet: true, ..orchard() });
    let bests =
        |records: &Records| [&orchard(), &wet].map(|course| records.own_best(course).map(|time| time.0));
    let mut stored = open(&home);
    assert_eq!(bests(&stored.value), [Some(61_234), Some(70_500)]);
    stored.value.offer_own(&orchard(), Millis(65_000));
    stored.value.offer_own(&wet, Millis(69_000));
    drop(stored);
    assert_eq!(bests(&open(&home).value), [Some(61_234), Some(69_000)]);
}

#[test]
fn format_2_opens_and_tells_what_has_changed_since_each_old_time() {
    let records = &open(&home_with(FORMAT_2)).value;
    let [zoe, brice] = records.everyone().try_into().unwrap();
    assert_eq!([&zoe.name, &brice.name], ["Zoë", "Brice"]);
    let old = [(70_321, Some(Change::Track)), (55_100, Some(Change::Car))];
    assert_eq!(
        times(records, &zoe),
        [(41_007, None), old[0], old[1], (61_234, None), (58_000, Some(Change::Physics))]
    );
    let both = |holder| [records.best(holder, &orchard()), records.old(holder, &orchard())];
    assert_eq!(both(&zoe), [Some(Millis(61_234)), Some(Millis(58_000))]);
    assert_eq!(both(&brice), [Some(Millis(64_500)), None]);
}

#[test]
fn an_old_time_is_neither_beaten_nor_in_the_way_of_a_slower_new_one() {
    let home = home_with(&FORMAT_2.replace(FORMAT_1_PHYSICS, "fedcba9876543210"));
    let zoe = open(&home).value.holder("Zoë");
    assert_eq!(open(&home).value.best(&zoe, &orchard()), None);
    for time in [70_000, 50_000] {
        open(&home).value.offer(&zoe, &orchard(), NAMES, Millis(time));
        let records = &open(&home).value;
        assert_eq!(records.best(&zoe, &orchard()), Some(Millis(time)));
        assert_eq!(records.lap.len(), 7);
        assert!([58_000, 61_234].iter().all(|old| records.has(&orchard(), Millis(*old))));
    }
}

#[test]
fn records_follow_their_driver_to_another_seat_and_the_main_player_to_another_name() {
    let mut records = Records::default();
    let mut race = |names: &[&str], times: &[u32]| {
        let holders = records.holders(names.iter().copied());
        for (holder, time) in holders.iter().zip(times) {
            records.offer(holder, &orchard(), NAMES, Millis(*time));
        }
        Vec::from_iter(holders.iter().map(|holder| records.best(holder, &orchard()).map_or(0, |best| best.0)))
    };
    assert_eq!(race(&["Ada", "Brice"], &[60, 50]), [60, 50]);
    assert_eq!(race(&["Cleo", " brice", "Ada"], &[70, 55, 65]), [70, 50, 60]);
    assert_eq!(race(&["Brice"], &[45]), [45]);
    assert_eq!(race(&["Ada L", "Cleo", "Dan"], &[61, 69]), [60, 69, 0]);
    assert_eq!(race(&["Dan", "Ada L"], &[]), [0, 60]);
}

#[test]
fn a_renamed_tracks_laps_and_a_days_date_are_read_and_merged() {
    const SAMPLE: &str = "[same_track]\nfile-b = 'file-a'\n[day]\nfile-a = '2027-01-31'\n";
    let on = |track: &str| Course { track: track.into(), reverse: false, car: "gt".into(), wet: false };
    let mut records: Records = toml::from_str(SAMPLE).unwrap();
    records.offer_own(&on("file-a"), Millis(61_000));
    assert_eq!(records.day_of("file-b").unwrap().to_string(), "2027-01-31");

    let mut other_window = Records::default();
    other_window.offer_own(&on("file-c"), Millis(60_000));
    other_window.share_laps("file-c", "file-b");
    hairpin_storage::StoredValue::merge(&mut records, &other_window);
    let bests = ["file-a", "file-b", "file-c", "file-d"].map(|track| records.own_best(&on(track)));
    assert_eq!(bests, [Some(Millis(60_000)), Some(Millis(60_000)), Some(Millis(60_000)), None]);
    assert_eq!(records.lap.len(), 1);
}

//! One suite for both stores, with real kills. Redis is a real `redis-server`, which each test starts.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use hairpin_netcode::master::{Archive, JobEnd, JobId};
use hairpin_room::leaderboard::{Board, BoardLaps, Driver, Placing, Query, RatedRace, ReportedLap};
use serde_json::Value;

use super::*;
use crate::test_redis::Redis;

const MASTER: PublicKey = PublicKey([0; 32]);
const PHYSICS: &str = "3d4978bb6c0d0ee9";
const WITH_ITS_FILE: &[&str] = &["--appendonly", "yes"];
const DATE_MS: u64 = 1_800_000_000_000;

fn key(number: u32) -> PublicKey {
    PublicKey(std::array::from_fn(|index| number.to_be_bytes()[index % 4]))
}

fn driver(number: u32) -> Driver {
    Driver { key: key(number), name: format!("Driver {number}") }
}

fn board(number: u8) -> Board {
    let [physics, conditions, track, track_name, car, car_name] =
        [PHYSICS, "dry", "orchard", "Orchard", "gt", "GT"].map(str::to_owned);
    Board {
        key: format!("{number:032x}"),
        physics,
        conditions,
        track,
        track_name,
        reverse: number % 2 == 1,
        car,
        car_name,
    }
}

/// Of `(driver, time)`s on one board, `second`s after the first date.
fn laps(second: u64, on: u8, times: &[(u32, u32)]) -> Report {
    let laps =
        times.iter().map(|&(who, time_ms)| ReportedLap { driver: driver(who), time_ms, ghost: Vec::new() });
    Report {
        at_ms: DATE_MS + 1000 * second,
        boards: vec![BoardLaps { board: board(on), laps: laps.collect() }],
        race: None,
    }
}

/// The same, and a race that ended in that order.
fn race(number: u32, times: &[(u32, u32)]) -> Report {
    let placings = times.iter().zip(1..).map(|((who, _), place)| Placing { driver: driver(*who), place });
    Report {
        race: Some(RatedRace { id: format!("room-{number}"), placings: placings.collect() }),
        ..laps(number.into(), 0, times)
    }
}

fn with_ghost(mut report: Report, ghost: &[u8]) -> Report {
    report.boards[0].laps[0].ghost = ghost.to_vec();
    report
}

fn top(page: &Page) -> Vec<(u64, &str, u32)> {
    page.top.iter().map(|row| (row.rank, &*row.name, row.value)).collect()
}

fn exported(store: &LeaderboardStore, table: ExportTable, format: ExportFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    Leaderboards::open(store).unwrap().export(table, format, &mut bytes).unwrap();
    bytes
}

fn everything(store: &LeaderboardStore) -> [String; 2] {
    [ExportTable::Laps, ExportTable::Ratings]
        .map(|table| String::from_utf8(exported(store, table, ExportFormat::Csv)).unwrap())
}

fn sqlite_in(folder: &Path) -> LeaderboardStore {
    LeaderboardStore::Sqlite(folder.join("leaderboards.sqlite"))
}

fn shared(redis: &Redis) -> LeaderboardStore {
    LeaderboardStore::Redis { url: redis.url(), master: MASTER }
}

macro_rules! on_both_stores {
    ($($test:ident),*) => {
        mod in_sqlite {
            $(#[test] fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(&super::sqlite_in(folder.path()));
            })*
        }
        mod in_redis {
            $(#[test] fn $test() {
                let redis = super::Redis::start(super::WITH_ITS_FILE);
                super::$test(&super::shared(&redis));
            })*
        }
    };
}

on_both_stores!(
    each_player_has_one_best_and_the_record_has_the_ghost,
    ranks_are_those_of_a_sorted_list,
    a_player_who_is_removed_leaves_no_time_rating_or_ghost,
    masters_that_are_given_the_same_races_at_once_rate_each_once,
    a_name_stays_text_in_an_export,
    a_master_that_is_killed_at_any_moment_loses_nothing_and_counts_nothing_twice
);

fn each_player_has_one_best_and_the_record_has_the_ghost(store: &LeaderboardStore) {
    let mut it = Leaderboards::open(store).unwrap();
    assert_eq!((it.page(&board(0).key, key(1)).unwrap(), it.boards(PHYSICS).unwrap()), Default::default());
    let mut renamed = laps(9, 1, &[(2, 70_000)]);
    renamed.boards[0].laps[0].driver.name = "Bo".to_owned();
    for report in [
        renamed,
        with_ghost(laps(1, 0, &[(3, 61_000), (3, 62_000)]), b"first"),
        with_ghost(laps(2, 0, &[(2, 60_000)]), b"\0faster\xff"),
        with_ghost(laps(3, 0, &[(1, 60_000)]), b"equal"),
        laps(4, 0, &[(2, 65_000), (4, 59_000)]),
    ] {
        it.store(&report).unwrap();
    }
    let page = it.page(&board(0).key, key(1)).unwrap();
    assert_eq!(
        top(&page),
        [(1, "Driver 4", 59_000), (2, "Bo", 60_000), (2, "Driver 1", 60_000), (4, "Driver 3", 61_000)]
    );
    assert_eq!((page.drivers, page.own.as_ref(), page.top[2].is_own), (4, Some(&page.top[2]), true));
    assert_eq!(page.ghost, Some(("Bo".to_owned(), 60_000)));
    assert_eq!([0, 1].map(|on| it.ghost(&board(on).key).unwrap()), [Some(b"\0faster\xff".to_vec()), None]);
    let listed = Vec::from_iter(it.boards(PHYSICS).unwrap().into_iter().map(|it| (it.board, it.drivers)));
    assert_eq!((listed, it.boards("other").unwrap()), (vec![(board(0), 4), (board(1), 1)], vec![]));
    assert_eq!(it.page(RATINGS, key(1)).unwrap(), Page::default());
}

fn ranks_are_those_of_a_sorted_list(store: &LeaderboardStore) {
    let (mut it, mut random, mut bests) =
        (Leaderboards::open(store).unwrap(), fastrand::Rng::with_seed(1), BTreeMap::new());
    for second in 0..12 {
        // Times crowd round the edges of SQLite's buckets, and many are equal.
        let edges = [3, 1 << 8, 1 << 16, 3 << 16, 1 << 24, 5 << 24];
        let times = Vec::from_iter((0..30).map(|_| {
            let who = random.u32(..150);
            (who, edges[random.usize(who as usize % 6..6)] + random.u32(..5) - 2)
        }));
        it.store(&laps(second, 0, &times)).unwrap();
        times.into_iter().for_each(|(who, time)| {
            _ = bests.entry(who).and_modify(|best| *best = time.min(*best)).or_insert(time)
        });
    }
    for (who, time) in &bests {
        let page = it.page(&board(0).key, key(*who)).unwrap();
        let rank = 1 + bests.values().filter(|other| *other < time).count() as u64;
        assert_eq!(
            (page.own.map(|row| (row.rank, row.value)), page.drivers),
            (Some((rank, *time)), bests.len() as u64)
        );
        assert!(page.top.len() == 10 && page.top.is_sorted_by_key(|row| (row.value, row.at_ms)));
    }
}

fn a_player_who_is_removed_leaves_no_time_rating_or_ghost(store: &LeaderboardStore) {
    let mut it = Leaderboards::open(store).unwrap();
    it.store(&with_ghost(race(1, &[(1, 100), (2, 200)]), b"gone")).unwrap();
    it.store(&with_ghost(laps(2, 1, &[(2, 300), (1, 400)]), b"stays")).unwrap();
    assert_eq!([1, 1, 9].map(|who| it.remove(key(who)).unwrap()), [true, false, false]);
    for table in [&board(0).key, &board(1).key, RATINGS] {
        let page = it.page(table, key(2)).unwrap();
        assert_eq!((page.drivers, page.top.len(), page.own.map(|row| row.rank)), (1, 1, Some(1)));
    }
    assert_eq!([0, 1].map(|on| it.ghost(&board(on).key).unwrap()), [None, Some(b"stays".to_vec())]);
    it.store(&with_ghost(laps(3, 0, &[(3, 150)]), b"next")).unwrap();
    assert_eq!(it.page(&board(0).key, key(1)).unwrap().ghost, Some((driver(3).name, 150)));
    assert!(!everything(store).concat().contains("Driver 1"));
}

fn masters_that_are_given_the_same_races_at_once_rate_each_once(store: &LeaderboardStore) {
    const RACES: u32 = 10;
    std::thread::scope(|scope| {
        for master in 0..3 {
            let mut it = Leaderboards::open(store).unwrap();
            // Each begins elsewhere, so that they also store different races of the same drivers at once.
            let numbers = (0..RACES).map(move |number| (number + 3 * master) % RACES);
            scope.spawn(move || {
                numbers.for_each(|number| it.store(&race(number, &[(7, 9), (8, 9), (9, 9)])).unwrap())
            });
        }
    });
    let mut field = vec![Rating::default(); 3];
    (0..RACES).for_each(|_| field = Rating::after_race(&Vec::from_iter(field.iter().copied().zip(1..))));
    let page = Leaderboards::open(store).unwrap().page(RATINGS, key(9)).unwrap();
    let wanted = [(1, "Driver 7"), (2, "Driver 8"), (3, "Driver 9")].into_iter().zip(field);
    assert_eq!(
        top(&page),
        Vec::from_iter(wanted.map(|((rank, name), rating)| (rank, name, rating.points())))
    );
    assert!(page.top.iter().all(|row| row.races == RACES) && page.own.unwrap().rank == 3);
}

fn a_name_stays_text_in_an_export(store: &LeaderboardStore) {
    let names =
        ["=cmd|'/c calc'!A1", "a \"b\", c", "two\nlines", "007", "山田", "'); DROP TABLE players; --"];
    let mut report = race(1, &Vec::from_iter((0..6).map(|who| (who, 100 + who))));
    report.boards[0].board.track_name = "@home".to_owned();
    for (index, name) in names.into_iter().enumerate() {
        name.clone_into(&mut report.boards[0].laps[index].driver.name);
        name.clone_into(&mut report.race.as_mut().unwrap().placings[index].driver.name);
    }
    Leaderboards::open(store).unwrap().store(&report).unwrap();
    for table in [ExportTable::Laps, ExportTable::Ratings] {
        let json: Vec<Value> = serde_json::from_slice(&exported(store, table, ExportFormat::Json)).unwrap();
        assert_eq!(Vec::from_iter(json.iter().map(|row| row["name"].as_str().unwrap())), names);
        let csv = exported(store, table, ExportFormat::Csv);
        let rows: Vec<BTreeMap<String, String>> =
            csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect();
        let cells =
            ["'=cmd|'/c calc'!A1", names[1], names[2], "'007", names[4], "''); DROP TABLE players;' --"];
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["name"])), cells);
        assert!(
            rows[0].keys().eq(json[0].as_object().unwrap().keys().collect::<std::collections::BTreeSet<_>>())
        );
        assert_eq!(
            (&rows[5]["rank"], &json[5]["date"]),
            (&"6".to_owned(), &Value::from("2027-01-15T08:00:01Z"))
        );
        assert!(rows[0].get("track_name").is_none_or(|name| name == "'@home"));
    }
}

/// A season in which every race changes ratings, times and the ghost.
fn season_race(number: u32) -> Report {
    let times = [0, 1, 2].map(|place| ((number + place) % 5, 1_000_000 - 10 * number + place));
    with_ghost(race(number, &times), &number.to_le_bytes().repeat(1000))
}

/// Fails unless the store holds the first `confirmed` races. Returns how many it holds.
#[track_caller]
fn races_held(store: &LeaderboardStore, confirmed: u32) -> u32 {
    let mut it = Leaderboards::open(store).unwrap();
    let held = it.page(RATINGS, key(0)).unwrap().top.iter().map(|row| row.races).sum::<u32>() / 3;
    assert!(held >= confirmed, "{held} of {confirmed}");
    let ghost = held.checked_sub(1).map(|last| season_race(last).boards.remove(0).laps.remove(0).ghost);
    assert_eq!(it.ghost(&board(0).key).unwrap(), ghost, "a report is stored whole or not at all");
    held
}

#[track_caller]
fn assert_holds_each_race_once(store: &LeaderboardStore, races: u32) {
    let folder = tempfile::tempdir().unwrap();
    let mut it = Leaderboards::open(&sqlite_in(folder.path())).unwrap();
    (0..races).for_each(|number| it.store(&season_race(number)).unwrap());
    assert_eq!(everything(store), everything(&sqlite_in(folder.path())));
}

/// The process that the next test kills. It says which races it has stored.
#[test]
#[ignore = "another test runs it"]
fn store_the_season_until_killed() {
    let Ok([place, first]) =
        std::env::var("SEASON").map(|it| serde_json::from_str::<[String; 2]>(&it).unwrap())
    else {
        return;
    };
    let store = match place.starts_with("redis") {
        true => LeaderboardStore::Redis { url: place, master: MASTER },
        false => LeaderboardStore::Sqlite(place.into()),
    };
    let mut it = Leaderboards::open(&store).unwrap();
    for number in first.parse().unwrap()..10_000 {
        it.store(&season_race(number)).unwrap();
        eprintln!("{number}");
    }
}

fn a_master_that_is_killed_at_any_moment_loses_nothing_and_counts_nothing_twice(store: &LeaderboardStore) {
    let place = match store {
        LeaderboardStore::Sqlite(path) => path.to_str().unwrap(),
        LeaderboardStore::Redis { url, .. } => url,
    };
    let (mut confirmed, mut held, mut random) = (0_u32, 0, fastrand::Rng::with_seed(1));
    for _ in 0..25 {
        // As a server would, it sends again what it has not heard of, and here one more.
        let first = confirmed.saturating_sub(1).to_string();
        let mut master = Command::new(std::env::current_exe().unwrap());
        master.args(["--ignored", "--nocapture", "store_the_season_until_killed"]);
        master.env("SEASON", serde_json::json!([place, first]).to_string());
        let mut master = master.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(master.stderr.take().unwrap()).lines();
        let mut stored = lines.map(|line| line.unwrap().parse::<u32>().unwrap());
        let (_, since, second) = (stored.nth(1), Instant::now(), stored.next().unwrap());
        // Anywhere within the time that a report takes.
        std::thread::sleep(since.elapsed().min(Duration::from_millis(20)).mul_f64(random.f64()));
        master.kill().and_then(|()| master.wait()).unwrap();
        confirmed = stored.last().unwrap_or(second) + 1;
        held = races_held(store, confirmed);
    }
    assert_holds_each_race_once(store, held);
}

/// Runs one job to its end.
fn run(archive: &mut LeaderboardArchive, start: impl FnOnce(&mut LeaderboardArchive, JobId)) -> JobEnd {
    start(archive, JobId(1));
    loop {
        match archive.poll() {
            Some((_, end)) => return end,
            None => std::thread::sleep(Duration::from_micros(200)),
        }
    }
}

#[test]
fn a_redis_that_is_killed_at_any_moment_loses_nothing_and_counts_nothing_twice() {
    let (mut redis, confirmed) = (Redis::start(WITH_ITS_FILE), AtomicU32::new(0));
    let (store, mut random) = (shared(&redis), fastrand::Rng::with_seed(1));
    let mut held = 0;
    for _ in 0..12 {
        let (mut it, first) = (Leaderboards::open(&store).unwrap(), confirmed.load(Ordering::SeqCst));
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                let stored =
                    (first.saturating_sub(1)..).take_while(|number| it.store(&season_race(*number)).is_ok());
                stored.for_each(|number| confirmed.store(number + 1, Ordering::SeqCst));
            });
            while confirmed.load(Ordering::SeqCst) < first + 2 {
                assert!(!writer.is_finished());
                std::thread::sleep(Duration::from_micros(random.u64(..1000)));
            }
            redis.kill();
        });
        redis.restart();
        held = races_held(&store, confirmed.load(Ordering::SeqCst));
    }
    assert_holds_each_race_once(&store, held);
}

#[test]
fn a_redis_without_its_append_only_file_takes_no_result_until_that_is_turned_on() {
    let (mut redis, counts) = (Redis::start(&[]), Arc::new(ArchiveCounts::default()));
    let fault = Leaderboards::open(&shared(&redis)).unwrap().0.check_durability().unwrap_err();
    assert!(fault.to_string().contains("--appendonly yes"));
    let mut archive = LeaderboardArchive::start(&shared(&redis), &counts).unwrap();
    let mut submit = || run(&mut archive, |archive, job| archive.store(job, season_race(0).to_bytes()));
    assert_eq!((submit(), counts.is_working.load(Ordering::Relaxed)), (JobEnd::Failed, false));
    assert_eq!(races_held(&shared(&redis), 0), 0);

    redis::cmd("CONFIG").arg(&["SET", "appendonly", "yes"]).exec(&mut redis.connect()).unwrap();
    let since = Instant::now();
    while submit() != JobEnd::Stored {
        assert!(since.elapsed() < Duration::from_secs(60));
    }
    assert!(races_held(&shared(&redis), 1) == 1 && counts.is_working.load(Ordering::Relaxed));
    redis.kill();
    assert_eq!(submit(), JobEnd::Failed);
}

#[test]
fn what_makes_no_sense_is_refused_and_a_newer_report_is_left_with_its_server() {
    let folder = tempfile::tempdir().unwrap();
    let mut archive = LeaderboardArchive::start(&sqlite_in(folder.path()), &Arc::default()).unwrap();
    let reports =
        [b"{".to_vec(), br#"{"format":2,"report":0}"#.to_vec(), race(1, &[(1, 0), (2, 1)]).to_bytes()];
    let ends = reports.map(|bytes| run(&mut archive, |archive, job| archive.store(job, bytes)));
    assert_eq!(ends, [JobEnd::Refused, JobEnd::Failed, JobEnd::Refused]);
    let ghost_of = |board: String| serde_json::to_vec(&Query::Ghost { board }).unwrap();
    let queries = [vec![0xff], ghost_of("*".to_owned()), ghost_of(board(0).key)];
    let ends = queries.map(|bytes| run(&mut archive, |archive, job| archive.query(job, bytes)));
    assert_eq!(ends, [JobEnd::Refused, JobEnd::Refused, JobEnd::Answer(Vec::new())]);
    drop(archive);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "the one file is all of it");
}

#[test]
fn a_file_that_is_damaged_foreign_or_newer_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let change = |name, sql| rusqlite::Connection::open(path(name)).unwrap().execute_batch(sql).unwrap();
    std::fs::write(path("damaged"), "not a database".repeat(100)).unwrap();
    change("foreign", "CREATE TABLE notes (text)");
    drop(Leaderboards::open(&LeaderboardStore::Sqlite(path("newer"))).unwrap());
    change("newer", "PRAGMA user_version = 2");
    for (name, cause) in
        [("damaged", "not a database"), ("foreign", "another program's"), ("newer", "format 2")]
    {
        let before = std::fs::read(path(name)).unwrap();
        let error = format!("{:#}", Leaderboards::open(&LeaderboardStore::Sqlite(path(name))).err().unwrap());
        assert!(error.contains(cause) && std::fs::read(path(name)).unwrap() == before, "{error}");
    }
}

/// What both samples hold. It must still take new results, and know its old races.
fn assert_is_the_sample(store: &LeaderboardStore) {
    let first = with_ghost(race(1, &[(1, 61_234), (2, 62_000)]), b"poses");
    let mut it = Leaderboards::open(store).unwrap();
    it.store(&race(1, &[(2, 63_000), (1, 63_000)])).unwrap();
    assert_eq!(top(&it.page(RATINGS, key(1)).unwrap()), [(1, "Driver 1", 1082), (2, "Driver 2", 757)]);
    assert_eq!(it.ghost(&board(0).key).unwrap().unwrap(), first.boards[0].laps[0].ghost);
    assert_eq!(it.boards(PHYSICS).unwrap(), [ListedBoard { board: board(0), drivers: 2 }]);
    it.store(&race(2, &[(2, 61_500), (3, 61_000)])).unwrap();
    let page = it.page(&board(0).key, key(2)).unwrap();
    assert_eq!(top(&page), [(1, "Driver 3", 61_000), (2, "Driver 1", 61_234), (3, "Driver 2", 61_500)]);
    assert_eq!(
        (page.own.map(|row| (row.rank, row.races)), page.ghost),
        (Some((3, 2)), Some((driver(1).name, 61_234)))
    );
}

#[test]
fn an_sqlite_file_of_format_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("leaderboards.sqlite");
    std::fs::write(&path, include_bytes!("../../samples/leaderboards-1.sqlite")).unwrap();
    assert_is_the_sample(&sqlite_in(folder.path()));
}

#[test]
fn a_redis_of_format_1_opens_and_a_newer_one_does_not() {
    let redis = Redis::start(WITH_ITS_FILE);
    let mut connection = redis.connect();
    for line in include_str!("../../samples/leaderboards-1.redis.txt").lines() {
        redis::Cmd::new().arg(Vec::from_iter(line.split('\t'))).exec(&mut connection).unwrap();
    }
    assert_is_the_sample(&shared(&redis));
    redis::cmd("SET")
        .arg("hairpin:leaderboards:{0000000000000000}:format")
        .arg(2)
        .exec(&mut connection)
        .unwrap();
    assert!(format!("{:#}", Leaderboards::open(&shared(&redis)).err().unwrap()).contains("format 2"));
}

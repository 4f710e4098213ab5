use std::sync::atomic::{AtomicBool, Ordering};

use hairpin_room::TrackChoice;
use hairpin_room::leaderboard::{Board, Driver, Report, ReportedLap};
use hairpin_server::{Leaderboards, MasterFolder, MasterProcess, MasterSettings};

use super::*;

/// Stops a master, also when the test fails.
struct Stop<'a>(&'a AtomicBool);

impl Drop for Stop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
        clock::follow_master(None);
    }
}

/// A record with its ghost, ten slower laps, and then one of `own`.
fn report(course: &TrialCourse, own: Driver) -> Report {
    let mut report =
        Report::read(include_bytes!("../../../../room/src/leaderboard/samples/report-1.json")).unwrap();
    report.boards[0].board = Board::of(course).unwrap();
    let others = (0..10)
        .map(|number| Driver { key: Identity::generate().public_key(), name: format!("Rival {number}") });
    let laps = others.chain([own]).zip(60_000..).map(|(driver, time_ms)| ReportedLap {
        driver,
        time_ms,
        ghost: Vec::new(),
    });
    report.boards[0].laps.extend(laps);
    report
}

#[test]
fn a_player_finds_their_rank_below_the_top_ten_and_races_the_records_ghost() {
    let (home, is_over) = (tempfile::tempdir().unwrap(), &AtomicBool::new(false));
    let folder = MasterFolder::new(home.path().to_owned());
    let settings = MasterSettings {
        folder: folder.clone(),
        port: 0,
        bind: Some(Ipv4Addr::LOCALHOST.into()),
        store: None,
        imbalance_percent: 20,
        public_address: None,
        metrics: None,
    };
    let ((tell, address), (turned, turns)) = (std::sync::mpsc::channel(), std::sync::mpsc::sync_channel(1));
    std::thread::scope(|scope| {
        let _stop = Stop(is_over);
        clock::follow_master(Some(turns));
        scope.spawn(move || {
            let master = MasterProcess::open(settings).unwrap();
            tell.send(master.local_address().to_string()).unwrap();
            master.run(Vec::new(), || {
                _ = turned.try_send(());
                is_over.load(Ordering::Relaxed)
            });
        });
        let (address, mut game) = (address.recv().unwrap(), Game::new());
        let course =
            TrialCourse { track: TrackChoice::built_in(TEST_TRACK.id).unwrap(), ..TrialCourse::default() };
        let own = Driver { key: game.cx().room_config.identity.public_key(), name: "Slowcoach".into() };
        let mut store = Leaderboards::open(&folder.existing_leaderboards(None).unwrap()).unwrap();
        store.store(&report(&course, own)).unwrap();

        game.click("Online");
        game.enter("Community's address", &address);
        game.read("Connected to");
        game.click("Leaderboards");
        ["Rival 8", "Slowcoach", "1:00.010"].into_iter().for_each(|words| game.read(words));
        game.press(Key::ArrowUp);
        game.press(Key::Enter);
        game.read("You have no rating yet");
        game.click("Test Oval: Wren");
        game.click("Race the ghost");
        game.reach("trial");
        assert_eq!(game.trial_course(), &course);
        game.click("Start");
        game.reach("race");
        game.read("Driver 1");
    });
}

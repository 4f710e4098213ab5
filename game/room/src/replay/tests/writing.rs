//! What is in the file at each moment of a recording, and after each kind of accident.

use std::fs;
use std::sync::mpsc;

use hairpin_netcode::{Game, State};

use super::*;
use crate::lobby::Lobby;

/// Two AI cars, whose state a test can rewind.
struct Rig {
    game: Hairpin,
    state: State<Hairpin>,
    recorder: Recorder,
}

impl Rig {
    fn new(writer: &ReplayWriter, options: RaceOptions) -> Self {
        let mut game = Hairpin::load(&Arc::new(Setup::draw_up(&Lobby::new(options), &[], 1))).unwrap();
        let state = State::new(game.start());
        Self { recorder: Recorder::new(writer, &game, state.clone(), None), game, state }
    }

    fn run(&mut self, ticks: u32, coasts: bool) {
        for _ in 0..ticks {
            let input = |game: &mut Hairpin, state: &_, id| {
                if coasts { Default::default() } else { game.drive(state, id) }
            };
            let cars = self.state.advance(&mut self.game, input);
            self.recorder.record(&self.state, &[], Some(&cars));
        }
    }
}

#[test]
fn a_game_that_is_killed_at_any_moment_loses_under_five_seconds_and_leaves_a_replay_that_says_so() {
    let writer = writer();
    let mut rig = Rig::new(&writer, oval(99, 2));
    rig.run(4 * TICK_RATE, false);
    for _ in 0..5 {
        rig.run(173, false);
        let (replay, now) = (writer.latest().unwrap(), rig.state.tick().0);
        assert!(now - replay.summary.ticks < 5 * TICK_RATE);
        assert_eq!(replay.verify().err(), Some(Unverified::Cut(replay.summary.duration())));
        assert_eq!(ReplaySummary::open(&writer.wait().unwrap()).unwrap(), replay.summary);
        assert!(
            !replay.summary.whole
                && str::from_utf8(split(&file_of(&writer)).0).unwrap().contains("\"whole\":false")
        );
    }
    drop(rig);
    let left = writer.latest().unwrap();
    assert!(left.summary.end == End::Left && !left.summary.whole && left.verify().is_ok());
}

#[test]
fn a_file_that_is_cut_anywhere_plays_up_to_there_and_is_never_whole() {
    let (file, mut reached) = (&RACE.file, 0);
    for length in (0..file.len()).step_by(211).chain([file.len() - 1]) {
        // A power cut can leave zeros where the rest should be.
        match Replay::from_bytes([&file[..length], &[0; 64][..64 * (length % 2)]].concat()) {
            Ok(_) if length % 2 == 1 && length + 64 >= file.len() => {}
            Ok(replay) => {
                assert!(replay.summary.end == End::Cut && !replay.summary.whole, "{length}");
                assert!(replay.summary.ticks >= std::mem::replace(&mut reached, replay.summary.ticks));
                assert_eq!(replay.samples_from(u32::MAX).last().unwrap().tick, reached);
            }
            Err(error) => {
                assert!(reached == 0 && matches!(error, ReplayError::CutShort), "{length}: {error}")
            }
        }
    }
    assert!(RACE.results.ticks - reached <= 4 * TICK_RATE);
}

#[test]
fn a_second_line_that_was_half_replaced_and_a_damaged_chunk_lose_nothing_else() {
    let mut torn = RACE.file.clone();
    torn[200..300].fill(b'"');
    assert_eq!(open(&torn).verify().unwrap().state_hash, RACE.results.state_hash);

    let holed = repacked(&RACE.file, |_, [after, _], bytes| {
        bytes.truncate(if after == 480 { 50 } else { bytes.len() })
    });
    assert_edited(&holed, "unreadable");
    assert_eq!(play(open(&holed)).seek(9.0).unwrap().tick.0, 724);
}

#[test]
fn a_race_that_is_taken_back_and_turns_out_otherwise_still_verifies() {
    // Within the open chunk, to the end of a written one, into one, and past a whole one.
    for (back_to, detour) in [(360, 70), (480, 10), (422, 100), (421, 330), (481, 3)] {
        let writer = writer();
        let mut rig = Rig::new(&writer, oval(3, 2));
        rig.run(back_to, false);
        let state = rig.state.clone();
        rig.run(detour, true);
        rig.recorder.record(&state, &[], None);
        rig.state = state;
        rig.run(200, false);
        rig.recorder.close(End::Left);
        let verdict = writer.latest().unwrap().verify().map(|again| again.state_hash);
        assert_eq!(verdict, Ok(rig.state.hash()), "{back_to}");
    }
}

#[test]
fn a_race_that_is_taken_back_to_another_past_shows_only_that_one() {
    let [writer, other] = [writer(), writer()];
    let [mut rig, mut coasting] = [&writer, &other].map(|writer| Rig::new(writer, oval(3, 2)));
    rig.run(800, false);
    coasting.run(600, true);
    rig.recorder.record(&coasting.state, &[], None);
    drop(rig);
    let replay = writer.latest().unwrap();
    assert_eq!(replay.verify().err(), Some(Unverified::Partial));
    let end = play(replay).seek(1e9).unwrap();
    assert!(
        end.tick.0 == 600 && end.cars[0].position.distance(coasting.state.objects()[0].position()) < 0.01
    );
}

#[test]
fn a_disk_that_fails_for_a_while_is_told_of_once_and_leaves_a_gap() {
    let home = tempfile::tempdir().unwrap();
    let (folder, (tell, news)) = (home.path().join("replays"), mpsc::channel());
    // A file where the folder should be fails every write, as a full disk does, even for root.
    fs::write(&folder, "").unwrap();
    let writer =
        ReplayWriter::new(Destination::Folder(folder.clone()), move |written| _ = tell.send(written));
    let mut rig = Rig::new(&writer, oval(3, 2));
    rig.run(500, false);
    assert_eq!(writer.wait(), None);
    fs::remove_file(&folder).unwrap();
    rig.run(500, false);
    rig.recorder.close(End::Finished);

    let replay = writer.latest().unwrap();
    assert!(matches!(Vec::from_iter(news.try_iter())[..], [Written::Failed(_), Written::Closed(_)]));
    assert_eq!((replay.first_tick, replay.summary.ticks, replay.summary.whole), (484, 1000, false));
    assert_eq!(replay.verify().err(), Some(Unverified::Partial));
}

#[test]
fn a_disk_that_hangs_holds_up_no_race_and_what_waits_for_it_is_bounded() {
    let ((release, released), (tell, news)) = (mpsc::channel::<()>(), mpsc::channel());
    let writer = ReplayWriter::new(Destination::Temporary, move |written| _ = tell.send(written));
    writer.queue(crate::replay::writer::MAX_BACKLOG - 200, move |_| _ = released.recv());
    let mut rig = Rig::new(&writer, oval(3, 2));
    rig.run(1000, false);
    assert!(!writer.is_idle());
    drop(release);
    writer.wait();
    drop(rig);

    let mut playback = play(writer.latest().unwrap());
    assert_eq!([7.0, 9.0].map(|seconds| playback.seek(seconds).unwrap().tick.0), [420, 964]);
    assert!(matches!(news.recv(), Ok(Written::Failed(why)) if why.to_string().contains("cannot keep up")));
    assert_eq!(playback.replay().verify().err(), Some(Unverified::Partial));
}

#[test]
fn recordings_in_one_folder_never_replace_each_other_and_a_false_start_leaves_none() {
    let home = tempfile::tempdir().unwrap();
    let writer = ReplayWriter::new(Destination::Folder(home.path().to_owned()), drop);
    let mut rigs = [(); 3].map(|()| Rig::new(&writer, oval(3, 2)));
    rigs.iter_mut().zip([600, 700, 500]).for_each(|(rig, ticks)| rig.run(ticks, false));
    drop((rigs, writer));
    let files =
        fs::read_dir(home.path()).unwrap().map(|file| ReplaySummary::open(&file.unwrap().path()).unwrap());
    let mut ticks = Vec::from_iter(files.map(|summary| summary.ticks));
    ticks.sort_unstable();
    assert_eq!(ticks, [600, 700]);
}

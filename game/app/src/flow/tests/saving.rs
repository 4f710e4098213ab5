//! The editor's work is saved as it goes, in the right file.

use std::fs;

use hairpin_content::{Edit, TrackSpec};
use hairpin_sim::built_in_tracks;

use super::files::track_named;
use super::*;

impl Game {
    fn edit_track(&mut self, name: &str, button: &str) {
        for label in ["Tracks", name, button] {
            self.click(label);
        }
        self.reach("editor");
    }

    /// One frame of it.
    fn change(&mut self, edit: Edit) {
        let editor = self.harness.state_mut().0.cx.editor.as_mut().unwrap();
        editor.work.draft.as_mut().unwrap().apply(vec![edit]).unwrap();
        self.harness.step();
    }

    fn close_the_editor(&mut self) {
        self.harness.state_mut().0.cx.editor = None;
        self.reach("tracks");
    }

    fn run_offs(&self) -> Vec<f32> {
        self.track_files().iter().map(|text| TrackSpec::parse(text).unwrap().run_off).collect()
    }
}

#[test]
fn a_blank_sheet_and_an_untouched_copy_make_no_file_and_a_changed_copy_has_a_name_of_its_own() {
    let mut game = Game::new().with_its_folder();
    game.click("Create");
    game.reach("editor");
    assert!(game.cx().editor.as_ref().unwrap().work.draft.is_none());
    game.harness.state_mut().0.cx.editor = None;
    game.edit_track("Harvest Run", "Edit a copy");
    game.close_the_editor();
    assert!(game.track_files().is_empty());

    game.click("Edit a copy");
    game.reach("editor");
    game.change(Edit::RunOff(7.25));
    game.close_the_editor();
    let (saved, farm) =
        (&game.track_files()[0], built_in_tracks().iter().find(|track| track.id == "farm").unwrap());
    let comments = |text: &str| text.lines().filter(|line| line.contains('#')).count();
    assert!(comments(saved) > 0 && comments(saved) == comments(farm.source));
    game.until("the copy", |game| game.control("Harvest Run copy").is_some());
}

#[test]
fn a_drag_that_never_ends_is_on_the_disk_within_five_seconds_and_is_listed_once_the_editor_closes() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    game.edit_track("Oval", "Edit");
    let listed = |game: &Game| game.cx().catalogue.own_files().next().unwrap().clone();
    let (before, mut history) = (listed(&game), Vec::new());
    for step in 1..=60_u8 {
        history.push(1.0 + f32::from(step) / 8.0);
        clock().advance(Duration::from_millis(250) - FRAME);
        game.change(Edit::RunOff(history[history.len() - 1]));
        crate::job::wait_for_all();
        assert!(history.iter().rev().take(20).any(|value| game.run_offs() == [*value]), "step {step}");
    }
    // The watcher reports in order, so by then it has had its chance to read the track.
    game.write("cars/marker.toml", hairpin_sim::built_in_cars()[1].source);
    game.until_listed(2);
    assert!(game.cx().catalogue.own_files().any(|text| *text == before));

    game.change(Edit::RunOff(9.75));
    game.close_the_editor();
    assert_eq!(game.run_offs(), [9.75]);
    game.until("the new version", |game| {
        game.cx().catalogue.tracks.iter().any(|track| track.spec.run_off == 9.75)
    });
}

#[test]
fn work_that_cannot_be_raced_is_listed_as_unfinished_with_no_dialog() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    game.edit_track("Oval", "Edit");
    let draft = game.cx().editor.as_ref().unwrap().work.draft.as_ref().unwrap();
    let (id, _) = draft.document().points().nth(1).unwrap();
    game.change(Edit::ChangePoint { id, change: hairpin_content::PointChange::Height(Some(400.0)) });
    game.change(Edit::ChangePoint {
        id: hairpin_content::PointId(0),
        change: hairpin_content::PointChange::Height(Some(0.0)),
    });
    game.close_the_editor();
    game.until("the fault", |game| game.cx().catalogue.all_tracks().any(|track| track.fault.is_some()));
    game.click("Oval");
    game.read("It cannot be raced yet");
    assert!(!game.cx().messages.has_dialog() && game.control("Race it").is_none());
    game.click("Edit");
    game.reach("editor");
}

#[test]
fn a_file_that_another_program_changes_is_left_alone_and_the_work_goes_on_in_another() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    game.edit_track("Oval", "Edit");
    let theirs = format!("# Changed by hand\n{}", track_named("Oval"));
    let path = game.write("tracks/Oval.toml", &theirs);
    game.change(Edit::RunOff(7.25));
    game.read("Another program or window has changed its file");
    game.click("OK");
    game.change(Edit::RunOff(2.0));
    game.close_the_editor();
    assert_eq!(fs::read_to_string(path).unwrap(), theirs);
    assert!(game.run_offs().len() == 2 && game.run_offs().contains(&2.0) && !game.cx().messages.has_dialog());
}

#[test]
fn files_from_elsewhere_and_from_a_host_are_copied_and_never_changed() {
    for name in ["elsewhere/oval.toml", "tracks/received-0123456789abcdef.toml"] {
        let mut game = Game::new().with_its_folder();
        let path = game.write(name, &track_named("Oval"));
        game.harness.state_mut().0.cx.own_files.watch(&path);
        game.edit_track("Oval", "Edit a copy");
        game.change(Edit::RunOff(2.0));
        game.close_the_editor();
        assert_eq!(fs::read_to_string(path).unwrap(), track_named("Oval"));
        assert!(game.run_offs().contains(&2.0));
    }
}

#[test]
fn a_folder_that_takes_no_file_is_told_of_and_the_work_is_there_after_a_restart() {
    let game = Game::new();
    game.write("tracks", "A file is in the folder's way, which stops root too.");
    let mut game = game.with_its_folder();
    game.edit_track("Harvest Run", "Edit a copy");
    game.change(Edit::RunOff(7.25));
    game.read("Nothing is lost");
    let mut game = game.restart().with_its_folder();
    game.edit_track("Harvest Run copy", "Edit");
}

#[test]
fn with_no_folder_at_all_the_work_is_kept_until_the_game_ends() {
    let mut game = Game::new();
    game.edit_track("Harvest Run", "Edit a copy");
    game.change(Edit::RunOff(7.25));
    game.read("It cannot be written anywhere");
    game.click("OK");
    game.close_the_editor();
    assert!(game.control("Harvest Run copy").is_some() && !game.cx().messages.has_dialog());
}

//! The music that each screen asks for.

use hairpin_audio::{MusicRequest, Piece};

use super::*;

fn playing(piece: Piece) -> MusicRequest {
    MusicRequest { piece: Some(piece), ..MusicRequest::default() }
}

impl Game {
    fn race_piece(&self) -> Piece {
        self.flow().music().piece.filter(|piece| Piece::FOR_RACES.contains(piece)).unwrap()
    }
}

#[test]
fn the_music_follows_a_race_from_the_menu_to_its_replay_and_the_next_race() {
    let mut game = Game::beginner();
    let solo = &mut game.harness.state_mut().0.settings_mut().solo;
    (solo.laps, solo.ai_cars) = (2, 0);
    let theme = playing(Piece::Paddock);
    game.click("Solo race");
    game.reach("lobby");
    assert_eq!(game.flow().music(), theme);

    game.cx().room.as_ref().unwrap().command(Command::Start);
    game.until("the loading", |game| game.flow().music() == MusicRequest { is_quiet: true, ..theme });
    game.reach("race");
    let race = playing(game.race_piece());
    assert_eq!(game.flow().music(), race);
    game.press(Key::Escape);
    game.click("Settings");
    assert_eq!(game.flow().music(), MusicRequest { is_quiet: true, ..race });
    (0..2).for_each(|_| game.press(Key::Escape));
    assert_eq!(game.flow().music(), race);

    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.until("the lift", |game| game.flow().music() != race);
    assert_eq!(
        (game.flow().music(), game.shot().frame.progress[0].lap),
        (MusicRequest { is_lifted: true, ..race }, 2)
    );
    game.reach("results");
    game.harness.state_mut().1.key(KeyCode::KeyW, false);
    let won = MusicRequest { jingle: Some((0, Piece::Win)), ..theme };
    assert_eq!(game.flow().music(), won);

    game.click("Watch replay");
    game.reach("replay");
    let replayed = game.race_piece();
    assert_eq!(game.flow().music(), MusicRequest { piece: Some(replayed), ..won });
    game.press(Key::Escape);
    game.reach("results");
    assert_eq!(game.flow().music(), won, "there is no second fanfare");

    game.click("Race again");
    game.reach("race");
    assert!(
        ![race.piece, Some(replayed)].contains(&Some(game.race_piece())) && !game.flow().music().is_lifted
    );
}

#[test]
fn the_editor_has_its_own_piece_and_a_time_trial_a_races() {
    let mut game = Game::beginner();
    game.click("Time trial");
    assert_eq!(game.flow().music(), playing(Piece::Paddock));
    game.click("Start");
    game.reach("race");
    assert_eq!(game.flow().music(), playing(game.race_piece()));
    game.press(Key::Escape);
    assert!(game.flow().music().is_quiet);

    let mut game = game.restart().with_its_folder();
    game.click("Create");
    game.reach("editor");
    assert_eq!(game.flow().music(), playing(Piece::DrawingBoard));
    game.press(Key::Escape);
    game.until("the theme", |game| game.flow().music() == playing(Piece::Paddock));
}

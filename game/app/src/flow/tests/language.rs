//! Choosing a language, and correcting it.

use super::*;

#[test]
fn a_language_shows_at_once_is_remembered_and_can_be_left_without_reading_it() {
    let mut game = Game::new();
    game.click("Settings");
    game.click("Language");
    game.read("translated by an AI model");
    game.click("Русский");
    game.read("Язык");
    assert_eq!(game.flow().settings().language, "ru");

    let mut game = game.restart();
    game.click("Настройки");
    game.click("Язык");
    game.click("English");
    game.click("Back");
    game.reach("settings");
}

#[test]
fn a_mistake_in_a_correction_is_told_until_it_is_mended() {
    let mut game = Game::new().with_its_folder();
    game.click("Settings");
    game.click("Language");
    game.click("Open the language folder");
    let corrections = game.home.path().join("languages/en/corrections.ftl");
    let heading = std::fs::read_to_string(&corrections).unwrap();
    std::fs::write(&corrections, format!("{heading}back = {{ Return")).unwrap();
    game.read("corrections.ftl, line 3");
    assert!(game.cx().messages.has_dialog());
    std::fs::write(&corrections, format!("{heading}back = Return")).unwrap();
    game.until("the dialog goes", |game| !game.cx().messages.has_dialog());
    game.click("Return");
    game.reach("settings");
}

//! The paint shop, from each place that leads to it.

use hairpin_room::{Livery, Paintwork, Pattern, RimColour, Rims};

use super::*;

fn on_the_stage(game: &Game) -> Paintwork {
    let Backdrop::Showroom { paintwork, .. } = game.flow().backdrop() else { panic!("no car is shown") };
    paintwork
}

#[test]
fn what_is_chosen_shows_at_once_is_raced_and_is_remembered() {
    let mut game = Game::new();
    game.click("Solo race");
    game.click("Paint shop");
    game.reach("paint-shop");
    game.click_at("Second colour", 0.95);
    game.press_on("Pattern", Key::ArrowLeft);
    game.click_at("Rims", 0.3);
    game.press_on("Rim colour", Key::ArrowRight);
    for digit in ["4", "2"] {
        game.harness.event(Event::Text(digit.into()));
        game.harness.step();
    }
    let (second, rim_colour) = (Some(Colour::PALETTE[15]), RimColour::Silver);
    let livery = Livery {
        second,
        pattern: Pattern::Tiger,
        rims: Rims::Split,
        rim_colour,
        number: 42,
        ..Livery::default()
    };
    assert_eq!((on_the_stage(&game).livery, on_the_stage(&game).number), (livery, 42));

    game.click_at("Try it on", 0.95);
    game.press(Key::Escape);
    game.until("the room's knowing", |game| game.view().me().is_some_and(|me| me.livery == livery));
    game.click("Start race");
    game.reach("race");
    let entrant = game.shot().info.entrants[game.shot().followed.index()].clone();
    assert_eq!((entrant.livery, entrant.number, &*entrant.model_id), (livery, 42, "roadster"));

    let mut game = game.restart();
    assert_eq!(game.flow().settings().driver.livery, livery);
    game.click("Solo race");
    game.click("Paint shop");
    game.click("Reset");
    assert_eq!(game.restart().flow().settings().driver.livery, Livery { number: 42, ..Livery::default() });
}

#[test]
fn a_gamepad_works_it_from_the_settings_and_each_seat_has_its_own() {
    let mut game = Game::new();
    game.click("Settings");
    game.click_at("Section", 0.05);
    game.click("Paint shop");
    game.reach("paint-shop");
    game.pad(&[MenuKey::Down, MenuKey::Down, MenuKey::Right, MenuKey::Right, MenuKey::Back, MenuKey::Back]);
    assert_eq!(game.flow().settings().driver.livery.pattern, Pattern::Stripe);

    game.click("Solo race");
    game.click("Split screen");
    game.click("Add player");
    game.click("Paint shop");
    game.press_on("Pattern", Key::ArrowRight);
    let patterns = |game: &Game| Vec::from_iter(game.view().people().map(|person| person.livery.pattern));
    game.until("both liveries", |game| patterns(game) == [Pattern::Stripe, Pattern::Plain]);
    game.click("Done");
    game.reach("seats");
}

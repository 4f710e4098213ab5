//! The tour, from its screen to the stars and the prizes that it leaves.

use hairpin_room::{Horn, Pattern};
use hairpin_tour::Tour;

use super::*;

/// A restart opens the stored profile, as the game does.
fn with_profile(mut game: Game) -> Game {
    game.harness.state_mut().0.cx.use_folder(game.home.path());
    game
}

/// The first event, as a lap of the test oval that gives two stars to anyone who ends it.
fn short_event(mode: &'static str) -> &'static hairpin_tour::Event {
    let mut lines = Vec::from_iter(hairpin_tour::BUILT_IN.lines());
    let stars = "stars = [{ lap = 200 }, { lap = 100 }, { lap = 1 }]";
    for new in [mode, "track = 'test'", "laps = 1", "cars = 2", "rating = 50", stars] {
        let key = &new[..=new.find('=').unwrap()];
        *lines.iter_mut().find(|line| line.starts_with(key)).unwrap() = new;
    }
    &Box::leak(Box::new(Tour::parse(&lines.join("\n")).unwrap())).cups[0].events[0]
}

#[test]
fn stars_and_a_prize_follow_from_a_race_and_last_through_a_restart() {
    let mut game = with_profile(Game::new());
    game.harness.state_mut().0.settings_mut().driver.aids = Aids::BEGINNER;
    let solo = game.flow().settings().solo.clone();
    game.click("Tour");
    game.reach("tour");
    game.harness.state_mut().0.cx.start_event(short_event("mode = 'race'"));
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.reach("tour-results");
    game.read("Two stars");
    game.read("Horn: Duck");
    game.click("Prizes");
    game.reach("paint-shop");
    assert_eq!(game.cx().wanted_horn.map(|(horn, _)| horn), Some(Horn::Duck));
    game.click("Done");

    game.click("Try again");
    game.reach("race");
    assert_eq!(game.shot().info.entrants[1].livery.horn, Horn::Duck);
    game.reach("tour-results");
    assert!(
        game.cx().room.as_ref().unwrap().tour.as_ref().unwrap().earned.as_ref().unwrap().prizes.is_empty()
    );
    game.click("Next event");
    game.reach("race");
    let second = &Tour::built_in().cups[0].events[1];
    assert_eq!(game.shot().info.track_id, second.options().track.id());
    assert_eq!(game.shot().info.entrants[0].name, second.rival.name);
    game.press(Key::Escape);
    game.read("Reach the finish");
    game.click("Back to the tour");
    game.reach("tour");

    let game = with_profile(game.restart());
    let career = &game.cx().player.career.value;
    assert_eq!((career.tour.stars(), career.tour.next_event().map(|it| &it.id)), (2, Some(&second.id)));
    assert!(career.recent.is_empty() && game.flow().settings().solo == solo);
    assert_eq!(game.flow().settings().driver.livery.horn, Horn::Duck);
}

#[test]
fn a_gamepad_starts_any_event_with_no_stars_and_a_track_day_ends_after_its_laps() {
    let mut game = Game::new();
    game.click("Tour");
    game.reach("tour");
    game.pad(&[MenuKey::Right; 4]);
    game.pad(&[MenuKey::Confirm]);
    game.reach("race");
    assert_eq!(game.shot().info.mode(), hairpin_room::Mode::TrackDay);

    game.harness.state_mut().0.settings_mut().driver.aids = Aids::BEGINNER;
    game.harness.state_mut().0.cx.start_event(short_event("mode = 'trackday'"));
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.reach("tour-results");
    game.read("Two stars");
}

#[test]
fn a_prize_that_is_not_won_can_be_tried_and_is_not_kept() {
    let mut game = Game::new();
    let progress = &mut game.harness.state_mut().0.cx.player.career.value.tour;
    Tour::built_in().events().take(2).for_each(|event| progress.note(&event.id, 3));
    game.click("Tour");
    game.click("Prizes");
    let liveries = |game: &Game| {
        let Backdrop::Showroom { paintwork, .. } = game.flow().backdrop() else { panic!("no car is shown") };
        [paintwork.livery, game.flow().settings().driver.livery].map(|livery| (livery.pattern, livery.horn))
    };
    game.press_on("Rivals' patterns", Key::ArrowRight);
    game.press_on("Horn", Key::ArrowRight);
    assert_eq!(liveries(&game), [(Pattern::Stars, Horn::Duck); 2]);
    game.press_on("Rivals' patterns", Key::ArrowRight);
    game.press_on("Horn", Key::ArrowRight);
    assert_eq!(liveries(&game), [(Pattern::Teeth, Horn::Bell), (Pattern::Stars, Horn::Duck)]);
    assert_eq!(game.cx().wanted_horn.map(|(horn, _)| horn), Some(Horn::Bell));
    game.read("You are only trying this");
    game.press_on("Page", Key::ArrowLeft);
    assert_eq!(liveries(&game), [(Pattern::Stars, Horn::Duck); 2]);
}

//! The driving school's screens. Its lessons and verdicts are tested in `hairpin_school`.

use hairpin_room::Medal;
use hairpin_school::{Verdict, lessons};
use hairpin_sim::{AiLevel, Millis};

use super::*;

impl Game {
    fn with_a_profile(mut self) -> Self {
        self.harness.state_mut().0.cx.player.career = Stored::open(self.home.path());
        self
    }

    fn hold_key(&mut self, key: KeyCode, is_down: bool) {
        self.harness.state_mut().1.key(key, is_down);
    }

    /// In long frames, which are quicker to get through.
    fn drive_until(&mut self, words: &str) {
        self.until(words, |game| {
            clock().advance(4 * FRAME);
            shows(&game.harness, words)
        });
    }

    fn metres_driven(&self) -> f32 {
        self.shot().frame.cars[0].distance
    }

    fn open_lesson(&mut self, name: &str) {
        self.click("Driving school");
        self.click(name);
        self.reach("briefing");
    }
}

#[test]
fn the_first_lesson_is_failed_tried_again_with_one_key_passed_by_its_prompts_and_remembered() {
    let mut game = Game::new().with_a_profile();
    game.open_lesson("Braking");
    game.until("the ghost's drive", |game| game.metres_driven() > 0.0);
    assert!(game.cx().player.career.value.school.grade(&lessons()[0]).is_none());
    game.press(Key::Enter);
    game.read("Hold to go");
    assert!(game.flow().is_driving() && game.metres_driven() < 0.0);

    game.hold_key(KeyCode::KeyW, true);
    game.drive_until("You never braked.");
    assert_eq!((game.flow().screen(), focused(&game.harness).as_deref()), ("verdict", Some("Try again")));
    game.tap_key(KeyCode::KeyR);
    assert!(game.flow().is_driving() && game.metres_driven() < 0.0);
    game.drive_until("Get ready to brake");
    assert!(game.shot().frame.cars[1].distance > game.metres_driven(), "the ghost leads");
    game.drive_until("Brake!");
    game.hold_key(KeyCode::KeyS, true);
    game.drive_until("Passed");
    assert_eq!(focused(&game.harness).as_deref(), Some("Next lesson"));
    game.press(Key::Enter);
    game.read("Lesson 2 of 8");
    assert!(game.shot().braking_line && !game.flow().settings().view.braking_line);

    let mut game = game.restart().with_a_profile();
    game.click("Driving school");
    game.read("1 of 8 passed");
    assert_eq!(focused(&game.harness).as_deref(), Some("The line"));
}

#[test]
fn a_lesson_pauses_and_names_the_buttons_of_the_pad_in_hand() {
    let mut game = Game::new();
    game.open_lesson("The ball");
    game.click("Start");
    game.hold_key(KeyCode::ArrowUp, true);
    game.until("the start", |game| game.shot().frame.cars[0].speed() > 5.0);
    game.harness.state_mut().0.interrupt();
    game.reach("pause");
    let paused_at = game.shot().frame.tick;
    game.click("Settings");
    game.press(Key::Escape);
    assert_eq!((game.flow().screen(), game.shot().frame.tick), ("pause", paused_at));
    game.press(Key::Escape);
    game.drive_until("You hit the ball on its left side");

    game.hold_key(KeyCode::ArrowUp, false);
    game.pad_event(0, PadEvent::Connected(hairpin_input::Model::gamepad()));
    game.tap(0, &[PadButton::North]);
    game.read("Hold to go");
    let texts = &game.harness.output().shapes;
    let is_painted = |words: &str| {
        texts
            .iter()
            .any(|shape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text() == words))
    };
    assert!(is_painted("RT") && !is_painted("W"));
}

#[test]
fn after_the_last_lesson_one_click_sets_the_aids_and_the_rivals() {
    let mut game = Game::new();
    for lesson in lessons() {
        let verdict = Verdict::Passed { time: Millis(9000), medal: Medal::Platinum, loss: None };
        game.harness.state_mut().0.cx.player.career.value.school.note(lesson, verdict);
    }
    game.click("Driving school");
    game.read("Expert aids and Expert rivals should suit you");
    assert_eq!(focused(&game.harness).as_deref(), Some("Use these"));
    game.click("Use these");
    game.read("These are your settings now");
    game.press(Key::Escape);
    game.click("Solo race");
    game.reach("lobby");
    assert_eq!(
        (game.view().options.ai_level, game.flow().settings().driver.aids),
        (AiLevel::Expert, Aids::EXPERT)
    );
}

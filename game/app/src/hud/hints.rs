//! Reminders of keys: a mode's own as it begins, and those of a driver who is out.

use egui::{Align2, Pos2, Rect, Ui, vec2};
use hairpin_input::{Control, Legends};
use hairpin_sim::{Mode, Outcome, Race, RacePhase, TICK_SECONDS};
use hairpin_ui::theme::{self, HUD_PLATE};
use hairpin_ui::translation::Message;
use hairpin_ui::{focus, page, shapes, t, widgets};

use super::{Driver, Followed, Hud, Showing, banners, boost};
use crate::race_view::has_ball_camera;

const HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
/// A mode's keys stay up for this long after its first start.
const SECONDS: f32 = 4.0;
/// Where the way to the results may be offered.
const BUTTON_ROOM: f32 = 52.0;

const DRIVE: &[Control] = &[Control::Throttle, Control::Brake, Control::SteerLeft, Control::SteerRight];

type Hint = (&'static [Control], Message);

/// The keys that a driver needs most.
fn driving(driver: &Driver) -> Hint {
    if driver.legends.has_two_keys { (&DRIVE[2..], t!("control-steer")) } else { (DRIVE, t!("hud-drive")) }
}

/// A row of hints that stands on `foot`. Returns the foot of the space above it.
fn strip(ui: &Ui, foot: Pos2, legends: Legends, hints: impl IntoIterator<Item = Hint>) -> Pos2 {
    let device = legends.device(focus::device(ui.ctx()));
    let hints = hints.into_iter().map(|(controls, words)| (legends.of(controls, device, 1), words));
    let hints = Vec::from_iter(hints.filter(|(keys, _)| !keys.is_empty()));
    if hints.is_empty() {
        return foot;
    }
    let width: f32 = hints.iter().map(|(keys, words)| widgets::hint_width(ui, keys, words)).sum();
    let plate = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width + 14.0, HEIGHT));
    shapes::plate(ui, plate, theme::PANEL);
    let mut row = plate.with_min_x(plate.min.x + 18.0);
    for (keys, words) in hints {
        widgets::hint_for(ui, &mut row, &keys, &words, device);
    }
    foot - vec2(0.0, HEIGHT + GAP)
}

/// On the grid of a split screen, each is reminded of their own keys. Returns the foot of the space above.
pub(super) fn basics(ui: &Ui, foot: Pos2, hud: &Hud) -> Pos2 {
    let is_first_countdown = matches!(hud.phase(), RacePhase::Countdown { .. }) && hud.news().is_none();
    match hud.driver.filter(|_| is_first_countdown) {
        Some(driver) => {
            strip(ui, foot, driver.legends, [driving(&driver), (&[Control::Reset][..], t!("control-reset"))])
        }
        None => foot,
    }
}

/// In a player's first race, where the card of controls has no room, or says too much.
pub(super) fn in_a_first_race(ui: &Ui, foot: Pos2, driver: &Driver) {
    let brake = driver.legends.has_two_keys.then(|| (&DRIVE[2..], t!("school-brake-both")));
    strip(ui, foot - vec2(0.0, HEIGHT + GAP), driver.legends, [driving(driver)].into_iter().chain(brake));
}

/// A drive in the editor may be a player's very first.
pub(super) fn in_a_test_drive(ui: &Ui, foot: Pos2, driver: &Driver) {
    let hints: [Hint; 3] = [
        (DRIVE, t!("hud-drive")),
        (&[Control::Reset], t!("control-reset")),
        (&[Control::Restart], t!("control-restart")),
    ];
    strip(ui, foot, driver.legends, hints);
}

pub(super) fn in_a_lesson(ui: &Ui, foot: Pos2, driver: &Driver, has_two_keys: bool) {
    let drive: Hint =
        if has_two_keys { (&DRIVE[2..], t!("control-steer")) } else { (DRIVE, t!("hud-drive")) };
    let again: Hint = (&[Control::Reset], t!("school-try-again"));
    strip(ui, foot, driver.legends, [drive, again]);
}

pub(super) fn show(ui: &mut Ui, foot: Pos2, hud: &Hud, followed: &Followed) {
    const STEER: &[Control] = &[Control::SteerLeft, Control::SteerRight];
    const CAMERA: &[Control] = &[Control::Camera];
    let (mode, raised) = (hud.info.mode(), foot - vec2(0.0, BUTTON_ROOM));
    if let Showing::Others(legends) = hud.showing {
        let name = &followed.entrant.name;
        let back = t!("hud-stop-watching", mode = mode.id());
        strip(ui, raised, legends, [(STEER, t!("hud-watching", name)), (CAMERA, back)]);
    }
    let Some(driver) = hud.driver else { return };
    if matches!(followed.standing.outcome, Outcome::KnockedOut | Outcome::Wrecked) {
        strip(ui, raised, driver.legends, [(CAMERA, t!("hud-watch-the-others"))]);
        return;
    }
    let age = hud.frame.seconds as f32 - Race::START.0 as f32 * TICK_SECONDS;
    if age < SECONDS {
        let (has_boost, has_ball) = (hud.info.race.has_boost(), mode.has_ball());
        let hints: [(bool, Hint); 4] = [
            (has_boost && !driver.legends.has_two_keys, (&[Control::Boost], t!("control-boost"))),
            (has_ball && !driver.legends.has_two_keys, (&[Control::Hop], t!("control-hop"))),
            (mode == Mode::Drift, (&[Control::Handbrake], t!("hud-flick"))),
            (has_ball_camera(mode), (CAMERA, t!("hud-ball-camera", mode = mode.id()))),
        ];
        let hints = hints.into_iter().filter_map(|(is_used, hint)| is_used.then_some(hint));
        strip(&page::faded(ui, banners::fading(age, SECONDS)), foot, driver.legends, hints);
    }
}

/// One that stays.
pub(super) fn over_the_dial(
    ui: &Ui,
    area: Rect,
    hud: &Hud,
    driver: &Driver,
    control: Control,
    words: Message,
) {
    let keys = driver.keys(ui, control);
    let size = vec2(widgets::hint_width(ui, &keys, &words) + 14.0, 32.0);
    let plate =
        Align2::RIGHT_BOTTOM.anchor_size(area.right_bottom() - vec2(0.0, boost::height(hud) + GAP), size);
    shapes::plate(ui, plate, HUD_PLATE);
    widgets::hint_for(ui, &mut plate.with_min_x(plate.min.x + 14.0), &keys, &words, driver.device(ui));
}

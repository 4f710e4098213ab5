//! A replay as it plays: the HUD, and the bar that works it.

use std::ops::RangeInclusive;

use egui::{Align2, Key, Rect, Ui, vec2};
use hairpin_input::{Control, Device, Legend, Legends};
use hairpin_room::Unverified;
use hairpin_scene::camera::CameraMode;
use hairpin_sim::CarId;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, GOOD, INK};
use hairpin_ui::widgets::{self, Button, Row, Scrub};
use hairpin_ui::{focus, layout, page, shapes, t};

use super::race::flying_hints;
use crate::race_view::REPLAY_CAMERAS;
use crate::ui::hud::Hud;
use crate::wording;

const SPEEDS: [(f64, &str); 10] = [
    (-4.0, "−4×"),
    (-1.0, "−1×"),
    (-0.25, "−¼×"),
    (0.1, "0.1×"),
    (0.25, "¼×"),
    (0.5, "½×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
];
/// For each press of left or right.
const STEP_SECONDS: f64 = 3.0;
const PAUSED_STEP_SECONDS: f64 = 0.1;
const BAR: egui::Vec2 = vec2(780.0, 96.0);
const ROW_HEIGHT: f32 = 35.0;
/// How long the way back to the bar is shown once it is hidden.
const REMINDER_SECONDS: f32 = 2.0;

/// How the replay is being played. The screen changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deck {
    pub(crate) playing: bool,
    /// Negative for backwards.
    pub(crate) speed: f64,
    pub(crate) followed: CarId,
    pub(crate) camera: CameraMode,
    /// The bar and the HUD are hidden. The free camera is flown only then.
    pub(crate) bare: bool,
}

impl Deck {
    pub(crate) fn is_flying(&self) -> bool {
        self.bare && self.camera == CameraMode::Free
    }
}

pub(crate) struct Screen<'a> {
    pub(crate) hud: Hud<'a>,
    pub(crate) span: RangeInclusive<f64>,
    /// None while the inputs are being simulated again.
    pub(crate) verdict: Option<&'a Result<(), Unverified>>,
    pub(crate) legends: Legends<'a>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Seek(f64),
    Picture,
    Back,
}

impl Screen<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, deck: &mut Deck) -> Option<Action> {
        let bar =
            Align2::CENTER_BOTTOM.anchor_size(layout::hud_area(ui).center_bottom() + vec2(18.0, 0.0), BAR);
        let reminder =
            ui.ctx().animate_bool_with_time(ui.scope_id().with("bare"), deck.bare, REMINDER_SECONDS);
        if deck.bare {
            return self.bare(
                &page::faded(ui, if deck.is_flying() { 1.0 } else { 4.0 * (1.0 - reminder) }.min(1.0)),
                bar,
                deck,
            );
        }
        self.hud.show(ui);
        self.verdict(ui, bar.left_top() - vec2(0.0, 4.0));
        let mut space = shapes::panel(ui, bar).expand(10.0);
        let mut upper = space.row(ROW_HEIGHT, GAP);

        deck.playing ^= Button::new(if deck.playing { t!("viewer-pause") } else { t!("viewer-play") })
            .show(ui, upper.cut_left(84.0));
        let [hide, picture, back] = upper.cut_right(252.0).columns(0.0);
        let scrub =
            widgets::timeline(ui, upper.shrink2(vec2(GAP, 0.0)), self.span.clone(), self.hud.frame.seconds);
        deck.bare =
            Button::new(if deck.camera == CameraMode::Free { t!("viewer-fly") } else { t!("viewer-hide") })
                .show(ui, hide);
        let picture = Button::new(t!("viewer-picture")).show(ui, picture);
        let back = Button::new(t!("back")).show(ui, back);

        Row::new(ui, space.cut_left(200.0), t!("viewer-speed")).choice(&mut deck.speed, &SPEEDS);
        let camera = space.cut_right(236.0);
        let Hud { info, frame, followed, .. } = self.hud;
        let cars = frame.entrants.iter().zip(&frame.cars);
        // A track day offers those who are in the picture now.
        let cars = cars.filter(|(_, car)| !info.mode().is_open() || !car.retired || car.id == followed);
        let drivers: Vec<_> = cars.map(|(entrant, car)| (car.id, &entrant.name)).collect();
        Row::new(ui, space.shrink2(vec2(GAP, 0.0)), t!("driver")).choice(&mut deck.followed, &drivers);
        Row::new(ui, camera, t!("camera")).choice(&mut deck.camera, &wording::named(REPLAY_CAMERAS));

        let left = || (back || focus::back(ui)).then_some(Action::Back);
        scrub.and_then(|scrub| self.scrub(scrub, deck)).or(picture.then_some(Action::Picture)).or_else(left)
    }

    fn scrub(&self, scrub: Scrub, deck: &mut Deck) -> Option<Action> {
        match scrub {
            Scrub::To(seconds) => Some(Action::Seek(seconds)),
            Scrub::Step(steps) => {
                let step = if deck.playing { STEP_SECONDS } else { PAUSED_STEP_SECONDS };
                Some(Action::Seek(self.hud.frame.seconds + f64::from(steps) * step))
            }
            Scrub::Pressed => {
                deck.playing ^= true;
                None
            }
        }
    }

    fn bare(&self, ui: &Ui, mut bar: Rect, deck: &mut Deck) -> Option<Action> {
        let mut row = shapes::panel(ui, bar.cut_bottom(44.0));
        let (is_flying, [select, back]) = (deck.is_flying(), widgets::menu_keys(ui));
        // A pad's button for going back tilts the free camera.
        let is_taken = is_flying && focus::device(ui.ctx()) == Device::Pad;
        let back = if is_taken { self.legends.of(&[Control::Pause], Device::Pad, 1) } else { back };
        widgets::hint(ui, &mut row, &back, &t!("viewer-show-bar"));
        deck.bare = !(focus::back(ui) || ui.input(|input| input.pointer.any_click()));
        if is_flying {
            flying_hints(ui, row, self.legends);
            return None;
        }
        widgets::hint(ui, &mut row, &select, &t!("viewer-pause"));
        widgets::hint(ui, &mut row, &["←", "→"].map(Legend::sign), &t!("viewer-scrub"));
        let keys = [
            (Key::Enter, Scrub::Pressed),
            (Key::Space, Scrub::Pressed),
            (Key::ArrowLeft, Scrub::Step(-1)),
            (Key::ArrowRight, Scrub::Step(1)),
        ];
        let (_, scrub) = keys.into_iter().find(|(key, _)| focus::take_key(ui.ctx(), *key))?;
        self.scrub(scrub, deck)
    }

    /// Whether the times can be trusted, on a tab whose bottom left corner is `corner`.
    fn verdict(&self, ui: &Ui, corner: egui::Pos2) {
        let (words, colour) = match self.verdict {
            None => (t!("viewer-verifying"), DIM),
            Some(Ok(())) => (t!("viewer-verified"), GOOD),
            Some(Err(Unverified::Cut(_))) => (t!("viewer-verified-cut"), DIM),
            Some(Err(Unverified::Partial)) => (t!("viewer-partial"), DIM),
            Some(Err(Unverified::OtherPhysics { .. })) => (t!("viewer-other-physics"), DIM),
            Some(Err(_)) => (t!("viewer-edited"), BAD),
        };
        let words = text(words, theme::STRONG.sized(13.0)).colour(colour);
        let mut plate = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(words.size(ui).x + 112.0, 23.0));
        shapes::plate(ui, plate, theme::PANEL);
        let tab = plate.cut_left(84.0);
        shapes::plate(ui, tab, ACCENT);
        caption(t!("replay")).colour(INK).centre(ui, tab);
        words.centre(ui, plate);
    }
}

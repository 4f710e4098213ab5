//! The main menu's two pages of cards: the ways to play alone, and the player's own things.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GUTTER, RADIUS, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::choice::{self, Choice};
use super::progress::Progress;
use crate::flow::{Context, FrameInfo, Screen, Transition};
use crate::ui::mode_picture::menu::{self as picture, Subject};

const COLUMNS: usize = 3;
/// Of a card's title and its two lines.
const WORDS_HEIGHT: f32 = 92.0;
/// Each card arrives this many seconds after the one before.
const STAGGER: f32 = 0.03;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cards {
    Play,
    Garage,
}

impl Screen for Cards {
    fn name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Garage => "garage",
        }
    }

    /// Whoever leaves a race comes back to the main menu, which says what to do next.
    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        Transition::pop_if(cx.room_view().is_some_and(|room| room.race.is_some()))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        if let Some(transition) = super::paste(ui, cx) {
            return transition;
        }
        match self.view(ui, &Progress::of(cx)) {
            Some(Action::Open(choice)) => choice::carry_out(Some(choice), cx),
            Some(Action::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }
}

pub(crate) enum Action {
    Open(Choice),
    Back,
}

impl Cards {
    fn cards(self) -> [(Choice, Subject, Message); 6] {
        match self {
            Self::Play => [
                (Choice::Quick, Subject::Start, t!("menu-quick-about")),
                (Choice::Solo, Subject::Modes, t!("menu-solo-about")),
                (Choice::Tour, Subject::Journey, t!("menu-tour-about")),
                (Choice::Championship, Subject::Trophy, t!("menu-championship-about")),
                (Choice::Trial, Subject::Stopwatch, t!("menu-trial-about")),
                (Choice::School, Subject::Cones, t!("menu-school-about")),
            ],
            Self::Garage => [
                (Choice::Profile, Subject::Medals, t!("menu-profile-about")),
                (Choice::PaintShop, Subject::Paints, t!("menu-paint-about")),
                (Choice::Replays, Subject::Film, t!("menu-replays-about")),
                (Choice::Create, Subject::Pencil, t!("menu-create-about")),
                (Choice::Tracks, Subject::Circuits, t!("menu-tracks-about")),
                (Choice::Import, Subject::Streets, t!("menu-import-about")),
            ],
        }
    }

    pub(crate) fn view(self, ui: &mut Ui, progress: &Progress) -> Option<Action> {
        shapes::veil(ui, 0.5);
        let mut space = match self {
            Self::Play => page::titled(ui, &t!("menu-play"), &t!("menu-play-about")),
            Self::Garage => page::titled(ui, &t!("menu-garage"), &t!("menu-garage-about")),
        };
        let corner = page::corner(space, page::BACK_WIDTH);
        let rows = [space.row((space.height() - GUTTER) / 2.0, GUTTER), space];
        let mut chosen = None;
        for (index, (choice, subject, about)) in self.cards().into_iter().enumerate() {
            let ui = &mut page::faded(ui, page::arrived(ui, STAGGER * index as f32));
            let rect = rows[index / COLUMNS].column(index % COLUMNS, COLUMNS, GUTTER);
            if card(ui, rect, (choice, subject, &about), badge(choice, progress)) {
                chosen = Some(Action::Open(choice));
            }
        }
        let back = Button::new(t!("back")).show(ui, corner) || focus::back(ui);
        chosen.or(back.then_some(Action::Back))
    }
}

/// How far the player has come with it.
fn badge(choice: Choice, progress: &Progress) -> Option<String> {
    let counted = |sign: char, [count, most]: [usize; 2]| format!("{sign} {}", t!("menu-count", count, most));
    match choice {
        Choice::Tour => Some(counted('★', progress.stars)),
        Choice::School => Some(counted('✓', progress.lessons)),
        Choice::Championship => progress.round.map(|[round, rounds]| t!("round-of", round, rounds).into()),
        _ => None,
    }
}

/// Returns whether it was pressed.
fn card(
    ui: &mut Ui,
    rect: Rect,
    (choice, subject, about): (Choice, Subject, &str),
    badge: Option<String>,
) -> bool {
    ui.painter().add(shapes::panel_shape(rect));
    let item = widgets::list_item(ui, rect, choice.label());
    let lit = ui.ctx().animate_bool_with_time(item.id, focus::holds(&item), theme::FOCUS_SECONDS);
    let mut frame = rect.shrink(8.0);
    let mut words = frame.cut_bottom(WORDS_HEIGHT).shrink2(vec2(12.0, 0.0));
    picture::show(ui, frame, subject);
    ui.painter().rect_filled(frame, 0.0, theme::INK.gamma_multiply(0.16 * (1.0 - lit)));
    if let Some(badge) = badge {
        let badge = text(badge, theme::STRONG.sized(14.0));
        let size = vec2(badge.size(ui).x + 28.0, 26.0);
        let plate = Rect::from_min_size(frame.min + vec2(8.0, 8.0), size);
        shapes::plate(ui, plate, theme::DIALOG);
        badge.centre(ui, plate);
    }
    words.cut_top(10.0);
    text(choice.label(), theme::HEADING)
        .colour(TEXT.lerp_to_gamma(ACCENT, lit))
        .shrink_to(ui, words.width())
        .silent()
        .left(ui, words.row(32.0, 3.0));
    if focus::holds(&item) {
        page::explain(ui, words, about);
    }
    text(about, theme::BODY.sized(14.5)).colour(DIM).paragraph(ui, &mut words, 2);
    let outline = Stroke::new(2.5, ACCENT.gamma_multiply(lit));
    ui.painter().rect_stroke(rect, 2.0 * RADIUS, outline, StrokeKind::Inside);
    item.clicked()
}

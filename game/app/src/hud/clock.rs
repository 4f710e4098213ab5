//! The top of the middle: a match's clock, the teams' scores on either side of it, and a line about how things stand.

use egui::{Align2, Color32, Pos2, Rect, Ui, vec2};
use hairpin_sim::{Millis, RacePhase, Team};
use hairpin_ui::layout::Cut;
use hairpin_ui::shapes;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BAD, HUD_PLATE, INK, LEAN, TEXT, Type};
use hairpin_ui::translation::Message;

use super::Hud;
use crate::ui::teams;

const HEIGHT: f32 = 44.0;
const CLOCK_WIDTH: f32 = 120.0;
const SCORE_WIDTH: f32 = 124.0;
const NOTE_HEIGHT: f32 = 28.0;
const NOTE_WIDTH: f32 = 310.0;
/// The clock is red, and beats, for so long.
const LAST_MOMENTS: Millis = Millis(10_000);

pub(super) struct Note {
    words: Message,
    colour: Color32,
    sign: Option<fn(&Ui, Pos2, f32)>,
}

impl Note {
    pub(super) fn new(words: Message, colour: Color32) -> Self {
        Self { words, colour, sign: None }
    }

    pub(super) fn with(self, sign: fn(&Ui, Pos2, f32)) -> Self {
        Self { sign: Some(sign), ..self }
    }
}

/// Returns the top of the space below it. In a plain race that is `top`.
pub(super) fn show(ui: &Ui, mut top: Pos2, hud: &Hud, note: Option<Note>) -> Pos2 {
    let (remaining, scores) = (hud.frame.status.remaining, hud.frame.scoreboard.teams);
    let joint = HEIGHT * LEAN - 3.0;
    let middle = Align2::CENTER_TOP.anchor_size(top, vec2(remaining.map_or(joint, |_| CLOCK_WIDTH), HEIGHT));
    if let Some(remaining) = remaining {
        clock(ui, middle, hud, remaining);
    }
    for (team, points) in Team::BOTH.into_iter().zip(scores.into_iter().flatten()) {
        let side = if team == Team::BOTH[0] { -1.0 } else { 1.0 };
        let centre = middle.center() + vec2(side * ((middle.width() + SCORE_WIDTH) / 2.0 - joint), 0.0);
        score(ui, Rect::from_center_size(centre, vec2(SCORE_WIDTH, HEIGHT)), team, points);
    }
    if remaining.is_some() || scores.is_some() {
        top.y += HEIGHT + 3.0;
    }
    if let Some(Note { words, colour, sign }) = note {
        let words = text(words, theme::STRONG.sized(15.0)).colour(colour).shrink_to(ui, NOTE_WIDTH);
        let lead = if sign.is_some() { 26.0 } else { 0.0 };
        let plate = Align2::CENTER_TOP.anchor_size(top, vec2(words.size(ui).x + lead + 36.0, NOTE_HEIGHT));
        shapes::plate(ui, plate, theme::PANEL);
        sign.into_iter().for_each(|sign| sign(ui, plate.left_center() + vec2(26.0, 0.0), 19.0));
        words.centre(ui, plate.with_min_x(plate.min.x + lead));
        top.y += NOTE_HEIGHT + 3.0;
    }
    top
}

fn clock(ui: &Ui, plate: Rect, hud: &Hud, remaining: Millis) {
    let seconds = remaining.0.div_ceil(1000);
    let is_ending = remaining <= LAST_MOMENTS;
    let beat = if is_ending && hud.frame.phase == RacePhase::Running {
        hairpin_ui::motion::flash(ui, remaining.seconds().fract().powi(3))
    } else {
        0.0
    };
    let (fill, ink) = match is_ending {
        // A red plate would pass for a team's.
        true if hud.frame.scoreboard.teams.is_some() => (HUD_PLATE, BAD.lerp_to_gamma(TEXT, 0.6 * beat)),
        true => (BAD.lerp_to_gamma(TEXT, 0.45 * beat), INK),
        false => (HUD_PLATE, if hud.frame.status.is_extra_time { ACCENT } else { TEXT }),
    };
    shapes::plate(ui, plate.expand2(vec2(0.0, 3.0 * beat)), fill);
    text(format!("{}:{:02}", seconds / 60, seconds % 60), Type::figure(30.0))
        .colour(ink)
        .tabular()
        .centre(ui, plate);
}

/// The sign is on the outside.
fn score(ui: &Ui, mut plate: Rect, team: Team, points: u32) {
    const SIGN_WIDTH: f32 = 46.0;
    shapes::plate(ui, plate, HUD_PLATE);
    let sign = if team == Team::BOTH[0] { plate.cut_left(SIGN_WIDTH) } else { plate.cut_right(SIGN_WIDTH) };
    teams::sign(ui, sign.center() + (plate.center() - sign.center()).normalized() * 3.0, 22.0, team);
    shapes::plate(ui, plate, teams::colour(team));
    text(points, Type::figure(32.0))
        .colour(INK)
        .tabular()
        .shrink_to(ui, plate.width() - 18.0)
        .centre(ui, plate);
}

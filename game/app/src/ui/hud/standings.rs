//! Place, lap, and the order with its gaps; or a track day's table of best laps.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_sim::{Outcome, RacePhase, Standing};

use super::{Followed, Hud};
use crate::ui::layout::Cut;
use crate::ui::text::{caption, text};
use crate::ui::theme::{self, ACCENT, DIM, HUD_PLATE, INK, LEAN, TEXT, Type};
use crate::ui::{figures, shapes};

pub(super) const WIDTH: f32 = 228.0;
const HEAD_HEIGHT: f32 = 68.0;
const ROW_HEIGHT: f32 = 23.0;
/// How many leaders are always listed, and how many rows there are: as a rule, and in a low pane.
const ROWS: [usize; 2] = [3, 8];
const FEW_ROWS: [usize; 2] = [1, 4];
const SWAP_SECONDS: f32 = 0.18;

pub(super) fn show(ui: &Ui, mut space: Rect, hud: &Hud, followed: &Followed) {
    let standings = &hud.frame.standings;
    let mut head = space.row(HEAD_HEIGHT, 8.0);
    let place = head.cut_left(132.0);
    shapes::plate(ui, place, ACCENT);
    head.min.x -= HEAD_HEIGHT * LEAN - 3.0;
    head.max.x += HEAD_HEIGHT * LEAN - ROW_HEIGHT * LEAN;
    shapes::plate(ui, head, HUD_PLATE);
    let (label, figure) = (head.cut_top(26.0).translate(vec2(4.0, 4.0)), head.translate(vec2(-2.0, -3.0)));
    if hud.info.is_track_day() {
        fraction(ui, place, hud.shown_place(followed.place), 0, 54.0, INK);
        caption("Of").centre(ui, label);
        fraction(ui, figure, standings.len(), 0, 32.0, TEXT);
    } else {
        fraction(ui, place, followed.place, standings.len(), 54.0, INK);
        caption("Lap").centre(ui, label);
        fraction(ui, figure, followed.progress.lap, hud.info.laps.into(), 32.0, TEXT);
    }

    // A track day's AI, which comes last until it has a time, is not worth a row until then.
    let is_listed = |standing: &Standing| {
        let is_a_person = hud.frame.entrants.get(standing.car.index()).is_some_and(|entrant| !entrant.is_ai);
        !hud.info.is_track_day() || standing.best_lap.is_some() || is_a_person
    };
    let listed = standings.partition_point(is_listed).max(followed.place);
    if listed < 2 {
        return;
    }
    let has_room = space.height() >= ROWS[1] as f32 * (ROW_HEIGHT + 2.0);
    let shown = rows_shown(listed, followed.place - 1, if has_room { ROWS } else { FEW_ROWS });
    for (row, &index) in shown.iter().enumerate() {
        let standing = &standings[index];
        let skipped = if index > row { 6.0 } else { 0.0 };
        let top = row as f32 * (ROW_HEIGHT + 2.0) + skipped;
        let top = ui.ctx().animate_value_with_time(ui.scope_id().with(standing.car.0), top, SWAP_SECONDS);
        line(ui, { space }.cut_top(ROW_HEIGHT).translate(vec2(0.0, top)), hud, index + 1, standing);
    }
}

/// "3/8", with the second number smaller. A whole of 0 is left out.
fn fraction(ui: &Ui, rect: Rect, part: impl ToString, whole: usize, size: f32, colour: egui::Color32) {
    let part = text(part.to_string(), Type::figure(size)).colour(colour);
    let whole = if whole == 0 { String::new() } else { format!("/{whole}") };
    let whole = text(whole, Type::figure(size / 2.0)).colour(colour.gamma_multiply(0.7));
    let left = rect.center() - vec2(part.size(ui).x + whole.size(ui).x, 0.0) / 2.0;
    let part = part.at(ui, left, Align2::LEFT_CENTER);
    whole.at(ui, part.right_center() + vec2(1.0, size * 0.18), Align2::LEFT_CENTER);
}

fn line(ui: &Ui, mut row: Rect, hud: &Hud, place: usize, standing: &Standing) {
    let Some(entrant) = hud.frame.entrants.get(standing.car.index()) else { return };
    let own = standing.car == hud.followed;
    let has_gone_home = hud.info.is_track_day() && standing.outcome != Outcome::Racing;
    let (strong, weak) = if own { (INK, INK) } else { (if has_gone_home { DIM } else { TEXT }, DIM) };
    shapes::plate(ui, row, if own { TEXT } else { HUD_PLATE });
    text(hud.shown_place(place), Type::figure(14.0)).colour(strong).centre(ui, row.cut_left(32.0));
    shapes::paint_chip(ui, row.cut_left(6.0).center(), 14.0, figures::paint(entrant.colour));
    let mut row = row.shrink2(vec2(9.0, 0.0));
    let gap = match standing.outcome {
        _ if hud.info.is_track_day() => standing.best_lap.map(|lap| lap.to_string()).unwrap_or_default(),
        Outcome::DidNotFinish => "Out".to_owned(),
        _ if place == 1 || matches!(hud.frame.phase, RacePhase::Countdown { .. }) => String::new(),
        _ => figures::gap(standing.gap.0.into(), 1),
    };
    row.max.x = text(gap, theme::STRONG.sized(13.0)).colour(weak).tabular().right(ui, row).min.x - 6.0;
    if standing.finished() {
        shapes::chequers(ui, row.cut_right(16.0).centred(vec2(13.0, 9.75)), 3, strong);
    }
    let style = if entrant.is_ai && !own { theme::BODY } else { theme::STRONG };
    text(&entrant.name, style.sized(14.0)).colour(strong).clip(row.width()).left(ui, row);
}

/// The leaders, and the cars on either side of `own`, as indices into the standings.
fn rows_shown(cars: usize, own: usize, [leaders, most]: [usize; 2]) -> Vec<usize> {
    let around = most - leaders;
    let first = own.saturating_sub(around / 2).min(cars.saturating_sub(around)).max(leaders);
    (0..leaders).chain(first..first + around).filter(|&index| index < cars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_always_holds_the_leader_the_player_and_both_neighbours() {
        for cars in 1..=hairpin_sim::MAX_CARS {
            for (own, room) in (0..cars).flat_map(|own| [(own, ROWS), (own, FEW_ROWS)]) {
                let rows = rows_shown(cars, own, room);
                assert_eq!(rows.len(), cars.min(room[1]));
                let wanted = [0, own.saturating_sub(1), own, (own + 1).min(cars - 1)];
                assert!(wanted.iter().all(|index| rows.contains(index)), "{own} of {cars}: {rows:?}");
            }
        }
    }
}

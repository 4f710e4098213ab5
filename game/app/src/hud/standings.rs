//! Place, lap, and the order with its gaps; or a table of best laps or of scores.

use egui::{Align2, Color32, Rect, Ui, vec2};
use hairpin_sim::{RacePhase, Ranking, Standing, Team};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, HUD_PLATE, INK, LEAN, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::modes::Tally;
use super::{Followed, Hud, signs};
use crate::ui::{figures, teams};

pub(super) const WIDTH: f32 = 228.0;
const HEAD_HEIGHT: f32 = 68.0;
const TEAM_HEIGHT: f32 = 44.0;
const ROW_HEIGHT: f32 = 23.0;
const ROWS: Rows = Rows { leaders: 3, most: 8 };
/// In a race, where the road matters more.
const RACE_ROWS: Rows = Rows { leaders: 1, most: 5 };
/// For a low pane.
const FEW_ROWS: Rows = Rows { leaders: 1, most: 4 };
/// The gap where places are left out.
const SKIPPED: f32 = 6.0;
/// The rows touch and are all but opaque, or a crowd would show between them and through them.
const PLATE: Color32 = Color32::from_rgba_premultiplied(17, 21, 32, 240);
const SWAP_SECONDS: f32 = 0.18;

#[derive(Clone, Copy)]
struct Rows {
    /// These are always listed.
    leaders: usize,
    most: usize,
}

pub(super) fn show(ui: &Ui, mut space: Rect, hud: &Hud, followed: &Followed) {
    let standings = &hud.frame.scoreboard.standings;
    let head = space.row(HEAD_HEIGHT, 8.0);
    if hud.is_free_driving() {
        shapes::plate(ui, head, ACCENT);
        let cars = t!("hud-car-count", cars = standings.iter().filter(|car| car.outcome.is_racing()).count());
        let mut inside = head.shrink2(vec2(16.0, 7.0));
        text(cars, theme::STRONG.sized(13.0))
            .colour(INK)
            .centre(ui, inside.cut_bottom(17.0).translate(vec2(-3.0, 0.0)));
        text(t!("free-driving"), Type::display(30.0))
            .colour(INK)
            .shrink_to(ui, inside.width())
            .centre(ui, inside);
        return;
    }
    match followed.entrant.team.filter(|_| hud.info.mode().teams() == Some(true)) {
        Some(team) => team_plate(ui, head.with_max_y(head.min.y + TEAM_HEIGHT), team),
        None => place_and_lap(ui, head, hud, followed),
    }
    if hud.info.mode().teams() == Some(true) {
        space.min.y -= HEAD_HEIGHT - TEAM_HEIGHT;
    }
    list(ui, space, hud, followed);
}

/// Where only teams play, nobody has a place of their own.
fn team_plate(ui: &Ui, mut plate: Rect, team: Team) {
    shapes::plate(ui, plate, HUD_PLATE);
    teams::sign(ui, plate.cut_left(52.0).center() + vec2(3.0, 0.0), 22.0, team);
    shapes::plate(ui, plate, teams::colour(team));
    text(teams::name(team), Type::display(26.0))
        .colour(INK)
        .shrink_to(ui, plate.width() - 24.0)
        .centre(ui, plate);
}

fn place_and_lap(ui: &Ui, mut head: Rect, hud: &Hud, followed: &Followed) {
    let standings = &hud.frame.scoreboard.standings;
    let place = head.cut_left(132.0);
    shapes::plate(ui, place, ACCENT);
    head.min.x -= HEAD_HEIGHT * LEAN - 3.0;
    head.max.x += HEAD_HEIGHT * LEAN - ROW_HEIGHT * LEAN;
    shapes::plate(ui, head, HUD_PLATE);
    let (label, figure) = (head.cut_top(26.0).translate(vec2(4.0, 4.0)), head.translate(vec2(-2.0, -3.0)));
    if let Some(Tally { name, count }) = hud.mode().tally(hud, followed) {
        fraction(ui, place, followed.place, Some(standings.len()), 54.0, INK);
        caption(name).shrink_to(ui, label.width() - 22.0).centre(ui, label);
        text(count, Type::figure(32.0)).tabular().shrink_to(ui, figure.width() - 24.0).centre(ui, figure);
    } else if hud.info.mode().is_open() {
        fraction(ui, place, hud.shown_place(followed.place), None, 54.0, INK);
        caption(t!("hud-out-of")).centre(ui, label);
        fraction(ui, figure, standings.len(), None, 32.0, TEXT);
    } else if hud.is_one_run() {
        fraction(ui, place, followed.place, Some(standings.len()), 54.0, INK);
        caption(t!("hud-to-go")).centre(ui, label);
        let to_go = figures::distance_to_go(metres_to_go(hud, followed), hud.units);
        text(to_go, Type::figure(24.0)).shrink_to(ui, figure.width() - 26.0).centre(ui, figure);
    } else {
        fraction(ui, place, followed.place, Some(standings.len()), 54.0, INK);
        caption(t!("hud-lap")).centre(ui, label);
        fraction(
            ui,
            figure,
            followed.progress.lap,
            Some(hud.info.laps.into()).filter(|&laps| laps > 0),
            32.0,
            TEXT,
        );
    }
}

fn list(ui: &Ui, space: Rect, hud: &Hud, followed: &Followed) {
    let (standings, ranked) = (&hud.frame.scoreboard.standings, hud.frame.scoreboard.placed());
    let has_room = space.height() >= ROWS.most as f32 * (ROW_HEIGHT + 2.0);
    let is_racing = hud.driver.is_some() && hud.frame.scoreboard.ranking == Ranking::Position;
    let rows = match (has_room, is_racing) {
        (false, _) => FEW_ROWS,
        (true, true) => RACE_ROWS,
        (true, false) => ROWS,
    };
    let shown = rows_shown(ranked, followed.place - 1, rows);
    // One row says nothing that the place does not, unless it has the time to beat.
    if shown.len() < 2 && (ranked == 0 || !hud.info.mode().has_restart()) {
        return;
    }
    let seconds = hairpin_ui::motion::slide(ui, SWAP_SECONDS);
    let tops = Vec::from_iter(shown.iter().enumerate().map(|(row, &index)| {
        let skipped = if index > row { SKIPPED } else { 0.0 };
        let top = row as f32 * (ROW_HEIGHT + 2.0) + skipped;
        ui.ctx().animate_value_with_time(ui.scope_id().with(standings[index].car.0), top, seconds)
    }));
    for (row, (&index, &top)) in shown.iter().zip(&tops).enumerate() {
        // Two rows that slide past each other swap their numbers as they cross, so those always read in order.
        let above = tops.iter().enumerate().filter(|&(other, &at)| (at, other) < (top, row)).count();
        let rect = { space }.cut_top(ROW_HEIGHT).translate(vec2(0.0, top));
        line(ui, rect, hud, shown[above] + 1, &standings[index]);
    }
}

/// Of a sprint, or of a stage's one lap.
pub(super) fn metres_to_go(hud: &Hud, followed: &Followed) -> f32 {
    let (length, distance) = (hud.info.track.road().length(), followed.car.distance);
    let is_before_line =
        followed.progress.sectors[0].is_none() && distance > length / 2.0 && hud.info.track.road().is_loop();
    match followed.progress.finished {
        true => 0.0,
        false if is_before_line => length,
        false => (length - distance).clamp(0.0, length),
    }
}

/// "3/8", with the second number smaller.
fn fraction(ui: &Ui, rect: Rect, part: impl ToString, whole: Option<usize>, size: f32, colour: Color32) {
    let part = text(part.to_string(), Type::figure(size)).colour(colour);
    let whole = whole.map(|whole| format!("/{whole}")).unwrap_or_default();
    let whole = text(whole, Type::figure(size / 2.0)).colour(colour.gamma_multiply(0.7));
    let left = rect.center() - vec2(part.size(ui).x + whole.size(ui).x, 0.0) / 2.0;
    let part = part.at(ui, left, Align2::LEFT_CENTER);
    whole.at(ui, part.right_center() + vec2(1.0, size * 0.18), Align2::LEFT_CENTER);
}

fn line(ui: &Ui, mut row: Rect, hud: &Hud, place: usize, standing: &Standing) {
    let Some(entrant) = hud.frame.entrants.get(standing.car.index()) else { return };
    let own = standing.car == hud.followed;
    let has_stopped = !standing.outcome.is_racing() && !standing.finished();
    let (strong, weak) = if own { (INK, INK) } else { (if has_stopped { DIM } else { TEXT }, DIM) };
    shapes::plate(ui, row.expand2(vec2(0.0, 1.3)), if own { TEXT } else { PLATE });
    if standing.outcome.is_bad() {
        shapes::plate(
            ui,
            row.with_max_x(row.min.x + 30.0),
            BAD.gamma_multiply(if has_stopped { 0.35 } else { 1.0 }),
        );
    }
    let place = hud.shown_place(place);
    let number = row.cut_left(if place.is_empty() { 14.0 } else { 32.0 });
    text(place, Type::figure(14.0)).colour(strong).centre(ui, number);
    signs::driver(ui, row.cut_left(if entrant.team.is_some() { 10.0 } else { 6.0 }).center(), 14.0, entrant);
    let mut row = row.shrink2(vec2(9.0, 0.0));
    hud.mode().row_end(ui, &mut row, hud, standing, if standing.score.is_some() { strong } else { weak });
    if standing.finished() && hud.frame.scoreboard.ranking == Ranking::Position {
        shapes::chequers(ui, row.cut_right(16.0).centred(vec2(13.0, 9.75)), 3, strong);
    }
    let style = if entrant.is_ai && !own { theme::BODY } else { theme::STRONG };
    text(&entrant.name, style.sized(14.0)).colour(strong).clip(row.width()).left(ui, row);
}

/// Draws at the right end of `row`, and takes from it what it used.
pub(super) fn figure(ui: &Ui, row: &mut Rect, words: impl ToString, colour: Color32) {
    row.max.x = text(words, theme::STRONG.sized(13.0)).colour(colour).tabular().right(ui, *row).min.x - 6.0;
}

/// As [`figure`].
pub(super) fn score_or_gap(ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
    let is_first = hud.place_of(standing.car) == Some(1);
    let outcome = t!("outcome-in-hud", outcome = standing.outcome.id());
    let is_away =
        standing.outcome.is_racing() && hud.frame.car(standing.car).is_some_and(|(_, car)| car.away);
    let is_staggered = hud.info.mode().is_staggered();
    let gap = match hud.frame.scoreboard.ranking {
        Ranking::BestLap => standing.best_lap.map(|lap| lap.to_string()).unwrap_or_default(),
        _ if is_away => t!("hud-away").into(),
        _ if !outcome.is_empty() => outcome.into(),
        _ if is_staggered && hud.frame.tick < hud.info.mode().start_of(standing.car) => {
            t!("hud-waiting").into()
        }
        Ranking::Score => standing.score.unwrap_or(0).to_string(),
        _ if is_staggered && is_first => standing.time.map(|time| time.to_string()).unwrap_or_default(),
        _ if is_staggered && standing.gap.0 == 0 => String::new(),
        _ if is_first || matches!(hud.frame.phase, RacePhase::Countdown { .. }) => String::new(),
        _ => figures::gap(standing.gap.0.into(), 1),
    };
    figure(ui, row, gap, colour);
}

/// The leaders, and the cars on either side of `own`, as indices into the standings. The first `ranked` have
/// a place, and of the rest only `own` is worth a row.
fn rows_shown(ranked: usize, own: usize, Rows { leaders, most }: Rows) -> Vec<usize> {
    let (cars, around) = (ranked + usize::from(own >= ranked), most - leaders);
    let first = own.saturating_sub(around / 2).min(cars.saturating_sub(around)).max(leaders);
    let rows = (0..leaders).chain(first..first + around).filter(|&index| index < cars);
    rows.map(|index| if index < ranked { index } else { own }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_always_holds_the_leader_the_player_and_both_neighbours() {
        for cars in 1..=hairpin_sim::MAX_CARS {
            for (own, room) in (0..cars).flat_map(|own| [(own, ROWS), (own, RACE_ROWS), (own, FEW_ROWS)]) {
                let rows = rows_shown(cars, own, room);
                assert_eq!(rows.len(), cars.min(room.most));
                let wanted = [0, own.saturating_sub(1), own, (own + 1).min(cars - 1)];
                assert!(wanted.iter().all(|index| rows.contains(index)), "{own} of {cars}: {rows:?}");
            }
        }
    }

    #[test]
    fn of_those_without_a_time_only_the_player_is_listed() {
        assert_eq!(rows_shown(0, 5, ROWS), [5]);
        assert_eq!(rows_shown(2, 5, ROWS), [0, 1, 5]);
        assert_eq!(rows_shown(2, 1, ROWS), [0, 1]);
        assert_eq!(rows_shown(20, 40, FEW_ROWS), [0, 18, 19, 40]);
    }
}

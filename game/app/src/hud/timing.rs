//! The running lap, its sectors, and the gap to the best.

use egui::{Rect, Ui, Vec2, vec2};
use hairpin_sim::{Progress, SECTORS};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, BAD, GOOD, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::Hud;
use crate::ui::figures;

pub(super) const WIDTH: f32 = 228.0;

/// Returns the space below it.
pub(super) fn show(ui: &Ui, mut space: Rect, progress: &Progress, hud: &Hud) -> Rect {
    let mut clock = space.row(68.0, 8.0);
    shapes::plate(ui, clock, HUD_PLATE);
    let sectors = clock.cut_bottom(18.0).shrink2(vec2(24.0, 0.0)).translate(vec2(-4.0, 0.0)).cut_top(5.0);
    let has_restart = hud.info.mode().has_restart();
    let time = if hud.is_on_out_lap(progress) && !(has_restart && hud.is_one_run()) {
        text(if has_restart { t!("trial-run-up") } else { t!("hud-out-lap") }, Type::display(30.0))
    } else {
        text(progress.lap_time, Type::figure(36.0)).tabular()
    };
    time.centre(ui, clock.translate(vec2(0.0, 3.0)));
    for (index, (time, best)) in progress.sectors.iter().zip(progress.best_sectors).enumerate() {
        let bar = sectors.column(index, SECTORS, 3.0);
        // A slower sector is also a thinner one.
        let (bar, colour) = match (time, best) {
            (None, _) => (bar, LINE + LINE),
            (Some(_), None) => (bar, TEXT),
            (Some(time), Some(best)) if *time <= best => (bar, GOOD),
            _ => (bar.shrink2(vec2(0.0, 1.25)), BAD),
        };
        shapes::plate(ui, bar, colour);
    }

    space.cut_left(52.0);
    space = space.translate(vec2(-12.0, 0.0));
    for (name, time) in [(t!("hud-best"), progress.best_lap), (t!("hud-last"), progress.last_lap)] {
        let Some(time) = time.filter(|_| has_restart || !hud.is_one_run()) else { continue };
        let row = space.row(23.0, 2.0);
        shapes::plate(ui, row, HUD_PLATE);
        let row = row.shrink2(vec2(14.0, 0.0));
        caption(name).left(ui, row);
        text(time, theme::STRONG.sized(14.0)).tabular().right(ui, row);
    }

    if let Some(gap) = progress.gap_to_best {
        space.cut_top(4.0);
        let mut row = space.cut_top(32.0).cut_right(124.0);
        let (colour, towards) = match gap {
            ..=-10 => (GOOD, Vec2::UP),
            10.. => (BAD, Vec2::DOWN),
            // It shows as 0.00.
            _ => (theme::TEXT, Vec2::RIGHT),
        };
        shapes::plate(ui, row, colour);
        shapes::chevron(ui, row.cut_left(38.0).center() + vec2(3.0, 0.0), towards, 12.0, INK);
        text(figures::gap(gap.into(), 2), Type::figure(21.0))
            .colour(INK)
            .tabular()
            .right(ui, row.shrink2(vec2(14.0, 0.0)));
    }
    space
}

/// Each sector that has been driven, and what it gained or lost on the best. `below` is what [`show`] has left.
pub(super) fn splits(ui: &Ui, below: Rect, progress: &Progress) {
    let mut space = below.with_min_x(below.min.x - 24.0).translate(vec2(0.0, 6.0));
    for (number, (time, best)) in (1..).zip(progress.sectors.into_iter().zip(progress.best_sectors)) {
        let Some(time) = time else { return };
        let row = space.row(23.0, 2.0);
        shapes::plate(ui, row, HUD_PLATE);
        let mut row = row.shrink2(vec2(14.0, 0.0));
        caption(t!("trial-sector-short", number)).left(ui, row);
        if let Some(best) = best {
            let gap = figures::behind(time, best);
            let colour = if gap <= 0 { GOOD } else { BAD };
            text(figures::gap(gap, 3), theme::STRONG.sized(14.0))
                .colour(colour)
                .tabular()
                .right(ui, row.cut_right(72.0));
        }
        text(figures::split(Some(time)), theme::STRONG.sized(14.0)).tabular().right(ui, row);
    }
}

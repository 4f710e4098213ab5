//! The table of points.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Playlist, RoomView, Who};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, INK, RAISED, TEXT, Type};
use hairpin_ui::widgets::{self, Label};
use hairpin_ui::{shapes, t};

use crate::ui::figures;

pub(super) const ROW_HEIGHT: f32 = 34.0;

/// A panel's heading and padding.
pub(super) const TRIM: f32 = 60.0;

/// Takes as much of `space` as it needs, from the top.
pub(super) fn show(ui: &mut Ui, mut space: Rect, view: &RoomView) {
    let (rows, is_over) = (&view.points.rows, view.playlist.as_ref().is_some_and(Playlist::is_over));
    let needed = TRIM + ROW_HEIGHT * rows.len() as f32;
    let scrolls = needed > space.height();
    let mut inside = shapes::panel(ui, space.cut_top(needed.min(space.height()))).expand(4.0);
    let mut header = inside.row(20.0, 8.0).shrink2(vec2(8.0, 0.0));
    caption(t!("points")).right(ui, header.cut_right(62.0));
    caption(t!("standings-wins")).right(ui, header);
    caption(if is_over { t!("standings-final-table") } else { t!("standings") })
        .colour(ACCENT)
        .left(ui, header.translate(vec2(-4.0, 0.0)));
    let numbered: Vec<_> = (1..).zip(rows).collect();
    widgets::list(ui, inside, "standings", ROW_HEIGHT, &numbered, |ui, rect, &(place, row)| {
        if scrolls {
            widgets::list_item(ui, rect, Label::new(format!("standing-{place}"), figures::ordinal(place)));
        }
        let own = matches!(row.who, Who::Here(_));
        let (strong, weak) = if own { (INK, INK) } else { (TEXT, DIM) };
        shapes::plate(ui, rect, if own { ACCENT } else { RAISED });
        let mut rect = rect.shrink2(vec2(8.0, 0.0));
        text(place, Type::figure(18.0)).colour(strong).centre(ui, rect.cut_left(28.0));
        shapes::paint_chip(ui, rect.cut_left(20.0).center(), 16.0, figures::paint(row.colour));
        text(row.points, Type::figure(19.0))
            .colour(strong)
            .tabular()
            .right(ui, rect.cut_right(62.0).translate(vec2(-4.0, 0.0)));
        let wins = rect.cut_right(30.0);
        if row.wins > 0 {
            text(row.wins, theme::BODY).colour(weak).tabular().right(ui, wins);
        }
        text(&row.name, theme::STRONG).colour(strong).clip(rect.width()).left(ui, rect);
    });
}

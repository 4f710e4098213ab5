//! The parts that the tour's screens share: an event's goals, its rival, and the next prize.

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_room::Paintwork;
use hairpin_scene::car::second_colour;
use hairpin_tour::{Event, Rival};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, INK, RADIUS, RAISED, TEXT, Type};
use hairpin_ui::{shapes, t};

use crate::settings::career::tour::TourProgress;
use crate::ui::{figures, prizes, stars};
use crate::wording::{self, Worded};

/// A row for each star, of which the first `won` are filled.
pub(super) fn goals(ui: &Ui, mut space: Rect, event: &Event, won: u8) {
    let height = (space.height() - 8.0) / event.goals.len() as f32;
    for (index, goal) in (0..).zip(event.goals) {
        let mut row = space.row(height, 4.0);
        ui.painter().rect_filled(row, RADIUS, RAISED);
        stars::star(ui, row.cut_left(46.0).center(), 12.0, index < won);
        row.cut_right(8.0);
        text(wording::goal(goal, event.options().mode), theme::STRONG).fit_in(ui, row.size()).left(ui, row);
    }
}

/// The goals, between the pause menu and its controls.
pub(in crate::screens) fn reminder(ui: &Ui, event: &Event, progress: &TourProgress) {
    let mut space = layout::content(ui);
    space.cut_right(340.0 + theme::GUTTER);
    let mut inside = shapes::panel(ui, space.cut_right(290.0).centred(vec2(290.0, 350.0)).cut_top(220.0));
    caption(event.worded()).colour(ACCENT).left(ui, inside.row(14.0, 10.0));
    goals(ui, inside, event, progress.of_event(event));
}

pub(super) fn rival(ui: &Ui, mut space: Rect, rival: &Rival) {
    let mut head = space.row(70.0, 8.0);
    helmet(ui, head.cut_left(70.0), rival);
    head.cut_left(12.0);
    head.cut_top(12.0);
    caption(t!("tour-rival")).colour(ACCENT).left(ui, head.row(14.0, 2.0));
    text(&rival.name, theme::HEADING.sized(24.0)).shrink_to(ui, head.width()).left(ui, head.cut_top(30.0));
    text(wording::about_rival(rival), theme::BODY.sized(15.0)).colour(DIM).paragraph(ui, &mut space, 3);
}

/// In their car's colours, seen from its left.
fn helmet(ui: &Ui, rect: Rect, rival: &Rival) {
    let paintwork = Paintwork { colour: rival.colour, livery: rival.livery, number: 0 };
    let [shell, stripe] = [rival.colour, second_colour(paintwork)].map(figures::paint);
    let at = |point: Vec2| rect.center() + point * rect.height() * 0.4;
    let arc = |radius: f32, from: i16, to: i16| {
        (from..=to).step_by(10).map(move |degrees| at(Vec2::angled(f32::from(degrees).to_radians()) * radius))
    };
    let shape = |points: Vec<_>, fill, stroke| ui.painter().add(Shape::convex_polygon(points, fill, stroke));
    let corners = |points: &[(f32, f32)]| Vec::from_iter(points.iter().map(|&(x, y)| at(vec2(x, y))));
    ui.painter().rect_filled(rect, 2.0 * RADIUS, Color32::from_rgb(70, 80, 104));
    let chin = corners(&[(0.72, 0.78), (-0.72, 0.98), (-1.06, 0.66)]);
    shape(arc(1.0, -170, 30).chain(chin).collect(), shell, Stroke::new(1.5, INK));
    ui.painter().line(arc(0.8, -130, 20).collect(), Stroke::new(rect.height() * 0.075, stripe));
    let visor = corners(&[(-0.95, -0.36), (0.0, -0.2), (0.12, 0.06), (-0.1, 0.3), (-1.06, 0.3)]);
    shape(visor, INK, Stroke::NONE);
    ui.painter().line(corners(&[(-0.82, -0.18), (-0.36, -0.11)]), Stroke::new(2.0, DIM));
    let ink = if shell.intensity() > 0.5 { INK } else { TEXT };
    text(rival.livery.number, Type::figure(15.0))
        .colour(ink)
        .silent()
        .centre(ui, Rect::from_pos(at(vec2(0.25, 0.52))));
}

pub(super) fn next_prize(ui: &Ui, mut space: Rect, progress: &TourProgress, own: Paintwork) {
    let Some(prize) = progress.next_prize() else {
        text(t!("tour-all-prizes"), theme::STRONG).colour(ACCENT).fit_in(ui, space.size()).left(ui, space);
        return;
    };
    let tile = space.cut_left(space.height() * 1.5);
    ui.painter().rect_filled(tile, RADIUS, RAISED);
    prizes::picture(ui, tile, prize.gives, own);
    space.cut_left(10.0);
    let mut words = space.centred(vec2(space.width(), 40.0));
    let stars = prize.stars - progress.stars_for_prizes();
    text(t!("tour-next-prize", stars), theme::SMALL)
        .colour(DIM)
        .shrink_to(ui, words.width())
        .left(ui, words.cut_top(18.0));
    text(prize.gives.worded(), theme::STRONG).shrink_to(ui, words.width()).left(ui, words);
}

//! A team's name and its sign, which tells the two apart without their colours.

use egui::{Color32, Pos2, Shape, Stroke, Ui, vec2};
use hairpin_room::Colour;
use hairpin_sim::Team;
use hairpin_ui::t;
use hairpin_ui::theme::{INK, TEXT};
use hairpin_ui::translation::Message;

use super::figures;

pub(crate) fn name(team: Team) -> Message {
    t!("team-name", team = team.id())
}

/// A little lighter than the paint, to show on a dark panel.
pub(crate) fn colour(team: Team) -> Color32 {
    figures::paint(Colour::of_team(team)).lerp_to_gamma(TEXT, 0.15)
}

pub(crate) fn sign(ui: &Ui, centre: Pos2, size: f32, team: Team) {
    let rim = Stroke::new((size / 12.0).max(1.0), INK);
    match team {
        Team::Suns => _ = ui.painter().circle(centre, size * 0.46, colour(team), rim),
        Team::Peaks => {
            let corners =
                [vec2(0.0, -0.54), vec2(0.58, 0.46), vec2(-0.58, 0.46)].map(|corner| centre + corner * size);
            ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour(team), rim));
        }
    }
}

/// A driver's team, or without one their paint.
pub(crate) fn chip(ui: &Ui, centre: Pos2, size: f32, team: Option<Team>, paint: Colour) {
    match team {
        Some(team) => sign(ui, centre, size, team),
        None => hairpin_ui::shapes::paint_chip(ui, centre, size, figures::paint(paint)),
    }
}

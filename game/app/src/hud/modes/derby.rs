//! A derby's HUD: everyone's health, one's own dents, and what each hit has done.

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};
use glam::Vec3;
use hairpin_sim::{CarId, Happening, Millis, Outcome, Standing};
use hairpin_ui::layout::{Cut, hud_area_in};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{ACCENT, BAD, GOOD, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::{ModeHud, Tally};
use crate::hud::banners::Banner;
use crate::hud::clock::Note;
use crate::hud::{Followed, Hud, damage, pointer, standings, timing};
use crate::ui::figures;

/// How long a wreck is news: to everyone, and in a banner to whoever caused it.
const NOTE_SECONDS: f32 = 5.0;
const BANNER_SECONDS: f32 = 2.0;
/// Below these many per cent, health is yellow and red.
const HURT: [u8; 2] = [60, 30];

pub(super) struct Derby;

fn colour_of(health: u8) -> Color32 {
    match HURT.iter().filter(|&&limit| health < limit).count() {
        0 => GOOD,
        1 => ACCENT,
        _ => BAD,
    }
}

fn health_bar(ui: &Ui, rect: Rect, health: u8) {
    ui.painter().rect(rect, 1.0, INK, Stroke::new(1.0, LINE + LINE), egui::StrokeKind::Outside);
    let left = rect.with_max_x(rect.min.x + rect.width() * f32::from(health.min(100)) / 100.0);
    ui.painter().rect_filled(left, 1.0, colour_of(health));
}

/// To the nearest, unless that one is in the picture.
fn point_to_a_rival(ui: &Ui, window: Rect, hud: &Hud, followed: &Followed) {
    let team = followed.entrant.team;
    let rivals = hud
        .others()
        .filter(|(entrant, car)| !hud.is_a_wreck(car.id) && (team.is_none() || entrant.team != team));
    let apart = |place: &Vec3| place.distance(followed.car.position);
    let nearest = rivals.map(|(_, car)| car.position).min_by(|a, b| apart(a).total_cmp(&apart(b)));
    if let Some(place) = nearest.filter(|place| pointer::on_screen(window, hud, *place).is_none()) {
        let centre = pointer::at_the_edge(ui, window, hud, place, pointer::NEAR, BAD);
        ui.painter().circle_stroke(centre, 10.0, (3.0, TEXT));
        ui.painter().circle_filled(centre, 4.0, TEXT);
    }
}

impl ModeHud for Derby {
    fn tally(&self, hud: &Hud, _: &Followed) -> Option<Tally> {
        let standings = &hud.frame.scoreboard.standings;
        let running = standings.iter().filter(|standing| !standing.outcome.is_bad()).count();
        Some(Tally { name: t!("hud-cars-left"), count: running as u32 })
    }

    fn row_end(&self, ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
        match standing.outcome {
            Outcome::Wrecked => standings::figure(ui, row, t!("hud-wrecked"), colour),
            Outcome::DidNotFinish => standings::score_or_gap(ui, row, hud, standing, colour),
            _ => health_bar(
                ui,
                row.cut_right(58.0).centred(vec2(50.0, 7.0)),
                hud.status_of(standing.car).health,
            ),
        }
    }

    fn on_name_tag(&self, ui: &Ui, tag: Rect, hud: &Hud, car: CarId) {
        let bar = Align2::CENTER_BOTTOM.anchor_size(tag.center_top() + vec2(2.0, -2.0), vec2(64.0, 6.0));
        health_bar(ui, bar, hud.status_of(car).health);
    }

    fn note(&self, hud: &Hud, _: &Followed) -> Option<Note> {
        let (news, _) =
            hud.news().filter(|(news, age)| news.happening == Happening::Wrecked && *age < NOTE_SECONDS)?;
        let name = hud.name_of(news.car?);
        let words = news.other.map_or_else(
            || t!("hud-is-wrecked", name),
            |by| t!("hud-has-wrecked", by = hud.name_of(by), name),
        );
        Some(Note::new(words, TEXT))
    }

    fn banner(&self, hud: &Hud, followed: &Followed) -> Option<Banner> {
        let wreck = hud.news().filter(|(news, _)| news.happening == Happening::Wrecked);
        if followed.standing.outcome == Outcome::Wrecked {
            let by = wreck.and_then(|(news, _)| news.other.filter(|_| news.car == Some(hud.followed)));
            let detail = match by {
                Some(by) => t!("hud-wrecked-by", name = hud.name_of(by), place = followed.place).into(),
                None => figures::ordinal(followed.place),
            };
            return Banner::new(t!("hud-wrecked"), detail, BAD).while_just_out(hud);
        }
        hud.driver?;
        if let Some((news, age)) =
            wreck.filter(|(news, age)| news.other == Some(hud.followed) && *age < BANNER_SECONDS)
        {
            return Banner::new(t!("hud-you-wrecked"), hud.name_of(news.car?), ACCENT)
                .lasting(age, BANNER_SECONDS);
        }
        Some(match followed.progress.status.must_hit_within? {
            Millis(0) => Banner::new(t!("hud-hit-someone"), t!("hud-losing-health"), BAD),
            left => Banner::new(t!("hud-hit-someone-in", seconds = left.seconds().ceil() as u32), "", ACCENT),
        })
    }

    fn show(&self, ui: &mut Ui, window: Rect, hud: &Hud, followed: &Followed) {
        let status = followed.progress.status;
        if hud.driver.is_some() && status.must_hit_within.is_some() {
            point_to_a_rival(ui, window, hud, followed);
        }
        let mut space = hud_area_in(window).cut_right(timing::WIDTH);
        let mut plate = space.row(104.0, 4.0);
        shapes::plate(ui, plate, HUD_PLATE);
        damage::dents(ui, plate.cut_left(88.0).center() + vec2(8.0, 0.0), followed.car.damage);
        let mut inside = plate.shrink2(vec2(0.0, 12.0)).with_max_x(plate.max.x - 22.0);
        caption(t!("hud-health")).left(ui, inside.cut_top(16.0));
        health_bar(ui, inside.cut_bottom(9.0), status.health);
        let health =
            text(figures::percent(status.health), Type::figure(38.0)).colour(colour_of(status.health));
        health.tabular().shrink_to(ui, inside.width()).left(ui, inside);

        let row = space.cut_top(26.0).with_min_x(space.min.x + 28.0).translate(vec2(-18.0, 0.0));
        shapes::plate(ui, row, HUD_PLATE);
        let row = row.shrink2(vec2(14.0, 0.0));
        caption(t!("hud-damage-done")).left(ui, row);
        text(followed.standing.score.unwrap_or(0), Type::figure(17.0)).tabular().right(ui, row);

        if status.gained > 0 {
            let points = text(t!("hud-gained", points = status.gained), Type::figure(32.0)).colour(INK);
            let place = window.lerp_inside([0.5, 0.56]) + Vec2::RIGHT * window.height() * 0.28;
            let plate = Rect::from_center_size(place, vec2(points.size(ui).x + 32.0, 42.0));
            shapes::plate(ui, plate, ACCENT);
            points.centre(ui, plate);
        }
    }
}

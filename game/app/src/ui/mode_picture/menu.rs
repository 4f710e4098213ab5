//! The pictures on the main menu's cards. A card is wider than the sheet, so only its heights 8 to 82 are seen.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Ui, UiBuilder, Vec2, vec2};
use hairpin_room::{Medal, Mode};
use hairpin_ui::layout::Cut;
use hairpin_ui::theme::{ACCENT, INK, PANEL, TEXT};

use super::canvas::{Canvas, arc};
use super::{BLUE, DIRT, GRASS, PAVING, RED, STREAK, WHITE, height, straight, time_attack};
use crate::ui::medals::metal;

const NIGHT: Color32 = Color32::from_rgb(40, 52, 88);
const SEA: Color32 = Color32::from_rgb(48, 98, 140);
const SAND: Color32 = Color32::from_rgb(196, 170, 116);
const ORANGE: Color32 = Color32::from_rgb(244, 124, 40);
const LIME: Color32 = Color32::from_rgb(96, 190, 92);
const SHADOW: Color32 = Color32::from_black_alpha(70);

#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Start,
    Modes,
    Journey,
    Trophy,
    Stopwatch,
    Cones,
    Medals,
    Paints,
    Film,
    Pencil,
    Circuits,
    Streets,
}

/// It covers `rect`, and is cut off at its edges.
pub(crate) fn show(ui: &mut Ui, rect: Rect, subject: Subject) {
    let (ground, draw): (_, fn(&Canvas)) = match subject {
        Subject::Modes => return modes(ui, rect),
        Subject::Start => (GRASS, start),
        Subject::Journey => (SEA, journey),
        Subject::Trophy => (NIGHT, trophy),
        Subject::Stopwatch => (GRASS, time_attack),
        Subject::Cones => (PAVING, cones),
        Subject::Medals => (NIGHT, medals),
        Subject::Paints => (PAVING, paints),
        Subject::Film => (GRASS, film),
        Subject::Pencil => (GRASS, pencil),
        Subject::Circuits => (NIGHT, circuits),
        Subject::Streets => (PAVING, streets),
    };
    let (ui, sheet) = covering(ui, rect);
    draw(&Canvas::new(&ui, sheet, ground));
}

/// A handle that draws only inside `rect`, and a sheet that covers it.
fn covering(ui: &mut Ui, rect: Rect) -> (Ui, Rect) {
    let mut clipped = ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
    clipped.shrink_clip_rect(rect);
    let width = rect.width().max(rect.height() / height(1.0)) + 4.0;
    (clipped, rect.centred(vec2(width, height(width))))
}

fn modes(ui: &mut Ui, mut rect: Rect) {
    const GAP: f32 = 3.0;
    let upper = rect.row((rect.height() - GAP) / 2.0, GAP);
    let tiles = [upper, rect].map(|row| row.columns::<2>(GAP));
    let modes = [Mode::TrackDay, Mode::Derby, Mode::Drift, Mode::Football];
    for (tile, mode) in tiles.into_iter().flatten().zip(modes) {
        let (ui, sheet) = covering(ui, tile);
        super::show(&ui, sheet, mode);
    }
}

/// A closed, wobbly loop. `lobes` and `phase` make one differ from another.
fn circuit(centre: Vec2, radii: Vec2, lobes: f32, phase: f32) -> impl Iterator<Item = Vec2> + Clone {
    const STEPS: u8 = 64;
    (0..=STEPS + 1).map(move |step| {
        let angle = TAU * f32::from(step) / f32::from(STEPS);
        centre + Vec2::angled(angle) * radii * (1.0 + 0.24 * (lobes * angle + phase).sin())
    })
}

fn five_pointed_star(canvas: &Canvas, centre: Vec2, radius: f32, colour: Color32) {
    let corner =
        |index: u8, reach: f32| centre + Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25)) * reach;
    for point in (0..10).step_by(2) {
        let inner = 0.45 * radius;
        canvas.shape(
            [centre, corner(point + 9, inner), corner(point, radius), corner(point + 1, inner)],
            colour,
        );
    }
    canvas.disc(centre, 0.42 * radius, colour);
}

fn start(canvas: &Canvas) {
    straight(canvas, 56.0, 40.0, 128.0);
    for (place, paint) in
        [([110.0, 47.0], ACCENT), ([82.0, 65.0], RED), ([52.0, 47.0], BLUE), ([24.0, 65.0], WHITE)]
    {
        canvas.streaks(place, 0.0, STREAK);
        canvas.car(place, 0.0, paint, 1.0);
    }
    canvas.block([44.0, 14.0, 116.0, 30.0], 2.0, INK);
    for lamp in 0..5 {
        let centre = [54.0 + 13.0 * lamp as f32, 22.0];
        canvas.disc(centre, 5.6, RED.gamma_multiply(0.35));
        canvas.disc(centre, 4.2, RED);
    }
}

fn journey(canvas: &Canvas) {
    for (centre, radius, colour) in [
        ([24.0, 64.0], 47.0, SAND),
        ([78.0, 40.0], 43.0, SAND),
        ([24.0, 64.0], 44.0, GRASS),
        ([78.0, 40.0], 40.0, GRASS),
        ([138.0, 22.0], 38.0, SAND),
        ([138.0, 22.0], 35.0, DIRT),
    ] {
        canvas.disc(centre, radius, colour);
    }
    let road = |x: f32| vec2(x, 66.0 - 0.22 * x + 9.0 * (x / 13.0).sin());
    canvas.road((0..=48).map(|step| road(3.0 * step as f32 - 4.0)), 5.0);
    for (x, stars) in [(18.0, 3), (60.0, 2), (100.0, 0), (140.0, 0)] {
        canvas.disc(road(x), 6.4, TEXT);
        canvas.disc(road(x), 4.8, if stars > 0 { ACCENT } else { INK });
        for star in 0..3 {
            let place = road(x) + vec2(10.0 * (star - 1) as f32, if star == 1 { -16.0 } else { -13.0 });
            five_pointed_star(
                canvas,
                place,
                5.0,
                if star < stars { ACCENT } else { INK.lerp_to_gamma(GRASS, 0.3) },
            );
        }
    }
}

/// Light that fans out from a point.
fn rays(canvas: &Canvas, centre: Vec2) {
    for ray in 0..12 {
        let edge = |side: f32| centre + Vec2::angled(TAU * (ray as f32 + side) / 12.0) * 120.0;
        canvas.shape([centre, edge(0.0), edge(0.5)], TEXT.gamma_multiply(0.06));
    }
}

fn trophy(canvas: &Canvas) {
    rays(canvas, vec2(80.0, 32.0));
    for (left, top, place) in [(28.0, 67.0, "2"), (63.0, 60.0, "1"), (98.0, 71.0, "3")] {
        canvas.block([left, top, left + 34.0, 92.0], 1.5, WHITE);
        canvas.figure([left + 17.0, top + 6.0], place, 9.0, INK);
    }
    let dark = ACCENT.lerp_to_gamma(INK, 0.28);
    for side in [-1.0, 1.0] {
        canvas.ring([80.0 + 15.0 * side, 26.0], 6.5, 2.4, dark);
    }
    canvas.block([77.0, 40.0, 83.0, 54.0], 0.0, dark);
    canvas.block([69.0, 53.0, 91.0, 60.0], 1.5, ACCENT);
    let bowl = arc([80.0, 29.0], 14.0, [0.0, 180.0]);
    canvas.shape([vec2(65.0, 16.0), vec2(95.0, 16.0)].into_iter().chain(bowl), ACCENT);
    five_pointed_star(canvas, vec2(80.0, 28.0), 6.5, TEXT);
}

fn cones(canvas: &Canvas) {
    let line = |x: f32| vec2(x, 45.0 + 17.0 * (x / 15.0).cos());
    for dash in 0..20 {
        let from = 8.0 * dash as f32;
        canvas.line([line(from), line(from + 4.5)], 1.6, TEXT.gamma_multiply(0.75));
    }
    for cone in 1..4 {
        let centre = vec2(TAU * 7.5 * cone as f32, 45.0);
        let band = |[top, bottom]: [f32; 2]| {
            [(-1.0, top), (1.0, top), (1.0, bottom), (-1.0, bottom)]
                .map(|(side, down)| centre + vec2(side * (1.0 + 0.28 * down), down - 8.0))
        };
        canvas.block([centre.x - 6.5, centre.y + 5.0, centre.x + 6.5, centre.y + 7.5], 1.0, ORANGE);
        canvas.shape(band([0.0, 13.5]), ORANGE);
        canvas.shape(band([5.0, 8.5]), TEXT);
    }
    for (x, paint, opacity) in [(116.0, TEXT, 0.45), (68.0, ACCENT, 1.0)] {
        canvas.car(line(x), (line(x + 1.0) - line(x)).angle().to_degrees(), paint, opacity);
    }
}

fn medals(canvas: &Canvas) {
    rays(canvas, vec2(80.0, 52.0));
    for (x, y, radius, medal, ribbon) in [
        (38.0, 50.0, 14.0, Medal::Silver, BLUE),
        (122.0, 50.0, 14.0, Medal::Bronze, LIME),
        (80.0, 56.0, 18.0, Medal::Gold, RED),
    ] {
        let centre = vec2(x, y);
        for (side, shade) in [(-1.0, 0.25), (1.0, 0.0)] {
            canvas.line([vec2(x + 15.0 * side, -4.0), centre], 8.0, ribbon.lerp_to_gamma(INK, shade));
        }
        canvas.disc(centre + vec2(1.0, 2.0), radius, SHADOW);
        canvas.disc(centre, radius, metal(medal));
        canvas.ring(centre, radius - 2.8, 1.0, metal(medal).lerp_to_gamma(INK, 0.3));
        five_pointed_star(canvas, centre, radius * 0.55, metal(medal).lerp_to_gamma(INK, 0.35));
    }
}

fn paints(canvas: &Canvas) {
    for (bay, paint) in [RED, ORANGE, ACCENT, LIME, BLUE].into_iter().enumerate() {
        let (place, ahead) = (vec2(22.0 + 29.0 * bay as f32, 36.0), Vec2::angled(-70f32.to_radians()));
        canvas.line([place - ahead * 6.0, place - ahead * 70.0], 11.0, paint.lerp_to_gamma(PAVING, 0.35));
        canvas.car(place, -70.0, paint, 1.0);
        for (from, to) in [(4.6, 10.3), (-4.1, 0.8), (-10.3, -7.0)] {
            canvas.line(
                [place + ahead * from, place + ahead * to],
                2.0,
                if bay % 2 == 0 { INK } else { TEXT },
            );
        }
    }
}

fn film(canvas: &Canvas) {
    let bend = [80.0, 150.0];
    canvas.road(arc(bend, 116.0, [-150.0, -30.0]), 28.0);
    for (angle, opacity) in [(-118.0_f32, 0.2), (-104.0, 0.35), (-90.0, 0.55), (-76.0, 1.0)] {
        canvas.car(
            Vec2::from(bend) + Vec2::angled(angle.to_radians()) * 116.0,
            angle + 90.0,
            ACCENT,
            opacity,
        );
    }
    canvas.block([14.0, 60.0, 146.0, 77.0], 2.0, PANEL);
    canvas.shape([vec2(21.0, 63.5), vec2(30.0, 68.5), vec2(21.0, 73.5)], TEXT);
    canvas.block([37.0, 67.5, 139.0, 69.5], 1.0, STREAK);
    canvas.block([37.0, 67.5, 106.0, 69.5], 1.0, ACCENT);
    canvas.disc([106.0, 68.5], 3.4, TEXT);
}

fn pencil(canvas: &Canvas) {
    const DRAWN: usize = 46;
    for line in (0..160).step_by(16).map(|at| at as f32) {
        canvas.line([vec2(line, 0.0), vec2(line, 90.0)], 0.5, TEXT.gamma_multiply(0.14));
        canvas.line([vec2(0.0, line), vec2(160.0, line)], 0.5, TEXT.gamma_multiply(0.14));
    }
    let track = circuit(vec2(76.0, 49.0), vec2(52.0, 21.0), 3.0, 0.6);
    track.clone().skip(DRAWN).for_each(|dot| canvas.disc(dot, 0.9, TEXT.gamma_multiply(0.8)));
    canvas.road(track.clone().take(DRAWN), 7.0);
    let (tip, along) = (track.clone().nth(DRAWN - 1).unwrap_or_default(), Vec2::angled(0.3));
    let at = |length: f32, side: f32| tip + along * length + along.rot90() * side;
    canvas.line([at(9.0, 0.0), at(40.0, 0.0)], 7.0, ACCENT);
    canvas.line([at(40.0, 0.0), at(46.0, 0.0)], 7.0, RED);
    canvas.shape([tip, at(9.0, 3.5), at(9.0, -3.5)], SAND);
    canvas.shape([tip, at(3.6, 1.4), at(3.6, -1.4)], INK);
}

fn circuits(canvas: &Canvas) {
    for (tile, (ground, lobes, phase)) in
        [(GRASS, 3.0, 0.4), (DIRT, 2.0, 2.4), (SEA, 4.0, 1.0)].into_iter().enumerate()
    {
        let left = 7.0 + 50.0 * tile as f32;
        canvas.block([left, 17.0, left + 46.0, 73.0], 2.0, ground);
        canvas.road(circuit(vec2(left + 23.0, 45.0), vec2(14.0, 18.0), lobes, phase), 2.4);
    }
}

fn streets(canvas: &Canvas) {
    let place =
        |column: f32, row: f32| vec2(26.0 * column + 4.0 * row - 6.0, 22.0 * row - 1.5 * column + 6.0);
    canvas.shape([(3.0, 1.0), (4.0, 1.0), (4.0, 2.0), (3.0, 2.0)].map(|(x, y)| place(x, y)), GRASS);
    for street in (0..8).map(|street| street as f32) {
        canvas.line([place(street, -1.0), place(street, 5.0)], 2.6, STREAK.gamma_multiply(0.6));
        canvas.line([place(-1.0, street), place(8.0, street)], 2.6, STREAK.gamma_multiply(0.6));
    }
    canvas.line(arc([190.0, 110.0], 66.0, [180.0, 270.0]), 12.0, SEA);
    let corners =
        [(2.0, 1.0), (5.0, 1.0), (5.0, 2.0), (3.0, 2.0), (3.0, 3.0), (1.0, 3.0), (1.0, 1.0), (2.0, 1.0)];
    canvas.line(corners.map(|(x, y)| place(x, y)), 4.2, ACCENT);
    let pin = place(2.0, 1.0) - vec2(0.0, 9.0);
    canvas.shape([pin + vec2(-4.0, 2.6), pin + vec2(4.0, 2.6), pin + vec2(0.0, 9.0)], RED);
    canvas.disc(pin, 4.8, RED);
    canvas.disc(pin, 1.9, TEXT);
}

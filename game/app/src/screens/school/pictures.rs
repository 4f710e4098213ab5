//! A picture of each lesson, in the manner of the modes'. The player's car is yellow.

use egui::{Color32, Rect, Ui, Vec2, vec2};
use hairpin_school::Lesson;
use hairpin_ui::theme::{ACCENT, INK, TEXT};

use crate::ui::mode_picture::canvas::{Canvas, SIZE, arc};

const GRASS: Color32 = Color32::from_rgb(58, 104, 66);
const FOREST: Color32 = Color32::from_rgb(38, 76, 52);
const SNOW: Color32 = Color32::from_rgb(176, 194, 216);
const SAND: Color32 = Color32::from_rgb(196, 160, 104);
const CANYON: Color32 = Color32::from_rgb(168, 98, 62);
const WET: Color32 = Color32::from_rgb(44, 62, 84);
const GRAVEL: Color32 = Color32::from_rgb(158, 138, 110);
pub(super) const CONE: Color32 = Color32::from_rgb(255, 116, 36);
const RED: Color32 = Color32::from_rgb(224, 58, 62);
const TEAL: Color32 = Color32::from_rgb(16, 179, 176);
const SKID: Color32 = Color32::from_black_alpha(130);
const HAZE: Color32 = Color32::from_rgba_premultiplied(150, 150, 150, 150);

/// As large as fits in `rect`. Returns the place that it takes.
pub(super) fn show(ui: &Ui, rect: Rect, lesson: &Lesson) -> Rect {
    let (ground, draw): (_, fn(&Canvas)) = match lesson.id.as_str() {
        "braking" => (GRASS, braking),
        "slide" => (SNOW, slide),
        "gravel" => (FOREST, gravel),
        "rain" => (WET, rain),
        "jump" => (CANYON, jump),
        "passing" => (SAND, passing),
        "ball" => (GRASS, ball),
        _ => (GRASS, line),
    };
    draw(&Canvas::new(ui, rect, ground));
    Rect::from_center_size(rect.center(), SIZE * (rect.size() / SIZE).min_elem())
}

/// From `from` to `to`, drawn towards `bend`.
fn curve(from: [f32; 2], bend: [f32; 2], to: [f32; 2]) -> Vec<Vec2> {
    let [from, bend, to] = [from, bend, to].map(Vec2::from);
    let at =
        |share: f32| from * (1.0 - share).powi(2) + bend * 2.0 * share * (1.0 - share) + to * share * share;
    (0..=24_u8).map(|step| at(f32::from(step) / 24.0)).collect()
}

fn dotted(canvas: &Canvas, places: &[Vec2]) {
    places.iter().for_each(|&place| canvas.disc(place, 1.0, TEXT));
}

fn tyre_marks(canvas: &Canvas, places: &[Vec2], colour: Color32) {
    for side in [-4.0, 4.0] {
        canvas.line(places.iter().map(|place| *place + vec2(0.0, side)), 1.8, colour);
    }
}

fn cone(canvas: &Canvas, place: impl Into<Vec2> + Copy) {
    canvas.disc(place, 2.6, CONE);
    canvas.ring(place, 1.2, 0.7, TEXT);
}

fn braking(canvas: &Canvas) {
    canvas.road([vec2(-5.0, 48.0), vec2(165.0, 48.0)], 48.0);
    canvas.finish(142.0, [24.0, 72.0]);
    for step in 0..6_u8 {
        [32.0, 64.0].into_iter().for_each(|y| cone(canvas, [94.0 + 8.0 * f32::from(step), y]));
    }
    tyre_marks(canvas, &[vec2(22.0, 48.0), vec2(106.0, 48.0)], SKID);
    canvas.car([114.0, 48.0], 0.0, ACCENT, 1.0);
    [45.2, 50.8].into_iter().for_each(|y| canvas.disc([103.2, y], 1.8, RED));
}

/// A corner to the right, from the left edge to the bottom.
fn corner() -> Vec<Vec2> {
    [vec2(-5.0, 26.0)]
        .into_iter()
        .chain(arc([78.0, 78.0], 52.0, [-90.0, 0.0]))
        .chain([vec2(130.0, 96.0)])
        .collect()
}

fn line(canvas: &Canvas) {
    canvas.road(corner(), 36.0);
    arc([78.0, 78.0], 29.0, [-66.0, -24.0]).step_by(8).for_each(|place| cone(canvas, place));
    dotted(canvas, &curve([28.0, 13.0], [122.0, 30.0], [143.0, 112.0]));
    canvas.car([104.0, 47.0], 44.0, ACCENT, 1.0);
}

fn slide(canvas: &Canvas) {
    canvas.line([vec2(-5.0, 47.0), vec2(165.0, 47.0)], 62.0, Color32::from_rgb(228, 235, 245));
    tyre_marks(canvas, &curve([-2.0, 44.0], [60.0, 40.0], [92.0, 55.0]), SNOW);
    for y in [9.0, 85.0] {
        canvas.line([vec2(48.0, y + 4.0), vec2(48.0, y - 6.0)], 1.0, INK);
        canvas.shape([vec2(48.0, y - 6.0), vec2(57.0, y - 3.0), vec2(48.0, y)], RED);
    }
    for (place, radius) in [([86.0, 60.0], 5.0), ([78.0, 61.0], 3.6), ([93.0, 63.0], 3.0)] {
        canvas.disc(place, radius, Color32::WHITE);
    }
    canvas.car([100.0, 49.0], -34.0, ACCENT, 1.0);
    canvas.line([vec2(118.0, 50.0), vec2(143.0, 50.0)], 2.2, INK);
    canvas.shape([vec2(141.0, 45.0), vec2(150.0, 50.0), vec2(141.0, 55.0)], INK);
}

fn gravel(canvas: &Canvas) {
    canvas.line(corner(), 36.0, GRAVEL);
    for (place, radius) in
        [([30.0, 68.0], 12.0), ([56.0, 78.0], 10.0), ([76.0, 64.0], 8.0), ([148.0, 14.0], 11.0)]
    {
        canvas.disc(place, radius, GRASS);
    }
    tyre_marks(canvas, &curve([-2.0, 24.0], [74.0, 16.0], [104.0, 32.0]), Color32::from_black_alpha(50));
    for (place, radius) in [([102.0, 27.0], 7.0), ([91.0, 21.0], 5.5), ([80.0, 19.0], 4.0)] {
        canvas.disc(place, radius, Color32::from_rgba_unmultiplied(222, 206, 178, 190));
    }
    canvas.car([113.0, 42.0], 72.0, ACCENT, 1.0);
}

fn rain(canvas: &Canvas) {
    canvas.road(corner(), 36.0);
    for (place, radius) in [([44.0, 26.0], 8.0), ([33.0, 25.0], 6.0), ([24.0, 27.0], 4.0)] {
        canvas.disc(place, radius, Color32::from_rgba_unmultiplied(200, 218, 236, 90));
    }
    canvas.car([60.0, 26.0], 0.0, ACCENT, 1.0);
    [23.2, 28.8].into_iter().for_each(|y| canvas.disc([49.2, y], 1.8, RED));
    for drop in 0..44_u16 {
        let from = vec2(f32::from(drop * 37 % 164), f32::from(drop * drop * 13 % 86) - 4.0);
        canvas.line([from, from + vec2(-2.6, 8.0)], 0.7, Color32::from_rgba_unmultiplied(190, 216, 244, 170));
    }
}

fn jump(canvas: &Canvas) {
    let gully = [vec2(62.0, -2.0), vec2(104.0, -2.0), vec2(96.0, 92.0), vec2(58.0, 92.0)];
    canvas.shape(gully, Color32::from_rgb(78, 42, 34));
    for (from, to, lip) in [(-5.0, 58.0, 52.0), (104.0, 165.0, 104.0)] {
        canvas.road([vec2(from, 50.0), vec2(to, 50.0)], 34.0);
        for stripe in 0..6_u8 {
            let top = 33.0 + 34.0 / 6.0 * f32::from(stripe);
            canvas.block(
                [lip, top, lip + 6.0, top + 34.0 / 6.0],
                0.0,
                if stripe % 2 == 0 { ACCENT } else { INK },
            );
        }
    }
    canvas.block([74.0, 54.0, 94.0, 63.0], 4.0, Color32::from_black_alpha(90));
    canvas.streaks([82.0, 40.0], 0.0, HAZE);
    canvas.car([82.0, 40.0], 0.0, ACCENT, 1.0);
}

fn passing(canvas: &Canvas) {
    canvas.road([vec2(-5.0, 48.0), vec2(165.0, 48.0)], 48.0);
    dotted(canvas, &curve([4.0, 59.0], [40.0, 34.0], [76.0, 35.0])[..20]);
    canvas.car([74.0, 59.0], 0.0, TEXT, 1.0);
    canvas.car([140.0, 56.0], 0.0, TEAL, 1.0);
    canvas.streaks([90.0, 36.0], 0.0, HAZE);
    canvas.car([90.0, 36.0], 0.0, ACCENT, 1.0);
}

fn ball(canvas: &Canvas) {
    canvas.line([vec2(160.0, 12.0), vec2(118.0, 12.0), vec2(118.0, 78.0), vec2(160.0, 78.0)], 1.0, HAZE);
    canvas.block([148.0, 27.0, 162.0, 63.0], 0.0, Color32::from_black_alpha(90));
    canvas.line([vec2(160.0, 27.0), vec2(148.0, 27.0), vec2(148.0, 63.0), vec2(160.0, 63.0)], 2.0, TEXT);
    dotted(canvas, &curve([10.0, 30.0], [14.0, 66.0], [56.0, 58.0])[..22]);
    canvas.car([66.0, 56.0], -8.0, ACCENT, 1.0);
    canvas.disc([93.0, 54.0], 7.5, Color32::from_black_alpha(80));
    canvas.disc([92.0, 52.0], 7.5, TEXT);
    canvas.disc([92.0, 52.0], 2.4, INK);
    arc([92.0, 52.0], 5.8, [0.0, 288.0]).step_by(8).for_each(|place| canvas.disc(place, 1.4, INK));
}

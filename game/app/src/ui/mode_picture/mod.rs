//! A picture of each mode, which says what it is about before a word has been read. The player's car is yellow.

pub(crate) mod canvas;
pub(crate) mod menu;

use egui::{Color32, Rect, Ui, Vec2, vec2};
use hairpin_room::Mode;
use hairpin_sim::Team;
use hairpin_ui::theme::{ACCENT, BAD, GOOD, INK, PANEL, TEXT};

use self::canvas::{Canvas, arc};
use super::teams;

const GRASS: Color32 = Color32::from_rgb(58, 104, 66);
const DIRT: Color32 = Color32::from_rgb(150, 104, 68);
const PAVING: Color32 = Color32::from_rgb(88, 98, 116);
const RED: Color32 = Color32::from_rgb(224, 58, 62);
const BLUE: Color32 = Color32::from_rgb(60, 132, 232);
const WHITE: Color32 = Color32::from_rgb(226, 228, 232);
const STREAK: Color32 = Color32::from_rgba_premultiplied(150, 150, 150, 150);

/// The height of one that is `width` wide.
pub(crate) fn height(width: f32) -> f32 {
    width * canvas::SIZE.y / canvas::SIZE.x
}

/// As large as fits in `rect`.
pub(crate) fn show(ui: &Ui, rect: Rect, mode: Mode) {
    let (ground, draw): (_, fn(&Canvas)) = match mode {
        Mode::Race => (GRASS, race),
        Mode::TrackDay => (GRASS, track_day),
        Mode::TimeTrial | Mode::TimeAttack => (GRASS, time_attack),
        Mode::Knockout => (GRASS, knockout),
        Mode::Stage => (GRASS, stage),
        Mode::Rounds => (GRASS, rounds),
        Mode::Football => (GRASS, football),
        Mode::Derby => (DIRT, derby),
        Mode::Tag => (PAVING, tag),
        Mode::Drift => (PAVING, drift),
    };
    draw(&Canvas::new(ui, rect, ground));
}

/// A straight whose middle is at the height `y`, with a finish line.
fn straight(canvas: &Canvas, y: f32, width: f32, finish: f32) {
    canvas.road([vec2(-5.0, y), vec2(165.0, y)], width);
    canvas.finish(finish, [y - width / 2.0, y + width / 2.0]);
}

fn race(canvas: &Canvas) {
    straight(canvas, 45.0, 48.0, 132.0);
    for (place, paint) in
        [([114.0, 36.0], ACCENT), ([86.0, 55.0], RED), ([48.0, 38.0], BLUE), ([20.0, 56.0], WHITE)]
    {
        canvas.streaks(place, 0.0, STREAK);
        canvas.car(place, 0.0, paint, 1.0);
    }
}

fn track_day(canvas: &Canvas) {
    let lap = arc([112.0, 45.0], 27.0, [-90.0, 90.0]).chain(arc([48.0, 45.0], 27.0, [90.0, 270.0]));
    canvas.road(lap.chain([vec2(113.0, 18.0)]), 20.0);
    canvas.finish(96.0, [8.0, 28.0]);
    for (place, heading, paint) in
        [([70.0, 18.0], 0.0, ACCENT), ([139.0, 47.0], 94.0, RED), ([84.0, 72.0], 180.0, BLUE)]
    {
        canvas.car(place, heading, paint, 1.0);
    }
    canvas.car([23.0, 54.0], 252.0, WHITE, 0.5);
}

fn stopwatch(canvas: &Canvas, centre: Vec2) {
    canvas.block([centre.x - 3.0, centre.y - 18.0, centre.x + 3.0, centre.y - 13.0], 1.0, TEXT);
    canvas.disc(centre, 14.0, TEXT);
    canvas.disc(centre, 11.6, INK);
    canvas.shape([centre].into_iter().chain(arc(centre.into(), 9.6, [-90.0, 35.0])), GOOD);
    canvas.line([centre, centre + Vec2::angled(35f32.to_radians()) * 10.5], 1.6, TEXT);
}

fn time_attack(canvas: &Canvas) {
    straight(canvas, 64.0, 32.0, 132.0);
    canvas.car([62.0, 66.0], 0.0, BLUE, 0.45);
    canvas.car([98.0, 61.0], 0.0, RED, 0.45);
    canvas.streaks([112.0, 65.0], 0.0, STREAK);
    canvas.car([112.0, 65.0], 0.0, ACCENT, 1.0);
    stopwatch(canvas, vec2(32.0, 26.0));
    canvas.figure([98.0, 25.0], "0:41.7", 22.0, TEXT);
}

fn knockout(canvas: &Canvas) {
    straight(canvas, 45.0, 48.0, 64.0);
    for (place, paint) in [([140.0, 37.0], ACCENT), ([116.0, 55.0], BLUE), ([90.0, 36.0], WHITE)] {
        canvas.car(place, 0.0, paint, 1.0);
    }
    let last = vec2(30.0, 48.0);
    canvas.car(last, 0.0, WHITE, 0.6);
    for way in [vec2(12.0, 12.0), vec2(12.0, -12.0)] {
        canvas.line([last - way, last + way], 4.2, BAD);
    }
}

fn stage(canvas: &Canvas) {
    let wave = |x: f32| vec2(x, 56.0 + 12.0 * (x / 24.0).sin());
    canvas.line((-2..=42).map(|step| wave(4.0 * step as f32)), 24.0, DIRT);
    for (x, paint) in [(22.0, BLUE), (80.0, ACCENT), (138.0, RED)] {
        (1..4).for_each(|puff| {
            canvas.disc(wave(x - 9.0 - 5.0 * puff as f32), 1.5 + puff as f32, STREAK.gamma_multiply(0.6))
        });
        canvas.car(wave(x), (wave(x + 1.0) - wave(x)).angle().to_degrees(), paint, 1.0);
    }
    stopwatch(canvas, vec2(40.0, 24.0));
}

fn rounds(canvas: &Canvas) {
    straight(canvas, 72.0, 24.0, 128.0);
    canvas.block([8.0, 7.0, 152.0, 52.0], 2.0, PANEL);
    for (row, (paint, length, x)) in
        [(ACCENT, 108.0, 112.0), (RED, 84.0, 82.0), (BLUE, 52.0, 50.0)].into_iter().enumerate()
    {
        let top = 13.0 + 12.0 * row as f32;
        canvas.block([14.0, top, 14.0 + length, top + 8.5], 1.5, paint);
        canvas.car([x, 72.0 + if row == 1 { 4.0 } else { -3.0 }], 0.0, paint, 1.0);
    }
    canvas.line([vec2(123.0, 10.0), vec2(123.0, 49.0)], 1.4, TEXT);
    canvas.star([138.0, 18.0], 10.0, ACCENT);
}

fn football(canvas: &Canvas) {
    let line = TEXT.gamma_multiply(0.7);
    canvas.line([vec2(30.0, 0.0), vec2(30.0, 90.0)], 1.0, line);
    canvas.ring([30.0, 45.0], 18.0, 1.0, line);
    canvas.line([[148.0, 10.0], [118.0, 10.0], [118.0, 80.0], [148.0, 80.0]].map(Vec2::from), 1.0, line);
    canvas.block([148.0, 0.0, 160.0, 90.0], 0.0, INK.gamma_multiply(0.5));
    canvas.block([148.0, 24.0, 160.0, 66.0], 0.0, teams::colour(Team::Peaks));
    canvas.line([[160.0, 24.0], [148.0, 24.0], [148.0, 66.0], [160.0, 66.0]].map(Vec2::from), 2.0, TEXT);

    let (striker, ball) = (vec2(66.0, 60.0), vec2(104.0, 46.0));
    canvas.shape([vec2(-9.0, 0.6), vec2(-7.0, 6.0), vec2(-28.0, 10.0)].map(|it| striker + it), ACCENT);
    canvas.car(striker, -20.0, teams::colour(Team::Suns), 1.0);
    canvas.car([132.0, 66.0], -110.0, teams::colour(Team::Peaks), 1.0);
    canvas.car([62.0, 18.0], 15.0, teams::colour(Team::Peaks), 1.0);
    canvas.streaks(ball + vec2(2.0, -0.7), -20.0, STREAK);
    canvas.disc(ball + vec2(2.0, 3.0), 9.0, Color32::from_black_alpha(80));
    canvas.disc(ball, 9.0, TEXT);
    let patch = |centre: Vec2, radius: f32| {
        (0..5).map(move |corner| centre + Vec2::angled(1.257 * corner as f32) * radius)
    };
    canvas.shape(patch(ball, 3.2), INK);
    patch(ball, 6.9).for_each(|centre| canvas.disc(centre, 1.8, INK));
}

fn derby(canvas: &Canvas) {
    canvas.ring([80.0, 45.0], 84.0, 22.0, DIRT.lerp_to_gamma(INK, 0.3));
    canvas.car([128.0, 68.0], 150.0, INK.lerp_to_gamma(WHITE, 0.2), 1.0);
    for puff in 0..4 {
        let size = puff as f32;
        canvas.disc(
            [124.0 + 3.0 * size, 64.0 - 9.0 * size],
            3.5 + 1.6 * size,
            INK.gamma_multiply(0.55 - 0.1 * size),
        );
    }
    canvas.car([40.0, 16.0], 35.0, BLUE, 1.0);
    canvas.car([84.0, 46.0], -72.0, RED, 1.0);
    canvas.streaks([66.0, 47.0], 4.0, STREAK);
    canvas.car([66.0, 47.0], 4.0, ACCENT, 1.0);
    canvas.star([78.0, 47.0], 13.0, TEXT);
    for (place, way) in [([98.0, 36.0], [3.0, -2.0]), ([99.0, 56.0], [2.0, 3.0]), ([104.0, 46.0], [3.5, 0.5])]
    {
        canvas.line([place.into(), Vec2::from(place) + way.into()], 2.2, RED);
    }
}

fn tag(canvas: &Canvas) {
    canvas.block([74.0, 68.0, 110.0, 82.0], 1.0, Color32::from_rgb(160, 84, 62));
    for (place, heading, paint) in
        [([74.0, 50.0], -2.0, RED), ([50.0, 22.0], 18.0, BLUE), ([34.0, 68.0], -16.0, WHITE)]
    {
        canvas.streaks(place, heading, STREAK);
        canvas.car(place, heading, paint, 1.0);
    }
    let wearer = vec2(122.0, 48.0);
    canvas.disc(wearer, 17.0, ACCENT.gamma_multiply(0.22));
    canvas.car(wearer, -8.0, ACCENT, 1.0);
    for x in [-9.0, 0.0, 9.0] {
        let tip = wearer + vec2(1.35 * x, if x == 0.0 { -34.0 } else { -30.0 });
        canvas.shape(
            [wearer + vec2((x - 6.0).max(-10.0), -16.0), tip, wearer + vec2((x + 6.0).min(10.0), -16.0)],
            ACCENT,
        );
        canvas.disc(tip, 2.0, ACCENT);
    }
    canvas.block([wearer.x - 10.0, wearer.y - 18.0, wearer.x + 10.0, wearer.y - 13.0], 0.8, ACCENT);
}

fn drift(canvas: &Canvas) {
    let centre = [62.0, 104.0];
    canvas.road([vec2(-5.0, 26.0)].into_iter().chain(arc(centre, 78.0, [-90.0, 0.0])), 36.0);
    for radius in [85.0, 90.0] {
        canvas.line(arc(centre, radius, [-112.0, -60.0]), 1.6, INK.gamma_multiply(0.7));
    }
    for (puff, place) in arc(centre, 87.0, [-64.0, -104.0]).step_by(6).enumerate() {
        canvas.disc(place, 4.0 + 0.9 * puff as f32, TEXT.gamma_multiply(0.55 - 0.08 * puff as f32));
    }
    canvas.car(Vec2::from(centre) + Vec2::angled(-55f32.to_radians()) * 82.0, 80.0, ACCENT, 1.0);
    canvas.figure([50.0, 69.0], "×5", 26.0, ACCENT);
}

//! The next few pace notes, as a row of cards.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_sim::{Call, Corner, PaceNote, Road, Severity, Trend};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GOOD, HUD_PLATE, INK, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::{Followed, Hud};
use crate::ui::figures;

const FIRST_CARD: Vec2 = vec2(236.0, 72.0);
const LATER_CARD: Vec2 = vec2(92.0, 56.0);
/// Holds the distance from one note to the next.
const LINK_WIDTH: f32 = 44.0;
const MOST_CARDS: usize = 3;
/// A note stays until the car is this share of the way through it, or this many metres.
const LINGER: (f32, f32) = (0.5, 60.0);
/// A driver needs a note this many metres ahead, and so many seconds, and the room to stop at this many m/s².
const NOTICE: f32 = 40.0;
const READING_TIME: f32 = 2.0;
const BRAKING: f32 = 5.0;
/// On a soaked road a car needs the room of one that is faster by this share.
const WET_HASTE: f32 = 0.2;
/// Two notes closer than this run into each other, m.
const INTO: f32 = 15.0;

/// A note, and the metres from the car to where it begins.
type Coming<'a> = (&'a PaceNote, f32);

/// How far ahead a driver at this speed has to know the road, m.
fn horizon(speed: f32) -> f32 {
    NOTICE + READING_TIME * speed + speed * speed / (2.0 * BRAKING)
}

/// The next notes for a car that is `distance` from the line. A fast car may have more than `count` within its horizon,
/// and then the last place goes to the slowest corner of the rest.
fn coming<'a>(
    notes: &'a [PaceNote],
    road: &Road,
    distance: f32,
    speed: f32,
    count: usize,
) -> Vec<Coming<'a>> {
    let laps: &[f32] = if road.is_loop() { &[-1.0, 0.0, 1.0] } else { &[0.0] };
    let all = laps
        .iter()
        .flat_map(|lap| notes.iter().map(move |note| (note, note.distance + lap * road.length() - distance)));
    let mut all =
        all.filter(|(note, ahead)| ahead + (LINGER.0 * note.length).min(LINGER.1) > 0.0).take(notes.len());
    let mut shown = Vec::from_iter(all.by_ref().take(count));
    let severity = |(note, _): &Coming| match note.call {
        Call::Corner(corner) => corner.severity,
        Call::Gap | Call::Loop | Call::Water => Severity::Grade(2),
        Call::Crest | Call::Jump | Call::Finish => Severity::Grade(5),
    };
    let slowest = all.take_while(|(_, ahead)| *ahead < horizon(speed)).min_by_key(severity);
    if let Some(hidden) =
        slowest.filter(|hidden| count > 1 && shown.iter().all(|note| severity(hidden) < severity(note)))
    {
        shown[count - 1] = hidden;
    }
    shown
}

/// The first card hangs from `top`, and those after it take up to `room` points to its right.
pub(super) fn show(ui: &Ui, top: Pos2, room: f32, hud: &Hud, followed: &Followed) {
    let (guide, car) = (hud.guide(ui), followed.car);
    let pitch = LINK_WIDTH + LATER_CARD.x;
    let count = (1 + ((2.0 * room - FIRST_CARD.x) / pitch) as usize).min(MOST_CARDS);
    let speed = car.speed() * (1.0 + WET_HASTE * hud.frame.conditions.wetness);
    let notes = coming(&guide.pace_notes, hud.info.track.road(), car.distance, speed, count);
    let Some(&(first, ahead)) = notes.first() else { return };
    let left = (-FIRST_CARD.x / 2.0).min(room - FIRST_CARD.x - (count - 1) as f32 * pitch);
    let mut card = Rect::from_min_size(top + vec2(left, 0.0), FIRST_CARD);
    first_card(
        ui,
        card,
        first.call,
        (ahead > 0.0).then(|| figures::short_distance(ahead, hud.units)),
        ahead < horizon(speed),
    );

    for &[(before, from), (note, to)] in notes.array_windows() {
        let link = Rect::from_min_size(card.right_top(), vec2(LINK_WIDTH, LATER_CARD.y));
        let between = to - from - before.length;
        let pill = link.centred(vec2(LINK_WIDTH + 2.0, 22.0)).translate(vec2(-1.0, 0.0));
        shapes::plate(ui, pill, HUD_PLATE);
        if between < INTO {
            shapes::chevron(ui, pill.center(), Vec2::RIGHT, 12.0, TEXT);
        } else {
            text(figures::bare_distance(between, hud.units), theme::STRONG.sized(14.0))
                .shrink_to(ui, LINK_WIDTH - 6.0)
                .centre(ui, pill);
        }
        card = Rect::from_min_size(link.right_top(), LATER_CARD);
        later_card(ui, card, note.call);
    }
}

/// It lights up once it is time to act on it.
fn first_card(ui: &Ui, mut card: Rect, call: Call, distance: Option<String>, is_due: bool) {
    shapes::plate(ui, card, theme::PANEL);
    let tile = card.cut_left(112.0);
    let ink = if is_due { INK } else { colour(call) };
    if is_due {
        shapes::plate(ui, tile, colour(call));
    }
    sign(ui, tile.shrink2(vec2(14.0, 9.0)), call, ink);
    let mut words = card.shrink2(vec2(8.0, 7.0));
    let lines = [Some(name(call)), detail(call)].into_iter().flatten();
    let figure = words.cut_bottom(22.0);
    for (line, style) in lines.zip([Type::display(19.0), theme::STRONG.sized(13.0)]) {
        text(line, style).shrink_to(ui, words.width() - 4.0).left(ui, words.cut_top(style.size + 2.0));
    }
    if let Some(distance) = distance {
        text(distance, Type::figure(18.0)).colour(DIM).tabular().left(ui, figure.translate(vec2(-4.0, 1.0)));
    }
}

fn later_card(ui: &Ui, mut card: Rect, call: Call) {
    shapes::plate(ui, card, HUD_PLATE);
    let words = detail(call).or_else(|| {
        (!matches!(call, Call::Corner(Corner { severity: Severity::Grade(_), .. }))).then(|| name(call))
    });
    if let Some(words) = words {
        let strip = card.cut_bottom(13.0).translate(vec2(-3.0, -3.0));
        caption(words).shrink_to(ui, strip.width() - 12.0).centre(ui, strip);
    }
    sign(ui, card.shrink2(vec2(14.0, 6.0)), call, colour(call));
}

/// It only repeats what the arrow's shape and the number say.
fn colour(call: Call) -> Color32 {
    match call {
        Call::Corner(corner) if corner.severity <= Severity::Grade(2) => BAD,
        Call::Corner(corner) if corner.severity <= Severity::Grade(4) => ACCENT,
        Call::Corner(_) => GOOD,
        Call::Finish => TEXT,
        _ => Color32::from_rgb(120, 204, 255),
    }
}

fn name(call: Call) -> String {
    match call {
        Call::Corner(Corner { severity: Severity::Hairpin, .. }) => t!("note-hairpin"),
        Call::Corner(Corner { is_right: true, .. }) => t!("note-right"),
        Call::Corner(_) => t!("note-left"),
        Call::Crest => t!("note-crest"),
        Call::Jump => t!("note-jump"),
        Call::Gap => t!("note-gap"),
        Call::Loop => t!("note-loop"),
        Call::Water => t!("note-water"),
        Call::Finish => t!("note-finish"),
    }
    .into()
}

fn detail(call: Call) -> Option<String> {
    let Call::Corner(corner) = call else { return None };
    let words = match (corner.is_long, corner.trend) {
        (false, None) => return None,
        (true, None) => t!("note-long"),
        (false, Some(Trend::Tightens)) => t!("note-tightens"),
        (false, Some(Trend::Opens)) => t!("note-opens"),
        (true, Some(Trend::Tightens)) => t!("note-long-tightens"),
        (true, Some(Trend::Opens)) => t!("note-long-opens"),
    };
    Some(words.into())
}

/// The call's picture, and a corner's number on the side away from its arrow.
fn sign(ui: &Ui, mut rect: Rect, call: Call, colour: Color32) {
    let size = rect.height();
    if let Call::Corner(Corner { severity: Severity::Grade(grade), is_right, .. }) = call {
        let cell =
            if is_right { rect.cut_left(rect.width() * 0.4) } else { rect.cut_right(rect.width() * 0.4) };
        text(grade, Type::figure(size * 0.9)).colour(colour).at(ui, cell.center(), Align2::CENTER_CENTER);
    }
    let stroke = Stroke::new(size * 0.13, colour);
    // Pictures are drawn in a square from -1 to 1, with y upwards.
    let place = |at: Vec2| rect.center() + vec2(at.x, -at.y) * size / 2.0;
    let curve =
        |at: &dyn Fn(f32) -> Vec2| Vec::from_iter((0..=20_u8).map(|step| place(at(f32::from(step) / 20.0))));
    let line = |points: Vec<Pos2>| _ = ui.painter().line(points, stroke);
    let solid = |corners: &[Vec2]| {
        _ = ui.painter().add(Shape::convex_polygon(
            corners.iter().map(|&at| place(at)).collect(),
            colour,
            Stroke::NONE,
        ))
    };
    let arrow = |points: Vec<Pos2>| {
        let (end, towards) =
            (points[points.len() - 1], (points[points.len() - 1] - points[points.len() - 2]).normalized());
        let (tip, wing) = (towards * size * 0.27, towards.rot90() * size * 0.2);
        ui.painter().add(Shape::convex_polygon(
            vec![end - towards + wing, end + tip, end - towards - wing],
            colour,
            Stroke::NONE,
        ));
        line(points);
    };
    match call {
        Call::Corner(corner) => arrow(corner_arrow(corner).into_iter().map(place).collect()),
        Call::Crest => line(curve(&|t| vec2(2.4 * t - 1.2, -0.45 * (TAU * t).cos()))),
        Call::Jump => {
            solid(&[vec2(-1.2, -0.8), vec2(0.0, -0.25), vec2(0.0, -0.8)]);
            arrow(curve(&|t| vec2(1.5 * t - 0.8, 1.5 * t - t * t - 0.05)));
        }
        Call::Gap => {
            [-1.0, 1.0].into_iter().for_each(|side| {
                solid(&[vec2(1.4 * side, -0.8), vec2(0.5 * side, -0.3), vec2(0.5 * side, -0.8)])
            });
            arrow(curve(&|t| vec2(1.4 * t - 0.85, 0.05 + 2.1 * t - 1.6 * t * t)));
        }
        Call::Loop => arrow(
            [
                vec![place(vec2(-1.2, -0.6))],
                curve(&|t| vec2(0.3 * t - 0.2 + 0.65 * (TAU * t).sin(), 0.1 - 0.7 * (TAU * t).cos())),
                vec![place(vec2(0.8, -0.6))],
            ]
            .concat(),
        ),
        Call::Water => [-0.4, 0.4]
            .into_iter()
            .for_each(|y| line(curve(&|t| vec2(2.2 * t - 1.1, y + 0.18 * (2.0 * TAU * t).sin())))),
        Call::Finish => shapes::chequers(ui, rect.centred(vec2(size * 1.2, size * 0.72)), 3, colour),
    }
}

/// Straight on and then round, by an angle that grows with the severity. It is centred, with room for its head.
fn corner_arrow(corner: Corner) -> Vec<Vec2> {
    const STEPS: u8 = 12;
    let (degrees, radius, stem): (f32, f32, f32) = match corner.severity {
        Severity::Hairpin => (180.0, 0.48, 1.25),
        Severity::Grade(1) => (125.0, 0.3, 1.4),
        Severity::Grade(2) => (95.0, 0.36, 1.15),
        Severity::Grade(3) => (75.0, 0.6, 0.9),
        Severity::Grade(4) => (56.0, 0.85, 0.7),
        Severity::Grade(5) => (38.0, 1.2, 0.6),
        Severity::Grade(_) => (22.0, 1.9, 0.55),
    };
    let turned = |step: u8| degrees.to_radians() * f32::from(step) / f32::from(STEPS);
    let arc = (0..=STEPS).map(|step| vec2(1.0 - turned(step).cos(), turned(step).sin()) * radius);
    let mut points = Vec::from_iter([vec2(0.0, -stem)].into_iter().chain(arc));
    let (end, onwards) = (points[points.len() - 1], vec2(turned(STEPS).sin(), turned(STEPS).cos()));
    points.push(end + onwards * if corner.severity == Severity::Hairpin { 0.5 } else { 0.15 });
    let all = points.iter().copied().chain([end + onwards * 0.7]);
    let middle =
        all.fold(Rect::NOTHING, |bounds, point| bounds | Rect::from_pos(point.to_pos2())).center().to_vec2();
    points
        .into_iter()
        .map(|point| (point - middle) * vec2(if corner.is_right { 1.0 } else { -1.0 }, 1.0))
        .collect()
}

#[cfg(test)]
mod tests {
    use hairpin_sim::{Direction, TEST_TRACK, Track, TrackSpec};

    use super::*;

    fn build(source: &str) -> Track {
        Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap()
    }

    #[test]
    fn a_hairpin_after_many_kinks_is_shown_in_time_to_brake_from_any_speed() {
        let kinks = String::from_iter(
            (1..=12).map(|i| format!("{{ x = {}, z = {}, radius = 150 }},", i * 70, i % 2 * 14)),
        );
        let track = build(&format!(
            "format = 2\nname = 'A'\nlandscape = 'canyon'\nkind = 'sprint'\npoints = [{{ x = 0, z = 0 }}, {kinks}
            {{ x = 950, z = 0, radius = 15 }}, {{ x = 950, z = 30, radius = 15 }}, {{ x = 900, z = 60 }}]"
        ));
        let notes = PaceNote::all_on(&track);
        let is_hairpin = |note: &&PaceNote| matches!(note.call, Call::Corner(corner) if corner.severity == Severity::Hairpin);
        let hairpin = notes.iter().find(is_hairpin).unwrap();
        assert!(notes.len() > 12, "{notes:?}");
        for speed in [10.0, 30.0, 60.0, 80.0] {
            let to_stop = speed + speed * speed / 12.0;
            for ahead in (0..to_stop as usize).step_by(5) {
                let shown = coming(&notes, track.road(), hairpin.distance - ahead as f32, speed, MOST_CARDS);
                assert!(shown.iter().any(|(note, _)| *note == hairpin), "{ahead} m before it at {speed} m/s");
            }
        }
    }

    #[test]
    fn the_notes_of_a_circuit_go_on_into_the_next_lap() {
        let track = build(TEST_TRACK.source);
        let (notes, lap) = (PaceNote::all_on(&track), track.road().length());
        let shown = coming(&notes, track.road(), lap - 1.0, 0.0, MOST_CARDS);
        assert_eq!((shown.len(), shown[0].0), (notes.len(), &notes[0]));
        assert!((shown[0].1 - notes[0].distance - 1.0).abs() < 0.01);
    }
}

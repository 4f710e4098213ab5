//! Race numbers, in numerals of our own, printed onto a body's white boards.

use glam::{Affine3A, Vec2, Vec3};

use super::design::NumberPlace;
use super::finish::Finish;
use super::fit::Fit;
use super::shape::{Outline, Skin, View};

/// Each numeral's strokes, on a grid 4 wide and 8 high.
const NUMERALS: [&[&[[i8; 2]]]; 10] = [
    &[&[[2, 0], [3, 0], [4, 1], [4, 7], [3, 8], [1, 8], [0, 7], [0, 1], [1, 0], [2, 0]]],
    &[&[[0, 7], [2, 8], [2, 0]], &[[0, 0], [4, 0]]],
    &[&[[0, 6], [0, 7], [1, 8], [3, 8], [4, 7], [4, 5], [0, 2], [0, 0], [5, 0]]],
    &[
        &[[0, 7], [1, 8], [3, 8], [4, 7], [4, 5], [3, 4], [1, 4]],
        &[[3, 4], [4, 3], [4, 1], [3, 0], [1, 0], [0, 1]],
    ],
    &[&[[2, 9], [0, 3], [0, 2], [5, 2]], &[[3, 5], [3, -1]]],
    &[&[[4, 8], [0, 8], [0, 5], [3, 5], [4, 4], [4, 1], [3, 0], [1, 0], [0, 1]]],
    &[&[[4, 8], [1, 8], [0, 7], [0, 1], [1, 0], [3, 0], [4, 1], [4, 4], [3, 5], [0, 5]]],
    &[&[[-1, 8], [4, 8], [4, 7], [1, -1]]],
    &[
        &[[2, 4], [3, 4], [4, 5], [4, 7], [3, 8], [1, 8], [0, 7], [0, 5], [1, 4], [2, 4]],
        &[[2, 4], [3, 4], [4, 3], [4, 1], [3, 0], [1, 0], [0, 1], [0, 3], [1, 4], [2, 4]],
    ],
    &[&[[0, 0], [3, 0], [4, 1], [4, 7], [3, 8], [1, 8], [0, 7], [0, 4], [1, 3], [4, 3]]],
];
/// In grid units.
const PEN: f32 = 1.7;
const ADVANCE: f32 = 6.6;
const SLANT: f32 = 0.12;
/// How far the print stands off the board, in metres.
const INK_THICKNESS: f32 = 0.003;

pub(super) fn race_number(number: u8, places: &[NumberPlace], fit: &Fit, boards: &Skin) -> Skin {
    let mut ink = Skin::default();
    for place in places {
        let view = place.from;
        let centre = view.flatten(fit.place(view.lift(place.centre, 0.0)));
        // `reading` turns the page's right and up into the view's coordinates.
        let print = |reading: Vec2| {
            let mut print = Skin::default();
            for stroke in strokes(number, |point| centre + point * reading * place.height, place.height) {
                print.add(boards.clone().take(view, &stroke, |face| face.faces_viewer(view)));
            }
            print.transformed(Affine3A::from_translation(view.towards_viewer() * INK_THICKNESS))
        };
        ink.add(print(match view {
            View::Side | View::Front => Vec2::new(-1.0, 1.0),
            View::Top if centre.y < fit.centre.z => Vec2::new(-1.0, 1.0),
            View::Top => Vec2::new(1.0, -1.0),
            View::Rear => Vec2::ONE,
        }));
        if view == View::Side {
            ink.add(print(Vec2::ONE).transformed(Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0))));
        }
    }
    ink.refinished(Finish::Trim)
}

/// `place` is handed points of a number that is 1 high and centred on the origin.
fn strokes(number: u8, place: impl Fn(Vec2) -> Vec2, height: f32) -> Vec<Outline> {
    let digits = number.to_string().into_bytes();
    // Three digits shrink to the width of two.
    let unit = (2.0 / digits.len() as f32).min(1.0) / (8.0 + PEN);
    let mut outlines = Vec::new();
    for (column, digit) in digits.iter().enumerate() {
        let middle = Vec2::new(2.0 - ADVANCE * (column as f32 - (digits.len() - 1) as f32 / 2.0), 4.0);
        for line in NUMERALS[usize::from(digit - b'0')] {
            let point = |&[x, y]: &[i8; 2]| {
                let upright = Vec2::new(x.into(), y.into()) - middle;
                place((upright + Vec2::X * upright.y * SLANT) * unit)
            };
            outlines
                .extend(Outline::strokes(&line.iter().map(point).collect::<Vec<_>>(), PEN * unit * height));
        }
    }
    outlines
}

//! Race numbers and sponsors' names, printed onto a body.

use glam::{Affine3A, Vec2, Vec3};
use serde::Deserialize;

use super::finish::Finish;
use super::fit::Fit;
use super::glyphs;
use super::shape::{Outline, Skin, View};

/// In the units of the glyphs' grid.
const PEN: f32 = 1.7;
const ADVANCE: f32 = 6.6;
const SLANT: f32 = 0.12;
/// How far the print stands off the body, in metres.
const INK_THICKNESS: f32 = 0.003;

/// Faces this many metres behind the nearest under a label belong to another panel, and get no ink.
const HIDDEN_BEHIND: f32 = 0.25;

/// A place for a line of text. One on the side is on both sides.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Label {
    pub(super) from: View,
    pub(super) centre: Vec2,
    pub(super) height: f32,
    /// A label without text shows the race number.
    pub(super) text: Option<String>,
    /// How many times wider than usual the letters are.
    #[serde(default = "usual_width")]
    wide: f32,
    /// The finish that it is printed on, and the ink's.
    #[serde(default = "board")]
    pub(super) over: Finish,
    #[serde(default = "ink")]
    finish: Finish,
}

fn usual_width() -> f32 {
    1.0
}

fn board() -> Finish {
    Finish::White
}

fn ink() -> Finish {
    Finish::Trim
}

impl Label {
    pub(super) fn print_number(&self, number: u8, fit: &Fit, body: &Skin) -> Skin {
        // Three digits are squeezed into the width of two.
        let wide = self.wide * if number > 99 { 2.0 / 3.0 } else { 1.0 };
        Self { wide, ..self.clone() }.print(&number.to_string(), fit, body)
    }

    pub(super) fn print(&self, text: &str, fit: &Fit, body: &Skin) -> Skin {
        let view = self.from;
        let centre = view.flatten(fit.place(view.lift(self.centre, 0.0)));
        let unit = Vec2::new(self.wide, 1.0) * self.height / (8.0 + PEN);
        // `reading` turns the page's right and up into the view's coordinates.
        let print = |reading: Vec2| {
            let strokes =
                strokes(text, |point| centre + point * reading * unit, PEN * unit.y * self.wide.sqrt());
            let page = Outline::around(strokes.iter().flat_map(|stroke| stroke.points()).copied());
            let mut paper =
                body.only(|finish| finish == self.over)
                    .take(view, &page.bounding_box(), |face| face.faces_viewer(view));
            let nearness = |point: Vec3| point.dot(view.towards_viewer());
            let nearest = paper.faces.iter().map(|face| nearness(face.centre())).fold(f32::MIN, f32::max);
            paper.faces.retain(|face| nearness(face.centre()) > nearest - HIDDEN_BEHIND);
            let mut ink = Skin::default();
            strokes.iter().for_each(|stroke| ink.add(paper.clone().take(view, stroke, |_| true)));
            ink.transformed(Affine3A::from_translation(view.towards_viewer() * INK_THICKNESS))
        };
        let mut ink = print(match view {
            View::Side | View::Front => Vec2::new(-1.0, 1.0),
            // Each end of the car is read from that end.
            View::Top if centre.y < fit.centre.z => Vec2::new(-1.0, 1.0),
            View::Top => Vec2::new(1.0, -1.0),
            View::Rear => Vec2::ONE,
        });
        if view == View::Side {
            ink.add(print(Vec2::ONE).transformed(Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0))));
        }
        ink.refinished(self.finish)
    }
}

/// The strokes of a line of text round `middle`, to be read with x to the right and y up.
pub(super) fn text_outlines(text: &str, middle: Vec2, height: f32) -> Vec<Outline> {
    let unit = height / (8.0 + PEN);
    strokes(text, |point| middle + point * unit, PEN * unit)
}

/// `place` is handed points in grid units from the middle of the text.
fn strokes(text: &str, place: impl Fn(Vec2) -> Vec2, pen: f32) -> Vec<Outline> {
    let last = text.chars().count() as f32 - 1.0;
    let mut outlines = Vec::new();
    for (column, character) in text.chars().enumerate() {
        let middle = Vec2::new(2.0 - ADVANCE * (column as f32 - last / 2.0), 4.0);
        let point = |&[x, y]: &[i8; 2]| {
            // An open end reaches as far as the edge of a stroke that runs along the top or the bottom.
            let upright = Vec2::new(x.into(), f32::from(y).clamp(-PEN / 2.0, 8.0 + PEN / 2.0)) - middle;
            place(upright + Vec2::X * upright.y * SLANT)
        };
        for line in glyphs::strokes(character) {
            outlines.extend(Outline::strokes(&line.iter().map(point).collect::<Vec<_>>(), pen));
        }
    }
    outlines
}

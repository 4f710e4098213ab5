//! The pieces that a mode's picture is made of. Places are on a sheet of 160 by 90, seen from above.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_ui::text::text;
use hairpin_ui::theme::{INK, RADIUS, TEXT, Type};

pub(crate) const SIZE: Vec2 = vec2(160.0, 90.0);
const ASPHALT: Color32 = Color32::from_rgb(62, 68, 82);

pub(crate) struct Canvas<'a> {
    ui: &'a Ui,
    painter: Painter,
    rect: Rect,
    scale: f32,
}

impl<'a> Canvas<'a> {
    /// As large as fits in `space`.
    pub(crate) fn new(ui: &'a Ui, space: Rect, ground: Color32) -> Self {
        let scale = (space.size() / SIZE).min_elem();
        let rect = Rect::from_center_size(space.center(), SIZE * scale);
        ui.painter().rect_filled(rect, RADIUS, ground);
        Self { ui, painter: ui.painter().with_clip_rect(rect.shrink(1.0)), rect, scale }
    }

    fn at(&self, place: impl Into<Vec2>) -> Pos2 {
        self.rect.min + place.into() * self.scale
    }

    pub(crate) fn line(&self, places: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        let points = places.into_iter().map(|place| self.at(place)).collect();
        self.painter.add(Shape::line(points, Stroke::new(width * self.scale, colour)));
    }

    pub(crate) fn shape(&self, corners: impl IntoIterator<Item = Vec2>, colour: Color32) {
        let points = corners.into_iter().map(|corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    pub(crate) fn block(&self, [left, top, right, bottom]: [f32; 4], rounding: f32, colour: Color32) {
        let rect = Rect::from_min_max(self.at([left, top]), self.at([right, bottom]));
        self.painter.rect_filled(rect, rounding * self.scale, colour);
    }

    pub(crate) fn disc(&self, centre: impl Into<Vec2>, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.scale, colour);
    }

    pub(crate) fn ring(&self, centre: impl Into<Vec2>, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.at(centre),
            radius * self.scale,
            Stroke::new(width * self.scale, colour),
        );
    }

    /// Digits and signs only, which need no translation.
    pub(crate) fn figure(&self, centre: impl Into<Vec2>, figure: &str, size: f32, colour: Color32) {
        let figure = text(figure, Type::figure((size * self.scale).round())).colour(colour).silent();
        figure.at(self.ui, self.at(centre), Align2::CENTER_CENTER);
    }

    pub(crate) fn road(&self, places: impl IntoIterator<Item = Vec2> + Clone, width: f32) {
        self.line(places.clone(), width + 2.4, TEXT.gamma_multiply(0.85));
        self.line(places, width, ASPHALT);
    }

    /// A chequered line from `top` to `bottom`.
    pub(crate) fn finish(&self, left: f32, [top, bottom]: [f32; 2]) {
        const CELL: f32 = 4.0;
        for row in 0..((bottom - top) / CELL) as u8 {
            for column in 0..2 {
                let (x, y) = (left + CELL * f32::from(column), top + CELL * f32::from(row));
                self.block([x, y, x + CELL, y + CELL], 0.0, if (row + column) % 2 == 0 { TEXT } else { INK });
            }
        }
    }

    /// `heading` is in degrees, clockwise from the right. A ghost has an `opacity` below 1.
    pub(crate) fn car(&self, centre: impl Into<Vec2>, heading: f32, paint: Color32, opacity: f32) {
        let (centre, ahead) = (centre.into(), Vec2::angled(heading.to_radians()));
        let part = |outline: &[[f32; 2]], shift: Vec2, colour: Color32| {
            let half = |side: f32| {
                outline.iter().map(move |[x, y]| centre + shift + ahead * *x - ahead.rot90() * (*y * side))
            };
            self.shape(half(1.0).chain(half(-1.0).rev()), colour.gamma_multiply(opacity));
        };
        let body = [[10.5, 2.6], [9.0, 4.6], [-9.2, 4.9], [-10.5, 3.6]];
        part(&body, vec2(1.0, 1.6), Color32::from_black_alpha(80));
        for axle in [6.0, -6.0] {
            part(&[[axle + 2.1, 5.5], [axle - 2.1, 5.5]], Vec2::ZERO, INK);
        }
        part(&body, Vec2::ZERO, paint);
        part(&[[4.4, 2.6], [3.4, 3.8], [-5.6, 3.7], [-6.8, 2.6]], Vec2::ZERO, INK);
        part(&[[0.9, 3.1], [-4.2, 3.1]], Vec2::ZERO, paint.lerp_to_gamma(TEXT, 0.25));
    }

    /// The streaks behind a car that goes fast.
    pub(crate) fn streaks(&self, centre: impl Into<Vec2>, heading: f32, colour: Color32) {
        let (centre, ahead) = (centre.into(), Vec2::angled(heading.to_radians()));
        for (aside, length) in [(-3.2, 9.0), (0.0, 15.0), (3.2, 7.0)] {
            let from = centre - ahead * 13.0 + ahead.rot90() * aside;
            self.line([from, from - ahead * length], 1.1, colour);
        }
    }

    pub(crate) fn star(&self, centre: impl Into<Vec2>, radius: f32, colour: Color32) {
        const POINTS: u8 = 8;
        let centre = centre.into();
        for point in 0..POINTS {
            let way = Vec2::angled(std::f32::consts::TAU * f32::from(point) / f32::from(POINTS) + 0.2);
            let (tip, side) =
                (way * radius * if point % 2 == 0 { 1.0 } else { 0.7 }, way.rot90() * radius * 0.24);
            self.shape([centre + side, centre + tip, centre - side], colour);
        }
    }
}

/// Points along a circle, between two angles in degrees clockwise from the right.
pub(crate) fn arc(centre: [f32; 2], radius: f32, [from, to]: [f32; 2]) -> impl Iterator<Item = Vec2> + Clone {
    const STEPS: u8 = 32;
    let angle = move |step: u8| egui::lerp(from..=to, f32::from(step) / f32::from(STEPS)).to_radians();
    (0..=STEPS).map(move |step| Vec2::from(centre) + Vec2::angled(angle(step)) * radius)
}

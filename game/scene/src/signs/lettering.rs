//! Painting shapes and words onto a picture.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use glam::Vec2;
use hairpin_render::Picture;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

/// Straight pieces that stand in for each curve of a letter.
const CURVE_STEPS: usize = 5;
/// The height of Inter's capitals, in ems.
const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy)]
pub(super) enum Face {
    Upright,
    Italic,
}

/// Closed outlines, with y downwards.
#[derive(Default)]
pub(super) struct Figure {
    outlines: Vec<Vec<Vec2>>,
    /// Where the letter being drawn starts.
    cursor: f32,
}

impl Figure {
    pub(super) fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self { outlines: vec![corners.into_iter().collect()], cursor: 0.0 }
    }

    /// A line of heavy type, centred on `centre`, as large as fits in `room`.
    /// Characters that the font lacks are left out.
    pub(super) fn words(text: &str, face: Face, centre: Vec2, room: Vec2) -> Self {
        let font = FontRef::new(match face {
            Face::Upright => damascene_fonts_inter::INTER_VARIABLE,
            Face::Italic => damascene_fonts_inter::INTER_VARIABLE_ITALIC,
        })
        .expect("the built-in font is valid");
        let (em, weight) = (Size::new(1.0), font.axes().location([("wght", 850.0)]));
        let (outlines, metrics) = (font.outline_glyphs(), font.glyph_metrics(Size::unscaled(), &weight));
        let units = f32::from(font.metrics(em, &weight).units_per_em);
        let mut figure = Self::default();
        for glyph in text.chars().filter_map(|character| font.charmap().map(character)) {
            let settings = DrawSettings::unhinted(Size::unscaled(), &weight);
            if outlines.get(glyph).is_some_and(|outline| outline.draw(settings, &mut figure).is_ok()) {
                figure.cursor += metrics.advance_width(glyph).unwrap_or(0.0);
            }
        }
        let size = Vec2::new(figure.cursor.max(1.0), CAP_HEIGHT * units);
        let scale = (room / size).min_element();
        for corner in figure.outlines.iter_mut().flatten() {
            *corner = centre + (*corner - size / 2.0) * Vec2::new(scale, -scale);
        }
        figure
    }

    /// Fills it with an sRGB colour. Whatever lies outside the picture is left out.
    pub(super) fn paint(&self, picture: &mut Picture, colour: [u8; 3]) {
        let limit = Vec2::new(picture.width as f32, picture.height as f32);
        let corners = || self.outlines.iter().flatten().map(|corner| corner.clamp(Vec2::ZERO, limit));
        let (Some(least), Some(most)) = (corners().reduce(Vec2::min), corners().reduce(Vec2::max)) else {
            return;
        };
        let origin = least.floor();
        let size = (most - origin).ceil() + 1.0;
        let mut coverage = Rasterizer::new(size.x as usize, size.y as usize);
        let local = |corner: &Vec2| -> Point {
            let within = corner.clamp(Vec2::ZERO, limit) - origin;
            point(within.x, within.y)
        };
        for outline in &self.outlines {
            for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                coverage.draw_line(local(from), local(to));
            }
        }
        coverage.for_each_pixel_2d(|x, y, share| {
            let (x, y) = (x + origin.x as u32, y + origin.y as u32);
            if share > 0.004 && x < picture.width && y < picture.height {
                let pixel = &mut picture.rgba[(y * picture.width + x) as usize * 4..][..3];
                for (old, new) in pixel.iter_mut().zip(colour) {
                    *old = (f32::from(*old) + (f32::from(new) - f32::from(*old)) * share.min(1.0)) as u8;
                }
            }
        });
    }

    /// Continues the outline along a Bézier curve with these further control points.
    fn curve(&mut self, controls: &[(f32, f32)]) {
        let shift = Vec2::X * self.cursor;
        let Some(outline) = self.outlines.last_mut() else { return };
        let start = outline.last().copied();
        let hull: Vec<Vec2> =
            start.into_iter().chain(controls.iter().map(|&point| Vec2::from(point) + shift)).collect();
        let steps = if controls.len() == 1 { 1 } else { CURVE_STEPS };
        for step in 1..=steps {
            let mut points = hull.clone();
            while points.len() > 1 {
                points =
                    points.windows(2).map(|pair| pair[0].lerp(pair[1], step as f32 / steps as f32)).collect();
            }
            outline.extend(points);
        }
    }
}

impl OutlinePen for Figure {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outlines.push(vec![Vec2::new(x + self.cursor, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[(x, y)]);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.curve(&[(control_x, control_y), (x, y)]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.curve(&[(first_x, first_y), (second_x, second_y), (x, y)]);
    }

    fn close(&mut self) {}
}

//! Draws lines and marks over the picture, at places in the world.

use egui::{Align2, Color32, Mesh, Pos2, Shape, Stroke, Ui, vec2};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_sim::Slice;
use hairpin_ui::shapes;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, INK};

use super::picking::Sight;

/// A line has a corner about every so many points of the screen.
const DETAIL: f32 = 7.0;

#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) ui: &'a Ui,
    pub(super) sight: Sight<'a>,
}

impl Pen<'_> {
    pub(super) fn at(self, place: Vec3) -> Option<Pos2> {
        self.sight.projection.to_screen(place)
    }

    /// The parts of a line that are before the camera.
    fn pieces(self, places: impl IntoIterator<Item = Vec3>) -> Vec<Vec<Pos2>> {
        let points = Vec::from_iter(places.into_iter().map(|place| self.at(place)));
        let pieces = points.split(Option::is_none).filter(|piece| piece.len() > 1);
        pieces.map(|piece| piece.iter().flatten().copied().collect()).collect()
    }

    pub(super) fn line(self, places: impl IntoIterator<Item = Vec3>, stroke: impl Into<Stroke>) {
        let stroke = stroke.into();
        self.pieces(places).into_iter().for_each(|piece| _ = self.ui.painter().line(piece, stroke));
    }

    /// With a dark edge, so that it shows on snow too.
    pub(super) fn edged_line(self, places: impl IntoIterator<Item = Vec3>, width: f32, colour: Color32) {
        for piece in self.pieces(places) {
            self.ui.painter().line(piece.clone(), Stroke::new(width + 2.0, INK.gamma_multiply(0.55)));
            self.ui.painter().line(piece, Stroke::new(width, colour));
        }
    }

    pub(super) fn dashes(self, places: impl IntoIterator<Item = Vec3>, stroke: impl Into<Stroke>) {
        // A place just before the camera is far outside the window, and the way there would be all dashes.
        let (stroke, near) = (stroke.into(), self.sight.projection.window.expand(2000.0));
        for piece in self.pieces(places).into_iter().filter(|piece| piece.iter().all(|&at| near.contains(at)))
        {
            self.ui.painter().extend(Shape::dashed_line(&piece, stroke, 7.0, 5.0));
        }
    }

    /// It follows the land.
    pub(super) fn ring(self, middle: Vec2, radius: f32, colour: Color32) {
        const CORNERS: usize = 28;
        let corner =
            |index| middle + Vec2::from_angle(index as f32 / CORNERS as f32 * std::f32::consts::TAU) * radius;
        self.edged_line((0..=CORNERS).map(|index| self.sight.raised(corner(index))), 1.8, colour);
    }

    /// As many of a stretch's slices as can be told apart from here.
    pub(super) fn thinned(self, slices: &[Slice]) -> impl Iterator<Item = Slice> + Clone {
        /// Slices are about this many metres apart.
        const SPACING: f32 = 2.0;
        let pixel = self.sight.projection.pixel_at(slices[slices.len() / 2].centre);
        let step = ((DETAIL * pixel / SPACING) as usize).max(1);
        slices[..slices.len() - 1].iter().step_by(step).chain(slices.last()).copied()
    }

    /// A piece of road, never too thin to see.
    pub(super) fn ribbon(self, slices: impl IntoIterator<Item = Slice>, fill: Color32, edge: Color32) {
        let edges = Vec::from_iter(slices.into_iter().map(|slice| {
            let half_width = slice.half_width.max(1.8 * self.sight.projection.pixel_at(slice.centre));
            [-half_width, half_width].map(|by| slice.centre + slice.right * by)
        }));
        let mut mesh = Mesh::default();
        for [[a, b], [c, d]] in edges.array_windows().filter(|_| fill != Color32::TRANSPARENT) {
            let [Some(a), Some(b), Some(c), Some(d)] = [a, b, c, d].map(|&corner| self.at(corner)) else {
                continue;
            };
            let first = mesh.vertices.len() as u32;
            [a, b, c, d].into_iter().for_each(|corner| mesh.colored_vertex(corner, fill));
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 3, first + 2);
        }
        self.ui.painter().add(mesh);
        [0, 1].into_iter().for_each(|side| self.line(edges.iter().map(|pair| pair[side]), (1.4, edge)));
    }

    pub(super) fn dot(self, place: Vec3, radius: f32, fill: Color32) {
        if let Some(at) = self.at(place).filter(|&at| self.sight.projection.window.contains(at)) {
            self.ui.painter().circle(at, radius, fill, Stroke::new(1.4, INK));
        }
    }

    /// It points the way that something faces.
    pub(super) fn arrow(self, from: Vec3, towards: Vec2, colour: Color32) {
        let tip = from + towards.extend(0.0).xzy() * 26.0 * self.sight.projection.pixel_at(from);
        let Some((from_at, tip_at)) = self.at(from).zip(self.at(tip)) else { return };
        self.edged_line([from, tip], 2.0, colour);
        shapes::chevron(self.ui, tip_at, (tip_at - from_at).normalized(), 12.0, colour);
    }

    /// Words on a plate, above a place on the screen.
    pub(super) fn tag(self, at: Pos2, words: &str, fill: Color32) {
        let ink = if fill.intensity() > 0.5 { INK } else { theme::TEXT };
        let words = text(words, theme::STRONG.sized(13.0)).colour(ink).clip(220.0).silent();
        let plate =
            Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 12.0), words.size(self.ui) + vec2(20.0, 5.0));
        shapes::plate(self.ui, plate, fill);
        words.centre(self.ui, plate);
    }
}

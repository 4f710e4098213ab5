//! A track seen from above, for the picker, the loading screen and the minimap.

use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_sim::{Direction, Track};
use hairpin_ui::shapes;
use hairpin_ui::theme::{ACCENT, INK};

/// Enough for a hairpin to look round at any size that is drawn.
const MOST_POINTS: usize = 280;

#[derive(Clone)]
pub(crate) struct Outline {
    /// In metres, in the forward direction from the start line, turned so that the track lies flat.
    points: Vec<Vec2>,
    on_bridge: Vec<bool>,
    turn: Rot2,
    bounds: Rect,
}

impl Outline {
    pub(crate) fn of(track: &Track) -> Self {
        let stride = track.road().sections().len().div_ceil(MOST_POINTS).max(1);
        let mut sections: Vec<_> = track.road().sections().iter().step_by(stride).collect();
        if track.direction() == Direction::Reverse {
            sections[1..].reverse();
        }
        let plan: Vec<Vec2> =
            sections.iter().map(|section| vec2(section.centre.x, section.centre.z)).collect();
        let turn = Rot2::from_angle(-long_axis(&plan));
        let points: Vec<Vec2> = plan.iter().map(|&point| turn * point).collect();
        let bounds =
            points.iter().fold(Rect::NOTHING, |bounds, point| bounds | Rect::from_pos(point.to_pos2()));
        Self { points, on_bridge: sections.iter().map(|section| section.on_bridge).collect(), turn, bounds }
    }

    /// As large as fits in `rect`.
    pub(crate) fn fitted(&self, rect: Rect) -> Map<'_> {
        let scale = (rect.size() / self.bounds.size()).min_elem();
        Map { outline: self, scale, origin: rect.center() - self.bounds.center().to_vec2() * scale }
    }
}

/// The angle of the line along which the points spread most.
fn long_axis(points: &[Vec2]) -> f32 {
    let middle = points.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / points.len() as f32;
    let offsets = points.iter().map(|&point| point - middle);
    let doubled = offsets.fold(Vec2::ZERO, |sum, d| sum + vec2(d.x * d.x - d.y * d.y, 2.0 * d.x * d.y));
    doubled.angle() / 2.0
}

/// Drops the points that bend the line by too little to see. Each costs a dozen triangles.
fn without_straights(points: &[Pos2]) -> Vec<Pos2> {
    /// In points of the screen.
    const TOLERANCE: f32 = 0.2;
    let mut kept = vec![0];
    for next in 2..=points.len() {
        let last = kept[kept.len() - 1];
        let across = (points[next % points.len()] - points[last]).normalized().rot90();
        if points[last..next].iter().any(|&point| (point - points[last]).dot(across).abs() > TOLERANCE) {
            kept.push(next - 1);
        }
    }
    kept.into_iter().map(|index| points[index]).collect()
}

/// An outline at a place on the screen.
pub(crate) struct Map<'a> {
    outline: &'a Outline,
    scale: f32,
    origin: Pos2,
}

impl Map<'_> {
    pub(crate) fn place(&self, world: glam::Vec3) -> Pos2 {
        self.origin + self.outline.turn * vec2(world.x, world.z) * self.scale
    }

    fn point(&self, index: usize) -> Pos2 {
        self.origin + self.outline.points[index % self.outline.points.len()] * self.scale
    }

    /// The road with a dark edge, which also shows what passes over what at a bridge.
    pub(crate) fn road(&self, ui: &Ui, width: f32, colour: Color32) {
        let count = self.outline.points.len();
        let lap: Vec<Pos2> = (0..count).map(|index| self.point(index)).collect();
        let line = without_straights(&lap);
        ui.painter()
            .add(Shape::closed_line(line.clone(), Stroke::new(width + 7.0, INK.gamma_multiply(0.75))));
        ui.painter().add(Shape::closed_line(line, Stroke::new(width, colour)));
        let bridge: Vec<Pos2> =
            (0..count).filter(|&index| self.outline.on_bridge[index]).map(|index| lap[index]).collect();
        let gap = 3.0 * lap[0].distance(lap[1 % count]);
        for span in bridge.chunk_by(|a, b| a.distance(*b) < gap).filter(|span| span.len() > 3) {
            ui.painter().line(span[1..span.len() - 1].to_vec(), Stroke::new(width + 5.0, INK));
            ui.painter().line(span.to_vec(), Stroke::new(width, colour));
        }
        let across = (self.point(1) - self.point(0)).normalized().rot90() * (width + 3.0);
        ui.painter().line_segment([lap[0] - across, lap[0] + across], Stroke::new(width * 0.7, ACCENT));
    }

    /// An arrow beside the start line, on the outside of the lap.
    pub(crate) fn arrow(&self, ui: &Ui, direction: Direction) {
        let forward = (self.point(1) - self.point(0)).normalized();
        let inwards = self.origin + self.outline.bounds.center().to_vec2() * self.scale - self.point(0);
        let outwards = forward.rot90() * -forward.rot90().dot(inwards).signum();
        let forward = if direction == Direction::Forward { forward } else { -forward };
        for step in [-4.0, 4.0] {
            shapes::chevron(ui, self.point(0) + outwards * 17.0 + forward * step, forward, 10.0, ACCENT);
        }
    }

    /// A streak of light that has gone `laps` round the track.
    pub(crate) fn streak(&self, ui: &Ui, laps: f32, direction: Direction, width: f32) {
        let count = self.outline.points.len();
        let length = count / 7;
        let head = (laps.fract() * count as f32) as usize + count;
        let place = |behind: usize| match direction {
            Direction::Forward => self.point(head - behind),
            Direction::Reverse => self.point(2 * count - (head - behind)),
        };
        for behind in 0..length {
            let colour = ACCENT.gamma_multiply(1.0 - behind as f32 / length as f32);
            ui.painter().line_segment([place(behind), place(behind + 1)], Stroke::new(width, colour));
        }
        ui.painter().circle_filled(place(0), width * 0.9, ACCENT);
    }
}

//! A track seen from above, for the picker, the loading screen and the minimap.

use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_sim::{Direction, Road, Track, TrackKind};
use hairpin_ui::shapes;
use hairpin_ui::theme::{ACCENT, INK, TEXT};

/// Enough for a hairpin to look round when the whole of a usual track is drawn.
const USUAL_POINTS: usize = 280;
/// A longer one has a point at least every so many sections, for a map of only a part of it.
const LONGEST_STRIDE: usize = 4;
/// Points that would be closer than this on the screen are skipped.
const FINEST: f32 = 1.5;

#[derive(Clone)]
pub(crate) struct Outline {
    kind: TrackKind,
    /// In the forward direction, from line to line.
    main: Trace,
    side_roads: Vec<Trace>,
    turn: Rot2,
    bounds: Rect,
}

/// One road.
#[derive(Clone)]
struct Trace {
    /// In metres, turned so that the track lies flat.
    points: Vec<Vec2>,
    on_bridge: Vec<bool>,
    /// From each point to the next, m.
    spacing: f32,
}

impl Trace {
    fn of(road: &Road, direction: Direction) -> Self {
        let sections =
            if road.is_loop() { road.sections() } else { &road.sections()[road.start()..=road.finish()] };
        let stride = sections.len().div_ceil(USUAL_POINTS).clamp(1, LONGEST_STRIDE);
        let last =
            sections.last().filter(|_| !road.is_loop() && !(sections.len() - 1).is_multiple_of(stride));
        let mut sections = Vec::from_iter(sections.iter().step_by(stride).chain(last));
        if direction == Direction::Reverse {
            sections[usize::from(road.is_loop())..].reverse();
        }
        Self {
            points: sections.iter().map(|section| vec2(section.centre.x, section.centre.z)).collect(),
            on_bridge: sections.iter().map(|section| section.on_bridge && !section.is_steep()).collect(),
            spacing: stride as f32 * road.spacing(),
        }
    }
}

impl Outline {
    pub(crate) fn of(track: &Track) -> Self {
        let mut main = Trace::of(track.road(), track.direction());
        let side_roads = track.world().roads()[1..].iter();
        let mut side_roads = Vec::from_iter(side_roads.map(|road| Trace::of(road, Direction::Forward)));
        let mut turn = Rot2::from_angle(-long_axis(&main.points));
        let onwards = main.points[main.points.len() - 1] - main.points[0];
        if track.kind() == TrackKind::Sprint && (turn * onwards).x < 0.0 {
            // It reads from left to right.
            turn = Rot2::from_angle(std::f32::consts::PI) * turn;
        }
        let mut bounds = Rect::NOTHING;
        for point in side_roads.iter_mut().chain([&mut main]).flat_map(|trace| &mut trace.points) {
            *point = turn * *point;
            bounds.extend_with(point.to_pos2());
        }
        Self { kind: track.kind(), main, side_roads, turn, bounds: bounds.expand(1.0) }
    }

    /// As large as fits in `rect`.
    pub(crate) fn fitted(&self, rect: Rect) -> Map<'_> {
        let scale = (rect.size() / self.bounds.size()).min_elem();
        let origin = rect.center() - self.bounds.center().to_vec2() * scale;
        Map { outline: self, scale, origin, shown: Rect::EVERYTHING }
    }

    /// What fits in `rect` round a place, with so many points of the screen to a metre.
    pub(crate) fn around(&self, place: glam::Vec3, rect: Rect, scale: f32) -> Map<'_> {
        let origin = rect.center() - self.turn * vec2(place.x, place.z) * scale;
        Map { outline: self, scale, origin, shown: rect.expand(12.0) }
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
    for next in 2..points.len() {
        let last = kept[kept.len() - 1];
        let across = (points[next] - points[last]).normalized().rot90();
        if points[last..next].iter().any(|&point| (point - points[last]).dot(across).abs() > TOLERANCE) {
            kept.push(next - 1);
        }
    }
    kept.into_iter().map(|index| points[index]).chain(points.last().copied()).collect()
}

/// An outline at a place on the screen.
pub(crate) struct Map<'a> {
    outline: &'a Outline,
    scale: f32,
    origin: Pos2,
    /// Road outside this is left out.
    shown: Rect,
}

impl Map<'_> {
    /// Points of the screen to a metre.
    pub(crate) fn scale(&self) -> f32 {
        self.scale
    }

    pub(crate) fn place(&self, world: glam::Vec3) -> Pos2 {
        self.origin + self.outline.turn * vec2(world.x, world.z) * self.scale
    }

    /// From a picture whose corner is the screen's, with pixels of this size, to x and z.
    pub(crate) fn to_world(&self, pixel: Vec2) -> glam::Affine2 {
        let [x_axis, y_axis, corner] = [Vec2::X * pixel.x, Vec2::Y * pixel.y, -self.origin.to_vec2()]
            .map(|offset| self.outline.turn.inverse() * offset / self.scale)
            .map(|metres| glam::Vec2::new(metres.x, metres.y));
        glam::Affine2::from_cols(x_axis, y_axis, corner)
    }

    /// The main road's point so many on from the start, as it is driven in that direction.
    fn point(&self, index: usize, direction: Direction) -> Pos2 {
        let points = &self.outline.main.points;
        let (count, is_sprint) = (points.len(), self.outline.kind == TrackKind::Sprint);
        let index = match (direction, if is_sprint { index.min(count - 1) } else { index % count }) {
            (Direction::Forward, index) => index,
            (Direction::Reverse, index) => (count - usize::from(is_sprint) - index) % count,
        };
        self.origin + points[index] * self.scale
    }

    fn setting_off(&self, direction: Direction) -> Vec2 {
        (self.point(1, direction) - self.point(0, direction)).normalized()
    }

    /// The stretches of a road that are shown, of those whose points are wanted.
    fn lines(&self, trace: &Trace, is_loop: bool, is_wanted: impl Fn(usize) -> bool) -> Vec<Vec<Pos2>> {
        let stride = ((FINEST / (trace.spacing * self.scale)) as usize).max(1);
        let end = if is_loop { 0 } else { trace.points.len() - 1 };
        let mut lines = vec![Vec::new()];
        for index in (0..trace.points.len() - usize::from(!is_loop)).step_by(stride).chain([end]) {
            let point = self.origin + trace.points[index] * self.scale;
            match lines.last_mut() {
                Some(line) if is_wanted(index) && self.shown.contains(point) => line.push(point),
                Some(line) if line.is_empty() => {}
                _ => lines.push(Vec::new()),
            }
        }
        lines.retain(|line| line.len() > 1);
        lines
    }

    /// The roads with a dark edge, which also shows what passes over what at a bridge, and the start and the finish.
    pub(crate) fn road(&self, ui: &Ui, width: f32, colour: Color32, direction: Direction) {
        if self.outline.kind == TrackKind::Arena {
            self.floor(ui, colour);
        }
        self.road_on_land(ui, width, colour, direction);
    }

    /// The same over a picture, which shows an arena's floor itself.
    pub(crate) fn road_on_land(&self, ui: &Ui, width: f32, colour: Color32, direction: Direction) {
        let (outline, painter) = (self.outline, ui.painter());
        let stroke = |line: &[Pos2], width: f32, colour: Color32| {
            let mut line = without_straights(line);
            let is_closed = line.len() > 3 && line.first() == line.last();
            line.pop_if(|_| is_closed);
            painter.add(if is_closed {
                Shape::closed_line(line, (width, colour))
            } else {
                Shape::line(line, (width, colour))
            });
        };
        let is_loop = outline.kind != TrackKind::Sprint;
        let main = self.lines(&outline.main, is_loop, |_| true);
        let side_roads =
            Vec::from_iter(outline.side_roads.iter().flat_map(|trace| self.lines(trace, false, |_| true)));
        // On a small map the edge and the marks are smaller too.
        let (edge, trim) = (INK.gamma_multiply(0.75), (width / 4.5).min(1.0));
        side_roads.iter().for_each(|line| stroke(line, width * 0.5 + 4.0 * trim, edge));
        main.iter().for_each(|line| stroke(line, width + 7.0 * trim, edge));
        side_roads.iter().for_each(|line| stroke(line, width * 0.5, colour.lerp_to_gamma(INK, 0.3)));
        main.iter().for_each(|line| stroke(line, width, colour));
        let bridges = self.lines(&outline.main, false, |index| outline.main.on_bridge[index]);
        for span in bridges.iter().filter(|span| span.len() > 3) {
            stroke(&span[1..span.len() - 1], width + 5.0 * trim, INK);
            stroke(span, width, colour);
        }

        let (start, across) =
            (self.point(0, direction), self.setting_off(direction).rot90() * (width + 3.0 * trim));
        match outline.kind {
            TrackKind::Circuit => {
                _ = painter.line_segment([start - across, start + across], (width * 0.7, ACCENT))
            }
            TrackKind::Sprint => {
                painter.circle(start, width * 0.6 + 2.5 * trim, ACCENT, Stroke::new(1.5, INK));
                finish_flag(ui, self.point(usize::MAX, direction), width * 1.2 + 6.0 * trim);
            }
            TrackKind::Arena => {}
        }
    }

    /// Fills an arena's rim, whatever its shape, with a line for each row.
    fn floor(&self, ui: &Ui, colour: Color32) {
        const ROW: f32 = 2.0;
        let rim = Vec::from_iter(
            (0..=self.outline.main.points.len()).map(|index| self.point(index, Direction::Forward)),
        );
        let rows = Rect::from_points(&rim).intersect(ui.clip_rect()).y_range();
        let (mut floor, fill) = (egui::Mesh::default(), INK.lerp_to_gamma(colour, 0.25).gamma_multiply(0.8));
        for y in (0..(rows.span() / ROW) as usize).map(|row| rows.min + (row as f32 + 0.5) * ROW) {
            let crossing = |[from, to]: &[Pos2; 2]| {
                ((from.y < y) != (to.y < y)).then(|| egui::remap(y, from.y..=to.y, from.x..=to.x))
            };
            let mut crossings = Vec::from_iter(rim.array_windows().filter_map(crossing));
            crossings.sort_by(f32::total_cmp);
            for [left, right] in crossings.as_chunks().0 {
                floor.add_colored_rect(
                    Rect::from_x_y_ranges(*left..=*right, y - ROW / 2.0..=y + ROW / 2.0),
                    fill,
                );
            }
        }
        ui.painter().add(floor);
    }

    /// An arrow at a `distance` from the start line, on the outside of the lap. An arena has none.
    pub(crate) fn arrow(&self, ui: &Ui, distance: f32, direction: Direction) {
        let (start, forward) = (self.point(0, direction), self.setting_off(direction));
        let inwards = self.origin + self.outline.bounds.center().to_vec2() * self.scale - start;
        let outwards = forward.rot90() * -forward.rot90().dot(inwards).signum();
        if self.outline.kind != TrackKind::Arena {
            let centre = start + outwards * distance;
            ui.painter().circle_filled(centre, 8.0, INK.gamma_multiply(0.85));
            shapes::chevron(ui, centre + forward * 0.5, forward, 8.5, ACCENT);
        }
    }

    /// A streak of light that has gone `laps` along the track.
    pub(crate) fn streak(&self, ui: &Ui, laps: f32, direction: Direction, width: f32) {
        const MOST_PIECES: usize = 80;
        let count = self.outline.main.points.len();
        let length = count / 7;
        let stride = length.div_ceil(MOST_PIECES).max(1);
        let head = (laps.fract() * count as f32) as usize
            + if self.outline.kind == TrackKind::Sprint { 0 } else { count };
        let place = |behind: usize| self.point(head.saturating_sub(behind), direction);
        for behind in (0..length.min(head)).step_by(stride) {
            let colour = ACCENT.gamma_multiply(1.0 - behind as f32 / length as f32);
            ui.painter().line_segment([place(behind), place(behind + stride)], Stroke::new(width, colour));
        }
        ui.painter().circle_filled(place(0), width * 0.9, ACCENT);
    }
}

/// A chequered square with sides of this `size`.
pub(crate) fn finish_flag(ui: &Ui, centre: Pos2, size: f32) {
    let flag = Rect::from_center_size(centre, Vec2::splat(size));
    ui.painter().rect_filled(flag.expand(1.5), 1.5, INK);
    for cell in (0..9_u8).step_by(2) {
        let corner = flag.min + vec2((cell % 3).into(), (cell / 3).into()) * size / 3.0;
        ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(size / 3.0)), 0.0, TEXT);
    }
}

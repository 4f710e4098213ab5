//! A try seen from above, beside the ghost's. The start is at the bottom, and the car sets off upwards.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use glam::Vec3;
use hairpin_school::Practice;
use hairpin_sim::{PropKind, Team};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, INK, RAISED, TEXT};
use hairpin_ui::{shapes, t};

use super::pictures::CONE;

const GHOST: Color32 = Color32::from_rgb(180, 230, 255);
const ROAD: Color32 = Color32::from_rgb(62, 68, 82);
/// Ticks from one point of a path to the next. A dab of the brake is marked only after this many ticks without.
const STRIDE: usize = 6;
const OFF_THE_BRAKE: usize = 45;
/// After a mistake the map shows the way to it from this many metres off, and at least a square with such sides.
const LEAD_UP: f32 = 90.0;
const SMALLEST: f32 = 70.0;
/// Half the length of the bar that marks braking, in points.
const BAR: f32 = 8.0;

/// In metres. Every lesson sets off to the east, which is up here.
fn on_map(place: Vec3) -> Pos2 {
    pos2(place.z, -place.x)
}

struct Path {
    places: Vec<Pos2>,
    /// Where braking began, and which way the car was going.
    braked: Vec<(Pos2, Vec2)>,
}

impl Path {
    fn of(ticks: &[(Vec3, bool)]) -> Self {
        let begins = ticks.windows(OFF_THE_BRAKE).filter_map(|window| {
            let [.., (before, _), (place, true)] = *window else { return None };
            let is_first = !window[..OFF_THE_BRAKE - 1].iter().any(|(_, is_braking)| *is_braking);
            is_first.then(|| (on_map(place), (on_map(place) - on_map(before)).normalized()))
        });
        let places = ticks.iter().step_by(STRIDE).chain(ticks.last()).map(|(place, _)| on_map(*place));
        Self { places: places.collect(), braked: begins.collect() }
    }
}

pub(crate) struct Paths {
    /// Along its middle. An arena has none.
    road: Vec<Pos2>,
    road_width: f32,
    /// The ends of the finish line, or the goal's posts.
    line: [Pos2; 2],
    cones: Vec<Pos2>,
    own: Path,
    ghost: Path,
    ball: Vec<Pos2>,
}

impl Paths {
    pub(crate) fn of(practice: &Practice) -> Self {
        let track = &practice.info().track;
        let (road, goal) = (track.road(), track.arena().map(|arena| arena.pitch().goal_of(Team::Peaks)));
        let (sections, finish) =
            (if goal.is_some() { &[] } else { road.sections() }, road.sections()[road.finish()]);
        let end = |side: f32| match goal {
            Some(goal) => goal.centre + goal.facing.cross(Vec3::Y) * side * goal.half_width,
            None => finish.point(side * finish.half_width),
        };
        let cones = track.standing_props().filter(|prop| prop.kind == PropKind::Cone);
        Self {
            road: sections.iter().map(|section| on_map(section.centre)).collect(),
            road_width: 2.0 * finish.half_width,
            line: [-1.0, 1.0].map(end).map(on_map),
            cones: cones.map(|cone| on_map(cone.position)).collect(),
            own: Path::of(&Vec::from_iter(practice.path())),
            ghost: Path::of(&Vec::from_iter(practice.ghosts_path())),
            ball: practice.balls_path().map(on_map).collect(),
        }
    }

    /// The whole drive, or on a road the way to a mistake.
    fn shown(&self, ends_in_a_mistake: bool) -> Rect {
        let own = &self.own.places;
        let bounds = match own.last().filter(|_| ends_in_a_mistake && self.ball.is_empty()) {
            Some(end) => Rect::from_points(
                &own[own.iter().rposition(|place| place.distance(*end) > LEAD_UP).unwrap_or(0)..],
            ),
            None => Rect::from_points(&[own, &self.ghost.places, &self.ball, &self.line[..]].concat()),
        };
        Rect::from_center_size(bounds.center(), bounds.size().max(Vec2::splat(SMALLEST)))
    }

    pub(super) fn show(&self, ui: &Ui, mut rect: Rect, ends_in_a_mistake: bool) {
        key(ui, rect.cut_bottom(24.0).translate(vec2(0.0, 6.0)));
        ui.painter().rect_filled(rect, theme::RADIUS, RAISED);
        let (painter, shown) = (ui.painter().with_clip_rect(rect), self.shown(ends_in_a_mistake));
        let scale = (rect.shrink(22.0).size() / shown.size()).min_elem();
        let at = |place: Pos2| rect.center() + (place - shown.center()) * scale;
        let points = |path: &[Pos2]| Vec::from_iter(path.iter().copied().map(at));
        painter.line(points(&self.road), ((self.road_width * scale).max(11.0), ROAD));
        painter.line(points(&self.line), (if self.ball.is_empty() { 2.5 } else { 5.0 }, TEXT));
        self.cones.iter().for_each(|&cone| _ = painter.circle_filled(at(cone), 1.6, CONE));
        painter.extend(Shape::dotted_line(&points(&self.ball), TEXT, 7.0, 1.6));
        painter.line(points(&self.own.places), (3.0, ACCENT));
        painter.extend(Shape::dashed_line(&points(&self.ghost.places), (1.8, GHOST), 5.0, 5.0));
        for (path, colour) in [(&self.ghost, GHOST), (&self.own, ACCENT)] {
            path.braked.iter().for_each(|&(place, way)| bar(&painter, at(place), way, colour));
        }
        match (self.ball.last().or(self.own.places.last()), ends_in_a_mistake) {
            (Some(&end), true) => cross(&painter, at(end)),
            (Some(&end), false) => shapes::dot(ui, at(end), 4.0, TEXT, Stroke::new(1.5, INK)),
            (None, _) => {}
        }
    }
}

fn key(ui: &Ui, row: Rect) {
    let [own, ghost, braking] =
        row.columns(4.0).map(|mut cell| (cell.cut_left(26.0).shrink2(vec2(3.0, 0.0)), cell));
    let (painter, ends) = (ui.painter(), |sign: Rect| [sign.left_center(), sign.right_center()]);
    painter.line_segment(ends(own.0), (3.0, ACCENT));
    painter.extend(Shape::dashed_line(&ends(ghost.0), (1.8, GHOST), 5.0, 2.5));
    painter.line_segment(ends(braking.0), (1.8, DIM));
    bar(painter, braking.0.center(), Vec2::RIGHT, DIM);
    let names = [t!("school-map-you"), t!("school-map-ghost"), t!("school-map-braking")];
    for ((_, cell), name) in [own, ghost, braking].into_iter().zip(names) {
        text(name, theme::SMALL).colour(DIM).silent().left(ui, cell.with_min_x(cell.min.x + 2.0));
    }
}

fn bar(painter: &Painter, centre: Pos2, way: Vec2, colour: Color32) {
    painter.line_segment([centre - way.rot90() * BAR, centre + way.rot90() * BAR], (3.0, colour));
}

fn cross(painter: &Painter, centre: Pos2) {
    painter.circle_filled(centre, 9.0, BAD);
    for arm in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
        painter.line_segment([centre - arm, centre + arm], (2.2, INK));
    }
}

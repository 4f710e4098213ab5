//! Cuts a figure out of a skin, to refinish it, sink it or raise it: windows, lamps, vents, stripes.

use glam::{Vec2, Vec3, Vec4};
use serde::Deserialize;

use super::outline::Side;
use super::skin::{Face, TOUCHING};
use super::{Detail, Outline, Skin, View};
use crate::car::finish::Finish;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cut {
    from: View,
    /// The corners of a convex figure.
    #[serde(default)]
    outline: Vec<Vec2>,
    /// Metres over which the outline's corners are rounded.
    #[serde(default)]
    round: f32,
    /// A centre and a radius.
    circle: Option<Vec3>,
    /// The points of a line that is `width` wide.
    #[serde(default)]
    line: Vec<Vec2>,
    #[serde(default = "shut_line_width")]
    width: f32,
    /// How many times the figure is cut, and the step from each to the next.
    repeat: Option<(u8, Vec2)>,
    /// Limits the cut to faces in this range of the coordinate that the view hides.
    within: Option<[f32; 2]>,
    /// Limits the cut to faces with this finish.
    over: Option<Finish>,
    finish: Finish,
    /// The width of a black surround.
    #[serde(default)]
    border: f32,
    /// Metres to sink the figure by. A negative depth raises it.
    #[serde(default)]
    depth: f32,
    /// The finish of the walls round a sunken or raised figure; the figure's own by default.
    walls: Option<Finish>,
    #[serde(default = "Detail::usual")]
    until: Detail,
}

fn shut_line_width() -> f32 {
    0.008
}

impl Cut {
    /// Whether all that it does is to put the second colour on the first.
    pub(crate) fn is_stripe(&self) -> bool {
        self.finish == Finish::Accent && self.over.is_none_or(|finish| finish == Finish::Paint)
    }

    /// Any cut but a window stays as it is.
    pub(crate) fn wider_window(&self, margin: f32) -> Self {
        let grown = || Outline::around(self.outline.iter().copied()).grown(margin).points().to_vec();
        let outline = if self.finish == Finish::Window { grown() } else { self.outline.clone() };
        Self { outline, ..self.clone() }
    }

    pub(crate) fn apply(&self, skin: &mut Skin, detail: Detail) {
        if detail > self.until {
            return;
        }
        let reaches = |face: &Face| {
            self.over.is_none_or(|finish| finish == face.finish)
                && self
                    .within
                    .is_none_or(|[low, high]| (low..=high).contains(&self.from.depth(face.centre())))
                && face.faces_viewer(self.from)
        };
        for outline in self.outlines(detail) {
            let mut figure = if self.border > 0.0 && detail == Detail::Near {
                let mut border = skin.take(self.from, &outline.grown(self.border), reaches);
                let figure = border.take(self.from, &outline, |_| true);
                skin.add(border.refinished(Finish::Trim));
                figure
            } else {
                skin.take(self.from, &outline, reaches)
            }
            .refinished(self.finish);
            let shows = self.depth.abs() > detail.pick([0.0, 0.045, 0.15]);
            if shows {
                let shift = self.from.towards_viewer() * -self.depth;
                figure.sink(self.from, &outline, self.walls.unwrap_or(self.finish), |point| point + shift);
            }
            skin.add(figure);
        }
    }

    fn outlines(&self, detail: Detail) -> Vec<Outline> {
        let mut figures = Outline::strokes(&self.line, self.width);
        if !self.outline.is_empty() {
            let sharp = Outline::around(self.outline.iter().copied());
            let steps = match self.round {
                ..0.045 => [2, 0, 0],
                ..0.08 => [3, 1, 0],
                _ => [4, 3, 1],
            };
            figures.push(sharp.rounded(self.round, detail.pick(steps)));
        }
        if let Some(circle) = self.circle {
            let sides = if circle.z > 0.12 { [24, 10, 6] } else { [14, 10, 4] };
            figures.push(Outline::circle(circle.truncate(), circle.z, detail.pick(sides)));
        }
        let (count, step) = self.repeat.unwrap_or((1, Vec2::ZERO));
        (0..count).flat_map(|i| figures.iter().map(move |figure| figure.moved(step * f32::from(i)))).collect()
    }
}

impl Face {
    pub(crate) fn faces_viewer(&self, view: View) -> bool {
        self.area_vector().normalize_or_zero().dot(view.towards_viewer()) > 0.01
    }

    /// The part inside all `sides`, and the pieces left over.
    fn clip(mut self, view: View, sides: &[Side]) -> Option<(Self, Vec<Self>)> {
        let mut offcuts = Vec::new();
        for side in sides {
            let (inside, outside) = self.split(|point| side.distance(view.flatten(point)));
            offcuts.extend(outside);
            self = inside?;
        }
        Some((self, offcuts))
    }
}

impl Skin {
    /// Removes and returns whatever the outline covers of the faces that `chosen` picks.
    pub(crate) fn take(&mut self, view: View, outline: &Outline, chosen: impl Fn(&Face) -> bool) -> Self {
        let (sides, mut taken) = (outline.sides(), Self::default());
        if sides.len() < 3 {
            return taken;
        }
        let (low, high) = outline.bounds();
        let is_clear = |face: &Face| {
            // Which sides of the outline's box all the corners are beyond, as in Cohen and Sutherland's clipper.
            let mut beyond = 0b1111;
            for corner in &face.corners {
                let Vec2 { x, y } = view.flatten(corner.position);
                beyond &= u8::from(x < low.x)
                    | u8::from(x > high.x) << 1
                    | u8::from(y < low.y) << 2
                    | u8::from(y > high.y) << 3;
            }
            beyond != 0
        };
        let near: Vec<Face> = self.faces.extract_if(.., |face| !is_clear(face) && chosen(face)).collect();
        for face in near {
            match face.clone().clip(view, &sides) {
                Some((inside, offcuts)) => {
                    taken.faces.push(inside);
                    self.faces.extend(offcuts);
                }
                None => self.faces.push(face),
            }
        }
        taken
    }

    /// Removes and returns what is on the positive side of all the planes. A face that has no part there stays whole.
    pub(crate) fn take_within(&mut self, planes: &[Vec4]) -> Self {
        let distance = |plane: &Vec4, point: Vec3| plane.dot(point.extend(1.0));
        let may_reach = |face: &mut Face| {
            planes.iter().all(|plane| face.positions().any(|it| distance(plane, it) > TOUCHING))
        };
        let mut taken = Self::default();
        for face in Vec::from_iter(self.faces.extract_if(.., may_reach)) {
            let mut offcuts = Vec::new();
            let inside = planes.iter().try_fold(face.clone(), |rest, plane| {
                let (inside, outside) = rest.split(|point| distance(plane, point));
                offcuts.extend(outside);
                inside
            });
            self.faces.extend(if inside.is_some() { offcuts } else { vec![face] });
            taken.faces.extend(inside);
        }
        taken
    }

    pub(crate) fn refinished(mut self, finish: Finish) -> Self {
        self.faces.iter_mut().for_each(|face| face.finish = finish);
        self
    }

    /// Moves a figure that was taken with `outline`, and builds walls back to where its rim was.
    pub(crate) fn sink(&mut self, view: View, outline: &Outline, walls: Finish, to: impl Fn(Vec3) -> Vec3) {
        let sides = outline.sides();
        let mut rim = Self::default();
        for (from, next) in self.faces.iter().flat_map(Face::edges) {
            let (a, b) = (from.position, next.position);
            let touches = |side: &Side, point| side.distance(view.flatten(point)).abs() < 4.0 * TOUCHING;
            let on_centre_line = a.x.abs().max(b.x.abs()) < TOUCHING;
            if !on_centre_line && sides.iter().any(|side| touches(side, a) && touches(side, b)) {
                rim.add_flat(&[a, b, to(b), to(a)], walls);
            }
        }
        for corner in self.faces.iter_mut().flat_map(|face| &mut face.corners) {
            corner.position = to(corner.position);
        }
        self.add(rim);
    }

    /// The point of the skin that a viewer sees at `point`.
    pub(crate) fn seen_at(&self, view: View, point: Vec2) -> Option<Vec3> {
        let hit = |triangle: [Vec3; 3]| {
            let [a, b, c] = triangle.map(|corner| view.flatten(corner) - point);
            let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let weights = weights / weights.element_sum();
            (weights.is_finite() && weights.min_element() > -1e-4)
                .then(|| triangle[0] * weights.x + triangle[1] * weights.y + triangle[2] * weights.z)
        };
        let nearness = |point: &Vec3| point.dot(view.towards_viewer());
        self.triangles().filter_map(hit).max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
    }

    fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.faces.iter().flat_map(|Face { corners, .. }| {
            (2..corners.len()).map(|i| [corners[0].position, corners[i - 1].position, corners[i].position])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(skin: &Skin, finish: Finish) -> f32 {
        skin.faces.iter().filter(|face| face.finish == finish).map(|face| face.area_vector().length()).sum()
    }

    fn wall_after(cut: &str) -> Skin {
        let rows = [0.0, 0.5, 1.0].map(|y| [0.0, 0.3, 1.0].map(|x| Vec3::new(x, y, 0.0)).to_vec());
        let mut wall = Skin::sheet(&rows, Finish::Paint);
        toml::from_str::<Cut>(cut).unwrap().apply(&mut wall, Detail::Near);
        wall
    }

    const WINDOW: &str = "outline = [[0.2, 0.2], [0.7, 0.2], [0.7, 0.6], [0.2, 0.6]]\nfinish = 'glass'\n";

    #[test]
    fn a_sunken_cut_has_a_floor_and_walls_and_leaves_the_rest() {
        let wall = wall_after(&format!("{WINDOW}from = 'rear'\ndepth = 0.1\nwalls = 'trim'"));
        assert!((area(&wall, Finish::Glass) - 0.2).abs() < 1e-4);
        assert!((area(&wall, Finish::Paint) - 0.8).abs() < 1e-4);
        assert!((area(&wall, Finish::Trim) - 0.18).abs() < 1e-4);
        assert!((wall.seen_at(View::Rear, Vec2::splat(0.4)).unwrap().z + 0.1).abs() < 1e-5);
    }

    #[test]
    fn a_cut_spares_faces_that_look_away() {
        assert_eq!(area(&wall_after(&format!("{WINDOW}from = 'front'")), Finish::Glass), 0.0);
    }
}

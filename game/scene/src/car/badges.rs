//! Paints a team's sign on a body: in place of its race numbers, and on its bonnet, roof and boot.

use glam::{Vec2, Vec3};
use hairpin_sim::Team;

use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::shape::{Face, Outline, Skin, View};
use crate::team_sign;

/// The least and the greatest radius of one on top, m.
const TOP_RADIUS: [f32; 2] = [0.13, 0.4];
/// The dark edge round it, as a share of its radius.
const EDGE: f32 = 0.16;
/// It goes on the faces within this many metres of the depth of its middle.
const RELIEF: f32 = 0.2;

/// A sign shrinks to this share of its size, at most, to find a panel that is flat enough.
const LEAST: f32 = 0.5;
/// Its edge may lie this share of its radius off the plane of its middle.
const MOST_BEND: f32 = 0.45;

/// Where the signs go on one model.
pub(super) struct Badges {
    team: Team,
    spots: Vec<Spot>,
}

struct Spot {
    view: View,
    middle: Vec3,
    /// Across and up the view. It is less along a slope, which would draw the sign out.
    radii: Vec2,
    /// The height of the number that it replaces.
    number: Option<f32>,
}

impl Spot {
    /// The largest, up to `radius`, that does not hang over an edge or wrap round a corner.
    fn fitted(view: View, middle: Vec3, radius: f32, body: &Skin) -> Option<Self> {
        let is_near = |face: &&Face| {
            let (low, high) =
                face.positions().fold((Vec3::MAX, Vec3::MIN), |(low, high), it| (low.min(it), high.max(it)));
            face.faces_viewer(view) && middle.clamp(low, high).distance(middle) < radius * 1.6
        };
        let panel = Skin { faces: body.faces.iter().filter(is_near).cloned().collect() };
        let depth =
            |offset: Vec2| Some(view.depth(panel.seen_at(view, view.flatten(middle) + offset)? - middle));
        let slope =
            |way: Vec2| Some((depth(way * radius * 0.3)? - depth(way * radius * -0.3)?) / (radius * 0.6));
        let slopes = Vec2::new(slope(Vec2::X)?, slope(Vec2::Y)?);
        let sizes = std::iter::successors(Some(radius), |size| Some(size * 0.92));
        let radii = sizes
            .take_while(|size| *size >= radius * LEAST)
            .map(|size| size / (slopes * slopes + 1.0).powf(0.5));
        // The tips of either sign, with its edge, are within this.
        let rim =
            [(0.0, 1.3), (-1.3, -1.0), (1.3, -1.0), (-1.15, 0.0), (1.15, 0.0), (0.0, -1.15)].map(Vec2::from);
        let fits = |radii: &Vec2| {
            let upright = radii.with_y(if view == View::Top { -radii.y } else { radii.y });
            let is_flat = |at: Vec2| {
                depth(at).is_some_and(|it| (it - slopes.dot(at)).abs() < MOST_BEND * radii.max_element())
            };
            rim.iter().all(|point| is_flat(*point * upright))
        };
        radii.into_iter().find(fits).map(|radii| Self { view, middle, radii, number: None })
    }
}

impl Badges {
    pub(super) fn new(team: Team, design: &Design, fit: &Fit, body: &Skin) -> Self {
        let mut spots = on_top(fit, body);
        let has_one_on_top = !spots.is_empty();
        for label in
            design.labels.iter().filter(|it| it.text.is_none() && !(it.from == View::Top && has_one_on_top))
        {
            let view = label.from;
            let seen = body.seen_at(view, view.flatten(fit.place(view.lift(label.centre, 0.0))));
            let radius = label.height * if view == View::Side { 0.95 } else { 1.35 };
            let fitted = |middle| Spot::fitted(view, middle, radius, body);
            let spot = |middle| {
                fitted(middle).unwrap_or(Spot {
                    view,
                    middle,
                    radii: Vec2::splat(radius * LEAST),
                    number: None,
                })
            };
            spots.extend(seen.map(|middle| Spot { number: Some(label.height), ..spot(middle) }));
        }
        Self { team, spots }
    }

    pub(super) fn paint(&self, body: &mut Skin) {
        for spot in &self.spots {
            self.paint_one(spot, body);
            if spot.view == View::Side {
                let mut turned = std::mem::take(body).mirrored();
                self.paint_one(spot, &mut turned);
                *body = turned.mirrored();
            }
        }
    }

    fn paint_one(&self, &Spot { view, middle, radii, number }: &Spot, body: &mut Skin) {
        let is_there =
            |face: &Face| face.faces_viewer(view) && view.depth(face.centre() - middle).abs() < RELIEF;
        let centre = view.flatten(middle);
        if let Some(height) = number {
            let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::X - Vec2::Y, Vec2::Y - Vec2::X];
            let board = Outline::around(corners.map(|corner| centre + corner * height * 2.2));
            let blank = body.take(view, &board, |face| face.finish == Finish::White && is_there(face));
            body.add(blank.refinished(if view == View::Side { Finish::Paint } else { Finish::Trim }));
        }
        // From above it points forwards.
        let scale = radii.with_y(if view == View::Top { -radii.y } else { radii.y });
        let sign =
            Outline::around(team_sign::outline(self.team).into_iter().map(|point| centre + point * scale));
        let mut edge = body.take(view, &sign.grown(radii.min_element() * EDGE), is_there);
        body.add(edge.take(view, &sign, |_| true).refinished(Finish::Sign));
        body.add(edge.refinished(Finish::Trim));
    }
}

/// One in each stretch of paint along the centre line that is long enough.
fn on_top(fit: &Fit, body: &Skin) -> Vec<Spot> {
    const STEP: f32 = 0.06; // m
    let crosses =
        |face: &&Face| face.positions().any(|it| it.x <= 0.01) && face.positions().any(|it| it.x >= 0.01);
    let spine = Skin { faces: body.faces.iter().filter(crosses).cloned().collect() };
    let paint = spine.only(|finish| matches!(finish, Finish::Paint | Finish::Accent | Finish::White));
    let painted_at = |step: usize| {
        let place = Vec2::new(0.01, fit.centre.z - fit.size.z / 2.0 + STEP * step as f32);
        paint
            .seen_at(View::Top, place)
            .filter(|it| spine.seen_at(View::Top, place).is_some_and(|top| top.y - it.y < 0.01))
    };
    let samples = Vec::from_iter((0..(fit.size.z / STEP) as usize).map(painted_at));
    let goes_on =
        |a: &Option<Vec3>, b: &Option<Vec3>| a.zip(*b).is_some_and(|(a, b)| (a.y - b.y).abs() < STEP * 0.7);
    let spot = |run: &[Option<Vec3>]| {
        let radius = (run.len() as f32 * STEP * 0.38).min(TOP_RADIUS[1]).min(fit.size.x * 0.2);
        let middle = run[run.len() / 2]?.with_x(0.0);
        Spot::fitted(View::Top, middle, radius, body).filter(|_| radius > TOP_RADIUS[0])
    };
    samples.chunk_by(goes_on).filter_map(spot).collect()
}

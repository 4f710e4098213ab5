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

/// Where the signs go on one model.
pub(super) struct Badges {
    team: Team,
    spots: Vec<Spot>,
}

struct Spot {
    view: View,
    middle: Vec3,
    radius: f32,
    /// The height of the number that it replaces.
    number: Option<f32>,
}

impl Badges {
    pub(super) fn new(team: Team, design: &Design, fit: &Fit, body: &Skin) -> Self {
        let mut spots = on_top(fit, body);
        for label in design.labels.iter().filter(|label| label.text.is_none() && label.from != View::Top) {
            let view = label.from;
            let seen = body.seen_at(view, view.flatten(fit.place(view.lift(label.centre, 0.0))));
            let radius = label.height * if view == View::Side { 0.95 } else { 1.35 };
            spots.extend(seen.map(|middle| Spot { view, middle, radius, number: Some(label.height) }));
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

    fn paint_one(&self, &Spot { view, middle, radius, number }: &Spot, body: &mut Skin) {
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
        let scale = Vec2::new(radius, if view == View::Top { -radius } else { radius });
        let sign =
            Outline::around(team_sign::outline(self.team).into_iter().map(|point| centre + point * scale));
        let mut edge = body.take(view, &sign.grown(radius * EDGE), is_there);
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
        (radius > TOP_RADIUS[0]).then_some(Spot { view: View::Top, middle, radius, number: None })
    };
    samples.chunk_by(goes_on).filter_map(spot).collect()
}

//! Wheel arches. They are cut after a body has been fitted, so that they are round on any car.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::design::Arches;
use super::finish::Finish;
use super::fit::Axle;
use super::shape::{Detail, Outline, Skin, View};

/// Room between a tyre and the back of its well, in metres.
const WELL_CLEARANCE: f32 = 0.06;
/// How far past the horizontal an arch curls under, in radians.
const CURL: f32 = 0.3;

impl Arches {
    /// Cuts the right-hand arch of one axle.
    pub(super) fn cut(&self, shell: &mut Skin, axle: &Axle, detail: Detail) {
        let centre = View::Side.flatten(axle.hub);
        let radius = axle.radius + self.gap;
        let steps = detail.pick([14, 7, 4]);
        let ways: Vec<Vec2> = (0..=steps)
            .map(|i| Vec2::from_angle(-CURL + (PI + 2.0 * CURL) * i as f32 / steps as f32))
            .collect();
        let rim = ways.iter().map(|&way| centre + way * radius);
        let feet = [-1.0, 1.0].map(|side| centre + Vec2::new(side * CURL.cos(), -2.0) * radius);
        let outline = Outline::around(rim.chain(feet));

        let lip =
            if detail == Detail::Near { self.lip(shell, centre, radius, &ways) } else { Skin::default() };
        let back = (axle.hub.x - axle.width / 2.0 - WELL_CLEARANCE).max(0.1);
        let mut well = shell.take(View::Side, &outline, |_| true);
        shell.add(well.split_off(|point| back - point.x));
        well.sink(View::Side, &outline, Finish::Void, |point| point.with_x(back));
        shell.add(well.refinished(Finish::Void));
        shell.add(lip);
    }

    /// A flare that rises out of the uncut shell and rolls into the opening.
    fn lip(&self, shell: &Skin, centre: Vec2, radius: f32, ways: &[Vec2]) -> Skin {
        let across = |&way: &Vec2| {
            let edge = shell.seen_at(View::Side, centre + way * radius)?;
            // Where the wing is too low for the whole lip, a narrower one.
            let root = [1.0, 0.6, 0.3]
                .into_iter()
                .filter_map(|share| shell.seen_at(View::Side, centre + way * (radius + self.lip * share)))
                .find(|root| edge.x - root.x < 2.0 * self.lip)
                .unwrap_or(edge);
            let (out, up) = (Vec3::X * self.flare, View::Side.lift(way, 0.0));
            Some([root, edge + out + up * 0.008, edge + out - up * 0.008, edge - out - up * 0.008])
        };
        let profiles: Vec<[Vec3; 4]> = ways.iter().filter_map(across).collect();
        let mut lip = Skin::default();
        for (band, finish) in [self.finish, self.finish, Finish::Trim].into_iter().enumerate() {
            let rows: Vec<_> = profiles.iter().map(|profile| profile[band..band + 2].to_vec()).collect();
            lip.add(Skin::sheet(&rows, finish));
        }
        lip
    }
}

//! A sprint's rough shape: leg after leg, towards a bearing that drifts.

use glam::DVec2;

use super::circuit::tip;
use super::dice::Dice;
use super::plan::{Node, Plan, Role, towards};
use super::style::{Design, Form};

/// The simulation adds this much straight road beyond each line, m.
const LEAD: f64 = 200.0;
/// The road is straight for this many metres inside each line.
const INSIDE_LINES: f64 = 60.0;
const LONGEST_LAST_LEG: f64 = 160.0;
const MOST_STEPS: usize = 200;

/// Where the road has got to. Bearings are degrees to the right of east.
#[derive(Clone)]
struct Walk {
    /// Where the last leg ends. The next leg makes a corner of it.
    at: DVec2,
    heading: f64,
    /// The way that the road is making for.
    bearing: f64,
    corners: Vec<Node>,
}

/// None if the road shut itself in.
pub(super) fn plan(dice: &mut Dice, design: &Design) -> Option<Plan> {
    let first_leg = dice.within([140.0, 300.0]);
    let mut walk =
        Walk { at: DVec2::X * first_leg, heading: 0.0, bearing: dice.about(70.0), corners: Vec::new() };
    // A steady drift curls the whole road into a bow or a horseshoe.
    let (curl, restlessness) = (dice.about(260.0) / design.length, dice.within([10.0, 45.0]));
    let (twistiness, mut length) = (dice.within([0.0, 1.0]), 0.0);
    for _ in 0..MOST_STEPS {
        let mut next = walk.clone();
        match design.style.form {
            Form::Streets => next.street(dice, design),
            Form::Switchbacks if dice.chance(0.25 + 0.2 * twistiness) => {
                let turns = dice.count([2, 5]);
                next.switchbacks(dice, design, turns);
            }
            Form::Winding if dice.chance(0.18 * twistiness) => {
                let turns = dice.count([1, 2]);
                next.switchbacks(dice, design, turns);
            }
            _ => next.bend(dice, design),
        }
        let plan = next.finished(design);
        if !plan.is_sound() {
            continue;
        }
        let reached = plan.length() - 2.0 * LEAD;
        if reached > design.length {
            return Some(plan);
        }
        next.bearing += curl * (reached - length) + dice.about(restlessness);
        (walk, length) = (next, reached);
    }
    None
}

impl Walk {
    /// Turns to `heading` at a corner, and goes on for `length` metres.
    fn leg(&mut self, corner: Node, heading: f64, length: f64) {
        self.corners.push(corner);
        (self.at, self.heading) = (corner.at + towards(heading) * length, heading);
    }

    /// Which way leads back to the bearing: 1 for right. Near the bearing it may be either.
    fn way_back(&self, dice: &mut Dice) -> f64 {
        (self.bearing - self.heading + dice.about(55.0)).signum()
    }

    fn bend(&mut self, dice: &mut Dice, design: &Design) {
        let turns = if dice.chance(0.65) { [20.0, 70.0] } else { [70.0, 125.0] };
        let lengths = if dice.chance(0.78) { [110.0, 300.0] } else { [380.0, 720.0] };
        let heading = self.heading + self.way_back(dice) * dice.within(turns);
        self.leg(tip(dice, design, self.at), heading, design.scaled(dice, lengths));
    }

    /// Legs across the bearing, joined by hairpins.
    fn switchbacks(&mut self, dice: &mut Dice, design: &Design, turns: usize) {
        let mut side = (self.heading - self.bearing).signum();
        let usual = dice.within([150.0, 330.0]);
        let across = self.bearing + side * dice.within([65.0, 85.0]);
        if (across - self.heading).abs() > 15.0 {
            self.leg(tip(dice, design, self.at), across, usual * dice.within([0.6, 1.0]));
        }
        for _ in 0..turns {
            let radius = design.tightest_radius() + dice.within([1.0, 9.0]);
            let hairpin = |at: DVec2| Node::corner(at, design.tightest_radius(), radius);
            side = -side;
            let onward = self.bearing + side * dice.within([74.0, 89.0]);
            self.leg(hairpin(self.at), self.heading.midpoint(onward), 2.0 * radius + 6.0);
            self.leg(hairpin(self.at), onward, usual * dice.within([0.7, 1.3]));
        }
    }

    /// Round a block, or now and then down an avenue that runs aslant.
    fn street(&mut self, dice: &mut Dice, design: &Design) {
        let off_grid = self.heading.rem_euclid(90.0);
        let way = self.way_back(dice);
        let turn = match off_grid == 0.0 {
            true if dice.chance(0.22) => dice.pick(&[30.0, 45.0, 60.0, 135.0]) * way,
            true => 90.0 * way,
            false if way > 0.0 => 90.0 - off_grid,
            false => -off_grid,
        };
        let blocks = dice.pick(&[1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 4.0, 6.0]);
        self.leg(tip(dice, design, self.at), self.heading + turn, blocks * dice.within([65.0, 85.0]));
    }

    /// The plan of a road that finishes on the last leg.
    fn finished(&self, design: &Design) -> Plan {
        let ahead = towards(self.heading);
        let last = self.corners.last().map_or(DVec2::ZERO, |corner| corner.at);
        let finish = last + ahead * (last.distance(self.at).min(LONGEST_LAST_LEG) + INSIDE_LINES);
        // Nearly all of a lead is reserved, so that nothing is built on it.
        let beyond = LEAD - INSIDE_LINES - 10.0;
        let start = [
            Node::mark(DVec2::NEG_X * LEAD, Role::End, beyond),
            Node::mark(DVec2::ZERO, Role::Start, INSIDE_LINES),
        ];
        let end = [
            Node::mark(finish, Role::Finish, INSIDE_LINES),
            Node::mark(finish + ahead * LEAD, Role::End, beyond),
        ];
        let nodes = [&start[..], &self.corners, &end].concat();
        Plan { nodes, is_loop: false, clearance: design.clearance() }
    }
}

//! A road seen from above, as the tips of its corners, and the test that every change to it must pass.

use glam::DVec2;

/// The straight between two arcs is at least this long, m.
const SHORTEST_STRAIGHT: f64 = 6.0;
/// A corner turns by this much at least and at most, in degrees. A sharper one needs two tips.
const TURNS: [f64; 2] = [5.0, 163.0];
/// The road counts as straight at a mark while it turns by less than this, in degrees.
const STRAIGHT: f64 = 1.2;
/// Between the places at which the road is compared with itself, m.
const SPACING: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Corner,
    Esses,
    Chicane,
    // The rest are marks, which lie on a straight.
    Start,
    Finish,
    /// Where a sprint's road stops, beyond a line. The file leaves it out.
    End,
    Crossing,
    /// It is there only to have a height.
    Level,
    Jump,
    Gap,
    Boost,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// (x, z)
    pub(super) at: DVec2,
    pub(super) role: Role,
    /// 0 for a mark.
    pub(super) radius: f64,
    /// The radius that it grows to where there is room.
    pub(super) wanted_radius: f64,
    /// So much road on each side of a mark stays straight.
    pub(super) reserved: f64,
}

impl Node {
    pub(super) fn corner(at: DVec2, radius: f64, wanted_radius: f64) -> Self {
        Self { at: at.round(), role: Role::Corner, radius: radius.round(), wanted_radius, reserved: 0.0 }
    }

    pub(super) fn mark(at: DVec2, role: Role, reserved: f64) -> Self {
        Self { at, role, radius: 0.0, wanted_radius: 0.0, reserved }
    }

    pub(super) fn is_mark(&self) -> bool {
        self.radius == 0.0
    }
}

/// The part of the road from one node to the next that is neither in an arc nor reserved.
#[derive(Clone, Copy)]
pub(super) struct Straight {
    pub(super) from: DVec2,
    pub(super) along: DVec2,
    pub(super) length: f64,
}

impl Straight {
    pub(super) fn at(&self, ahead: f64, right: f64) -> DVec2 {
        self.from + self.along * ahead + self.along.perp() * right
    }
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) nodes: Vec<Node>,
    pub(super) is_loop: bool,
    /// Two stretches stay this far apart, centre to centre, m.
    pub(super) clearance: f64,
}

/// The unit vector so many degrees to the right of east.
pub(super) fn towards(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}

impl Plan {
    /// The index so many nodes on. A sprint's ends are their own neighbours.
    pub(super) fn index(&self, i: usize, by: isize) -> usize {
        let (wanted, count) = (i as isize + by, self.nodes.len() as isize);
        (if self.is_loop { wanted.rem_euclid(count) } else { wanted.clamp(0, count - 1) }) as usize
    }

    pub(super) fn node(&self, i: usize, by: isize) -> &Node {
        &self.nodes[self.index(i, by)]
    }

    /// How many nodes have a road to the next.
    pub(super) fn links(&self) -> usize {
        self.nodes.len() - usize::from(!self.is_loop)
    }

    /// From node `i` to the next.
    pub(super) fn heading(&self, i: usize) -> DVec2 {
        (self.node(i, 1).at - self.nodes[i].at).normalize_or_zero()
    }

    /// In degrees; + is right.
    pub(super) fn turn(&self, i: usize) -> f64 {
        let here = self.nodes[i].at;
        let (arriving, leaving) = (here - self.node(i, -1).at, self.node(i, 1).at - here);
        if arriving == DVec2::ZERO || leaving == DVec2::ZERO {
            return 0.0;
        }
        libm::atan2(arriving.perp_dot(leaving), arriving.dot(leaving)).to_degrees()
    }

    /// From a corner's tip to either end of its arc.
    fn reach(&self, i: usize) -> f64 {
        self.nodes[i].radius * libm::tan(self.turn(i).abs().to_radians() / 2.0)
    }

    pub(super) fn arc_length(&self, i: usize) -> f64 {
        self.nodes[i].radius * self.turn(i).abs().to_radians()
    }

    /// The one after node `i`. Its length is negative where two arcs overlap.
    pub(super) fn straight(&self, i: usize) -> Straight {
        let [taken, taken_by_next] = [i, self.index(i, 1)].map(|i| self.reach(i) + self.nodes[i].reserved);
        let (here, along) = (self.nodes[i].at, self.heading(i));
        let length = here.distance(self.node(i, 1).at) - taken - taken_by_next;
        Straight { from: here + along * taken, along, length }
    }

    /// From the end of node `i`'s arc to the beginning of the next one's.
    pub(super) fn run(&self, i: usize) -> f64 {
        self.straight(i).length + self.nodes[i].reserved + self.node(i, 1).reserved
    }

    /// The place a share of the way round node `i`'s arc.
    pub(super) fn on_arc(&self, i: usize, share: f64) -> DVec2 {
        let (node, turn, arriving) = (&self.nodes[i], self.turn(i), self.heading(self.index(i, -1)));
        let round = towards(turn.abs() * share);
        let inward = arriving.perp() * turn.signum();
        node.at + arriving * (node.radius * round.y - self.reach(i)) + inward * node.radius * (1.0 - round.x)
    }

    /// How far along the road the middle of each node is, and then the road's whole length.
    pub(super) fn stations(&self) -> Vec<f64> {
        let mut stations = vec![0.0];
        for i in 0..self.links() {
            let arcs = self.arc_length(i) + self.arc_length(self.index(i, 1));
            stations.push(stations[i] + self.run(i) + arcs / 2.0);
        }
        stations
    }

    pub(super) fn length(&self) -> f64 {
        self.stations()[self.links()]
    }

    /// Places along the road, about [`SPACING`] apart, each with its distance from the first.
    pub(super) fn trace(&self) -> Vec<(f64, DVec2)> {
        let (mut trace, mut passed) = (Vec::new(), -self.arc_length(0) / 2.0);
        let mut add = |length: f64, place: &dyn Fn(f64) -> DVec2| {
            let steps = (length / SPACING).ceil();
            let shares = (0..steps as usize).map(|step| step as f64 / steps);
            trace.extend(shares.map(|share| (passed + length * share, place(share))));
            passed += length;
        };
        for i in 0..self.links() {
            add(self.arc_length(i), &|share| self.on_arc(i, share));
            let (from, run) = (self.nodes[i].at + self.heading(i) * self.reach(i), self.run(i));
            let whole = self.heading(i) * run;
            add(run, &|share| from + whole * share);
        }
        trace
    }

    /// Whether node `i`'s arc leaves room for those of its neighbours.
    pub(super) fn has_room(&self, i: usize) -> bool {
        let links = [self.index(i, -1), i].into_iter().filter(|&link| link < self.links());
        links.into_iter().all(|link| self.straight(link).length >= SHORTEST_STRAIGHT)
    }

    pub(super) fn is_sound(&self) -> bool {
        let turns_well = |i: usize| match self.nodes[i].is_mark() {
            true => self.turn(i).abs() < STRAIGHT,
            false => (TURNS[0]..TURNS[1]).contains(&self.turn(i).abs()),
        };
        (0..self.nodes.len()).all(turns_well)
            && (0..self.links()).all(|i| self.straight(i).length >= SHORTEST_STRAIGHT)
            && self.keeps_clear_of_itself()
    }

    fn keeps_clear_of_itself(&self) -> bool {
        let (trace, length, clearance) = (self.trace(), self.length(), self.clearance);
        let crossing = self.nodes.iter().find(|node| node.role == Role::Crossing);
        let is_at_crossing =
            |place: DVec2| crossing.is_some_and(|node| node.at.distance(place) < node.reserved);
        trace.iter().enumerate().all(|(i, &(station, place))| {
            let mut j = i + 1;
            while let Some(&(other_station, other)) = trace.get(j) {
                let (apart, along) = (place.distance(other), other_station - station);
                let along = if self.is_loop { along.min(length - along) } else { along };
                if apart < clearance
                    && along > 2.0 * clearance
                    && !(is_at_crossing(place) && is_at_crossing(other))
                {
                    return false;
                }
                // The road cannot come near again sooner than this.
                j += 1 + ((apart - clearance) / SPACING) as usize;
            }
            true
        })
    }

    /// Makes a change, and keeps it if the plan is still sound.
    pub(super) fn try_change(&mut self, change: impl FnOnce(&mut Vec<Node>)) -> bool {
        let before = self.nodes.clone();
        change(&mut self.nodes);
        let is_sound = self.is_sound();
        if !is_sound {
            self.nodes = before;
        }
        is_sound
    }

    pub(super) fn try_insert(&mut self, after: usize, new: impl IntoIterator<Item = Node>) -> bool {
        self.try_change(|nodes| _ = nodes.splice(after + 1..after + 1, new))
    }

    pub(super) fn try_replace(&mut self, i: usize, new: impl IntoIterator<Item = Node>) -> bool {
        self.try_change(|nodes| _ = nodes.splice(i..=i, new))
    }

    /// How far the road turns in the corner that node `i` begins, taking tips that follow closely as one corner.
    /// With it, the index of that corner's last tip. None for a mark, and for a corner's later tips.
    pub(super) fn corner_from(&self, i: usize) -> Option<(f64, usize)> {
        const CLOSE: f64 = 30.0;
        let runs_on = |i: usize| {
            let next = self.index(i, 1);
            let are_tips = !self.nodes[i].is_mark() && !self.nodes[next].is_mark();
            are_tips && self.turn(i) * self.turn(next) > 0.0 && self.run(i) < CLOSE
        };
        if self.nodes[i].is_mark() || runs_on(self.index(i, -1)) {
            return None;
        }
        let (mut turn, mut last) = (self.turn(i), i);
        while runs_on(last) {
            last = self.index(last, 1);
            turn += self.turn(last);
        }
        Some((turn, last))
    }

    /// The first and the last tip of each slow corner that turns the road back.
    pub(super) fn hairpins(&self) -> impl Iterator<Item = [usize; 2]> {
        const LEAST_TURN: f64 = 135.0;
        const WIDEST_RADIUS: f64 = 32.0;
        (0..self.nodes.len()).filter_map(|i| {
            let (turn, last) = self.corner_from(i)?;
            let radius = self.nodes[i].radius.max(self.nodes[last].radius);
            (turn.abs() >= LEAST_TURN && radius <= WIDEST_RADIUS).then_some([i, last])
        })
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.nodes.iter().any(|node| node.role == role)
    }
}

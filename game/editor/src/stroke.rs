//! Turns a line from a hand into one that a car can follow, and picks the points that describe it.

use glam::Vec2;

/// The spacing of the places that are worked on, m.
pub(crate) const STEP: f32 = 4.0;
/// No corner of a drawn road has a smaller radius, m.
pub(crate) const TIGHTEST: f32 = 18.0;
/// Points are this share of the radius apart, and within these bounds, m.
const SPACING_SHARE: f32 = 0.6;
const SPACINGS: [f32; 2] = [12.0, 70.0];

/// Places about [`STEP`] apart. A loop does not repeat its first.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub(crate) places: Vec<Vec2>,
    pub(crate) is_loop: bool,
}

pub(crate) fn length(places: &[Vec2]) -> f32 {
    places.array_windows().map(|[a, b]| a.distance(*b)).sum()
}

/// With both ends.
pub(crate) fn evenly(places: &[Vec2], step: f32) -> Vec<Vec2> {
    let whole = length(places);
    let steps = (whole / step).round().max(1.0);
    let (mut even, mut covered) = (Vec::from_iter(places.first().copied()), 0.0);
    for [from, to] in places.array_windows() {
        let link = from.distance(*to);
        while even.len() < steps as usize && even.len() as f32 * whole / steps < covered + link {
            even.push(from.lerp(*to, (even.len() as f32 * whole / steps - covered) / link));
        }
        covered += link;
    }
    even.extend(places.last());
    even
}

impl Stroke {
    pub(crate) fn new(places: &[Vec2], is_loop: bool) -> Self {
        let closed = [places, &places[..places.len().min(is_loop.into())]].concat();
        let mut places = evenly(&closed, STEP);
        places.truncate(places.len().saturating_sub(is_loop.into()));
        Self { places, is_loop }
    }

    /// Evens out wobbles of up to about `size` metres, and opens the corners to a radius of `tightest`.
    pub(crate) fn smoothed(mut self, size: f32, tightest: f32) -> Self {
        /// Enough to draw in a spike of a few hundred metres.
        const MOST_ROUNDS: usize = 150;
        const FEWEST_PLACES: usize = 8;
        // Each pass adds half a step squared to the blur's variance.
        (0..(2.0 * (size / STEP).powi(2)) as usize).for_each(|_| self.relax(|_| true));
        for _ in 0..MOST_ROUNDS {
            self = Self::new(&self.places, self.is_loop);
            let tight =
                Vec::from_iter((0..self.places.len()).map(|index| self.curvature(index) * tightest > 1.0));
            if !tight.contains(&true) || self.places.len() < FEWEST_PLACES {
                break;
            }
            let near = Vec::from_iter(
                (0..tight.len()).map(|index| (-4..=4).any(|by| tight[self.beside(index, by)])),
            );
            (0..6).for_each(|_| self.relax(|index| near[index]));
        }
        self
    }

    /// Makes a loop begin where the road is straightest for the grid behind and the run to the first corner.
    pub(crate) fn started_on_a_straight(mut self) -> Self {
        /// In steps: 120 m behind the line, and 180 m beyond it.
        const STRAIGHT: std::ops::RangeInclusive<isize> = -30..=45;
        let curvatures = Vec::from_iter((0..self.places.len()).map(|index| self.curvature(index)));
        let bending =
            |index: &usize| STRAIGHT.map(|by| curvatures[self.beside(*index, by)].powi(2)).sum::<f32>();
        let start =
            (0..self.places.len()).min_by(|a, b| bending(a).total_cmp(&bending(b))).filter(|_| self.is_loop);
        self.places.rotate_left(start.unwrap_or(0));
        self
    }

    fn beside(&self, index: usize, by: isize) -> usize {
        let (index, count) = (index as isize + by, self.places.len() as isize);
        (if self.is_loop { index.rem_euclid(count) } else { index.clamp(0, count - 1) }) as usize
    }

    fn round(&self, index: usize) -> [Vec2; 3] {
        [-1, 0, 1].map(|by| self.places[self.beside(index, by)])
    }

    fn is_an_end(&self, index: usize) -> bool {
        !self.is_loop && (index == 0 || index + 1 == self.places.len())
    }

    fn relax(&mut self, moves: impl Fn(usize) -> bool) {
        let relaxed = (0..self.places.len()).map(|index| {
            let [before, here, after] = self.round(index);
            if moves(index) && !self.is_an_end(index) { here.midpoint(before.midpoint(after)) } else { here }
        });
        self.places = relaxed.collect();
    }

    /// 1/m, whichever way it turns.
    fn curvature(&self, index: usize) -> f32 {
        let [before, here, after] = self.round(index);
        let [arriving, leaving] = [here - before, after - here];
        let turn = arriving.perp_dot(leaving).atan2(arriving.dot(leaving));
        if self.is_an_end(index) { 0.0 } else { turn.abs() / STEP }
    }

    /// Close together in corners and far apart on straights. An open line's include its ends.
    pub(crate) fn points(&self) -> Vec<Vec2> {
        let count = self.places.len();
        let curvatures = Vec::from_iter((0..count).map(|index| self.curvature(index)));
        // How much of a point each place needs. A corner is felt a little way before it begins.
        let needs = Vec::from_iter((0..count).map(|index| {
            let felt = |by: isize| {
                SPACING_SHARE / curvatures[self.beside(index, by)].max(1e-4) + by.abs() as f32 * STEP * 0.6
            };
            STEP / (-16..=16).map(felt).fold(f32::MAX, f32::min).clamp(SPACINGS[0], SPACINGS[1])
        }));
        let total: f32 = needs.iter().sum();
        let links = total.round().max(if self.is_loop { 4.0 } else { 2.0 });
        let (mut points, mut passed) = (Vec::new(), 0.0);
        for (place, need) in self.places.iter().zip(needs) {
            if passed >= points.len() as f32 * total / links && points.len() < links as usize {
                points.push(*place);
            }
            passed += need;
        }
        points.extend(self.places.last().filter(|_| !self.is_loop));
        points
    }
}

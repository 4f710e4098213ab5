//! How high the road is. It lies on rolling land, so stretches that are near each other are about as high.

use std::f64::consts::TAU;

use glam::DVec2;
use hairpin_content::Landscape;

use super::dice::Dice;
use super::plan::{Plan, Role, towards};
use super::style::{Design, Form, Paving};

/// Corners that have a height are at least this far apart, m.
const SPACING: f64 = 70.0;
/// Between two heights the road rises by at most this much a metre, on asphalt and on other surfaces. It is
/// steeper half way.
const STEEPEST: [f64; 2] = [0.09, 0.07];
/// Crests and dips are about this round, so that only a jump throws a car, m.
const CREST_RADIUS: f64 = 420.0;
/// From the road under a bridge to the one on it, m.
const BRIDGE_HEIGHT: f64 = 9.0;
/// A mountain road's steady rise, a metre.
const CLIMB: [f64; 2] = [0.045, 0.07];

struct Key {
    node: usize,
    station: f64,
    height: f64,
    is_pinned: bool,
}

/// For each node, to half a metre, with the lowest at zero. Nodes that have none follow from the others.
pub(super) fn heights(dice: &mut Dice, design: &Design, plan: &Plan) -> Vec<Option<f64>> {
    let mut keys = keys(plan);
    let land = Land::new(dice, plan);
    let raw = Vec::from_iter(keys.iter().map(|key| land.height(plan.on_arc(key.node, 0.5))));
    let range = raw.iter().copied().fold(f64::MIN, f64::max) - raw.iter().copied().fold(f64::MAX, f64::min);
    let is_hilly = matches!(design.landscape, Landscape::Forest | Landscape::Canyon | Landscape::Snow);
    let relief = dice.within(design.style.relief) * if is_hilly { 1.3 } else { 0.85 };
    for (key, raw) in keys.iter_mut().zip(raw) {
        key.height = raw * relief / range.max(0.1);
    }
    pin_bridge_and_gaps(dice, plan, &mut keys);
    ease(&mut keys, plan, STEEPEST[usize::from(design.style.paving != Paving::Asphalt)]);
    if design.style.form == Form::Switchbacks {
        let climb = dice.within(CLIMB) * if dice.chance(0.7) { 1.0 } else { -1.0 };
        keys.iter_mut().for_each(|key| key.height += climb * key.station);
    }
    let lowest = keys.iter().map(|key| key.height).fold(f64::MAX, f64::min);
    let mut heights = vec![None; plan.nodes.len()];
    for key in keys {
        heights[key.node] = Some((2.0 * (key.height - lowest)).round() / 2.0);
    }
    heights
}

/// Every mark, and the corners that are far enough from the others.
fn keys(plan: &Plan) -> Vec<Key> {
    let stations = plan.stations();
    let mut keys: Vec<Key> = Vec::new();
    for (i, node) in plan.nodes.iter().enumerate().filter(|(_, node)| node.role != Role::End) {
        let next_mark = (i + 1..plan.nodes.len()).find(|&later| plan.nodes[later].is_mark());
        let ahead = stations[next_mark.unwrap_or(plan.links())] - stations[i];
        let behind = keys.last().map_or(f64::MAX, |last| stations[i] - last.station);
        if node.is_mark() || ahead.min(behind) >= SPACING {
            keys.push(Key { node: i, station: stations[i], height: 0.0, is_pinned: false });
        }
    }
    keys
}

fn pin_bridge_and_gaps(dice: &mut Dice, plan: &Plan, keys: &mut [Key]) {
    let mut lift = dice.sign() * BRIDGE_HEIGHT / 2.0;
    for k in 0..keys.len() {
        match plan.nodes[keys[k].node].role {
            Role::Crossing => {
                (keys[k].height, keys[k].is_pinned) = (keys[k].height + lift, true);
                lift = -lift;
            }
            // It needs level road, and has a pad on each side.
            Role::Gap => {
                let height = keys[k].height;
                keys[k - 1..=k + 1].iter_mut().for_each(|key| (key.height, key.is_pinned) = (height, true));
            }
            _ => {}
        }
    }
}

/// Draws neighbouring heights together until none is too steep or too sudden.
fn ease(keys: &mut [Key], plan: &Plan, steepest: f64) {
    const PASSES: usize = 60;
    let (count, length) = (keys.len(), plan.length());
    let links = count - usize::from(!plan.is_loop);
    for (from, to) in (0..PASSES).flat_map(|_| 0..links).map(|k| (k, (k + 1) % count)) {
        let run = (keys[to].station - keys[from].station).rem_euclid(length);
        let most = (steepest * run).min(run * run / (6.0 * CREST_RADIUS));
        let rise = keys[to].height - keys[from].height;
        let excess = rise - rise.clamp(-most, most);
        for (k, way) in [(from, 0.5), (to, -0.5)] {
            keys[k].height += if keys[k].is_pinned { 0.0 } else { way * excess };
        }
    }
}

/// Three waves, each shorter and lower than the last.
struct Land([(DVec2, f64, f64); 3]);

impl Land {
    fn new(dice: &mut Dice, plan: &Plan) -> Self {
        let size = plan.nodes.iter().map(|node| node.at.length()).fold(0.0, f64::max);
        Self([(2.6, 1.0), (1.0, 0.45), (0.45, 0.2)].map(|(wavelength, height)| {
            let wavelength = wavelength * size * dice.within([0.7, 1.3]);
            (towards(dice.about(180.0)) * (TAU / wavelength), dice.within([0.0, TAU]), height)
        }))
    }

    fn height(&self, place: DVec2) -> f64 {
        self.0.iter().map(|&(wave, phase, height)| height * libm::sin(wave.dot(place) + phase)).sum()
    }
}

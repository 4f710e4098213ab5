//! Makes one line of all the laps, which is truer than any of them.

use glam::DVec2;

use super::drift::Divergence;
use super::matching::{Pass, Template};
use super::path::Path;
use crate::line::{Fix, median};
use crate::shape::blurred_by;

/// Laps this close to the usual line always count, m. Further off, one may be in the pit lane or the gravel.
const ROAD: f64 = 6.0;
/// And so do those within so many times the usual distance.
const OUTLIER: f64 = 3.0;
/// Over less than about this many nodes, the line takes its shape from the laps' directions, not their places.
const SHAPE_NODES: f64 = 12.0;

pub(super) struct Average {
    /// The last joins the first.
    pub(super) fixes: Vec<Fix>,
    /// For each, whether any lap has a signal there.
    pub(super) is_seen: Vec<bool>,
    /// How far a lap usually is from it, m.
    pub(super) spread: f64,
    /// The standard error of its length, m.
    pub(super) length_error: f64,
}

/// One lap at one node.
#[derive(Clone, Copy)]
struct Sample {
    at: DVec2,
    /// To the same lap at the next node.
    onward: DVec2,
    height: Option<f32>,
    width: Option<f32>,
    lap: u32,
}

pub(super) fn average(path: &Path, template: &Template, passes: &[Pass]) -> Average {
    let count = template.nodes.len();
    let (samples, laps) = samples(path, count, passes);
    let mean =
        |all: &[Sample], part: fn(&Sample) -> DVec2| all.iter().map(part).sum::<DVec2>() / all.len() as f64;
    let deviations = samples.iter().filter(|all| all.len() > 1).step_by(3).flat_map(|all| {
        let (middle, count) = (mean(all, |sample| sample.at), all.len() as f64);
        all.iter().map(move |sample| sample.at.distance(middle) * (count / (count - 1.0)).sqrt())
    });
    let spread = median(deviations).unwrap_or(0.0);

    let (mut fixes, mut onwards) = (Vec::new(), Vec::new());
    let mut divergence = Divergence::new(laps);
    for (i, all) in samples.iter().enumerate() {
        let (own, next) = (template.nodes[i], (i + 1) % count);
        // Between two that disagree, the lap so far decides.
        let casting = all.len().is_multiple_of(2).then_some(own.at);
        let middle =
            |axis: usize| median(all.iter().map(|sample| sample.at).chain(casting).map(|at| at[axis]));
        let middle = DVec2::new(middle(0).unwrap_or(0.0), middle(1).unwrap_or(0.0));
        let near =
            all.iter().copied().filter(|sample| sample.at.distance(middle) < ROAD.max(OUTLIER * spread));
        let mut near = Vec::from_iter(near);
        if near.is_empty() {
            near.clone_from(all);
        }
        let (at, onward) = match near.is_empty() {
            true => (own.at, template.nodes[next].at - own.at),
            false => (mean(&near, |sample| sample.at), mean(&near, |sample| sample.onward)),
        };
        divergence.add_node(near.iter().map(|sample| (sample.lap as usize, sample.onward)), onward);
        let height = middle_mean(all.iter().filter_map(|sample| sample.height));
        fixes.push(Fix { at, height, width: middle_mean(all.iter().filter_map(|sample| sample.width)) });
        onwards.push(onward);
    }

    // The mean place jumps where a lap that has drifted begins or ends, and the mean direction does not.
    let unclosed = onwards.iter().sum::<DVec2>() / count as f64;
    let shape = Vec::from_iter(
        onwards.iter().scan(DVec2::ZERO, |at, onward| Some(std::mem::replace(at, *at + *onward - unclosed))),
    );
    let shifts =
        blurred_by(fixes.iter().zip(&shape).map(|(fix, shape)| fix.at - *shape).collect(), SHAPE_NODES);
    fixes.iter_mut().zip(shape.iter().zip(shifts)).for_each(|(fix, (shape, shift))| fix.at = *shape + shift);

    let length_error = divergence.length_error();
    Average { fixes, is_seen: samples.iter().map(|all| !all.is_empty()).collect(), spread, length_error }
}

/// The samples at each of so many nodes, and how many laps they are from.
fn samples(path: &Path, count: usize, passes: &[Pass]) -> (Vec<Vec<Sample>>, usize) {
    let (mut samples, mut laps) = (vec![Vec::new(); count], 0);
    for pass in passes {
        let first = pass.places[0].ceil();
        let nodes = (pass.places[pass.places.len() - 1] - first).max(0.0) as usize;
        let mut here = path.at(pass.distance_at(first));
        for node in 0..nodes {
            let next = path.at(pass.distance_at(first + (node + 1) as f64));
            let (fix, is_guess) = std::mem::replace(&mut here, next);
            if !is_guess && !next.1 {
                let [height, width] = [fix.height, fix.width].map(|value| value.map(|value| value as f32));
                let sample = Sample {
                    at: fix.at,
                    onward: next.0.at - fix.at,
                    height,
                    width,
                    lap: (laps + node / count) as u32,
                };
                samples[(first as i64 + node as i64).rem_euclid(count as i64) as usize].push(sample);
            }
        }
        laps += nodes.div_ceil(count);
    }
    (samples, laps)
}

/// The mean of all but the highest and the lowest quarter.
fn middle_mean(values: impl Iterator<Item = f32>) -> Option<f64> {
    let mut values = Vec::from_iter(values.map(f64::from));
    values.sort_by(f64::total_cmp);
    let quarter = (values.len() + 1) / 4;
    let middle = values.get(quarter..values.len() - quarter).filter(|middle| !middle.is_empty())?;
    Some(middle.iter().sum::<f64>() / middle.len() as f64)
}

//! A file's lines, thinned out to be drawn under the track that was made of them.

use std::collections::HashMap;

use glam::{DVec2, Vec2};

use super::line::Line;
use super::road::Class;

/// Points are this far apart at least, m.
const CLOSEST: f64 = 5.0;
/// A square of this side, in metres, shows so many points, however many laps pass through it.
const SQUARE: f64 = 10.0;
const POINTS_A_SQUARE: u8 = 5;
const MOST_POINTS: usize = 30_000;

#[derive(Debug)]
pub(super) struct Sketch(Vec<Vec<DVec2>>);

impl Sketch {
    pub(super) fn of(lines: &[Line]) -> Self {
        let is_likely = |line: &&Line| !matches!(line.road.class, Class::Street | Class::NoRoad);
        let in_order = lines.iter().filter(is_likely).chain(lines.iter().filter(|line| !is_likely(line)));
        let (mut strokes, mut counts, mut room) = (Vec::new(), HashMap::new(), MOST_POINTS);
        for line in in_order {
            let (mut stroke, mut last) = (Vec::new(), None);
            for (index, fix) in line.fixes.iter().enumerate() {
                let is_end = index + 1 == line.fixes.len();
                if room == 0 || !is_end && last.is_some_and(|last| fix.at.distance(last) < CLOSEST) {
                    continue;
                }
                let count: &mut u8 =
                    counts.entry((fix.at / SQUARE).floor().to_array().map(|cell| cell as i32)).or_default();
                let is_shown = *count < POINTS_A_SQUARE;
                if is_shown && stroke.is_empty() {
                    stroke.extend(last);
                }
                if is_shown || !stroke.is_empty() {
                    stroke.push(fix.at);
                    room -= 1;
                }
                if is_shown {
                    *count += 1;
                } else if !stroke.is_empty() {
                    strokes.push(std::mem::take(&mut stroke));
                }
                last = Some(fix.at);
            }
            strokes.extend((stroke.len() > 1).then_some(stroke));
        }
        Self(strokes)
    }

    pub(super) fn round(&self, centre: DVec2) -> Vec<Vec<Vec2>> {
        self.0.iter().map(|stroke| stroke.iter().map(|at| (*at - centre).as_vec2()).collect()).collect()
    }
}

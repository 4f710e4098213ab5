//! Tyre marks. They stay until newer ones need their place.

use std::collections::VecDeque;

use glam::Vec3;
use hairpin_render::{Camera, Decal, DecalShape, DrawList, Rgb};

/// The share of a full store, at its old end, over which marks fade out.
const FADING_SHARE: f32 = 0.1;
/// Metres within which marks are drawn on the best preset.
const DRAWN_WITHIN: f32 = 140.0;

/// Where a tyre is on the ground, and what it leaves there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Print {
    pub(super) centre: Vec3,
    pub(super) up: Vec3,
    pub(super) width: f32,
    pub(super) colour: Rgb,
    pub(super) opacity: f32,
}

/// The end of a mark that a tyre is still making.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trail {
    /// Where the last finished piece ends, and half its width there, to the right.
    end: Print,
    across: Option<Vec3>,
    tyre: Print,
}

impl Trail {
    /// The piece from the last one to `next`, and its own `across`.
    fn piece(&self, next: Print) -> Option<(Decal, Vec3)> {
        let across = (next.centre - self.end.centre).cross(next.up).try_normalize()? * next.width / 2.0;
        let back = self.across.filter(|back| back.dot(across) > 0.0).unwrap_or(across);
        let decal = Decal {
            corners: [
                self.end.centre - back,
                self.end.centre + back,
                next.centre + across,
                next.centre - across,
            ],
            colour: next.colour,
            opacity: [self.end.opacity, next.opacity],
            shape: DecalShape::Strip,
        };
        Some((decal, across))
    }
}

pub(super) struct Marks {
    pieces: VecDeque<Decal>,
    capacity: usize,
    piece_length: f32,
    /// One for each wheel in the race.
    trails: Vec<Option<Trail>>,
}

impl Marks {
    pub(super) fn new(wheels: usize, capacity: usize, piece_length: f32) -> Self {
        Self { pieces: VecDeque::new(), capacity, piece_length, trails: vec![None; wheels] }
    }

    pub(super) fn wipe(&mut self) {
        self.pieces.clear();
        self.trails.fill(None);
    }

    /// Carries a wheel's mark on to `print`, or ends it. Pieces have one length at any frame rate.
    pub(super) fn follow(&mut self, wheel: usize, print: Option<Print>) {
        let Some(mut trail) = self.trails[wheel].take() else {
            self.trails[wheel] =
                print.map(|tyre| Trail { end: Print { opacity: 0.0, ..tyre }, across: None, tyre });
            return;
        };
        let Some(tyre) = print else {
            self.lay(&mut trail.clone(), Print { opacity: 0.0, ..trail.tyre });
            return;
        };
        for _ in 0..(trail.end.centre.distance(tyre.centre) / self.piece_length) as usize {
            let centre = trail.end.centre.move_towards(tyre.centre, self.piece_length);
            self.lay(&mut trail, Print { centre, ..tyre });
        }
        self.trails[wheel] = Some(Trail { tyre, ..trail });
    }

    fn lay(&mut self, trail: &mut Trail, next: Print) {
        let Some((piece, across)) = trail.piece(next) else { return };
        if self.pieces.len() == self.capacity {
            self.pieces.pop_front();
        }
        self.pieces.push_back(piece);
        (trail.end, trail.across) = (next, Some(across));
    }

    pub(super) fn submit(&self, camera: &Camera, detail: f32, list: &mut DrawList) {
        let reach = DRAWN_WITHIN * detail * camera.zoom().min(2.0);
        let fading = self.capacity as f32 * FADING_SHARE;
        let spare = self.capacity - self.pieces.len();
        let unfinished = self.trails.iter().flatten().filter_map(|trail| Some(trail.piece(trail.tyre)?.0));
        for (age, piece) in self.pieces.iter().copied().chain(unfinished).enumerate() {
            let distance_squared = piece.corners[0].distance_squared(camera.position);
            if distance_squared < reach * reach {
                let left =
                    ((spare + age) as f32 / fading).min(3.0 - 3.0 * distance_squared.sqrt() / reach).min(1.0);
                list.decals.push(Decal { opacity: piece.opacity.map(|opacity| opacity * left), ..piece });
            }
        }
    }
}

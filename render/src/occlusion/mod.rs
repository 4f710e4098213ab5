//! Finds the triangles that can show, so that a software renderer is given no others.
//!
//! Such a renderer shades, sets up and rasterises every triangle before it tests depth, and most are turned away,
//! hidden, or too small to touch a pixel. Here they are taken from near to far over one bit for each pixel. A triangle
//! is tested when its nearest corner is reached, and fills its bits when its farthest is. So it is left out only if all
//! of it is behind others, and the picture stays the same.

mod coverage;

use std::ops::Range;

use glam::{Mat4, Vec2, Vec3, Vec3A, Vec3Swizzles};

use self::coverage::{Bounds, Corners, Coverage};
use crate::batch::StreamBuffer;
use crate::{Camera, Gpu};

/// Depth is sorted into slices, 256 for each doubling from the near plane. The last has all that is further.
const SLICES: usize = 19 * 256;
/// Pixels by which the driver may place a corner otherwise, since it rounds to a grid of its own.
const SNAPPING: f32 = 0.02;
/// The same for each metre that the camera is from the origin, in metres.
const ROUNDING: f32 = 2.0 * f32::EPSILON;
/// Pixels from the picture beyond which a corner makes its edges too inexact to test, and to fill.
const TESTED_WITHIN: f32 = 1e4;
const FILLED_WITHIN: f32 = 1e6;
/// Ends a list of triangles.
const END: u32 = u32::MAX;

/// What is kept of a mesh on the CPU. Only the side on which a triangle runs anticlockwise may show.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub(crate) positions: Vec<Vec3>,
    pub(crate) indices: Vec<u32>,
}

/// A triangle that faces the camera and is in the picture.
struct Candidate {
    corners: Corners,
    bounds: Bounds,
    margin: f32,
    /// The next in its slice.
    next: u32,
    farthest_slice: u16,
    is_seen: bool,
}

pub(crate) struct Occlusion {
    coverage: Coverage,
    /// To x and y in pixels times the depth, and the depth.
    to_screen: Mat4,
    /// Pixels of margin for a triangle that is a metre away.
    rounding: f32,
    /// Of the latest object: each in pixels with its depth, or not yet divided if it is before the near plane.
    vertices: Vec<Vec3A>,
    candidates: Vec<Candidate>,
    /// For each candidate: where in its object's indices it starts, and those three.
    sources: Vec<(u32, [u32; 3])>,
    /// The first candidate of each slice.
    slices: Vec<u32>,
    /// Each one's candidates, and once it is finished its triangles.
    objects: Vec<Range<usize>>,
    /// For each triangle that is seen, where in its object's indices it starts.
    seen: Vec<u32>,
    pub(crate) indices: StreamBuffer,
}

fn slice_at(depth: f32) -> usize {
    ((depth.to_bits().saturating_sub(Camera::NEAR.to_bits()) >> 15) as usize).min(SLICES - 1)
}

impl Occlusion {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        Self {
            coverage: Coverage::default(),
            to_screen: Mat4::IDENTITY,
            rounding: 0.0,
            vertices: Vec::new(),
            candidates: Vec::new(),
            sources: Vec::new(),
            slices: vec![END; SLICES],
            objects: Vec::new(),
            seen: Vec::new(),
            indices: StreamBuffer::of_indices(device),
        }
    }

    /// For a picture of `size` pixels.
    pub(crate) fn begin(&mut self, camera: &Camera, view_projection: Mat4, size: [u32; 2]) {
        let half = Vec2::new(size[0] as f32, size[1] as f32) / 2.0;
        let [x, y, _, w] = [0, 1, 2, 3].map(|row| view_projection.row(row));
        self.to_screen = Mat4::from_cols((w + x) * half.x, (w - y) * half.y, w, w).transpose();
        self.rounding = ROUNDING * camera.position.length() * half.y / (camera.fov_y / 2.0).tan();
        self.coverage.clear(size);
        self.candidates.clear();
        self.sources.clear();
        self.objects.clear();
        self.slices.fill(END);
    }

    /// Adds an opaque object, and returns its number.
    pub(crate) fn add(&mut self, geometry: &Geometry, transform: Mat4) -> usize {
        let (to_screen, start) = (self.to_screen * transform, self.candidates.len());
        let mut vertices = std::mem::take(&mut self.vertices);
        vertices.clear();
        vertices.extend(geometry.positions.iter().map(|&position| {
            let point = Vec3A::from_vec4(to_screen * position.extend(1.0));
            if point.z >= Camera::NEAR { (point / point.z).with_z(point.z) } else { point }
        }));
        for (first, &triangle) in (0..).step_by(3).zip(geometry.indices.as_chunks::<3>().0) {
            let [a, b, c] = [0, 1, 2].map(|corner| vertices[triangle[corner] as usize]);
            if a.min(b).min(c).z >= Camera::NEAR {
                self.consider([a, b, c], (first, triangle));
            } else if a.max(b).max(c).z >= Camera::NEAR {
                self.clip([a, b, c], (first, triangle));
            }
        }
        self.vertices = vertices;
        self.objects.push(start..self.candidates.len());
        self.objects.len() - 1
    }

    /// Considers the part of a triangle that is beyond the near plane.
    #[cold]
    fn clip(&mut self, [a, b, c]: [Vec3A; 3], source: (u32, [u32; 3])) {
        let (mut outline, mut count) = ([Vec3A::ZERO; 6], 0);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let is_shown = from.z >= Camera::NEAR;
            if is_shown {
                (outline[count], count) = (from, count + 1);
            }
            if is_shown != (to.z >= Camera::NEAR) {
                let (shown, cut) = if is_shown { (from, to) } else { (to, from) };
                let share = (shown.z - Camera::NEAR) / (shown.z - cut.z);
                let crossing = (shown * shown.z).lerp(cut, share) / Camera::NEAR;
                (outline[count], count) = (crossing.with_z(Camera::NEAR), count + 1);
            }
        }
        for last in 2..count {
            self.consider([outline[0], outline[last - 1], outline[last]], source);
        }
    }

    #[inline(always)]
    fn consider(&mut self, [a, b, c]: [Vec3A; 3], source: (u32, [u32; 3])) {
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        let (corners, size) = ([a.xy(), b.xy(), c.xy()], most - least);
        let margin = SNAPPING + self.rounding / least.z;
        // One that is seen edge on may face either way for the driver.
        if (b - a).xy().perp_dot((c - a).xy()) > margin * (size.x + size.y) {
            return;
        }
        let Some(bounds) = self.coverage.bounds(corners, margin) else { return };
        let next = std::mem::replace(&mut self.slices[slice_at(least.z)], self.candidates.len() as u32);
        let farthest_slice = slice_at(most.z) as u16;
        self.candidates.push(Candidate { corners, bounds, margin, next, farthest_slice, is_seen: false });
        self.sources.push(source);
    }

    /// Finds what is seen of all that was added, and uploads its indices.
    pub(crate) fn finish(&mut self, gpu: &Gpu) {
        self.sweep();
        let mut triangles = Vec::with_capacity(self.seen.len());
        self.seen.clear();
        for object in &mut self.objects {
            let start = self.seen.len();
            let own = self.candidates[object.clone()].iter().zip(&self.sources[object.clone()]);
            for (_, &(first, triangle)) in own.filter(|(candidate, _)| candidate.is_seen) {
                // Clipping may have made two of it.
                if self.seen[start..].last() != Some(&first) {
                    self.seen.push(first);
                    triangles.push(triangle);
                }
            }
            *object = start..self.seen.len();
        }
        self.indices.fill(gpu, &triangles);
    }

    fn sweep(&mut self) {
        let mut to_fill = vec![END; SLICES];
        for slice in 0..SLICES {
            let mut number = self.slices[slice];
            while let Some(candidate) = self.candidates.get_mut(number as usize) {
                let Candidate { corners: corners @ [a, b, c], bounds, margin, next, .. } = *candidate;
                let reach = a.abs().max(b.abs()).max(c.abs()).max_element();
                let faces_camera = (b - a).perp_dot(c - a) < 0.0;
                candidate.is_seen = reach > TESTED_WITHIN
                    || !self.coverage.hides(if faces_camera { corners } else { [a, c, b] }, bounds, margin);
                if candidate.is_seen && faces_camera && reach < FILLED_WITHIN {
                    candidate.next =
                        std::mem::replace(&mut to_fill[usize::from(candidate.farthest_slice)], number);
                }
                number = next;
            }
            let mut number = to_fill[slice];
            while let Some(candidate) = self.candidates.get(number as usize) {
                self.coverage.fill(candidate.corners, candidate.bounds);
                number = candidate.next;
            }
        }
    }

    /// Where in [`Self::indices`] to find what is seen of some of an object's indices.
    pub(crate) fn seen(&self, object: usize, indices: &Range<u32>) -> Range<u32> {
        let own = &self.objects[object];
        let find =
            |index| 3 * (own.start + self.seen[own.clone()].partition_point(|&first| first < index)) as u32;
        find(indices.start)..find(indices.end)
    }
}

//! Finds the triangles that can show, so that a software renderer is given no others.
//!
//! Such a renderer shades, sets up and rasterises every triangle before it tests depth, and most are turned away,
//! hidden, or too small to touch a pixel. Here they are taken from near to far over one bit for each pixel. A triangle
//! is tested when its nearest corner is reached, and fills its bits when its farthest is. So it is left out only if all
//! of it is behind others, and the picture stays the same.
//!
//! Clusters of triangles are tested by their boxes in the same sweep, and only those that may show are opened.

mod coverage;
mod geometry;
mod sunlit;

use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3A, Vec3Swizzles, Vec4};

use self::coverage::{Bounds, Corners, Coverage};
use self::geometry::CLUSTER_SIZE;
pub(crate) use self::geometry::Geometry;
pub(crate) use self::sunlit::SunlitMap;
use crate::Camera;
use crate::uploads::{StreamBuffer, Uploads};

/// Depth is sorted into slices, 256 for each doubling from the near plane. The last has all that is further.
const SLICES: usize = 19 * 256;
/// Pixels by which the driver may place a corner otherwise, since it rounds to a grid of its own.
const SNAPPING: f32 = 0.02;
/// The same for each metre that the camera is from the origin, in metres.
const ROUNDING: f32 = 2.0 * f32::EPSILON;
/// Pixels from the picture beyond which a corner makes its edges too inexact to test, and to fill.
const TESTED_WITHIN: f32 = 1e4;
const FILLED_WITHIN: f32 = 1e6;
/// Ends a list.
const END: u32 = u32::MAX;

/// What the pixels of a triangle of ground need. Paint and the shadow map are each about a quarter of what one costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroundKind {
    Bare,
    Painted,
    Shaded,
    PaintedAndShaded,
}

impl GroundKind {
    pub(crate) const ALL: [Self; 4] = [Self::Bare, Self::Painted, Self::Shaded, Self::PaintedAndShaded];
}

struct Object {
    geometry: Arc<Geometry>,
    transform: Mat4,
    to_screen: Mat4,
    /// Its clusters, and once it is finished its triangles.
    range: Range<usize>,
    /// Once its ground is sorted, how many triangles there are of each [`GroundKind`].
    ground: [u32; GroundKind::ALL.len()],
}

/// A cluster that is in the picture.
struct Cluster {
    object: u32,
    /// Among its object's.
    number: u32,
    /// None if it reaches before the near plane.
    bounds: Option<Bounds>,
    /// The next in its slice.
    next: u32,
    /// A bit for each of its triangles.
    seen: u32,
}

/// A triangle that faces the camera and is in the picture.
struct Candidate {
    corners: Corners,
    bounds: Bounds,
    margin: f32,
    /// The next in its slice.
    next: u32,
    cluster: u32,
    farthest_slice: u16,
    /// Among its cluster's.
    number: u8,
}

/// Where a triangle comes from, and the slice in which that was opened.
#[derive(Clone, Copy)]
struct Source {
    cluster: u32,
    number: u8,
    slice: usize,
}

/// The first of each list.
#[derive(Clone, Copy)]
struct Slice {
    to_open: u32,
    to_test: u32,
    to_fill: u32,
}

const EMPTY: Slice = Slice { to_open: END, to_test: END, to_fill: END };

pub(crate) struct Occlusion {
    coverage: Coverage,
    /// To x and y in pixels times the depth, and the depth.
    to_screen: Mat4,
    /// Pixels of margin for a triangle that is a metre away.
    rounding: f32,
    objects: Vec<Object>,
    clusters: Vec<Cluster>,
    candidates: Vec<Candidate>,
    slices: Vec<Slice>,
    /// For each triangle that is seen, where in its object's indices it starts.
    seen: Vec<u32>,
    /// What [`Self::indices`] gets.
    triangles: Vec<[u32; 3]>,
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
            objects: Vec::new(),
            clusters: Vec::new(),
            candidates: Vec::new(),
            slices: vec![EMPTY; SLICES],
            seen: Vec::new(),
            triangles: Vec::new(),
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
        self.objects.clear();
        self.clusters.clear();
        self.candidates.clear();
        self.slices.fill(EMPTY);
    }

    /// Adds an opaque object, and returns its number.
    pub(crate) fn add(&mut self, geometry: &Arc<Geometry>, transform: Mat4) -> usize {
        let (to_screen, start) = (self.to_screen * transform, self.clusters.len());
        for number in 0..geometry.cluster_count() {
            let Some((bounds, nearest)) = self.place_box(geometry.box_of(number, &to_screen)) else {
                continue;
            };
            let first = &mut self.slices[slice_at(nearest)].to_open;
            let next = std::mem::replace(first, self.clusters.len() as u32);
            let object = self.objects.len() as u32;
            self.clusters.push(Cluster { object, number: number as u32, bounds, next, seen: 0 });
        }
        let range = start..self.clusters.len();
        self.objects.push(Object {
            geometry: geometry.clone(),
            transform,
            to_screen,
            range,
            ground: Default::default(),
        });
        self.objects.len() - 1
    }

    /// Its pixels and its least depth, or None if it is not in the picture.
    #[inline]
    fn place_box(&self, [one, other]: [[Vec4; 3]; 2]) -> Option<(Option<Bounds>, f32)> {
        let nearest = one[2].min(other[2]).min_element();
        if nearest < Camera::NEAR {
            let is_beyond =
                |inside: &dyn Fn([Vec4; 3]) -> Vec4| inside(one).max(inside(other)).max_element() < 0.0;
            let size = self.coverage.size() + 1.0;
            let is_out = is_beyond(&|[_, _, z]| z - Camera::NEAR)
                || is_beyond(&|[x, _, z]| x + z)
                || is_beyond(&|[_, y, z]| y + z)
                || is_beyond(&|[x, _, z]| size.x * z - x)
                || is_beyond(&|[_, y, z]| size.y * z - y);
            return (!is_out).then_some((None, Camera::NEAR));
        }
        let [x, y] = [0, 1].map(|axis| [one[axis] / one[2], other[axis] / other[2]]);
        let least = Vec2::new(x[0].min(x[1]).min_element(), y[0].min(y[1]).min_element());
        let most = Vec2::new(x[0].max(x[1]).max_element(), y[0].max(y[1]).max_element());
        // The box's corners are rounded too.
        let margin = 2.0 * self.margin_at(nearest);
        Some((Some(self.coverage.between(least - margin, most + margin)?), nearest))
    }

    #[inline(always)]
    fn margin_at(&self, depth: f32) -> f32 {
        SNAPPING + self.rounding / depth
    }

    /// Considers each of a cluster's triangles. `vertices` is only room to work in.
    fn open(&mut self, cluster: u32, geometry: &Geometry, vertices: &mut [Vec3A; 256], slice: usize) {
        let Cluster { object, number, .. } = self.clusters[cluster as usize];
        let to_screen = self.objects[object as usize].to_screen;
        let (positions, triangles) = geometry.cluster(number as usize);
        // In pixels with its depth, or not yet divided if it is before the near plane.
        for (vertex, position) in vertices.iter_mut().zip(positions) {
            let point = Vec3A::from_vec4(to_screen * position.extend(1.0));
            *vertex = if point.z >= Camera::NEAR { (point / point.z).with_z(point.z) } else { point };
        }
        for (number, triangle) in (0..).zip(triangles) {
            let [a, b, c] = triangle.map(|corner| vertices[usize::from(corner)]);
            let source = Source { cluster, number, slice };
            if a.min(b).min(c).z >= Camera::NEAR {
                self.consider([a, b, c], source);
            } else if a.max(b).max(c).z >= Camera::NEAR {
                self.clip([a, b, c], source);
            }
        }
    }

    /// Considers the part of a triangle that is beyond the near plane.
    #[cold]
    fn clip(&mut self, [a, b, c]: [Vec3A; 3], source: Source) {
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
    fn consider(&mut self, [a, b, c]: [Vec3A; 3], source: Source) {
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        let (corners, size) = ([a.xy(), b.xy(), c.xy()], most - least);
        let margin = self.margin_at(least.z);
        // One that is seen edge on may face either way for the driver.
        if (b - a).xy().perp_dot((c - a).xy()) > margin * (size.x + size.y) {
            return;
        }
        let Some(bounds) = self.coverage.bounds(corners, margin) else { return };
        // All that has been filled so far is nearer than its cluster.
        if self.coverage.hides_box(bounds) {
            return;
        }
        let Source { cluster, number, slice } = source;
        // Rounding may put it a little nearer than its cluster's box.
        let [nearest, farthest] = [least.z, most.z].map(|depth| slice_at(depth).max(slice));
        let next = std::mem::replace(&mut self.slices[nearest].to_test, self.candidates.len() as u32);
        let farthest_slice = farthest as u16;
        self.candidates.push(Candidate { corners, bounds, margin, next, cluster, farthest_slice, number });
    }

    /// Finds what is seen of all that was added.
    pub(crate) fn finish(&mut self) {
        self.sweep();
        self.seen.clear();
        self.triangles.clear();
        for object in &mut self.objects {
            let start = self.seen.len();
            for &Cluster { number, mut seen, .. } in &self.clusters[object.range.clone()] {
                while seen != 0 {
                    let triangle = number as usize * CLUSTER_SIZE + seen.trailing_zeros() as usize;
                    self.seen.push(3 * triangle as u32);
                    self.triangles.push(object.geometry.indices_of(triangle));
                    seen &= seen - 1;
                }
            }
            object.range = start..self.seen.len();
        }
    }

    fn sweep(&mut self) {
        let mut vertices = [Vec3A::ZERO; 256];
        let geometries = Vec::from_iter(self.objects.iter().map(|object| object.geometry.clone()));
        for slice in 0..SLICES {
            let mut number = self.slices[slice].to_open;
            while let Some(&Cluster { object, bounds, next, .. }) = self.clusters.get(number as usize) {
                if !bounds.is_some_and(|bounds| self.coverage.hides_box(bounds)) {
                    self.open(number, &geometries[object as usize], &mut vertices, slice);
                }
                number = next;
            }
            let mut number = self.slices[slice].to_test;
            while let Some(candidate) = self.candidates.get_mut(number as usize) {
                let Candidate { corners: corners @ [a, b, c], bounds, margin, next, .. } = *candidate;
                let reach = a.abs().max(b.abs()).max(c.abs()).max_element();
                let faces_camera = (b - a).perp_dot(c - a) < 0.0;
                let is_seen = reach > TESTED_WITHIN
                    || !self.coverage.hides(if faces_camera { corners } else { [a, c, b] }, bounds, margin);
                self.clusters[candidate.cluster as usize].seen |= u32::from(is_seen) << candidate.number;
                if is_seen && faces_camera && reach < FILLED_WITHIN {
                    let first = &mut self.slices[usize::from(candidate.farthest_slice)].to_fill;
                    candidate.next = std::mem::replace(first, number);
                }
                number = next;
            }
            let mut number = self.slices[slice].to_fill;
            while let Some(candidate) = self.candidates.get(number as usize) {
                self.coverage.fill(candidate.corners, candidate.bounds);
                number = candidate.next;
            }
        }
    }

    /// Sorts what is seen of an object's ground, which has these `indices`, by its kind.
    pub(crate) fn sort_ground(&mut self, object: usize, indices: &Range<u32>, map: Option<&SunlitMap>) {
        let seen = self.seen(object, indices);
        let (seen, object) = (seen.start as usize / 3..seen.end as usize / 3, &mut self.objects[object]);
        let (geometry, is_sunlit) = (&object.geometry, map.map(|map| map.test(object.transform)));
        let mut sorted: [Vec<[u32; 3]>; GroundKind::ALL.len()] = Default::default();
        for triangle in self.seen[seen.clone()].iter().map(|&first| first as usize / 3) {
            // With no map there are no shadows.
            let is_sunlit = is_sunlit.as_ref().is_none_or(|test| test(geometry.corners_of(triangle)));
            let kind = match (geometry.is_painted(triangle), is_sunlit) {
                (false, true) => GroundKind::Bare,
                (true, true) => GroundKind::Painted,
                (false, false) => GroundKind::Shaded,
                (true, false) => GroundKind::PaintedAndShaded,
            };
            sorted[kind as usize].push(geometry.indices_of(triangle));
        }
        object.ground = sorted.each_ref().map(|triangles| triangles.len() as u32);
        self.triangles[seen].copy_from_slice(&sorted.concat());
    }

    /// The part of [`Self::seen`] that is of one kind, after [`Self::sort_ground`].
    pub(crate) fn seen_ground(&self, object: usize, indices: &Range<u32>, kind: GroundKind) -> Range<u32> {
        let counts = self.objects[object].ground;
        let start = self.seen(object, indices).start + 3 * counts[..kind as usize].iter().sum::<u32>();
        start..start + 3 * counts[kind as usize]
    }

    pub(crate) fn upload(&mut self, uploads: &mut Uploads) {
        self.indices.fill(uploads, &self.triangles);
    }

    /// Where in [`Self::indices`] to find what is seen of some of an object's indices.
    pub(crate) fn seen(&self, object: usize, indices: &Range<u32>) -> Range<u32> {
        let own = &self.objects[object].range;
        let find =
            |index| 3 * (own.start + self.seen[own.clone()].partition_point(|&first| first < index)) as u32;
        find(indices.start)..find(indices.end)
    }
}

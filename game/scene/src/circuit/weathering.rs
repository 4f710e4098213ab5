//! What use and weather leave on and beside a road: seams, patches, old skid marks, ruts, stones, tufts and banks of snow.
//! Cars feel none of it, and Low has none of it.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{BarrierKind, Surface};

use super::junctions::Junctions;
use super::{Circuit, Hand};
use crate::scenery::shapes::blended;
use crate::scenery::{bearing, between};

/// Metres above the road, and below its paint.
const LIFT: f32 = 0.012;
const SNOW: Rgb = Rgb::hex(0xe8eef8);
/// Nothing grows within this many metres of a side road.
const JUNCTION_CLEARANCE: f32 = 5.0;

/// One length of the road's mesh. A place on it is in metres right of the middle, and the share of its length.
struct Strip<'a> {
    circuit: &'a Circuit<'a>,
    ends: [usize; 2],
    mesh: &'a mut MeshData,
    rng: Rng,
}

impl Circuit<'_> {
    /// `rows` are those of the road's finest mesh, so that it lies close on that.
    pub(super) fn weathering(&self, rows: &[usize], junctions: &Junctions<'_>) -> MeshData {
        let (mut mesh, roads) = (MeshData::new(), self.land.track.world().roads());
        let is_rim = self.number == 0 && self.land.track.route().is_none();
        for ends in rows.windows(2).map(|pair| [pair[0], pair[1]]).filter(|_| !is_rim) {
            let sections = ends.map(|row| self.section(row));
            let mut others =
                roads.iter().skip(1).filter(|_| self.number == 0).flat_map(|road| road.sections());
            let reach = sections[0].half_width
                + sections[0].sides[0].run_off_width.max(sections[0].sides[1].run_off_width);
            let is_plain = self.road.has_strip(ends[0])
                && sections[0].surface == sections[1].surface
                && sections
                    .iter()
                    .all(|it| it.feature.is_none() && !it.has_boost && junctions.at(it).is_none())
                && !others.any(|other| {
                    other.centre.distance(sections[0].centre) < reach + other.half_width + JUNCTION_CLEARANCE
                });
            if is_plain {
                let rng = Rng::with_seed((ends[0] * 64 + self.number) as u64);
                Strip { circuit: self, ends, mesh: &mut mesh, rng }.weather();
            }
        }
        mesh
    }
}

impl Strip<'_> {
    fn weather(&mut self) {
        let section = self.circuit.section(self.ends[0]);
        if section.surface.is_loose() {
            self.ruts()
        } else {
            self.asphalt()
        }
        for hand in Hand::BOTH {
            self.wall_joint(hand);
            if !section.on_bridge {
                self.verge(hand);
            }
        }
    }

    fn length(&self) -> f32 {
        (self.ends[1] - self.ends[0]) as f32 * self.circuit.road.spacing()
    }

    fn point(&self, place: Vec2) -> Vec3 {
        let [from, to] = self.ends.map(|row| self.circuit.section(row).point(place.x));
        from.lerp(to, place.y)
    }

    /// A value that is known at both ends, `along` the strip.
    fn blend(&self, along: f32, at: impl Fn(usize) -> f32) -> f32 {
        at(self.ends[0]) * (1.0 - along) + at(self.ends[1]) * along
    }

    /// From 0 to 1. It changes over about `size` metres, and joins that of the next strip.
    fn noise(&self, along: f32, size: f32, layer: u32) -> f32 {
        self.circuit.land.relief.field(self.point(Vec2::Y * along).xz(), size, 1, layer)
    }

    /// A mark from `start` to `end` along the strip, whose left and right edges are `edges(along)`.
    fn mark(
        &mut self,
        [start, end]: [f32; 2],
        colour: Rgb,
        surface: Surface,
        edges: impl Fn(&Self, f32) -> [f32; 2],
    ) {
        let [back, front] = [start, end].map(|along| {
            let [a, b] = edges(self, along);
            [vec2(a.min(b), along), vec2(a.max(b), along)]
        });
        let model = self.circuit.ground_vertex(self.ends[0], 0.0, colour, surface);
        let vertex = |place| Vertex { position: self.point(place) + model.normal * LIFT, ..model };
        let corners = [back[0], back[1], front[1], front[0]].map(vertex);
        self.mesh.face(&corners);
    }

    /// The strip in pieces of about `metres`.
    fn pieces(&self, metres: f32) -> impl Iterator<Item = [f32; 2]> + use<> {
        let count = (self.length() / metres).ceil();
        (0..count as usize).map(move |piece| [piece as f32 / count, (piece + 1) as f32 / count])
    }

    fn asphalt(&mut self) {
        let (circuit, length) = (self.circuit, self.length());
        let section = circuit.section(self.ends[0]);
        let (half, tarmac) =
            (section.half_width - 0.7, circuit.surface_colour(Surface::Asphalt, section.centre));
        let mark = |strip: &mut Self, span, tone: f32, edges: &dyn Fn(&Self, f32) -> [f32; 2]| {
            strip.mark(span, tarmac * tone, Surface::Asphalt, edges);
        };
        // The joints between the lanes in which it was laid.
        for (share, layer) in [(-0.36, 31), (0.36, 32)] {
            if self.noise(0.5, 40.0, layer) > 0.3 {
                let middle =
                    |strip: &Self, along| share * strip.blend(along, |row| circuit.section(row).half_width);
                mark(self, [0.0, 1.0], 0.42, &|strip, along| {
                    [-0.025, 0.025].map(|edge| middle(strip, along) + edge)
                });
            }
        }
        // A patch, or a crack that has been run with tar.
        let chance = self.rng.f32() / length;
        let x = between(&mut self.rng, [1.2 - half, half - 1.2]);
        if chance < 0.035 {
            let (width, tone) = (between(&mut self.rng, [0.5, 1.2]), [0.6, 0.68, 1.12][self.rng.usize(..3)]);
            let end = (between(&mut self.rng, [2.0, 6.0]) / length).min(1.0);
            mark(self, [0.0, end], tone, &|_, _| [x - width, x + width]);
        } else if chance < 0.09 {
            let (mut from, drift) = (x, between(&mut self.rng, [-0.4, 0.4]));
            for span in self.pieces(0.7).take(7) {
                let to = (from + drift + between(&mut self.rng, [-0.3, 0.3])).clamp(-half, half);
                mark(self, span, 0.3, &|_, along| {
                    [-0.035, 0.035].map(|edge| edge + if along == span[0] { from } else { to })
                });
                from = to;
            }
        }
        // Where cars brake, pairs of lines come and go beside the racing line.
        let Some(line) = circuit.line else { return };
        let braking = |row: usize| {
            let [here, ahead] = [row, row + 4].map(|row| line.speeds()[circuit.road.index(0, row as isize)]);
            ((here - ahead) / 1.2).clamp(0.0, 1.0)
        };
        let is_braking = self.ends.iter().any(|&row| braking(row) > 0.0);
        for (pair, aside) in [(0, -0.9), (1, 0.1), (2, 1.2)].into_iter().filter(|_| is_braking) {
            for wheel in [-0.78, 0.78] {
                mark(self, [0.0, 1.0], 0.26, &|strip, along| {
                    let width = 0.11
                        * strip.blend(along, braking)
                        * (strip.noise(along, 17.0, 33 + pair) * 4.0 - 1.5).clamp(0.0, 1.0);
                    let middle = strip
                        .blend(along, |row| line.offsets()[circuit.road.index(0, row as isize)])
                        + aside
                        + wheel;
                    let middle = middle + strip.noise(along, 45.0, 36 + pair) - 0.5;
                    [middle - width, middle + width].map(|edge| edge.clamp(-half, half))
                });
            }
        }
    }

    fn ruts(&mut self) {
        let circuit = self.circuit;
        let section = circuit.section(self.ends[0]);
        let (half, soil) =
            (section.half_width - 0.4, circuit.surface_colour(section.surface, section.centre));
        let line = |row: usize| circuit.worn_line(row).map_or(0.0, |line| line.0);
        for (layer, (aside, tone)) in
            (40..).zip([(-0.95, 0.42), (0.75, 0.42), (-1.5, 0.72), (1.4, 1.15), (-0.2, 1.05)])
        {
            for span in self.pieces(2.0) {
                self.mark(span, soil * tone, section.surface, |strip, along| {
                    let middle =
                        strip.blend(along, line) + aside + 0.5 * strip.noise(along, 14.0, layer) - 0.25;
                    let width = (0.3 * strip.noise(along, 4.0, layer + 8) - 0.08).max(0.0);
                    [middle - width, middle + width].map(|edge| edge.clamp(-half, half))
                });
            }
        }
        for _ in 0..(self.length() * 1.5) as usize {
            let place = vec2(between(&mut self.rng, [-half, half]), self.rng.f32());
            let foot = self.point(place);
            stone(self.mesh, foot, 0.07, soil, &mut self.rng);
        }
    }

    fn verge(&mut self, hand: Hand) {
        let circuit = self.circuit;
        let side = |row: usize| circuit.section(row).sides[hand as usize];
        let (surface, width) = (
            side(self.ends[0]).run_off_surface,
            self.ends.map(|row| side(row).run_off_width).into_iter().fold(f32::MAX, f32::min),
        );
        if width < 1.0 || matches!(surface, Surface::Asphalt | Surface::Kerb | Surface::Water) {
            return;
        }
        let out = move |strip: &Self, along: f32, metres: f32| {
            hand.sign()
                * (strip.blend(along, |row| circuit.section(row).half_width + side(row).kerb_width) + metres)
        };
        let middle = self.point(vec2(out(self, 0.5, width / 2.0), 0.5));
        let (ground, layer) = (circuit.surface_colour(surface, middle), 50 + hand as u32);
        // A ragged shoulder, where wheels have worn through.
        let bare = match surface {
            Surface::Grass => circuit.land.style.palette.gravel.0 * 0.62,
            Surface::Snow => ground * Rgb::new(0.55, 0.6, 0.68),
            _ => ground * 0.68,
        };
        for span in self.pieces(1.0) {
            self.mark(span, bare, Surface::Dirt, |strip, along| {
                let ragged =
                    strip.noise(along, 0.9, layer) * 0.4 + strip.noise(along, 9.0, layer + 2).powi(2);
                [out(strip, along, 0.0), out(strip, along, (0.08 + ragged).min(width))]
            });
        }
        if surface == Surface::Snow {
            let height = if side(self.ends[0]).barrier.kind == BarrierKind::Open { 0.25 } else { 0.5 };
            for span in self.pieces(1.3) {
                let sections = span.map(|along| {
                    let [rise, shift] = [4, 6].map(|own| self.noise(along, 1.1, layer + own));
                    let at = |metres: f32| self.point(vec2(out(self, along, metres.max(0.0)), along));
                    let crest = at(width - 0.25 - 0.3 * shift) + Vec3::Y * height * (0.4 + 0.6 * rise);
                    hand.left_to_right([at(width - 0.8 - 0.5 * rise), crest, at(width + 0.2)])
                });
                self.mesh.loft(&sections, false, |_, _| Material::Matte.of(SNOW));
            }
            return;
        }
        for _ in 0..(self.length() * 1.4) as usize {
            let along = self.rng.f32();
            let across = between(&mut self.rng, [0.7, width.min(7.0)]);
            let foot = self.point(vec2(out(self, along, across), along));
            if surface != Surface::Grass {
                stone(self.mesh, foot, 0.14, ground, &mut self.rng);
            } else if self.noise(along, 7.0, layer + 8) > 0.35 {
                tuft(self.mesh, foot, ground, &mut self.rng);
            }
        }
    }

    /// Concrete comes in blocks.
    fn wall_joint(&mut self, hand: Hand) {
        let barrier = self.circuit.section(self.ends[0]).sides[hand as usize].barrier;
        let edges = self.ends.map(|row| self.circuit.edge(row, hand));
        for [along, _] in self.pieces(4.0).filter(|_| barrier.kind == BarrierKind::Concrete) {
            let at = |along: f32, up: f32| edges[0].at(-0.015, up).lerp(edges[1].at(-0.015, up), along);
            let (next, top) = (along + 0.07 / self.length(), barrier.height * 0.92);
            let joint = [at(along, 0.0), at(next, 0.0), at(next, top), at(along, top)];
            self.mesh.sheet(&joint, Material::Matte.of(Rgb::grey(0.12)));
        }
    }
}

/// Up to `size` metres from its middle to a corner.
pub(super) fn stone(mesh: &mut MeshData, foot: Vec3, size: f32, ground: Rgb, rng: &mut Rng) {
    let (size, turn) = (size * between(rng, [0.45, 1.0]), rng.f32() * TAU);
    let finish = Material::Matte.of(Rgb((ground * between(rng, [0.5, 1.2])).0.min(Vec3::ONE)));
    let rim = [0.0, 1.5, 3.2, 4.6].map(|angle| foot + bearing(turn + angle) * size);
    mesh.loft(&[rim, [foot + Vec3::Y * size * 0.7; 4]], true, |_, _| finish);
}

/// Now and then it has flowers.
fn tuft(mesh: &mut MeshData, foot: Vec3, ground: Rgb, rng: &mut Rng) {
    let (first, height) = (mesh.vertices.len(), between(rng, [0.14, 0.3]));
    let tip = match rng.u8(..9) {
        0 => Rgb::hex(0xf4eed0),
        1..4 => ground * 0.7,
        _ => Rgb((ground * 1.45).0.min(Vec3::ONE)),
    };
    for _ in 0..4 {
        let outward = bearing(rng.f32() * TAU);
        let (root, half) = (foot + outward * 0.1, outward.cross(Vec3::Y) * 0.05);
        let corners = [
            (root - half, ground * 0.6),
            (root + half, ground * 0.6),
            (root + outward * 0.12 + Vec3::Y * height, tip),
        ];
        let [a, b, c] = corners.map(|(corner, colour)| (corner, Material::Matte.of(colour)));
        blended(mesh, &[a, b, c]);
        blended(mesh, &[b, a, c]);
    }
    // It is lit as the ground is.
    mesh.vertices[first..].iter_mut().for_each(|vertex| vertex.normal = Vec3::Y);
}

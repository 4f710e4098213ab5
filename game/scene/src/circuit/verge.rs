//! The ground beyond the kerbs: run-off, and what joins it to the land.

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{MeshData, Rgb, Vertex};
use hairpin_sim::{BarrierKind, Surface, TrackKind};

use super::structures::STUNT_COLOUR;
use super::{Circuit, Hand};

/// Sections in each stripe that the mower leaves.
const MOWN_STRIPE: usize = 4;
/// Metres of the run-off's inner side that wheels wear bare.
const WORN_WIDTH: f32 = 0.7;
/// Sections in each stripe along the edges of a loop or a wall ride.
const STUNT_STRIPE: f32 = 2.0;
/// Metres behind the barrier at which an enclosed track's verge has its points, where there is room.
const VERGE: [f32; 4] = [0.0, 1.7, 4.5, 9.0];

impl Circuit<'_> {
    /// Whether the run-off is simply the land, which nobody mows or rakes.
    pub(super) fn is_wild(&self, row: usize, hand: Hand) -> bool {
        let (section, track) = (self.section(row), self.land.track);
        let side = section.sides[hand as usize];
        !self.is_fenced
            && !section.on_bridge
            && (track.kind() != TrackKind::Arena || self.number > 0)
            && side.run_off_surface == track.world().terrain().ground_surface()
    }

    /// Whether this is the inner side of an arena's rim.
    pub(super) fn meets_floor(&self, row: usize, hand: Hand) -> bool {
        self.land.track.kind() == TrackKind::Arena
            && self.number == 0
            && self.section(row).sides[hand as usize].barrier.kind == BarrierKind::Open
    }

    /// The colour where a road meets wild land.
    pub(super) fn frayed_edge(&self, row: usize, place: Vec3) -> Rgb {
        let section = self.section(row);
        let bare = if section.surface.is_loose() { section.surface } else { Surface::Gravel };
        let land = self.land.turf_vertex(place, Vec3::Y, 0.0).finish.colour;
        (self.surface_colour(bare, place) * 0.85)
            .mix(land, 0.75 * self.land.relief.field(place.xz(), 6.0, 1, 15))
    }

    /// At both ends of a strip, from left to right.
    pub(super) fn run_off(&self, ends: [usize; 2], hand: Hand) -> [[Vertex; 4]; 2] {
        let is_light = (ends[0] / MOWN_STRIPE).is_multiple_of(2);
        ends.map(|row| {
            let section = self.section(row);
            let side = section.sides[hand as usize];
            let offset = |across: f32| hand.sign() * (section.half_width + side.kerb_width + across);
            hand.left_to_right(if self.section(ends[0]).is_steep() {
                [0.0, 0.3, 0.7, 1.0].map(|share| {
                    let mut vertex = self.ground_vertex(
                        row,
                        offset(share * side.run_off_width),
                        STUNT_COLOUR,
                        Surface::Kerb,
                    );
                    vertex.uv.x = 2.0 + row as f32 / STUNT_STRIPE;
                    vertex
                })
            } else if self.is_wild(row, hand) {
                self.wild_run_off(row, side.run_off_width, offset)
            } else {
                self.tended_run_off(row, hand, is_light, offset)
            })
        })
    }

    fn wild_run_off(&self, row: usize, width: f32, offset: impl Fn(f32) -> f32) -> [Vertex; 4] {
        let section = self.section(row);
        let ragged = self.land.relief.field(section.point(offset(0.0)).xz(), 9.0, 1, 16);
        let frayed = (WORN_WIDTH * (0.4 + 2.0 * ragged)).min(0.8 * width);
        let land = |across: f32| self.land.turf_vertex(section.point(offset(across)), section.up, 0.0);
        let edge = self.frayed_edge(row, section.point(offset(0.0)));
        [
            self.ground_vertex(row, offset(0.0), edge, section.surface),
            land(frayed),
            land(frayed.midpoint(width)),
            land(width),
        ]
    }

    fn tended_run_off(
        &self,
        row: usize,
        hand: Hand,
        is_light: bool,
        offset: impl Fn(f32) -> f32,
    ) -> [Vertex; 4] {
        let section = self.section(row);
        let side = section.sides[hand as usize];
        let (width, surface) = (side.run_off_width, side.run_off_surface);
        let worn_width = WORN_WIDTH.min(width / 3.0);
        let [inner, outer] = if side.barrier.kind == BarrierKind::Open { [1.0; 2] } else { [0.8, 0.72] };
        // Metres across, how bare it is, and how much light gets there.
        [(0.0, 0.6, inner), (worn_width, 0.0, 1.0), (width - worn_width, 0.0, 1.0), (width, 0.0, outer)].map(
            |(across, bare, light)| {
                let offset = offset(across);
                let mut colour = self.surface_colour(surface, section.point(offset));
                if surface == Surface::Grass {
                    colour = (colour * if is_light { 1.12 } else { 0.8 })
                        .mix(self.land.style.palette.gravel.0, bare);
                } else if surface == section.surface && surface.is_loose() && self.is_fenced {
                    // A loose road is told from its run-off by the land's own colour.
                    colour = colour.mix(self.land.relief.turf(section.point(offset).xz()), 1.0 - bare);
                }
                self.ground_vertex(row, offset, colour * light, surface)
            },
        )
    }

    /// What lies beyond the barrier's foot, wherever the road is not raised.
    pub(super) fn join_land(&self, mesh: &mut MeshData, rows: &[usize], hand: Hand) {
        let is_raised = |row: usize| self.section(row).on_bridge;
        let is_grounded =
            |&from: &usize, &to: &usize| !is_raised(from) || self.is_enclosed() && !is_raised(to);
        for run in rows.chunk_by(is_grounded).filter(|run| run.len() > 1) {
            let across = |&row: &usize| {
                hand.left_to_right(if self.is_enclosed() {
                    self.verge(row, hand)
                } else {
                    self.shoulder(row, hand)
                })
            };
            mesh.grid(&Vec::from_iter(run.iter().flat_map(across)), VERGE.len());
        }
    }

    /// The shoulder that dips into open land, and the retaining wall below it.
    fn shoulder(&self, row: usize, hand: Hand) -> [Vertex; VERGE.len()] {
        let section = self.section(row);
        let [foot, edge, bottom] = section.bank(hand as usize);
        let side = section.sides[hand as usize];
        let top = |position: Vec3| {
            if !self.meets_floor(row, hand) {
                return self.land.turf_vertex(position, section.up, 0.0);
            }
            let colour = self.surface_colour(side.run_off_surface, position);
            Vertex { position, ..self.ground_vertex(row, 0.0, colour, side.run_off_surface) }
        };
        let wall = self.land.turf_vertex(edge, self.edge(row, hand).outward, 0.0);
        [top(foot), top(edge), wall, Vertex { position: bottom, ..wall }]
    }

    /// From the barrier's foot outwards, ending just under the land.
    fn verge(&self, row: usize, hand: Hand) -> [Vertex; VERGE.len()] {
        let (edge, land) = (self.edge(row, hand), self.land);
        // It stops halfway to any other part of the track, and short of the centre of a tight corner.
        let has_room = |&width: &f32| land.relief.distance(edge.at(width, 0.0).xz()) > width * 0.8;
        let full = VERGE[VERGE.len() - 1];
        let width = [full, full * 0.6, full * 0.3].into_iter().find(has_room).unwrap_or(full * 0.1);
        let bank =
            land.style.relief.bank * (0.4 + land.relief.field(edge.foot.xz(), 7.0, 1, 10)) * width / full;
        let points = VERGE.map(|out| {
            let point = edge.at(out / full * width, 0.0);
            let (ground, normal) = land.ground(point.xz()).unwrap_or((point, Vec3::Y));
            let height = point.y + (ground.y - 0.08 - point.y) * out / full;
            (point.with_y(if out == VERGE[1] { height + bank } else { height }), normal)
        });
        std::array::from_fn(|index| {
            let (position, land_normal) = points[index];
            let Some((outer, _)) = points.get(index + 1) else {
                return land.turf_vertex(position, land_normal, width);
            };
            let slope = (*outer - points[index.saturating_sub(1)].0).normalize_or(edge.outward);
            let normal = (Vec3::Y - slope * slope.y).normalize_or(edge.outward);
            land.turf_vertex(position, normal, VERGE[index] / full * width)
        })
    }
}

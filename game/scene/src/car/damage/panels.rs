//! Takes a body apart into what can come off, and what that leaves.

use glam::{Vec2, Vec3};
use hairpin_render::MeshData;
use hairpin_sim::{Damage, Panel};

use crate::car::body::assemble;
use crate::car::cockpit;
use crate::car::design::{Design, Part};
use crate::car::finish::Finish;
use crate::car::fit::Fit;
use crate::car::meshes::{daylight, standing_wheels};
use crate::car::shape::{Detail, Face, Outline, Skin, View};

/// The panel that a part of the design comes off with, by where its right half is.
fn panel_of(part: &Part, design: &Design) -> Option<Panel> {
    let skin =
        if part.is_shell() && design.arches.is_some() { return None } else { part.build(Detail::Near) };
    let middle = skin.centroid() / Vec3::new(design.width / 2.0, design.height, design.length);
    let [front, rear] = design.axles.map(|axle| axle / design.length);
    match middle.to_array() {
        [_, _, z] if z < front * 0.6 => Some(Panel::FrontBumper),
        [_, y, z] if z > rear + 0.03 => Some(if y > 0.6 { Panel::Wing } else { Panel::RearBumper }),
        [x, y, _] if x > 0.8 && y > 0.55 => Some(Panel::RightMirror),
        _ => None,
    }
}

/// One model's body at one detail, in pieces.
pub(crate) struct Breakable {
    /// What stays whatever happens.
    shell: Skin,
    /// By [`Panel`]: itself, and the hollow behind it.
    panels: [(Skin, Skin); Panel::ALL.len()],
    /// Whether its glass is drawn apart, to be seen through.
    pub(super) is_glazed: bool,
    /// Those that the far body has built in.
    pub(super) wheels: MeshData,
    /// Along the car: nothing behind this is pressed in.
    pub(super) rigid_from: Option<f32>,
}

impl Breakable {
    pub(crate) fn new(design: &Design, fit: &Fit, detail: Detail, is_striped: bool) -> Self {
        Self::of_parts(design, fit, detail, is_striped, |_| true)
    }

    /// What its driver sees of it. The cabin keeps its shape, or the body would come through the dashboard and doors.
    pub(crate) fn from_seat(design: &Design, fit: &Fit, is_striped: bool) -> Self {
        /// A crease can turn a face this many metres towards the eye.
        const MARGIN: f32 = 0.8;
        let mut body = Self::of_parts(design, fit, Detail::Near, is_striped, cockpit::is_seen);
        for skin in
            body.panels.iter_mut().flat_map(|(panel, hollow)| [panel, hollow]).chain([&mut body.shell])
        {
            cockpit::keep_in_sight(skin, design, fit, MARGIN);
        }
        Self { rigid_from: Some(cockpit::front_of_cabin(design, fit)), ..body }
    }

    fn of_parts(
        design: &Design,
        fit: &Fit,
        detail: Detail,
        is_striped: bool,
        is_kept: fn(&Part) -> bool,
    ) -> Self {
        let owners = Vec::from_iter(design.parts.iter().map(|part| panel_of(part, design)));
        let piece = |owner: Option<Panel>| {
            assemble(design, fit, detail, is_striped, |index, part| owners[index] == owner && is_kept(part))
        };
        let mut body = Self {
            shell: piece(None),
            panels: Panel::ALL.map(|panel| (piece(Some(panel)), Skin::default())),
            is_glazed: detail == Detail::Near,
            rigid_from: None,
            wheels: match detail {
                Detail::Far => standing_wheels(design, fit, detail).to_mesh(|corner| daylight(fit, corner)),
                _ => MeshData::new(),
            },
        };
        body.panels[Panel::LeftMirror as usize].0 =
            body.panels[Panel::RightMirror as usize].0.split_off(|point| -point.x);
        // An open-wheeled car has no doors or bonnet.
        if design.arches.is_some() {
            body.cut_panels(fit);
        }
        // Large faces could not crumple.
        let cell = detail.pick([0.24, 0.36, 0.7]);
        for skin in body.panels.iter_mut().map(|(panel, _)| panel).chain([&mut body.shell]) {
            dice(skin, fit, cell);
        }
        body
    }

    fn cut_panels(&mut self, fit: &Fit) {
        let [front, rear] = fit.axles;
        let (half, nose, tail) =
            (fit.size.x / 2.0, fit.centre.z - fit.size.z / 2.0, fit.centre.z + fit.size.z / 2.0);
        let (hub, belt) = (front.hub.y, front.hub.y + front.radius * 1.25);
        let door = [front.hub.z + front.radius + 0.35, rear.hub.z - rear.radius - 0.35];
        let bonnet = [nose + 0.3, front.hub.z + 0.3];
        let bumper = [Vec2::new(-half, fit.ground), Vec2::new(half, hub + front.radius * 0.4)];

        let mut cut = |panel: Panel, view: View, [low, high]: [Vec2; 2], beyond: f32, sunk: f32| {
            let is_left = panel == Panel::LeftDoor;
            let flip = |skin: Skin| if is_left { skin.mirrored() } else { skin };
            let outline = Outline::around([low, high, low.with_x(high.x), high.with_x(low.x)]);
            let mut shell = flip(std::mem::take(&mut self.shell));
            let out = view.towards_viewer();
            let is_outer = |face: &Face| {
                face.centre().dot(out) > beyond && face.area_vector().normalize_or_zero().dot(out) > -0.1
            };
            let taken = shell.take(view, &outline, is_outer);
            let mut hollow = taken.clone().refinished(Finish::Void);
            hollow.sink(view, &outline, Finish::Trim, |point| point - out * sunk);
            let middle = view.lift(low.midpoint(high), view.depth(taken.centroid() - out * sunk * 0.6));
            if !taken.faces.is_empty() {
                innards(&mut hollow, view, middle, high - low, sunk);
            }
            self.shell = flip(shell);
            self.panels[panel as usize].0.add(flip(taken));
            self.panels[panel as usize].1 = flip(hollow);
        };
        cut(Panel::FrontBumper, View::Front, bumper, -(front.hub.z - front.radius - 0.12), 0.1);
        cut(
            Panel::RearBumper,
            View::Rear,
            bumper.map(|it| it + Vec2::Y * 0.05),
            (rear.hub.z + rear.radius + 0.12).max(tail - 0.6),
            0.1,
        );
        cut(
            Panel::Bonnet,
            View::Top,
            [Vec2::new(-half * 0.58, bonnet[0]), Vec2::new(half * 0.58, bonnet[1])],
            hub + 0.1,
            0.2,
        );
        for panel in [Panel::RightDoor, Panel::LeftDoor] {
            cut(
                panel,
                View::Side,
                [Vec2::new(door[0], hub - 0.08), Vec2::new(door[1], belt)],
                half * 0.7,
                0.16,
            );
        }
    }

    /// All that is still on the car.
    pub(super) fn left_by(&self, damage: Damage) -> Skin {
        let mut skin = self.shell.clone();
        for (panel, (whole, hollow)) in Panel::ALL.into_iter().zip(&self.panels) {
            skin.add(if panel.is_lost(damage) { hollow } else { whole }.clone());
        }
        skin
    }

    pub(crate) fn panel(&self, panel: Panel) -> &Skin {
        &self.panels[panel as usize].0
    }
}

/// What shows in a hollow of this `size`: an engine from above, and otherwise bars.
fn innards(hollow: &mut Skin, view: View, middle: Vec3, size: Vec2, depth: f32) {
    // Each is its middle and its size, as shares of the hollow's, and how far it stands out.
    let blocks: &[([f32; 4], f32, Finish)] = match view {
        View::Top => &[
            ([0.0, 0.05, 0.55, 0.7], 0.6, Finish::Iron),
            ([-0.17, 0.05, 0.13, 0.62], 1.1, Finish::Alloy),
            ([0.17, 0.05, 0.13, 0.62], 1.1, Finish::Alloy),
            ([0.4, 0.25, 0.13, 0.25], 0.7, Finish::Amber),
        ],
        View::Side => {
            &[([0.0, 0.15, 1.0, 0.09], 0.5, Finish::Alloy), ([0.0, -0.22, 1.0, 0.09], 0.5, Finish::Iron)]
        }
        View::Front | View::Rear => &[([0.0, 0.2, 0.72, 0.2], 1.8, Finish::Iron)],
    };
    for &([x, y, width, height], thickness, finish) in blocks {
        let mut block = MeshData::new();
        let centre = middle + view.lift(Vec2::new(x, y) * size, 0.0);
        let any = hairpin_render::Material::Matte.of(hairpin_render::Rgb::WHITE);
        block.cuboid(centre, view.lift(Vec2::new(width, height) * size, thickness * depth), any);
        for side in block.vertices.chunks(4) {
            hollow.add_flat(&Vec::from_iter(side.iter().map(|vertex| vertex.position)), finish);
        }
    }
}

/// Slices a skin across the car and along it, every `cell` metres.
fn dice(skin: &mut Skin, fit: &Fit, cell: f32) {
    for axis in [Vec3::X, Vec3::Z] {
        let slices = (fit.size.dot(axis) / 2.0 / cell) as i16;
        for slice in -slices..=slices {
            let at = fit.centre.dot(axis) + f32::from(slice) * cell;
            skin.slice(|_| true, |point| point.dot(axis) - at);
        }
    }
}

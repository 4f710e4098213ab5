//! Revs, speed, gear and shift lights, as two dials or as a racing display. They shine by themselves, day and night.
//!
//! A panel faces +z, and is about half a unit wide.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use hairpin_render::{DrawList, Finish, Gpu, Instance, Material, Mesh, MeshData, Rgb, Vertex};
use hairpin_sim::{CarSpec, Telemetry};

use super::{PanelKind, add_skin, from_above};
use crate::car::lettering::text_outlines;
use crate::car::shape::{Detail, Outline, Pod};

/// The rev counter's middle and the speedometer's, and their radius.
const DIALS: [Vec2; 2] = [vec2(-0.128, -0.004), vec2(0.128, -0.004)];
const RADIUS: f32 = 0.086;
/// A needle turns clockwise from half past seven to half past four.
const SWEEP: [f32; 2] = [TAU * 5.0 / 8.0, -TAU / 8.0];
/// The shares of the limiter at which the first shift light comes on, and at which all turn blue.
const SHIFT_LIGHTS: [f32; 2] = [0.72, 0.97];
const LIGHTS: u8 = 9;
const RED_LINE: f32 = 0.9;
const BAR_CELLS: u8 = 24;
/// Between one layer of print and the next. Far from the world's origin, less would flicker.
const LAYER: f32 = 0.004;
/// The digits, and then the gears that are none.
const SIGNS: [char; 12] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'N', 'R'];

const INK: Finish = Material::Glow.of(Rgb::hex(0x8e9298));
const FAINT: Finish = Material::Glow.of(Rgb::hex(0x4a5058));
const UNLIT: Finish = Material::Glow.of(Rgb::hex(0x1c2026));
const FACE: Finish = Material::Matte.of(Rgb::hex(0x101114));
const NEEDLE: Finish = Material::Glow.of(Rgb::hex(0xd04410));
const RED: Finish = Material::Glow.of(Rgb::hex(0xb81c12));
const AMBER: Finish = Material::Glow.of(Rgb::hex(0xb87c10));
const GREEN: Finish = Material::Glow.of(Rgb::hex(0x18a030));
const BLUE: Finish = Material::Glow.of(Rgb::hex(0x2858e8));

/// What a panel shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    /// Of the whole scale, from 0 to 1.
    pub(super) needles: [f32; 2],
    pub(super) speed: u16,
    /// One of the [`SIGNS`].
    pub(super) gear: usize,
    /// How many are lit, and whether it is time to change up.
    pub(super) lights: (u8, bool),
}

/// The ends of the two scales, and how they are marked.
#[derive(Clone, Copy)]
pub(super) struct Scales {
    limiter: f32,
    /// The figures of the rev counter, in thousands, and of the speedometer: the step between two, and how many steps.
    marks: [(u16, u16); 2],
    /// What 1 m/s shows as.
    unit: f32,
}

impl Scales {
    pub(super) fn new(spec: &CarSpec, in_miles: bool) -> Self {
        let (limiter, unit) = (spec.engine.limiter_rpm, if in_miles { 2.236_936 } else { 3.6 });
        // Where the drag of a slippery body takes all the power.
        let top_speed = (spec.engine.power_kw() * 1000.0 / 0.42).cbrt() * unit;
        let marks = |top: f32, most: f32, round: f32| {
            let step = (top / most / round).ceil().max(1.0) * round;
            (step as u16, (top / step).ceil().max(1.0) as u16)
        };
        Self { limiter, marks: [marks(limiter / 1000.0, 9.0, 1.0), marks(top_speed, 6.0, 10.0)], unit }
    }

    fn end(&self, dial: usize) -> f32 {
        f32::from(self.marks[dial].0) * f32::from(self.marks[dial].1) * [1000.0, 1.0][dial]
    }

    pub(super) fn read(&self, car: &Telemetry) -> Reading {
        let (speed, [first, all]) = (car.speed() * self.unit, SHIFT_LIGHTS);
        let lit = (car.rpm / self.limiter - first) / (all - first);
        Reading {
            needles: [car.rpm / self.end(0), speed / self.end(1)].map(|share| share.clamp(0.0, 1.0)),
            speed: (speed.round() as u16).min(999),
            gear: match car.gear {
                ..0 => 11,
                0 => 10,
                forward => usize::from(forward.unsigned_abs().min(9)),
            },
            lights: (((lit * f32::from(LIGHTS)).ceil() as u8).min(LIGHTS), lit >= 1.0),
        }
    }
}

/// Where the parts that both kinds of panel have are, each with its height.
struct Layout {
    gear: (Vec2, f32),
    /// Its last digit.
    speed: (Vec2, f32),
    /// The right-hand end of the shift lights.
    lights: (Vec2, f32),
}

const ON_DIALS: Layout = Layout {
    gear: (vec2(0.0, -0.004), 0.06),
    speed: (vec2(0.142, -0.067), 0.023),
    lights: (vec2(0.068, 0.086), 0.013),
};
const ON_DISPLAY: Layout = Layout {
    gear: (vec2(0.0, -0.035), 0.082),
    speed: (vec2(0.155, -0.026), 0.05),
    lights: (vec2(0.15, 0.074), 0.022),
};

pub(super) struct Dials {
    scales: Scales,
    has_needles: bool,
    face: Mesh,
    /// These are 1 high or 1 long.
    signs: [Mesh; SIGNS.len()],
    needle: Mesh,
    /// Green, amber, red and blue.
    lights: [Mesh; 4],
    /// Below the red line and above it.
    cells: [Mesh; 2],
}

impl Dials {
    pub(super) fn new(gpu: &Gpu, kind: PanelKind, spec: &CarSpec, in_miles: bool) -> Self {
        let (scales, has_needles) = (Scales::new(spec, in_miles), kind == PanelKind::Dials);
        let units = if in_miles { "MPH" } else { "KM/H" };
        let mut face = if has_needles { dial_faces(&scales, units) } else { display_face(units) };
        let layout = if has_needles { &ON_DIALS } else { &ON_DISPLAY };
        for light in 0..LIGHTS {
            flat(
                &mut face,
                Outline::circle(light_at(layout, light), layout.lights.1 / 2.0, 10).points(),
                1.0,
                UNLIT,
            );
        }
        let upload = |draw: &dyn Fn(&mut MeshData)| {
            let mut mesh = MeshData::new();
            draw(&mut mesh);
            gpu.upload(&mesh)
        };
        let needle = [vec2(-0.2, -0.05), vec2(1.0, -0.018), vec2(1.0, 0.018), vec2(-0.2, 0.05)];
        let disc = Outline::circle(Vec2::ZERO, 0.5, 10);
        Self {
            scales,
            has_needles,
            face: gpu.upload(&face),
            signs: SIGNS
                .map(|sign| upload(&|mesh| print(mesh, &sign.to_string(), (Vec2::ZERO, 1.0), 0.0, INK))),
            needle: upload(&|mesh| flat(mesh, &needle, 0.0, NEEDLE)),
            lights: [GREEN, AMBER, RED, BLUE]
                .map(|finish| upload(&|mesh| flat(mesh, disc.points(), 0.0, finish))),
            cells: [AMBER, RED].map(|finish| upload(&|mesh| flat(mesh, &cell(Vec2::ZERO, 1.0), 0.0, finish))),
        }
    }

    pub(super) fn submit(&self, car: &Telemetry, panel: Instance, list: &mut DrawList) {
        let Reading { needles, speed, gear, lights: (lit, is_due) } = self.scales.read(car);
        let layout = if self.has_needles { &ON_DIALS } else { &ON_DISPLAY };
        list.add(&self.face, panel);
        let mut put = |mesh, (place, size): (Vec2, f32), angle| {
            let (scale, turn) = (Vec3::splat(size), Quat::from_rotation_z(angle));
            let on_panel = Affine3A::from_scale_rotation_translation(scale, turn, place.extend(3.0 * LAYER));
            list.add(mesh, Instance { transform: panel.transform * on_panel, ..panel });
        };
        put(&self.signs[gear], layout.gear, 0.0);
        let (last, height) = layout.speed;
        for (column, power) in (0_u8..).zip([1, 10, 100]).filter(|(_, power)| speed >= *power || *power == 1)
        {
            let place = last - Vec2::X * f32::from(column) * height * 0.7;
            put(&self.signs[usize::from(speed / power % 10)], (place, height), 0.0);
        }
        for light in 0..lit {
            let colour = if is_due { 3 } else { usize::from(light * 3 / LIGHTS) };
            put(&self.lights[colour], (light_at(layout, light), layout.lights.1), 0.0);
        }
        if self.has_needles {
            for (middle, share) in DIALS.into_iter().zip(needles) {
                put(&self.needle, (middle, RADIUS * 0.9), angle_of(share));
            }
        } else {
            for index in 0..(needles[0] * f32::from(BAR_CELLS)).round() as u8 {
                put(&self.cells[usize::from(self.scales.is_red(cell_share(index)))], cell_at(index), 0.0);
            }
        }
    }
}

impl Scales {
    fn is_red(&self, share: f32) -> bool {
        share * self.end(0) >= self.limiter * RED_LINE
    }
}

fn angle_of(share: f32) -> f32 {
    SWEEP[0] + (SWEEP[1] - SWEEP[0]) * share
}

fn light_at(layout: &Layout, light: u8) -> Vec2 {
    layout.lights.0 * vec2(2.0 * f32::from(light) / f32::from(LIGHTS - 1) - 1.0, 1.0)
}

fn cell_share(index: u8) -> f32 {
    (f32::from(index) + 0.5) / f32::from(BAR_CELLS)
}

fn cell_at(index: u8) -> (Vec2, f32) {
    (vec2(0.34 * (cell_share(index) - 0.5), 0.036), 0.028)
}

fn cell(middle: Vec2, height: f32) -> [Vec2; 4] {
    [vec2(-0.26, -0.5), vec2(0.14, -0.5), vec2(0.26, 0.5), vec2(-0.14, 0.5)]
        .map(|corner| middle + corner * height)
}

/// Its normal leans down, so that it never mirrors the sun or the sky.
fn flat(mesh: &mut MeshData, corners: &[Vec2], layer: f32, finish: Finish) {
    let vertex = |corner: &Vec2| Vertex::new(corner.extend(layer * LAYER), vec3(0.0, -0.6, 0.8), finish);
    if corners.len() >= 3 {
        mesh.face(&Vec::from_iter(corners.iter().map(vertex)));
    }
}

fn print(mesh: &mut MeshData, text: &str, (middle, height): (Vec2, f32), layer: f32, finish: Finish) {
    text_outlines(text, middle, height).iter().for_each(|stroke| flat(mesh, stroke.points(), layer, finish));
}

/// A case with its open side just behind the print.
fn case(size: Vec3) -> MeshData {
    let mut mesh = MeshData::new();
    let pod = Pod::new(Vec3::Z * (-size.z / 2.0 - LAYER), size, 0.72)
        .build(crate::car::finish::Finish::Trim, Detail::Near);
    add_skin(&mut mesh, &pod, Material::Matte.of(Rgb::hex(0x2a2b30)), from_above);
    mesh
}

fn dial_faces(scales: &Scales, units: &str) -> MeshData {
    let mut mesh = case(vec3(0.52, 0.235, 0.2));
    for (dial, middle) in DIALS.into_iter().enumerate() {
        let bezel = Material::Matte.of(Rgb::hex(0xa0a4ac));
        flat(&mut mesh, Outline::circle(middle, RADIUS * 1.05, 32).points(), 0.0, bezel);
        flat(&mut mesh, Outline::circle(middle, RADIUS, 32).points(), 1.0, FACE);
        flat(&mut mesh, Outline::circle(middle, RADIUS * 0.13, 12).points(), 4.0, UNLIT);
        let (step, steps) = scales.marks[dial];
        for tick in 0..=2 * steps {
            let share = f32::from(tick) / f32::from(2 * steps);
            let (way, is_major) = (Vec2::from_angle(angle_of(share)), tick % 2 == 0);
            let finish = if dial == 0 && scales.is_red(share) { RED } else { INK };
            let (inner, half) = if is_major { (0.83, 0.024) } else { (0.89, 0.014) };
            let corners = [vec2(inner, -half), vec2(0.97, -half), vec2(0.97, half), vec2(inner, half)];
            flat(&mut mesh, &corners.map(|corner| middle + way.rotate(corner) * RADIUS), 2.0, finish);
            if is_major {
                let (reach, height) = [(0.65, 0.021), (0.58, 0.0155)][dial];
                print(
                    &mut mesh,
                    &(tick / 2 * step).to_string(),
                    (middle + way * RADIUS * reach, height),
                    2.0,
                    finish,
                );
            }
        }
    }
    print(&mut mesh, "RPM", (DIALS[0] - Vec2::Y * 0.06, 0.014), 2.0, FAINT);
    print(&mut mesh, units, (vec2(0.0, -0.062), 0.016), 2.0, FAINT);
    mesh
}

fn display_face(units: &str) -> MeshData {
    let mut mesh = case(vec3(0.44, 0.225, 0.05));
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
    let screen = Outline::around(corners.map(|corner| corner * vec2(0.19, 0.092))).rounded(0.02, 3);
    flat(&mut mesh, screen.points(), 0.0, FACE);
    for (middle, height) in (0..BAR_CELLS).map(cell_at) {
        flat(&mut mesh, &cell(middle, height), 1.0, UNLIT);
    }
    print(&mut mesh, "RPM", (vec2(-0.135, 0.002), 0.018), 1.0, FAINT);
    print(&mut mesh, units, (vec2(0.125, -0.069), 0.018), 1.0, FAINT);
    mesh
}

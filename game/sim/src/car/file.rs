//! The car file: its keys and their limits. docs/CARS.md describes each.

use std::f32::consts::TAU;

use glam::Vec3;
use hairpin_content::{ContentError, Expected, KeyProblem, Table, TomlTree};

use super::{Axle, CarSpec, Engine, Transmission, Tyres, Wheel};
use crate::math::{GRAVITY, square};
use crate::time::ticks;

const ROOT_KEYS: &[&str] =
    &["format", "name", "description", "body", "chassis", "engine", "transmission", "tyres", "front", "rear"];
const CHASSIS_KEYS: &[&str] = &[
    "mass",
    "length",
    "width",
    "height",
    "wheelbase",
    "front_weight",
    "centre_of_mass_height",
    "steering_lock",
    "drag_area",
];
const AXLE_KEYS: &[&str] = &[
    "wheel_radius",
    "wheel_width",
    "grip",
    "peak_slip_angle",
    "spring_frequency",
    "damping",
    "anti_roll",
    "travel",
    "braking",
    "downforce_area",
];

pub(super) fn parse(source: &str) -> Result<CarSpec, ContentError> {
    let document = TomlTree::parse(source, CarSpec::MAX_BYTES)?;
    let root = document.root(ROOT_KEYS)?;
    let (name, description) = root.name_and_description()?;

    let chassis = root.table("chassis", CHASSIS_KEYS)?;
    let mass = chassis.number("mass", 150.0..=4000.0)?;
    let length = chassis.number("length", 2.0..=5.5)?;
    let size = Vec3::new(chassis.number("width", 1.3..=2.2)?, chassis.number("height", 0.8..=2.2)?, length);
    // To the millimetre, since in floats 4.2 - 0.5 is less than 3.7.
    let [shortest, longest] =
        [(0.6 * length).min(1.8), length - 0.5].map(|metres| (metres * 1000.0).round() / 1000.0);
    let wheelbase = chassis.number("wheelbase", shortest..=longest)?;
    let front_weight = chassis.number("front_weight", 0.35..=0.65)?;
    let centre_of_mass_height = chassis.number("centre_of_mass_height", 0.2..=0.7)?;

    let axle = |key: &str, weight: f32, z: f32| {
        let table = root.table(key, AXLE_KEYS)?;
        let radius = table.number("wheel_radius", 0.15..=0.5)?;
        let width = table.number("wheel_width", 0.12..=0.45)?;
        let wheels = [-0.5, 0.5].map(|side| {
            let hub = Vec3::new(side * (size.x - width), radius - centre_of_mass_height, z);
            Wheel { hub, radius, width }
        });
        Ok::<_, ContentError>((read_axle(&table, mass, weight, radius)?, wheels))
    };
    let (front, front_wheels) = axle("front", front_weight, -wheelbase * (1.0 - front_weight))?;
    let (rear, rear_wheels) = axle("rear", 1.0 - front_weight, wheelbase * front_weight)?;

    Ok(CarSpec {
        name,
        description,
        body: root.choice("body")?,
        size,
        mass,
        centre_of_mass_height,
        wheels: [front_wheels[0], front_wheels[1], rear_wheels[0], rear_wheels[1]],
        engine: read_engine(&root)?,
        transmission: read_transmission(&root)?,
        axles: [front, rear],
        tyres: read_tyres(&root)?,
        steering_lock: chassis.number("steering_lock", 20.0..=50.0)?.to_radians(),
        drag_area: chassis.number("drag_area", 0.3..=3.0)?,
    })
}

fn read_axle(table: &Table<'_>, mass: f32, weight: f32, radius: f32) -> Result<Axle, ContentError> {
    let corner_mass = mass * weight / 2.0;
    // Stiffer springs than these limits allow would oscillate at 60 steps a second.
    let frequency = TAU * table.number("spring_frequency", 1.0..=3.2)?;
    let spring = corner_mass * square(frequency);
    Ok(Axle {
        corner_mass,
        spring,
        damper: 2.0 * table.number("damping", 0.2..=0.8)? * corner_mass * frequency,
        anti_roll: table.number("anti_roll", 0.0..=1.0)? * spring,
        travel: table.number("travel", 0.04..=0.3)?,
        grip: table.number("grip", 0.5..=2.0)?,
        peak_slip_angle: table.number("peak_slip_angle", 4.0..=15.0)?.to_radians(),
        brake_torque: table.number("braking", 0.1..=3.0)? * mass * GRAVITY * radius / 2.0,
        downforce_area: table.optional_number("downforce_area", 0.0..=3.0)?.unwrap_or(0.0),
    })
}

fn read_engine(root: &Table<'_>) -> Result<Engine, ContentError> {
    let table = root.table("engine", &["cylinders", "idle_rpm", "limiter_rpm", "rpm", "torque"])?;
    let idle_rpm = table.number("idle_rpm", 500.0..=6000.0)?;
    let rpm = table.numbers("rpm", 2..=32, 0.0..=20_000.0)?;
    let torque = table.numbers("torque", 2..=32, 10.0..=2000.0)?;
    if !rpm.is_sorted_by(|a, b| a + 1.0 <= *b) {
        return Err(table.error("rpm", KeyProblem::NotRising));
    }
    if torque.len() != rpm.len() {
        return Err(table.error("torque", KeyProblem::NotAsLongAs { other: "rpm", count: rpm.len() }));
    }
    let cylinders = table.number("cylinders", 1.0..=16.0)?;
    if cylinders.fract() != 0.0 {
        return Err(table.error("cylinders", KeyProblem::MustBe(Expected::WholeNumber)));
    }
    Ok(Engine {
        cylinders: cylinders as u8,
        idle_rpm,
        limiter_rpm: table.number("limiter_rpm", 2.0 * idle_rpm..=20_000.0)?,
        peak_torque: torque.iter().copied().fold(0.0, f32::max),
        curve: rpm.into_iter().zip(torque).collect(),
    })
}

fn read_transmission(root: &Table<'_>) -> Result<Transmission, ContentError> {
    let keys = ["gears", "final_drive", "shift_time", "front_share", "differential_lock"];
    let table = root.table("transmission", &keys)?;
    let gears = table.numbers("gears", 1..=9, 0.3..=6.0)?;
    if !gears.is_sorted_by(|a, b| a > b) {
        return Err(table.error("gears", KeyProblem::GearsNotFalling));
    }
    let final_drive = table.number("final_drive", 1.5..=8.0)?;
    Ok(Transmission {
        ratios: gears.iter().map(|gear| gear * final_drive).collect(),
        shift_ticks: ticks(table.number("shift_time", 0.0..=1.0)?) as u8,
        front_share: table.number("front_share", 0.0..=1.0)?,
        differential_lock: table.number("differential_lock", 0.0..=0.9)?,
    })
}

fn read_tyres(root: &Table<'_>) -> Result<Tyres, ContentError> {
    let table = root.table("tyres", &["load_sensitivity", "traction", "sliding_grip", "loose_grip"])?;
    Ok(Tyres {
        load_sensitivity: table.number("load_sensitivity", 0.0..=0.2)?,
        traction: table.number("traction", 0.8..=1.3)?,
        sliding_grip: table.number("sliding_grip", 0.6..=1.0)?,
        loose_grip: table.number("loose_grip", 0.5..=1.5)?,
    })
}

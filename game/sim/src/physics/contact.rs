//! A touch between a body and something else.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub point: Vec3,
    /// The direction in which the body is pushed.
    pub normal: Vec3,
    /// N s. Divided by the body's mass, it is the change of speed.
    pub impulse: f32,
    pub sliding_speed: f32,
    pub kind: ContactKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    Barrier,
    Car,
    /// A car's chassis or a prop on the ground. For a car, that is after a hard landing or on its roof.
    Ground,
    /// Something loose, which gives way.
    Prop,
}

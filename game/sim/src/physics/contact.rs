//! A touch between a body and something else.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub point: Vec3,
    /// The way that the car is pushed.
    pub normal: Vec3,
    /// N s. Divided by the car's mass, it is the speed that the hit took.
    pub impulse: f32,
    pub sliding_speed: f32,
    pub kind: ContactKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    Barrier,
    Car,
    /// The body itself on the ground, after a hard landing or on its roof.
    Ground,
    /// Something loose, which gives way.
    Prop,
}

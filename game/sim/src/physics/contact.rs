//! A touch between a body and something else.

use glam::Vec3;
use hairpin_content::PropKind;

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
    /// A car's chassis on the ground, after a hard landing or on its roof.
    Ground,
    /// Something loose, which gives way.
    Prop(PropKind),
    Ball,
}

impl ContactKind {
    /// Replays store a kind as its place here, so a new one goes last.
    pub const ALL: [Self; 9] = [
        Self::Barrier,
        Self::Car,
        Self::Ground,
        Self::Prop(PropKind::Cone),
        Self::Prop(PropKind::Bale),
        Self::Prop(PropKind::Barrel),
        Self::Prop(PropKind::Crate),
        Self::Prop(PropKind::Board),
        Self::Ball,
    ];
}

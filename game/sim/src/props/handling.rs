//! How each kind of prop flies.

use std::sync::LazyLock;

use hairpin_content::PropKind;

use crate::physics::Hull;

pub(super) struct Handling {
    /// kg
    pub(super) mass: f32,
    /// The share of a closing speed with which it rebounds.
    pub(super) bounce: f32,
    /// A car's box has an upright nose, which would only push a prop along. A real one also throws it up and aside, by
    /// these shares of the closing speed, and spins it by so many rad/s for each m/s.
    pub(super) lift: f32,
    pub(super) scatter: f32,
    pub(super) tumble: f32,
    /// The shares of its speed that the air takes in a second: of all of it, and of that through its front.
    pub(super) drag: f32,
    pub(super) face_drag: f32,
    pub(super) friction: f32,
    /// The share of its spin that it loses in a second on the ground.
    pub(super) rolling: f32,
}

impl Handling {
    const CONE: Self = Self {
        mass: 4.0,
        bounce: 0.3,
        lift: 0.25,
        scatter: 0.18,
        tumble: 0.8,
        drag: 0.8,
        face_drag: 0.0,
        friction: 0.7,
        rolling: 3.0,
    };
    /// It thuds, and is shoved more than thrown.
    const BALE: Self = Self {
        mass: 40.0,
        bounce: 0.05,
        lift: 0.13,
        scatter: 0.24,
        tumble: 0.2,
        drag: 0.5,
        friction: 0.9,
        ..Self::CONE
    };
    /// It bounces, and rolls a long way.
    const BARREL: Self = Self {
        mass: 22.0,
        bounce: 0.45,
        lift: 0.22,
        tumble: 0.45,
        drag: 0.3,
        friction: 0.5,
        rolling: 0.6,
        ..Self::CONE
    };
    const CRATE: Self =
        Self { mass: 28.0, bounce: 0.22, lift: 0.19, scatter: 0.22, tumble: 0.35, drag: 0.45, ..Self::CONE };
    /// It sails up, stalls and flutters down.
    const BOARD: Self = Self {
        mass: 5.0,
        bounce: 0.1,
        lift: 0.45,
        scatter: 0.12,
        tumble: 0.5,
        drag: 0.6,
        face_drag: 3.0,
        ..Self::CONE
    };

    pub(super) fn of(kind: PropKind) -> &'static Self {
        match kind {
            PropKind::Cone => &Self::CONE,
            PropKind::Bale => &Self::BALE,
            PropKind::Barrel => &Self::BARREL,
            PropKind::Crate => &Self::CRATE,
            PropKind::Board => &Self::BOARD,
        }
    }
}

pub(super) fn hull(kind: PropKind) -> &'static Hull {
    static HULLS: LazyLock<[Hull; PropKind::ALL.len()]> =
        LazyLock::new(|| PropKind::ALL.map(|kind| Hull::of_prop(kind, Handling::of(kind).mass)));
    &HULLS[kind as usize]
}

//! What the ground gives a tyre, dry or wet. Water never adds grip, so a shower cannot make a lap faster.

use hairpin_content::Surface;

/// The share of its dry grip that a soaked kerb or white line keeps.
const WET_PAINT: f32 = 0.56;

/// A surface as wet as it is now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traction {
    pub(crate) surface: Surface,
    /// The share of its dry grip that is left. It is exactly 1 on dry ground.
    pub(crate) kept: f32,
}

impl Traction {
    /// `wetness` is from 0 to 1.
    pub(crate) fn new(surface: Surface, wetness: f32) -> Self {
        let soaked = match surface {
            Surface::Asphalt => 0.7,
            Surface::Kerb => WET_PAINT,
            Surface::Grass => 0.75,
            Surface::Dirt => 0.8,
            // These drain, or are wet already.
            Surface::Gravel | Surface::Snow => 0.88,
            Surface::Sand => 0.95,
            Surface::Water => 1.0,
        };
        Self { surface, kept: 1.0 - (1.0 - soaked) * wetness }
    }

    /// Paint grips like the road while it is dry.
    pub(crate) fn painted(surface: Surface, wetness: f32) -> Self {
        Self { surface, ..Self::new(Surface::Kerb, wetness) }
    }

    /// Friction as a share of that on dry asphalt.
    pub(crate) fn grip(self) -> f32 {
        self.surface.grip() * self.kept
    }
}

impl From<Surface> for Traction {
    fn from(dry: Surface) -> Self {
        Self::new(dry, 0.0)
    }
}

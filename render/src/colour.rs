//! Colours in linear light.

use std::ops::{Add, Mul};

use glam::Vec3;

/// A colour in linear light. Parts above 1 are brighter than white paint in the sun.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub Vec3);

impl Rgb {
    pub const WHITE: Self = Self::grey(1.0);

    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self(Vec3::new(red, green, blue))
    }

    pub const fn grey(level: f32) -> Self {
        Self::new(level, level, level)
    }

    /// From sRGB as a paint program writes it: `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self::srgb([red, green, blue])
    }

    pub const fn srgb([red, green, blue]: [u8; 3]) -> Self {
        Self::new(decode(red), decode(green), decode(blue))
    }

    /// This colour at `amount` 0 and `other` at 1; `amount` is clamped.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(self.0.lerp(other.0, amount.clamp(0.0, 1.0)))
    }

    /// How bright it looks (Rec. 709 weights).
    pub fn luminance(self) -> f32 {
        self.0.dot(Vec3::new(0.2126, 0.7152, 0.0722))
    }

    pub(crate) fn with(self, fourth: f32) -> [f32; 4] {
        self.0.extend(fourth).to_array()
    }
}

/// A cubic fit to the sRGB curve, since `powf` is not `const`. It is within 0.002 everywhere.
const fn decode(byte: u8) -> f32 {
    let x = byte as f32 / 255.0;
    x * (x * (x * 0.305_306 + 0.682_171) + 0.012_523)
}

impl Mul<f32> for Rgb {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

impl Mul for Rgb {
    type Output = Self;
    fn mul(self, filter: Self) -> Self {
        Self(self.0 * filter.0)
    }
}

impl Add for Rgb {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

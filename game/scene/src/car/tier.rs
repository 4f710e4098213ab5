//! Levels of detail for cars: those that look largest get the most triangles.

use glam::{FloatExt, Vec3};
use hairpin_render::{Camera, Settings};

use super::shape::Detail;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(clap::ValueEnum))]
pub(super) enum Tier {
    /// The near body, with a cabin to look into.
    Showpiece,
    /// The middle body, with spokes.
    Close,
    /// The middle body on plain wheels.
    Middling,
    /// The far body, all in one mesh.
    Distant,
}

/// How many metres away a tier is still used, and how many cars may have it or a better one, each on
/// the lightest and on the best preset.
const LIMITS: [(Tier, [f32; 2], [f32; 2]); 3] = [
    (Tier::Showpiece, [20.0, 35.0], [0.0, 6.0]),
    (Tier::Close, [20.0, 35.0], [2.0, 8.0]),
    (Tier::Middling, [45.0, 110.0], [4.0, 16.0]),
];

impl Tier {
    pub(super) fn body(self) -> Detail {
        match self {
            Self::Showpiece => Detail::Near,
            Self::Close | Self::Middling => Detail::Middle,
            Self::Distant => Detail::Far,
        }
    }

    /// The best that a race is drawn with.
    pub(super) fn best(settings: Settings) -> Self {
        if settings.detail > Settings::LOW.detail { Self::Showpiece } else { Self::Close }
    }

    /// One for each position. The camera's subject comes first, and cars beside the picture last.
    pub(super) fn assign(
        positions: impl Iterator<Item = Vec3>,
        camera: &Camera,
        settings: Settings,
    ) -> Vec<Self> {
        const CAR_RADIUS: f32 = 3.0; // m
        const USUAL_ASPECT: f32 = 16.0 / 9.0;
        /// Metres added to the rank of a car that only a wider picture could show.
        const ASIDE: f32 = 30.0;
        let (forward, zoom) = (camera.forward(), camera.zoom());
        let spread = (camera.fov_y / 2.0).tan() * USUAL_ASPECT;
        let distance_and_rank = |position: Vec3| {
            let offset = position - camera.position;
            let depth = offset.dot(forward);
            let distance = if depth < -CAR_RADIUS { f32::INFINITY } else { offset.length() / zoom };
            let is_aside = offset.reject_from_normalized(forward).length() > depth * spread + CAR_RADIUS;
            (
                distance,
                distance / 2.0 + offset.distance(forward * camera.focus) / zoom + ASIDE * f32::from(is_aside),
            )
        };
        let richness = f32::inverse_lerp(Settings::LOW.detail, Settings::HIGH.detail, settings.detail);
        let allowed = |[lightest, best]: [f32; 2]| lightest.lerp(best, richness);
        let cars: Vec<(f32, f32)> = positions.map(distance_and_rank).collect();
        let mut ranks: Vec<f32> = cars.iter().map(|car| car.1).collect();
        ranks.sort_by(f32::total_cmp);
        let tier = |&(distance, rank): &(f32, f32)| {
            let before = ranks.partition_point(|other| *other < rank) as f32;
            let limit = LIMITS
                .into_iter()
                .find(|&(_, reach, most)| distance < allowed(reach) && before < allowed(most));
            limit.map_or(Self::Distant, |(tier, ..)| tier)
        };
        cars.iter().map(tier).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_nearest_of_a_pack_get_fine_bodies() {
        let camera = Camera::looking_at(Vec3::ZERO, Vec3::NEG_Z, 1.0);
        let counts = |settings| {
            let tiers = Tier::assign(
                (-1..31).map(|place| Vec3::NEG_Z * (place as f32 * 7.0 + 3.0)),
                &camera,
                settings,
            );
            [Tier::Showpiece, Tier::Close, Tier::Middling, Tier::Distant]
                .map(|tier| tiers.iter().filter(|&&own| own == tier).count())
        };
        assert_eq!(counts(Settings::HIGH), [5, 0, 11, 16]);
        assert_eq!(counts(Settings::LOW), [0, 2, 2, 28]);
    }

    #[test]
    fn rivals_beside_the_camera_do_not_take_the_subjects_detail() {
        let subject = Vec3::new(0.0, -1.5, -6.5);
        let camera = Camera::looking_at(Vec3::ZERO, subject + Vec3::Y, 1.0);
        let cars =
            [Vec3::new(-2.5, -1.5, -2.0), Vec3::new(2.5, -1.5, -3.0), Vec3::new(0.0, -1.5, -1.0), subject];
        assert_eq!(Tier::assign(cars.into_iter(), &camera, Settings::LOW)[3], Tier::Close);
    }
}

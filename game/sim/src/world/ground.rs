//! What a wheel finds under it: road, kerb or run-off.

use glam::Vec3;
use hairpin_content::Surface;

use crate::route::{KERB_HEIGHT, Route};
use crate::vehicle::{Ground, GroundPatch};

/// Run-off is soft, so it drags in proportion to speed: the share of a wheel's load for each m/s.
const RUN_OFF_DRAG: f32 = 0.007;

/// The road round one section, as something for wheels to stand on.
pub(super) struct RoadGround<'a> {
    pub(super) road: &'a Route,
    pub(super) section: usize,
}

impl Ground for RoadGround<'_> {
    fn patch(&self, point: Vec3) -> GroundPatch {
        let road = self.road;
        let place = road.locate(point, self.section);
        let section = &road.sections()[place.section];
        let beyond_road = place.offset.abs() - road.blend(&place, |section| section.half_width);
        let beyond_kerb = road.beyond_kerb(&place);
        let (surface, rise, drag) = if beyond_road <= 0.0 {
            (section.surface, 0.0, 0.0)
        } else if beyond_kerb < 0.0 {
            let across = beyond_road / (beyond_road - beyond_kerb);
            (Surface::Kerb, KERB_HEIGHT * 4.0 * across * (1.0 - across), 0.0)
        } else {
            let surface = section.sides[place.side()].run_off_surface;
            (surface, 0.0, if surface.is_loose() { RUN_OFF_DRAG } else { 0.0 })
        };
        GroundPatch { point: place.ground + Vec3::Y * rise, normal: road.normal(&place), surface, drag }
    }
}

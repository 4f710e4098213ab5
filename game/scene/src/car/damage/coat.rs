//! A car's dirt and scrapes, which the renderer lays over its meshes.

use glam::Vec3;
use hairpin_render::{DrawList, Rgb, Wear};
use hairpin_sim::{Landscape, Telemetry};

use crate::car::fit::Fit;
use crate::car::tier::Tier;

/// Less dirt than this, and a shallower scrape, is not drawn: near the camera, and on a distant car.
const LEAST: [u8; 2] = [6, 90];
/// Nor is any beyond these many metres.
const REACH: [f32; 2] = [110.0, 40.0];
/// The dirtiest car has this share of the most that can be drawn, so that its colour is still known.
const DIRTIEST: f32 = 0.8;
/// Tyres shed most of what they pick up.
const ON_WHEELS: f32 = 0.3;

const MUD: Rgb = Rgb::hex(0x56452f);
const SNOW: Rgb = Rgb::hex(0xe6ecf4);

fn dust(landscape: Landscape) -> Rgb {
    Rgb::hex(match landscape {
        Landscape::Canyon => 0xa67e5a,
        Landscape::Desert | Landscape::Coast => 0xc0a478,
        _ => 0x968a72,
    })
}

#[derive(Clone, Copy)]
pub(in crate::car) struct Coat {
    dirt: (Rgb, f32),
    scrapes: [u8; 8],
}

impl Coat {
    /// It is not seen. Drawing it makes a software renderer compile its shader before the first hit.
    pub(in crate::car) const CLEAN: Self = Self { dirt: (MUD, 0.0), scrapes: [0; 8] };

    /// None if there is too little to see from `distance` metres.
    pub(in crate::car) fn of(
        car: &Telemetry,
        landscape: Landscape,
        tier: Tier,
        distance: f32,
    ) -> Option<Self> {
        let (dirt, is_distant) = (car.dirt, tier == Tier::Distant);
        let scrapes = if is_distant || car.damage.is_wreck() { [0; 8] } else { car.scrapes };
        let kinds = [(MUD, dirt.mud), (dust(landscape), dirt.dust), (SNOW, dirt.snow)];
        let total: f32 = kinds.iter().map(|(_, amount)| f32::from(*amount)).sum();
        let colour: Vec3 =
            kinds.iter().map(|(colour, amount)| colour.0 * f32::from(*amount) / total.max(1.0)).sum();
        (scrapes.into_iter().fold(dirt.amount(), u8::max) >= LEAST[usize::from(is_distant)]
            && distance < REACH[usize::from(is_distant)])
        .then_some(Self { dirt: (Rgb(colour), DIRTIEST * f32::from(dirt.amount()) / 255.0), scrapes })
    }

    /// Lays it over the opaque meshes of a car, which are the `list`'s instances from `first` on.
    pub(in crate::car) fn submit(self, fit: &Fit, tier: Tier, first: usize, list: &mut DrawList) {
        let mut visible = list.instances[first..].iter().filter(|(_, instance)| instance.visible);
        let Some((body, on_body)) = visible.next() else { return };
        let (dirt, axles) = (self.dirt, fit.axles.map(|axle| axle.hub.z));
        let (transform, opacity) = (on_body.transform, on_body.opacity);
        let wear = Wear {
            transform,
            opacity,
            dirt,
            scrapes: self.scrapes,
            centre: fit.centre,
            size: fit.size,
            axles,
        };
        list.wear.push((body.clone(), wear));
        let has_dirty_wheels = tier <= Tier::Close && dirt.1 > ON_WHEELS;
        for (wheel, instance) in visible.filter(|(_, it)| has_dirty_wheels && it.transform != transform) {
            // All of a wheel is as exposed as a sill.
            let (centre, size) = (Vec3::Y * 2.0, Vec3::splat(0.05));
            let dirt = (dirt.0, dirt.1 * ON_WHEELS);
            let wear = Wear {
                transform: instance.transform,
                dirt,
                scrapes: [0; 8],
                centre,
                size,
                axles: [9.0; 2],
                ..wear
            };
            list.wear.push((wheel.clone(), wear));
        }
    }
}

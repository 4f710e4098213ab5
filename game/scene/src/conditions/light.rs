//! The sky and its light, at each time of day and in each weather.

use hairpin_render::{Environment, Rgb};
use hairpin_sim::{Conditions, TimeOfDay};

use crate::landscape::{Hour, Sky};

/// What every landscape has at dusk and at night, unless its file says otherwise.
const DUSK: &str = r##"
sun_elevation = 5
sunlight = ["#ff8c52", 1.25]
skylight = ["#a0a0e4", 0.5]
bounce = ["#8c6c80", 0.36]
zenith = ["#34448c", 0.85]
horizon = ["#c88c9c", 0.78]
sun_glow = ["#ff8030", 1.9]
"##;
const NIGHT: &str = r##"
sun_elevation = 17
sun_bearing = -24
sunlight = ["#a4c0ff", 0.3]
skylight = ["#7c9cff", 0.27]
bounce = ["#5c74c0", 0.17]
zenith = ["#14245c", 0.62]
horizon = ["#3c5898", 0.5]
sun_glow = ["#7090d8", 0.14]
cloud_cover = 0.26
"##;
/// The colour that heavy cloud gives to any light, at a brightness of 1.
const OVERCAST: Rgb = Rgb::new(0.88, 1.01, 1.2);
/// Metres that hide half of what is behind them: under heavy cloud, and in the heaviest rain, snow and fog.
const VISIBILITY: [f32; 4] = [2200.0, 800.0, 330.0, 120.0];

/// The landscape's clear sky at a time of day. `start` is as for [`Sky::environment`].
pub(super) fn clear_sky(sky: &Sky, time: TimeOfDay, start: glam::Vec3) -> Environment {
    let at = |usual: &str, own: &Hour| {
        let usual = toml::from_str(usual).expect("every time of day is tested");
        sky.at(&usual).at(own).environment(start)
    };
    match time {
        TimeOfDay::Day => sky.environment(start),
        TimeOfDay::Dusk => Environment { darkness: 0.7, cloud_light: 0.85, ..at(DUSK, &sky.dusk) },
        TimeOfDay::Night => Environment {
            darkness: 1.0,
            stars: 1.0,
            sun_disc: 0.0,
            cloud_light: 0.36,
            ..at(NIGHT, &sky.night)
        },
    }
}

/// A `clear` sky under weather. The sun stays where it is, so that its shadows need not be drawn again.
pub(super) fn weathered(clear: &Environment, conditions: &Conditions) -> Environment {
    let &Conditions { time, rain, snow, fog, cloud, wetness } = conditions;
    // How much of their colour the lights lose, and how bright the sky stays. The dark hours have none to spare.
    let (greying, sky_level) = match time {
        TimeOfDay::Day => (0.88, 0.46 + 0.2 * snow + 0.16 * fog),
        TimeOfDay::Dusk => (0.55, 0.62),
        TimeOfDay::Night => (0.3, 0.85),
    };
    let veil = 1.0 - (1.0 - cloud) * (1.0 - 0.6 * fog);
    let dulled =
        |light: Rgb, level: f32| light.mix(light.mix(OVERCAST * light.luminance(), greying) * level, veil);
    let horizon = dulled(clear.horizon, sky_level);
    let [under_cloud, in_rain, in_snow, in_fog] = VISIBILITY;
    let thickness = cloud / under_cloud + rain / in_rain + snow / in_snow + fog / in_fog;
    let open_sky = (1.0 - 1.3 * veil).max(0.0).powi(2);
    Environment {
        sunlight: dulled(clear.sunlight, 0.12),
        skylight: dulled(clear.skylight, 1.08),
        bounce: dulled(clear.bounce, 0.7),
        zenith: clear.zenith.mix(horizon * 0.6, veil).mix(horizon * 0.9, fog),
        horizon,
        sun_glow: dulled(clear.sun_glow, 0.16),
        visibility: clear.visibility / (1.0 + clear.visibility * thickness),
        cloud_cover: clear.cloud_cover + (0.85 - clear.cloud_cover) * cloud,
        cloud_light: clear.cloud_light * (1.0 - if time == TimeOfDay::Night { 0.0 } else { 0.52 * cloud }),
        sun_disc: clear.sun_disc * open_sky,
        stars: clear.stars * open_sky,
        wetness,
        rain,
        snow,
        fog: fog.max(0.6 * snow),
        ..*clear
    }
}

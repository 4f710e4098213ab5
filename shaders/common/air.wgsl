// The sky's colour, and the haze that takes it. Directions are unit vectors away from the eye.

fn sky_colour(direction: vec3f) -> vec3f {
    let height = saturate(direction.y);
    let low = 1.0 - height;
    let low2 = low * low;
    let near_horizon = low2 * low2 * low2;
    let sunward = saturate(dot(direction, globals.sun_direction) * 0.5 + 0.5);
    let sunward2 = sunward * sunward;
    let wide = sunward2 * sunward2;
    let wide2 = wide * wide;
    let wide4 = wide2 * wide2;
    let glow = 0.55 * wide * near_horizon + 0.45 * wide4 * wide4;
    return mix(globals.zenith, globals.horizon, near_horizon) + globals.sun_glow * glow;
}

// Short of 1, so that the farthest range still stands against the sky.
const THICKEST_HAZE = 0.88;

// How much of a point the air hides.
fn haze_amount(distance: f32) -> f32 {
    return 1.0 - exp2(-distance * globals.haze_rate);
}

// The light that the air adds in front of a point, and in alpha the part of the point that still shows.
fn haze(position: vec3f) -> vec4f {
    let offset = position - globals.eye;
    let distance = length(offset);
    var amount = haze_amount(distance) * THICKEST_HAZE;
    if WEATHER {
        amount *= mix(1.0, 1.0 / THICKEST_HAZE, conditions.fog);
    }
    // Thin haze is bluer than the horizon, as it has not yet scattered the sky's light twice.
    let colour = mix(sky_colour(offset / distance * vec3f(1.0, 0.6, 1.0)), globals.zenith, 0.3 * (1.0 - amount));
    return vec4f(colour * amount, 1.0 - amount);
}

// Light from the sky and the ground on a surface.
fn ambient(normal: vec3f) -> vec3f {
    return mix(globals.bounce, globals.skylight, normal.y * 0.35 + 0.65);
}

// What every scene shader shares. render/src/globals.rs fills it in.

struct Cascade {
    // From the sun's space to the map's. scale.w is one texel of the map.
    scale: vec4f,
    offset: vec4f,
    // The part in use, in the sun's space: its centre, then one over its half size.
    window: vec4f,
}

struct Globals {
    view_projection: mat4x4f,
    eye: vec3f,
    seconds: f32,
    camera_right: vec3f,
    camera_up: vec3f,
    sun_direction: vec3f,
    sunlight: vec3f,
    skylight: vec3f,
    bounce: vec3f,
    zenith: vec3f,
    cloud_cover: f32,
    horizon: vec3f,
    // One over the metres of air that hide half of what is behind them.
    haze_rate: f32,
    sun_glow: vec3f,
    to_sun_space: mat4x4f,
    cascades: array<Cascade, 3>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
// Red is grain, green is soft blotches, blue and alpha are cloud. Each averages one half.
@group(0) @binding(1) var noise: texture_2d<f32>;
@group(0) @binding(2) var noise_sampler: sampler;

// Whether to spend more on each pixel than a software renderer can afford.
const FINE = CASCADES > 1;

// The stars and the moon, as small quads on the sky. They add their light to it.

struct StarFragment {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
    @location(1) @interpolate(flat, either) colour: vec3f,
}

fn quad_on_dome(index: u32, direction: vec3f, radius: f32, light: vec3f) -> StarFragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let right = normalize(cross(direction, vec3f(0.0, 1.0, 0.0)));
    let outward = right * corner.x + cross(right, direction) * corner.y;
    return StarFragment(on_dome(direction + outward * radius), corner, develop(light));
}

@vertex
fn star_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) star: u32) -> StarFragment {
    let chance = random(star);
    let height = 0.04 + 0.95 * chance.x;
    let bearing = chance.y * 6.2832;
    let direction = vec3f(vec2f(sin(bearing), cos(bearing)) * sqrt(1.0 - height * height), height).xzy;
    let clear = saturate(-cloud_density(direction) * 14.0) * saturate(height * 5.0);
    let brightness = (0.04 + 0.7 * pow(chance.z, 6.0)) * clear * (0.85 + 0.15 * sin(globals.seconds * 3.0 + f32(star)));
    let colour = mix(vec3f(0.7, 0.82, 1.0), vec3f(1.0, 0.88, 0.72), chance.w * chance.w);
    // Any smaller than this, it would flicker as it crossed the pixels.
    return quad_on_dome(index, direction, conditions.pixel * (1.3 + 0.6 * chance.z * chance.z), colour * brightness * conditions.stars);
}

@fragment
fn star_fragment(in: StarFragment) -> @location(0) vec4f {
    let body = saturate(1.0 - dot(in.corner, in.corner));
    return vec4f(in.colour * body * body, 0.0);
}

// Radians from the moon's centre to its rim, and the share of its quad that this takes. The rest is its halo.
const MOON_RADIUS = 0.026;
const MOON_SHARE = 0.25;

@vertex
fn moon_vertex(@builtin(vertex_index) index: u32) -> StarFragment {
    return quad_on_dome(index, globals.sun_direction, MOON_RADIUS / MOON_SHARE, vec3f(1.5, 1.45, 1.2) * smoothstep(0.0, 0.12, conditions.stars));
}

@fragment
fn moon_fragment(in: StarFragment) -> @location(0) vec4f {
    let from_centre = length(in.corner);
    let disc = saturate((MOON_SHARE - from_centre) * 90.0);
    let seas = smoothstep(0.47, 0.58, textureSampleLevel(noise, noise_sampler, in.corner * 0.75 + 0.3, 0.0).b);
    let halo = saturate(1.0 - from_centre);
    let veil = select(0.3, 0.07, HDR) * halo * halo * halo;
    return vec4f(in.colour * mix(vec3f(0.7, 0.85, 1.1) * veil, vec3f(0.86 - select(0.2, 0.42, HDR) * seas), disc), 0.0);
}

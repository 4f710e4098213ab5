// The sky, its clouds and the sun. The gradient is worked out at the dome's vertices, and on Low so is
// everything else.

// The colours of a patch of sky, ready for the screen.
struct Palette {
    clear: vec3f,
    cloud_edge: vec3f,
    cloud_core: vec3f,
}

fn palette(direction: vec3f) -> Palette {
    let sunward = pow(saturate(dot(direction, globals.sun_direction) * 0.5 + 0.5), 6.0);
    // Thin cloud glows with the sun behind it; thick cloud shows its shaded underside.
    let edge = globals.skylight * 0.8 + globals.sunlight * (0.42 + 0.6 * sunward);
    let core = mix(globals.horizon * 0.45 + globals.skylight * 0.4, edge, 0.22);
    if LAMPLIT {
        let clear = sky_colour(direction);
        // In fog the clouds are lost in it.
        let plain = select(0.0, conditions.fog * 0.85, WEATHER);
        return Palette(develop(clear), develop(mix(edge * conditions.cloud_light, clear, plain)), develop(mix(core * conditions.cloud_light, clear, plain)));
    }
    return Palette(develop(sky_colour(direction)), develop(edge), develop(core));
}

fn on_dome(direction: vec3f) -> vec4f {
    let clip = globals.view_projection * vec4f(direction, 0.0);
    // Depth 0 is infinitely far. Just short of it, no driver clips the dome.
    return vec4f(clip.xy, clip.w * 1e-7, clip.w);
}

// Cloud where it is above 0.
fn cloud_density(direction: vec3f) -> f32 {
    // Clouds lie on a gently curved ceiling, so they crowd and flatten towards the horizon.
    let ceiling = direction.xz / (abs(direction.y) + 0.14) * vec2f(0.105, 0.15) + globals.seconds * vec2f(0.0007, 0.0003);
    let field = textureSampleLevel(noise, noise_sampler, ceiling, select(2.0, 0.0, FINE));
    var density = field.b * 0.65 + field.a * 0.35 + globals.cloud_cover * 0.3 - 0.66;
    if FINE {
        density += 0.07 * (textureSampleLevel(noise, noise_sampler, ceiling * 5.3, 0.0).b - 0.5);
    }
    return density;
}

// `softness` is the density over which a cloud's edge fades.
fn clouded(colours: Palette, direction: vec3f, softness: f32) -> vec3f {
    let density = cloud_density(direction);
    let cover = smoothstep(0.0, softness, density) * saturate(direction.y * 9.0 - 0.15) * saturate(globals.cloud_cover * 10.0);
    var core = smoothstep(0.03, 0.22, density);
    if FINE {
        // Two tones, with an edge between them.
        core = 0.6 * core + 0.4 * smoothstep(0.06, 0.06 + softness, density);
    }
    return mix(colours.clear, mix(colours.cloud_edge, colours.cloud_core, core), cover * 0.9);
}

// Radians from the sun's centre to its rim.
const SUN_RADIUS = 0.022;

// How much of the sun's disc and halo there is, at this difference from its direction.
fn sunniness(from_sun: vec3f) -> f32 {
    let sun = SUN_RADIUS * SUN_RADIUS / (dot(from_sun, from_sun) + 1e-5);
    if LAMPLIT {
        return min(sun, 2.5) * conditions.sun_disc;
    }
    return sun;
}

struct SkyFragment {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
    @location(1) clear: vec3f,
    @location(2) cloud_edge: vec3f,
    @location(3) cloud_core: vec3f,
}

@vertex
fn vertex(@location(0) direction: vec3f) -> SkyFragment {
    let colours = palette(direction);
    return SkyFragment(on_dome(direction), direction, colours.clear, colours.cloud_edge, colours.cloud_core);
}

@fragment
fn fragment(in: SkyFragment) -> @location(0) vec4f {
    let direction = normalize(in.direction);
    let sun = sunniness(direction - globals.sun_direction);
    let halo = mix(in.clear, develop(globals.sunlight * 1.6), sun / (sun + 1.5));
    let clear = mix(halo, develop(globals.sunlight * 9.0), smoothstep(0.85, 1.1, sun));
    return vec4f(clouded(Palette(clear, in.cloud_edge, in.cloud_core), direction, 0.02), 1.0);
}

struct PlainSkyFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
    @location(1) from_sun: vec3f,
}

@vertex
fn plain_vertex(@location(0) direction: vec3f) -> PlainSkyFragment {
    return PlainSkyFragment(on_dome(direction), clouded(palette(direction), direction, 0.16), direction - globals.sun_direction);
}

@fragment
fn plain_fragment(in: PlainSkyFragment) -> @location(0) vec4f {
    return vec4f(in.colour + 0.4 * sunniness(in.from_sun), 1.0);
}

// The sky, its clouds and the sun. The gradient is worked out at the dome's vertices.

struct SkyFragment {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
    @location(1) clear: vec3f,
    @location(2) cloud_edge: vec3f,
    @location(3) cloud_core: vec3f,
}

@vertex
fn vertex(@location(0) direction: vec3f) -> SkyFragment {
    let clip = globals.view_projection * vec4f(direction, 0.0);
    let clear = sky_colour(direction);
    let sunward = pow(saturate(dot(direction, globals.sun_direction) * 0.5 + 0.5), 6.0);
    // Thin cloud glows with the sun behind it; thick cloud shows its shaded underside.
    let edge = globals.skylight * 0.8 + globals.sunlight * (0.42 + 0.6 * sunward);
    let core = mix(globals.horizon * 0.45 + globals.skylight * 0.4, edge, 0.22);
    // Depth 0 is infinitely far. Just short of it, no driver clips the dome.
    return SkyFragment(vec4f(clip.xy, clip.w * 1e-7, clip.w), direction, develop(clear), develop(edge), develop(core));
}

// The cosine of the angle from the sun's centre to its rim.
const SUN_RIM = 0.99975;

@fragment
fn fragment(in: SkyFragment) -> @location(0) vec4f {
    let direction = normalize(in.direction);
    let from_sun = 1.0 - dot(direction, globals.sun_direction);
    let disc = saturate((1.0 - SUN_RIM - from_sun) * 16000.0);
    let halo = 0.0005 / (from_sun + 0.0011);
    var colour = mix(in.clear, develop(globals.sunlight * 1.6), halo);
    colour = mix(colour, develop(globals.sunlight * 9.0), disc);

    // Clouds lie on a gently curved ceiling, so they crowd and flatten towards the horizon.
    let ceiling = direction.xz / (abs(direction.y) + 0.14) * vec2f(0.105, 0.15) + globals.seconds * vec2f(0.0007, 0.0003);
    let field = textureSampleLevel(noise, noise_sampler, ceiling, 0.0);
    var density = field.b * 0.65 + field.a * 0.35 + globals.cloud_cover * 0.3 - 0.66;
    if FINE {
        density += 0.05 * (textureSampleLevel(noise, noise_sampler, ceiling * 5.3, 0.0).b - 0.5);
    }
    let cover = smoothstep(0.0, 0.07, density) * saturate(direction.y * 9.0 - 0.15) * saturate(globals.cloud_cover * 10.0);
    let cloud = mix(in.cloud_edge, in.cloud_core, smoothstep(0.03, 0.2, density));
    return vec4f(mix(colour, cloud, cover * 0.9), 1.0);
}

// Sea and lakes: level water whose ripples mirror the sky and glitter in the sun.

struct WaterFragment {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) colour_and_depth: vec4f,
}

@vertex
fn water_vertex(mesh: MeshVertex) -> WaterFragment {
    let position = world_position(mesh);
    return WaterFragment(globals.view_projection * vec4f(position, 1.0), position, vec4f(albedo_of(mesh), mesh.uv.x));
}

@fragment
fn water_fragment(in: WaterFragment) -> @location(0) vec4f {
    let drift = globals.seconds * vec2f(0.006, 0.004);
    var plan = in.position.xz;
    var choppiness = 0.3;
    if FINE {
        // The noise repeats, which would show from above. Two long waves bend it, and a third calms it in patches.
        let waves = abs(fract(in.position.zxx / vec3f(331.0, 207.0, 617.0) + in.position.xzz * vec3f(0.0009, -0.0013, 0.0022)) - 0.5);
        let swell = waves * waves * (12.0 - 16.0 * waves);
        plan += swell.xy * vec2f(34.0, 52.0);
        choppiness = 0.16 + 0.16 * swell.z + 0.1 * swell.x;
    }
    var ripple = textureSample(noise, noise_sampler, plan / vec2f(38.0, 90.0) + drift).gb - 0.5;
    if FINE {
        let turned = vec2f(dot(plan, vec2f(0.6, 0.8)), dot(plan, vec2f(0.8, -0.6)));
        ripple += 0.7 * (textureSample(noise, noise_sampler, turned / 23.0 - drift * 2.0).gb - 0.5);
    }
    let n = normalize(vec3f(ripple.x * choppiness, 1.0, ripple.y * choppiness));
    let to_eye = globals.eye - in.position;
    let distance = length(to_eye);
    let v = to_eye / distance;

    let depth = in.colour_and_depth.a;
    let surge = 0.25 * sin(globals.seconds * 0.9 + depth * 3.0) + ripple.x;
    let foam = saturate((0.55 + surge - depth) * 3.0);
    let daylight = globals.skylight + globals.sunlight * globals.sun_direction.y;
    let body = mix(in.colour_and_depth.rgb, vec3f(0.8), foam) * daylight;

    // Waves show the eye their near sides, which mirror the sky from higher up than a flat sheet would.
    var bounced = reflect(-v, n);
    bounced.y = abs(bounced.y) + 0.2;
    let mirrored = fresnel(0.03, saturate(dot(n, v)), 0.26) * (1.0 - foam);
    let light = mix(body, sky_colour(normalize(bounced)), mirrored) + globals.sunlight * sun_glint(saturate(dot(n, normalize(v + globals.sun_direction))), 0.24) * 0.03;
    return vec4f(develop(mix(light, sky_colour(-v), haze_amount(distance * select(0.3, 0.3 + 0.7 * conditions.fog, WEATHER)))), 1.0);
}

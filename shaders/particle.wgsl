// Blobs that face the camera. Colours are premultiplied, so one pipeline both covers and adds.

struct Particle {
    @location(0) position_and_radius: vec4f,
    @location(1) streak_and_glow: vec4f,
    @location(2) colour_and_opacity: vec4f,
    @location(3) seed: f32,
}

struct ParticleFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    // From -1 to 1 each way, then the same place in the noise.
    @location(1) place: vec4f,
    @location(2) raggedness: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, particle: Particle) -> ParticleFragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let radius = particle.position_and_radius.w;
    let streak = particle.streak_and_glow.xyz;
    let glow = particle.streak_and_glow.w;

    // The quad's x axis lies along the streak as the camera sees it.
    let along = normalize(vec2f(dot(streak, globals.camera_right) + 1e-5, dot(streak, globals.camera_up)));
    let turned = along * corner.x + vec2f(-along.y, along.x) * corner.y;
    let outward = globals.camera_right * turned.x + globals.camera_up * turned.y;
    let centre = particle.position_and_radius.xyz + streak * (corner.x * 0.5 + 0.5);
    let position = centre + outward * radius;

    // A puff is lit as a ball would be, from its sunny side.
    let sun = sun_visibility(shadow_point(centre, vec3f(0.0, 1.0, 0.0))) * (0.42 + 0.18 * dot(outward, globals.sun_direction));
    var light = mix(globals.skylight + globals.sunlight * sun, vec3f(1.0), glow);
    if LAMPLIT && glow < 1.0 {
        light += (lamplight(mix(centre, position, 0.5), vec3f(0.0)).diffuse + 0.07 * conditions.darkness) * (1.0 - glow);
    }
    let air = haze(centre);
    let colour = develop(particle.colour_and_opacity.rgb * light * air.a + air.rgb * (1.0 - glow));

    // Drawn at the depth of its near side, so that the ground cuts less of it off.
    let nearer = mix(position, globals.eye, min(radius / distance(centre, globals.eye), 0.5));
    return ParticleFragment(
        globals.view_projection * vec4f(nearer, 1.0),
        vec4f(colour, 1.0 - glow) * particle.colour_and_opacity.a,
        vec4f(corner, corner * 0.13 + fract(particle.seed * vec2f(0.618, 7.414))),
        1.0 - glow,
    );
}

@fragment
fn fragment(in: ParticleFragment) -> @location(0) vec4f {
    var body = saturate(1.0 - dot(in.place.xy, in.place.xy));
    if FINE {
        let lumps = textureSampleLevel(noise, noise_sampler, in.place.zw, 0.0).b - 0.5;
        body = saturate(body * (1.0 + 2.0 * lumps * in.raggedness));
    }
    if LAMPLIT {
        // A halo has a small bright heart. Bloom adds to its skirt.
        let heart = body * body * body;
        return in.colour * body * body * select(select(0.3, 0.1, HDR) + heart * heart * heart * select(1.0, 0.6, HDR), 1.0, in.raggedness > 0.0);
    }
    if FINE {
        // A puff has a billowing edge, to go with the land's hard ones.
        return in.colour * mix(body * body, smoothstep(0.3, 0.5, body) * (0.3 + 0.5 * body), in.raggedness);
    }
    return in.colour * body * body;
}

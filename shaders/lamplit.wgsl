// Scenery, signs and the ground after dark and in bad weather. They replace those of surface.wgsl.
//
// Medium and High add up the lamps for each pixel. Low does so at the vertices, except on the ground, whose triangles
// are too large for that: there it looks the sum up in the map that lamp_map.wgsl has drawn.

struct LamplitFragment {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) shade: vec3f,
    @location(1) sun: vec3f,
    // In alpha, the part that shows through it.
    @location(2) @interpolate(perspective, centroid) haze: vec4f,
    @location(3) shadow_point: vec3f,
    @location(4) @interpolate(perspective, centroid) albedo: vec3f,
    @location(5) position: vec3f,
    // In w, how far light wraps round it.
    @location(6) @interpolate(perspective, centroid) normal: vec4f,
    @location(7) uv_and_water: vec4f,
}

// How wet a vertex is, and how much of that water lies on top and shines.
fn water_on(mesh: MeshVertex) -> vec2f {
    let material = material_of(mesh);
    let wetness = select(conditions.wetness, 0.0, material == INDOORS || !WEATHER);
    return wetness * vec2f(1.0, select(0.06, 1.0, material == ROAD));
}

// Water darkens a road most, and snow least.
fn soaked(albedo: vec3f, water: vec2f) -> vec3f {
    return albedo * (1.0 - (0.25 * water.x + 0.33 * water.y) * saturate(1.2 - 1.5 * albedo.b));
}

@vertex
fn lamplit_vertex(mesh: MeshVertex) -> LamplitFragment {
    let lit = light_vertex(mesh);
    let material = material_of(mesh);
    let clear = haze(lit.position).a;
    return LamplitFragment(
        globals.view_projection * vec4f(lit.position, 1.0),
        lit.shade,
        lit.sun,
        vec4f(lit.haze, clear),
        lit.shadow_point,
        albedo_of(mesh),
        lit.position,
        vec4f(world_normal(mesh), wrap_of(material)),
        vec4f(mesh.uv, water_on(mesh)),
    );
}

// A wet road is darker, but its pools of light must show as plainly.
const WET_ROAD_BOOST = 1.1;

fn light_on(in: LamplitFragment, sun: f32) -> vec3f {
    let lamps = lamplight(in.position, normalize(in.normal.xyz) * (1.0 - in.normal.w));
    return in.shade + in.sun * sun + lamps.diffuse * in.haze.a * (1.0 + WET_ROAD_BOOST * in.uv_and_water.w);
}

@fragment
fn lamplit_matte_fragment(in: LamplitFragment) -> @location(0) vec4f {
    return vec4f(develop(in.albedo * light_on(in, sun_visibility(in.shadow_point)) + in.haze.rgb), 1.0);
}

@fragment
fn lamplit_print_fragment(in: LamplitFragment) -> @location(0) vec4f {
    let ink = textureSampleBias(print, print_sampler, in.uv_and_water.xy, -0.7).rgb;
    return vec4f(develop(ink * ink * in.albedo * light_on(in, sun_visibility(in.shadow_point)) + in.haze.rgb), 1.0);
}

// Metres after which the puddles repeat.
const PUDDLE_PERIOD = 37.0;

// A puddle where it is above 0. They shrink as the road dries.
fn water_depth(field: f32, shine: f32, normal: vec3f) -> f32 {
    return field - 0.54 - 0.3 * (1.0 - shine) - 2.0 * (1.0 - normal.y);
}

// The sky as a road mirrors it. Low down there is a made-up skyline in the way, which is sharpest in a puddle.
fn mirrored_sky(direction: vec3f, puddle: f32) -> vec3f {
    let bearing = normalize(direction.xz + 1e-5);
    let skyline = textureSampleLevel(noise, noise_sampler, bearing * 0.35, 1.0).g * 0.5 - 0.13;
    let open = saturate((direction.y - skyline) * mix(5.0, 16.0, puddle) + 0.5);
    return sky_colour(direction) * mix(0.5, 1.25, open);
}

@fragment
fn lamplit_ground_fragment(in: LamplitFragment) -> @location(0) vec4f {
    let paint = painted_share(in.uv_and_water.x);
    let blotches = textureSample(noise, noise_sampler, in.position.xz / BLOTCH_PERIOD).g - 0.5;
    let grain = textureSample(noise, noise_sampler, in.position.xz / GRAIN_PERIOD).r - 0.5 + 0.4 * blotches;
    let albedo = mix(in.albedo, ROAD_PAINT, paint) * (1.0 + 1.6 * grain * in.uv_and_water.y);
    let sun = sun_visibility(in.shadow_point);
    var light = soaked(albedo, in.uv_and_water.zw) * light_on(in, sun);
    if WEATHER {
        let shine = in.uv_and_water.w;
        let n = normalize(in.normal.xyz);
        let v = normalize(globals.eye - in.position);
        let field = textureSample(noise, noise_sampler, in.position.zx / PUDDLE_PERIOD).b + 0.06 * grain;
        let puddle = smoothstep(0.0, 0.045, water_depth(field, shine, n));
        // The stones stand out of a film of water, and break up what it mirrors.
        let film = shine * mix(saturate(0.55 - 1.1 * grain), 1.0, puddle);
        let mirrored = fresnel(0.05 + 0.1 * puddle, saturate(dot(n, v)), 0.8) * film;
        let glint = in.sun * sun * sun_glint(saturate(dot(n, normalize(v + globals.sun_direction))), 0.42 - 0.2 * puddle) * 0.12;
        let lamps = gleams(in.position, n, puddle) * (0.45 + 0.55 * puddle);
        light = light * (1.0 - mirrored - 0.15 * puddle) + (mirrored_sky(reflect(-v, n), puddle) * mirrored + lamps * film) * in.haze.a + glint * film;
    }
    return vec4f(develop(light + in.haze.rgb), 1.0);
}

@group(0) @binding(6) var lamp_map: texture_2d<f32>;
@group(0) @binding(7) var lamp_map_sampler: sampler;

// The light that 1 in the map stands for.
const FULL_LAMPLIGHT = 1.15;

// Lamps are white, amber or red, so their blue follows from the rest.
fn with_blue(light: vec2f) -> vec3f {
    return vec3f(light, max(1.7 * light.y - 0.74 * light.x, 0.0));
}

struct PlainLamplitFragment {
    @builtin(position) clip: vec4f,
    // With no lamp, then the place across the stripes.
    @location(0) unlit: vec4f,
    // What the lamps can add to that.
    @location(1) lit: vec3f,
    @location(2) place: vec2f,
    // The water's depth, and the eye's height over the ground in near planes.
    @location(3) water: vec2f,
    @location(4) shadow: vec4f,
    // The same for paint.
    @location(5) @interpolate(flat, either) unlit_paint_and_shading: vec4f,
    @location(6) @interpolate(flat, either) lit_paint: vec3f,
    // The sky's colour, and how much of it the road can mirror.
    @location(7) @interpolate(flat, either) sky_and_shine: vec4f,
}

@vertex
fn plain_lamplit_ground_vertex(mesh: MeshVertex) -> PlainLamplitFragment {
    let lit = light_vertex(mesh);
    let normal = world_normal(mesh);
    let clear = haze(lit.position).a;
    let water = water_on(mesh);
    let albedo = soaked(albedo_of(mesh), water);
    // The map is drawn from above, so in a loop or on a wall the vertices take over.
    let level = saturate(normal.y * 4.0 - 2.0);
    var light = lit.shade + lit.sun;
    if level < 1.0 {
        light += lamplight(lit.position, normal).diffuse * clear * (1.0 - level);
    }
    let lamps = FULL_LAMPLIGHT * clear * level * (1.0 + 0.2 * WET_ROAD_BOOST * water.y);
    let unlit = develop(albedo * light + lit.haze);
    let unlit_paint = develop(ROAD_PAINT * light + lit.haze);
    let cascade = globals.cascades[0];
    let field = textureSampleLevel(noise, noise_sampler, lit.position.zx / PUDDLE_PERIOD, 0.0).b;
    return PlainLamplitFragment(
        globals.view_projection * vec4f(lit.position, 1.0),
        vec4f(unlit, mesh.uv.x),
        develop(albedo * (light + lamps) + lit.haze) - unlit,
        lit.position.xz,
        vec2f(water_depth(field, water.y, normal) * 2.2 + 0.16, dot(globals.eye - lit.position, normal) / NEAR_PLANE),
        vec4f(lit.shadow_point * cascade.scale.xyz + cascade.offset.xyz, cascade_weight(cascade, lit.shadow_point)),
        vec4f(unlit_paint, 1.0 - develop(0.22 * lit.shade + lit.haze).g / develop(0.22 * light + lit.haze).g),
        develop(ROAD_PAINT * (light + lamps) + lit.haze) - unlit_paint,
        vec4f(develop(mix(globals.horizon, globals.zenith, 0.4) * 0.8), water.y * level * clear),
    );
}

fn plain_lamplit_ground(in: PlainLamplitFragment, may_be_painted: bool, may_be_shaded: bool) -> vec4f {
    let map = textureSampleLevel(lamp_map, lamp_map_sampler, on_plan(in.place), 0.0);
    let lamps = with_blue(map.xy);
    // Grain from a hash of the place. It fades before it could shimmer.
    let cell = bitcast<vec2u>(floor(in.place * 48.0)) * vec2u(0x9e3779b1u, 0x85ebca77u);
    let bits = ((cell.x >> 9u) ^ cell.y ^ (cell.y >> 17u)) * 0x2c1b3c6du;
    let grain = (f32(i32(bits >> 24u)) / 255.0 - 0.5) * saturate(in.clip.z * 5.0 - 0.05);
    var tone = 1.0 + grain;
    if may_be_shaded && !DARK {
        let shade = 1.0 - textureSampleCompareLevel(shadow_maps, shadow_sampler, in.shadow.xy, 0, in.shadow.z);
        tone -= shade * in.shadow.w * in.unlit_paint_and_shading.w;
    }
    var colour = in.unlit.rgb + in.lit * lamps;
    if may_be_painted {
        colour = mix(colour, in.unlit_paint_and_shading.rgb + in.lit_paint * lamps, painted_share(in.unlit.w));
    }
    colour *= tone;
    if WEATHER {
        // The vertices give the water's level, and a lattice of hollows gives each puddle its outline.
        let hollow = fract(in.place.xx * vec2f(0.21, 0.06) + in.place.yy * vec2f(0.1, -0.17)) - 0.5;
        let puddle = saturate((in.water.x - dot(hollow, hollow)) * 14.0) * saturate(in.clip.z * 200.0 - 0.4);
        let film = in.sky_and_shine.w * mix(0.6 - 1.3 * grain, 1.15, puddle);
        let slant = saturate(1.0 - in.water.y * in.clip.z);
        let slant2 = slant * slant;
        colour = mix(colour, in.sky_and_shine.rgb, (0.06 + 0.55 * slant2 * slant2) * film * (1.0 - map.y)) + with_blue(map.zw) * film;
    }
    return vec4f(colour, 1.0);
}

// One for each GroundKind in render/src/occlusion.
@fragment
fn plain_lamplit_ground_fragment(in: PlainLamplitFragment) -> @location(0) vec4f {
    return plain_lamplit_ground(in, true, true);
}

@fragment
fn plain_lamplit_bare_ground_fragment(in: PlainLamplitFragment) -> @location(0) vec4f {
    return plain_lamplit_ground(in, false, false);
}

@fragment
fn plain_lamplit_painted_ground_fragment(in: PlainLamplitFragment) -> @location(0) vec4f {
    return plain_lamplit_ground(in, true, false);
}

@fragment
fn plain_lamplit_shaded_ground_fragment(in: PlainLamplitFragment) -> @location(0) vec4f {
    return plain_lamplit_ground(in, false, true);
}

// Surfaces that shine: paint, glass, metal, rubber and lamps. A diffuse base lies under a coat that
// mirrors the sky by Schlick's Fresnel term and the sun by the GGX distribution (Walter et al. 2007).
//
// n: the normal    v: towards the eye    h: halfway between v and the sun

struct Coat {
    // The share of light mirrored head on.
    reflectance: f32,
    // From 0 for a mirror to 1.
    roughness: f32,
    // 1 where the reflection takes the surface's colour and there is no diffuse base.
    metallic: f32,
}

fn coat_of(material: u32) -> Coat {
    if material == PAINT || material == ACCENT || material == GLOSS || material == LAMP || material == GLOW {
        return Coat(0.07, 0.16, 0.0);
    }
    if material == GLASS {
        return Coat(0.11, 0.1, 0.0);
    }
    if material == METAL {
        return Coat(0.6, 0.4, 0.75);
    }
    if material == RUBBER {
        return Coat(0.02, 0.7, 0.0);
    }
    return Coat(0.0, 1.0, 0.0);
}

// How many times brighter than its own colour a lit lamp is.
const LAMP_BRIGHTNESS = 7.0;
const GLOW_BRIGHTNESS = 2.5;
// Cars get more than their share of the sky, so that their colours still stand out in shade.
const FILL_LIGHT = 1.2;

struct GlossyFragment {
    // A ghost is drawn twice, and both must land on the same depth.
    @builtin(position) @invariant clip: vec4f,
    @location(0) to_eye: vec3f,
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) @interpolate(perspective, centroid) albedo: vec3f,
    @location(3) shadow_point: vec3f,
    @location(4) haze: vec4f,
    @location(5) @interpolate(flat, either) coat_and_opacity: vec4f,
}

@vertex
fn glossy_vertex(mesh: MeshVertex) -> GlossyFragment {
    return place_glossy(mesh);
}

fn place_glossy(mesh: MeshVertex) -> GlossyFragment {
    let material = material_of(mesh);
    let position = world_position(mesh);
    let normal = world_normal(mesh);
    let albedo = albedo_of(mesh);
    var coat = coat_of(material);
    if WEATHER {
        coat = wetted(coat);
    }
    let glow = select(0.0, LAMP_BRIGHTNESS * mesh.tint_and_lamp.a, material == LAMP) + select(0.0, GLOW_BRIGHTNESS, material == GLOW);
    var air = haze(position);
    if DARK {
        air += vec4f(glossy_glow(mesh, position, normal, albedo) * air.a, 0.0);
    }
    return GlossyFragment(
        globals.view_projection * vec4f(position, 1.0),
        globals.eye - position,
        normal,
        albedo,
        sun_for_pixels(shadow_point(position, normal)),
        vec4f(air.rgb + albedo * glow * air.a, air.a),
        vec4f(coat.reflectance, coat.roughness, coat.metallic, mesh.accent_and_opacity.a),
    );
}

// The world as a mirror sees it: sky above dark land. That edge is what makes paint read as glossy.
fn above_skyline(direction: vec3f, roughness: f32) -> f32 {
    let skyline = 0.07 + 0.1 * direction.x * direction.z;
    return (direction.y - skyline) / (roughness * roughness * 2.0 + 0.02) + 0.5;
}

fn surroundings(direction: vec3f, sky: f32) -> vec3f {
    return mix(globals.bounce * 0.6, sky_colour(direction) * 1.5, sky);
}

fn fresnel(reflectance: f32, n_dot_v: f32, most: f32) -> f32 {
    let slant = 1.0 - n_dot_v;
    let slant2 = slant * slant;
    return mix(reflectance, max(most, reflectance), slant2 * slant2 * slant);
}

fn sun_glint(n_dot_h: f32, roughness: f32) -> f32 {
    let alpha2 = roughness * roughness * roughness * roughness;
    let spread = n_dot_h * n_dot_h * (alpha2 - 1.0) + 1.0;
    // Capped, or a glint smaller than a pixel would flicker through the bloom.
    return min(0.25 * alpha2 / (spread * spread), 14.0);
}

fn sun_on(in: GlossyFragment, n: vec3f) -> vec3f {
    return globals.sunlight * saturate(dot(n, globals.sun_direction)) * sun_at_pixel(in.shadow_point);
}

// `sky` is how much of what it mirrors is sky.
fn shade_glossy(in: GlossyFragment, n: vec3f, v: vec3f, sun: vec3f, sky: f32, glint: f32) -> vec3f {
    let coat = Coat(in.coat_and_opacity.x, in.coat_and_opacity.y, in.coat_and_opacity.z);
    let mirrored = fresnel(coat.reflectance, saturate(dot(n, v)), 0.65 * (1.0 - coat.roughness));
    let reflection = surroundings(reflect(-v, n), sky) * mirrored + sun * glint * coat.reflectance * 1.5;
    let base = in.albedo * (ambient(n) * FILL_LIGHT + sun) * (1.0 - mirrored);
    var light = base + reflection * mix(vec3f(1.0), in.albedo, coat.metallic);
    if LAMPLIT && FINE {
        let lamps = lamplight(globals.eye - in.to_eye, n);
        light += in.albedo * lamps.diffuse * 0.7 + lamps.glint * coat.reflectance * 22.0 * (1.0 - coat.roughness);
    }
    return develop(light * in.haze.a + in.haze.rgb);
}

@fragment
fn glossy_fragment(in: GlossyFragment) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let v = normalize(in.to_eye);
    let roughness = in.coat_and_opacity.y;
    let sky = saturate(above_skyline(reflect(-v, n), roughness));
    let glint = sun_glint(saturate(dot(n, normalize(v + globals.sun_direction))), roughness);
    return vec4f(shade_glossy(in, n, v, sun_on(in, n), sky, glint), in.coat_and_opacity.a);
}

// For Low. A pixel keeps only what must be sharp: the mirrored skyline, and the glint.
struct PlainGlossyFragment {
    @builtin(position) @invariant clip: vec4f,
    // The colour where it mirrors land, then how far above the skyline it is.
    @location(0) landward: vec4f,
    @location(1) skyward: vec3f,
    // n - h, in widths of the glint.
    @location(2) from_glint: vec3f,
    @location(3) @interpolate(flat, either) glint_and_opacity: vec2f,
}

@vertex
fn plain_glossy_vertex(mesh: MeshVertex) -> PlainGlossyFragment {
    let in = place_glossy(mesh);
    let n = in.normal;
    let v = normalize(in.to_eye);
    let sun = sun_on(in, n);
    let roughness = in.coat_and_opacity.y;
    let peak = sun.g * sun_glint(1.0, roughness) * in.coat_and_opacity.x * in.haze.a;
    return PlainGlossyFragment(
        in.clip,
        vec4f(shade_glossy(in, n, v, sun, 0.0, 0.0), above_skyline(reflect(-v, n), roughness)),
        shade_glossy(in, n, v, sun, 1.0, 0.0),
        (n - normalize(v + globals.sun_direction)) / (3.0 * roughness * roughness + 0.06),
        vec2f(min(peak * 0.5, 0.7), in.coat_and_opacity.a),
    );
}

@fragment
fn plain_glossy_fragment(in: PlainGlossyFragment) -> @location(0) vec4f {
    let glint = saturate(1.0 - dot(in.from_glint, in.from_glint));
    let colour = mix(in.landward.rgb, in.skyward, saturate(in.landward.a));
    return vec4f(colour + glint * glint * in.glint_and_opacity.x, in.glint_and_opacity.y);
}

// Dirt and scraped paint, blended over a car's body. A clean car is not drawn again, so it pays nothing for this.
// The instance's tint is the dirt's colour, and its lamp the amount.

// PackedWear in render/.
struct Wear {
    // Half the width, half the length, the middle's z and the ground's y.
    @location(12) body: vec4f,
    // The front and the rear axle's z, and the car's height.
    @location(13) axles_and_height: vec3f,
    // Clockwise from the nose.
    @location(14) scrapes_right: vec4f,
    @location(15) scrapes_left: vec4f,
}

struct WearFragment {
    @builtin(position) clip: vec4f,
    // What a white surface gets: in shade, and in addition from the sun.
    @location(0) shade: vec3f,
    @location(1) sun: vec3f,
    @location(2) shadow_point: vec3f,
    // In the noise: for blotches, and for scratches.
    @location(3) places: vec4f,
    // How thick the dirt is, how deep the scrape is, and how much of the surface either can hide.
    @location(4) @interpolate(perspective, centroid) cover: vec3f,
    @location(5) @interpolate(flat, either) dirt: vec3f,
    @location(6) @interpolate(flat, either) haze: vec3f,
}

// How much a film of dirt hides. It counts for more in linear light.
const FILM = select(0.45, 0.2, HDR);
const PRIMER = vec3f(0.56, 0.56, 0.55);
const SCUFF = vec3f(0.035, 0.033, 0.035);

// The fan that a wheel throws along the flank behind it.
fn thrown_by(axle: f32, z: f32, height: f32) -> f32 {
    let behind = z - axle;
    return saturate(behind * 4.0 + 0.6) * saturate(1.5 - behind * 0.8) * saturate(1.5 - height / (0.4 + 0.25 * max(behind, 0.0)));
}

// How much of what is thrown reaches a point, from 0 to 1. `plan` is from -1 to 1 each way, and `height` a share of the car's.
fn exposure(wear: Wear, z: f32, plan: vec2f, height: f32, normal: vec3f) -> f32 {
    let low = saturate(1.0 - height * 1.35);
    let fans = max(thrown_by(wear.axles_and_height.x, z, height), thrown_by(wear.axles_and_height.y, z, height));
    // The wake sucks dirt onto whatever faces back.
    let wake = saturate(normal.z * 1.4) * saturate(plan.y * 2.0) * (1.15 - 0.6 * height);
    let outside = saturate(max(abs(plan.x), abs(plan.y)) * 3.0 - 0.4);
    return saturate(0.1 + outside * (0.62 * low + 0.4 * fans * saturate(abs(plan.x) * 2.0 - 0.4) * (1.0 - wake)) + 0.4 * wake);
}

fn scraped(wear: Wear, plan: vec2f, height: f32, normal: vec3f) -> f32 {
    let zone = atan2(plan.x, 1e-4 - plan.y) * (4.0 / 3.14159);
    let right = saturate(1.0 - abs(zone - vec4f(0.0, 1.0, 2.0, 3.0)));
    let left = saturate(1.0 - abs(vec4f(abs(zone), zone, zone, zone) - vec4f(4.0, -3.0, -2.0, -1.0)));
    let depth = dot(right, wear.scrapes_right) + dot(left, wear.scrapes_left);
    let rim = saturate(max(abs(plan.x), abs(plan.y)) * 2.8 - 1.0) * saturate(3.4 - 4.0 * height) * (1.0 - 0.85 * normal.y * normal.y);
    return sqrt(depth) * rim;
}

@vertex
fn wear_vertex(mesh: MeshVertex, wear: Wear) -> WearFragment {
    let lit = light_vertex(mesh);
    let material = material_of(mesh);
    let own = mesh.position;
    let normal = mesh.normal.xyz;
    let plan = (own.xz - vec2f(0.0, wear.body.z)) / wear.body.xy;
    let height = max(own.y - wear.body.w, 0.0) / wear.axles_and_height.z;
    let amount = mesh.tint_and_lamp.a;
    let thickness = (exposure(wear, own.z, plan, height, normal) * (0.6 + 0.3 * amount) + (0.12 + 0.16 * amount) * amount) * sqrt(saturate(amount * 6.0));
    let is_painted = material == PAINT || material == ACCENT || material == GLOSS;
    // Lamps must still be seen through it, and openings stay dark.
    let most = select(select(0.9, 0.7, material == GLASS || material == RUBBER), 0.22, material == LAMP || material == GLOW || material == MATTE);
    var shade = lit.shade * FILL_LIGHT;
    if DARK {
        shade += CAR_LIGHT * conditions.darkness * (0.3 + saturate(dot(world_normal(mesh), normalize(globals.eye - lit.position))));
    }
    // On Low, `lit` has the lamps already.
    if DARK && FINE {
        shade += lamplight(lit.position, world_normal(mesh)).diffuse;
    }
    // A surface's own colour has its shading in it, and some of that is kept, or the dirt would hide the car's form.
    let daylight = (0.65 + 0.35 * saturate(height * 2.5)) * (0.5 + 0.5 * mesh.finish.g);
    let over = own.x * normal.y * normal.y;
    return WearFragment(
        // Nearer the eye, it clears the body and what is printed on it without moving in the picture.
        globals.view_projection * vec4f(mix(lit.position, globals.eye, 0.0015), 1.0),
        shade * daylight,
        lit.sun * daylight,
        sun_for_pixels(lit.shadow_point),
        vec4f(0.13 * own.z + 0.3 * own.x, 0.42 * own.y + 0.3 * over, 0.02 * own.z + 0.035 * own.x, 0.3 * (own.y + over) + 0.012 * own.z),
        vec3f(thickness, select(0.0, scraped(wear, plan, height, normal), is_painted), most * mesh.accent_and_opacity.a),
        mesh.tint_and_lamp.rgb,
        lit.haze,
    );
}

@fragment
fn wear_fragment(in: WearFragment) -> @location(0) vec4f {
    let mottle = textureSample(noise, noise_sampler, in.places.xy).rg - 0.5;
    let line = textureSample(noise, noise_sampler, in.places.zw).r - 0.5;
    let ragged = 0.7 * mottle.g + 0.2 * mottle.r;
    // A film, with a crust on it where it is thick.
    let dirt = saturate(FILM * in.cover.x * in.cover.x + (1.07 - FILM) * smoothstep(0.5, 0.64, in.cover.x + ragged));
    let rubbed = saturate(in.cover.y * 1.6 + 3.5 * mottle.g - 0.55) * saturate(in.cover.y * 5.0);
    let scratch = smoothstep(0.0, 0.05, abs(line) - 0.3 + 0.25 * rubbed) * rubbed * (1.0 - dirt);
    let opacity = dirt + scratch;
    let albedo = (in.dirt * (1.0 - 0.9 * ragged) * dirt + select(SCUFF, PRIMER, line > 0.0) * scratch) / (opacity + 1e-4);
    var hidden = opacity * in.cover.z;
    if HDR {
        // In linear light, a little bright paint outshines the dirt over it.
        hidden = 1.0 - pow(1.0 - min(hidden, 0.99), 1.0 + 1.8 * hidden);
    }
    return vec4f(develop(albedo * (in.shade + in.sun * sun_at_pixel(in.shadow_point)) + in.haze), hidden);
}

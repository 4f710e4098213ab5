// For Low: the light of all lamps on the ground in view, drawn on the plan as if each lamp stood on level ground.
// It holds the red and green of the pools of light, and then those of the gleams. Each is about light / (light + 1),
// so that dim light has the most levels.

struct Patch {
    // Its corners, two in each.
    @location(0) near: vec4f,
    @location(1) far: vec4f,
    // The lamp's place and height. Then for a pool its `shortness`, and for a gleam its radius.
    @location(2) position: vec4f,
    @location(3) direction_and_edge: vec4f,
    @location(4) colour_and_narrowness: vec4f,
}

struct PatchFragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) position: vec4f,
    @location(2) @interpolate(flat, either) direction_and_edge: vec4f,
    @location(3) @interpolate(flat, either) colour_and_narrowness: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Patch) -> PatchFragment {
    let edge = select(in.near, in.far, index > 1u);
    let place = select(edge.xy, edge.zw, (index & 1u) == 1u);
    let ahead = dot(conditions.plan_ahead, vec3f(place, 1.0));
    let w = ahead + conditions.plan_depth;
    let clip = vec4f(2.0 * dot(conditions.plan_across, vec3f(place, 1.0)), w - 2.0 * ahead, 0.5 * w, w);
    return PatchFragment(clip, place, in.position, in.direction_and_edge, in.colour_and_narrowness);
}

@fragment
fn pool_fragment(in: PatchFragment) -> @location(0) vec4f {
    let lamp = Lamp(in.position.xyz, in.position.w, in.direction_and_edge.xyz, in.direction_and_edge.w, in.colour_and_narrowness.rgb, in.colour_and_narrowness.w);
    let offset = lamp.position - vec3f(in.place.x, 0.0, in.place.y);
    let distance2 = dot(offset, offset) + 0.01;
    let light = shed(lamp, offset * inverseSqrt(distance2), distance2, vec3f(0.0, 1.0, 0.0));
    return vec4f(light.rg / (light.r + 0.65), 0.0, 0.0);
}

@fragment
fn gleam_fragment(in: PatchFragment) -> @location(0) vec4f {
    let eye = globals.eye.xz;
    let share = gleam_share(in.position.xz - eye, in.place - eye, conditions.eye_height, in.position.y, in.position.w, ROAD_TILT);
    let colour = in.colour_and_narrowness.rg;
    // A gleam is added to finished colours, whose hues are less pure than those of light.
    let green = saturate(colour.g / (colour.r + 1e-4));
    let red = colour.r * share / (colour.r * share + 1.0);
    return vec4f(0.0, 0.0, red, red * green * (1.7 - 0.7 * green));
}

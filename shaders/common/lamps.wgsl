// The light of lamps, and what else shaders need to know after dark and in bad weather.
// render/src/lamps/ fills it in. On a dry day DARK and WEATHER are false, and none of it is used.

const LAMPLIT = DARK || WEATHER;

struct Lamp {
    position: vec3f,
    // One over the square of its range.
    shortness: f32,
    direction: vec3f,
    // The cosine of the angle from its direction at which its light ends.
    edge: f32,
    colour: vec3f,
    // One over one minus that.
    narrowness: f32,
}

// A lamp as a wet road mirrors it.
struct Gleam {
    position: vec3f,
    radius: f32,
    colour: vec3f,
}

// No rain falls within `half_width` of the level line between two points, below their height.
struct Roof {
    start: vec3f,
    half_width: f32,
    end: vec3f,
}

struct Conditions {
    // Each takes (x, z, 1) to one coordinate on the plan, before the division by `plan_ahead` + `plan_depth`.
    plan_across: vec3f,
    plan_depth: f32,
    plan_ahead: vec3f,
    eye_height: f32,
    eye_velocity: vec3f,
    // Metres across a pixel that is a metre away.
    pixel: f32,
    darkness: f32,
    stars: f32,
    sun_disc: f32,
    cloud_light: f32,
    wetness: f32,
    fog: f32,
    // How many there are.
    drops: f32,
    flakes: f32,
    // The middle of the box that they fall in, and its size.
    shower: vec4f,
    roofs: array<Roof, MOST_ROOFS>,
    lamps: array<Lamp, MOST_LAMPS>,
    gleams: array<Gleam, MOST_GLEAMS>,
    // A bit for each lamp that reaches the cell, and in the last word one for each gleam.
    cells: array<vec4u, PLAN_CELLS * PLAN_CELLS>,
}

@group(0) @binding(5) var<uniform> conditions: Conditions;

// A place's coordinates on the plan of all the ground in view, from 0 to 1: across, and from near to infinitely far.
fn on_plan(place: vec2f) -> vec2f {
    let ahead = max(dot(conditions.plan_ahead, vec3f(place, 1.0)), 0.0);
    return vec2f(dot(conditions.plan_across, vec3f(place, 1.0)), ahead) / (ahead + conditions.plan_depth) + vec2f(0.5, 0.0);
}

fn cell_at(place: vec2f) -> vec4u {
    let cell = vec2i(clamp(on_plan(place) * f32(PLAN_CELLS), vec2f(0.0), vec2f(f32(PLAN_CELLS) - 0.5)));
    return conditions.cells[cell.y * PLAN_CELLS + cell.x];
}

// Read from a float's exponent, since OpenGL 3.3 cannot count bits.
fn lowest_bit(bits: u32) -> u32 {
    return (bitcast<u32>(f32(bits & (0u - bits))) >> 23u) - 127u;
}

// What a lamp sheds on a surface. `to_lamp` is a unit vector. Light wraps round, or head lamps would only graze the road.
fn shed(lamp: Lamp, to_lamp: vec3f, distance2: f32, normal: vec3f) -> vec3f {
    let reach = distance2 * lamp.shortness;
    // A narrow beam is a head lamp's. It is even over most of its width, and dipped, except in a loop.
    let is_narrow = lamp.narrowness > 4.0;
    let inside = (-dot(to_lamp, lamp.direction) - lamp.edge) * lamp.narrowness;
    let share = saturate(1.0 - reach) * saturate(inside * select(1.0, 1.8, is_narrow));
    let above = saturate((-to_lamp.y - lamp.direction.y - 0.1) * 5.0) * saturate(3.0 + 3.5 * min(normal.y, -abs(lamp.direction.y) * 1.5));
    let dipped = select(1.0, 1.0 - 0.93 * above, is_narrow);
    let facing = mix(dot(normal, to_lamp), 1.0, select(0.3, 0.3 + 0.3 * abs(normal.y), is_narrow));
    return lamp.colour * (dipped * share * share * saturate(facing) / (1.0 + 9.0 * reach));
}

struct Lamplight {
    // What a white surface gets.
    diffuse: vec3f,
    // What a polished one mirrors to the eye.
    glint: vec3f,
}

// With a `normal` of no length, it is the light in the air.
fn lamplight(position: vec3f, normal: vec3f) -> Lamplight {
    var light = Lamplight(vec3f(0.0), vec3f(0.0));
    let mirrored = reflect(normalize(position - globals.eye), normal);
    var words = cell_at(position.xz).xyz;
    for (var first = 0u; first < u32(MOST_LAMPS); first += 32u) {
        for (var bits = words.x; bits != 0u; bits &= bits - 1u) {
            let lamp = conditions.lamps[first + lowest_bit(bits)];
            let offset = lamp.position - position;
            let distance2 = dot(offset, offset) + 0.01;
            let to_lamp = offset * inverseSqrt(distance2);
            let own = shed(lamp, to_lamp, distance2, normal);
            let astray = 1.0 + 90.0 * (1.0 - dot(to_lamp, mirrored));
            light.diffuse += own;
            light.glint += own / (astray * astray);
        }
        words = words.yzx;
    }
    // Lamps cast no shadows, so most of their light is kept out of the cabin round a driver's eye.
    let outside = clamp(distance(position, globals.eye) - 0.9, 0.2, 1.0);
    // The eye adapts, so a whole grid's lamps are not much brighter than one car's.
    let dazzle = outside / (1.0 + 0.9 * max(light.diffuse.r, light.diffuse.g));
    return Lamplight(light.diffuse * dazzle, light.glint * dazzle);
}

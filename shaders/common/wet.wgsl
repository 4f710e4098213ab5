// How a wet road mirrors a lamp: as a streak from the lamp's foot towards the eye, since each bit of the
// surface is tilted a little.

// The usual tilt, in radians. `GLEAM_SPREAD` in render/src/lamps/ is the most that it may be.
const ROAD_TILT = 0.15;

// From 0 to 1. `to_lamp` and `to_point` are level, from the eye. The heights are above the road.
fn gleam_share(to_lamp: vec2f, to_point: vec2f, eye_height: f32, lamp_height: f32, radius: f32, tilt: f32) -> f32 {
    let nearness = inverseSqrt(dot(to_lamp, to_lamp) + 0.01);
    let way = to_lamp * nearness;
    let along = dot(to_point, way) * nearness;
    let rest = 1.0 - along;
    let across = (to_point.x * way.y - to_point.y * way.x) / (mix(tilt * eye_height, tilt * lamp_height + radius, saturate(along)) + 0.02);
    // Half the difference between the slopes up to the eye and up to the lamp.
    let needed = 0.5 * nearness * (eye_height * rest - lamp_height * along) / max(along * rest, 1e-4) / tilt;
    let body = saturate(1.0 - across * across) / (1.0 + needed * needed + 0.8 * across * across);
    return body * body;
}

// `levelled` is how far the water has levelled the road, from 0 to 1.
fn gleams(position: vec3f, normal: vec3f, levelled: f32) -> vec3f {
    var light = vec3f(0.0);
    let eye_height = max(dot(globals.eye - position, normal), 0.1);
    let tilt = ROAD_TILT * (1.0 - 0.55 * levelled);
    for (var bits = cell_at(position.xz).w; bits != 0u; bits &= bits - 1u) {
        let gleam = conditions.gleams[lowest_bit(bits)];
        let height = dot(gleam.position - position, normal);
        let share = gleam_share(gleam.position.xz - globals.eye.xz, position.xz - globals.eye.xz, eye_height, max(height, 0.0), gleam.radius, tilt);
        light += gleam.colour * share * saturate(height * 4.0);
    }
    return light;
}

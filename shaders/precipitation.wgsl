// Rain and snow. Each drop falls for ever through a grid of boxes, and is drawn in the one before the camera.

// In m/s.
const RAIN_VELOCITY = vec3f(1.2, -10.0, 0.7);
const SNOW_VELOCITY = vec3f(0.7, -1.5, 0.4);
// Nothing is drawn nearer to the eye than this many metres, so nothing falls inside a car.
const CLEAR_OF_EYE = 2.5;

struct DropFragment {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
    @location(1) @interpolate(flat, either) colour: vec4f,
}

fn is_under_a_roof(position: vec3f) -> bool {
    var is_under = false;
    for (var index = 0; index < MOST_ROOFS; index++) {
        let roof = conditions.roofs[index];
        let span = roof.end - roof.start;
        let nearest = roof.start + span * saturate(dot(position.xz - roof.start.xz, span.xz) / (dot(span.xz, span.xz) + 1e-4));
        is_under = is_under || (distance(nearest.xz, position.xz) < roof.half_width && position.y < nearest.y);
    }
    return is_under;
}

// It has come `travel` from its place in the box, and is smeared over `shutter` seconds of its way past the eye.
fn falling(index: u32, place: vec3f, travel: vec3f, velocity: vec3f, shutter: f32, radius: f32, opacity: f32) -> DropFragment {
    let size = conditions.shower.w;
    let in_box = fract(place + (travel - conditions.shower.xyz) / size) - 0.5;
    let head = conditions.shower.xyz + in_box * size;
    let streak = (conditions.eye_velocity - velocity) * shutter;
    let range = distance(head + streak * 0.5, globals.eye);
    let inside = saturate(8.0 * (0.5 - max(abs(in_box.x), max(abs(in_box.y), abs(in_box.z)))));
    let clear = saturate(range - CLEAR_OF_EYE - 0.5 * length(streak));
    if is_under_a_roof(head) || clear * opacity <= 0.0 {
        return DropFragment(vec4f(2.0, 2.0, 2.0, 1.0), vec2f(0.0), vec4f(0.0));
    }

    // One that is thinner than a pixel is drawn wider and fainter.
    let width = max(radius, range * conditions.pixel * 1.1);
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let sight = (head + streak * 0.5 - globals.eye) / range;
    let across = normalize(cross(streak + vec3f(0.0, 1e-3, 0.0), sight));
    let position = head + streak * (corner.x * 0.5 + 0.5) + (across * corner.y + cross(sight, across) * corner.x) * width;
    let light = globals.horizon * 0.9 + globals.skylight * 0.7 + 1.2 * lamplight(head, vec3f(0.0)).diffuse;
    let cover = opacity * inside * clear * sqrt(radius / width);
    return DropFragment(globals.view_projection * vec4f(position, 1.0), corner, vec4f(develop(light), 1.0) * cover);
}

@vertex
fn rain_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) drop: u32) -> DropFragment {
    let chance = random(drop);
    let velocity = RAIN_VELOCITY * (0.8 + 0.4 * chance.w);
    let opacity = select(0.5, 0.26, HDR) * saturate((conditions.drops - f32(drop)) * 0.1);
    return falling(index, chance.xyz, velocity * globals.seconds, velocity, 0.045, 0.006, opacity);
}

@vertex
fn snow_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) flake: u32) -> DropFragment {
    let chance = random(flake);
    let velocity = SNOW_VELOCITY * (0.7 + 0.6 * chance.w);
    let phase = globals.seconds * (0.8 + chance.w) + f32(flake);
    let travel = velocity * globals.seconds + 0.3 * vec3f(sin(phase), 0.0, cos(phase * 0.7));
    let opacity = 0.95 * saturate((conditions.flakes - f32(flake)) * 0.1);
    return falling(index, chance.xyz, travel, velocity, 0.007, 0.02 + 0.022 * chance.w, opacity);
}

@fragment
fn fragment(in: DropFragment) -> @location(0) vec4f {
    return in.colour * saturate(1.0 - dot(in.corner, in.corner));
}

// Beads of water on the glass before a driver. They are drawn this many metres off, so that all of the car hides them.
const GLASS_DISTANCE = 2.4;

@vertex
fn bead_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) bead: u32) -> DropFragment {
    let own = random(bead);
    let lives = globals.seconds * (0.3 + 0.4 * own.x) + own.y;
    let age = fract(lives);
    let chance = random(bead + 256u * u32(max(lives, 0.0)));
    // It trickles down, unless the wind drives it up and outwards.
    let start = (chance.xy - 0.5) * vec2f(2.6, 1.1);
    let wind = min(length(conditions.eye_velocity) / 40.0, 1.0);
    let drift = vec2f(start.x * 0.14, 0.17) * wind - vec2f(0.0, 0.04);
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let place = start + drift * age * age * chance.w * 2.0 + corner * vec2f(1.0, 1.25) * (0.004 + 0.008 * chance.z * chance.z);
    let forward = cross(globals.camera_up, globals.camera_right);
    let position = globals.eye + (forward + globals.camera_right * place.x + globals.camera_up * place.y) * GLASS_DISTANCE;
    let light = globals.horizon * 1.6 + globals.skylight + lamplight(globals.eye + forward * 6.0, vec3f(0.0)).diffuse;
    // The first is drawn in any weather, and is never seen.
    let cover = select(0.6 * saturate(3.0 - 3.0 * age), 0.0, bead == 0u || is_under_a_roof(globals.eye));
    return DropFragment(globals.view_projection * vec4f(position, 1.0), corner, vec4f(develop(light), 1.0) * cover);
}

// A bead is a lens, so it has the bright sky at its bottom and the dark ground at its top.
@fragment
fn bead_fragment(in: DropFragment) -> @location(0) vec4f {
    let radius2 = dot(in.corner, in.corner);
    return vec4f(in.colour.rgb * saturate(0.35 - 1.1 * in.corner.y), in.colour.a) * saturate(3.0 - 3.0 * radius2) * (0.45 + 0.55 * radius2);
}

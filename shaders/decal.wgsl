// Soft patches on the ground, and nets.

// DecalShape in render/, after Blob.
const STRIP = 1.0;
const RING = 2.0;
const NET = 3.0;
// Metres across one of a net's diamonds, and the share of that which is cord.
const NET_CELL = 0.9;
const NET_CORD = 0.055;

struct Decal {
    // Each corner has its opacity.
    @location(0) back_left: vec4f,
    @location(1) back_right: vec4f,
    @location(2) front_left: vec4f,
    @location(3) front_right: vec4f,
    @location(4) colour_and_shape: vec4f,
}

struct DecalFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    // From -1 to 1 across and along, or in a net its diamonds, then the shape.
    @location(1) place: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, decal: Decal) -> DecalFragment {
    let side = vec2f(f32(index & 1u), f32(index >> 1u));
    let corner = mix(mix(decal.back_left, decal.back_right, side.x), mix(decal.front_left, decal.front_right, side.x), side.y);
    // Moving it along the line of sight clears the ground's bumps without moving it in the picture.
    // It is also lifted off the ground, which in a loop may be overhead.
    let square = cross(decal.front_right.xyz - decal.back_left.xyz, decal.front_left.xyz - decal.back_right.xyz);
    let up = square * inverseSqrt(dot(square, square) + 1e-12) * sign(dot(square, globals.eye - corner.xyz));
    let position = mix(corner.xyz + up * 0.012, globals.eye, 0.012);
    let air = haze(position);
    var daylight = globals.skylight + globals.sunlight * globals.sun_direction.y * 0.6;
    if DARK {
        daylight += 0.4 * conditions.darkness;
    }
    let colour = develop(decal.colour_and_shape.rgb * daylight * air.a + air.rgb);
    let clip = globals.view_projection * vec4f(position, 1.0);
    let shape = decal.colour_and_shape.a;
    let size = vec2f(distance(decal.back_left.xyz, decal.back_right.xyz), distance(decal.back_left.xyz, decal.front_left.xyz));
    let place = select(side * 2.0 - 1.0, side * max(round(size / NET_CELL), vec2f(1.0)), shape == NET);
    return DecalFragment(clip, vec4f(colour, corner.a), vec3f(place, shape));
}

// How much cord lies before x, with one at each whole number.
fn cord_before(x: vec2f) -> vec2f {
    return floor(x) * NET_CORD + min(fract(x), vec2f(NET_CORD));
}

fn covered(colour: vec4f, cover: f32) -> vec4f {
    var opacity = saturate(colour.a) * cover;
    if HDR {
        // Blending in linear light darkens less than blending the final colours does.
        opacity *= 2.0 - opacity;
    }
    return vec4f(colour.rgb, 1.0) * opacity;
}

@fragment
fn soft_fragment(in: DecalFragment) -> @location(0) vec4f {
    let strip = saturate((1.0 - abs(in.place.x)) * 3.0);
    let blob = 1.0 - smoothstep(0.0, 1.0, length(max(abs(in.place.xy) - vec2f(0.45, 0.62), vec2f(0.0)) / vec2f(0.55, 0.38)));
    return covered(in.colour, select(blob, strip, in.place.z > STRIP - 0.5));
}

// Rings and nets have their own shader, since a software renderer runs every branch.
@fragment
fn line_fragment(in: DecalFragment) -> @location(0) vec4f {
    let diagonals = vec2f(in.place.x + in.place.y, in.place.x - in.place.y);
    let pixel = fwidth(diagonals) + 0.002;
    // The exact share of the pixel, so that it never shimmers.
    let cords = (cord_before(diagonals + pixel * 0.5) - cord_before(diagonals - pixel * 0.5)) / pixel;
    let ring = saturate((0.1 - abs(length(in.place.xy) - 0.9)) * 22.0);
    return covered(in.colour, select(cords.x + cords.y - cords.x * cords.y, ring, in.place.z < RING + 0.5));
}

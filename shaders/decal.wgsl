// Soft patches on the ground.

struct Decal {
    // Each corner has its opacity.
    @location(0) back_left: vec4f,
    @location(1) back_right: vec4f,
    @location(2) front_left: vec4f,
    @location(3) front_right: vec4f,
    @location(4) colour_and_roundness: vec4f,
}

struct DecalFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    // From -1 to 1 across and along, then the roundness.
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
    let daylight = globals.skylight + globals.sunlight * globals.sun_direction.y * 0.6;
    let colour = develop(decal.colour_and_roundness.rgb * daylight * air.a + air.rgb);
    let clip = globals.view_projection * vec4f(position, 1.0);
    return DecalFragment(clip, vec4f(colour, corner.a), vec3f(side * 2.0 - 1.0, decal.colour_and_roundness.a));
}

@fragment
fn fragment(in: DecalFragment) -> @location(0) vec4f {
    let strip = saturate((1.0 - abs(in.place.x)) * 3.0);
    let blob = 1.0 - smoothstep(0.0, 1.0, length(max(abs(in.place.xy) - vec2f(0.45, 0.62), vec2f(0.0)) / vec2f(0.55, 0.38)));
    var opacity = saturate(in.colour.a) * mix(strip, blob, in.place.z);
    if HDR {
        // Blending in linear light darkens less than blending the final colours does.
        opacity *= 2.0 - opacity;
    }
    return vec4f(in.colour.rgb, 1.0) * opacity;
}

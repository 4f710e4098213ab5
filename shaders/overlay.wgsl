// Flat triangles over the picture. Colours are premultiplied, and blend as the screen shows them.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct OverlayFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    @location(1) uv: vec2f,
}

@vertex
fn vertex(@location(0) place: vec2f, @location(1) uv: vec2f, @location(2) colour: vec4f) -> OverlayFragment {
    return OverlayFragment(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), colour, uv);
}

@fragment
fn plain_fragment(in: OverlayFragment) -> @location(0) vec4f {
    return in.colour;
}

@fragment
fn textured_fragment(in: OverlayFragment) -> @location(0) vec4f {
    return in.colour * textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
}

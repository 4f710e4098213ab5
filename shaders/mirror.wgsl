// Lays a mirror's picture over the scene, with left and right changed over, in a dark frame with round corners.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

// As shares of the glass's height.
const FRAME = 0.045;
const CORNER = 0.22;
// Silvered glass loses a little light, and more of the red.
const SILVER = vec3f(0.88, 0.92, 0.94);

struct GlassPoint {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) clip: vec4f) -> GlassPoint {
    return GlassPoint(clip, vec2f(f32(index & 1u), f32(index >> 1u)));
}

@fragment
fn fragment(in: GlassPoint) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(picture));
    let half = vec2f(size.x / size.y, 1.0) * 0.5;
    let beyond = abs(in.uv * 2.0 - 1.0) * half - half + CORNER;
    let inside = CORNER - length(max(beyond, vec2f(0.0)));
    let pixel = fwidth(in.uv.y);
    let seen = textureSampleLevel(picture, picture_sampler, vec2f(1.0 - in.uv.x, in.uv.y), 0.0).rgb * SILVER;
    let frame = vec3f(select(0.045, 0.004, SRGB_TARGET));
    return vec4f(mix(frame, seen, saturate((inside - FRAME) / pixel + 0.5)), saturate(inside / pixel));
}

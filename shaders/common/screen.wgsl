// One triangle that covers the viewport, and the picture that it filters.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

struct ScreenPoint {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> ScreenPoint {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return ScreenPoint(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

fn source_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(source, source_sampler, uv, 0.0).rgb;
}

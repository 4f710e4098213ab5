// Bloom by repeated halving and doubling, four filtered taps at a time.

// Light up to this level does not bloom; above the ceiling it blooms no more, so a glint cannot flash.
const THRESHOLD = 1.0;
const CEILING = 8.0;
// How much of each level comes from the smaller, wider one.
const SPREAD = 0.62;

fn blurred(uv: vec2f, texels: f32) -> vec3f {
    let step = texels / vec2f(textureDimensions(source));
    let other = vec2f(step.x, -step.y);
    return 0.25 * (source_at(uv + step) + source_at(uv - step) + source_at(uv + other) + source_at(uv - other));
}

@fragment
fn extract(in: ScreenPoint) -> @location(0) vec4f {
    let light = clamp(blurred(in.uv, 1.0), vec3f(0.0), vec3f(CEILING));
    let brightest = max(light.r, max(light.g, light.b));
    return vec4f(light * saturate(1.0 - THRESHOLD / (brightest + 1e-4)), 1.0);
}

@fragment
fn shrink(in: ScreenPoint) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 1.0), 1.0);
}

@fragment
fn spread(in: ScreenPoint) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 0.6), 1.0) * SPREAD;
}

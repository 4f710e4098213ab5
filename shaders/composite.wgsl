// Puts the scene on the target. In high dynamic range it also adds the bloom and maps the tones.

@group(1) @binding(0) var glow: texture_2d<f32>;
@group(1) @binding(1) var glow_sampler: sampler;

const BLOOM_STRENGTH = 0.35;
// How much darker the corners are than the middle.
const VIGNETTE = 0.22;

@fragment
fn fragment(in: ScreenPoint) -> @location(0) vec4f {
    let scene = source_at(in.uv);
    if !HDR {
        return vec4f(scene, 1.0);
    }
    let light = scene + BLOOM_STRENGTH * textureSampleLevel(glow, glow_sampler, in.uv, 0.0).rgb;
    let from_centre = in.uv - 0.5;
    let colour = tone_map(light * (1.0 - 2.0 * VIGNETTE * dot(from_centre, from_centre)));
    // Half a level of patterned noise hides the bands in the sky.
    let dither = fract(dot(in.clip.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(colour + dither / 255.0, 1.0);
}

// From linear light to what the screen shows.

// A filmic curve: a slight toe, a straight middle and a long shoulder. The square root stands in for
// the sRGB curve, which costs a software renderer three powers a pixel.
fn tone_map(light: vec3f) -> vec3f {
    let x = max(light, vec3f(0.0));
    let mapped = min(x * (2.0 * x + 0.34) / (x * (1.9 * x + 0.8) + 0.4), vec3f(1.0));
    if SRGB_TARGET {
        return mapped;
    }
    return sqrt(mapped);
}

// What a scene shader writes: linear light if a later pass maps the tones, or else the final colour.
fn develop(light: vec3f) -> vec3f {
    if HDR {
        return light;
    }
    return tone_map(light);
}

// How much of the sun reaches a point, from the maps that render/src/passes/shadow.rs draws.

@group(0) @binding(3) var shadow_maps: texture_depth_2d_array;
@group(0) @binding(4) var shadow_sampler: sampler_comparison;

// Where to look a surface up. It is lifted off itself by about a texel, which grows with distance.
fn shadow_point(position: vec3f, normal: vec3f) -> vec3f {
    var lift = 0.12;
    if FINE {
        lift = min(0.02 + 0.003 * distance(position, globals.eye), 0.4);
    }
    return (globals.to_sun_space * vec4f(position + normal * lift, 1.0)).xyz;
}

// 1 well inside a cascade, falling to 0 at its edge.
fn cascade_weight(cascade: Cascade, point: vec3f) -> f32 {
    let from_centre = abs(point.xy - cascade.window.xy) * cascade.window.zw;
    return saturate((0.99 - max(from_centre.x, from_centre.y)) * 6.0);
}

fn cascade_light(cascade: Cascade, layer: i32, point: vec3f) -> f32 {
    let at = point * cascade.scale.xyz + cascade.offset.xyz;
    if !FINE {
        return textureSampleCompareLevel(shadow_maps, shadow_sampler, at.xy, layer, at.z);
    }
    // Four filtered taps on a turned square make an edge about three texels wide.
    let a = vec2f(0.9, 0.4) * cascade.scale.w;
    let b = vec2f(-a.y, a.x);
    return 0.25 * (textureSampleCompareLevel(shadow_maps, shadow_sampler, at.xy + a, layer, at.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at.xy - a, layer, at.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at.xy + b, layer, at.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at.xy - b, layer, at.z));
}

// From 0 in full shadow to 1. Each cascade hands over to the next at its edge, and the last to full sun.
fn sun_visibility(point: vec3f) -> f32 {
    // After dark, Low has lamps in place of shadows.
    if DARK && !FINE {
        return 1.0;
    }
    if !FINE {
        let cascade = globals.cascades[0];
        return mix(1.0, cascade_light(cascade, 0, point), cascade_weight(cascade, point));
    }
    var light = 0.0;
    var undecided = 1.0;
    for (var layer = 0; layer < CASCADES && undecided > 0.0; layer++) {
        let cascade = globals.cascades[layer];
        let weight = cascade_weight(cascade, point) * undecided;
        if weight > 0.0 {
            light += weight * cascade_light(cascade, layer, point);
            undecided -= weight;
        }
    }
    return light + undecided;
}

// A vertex passes this to its pixels, which give it to `sun_at_pixel`. Low looks the shadow up only once.
fn sun_for_pixels(point: vec3f) -> vec3f {
    if FINE {
        return point;
    }
    return vec3f(sun_visibility(point));
}

fn sun_at_pixel(passed: vec3f) -> f32 {
    if FINE {
        return sun_visibility(passed);
    }
    return passed.x;
}

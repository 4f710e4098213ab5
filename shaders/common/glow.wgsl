// What lamps, windows and rain add to a mesh. The shaders of a dry day call these, under a constant that is then false.

const WARM_ROOM = vec3f(1.0, 0.5, 0.13);
const PALE_ROOM = vec3f(0.95, 0.78, 0.48);
const LIT_WINDOWS = 0.55;
const INDOOR_LIGHT = vec3f(0.75, 0.62, 0.44);
// Signs and flags throw the light of any lamp back, so that they can be read from afar.
const SIGN_LIGHT = vec3f(0.24, 0.23, 0.22);

// It multiplies the surface's colour.
fn inner_light(mesh: MeshVertex) -> vec3f {
    let material = material_of(mesh);
    var light = select(vec3f(0.0), INDOOR_LIGHT, material == LIT || material == INDOORS);
    light = select(light, SIGN_LIGHT, material == PRINT || material == CLOTH);
    return select(light, vec3f(5.0), material == BULB) * conditions.darkness;
}

// It is added to the surface's colour.
fn window_light(mesh: MeshVertex) -> vec3f {
    // Each copy of a house has other rooms lit.
    let room = fract(mesh.uv.x + dot(floor(vec2f(mesh.row_x.w, mesh.row_z.w)), vec2f(0.137, 0.291))) / LIT_WINDOWS;
    let light = mix(WARM_ROOM, PALE_ROOM, room * room) * (0.25 + 0.8 * fract(room * 7.0)) * conditions.darkness;
    return select(vec3f(0.0), light, material_of(mesh) == WINDOW && room < 1.0);
}

// Adds what glows, and on Low the lamps. `clear` is the part of the vertex that shows through the haze.
fn with_lamps(by_day: Lit, mesh: MeshVertex, normal: vec3f, clear: f32) -> Lit {
    var lit = by_day;
    let material = material_of(mesh);
    if DARK {
        lit.shade += inner_light(mesh) * clear;
        lit.haze += window_light(mesh) * clear;
    }
    if DARK && !FINE && material != GROUND && material != ROAD && material != INDOORS {
        lit.shade += lamplight(lit.position, normal * (1.0 - wrap_of(material))).diffuse * clear;
    }
    return lit;
}

// How far lamplight wraps round a surface.
fn wrap_of(material: u32) -> f32 {
    return select(0.0, 0.4, material == FOLIAGE || material == CLOTH);
}

// Cars get some white light after dark, so that their colours can be told apart.
const CAR_LIGHT = vec3f(0.12, 0.11, 0.11);

// For a glossy vertex, the light that it adds to its haze.
fn glossy_glow(mesh: MeshVertex, position: vec3f, normal: vec3f, albedo: vec3f) -> vec3f {
    let facing = saturate(dot(normal, normalize(globals.eye - position)));
    var light = inner_light(mesh) + CAR_LIGHT * conditions.darkness * (0.3 + facing);
    let is_tail_lamp = material_of(mesh) == GLOW && albedo.g < 0.05 * albedo.r;
    light += select(0.0, 5.0 * conditions.darkness, is_tail_lamp);
    if !FINE {
        light += lamplight(position, normal).diffuse;
    }
    return albedo * light + window_light(mesh);
}

// Water gives a clear coat to what had none.
fn wetted(coat: Coat) -> Coat {
    let water = conditions.wetness;
    return Coat(coat.reflectance + 0.025 * water, mix(coat.roughness, min(coat.roughness * 0.7, 0.35), water), coat.metallic);
}

// A mesh's vertex with its instance: PackedVertex and PackedInstance in render/.
// The materials' numbers (MATTE, PAINT, ...) are put in front of this file by render/src/shaders.rs.

struct MeshVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    // The square root of the colour, then the material over 255.
    @location(2) finish: vec4f,
    @location(3) uv: vec2f,
    @location(4) row_x: vec4f,
    @location(5) row_y: vec4f,
    @location(6) row_z: vec4f,
    @location(7) tint_and_lamp: vec4f,
    @location(8) accent_and_opacity: vec4f,
}

fn to_world(vertex: MeshVertex, local: vec4f) -> vec3f {
    return vec3f(dot(vertex.row_x, local), dot(vertex.row_y, local), dot(vertex.row_z, local));
}

fn world_position(vertex: MeshVertex) -> vec3f {
    return to_world(vertex, vec4f(vertex.position, 1.0));
}

fn world_normal(vertex: MeshVertex) -> vec3f {
    return normalize(to_world(vertex, vec4f(vertex.normal.xyz, 0.0)));
}

fn material_of(vertex: MeshVertex) -> u32 {
    return u32(vertex.finish.a * 255.0 + 0.5);
}

fn albedo_of(vertex: MeshVertex) -> vec3f {
    let material = material_of(vertex);
    let tinted = material == DYED || material == FOLIAGE || material == CLOTH || material == PAINT;
    var dye = select(vec3f(1.0), vertex.tint_and_lamp.rgb, tinted);
    dye = select(dye, vertex.accent_and_opacity.rgb, material == ACCENT);
    return vertex.finish.rgb * vertex.finish.rgb * dye;
}

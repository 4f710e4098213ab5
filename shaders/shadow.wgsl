// Depth as the sun sees it.

@group(0) @binding(0) var<uniform> sun_view_projection: mat4x4f;

@vertex
fn vertex(mesh: MeshVertex) -> @builtin(position) vec4f {
    return sun_view_projection * vec4f(world_position(mesh), 1.0);
}

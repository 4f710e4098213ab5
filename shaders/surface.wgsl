// Surfaces with no shine: scenery, the ground and signs. They fill most of the picture, so light and
// haze are worked out at the vertices, and a pixel does little more than look up its shadow.
//
// The plain_ entry points are for Low. On a software renderer one texture lookup costs as much as the
// rest of a pixel, and every interpolated number counts, so they have as few of each as can be.

struct Lit {
    position: vec3f,
    shadow_point: vec3f,
    // What a white surface gets, through the haze: in shade, and in addition from the sun.
    shade: vec3f,
    sun: vec3f,
    haze: vec3f,
}

fn light_vertex(mesh: MeshVertex) -> Lit {
    let material = material_of(mesh);
    var position = world_position(mesh);
    var normal = world_normal(mesh);
    if material == CLOTH {
        // Both faces of a flag must move the same way, whichever way they point.
        let across = normal * sign(dot(normal, vec3f(0.53, 0.31, 0.79)));
        let phase = mesh.uv.y - globals.seconds * 6.0 + mesh.row_x.w + mesh.row_z.w;
        position += across * mesh.uv.x * sin(phase);
        normal = normalize(normal + globals.sun_direction * 0.4 * cos(phase));
    }
    let towards_sun = dot(normal, globals.sun_direction);
    var direct = saturate(towards_sun);
    var lookup = position;
    if material == FOLIAGE || material == CLOTH {
        // Light wraps round a crown and shines through it, so it is not shaded by its own far side.
        direct = saturate(towards_sun * 0.55 + 0.38);
        lookup += globals.sun_direction * 2.5 * saturate(0.6 - towards_sun);
    }
    let air = haze(position);
    let lit = Lit(position, shadow_point(lookup, normal), ambient(normal) * air.a, globals.sunlight * direct * air.a, air.rgb);
    if DARK {
        return with_lamps(lit, mesh, normal, air.a);
    }
    return lit;
}

struct MatteFragment {
    @builtin(position) clip: vec4f,
    // Multisampling may shade a point outside a thin triangle, where colours would overshoot.
    @location(0) @interpolate(perspective, centroid) in_shade: vec3f,
    @location(1) @interpolate(perspective, centroid) in_sun: vec3f,
    @location(2) shadow_point: vec3f,
}

@vertex
fn matte_vertex(mesh: MeshVertex) -> MatteFragment {
    let lit = light_vertex(mesh);
    let albedo = albedo_of(mesh);
    let in_shade = albedo * lit.shade + lit.haze;
    let clip = globals.view_projection * vec4f(lit.position, 1.0);
    return MatteFragment(clip, develop(in_shade), develop(in_shade + albedo * lit.sun), lit.shadow_point);
}

@fragment
fn matte_fragment(in: MatteFragment) -> @location(0) vec4f {
    return vec4f(mix(in.in_shade, in.in_sun, sun_visibility(in.shadow_point)), 1.0);
}

struct TexturedFragment {
    @builtin(position) clip: vec4f,
    @location(0) shade: vec3f,
    @location(1) sun: vec3f,
    @location(2) haze: vec3f,
    @location(3) shadow_point: vec3f,
    @location(4) @interpolate(perspective, centroid) albedo: vec3f,
    @location(5) uv_and_plan: vec4f,
}

// Signs use it too.
@vertex
fn ground_vertex(mesh: MeshVertex) -> TexturedFragment {
    let lit = light_vertex(mesh);
    let clip = globals.view_projection * vec4f(lit.position, 1.0);
    return TexturedFragment(clip, lit.shade, lit.sun, lit.haze, sun_for_pixels(lit.shadow_point), albedo_of(mesh), vec4f(mesh.uv, lit.position.xz));
}

fn shade_textured(in: TexturedFragment, albedo: vec3f) -> vec4f {
    return vec4f(develop(albedo * (in.shade + in.sun * sun_at_pixel(in.shadow_point)) + in.haze), 1.0);
}

@group(1) @binding(0) var print: texture_2d<f32>;
@group(1) @binding(1) var print_sampler: sampler;

@fragment
fn print_fragment(in: TexturedFragment) -> @location(0) vec4f {
    // Signs are mostly seen at a slant, where the level chosen would blur the letters away.
    let ink = textureSampleBias(print, print_sampler, in.uv_and_plan.xy, -0.7).rgb;
    return shade_textured(in, in.albedo * ink * ink);
}

const ROAD_PAINT = vec3f(0.74, 0.73, 0.69);
// Metres after which the grain and the blotches repeat.
const GRAIN_PERIOD = 5.0;
const BLOTCH_PERIOD = 47.0;

// How much paint lies between minus infinity and x, with stripes on 0..1, 2..3 and so on.
fn paint_before(x: f32) -> f32 {
    let pairs = max(x, 0.0) * 0.5;
    return floor(pairs) + min(fract(pairs) * 2.0, 1.0);
}

// The exact share of a pixel that is painted, so that lines and kerbs never shimmer.
fn painted_share(stripe: f32) -> f32 {
    let width = fwidth(stripe) + 0.01;
    return (paint_before(stripe + width * 0.5) - paint_before(stripe - width * 0.5)) * (1.0 / width);
}

@fragment
fn ground_fragment(in: TexturedFragment) -> @location(0) vec4f {
    let paint = painted_share(in.uv_and_plan.x);
    let plan = in.uv_and_plan.zw;
    let blotches = textureSample(noise, noise_sampler, plan / BLOTCH_PERIOD).g - 0.5;
    let grain = textureSample(noise, noise_sampler, plan / GRAIN_PERIOD).r - 0.5 + 0.4 * blotches;
    return shade_textured(in, mix(in.albedo, ROAD_PAINT, paint) * (1.0 + 1.6 * grain * in.uv_and_plan.y));
}

struct PlainFragment {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

@vertex
fn plain_matte_vertex(mesh: MeshVertex) -> PlainFragment {
    let lit = light_vertex(mesh);
    let light = albedo_of(mesh) * (lit.shade + lit.sun * sun_visibility(lit.shadow_point)) + lit.haze;
    return PlainFragment(globals.view_projection * vec4f(lit.position, 1.0), develop(light));
}

@fragment
fn plain_matte_fragment(in: PlainFragment) -> @location(0) vec4f {
    return vec4f(in.colour, 1.0);
}

struct PlainGroundFragment {
    @builtin(position) clip: vec4f,
    @location(0) in_sun: vec3f,
    @location(1) stripe: f32,
    // In the shadow map itself, then how much the map counts here.
    @location(2) shadow: vec4f,
    // What shade takes from the colour in the sun. It changes slowly enough not to be interpolated.
    @location(3) @interpolate(flat, either) shading: vec3f,
    @location(4) @interpolate(flat, either) paint: vec3f,
}

@vertex
fn plain_ground_vertex(mesh: MeshVertex) -> PlainGroundFragment {
    let lit = light_vertex(mesh);
    let cascade = globals.cascades[0];
    let light = lit.shade + lit.sun;
    let typical = vec3f(0.22);
    return PlainGroundFragment(
        globals.view_projection * vec4f(lit.position, 1.0),
        develop(albedo_of(mesh) * light + lit.haze),
        mesh.uv.x,
        vec4f(lit.shadow_point * cascade.scale.xyz + cascade.offset.xyz, cascade_weight(cascade, lit.shadow_point)),
        1.0 - develop(typical * lit.shade + lit.haze) / develop(typical * light + lit.haze),
        develop(ROAD_PAINT * light + lit.haze),
    );
}

fn plain_ground(in: PlainGroundFragment, colour: vec3f, darkening: vec3f) -> vec4f {
    // Grain from a hash of the place in the shadow map, which is to hand. It fades before it could shimmer.
    let cell = bitcast<vec2u>(floor(in.shadow.xy * 8000.0)) * vec2u(0x9e3779b1u, 0x85ebca77u);
    let bits = ((cell.x >> 9u) ^ cell.y ^ (cell.y >> 17u)) * 0x2c1b3c6du;
    let grain = (f32(i32(bits >> 24u)) * (1.0 / 255.0) - 0.5) * saturate(in.clip.z * 5.0 - 0.05);
    return vec4f(colour * (1.0 + grain - darkening), 1.0);
}

fn plain_painted(in: PlainGroundFragment) -> vec3f {
    return mix(in.in_sun, in.paint, painted_share(in.stripe));
}

fn plain_shade(in: PlainGroundFragment) -> vec3f {
    let light = textureSampleCompareLevel(shadow_maps, shadow_sampler, in.shadow.xy, 0, in.shadow.z);
    return in.shading * ((1.0 - light) * in.shadow.w);
}

@fragment
fn plain_ground_fragment(in: PlainGroundFragment) -> @location(0) vec4f {
    return plain_ground(in, plain_painted(in), plain_shade(in));
}

// The next three are for triangles that need less: GroundKind in render/src/occlusion.
@fragment
fn plain_bare_ground_fragment(in: PlainGroundFragment) -> @location(0) vec4f {
    return plain_ground(in, in.in_sun, vec3f(0.0));
}

@fragment
fn plain_painted_ground_fragment(in: PlainGroundFragment) -> @location(0) vec4f {
    return plain_ground(in, plain_painted(in), vec3f(0.0));
}

@fragment
fn plain_shaded_ground_fragment(in: PlainGroundFragment) -> @location(0) vec4f {
    return plain_ground(in, in.in_sun, plain_shade(in));
}

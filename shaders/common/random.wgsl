// Four unrelated numbers from 0 to 1 for each seed: the pcg4d hash (Jarzynski and Olano 2020).
fn random(seed: u32) -> vec4f {
    var v = vec4u(seed, seed + 101u, seed + 757u, seed + 4099u) * 1664525u + 1013904223u;
    for (var round_number = 0; round_number < 2; round_number++) {
        v.x += v.y * v.w;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v.w += v.y * v.z;
        v ^= v >> vec4u(16u);
    }
    return vec4f(v >> vec4u(8u)) / 16777216.0;
}

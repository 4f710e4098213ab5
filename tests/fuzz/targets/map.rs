#![no_main]

use hairpin_import::{ImportOptions, MapFile};

// Few random bytes make a loop, so they are also tried as the points of one, up to a kilometre apart.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let points = bytes
        .as_chunks()
        .0
        .iter()
        .take(12)
        .map(|[x, y]| format!("{},{}\n", 4 * u32::from(*x), 4 * u32::from(*y)));
    for file in [bytes, String::from_iter(points).as_bytes()] {
        _ = MapFile::from_bytes(file, "").and_then(|map| map.import(&ImportOptions::default()));
    }
});

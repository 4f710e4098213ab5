#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hairpin_room::untrusted::building(bytes);
});

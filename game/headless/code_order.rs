//! For the build scripts of both executables.

use std::env::var;

const SCRIPT: &str = "code-order.ld";

/// Has the linker keep the code that the program usually runs together, which saves memory: see `scripts/order-code`.
pub(crate) fn link_in_order() {
    println!("cargo::rerun-if-changed={SCRIPT}");
    let setting = |name| var(name).unwrap_or_default();
    // GNU ld and LLD read the script. A linker that someone has chosen, such as mold, may not.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let is_usual_linker = setting("RUSTC_LINKER").is_empty() && !flags.contains("-ld");
    if setting("CARGO_CFG_TARGET_OS") == "linux" && setting("PROFILE") == "release" && is_usual_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/{SCRIPT}", setting("CARGO_MANIFEST_DIR"));
    }
}

//! Building a scene takes far more memory than showing it, and glibc keeps what is freed for as long as the game runs.

/// Hands that back to the system, which takes a few milliseconds. Other systems' allocators do so by themselves.
#[cfg_attr(
    all(target_os = "linux", target_env = "gnu"),
    expect(unsafe_code, reason = "only glibc's own call does it")
)]
pub(super) fn give_back() {
    // SAFETY: it takes no pointer, and locks each arena as `free` does.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

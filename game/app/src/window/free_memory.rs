//! Building a scene takes far more memory than showing it, and glibc keeps what is freed for as long as the game runs.
//! Other systems' allocators hand it back by themselves.

pub(crate) use self::system::{give_back, keep_little};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only glibc's own calls do this")]
mod system {
    /// Each thread would have its own, and keep the top of it whatever is asked.
    const ARENAS: i32 = 2;
    /// Bytes from which a block is the system's, and goes back as soon as it is freed.
    const LARGE: i32 = 2_000_000;
    /// Bytes that are kept for reuse. A software renderer frees nearly that much after each frame.
    const SPARE: i32 = 12_000_000;

    /// Call it before other threads allocate.
    pub(crate) fn keep_little() {
        for (setting, value) in
            [(libc::M_ARENA_MAX, ARENAS), (libc::M_MMAP_THRESHOLD, LARGE), (libc::M_TRIM_THRESHOLD, SPARE)]
        {
            // SAFETY: it takes no pointer, and only decides where later allocations go.
            unsafe { libc::mallopt(setting, value) };
        }
    }

    /// It takes a few milliseconds.
    pub(crate) fn give_back() {
        // SAFETY: it takes no pointer, and locks each arena as `free` does.
        unsafe { libc::malloc_trim(0) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub(crate) fn keep_little() {}

    pub(crate) fn give_back() {}
}

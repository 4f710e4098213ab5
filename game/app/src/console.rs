//! Windows gives a windowed program no console. This borrows the one that it was started from, if any.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, IntoRawHandle, OwnedHandle};

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(crate) fn attach() {
    // Attaching can replace a stream that the shell has sent to a file or a pipe, so those are put back.
    let given = [
        (STD_OUTPUT_HANDLE, copy_if_open(io::stdout().as_handle())),
        (STD_ERROR_HANDLE, copy_if_open(io::stderr().as_handle())),
    ];
    // SAFETY: it takes no pointer. After a double click there is no console, and it does nothing.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (stream, handle) in given {
        if let Some(handle) = handle {
            // SAFETY: the handle is open, and is never closed.
            unsafe { SetStdHandle(stream, handle.into_raw_handle()) };
        }
    }
}

fn copy_if_open(handle: BorrowedHandle) -> Option<OwnedHandle> {
    handle.try_clone_to_owned().ok().filter(|copy| !copy.as_raw_handle().is_null())
}

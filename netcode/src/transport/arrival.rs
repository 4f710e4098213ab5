//! When a packet reached this machine, which can be well before it is read. Only Linux is asked.

use std::net::UdpSocket;
use std::time::{Instant, SystemTime};

/// It must not outlive its socket.
#[derive(Debug)]
pub(super) struct ArrivalClock(system::Descriptor);

impl ArrivalClock {
    /// Has the system note the time of each packet from now on. None if it cannot.
    pub(super) fn start(socket: &UdpSocket) -> Option<Self> {
        system::start(socket).map(Self)
    }

    /// When the packet that was last read arrived.
    pub(super) fn read(&self) -> Option<Instant> {
        let age = SystemTime::now().duration_since(system::last_arrival(self.0)?).ok()?;
        Instant::now().checked_sub(age)
    }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[allow(unsafe_code)]
mod system {
    use std::ffi::{c_int, c_ulong};
    use std::io;
    use std::net::UdpSocket;
    use std::os::fd::AsRawFd;
    use std::time::{Duration, SystemTime};

    pub(super) type Descriptor = c_int;

    /// See socket(7). The first call turns the noting of times on.
    const SIOCGSTAMP: c_ulong = 0x8906;

    unsafe extern "C" {
        fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
    }

    /// Seconds and microseconds.
    fn stamp(socket: Descriptor) -> io::Result<[u64; 2]> {
        let mut time = [0; 2];
        // SAFETY: The request writes one `timeval`, which on these processors is two integers of 64 bits.
        let outcome = unsafe { ioctl(socket, SIOCGSTAMP, time.as_mut_ptr()) };
        if outcome == 0 { Ok(time) } else { Err(io::Error::last_os_error()) }
    }

    pub(super) fn start(socket: &UdpSocket) -> Option<Descriptor> {
        let socket = socket.as_raw_fd();
        // "Not found" says that no packet has been read yet.
        stamp(socket).err().is_none_or(|error| error.kind() == io::ErrorKind::NotFound).then_some(socket)
    }

    pub(super) fn last_arrival(socket: Descriptor) -> Option<SystemTime> {
        let [seconds, micros] = stamp(socket).ok()?;
        SystemTime::UNIX_EPOCH
            .checked_add(Duration::from_secs(seconds).checked_add(Duration::from_micros(micros))?)
    }
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    pub(super) type Descriptor = ();

    pub(super) fn start(_: &std::net::UdpSocket) -> Option<Descriptor> {
        None
    }

    pub(super) fn last_arrival((): Descriptor) -> Option<std::time::SystemTime> {
        None
    }
}

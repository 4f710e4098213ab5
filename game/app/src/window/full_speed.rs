//! macOS (App Nap) and Windows 11 slow the timers of a program whose window is hidden. A host's guests would feel it.

pub(super) use self::system::FullSpeed;

#[cfg(target_os = "macos")]
mod system {
    use objc2::rc::Retained;
    use objc2::runtime::{NSObjectProtocol, ProtocolObject};
    use objc2_foundation::{NSActivityOptions, NSProcessInfo, NSString};

    /// The process is not slowed while this is held: an activity ends when it is released.
    pub(in crate::window) struct FullSpeed {
        _activity: Retained<ProtocolObject<dyn NSObjectProtocol>>,
    }

    impl FullSpeed {
        pub(in crate::window) fn request() -> Self {
            let options =
                NSActivityOptions::UserInitiatedAllowingIdleSystemSleep | NSActivityOptions::LatencyCritical;
            let reason = NSString::from_str("Other players are connected");
            Self { _activity: NSProcessInfo::processInfo().beginActivityWithOptions_reason(options, &reason) }
        }
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::System::Threading::{
        GetCurrentProcess, PROCESS_POWER_THROTTLING_CURRENT_VERSION,
        PROCESS_POWER_THROTTLING_EXECUTION_SPEED, PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION,
        PROCESS_POWER_THROTTLING_STATE, ProcessPowerThrottling, SetProcessInformation,
    };

    /// The process is not slowed while this is held.
    pub(in crate::window) struct FullSpeed(());

    impl FullSpeed {
        pub(in crate::window) fn request() -> Self {
            // Windows 10 does not slow timers, and refuses a request that names them.
            if !forbid(
                PROCESS_POWER_THROTTLING_EXECUTION_SPEED | PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION,
            ) {
                forbid(PROCESS_POWER_THROTTLING_EXECUTION_SPEED);
            }
            Self(())
        }
    }

    impl Drop for FullSpeed {
        fn drop(&mut self) {
            forbid(0);
        }
    }

    /// Turns these kinds of throttling off, and leaves the others to the system. Returns whether it agreed.
    #[expect(unsafe_code, reason = "only the Windows API sets this")]
    fn forbid(kinds: u32) -> bool {
        let state = PROCESS_POWER_THROTTLING_STATE {
            Version: PROCESS_POWER_THROTTLING_CURRENT_VERSION,
            ControlMask: kinds,
            StateMask: 0,
        };
        let (pointer, size) = ((&raw const state).cast(), size_of_val(&state) as u32);
        // SAFETY: the pointer and the size are those of the structure that this class of information takes.
        unsafe { SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, pointer, size) != 0 }
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
mod system {
    /// Other systems do not slow a hidden window's process.
    pub(in crate::window) struct FullSpeed(());

    impl FullSpeed {
        pub(in crate::window) fn request() -> Self {
            Self(())
        }
    }
}

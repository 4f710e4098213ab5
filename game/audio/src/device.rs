//! Keeps the synthesiser playing on a sound device whenever there is one.

use std::fmt::Debug;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use kira::backend::Backend;
use kira::{AudioManager, AudioManagerSettings};

use super::mix::Mailbox;
use super::synth::Synth;

const CHECK_EVERY: Duration = Duration::from_secs(2);
/// The name of the thread that opens the device. It recovers from a panic in the driver.
pub const DEVICE_THREAD: &str = "sound device";

/// Opens the device, and opens it again if it stops asking for sound. Kira follows a change of the
/// default device by itself, but gives up for good, or panics, when there is none for a moment.
pub(super) struct DeviceWatcher<B: Backend> {
    mailbox: Arc<Mailbox>,
    output: Option<AudioManager<B>>,
    heartbeat: u64,
    has_complained: bool,
}

impl<B: Backend<Error: Debug>> DeviceWatcher<B> {
    pub(super) fn new(mailbox: Arc<Mailbox>) -> Self {
        Self { mailbox, output: None, heartbeat: 0, has_complained: false }
    }

    pub(super) fn check(&mut self, backend_settings: B::Settings) {
        let heartbeat = self.mailbox.heartbeat.load(Ordering::Relaxed);
        if std::mem::replace(&mut self.heartbeat, heartbeat) != heartbeat && self.output.is_some() {
            return;
        }
        self.output = None;
        let opened = std::panic::catch_unwind(AssertUnwindSafe(|| self.open(backend_settings)));
        match opened.unwrap_or_else(|_| Err("its driver panicked".to_owned())) {
            Ok(output) => (self.output, self.has_complained) = (Some(output), false),
            Err(cause) if !self.has_complained => {
                tracing::info!("playing without sound until a device appears: {cause}");
                self.has_complained = true;
            }
            Err(_) => {}
        }
    }

    fn open(&self, backend_settings: B::Settings) -> Result<AudioManager<B>, String> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: Default::default(),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut output = AudioManager::new(settings).map_err(|error| format!("{error:?}"))?;
        output.play(Synth::new(self.mailbox.clone())).map_err(|error| format!("{error:?}"))?;
        Ok(output)
    }
}

/// Runs a [`DeviceWatcher`] on its own thread, since opening a device can take seconds. The thread ends when the
/// returned sender is dropped.
pub(super) fn keep_open(mailbox: Arc<Mailbox>) -> mpsc::Sender<()> {
    let (owner, owner_gone) = mpsc::channel();
    let keep = move || {
        let mut watcher = DeviceWatcher::<kira::DefaultBackend>::new(mailbox);
        loop {
            // ALSA prints a screenful for each failed try. This sends it to a buffer, which the next try replaces.
            #[cfg(target_os = "linux")]
            let _alsa_complaints = alsa::Output::local_error_handler();
            watcher.check(Default::default());
            if owner_gone.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
    };
    if let Err(error) = std::thread::Builder::new().name(DEVICE_THREAD.into()).spawn(keep) {
        tracing::warn!("playing without sound: {error}");
    }
    owner
}

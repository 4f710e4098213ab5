//! Turns Ctrl-C and SIGTERM into a request to leave in good order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// If signals cannot be caught, they end the process as they always do.
    pub(crate) fn watch() -> Self {
        let interrupt = Self::default();
        let raised = interrupt.0.clone();
        let _ =
            std::thread::Builder::new().name("signals".to_owned()).spawn(move || -> std::io::Result<()> {
                tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(signal())?;
                raised.store(true, Ordering::Relaxed);
                Ok(())
            });
        interrupt
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[cfg(unix)]
async fn signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        result = tokio::signal::ctrl_c() => result,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}

//! Turns Ctrl-C and SIGTERM into a request to leave in good order.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicU32>);

impl Interrupt {
    pub(crate) fn watch() -> Self {
        let interrupt = Self::default();
        interrupt.raise_on_signals();
        interrupt
    }

    /// If signals cannot be caught, they end the process as they always do.
    pub(crate) fn raise_on_signals(&self) {
        let raised = self.clone();
        let (listening, is_listening) = std::sync::mpsc::channel::<()>();
        let _ = std::thread::Builder::new().name("signals".to_owned()).spawn(move || {
            tokio::runtime::Builder::new_current_thread()
                .enable_io()
                .build()?
                .block_on(count_signals(&raised, listening))
        });
        // A signal that came before the handlers were in place would end the process there and then.
        let _ = is_listening.recv();
    }

    pub(crate) fn raise(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.count() > 0
    }
}

async fn count_signals(raised: &Interrupt, listening: std::sync::mpsc::Sender<()>) -> std::io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?);
    drop(listening);
    while tokio::select! { signal = interrupt.recv() => signal, signal = terminate.recv() => signal }
        .is_some()
    {
        raised.raise();
    }
    Ok(())
}

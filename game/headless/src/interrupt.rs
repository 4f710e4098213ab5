//! Turns Ctrl-C, SIGTERM and the closing of the terminal into a request to leave in good order.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

/// Counts the requests.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicU32>);

impl Interrupt {
    pub(crate) fn watch() -> Self {
        let interrupt = Self::default();
        interrupt.raise_on_signals();
        interrupt
    }

    /// The process is ended `deadline` after the first signal, so that one which hangs can still be stopped.
    pub fn watch_with_deadline(deadline: Duration) -> Self {
        let interrupt = Self::default();
        interrupt.listen(move || {
            std::thread::sleep(deadline);
            tracing::error!("still running {} s after being told to stop", deadline.as_secs());
            std::process::exit(1);
        });
        interrupt
    }

    pub(crate) fn raise_on_signals(&self) {
        self.listen(|| {});
    }

    /// If signals cannot be caught, they end the process as they always do.
    fn listen(&self, after_each: impl Fn() + Send + 'static) {
        let raised = self.clone();
        let (listening, is_listening) = std::sync::mpsc::channel::<()>();
        let _ = std::thread::Builder::new().name("signals".to_owned()).spawn(move || {
            tokio::runtime::Builder::new_current_thread()
                .enable_io()
                .build()?
                .block_on(count_signals(&raised, listening, after_each))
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

    pub fn is_raised(&self) -> bool {
        self.count() > 0
    }
}

async fn count_signals(
    raised: &Interrupt,
    listening: std::sync::mpsc::Sender<()>,
    after_each: impl Fn(),
) -> std::io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate, mut hang_up) = {
        use std::io::IsTerminal;

        use tokio::signal::unix::{SignalKind, signal};
        // `nohup` takes the terminal away and has this signal ignored. A handler would undo that.
        let has_terminal = std::io::stdout().is_terminal() || std::io::stderr().is_terminal();
        let hang_up = has_terminal.then(|| signal(SignalKind::hangup())).transpose()?;
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?, hang_up)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate, mut hang_up) = {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
        (ctrl_c()?, ctrl_break()?, Some(ctrl_close()?))
    };
    drop(listening);
    loop {
        tokio::select! {
            Some(()) = interrupt.recv() => raised.raise(),
            Some(()) = terminate.recv() => raised.raise(),
            // Nobody is left to ask a second time, and Windows waits only 5 s. So it counts as two requests.
            Some(()) = async { hang_up.as_mut()?.recv().await } => (0..2).for_each(|_| raised.raise()),
            else => return Ok(()),
        }
        after_each();
    }
}

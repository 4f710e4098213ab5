//! Turns Ctrl-C, SIGTERM and the closing of the terminal into requests to stop in good order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Whether a signal has asked the process to stop.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(crate) fn watch() -> Self {
        Self::watch_then(|| {})
    }

    /// The process is ended `deadline` after the first signal, so that one which hangs can still be stopped.
    pub fn watch_with_deadline(deadline: Duration) -> Self {
        Self::watch_then(move || {
            std::thread::sleep(deadline);
            tracing::error!("still running {} s after being told to stop", deadline.as_secs());
            std::process::exit(1);
        })
    }

    fn watch_then(after_raising: impl Fn() + Send + 'static) -> Self {
        let flag = Arc::new(AtomicBool::new(false));
        let raised = flag.clone();
        on_signal(move || {
            raised.store(true, Ordering::Relaxed);
            after_raising();
        });
        Self(flag)
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// From now on, calls `stop` on another thread for each signal. A closed terminal counts as two, since nobody is
/// left to ask again.
pub(crate) fn on_signal(stop: impl Fn() + Send + 'static) {
    if let Err(error) = listen(stop) {
        tracing::warn!(%error, "cannot catch signals, so one will end the process at once");
    }
}

#[cfg(unix)]
fn listen(stop: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` takes the terminal away and has SIGHUP ignored. A handler would undo that.
    let has_terminal = std::io::stdout().is_terminal() || std::io::stderr().is_terminal();
    let wanted = [SIGINT, SIGTERM].into_iter().chain(has_terminal.then_some(SIGHUP));
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let run =
        move || signals.forever().for_each(|signal| (0..=u8::from(signal == SIGHUP)).for_each(|_| stop()));
    std::thread::Builder::new().name("signals".to_owned()).spawn(run).map(drop)
}

/// Windows ends a process as soon as its handler for a closed console returns. Tokio's never does, which leaves the
/// process 5 s to stop. The `ctrlc` crate's returns at once.
#[cfg(windows)]
fn listen(stop: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let (mut interrupt, mut terminate, mut close) =
        runtime.block_on(async { std::io::Result::Ok((ctrl_c()?, ctrl_break()?, ctrl_close()?)) })?;
    let run = async move {
        loop {
            tokio::select! {
                Some(()) = interrupt.recv() => stop(),
                Some(()) = terminate.recv() => stop(),
                Some(()) = close.recv() => (0..2).for_each(|_| stop()),
                else => break,
            }
        }
    };
    std::thread::Builder::new().name("signals".to_owned()).spawn(move || runtime.block_on(run)).map(drop)
}

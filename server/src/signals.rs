//! Waiting for the process to be asked to stop.
//!
//! Each function needs a Tokio runtime, and has its handlers in place as soon as it returns.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// Resolves on Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Also resolves when the terminal closes.
#[cfg(unix)]
pub fn stop_or_hangup() -> io::Result<impl Future<Output = ()>> {
    let stop = stop()?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            () = stop => {}
            _ = hangup.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

#[cfg(windows)]
pub use stop as stop_or_hangup;

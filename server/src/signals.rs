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

/// Also resolves when the terminal closes, unless the process was started to outlive it.
#[cfg(unix)]
pub fn stop_or_hangup() -> io::Result<impl Future<Output = ()>> {
    let stop = stop()?;
    let mut hangup = (!ignores_hangup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            () = stop => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// Whether this is under `nohup`. Only Linux tells without `unsafe`, and elsewhere the sign is that
/// the process has no terminal left.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.map(|mask| u128::from_str_radix(mask.trim(), 16)) {
        Some(Ok(ignored)) => ignored & 1 == 1,
        _ => !io::IsTerminal::is_terminal(&io::stderr()),
    }
}

#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

#[cfg(windows)]
pub use stop as stop_or_hangup;

//! Says what the build is doing. Cargo shows nothing of a build script's output until it fails.

use std::env;
use std::fs::File;
use std::io::Write;

/// The file that `KINDLING_PROGRESS` names, as the scripts do, or else the terminal if there is one.
fn output() -> Option<File> {
    let path = env::var_os("KINDLING_PROGRESS").unwrap_or_else(|| "/dev/tty".into());
    File::options().append(true).open(path).ok()
}

/// Writes a line in the manner of Cargo's own.
pub fn say(verb: &str, subject: &str) {
    if let Some(mut output) = output() {
        _ = writeln!(output, "{verb:>12} {subject} for the browser");
    }
}

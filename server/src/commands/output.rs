//! Writing a file that appears only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::{process, thread};

use tempfile::NamedTempFile;

use super::error::Error;
use crate::signals;

/// The shell's exit code for Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn write_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    replace(path, fill).map_err(|error| match error {
        Error::Io(error) => Error::File(path.into(), error),
        other => other,
    })
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    // A symbolic link stays one, and its target is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path
        .parent()
        .filter(|_| !path.is_dir())
        .ok_or(io::Error::from(io::ErrorKind::IsADirectory))?;
    let mut draft = create_draft(folder)?;
    if let Ok(existing) = path.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let mut buffered = BufWriter::new(draft.as_file_mut());
    fill(&mut buffered)?;
    buffered.into_inner().map_err(io::Error::from)?.sync_all()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

/// A new file that is removed when it is dropped, and also when a signal ends the process.
fn create_draft(folder: &Path) -> io::Result<NamedTempFile> {
    // The handlers come before the file, so that no signal can leave it behind.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let interrupted = {
        let _context = runtime.enter();
        signals::stop_or_hangup()?
    };
    // The draft is created like any other file, since a temporary one would be private.
    let create = |path: &Path| File::create_new(path);
    let draft =
        tempfile::Builder::new().prefix(".kindling-").suffix(".partial").make_in(folder, create)?;
    let path = draft.path().to_owned();
    thread::spawn(move || {
        runtime.block_on(interrupted);
        _ = fs::remove_file(path);
        process::exit(INTERRUPTED);
    });
    Ok(draft)
}

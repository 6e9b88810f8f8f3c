//! Writing a file that appears only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{process, thread};

use tempfile::NamedTempFile;

use super::error::Error;
use crate::signals;

/// The shell's exit code for Ctrl-C.
const INTERRUPTED: i32 = 130;
const MAX_LINKS: usize = 40;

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
    let existing = path.metadata().ok();
    // A pipe or a device is written into, since replacing it would leave its reader waiting.
    if existing.as_ref().is_some_and(|it| !it.is_file() && !it.is_dir()) {
        let mut buffered = BufWriter::new(File::options().write(true).open(path)?);
        return fill(&mut buffered).and_then(|()| Ok(buffered.flush()?));
    }
    if existing.as_ref().is_some_and(|it| it.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let path = follow_links(path)?;
    let folder = path
        .parent()
        .filter(|_| !path.is_dir())
        .ok_or(io::Error::from(io::ErrorKind::IsADirectory))?;
    let mut draft = create_draft(folder)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let mut buffered = BufWriter::new(draft.as_file_mut());
    fill(&mut buffered)?;
    buffered.into_inner().map_err(io::Error::from)?.sync_all()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

/// A symbolic link stays one, and the file that it names is written, whether or not that exists.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = path.parent().unwrap_or(&path).join(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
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

//! Writing to standard output, or to a file that appears only when it is whole.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::Error;

/// The shell's exit code for Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn write(
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let Some(path) = path else { return fill(&mut io::stdout().lock()) };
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
    // Made like any other file, since a temporary one would be private.
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let mut draft =
        tempfile::Builder::new().prefix(".kindling-").suffix(".partial").make_in(folder, create)?;
    let unfinished = draft.path().to_owned();
    _ = ctrlc::set_handler(move || {
        _ = std::fs::remove_file(&unfinished);
        std::process::exit(INTERRUPTED);
    });
    if let Ok(existing) = path.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let mut buffered = BufWriter::new(draft.as_file_mut());
    fill(&mut buffered)?;
    buffered.into_inner().map_err(io::Error::from)?.sync_all()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

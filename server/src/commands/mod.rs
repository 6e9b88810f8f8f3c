//! The commands that work without a browser.

mod output;
pub mod palette;
pub mod run;
mod tables;

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something is wrong with what was asked. The exit code is 2.
    #[error("{0}")]
    Refused(String),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Serve(#[from] crate::http::Error),
}

impl From<formats::picture::Error> for Error {
    fn from(error: formats::picture::Error) -> Self {
        match error {
            formats::picture::Error::Io(error) => Self::Io(error),
            refusal => Self::Refused(refusal.to_string()),
        }
    }
}

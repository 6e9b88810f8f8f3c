//! Why a command failed.

use std::io;
use std::path::PathBuf;

use formats::picture;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Something is wrong with what was asked.
    #[error("{0}")]
    Refused(String),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error(
        "{0} is already in use. Stop the program using it, or choose another port with --addr 127.0.0.1:PORT."
    )]
    PortTaken(String),
    #[error(
        "cannot listen on {0}: {1}. --addr takes a host of this machine and a port, such as 127.0.0.1:3000."
    )]
    Listen(String, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Refused(_)) { 2 } else { 1 }
    }
}

impl From<picture::Error> for Error {
    fn from(error: picture::Error) -> Self {
        match error {
            picture::Error::Io(error) => Self::Io(error),
            refusal => Self::refused(refusal),
        }
    }
}

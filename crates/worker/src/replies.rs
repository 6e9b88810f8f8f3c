//! Taking a job from the page, and answering it.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use formats::job::{Job, Reply};
use formats::packed::{pack, unpack};
use js_sys::Uint8Array;
use serde::Deserialize;
use serde_bytes::Bytes;
use wasm_bindgen::prelude::*;

pub const OUT_OF_DATE: &str = "This page is out of date. Reload it.";

const PIECE_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: Uint8Array);
}

pub fn post(reply: &Reply) {
    post_message(pack(reply).as_slice().into());
}

/// The job of one page's own that a packed job carries, if it does.
pub fn own<'a, T: Deserialize<'a>>(job: &'a [u8]) -> Option<T> {
    let Job::Own(own) = unpack(job)? else { return None };
    unpack(own)
}

/// Gives `work` the job and a file to write, and then tells the page how it ended.
pub fn serve(job: &[u8], work: impl FnOnce(Job, &mut dyn Write) -> Result<(), Box<dyn Error>>) {
    let mut file = BufWriter::with_capacity(PIECE_BYTES, PieceWriter);
    let outcome = unpack(job).ok_or(OUT_OF_DATE.into()).and_then(|job| work(job, &mut file));
    post(&match outcome.and_then(|()| Ok(file.flush()?)) {
        Ok(()) => Reply::Done,
        Err(error) => Reply::Failed(error.to_string()),
    });
}

/// Sends the page whatever is written, as pieces of a file.
struct PieceWriter;

impl Write for PieceWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        post(&Reply::Piece(Bytes::new(bytes)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

//! The files that can be made of a link's frames.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::film::Request;
use super::sheet::FrameNames;
use super::{animation, clip, sheet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Product {
    Gif,
    AnimatedPng,
    NumberedFrames,
    Sheet,
    SheetData(FrameNames),
}

impl Product {
    /// `sheet_name` is the name of the file that frame data describes.
    pub fn write(
        self,
        request: &Request,
        sheet_name: &str,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match self {
            Self::Gif => animation::animation(request, out),
            Self::AnimatedPng => clip::animated_png(request, out),
            Self::NumberedFrames => clip::numbered_frames(request, out),
            Self::Sheet => sheet::sheet(request, out),
            Self::SheetData(names) => sheet::sheet_data(request, sheet_name, names, out),
        }
    }
}

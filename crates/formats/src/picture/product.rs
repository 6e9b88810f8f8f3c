//! The files that can be made of a link's frames.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::estimate::Estimate;
use super::film::Request;
use super::sheet::FrameNames;
use super::{animation, chat, clip, sheet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Product {
    Gif,
    /// The same, cut down to what a chat accepts.
    ChatGif,
    AnimatedPng,
    NumberedFrames,
    Sheet,
    SheetData(FrameNames),
}

impl Product {
    /// For frame data, it is that of its sheet.
    pub fn estimate(self, request: &Request) -> Result<Estimate, Error> {
        match self {
            Self::Gif => Estimate::of_gif(animation::film(request)),
            Self::ChatGif => chat::estimate(request),
            Self::AnimatedPng | Self::NumberedFrames => {
                let mut film = clip::film(request);
                film.checked_frame()?;
                Estimate::of(film, |shot| Ok(clip::frame(shot)?.len()))
            }
            Self::Sheet | Self::SheetData(_) => sheet::estimate(request),
        }
    }

    /// `sheet_name` is the name of the file that frame data describes.
    pub fn write(
        self,
        request: &Request,
        sheet_name: &str,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match self {
            Self::Gif => animation::animation(animation::film(request), out),
            Self::ChatGif => chat::gif(request, out),
            Self::AnimatedPng => clip::animated_png(request, out),
            Self::NumberedFrames => clip::numbered_frames(request, out),
            Self::Sheet => sheet::sheet(request, out),
            Self::SheetData(names) => sheet::sheet_data(request, sheet_name, names, out),
        }
    }
}

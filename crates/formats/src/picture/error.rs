//! The limits of an export, and what can go wrong with one.

use std::io;

use sim::geometry::Size;

/// The longest side that graphics cards take as a texture.
pub const LONGEST_SIDE: u64 = 16_384;
/// In one picture, and in all the frames of an animation together.
pub const MAX_PIXELS: u64 = 70_000_000;
pub const MAX_ANIMATED_PIXELS: u64 = 500_000_000;
/// In a clip, which is never in memory whole: 2000 frames of 1920 × 1080.
pub const MAX_CLIP_PIXELS: u64 = 4_200_000_000;

/// In one picture of scenery, which takes four times the memory.
pub const MAX_SCENERY_PIXELS: u64 = 17_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "This picture would be {width} × {height} pixels. The limit is {LONGEST_SIDE} a side and {millions} million in all. \
         Choose a smaller enlargement or grid, or fewer frames.", millions = most / 1_000_000
    )]
    TooLarge { width: u64, height: u64, most: u64 },
    #[error(
        "This animation would be {frames} frames of {} × {} pixels. The limit is {} million pixels in all. \
         Choose fewer frames, or a smaller enlargement or grid.", size.width, size.height, most / 1_000_000
    )]
    TooLong { frames: usize, size: Size, most: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
}

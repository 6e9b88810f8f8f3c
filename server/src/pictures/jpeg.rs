//! Scenery as a JPEG, which is a fraction of the size of its PNG.

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use sim::colour::Pixel;
use sim::geometry::Size;

/// The file is progressive, so that a slow line shows all of it early.
pub fn encode(size: Size, pixels: &[Pixel], quality: u8) -> Option<Vec<u8>> {
    let (width, height) = (size.width.try_into().ok()?, size.height.try_into().ok()?);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    // Each further scan would make the file larger.
    encoder.set_progressive_scans(2);
    encoder.set_optimized_huffman_tables(true);
    // A JPEG has no alpha, so a transparent fire is shown over black.
    let darkened = |pixel: &Pixel| {
        [0, 1, 2].map(|at| (u16::from(pixel[at]) * u16::from(pixel[3]) / 255) as u8)
    };
    encoder
        .encode(
            &pixels.iter().flat_map(darkened).collect::<Vec<_>>(),
            width,
            height,
            ColorType::Rgb,
        )
        .ok()?;
    Some(file)
}

/// Makes each square of `side` × `side` pixels one, of their mean colour.
pub fn shrink(size: Size, pixels: &[Pixel], side: usize) -> (Size, Vec<Pixel>) {
    let small = Size::new(size.width / side, size.height / side);
    let mean = |at: usize| {
        let (left, top) = (at % small.width * side, at / small.width * side);
        let rows = (top..top + side).map(|y| &pixels[y * size.width + left..][..side]);
        let sums = rows.flatten().fold([0; 4], |sums: [usize; 4], pixel| {
            std::array::from_fn(|channel| sums[channel] + usize::from(pixel[channel]))
        });
        sums.map(|sum| (sum / (side * side)) as u8)
    };
    (small, (0..small.area()).map(mean).collect())
}

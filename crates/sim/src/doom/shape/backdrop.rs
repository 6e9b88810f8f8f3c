//! How much each pixel of a picture stands out from whatever is behind its subject.

use crate::colour::Pixel;
use crate::geometry::Size;

/// From 0 to 255: by alpha if a fair part of the picture is clear, and otherwise by contrast with
/// the paper, which is what its edges show.
pub fn tones(size: Size, pixels: &[Pixel]) -> Vec<u8> {
    // Rounded corners alone do not make an icon's alpha its shape.
    if 16 * pixels.iter().filter(|pixel| pixel[3] < 128).count() > pixels.len() {
        return pixels.iter().map(|pixel| pixel[3]).collect();
    }
    let Size { width, height } = size;
    let row = |y: usize| (y * width..(y + 1) * width).collect::<Vec<_>>();
    let column = |x: usize| (x..size.area()).step_by(width).collect::<Vec<_>>();
    let sides = [column(0), column(width - 1), row(0), row(height - 1)];
    let edge = sides.concat();
    let colour_of = |places: &[usize]| {
        let opaque = || places.iter().map(|&at| pixels[at]).filter(|pixel| pixel[3] >= 128);
        [0, 1, 2].map(|channel| f64::from(median(opaque().map(|pixel| pixel[channel]).collect())))
    };
    let (middle, [left, right, top, bottom]) =
        (colour_of(&edge), sides.each_ref().map(|it| colour_of(it)));
    let tone = |at: usize, slope: f64| {
        let [x, y] = [(at % width, width), (at / width, height)]
            .map(|(at, side)| at as f64 / side as f64 - 0.5);
        let shade = |it: usize| {
            middle[it] + slope * (x * (right[it] - left[it]) + y * (bottom[it] - top[it]))
        };
        let paper = [shade(0) as u8, shade(1) as u8, shade(2) as u8, 255];
        if pixels[at][3] < 128 { 0 } else { contrast(pixels[at], paper) }
    };
    // Paper in a photograph darkens towards one side, where a logo may just fill that side.
    let misfit = |slope| median(edge.iter().map(|&at| tone(at, slope)).collect());
    let slope = if misfit(1.0) < misfit(0.0) { 1.0 } else { 0.0 };
    (0..pixels.len()).map(|at| tone(at, slope)).collect()
}

/// The most by which a channel differs.
pub fn contrast(one: Pixel, other: Pixel) -> u8 {
    (0..3).fold(0, |most, channel| one[channel].abs_diff(other[channel]).max(most))
}

fn median(values: Vec<u8>) -> u8 {
    let is_half =
        |&level: &u8| 2 * values.iter().filter(|&&it| it <= level).count() >= values.len();
    (0..=255).find(is_half).unwrap_or(0)
}

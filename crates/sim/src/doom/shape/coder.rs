//! Arithmetic coding of a bitmap. The code must never change.
//!
//! Each dot is predicted from ten that came before it, by how often it was set after the same ten.
//! Plain areas and smooth edges then cost almost nothing.

use super::bitmap::Bitmap;
use crate::geometry::Size;
use crate::packing::{Counts, Decoder, Encoder};

/// Columns to the right and rows up.
const CONTEXT: [(isize, usize); 10] =
    [(-1, 2), (0, 2), (1, 2), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (-2, 0), (-1, 0)];

pub fn encode(bitmap: &Bitmap) -> String {
    let mut encoder = Encoder::default();
    walk(bitmap.size, |at, counts| {
        encoder.write(counts, bitmap.dots[at]);
        bitmap.dots[at]
    });
    encoder.finish()
}

/// Any code gives some picture.
pub fn decode(size: Size, code: &str) -> Bitmap {
    let mut decoder = Decoder::new(code);
    walk(size, |_, counts| decoder.read(counts))
}

/// Asks `code` for each dot in turn, given how often one like it has been clear and set.
fn walk(size: Size, mut code: impl FnMut(usize, Counts) -> bool) -> Bitmap {
    let mut bitmap = Bitmap { size, dots: vec![false; size.area()] };
    let mut counts = vec![[0; 2]; 1 << CONTEXT.len()];
    for y in 0..size.height {
        for x in 0..size.width {
            let context = CONTEXT.iter().fold(0, |context, &(right, up)| {
                context << 1
                    | usize::from(bitmap.get(x.wrapping_add_signed(right), y.wrapping_sub(up)))
            });
            let at = y * size.width + x;
            bitmap.dots[at] = code(at, counts[context]);
            counts[context][usize::from(bitmap.dots[at])] += 1;
        }
    }
    bitmap
}

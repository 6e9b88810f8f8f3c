//! Arithmetic coding of a bitmap. Links store its output, so it must never change.
//!
//! Each dot is predicted from ten that came before it, by how often it was set after the same ten.
//! Plain areas and smooth edges then cost almost nothing.

use super::bitmap::Bitmap;
use crate::geometry::Size;

/// Columns to the right and rows up.
const CONTEXT: [(isize, usize); 10] =
    [(-1, 2), (0, 2), (1, 2), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (-2, 0), (-1, 0)];

pub fn encode(bitmap: &Bitmap) -> Vec<u8> {
    let (mut interval, mut bytes) = (Interval::WHOLE, Vec::new());
    walk(bitmap.size, |at, counts| {
        interval.narrow(interval.split(counts), bitmap.dots[at], |byte| bytes.push(byte));
        bitmap.dots[at]
    });
    // The two ends differ in their first byte, so this one, followed by zeros, lies between them.
    bytes.push(interval.low.to_be_bytes()[0] + 1);
    bytes
}

/// Any bytes give some picture.
pub fn decode(size: Size, bytes: &[u8]) -> Bitmap {
    let mut bytes = bytes.iter().copied();
    let mut next = || bytes.next().unwrap_or(0);
    let (mut interval, mut value) =
        (Interval::WHOLE, u32::from_be_bytes([next(), next(), next(), next()]));
    walk(size, |_, counts| {
        let split = interval.split(counts);
        let is_set = value <= split;
        interval.narrow(split, is_set, |_| value = value << 8 | u32::from(next()));
        is_set
    })
}

/// Asks `code` for each dot in turn, given how often one like it has been clear and set.
fn walk(size: Size, mut code: impl FnMut(usize, [u32; 2]) -> bool) -> Bitmap {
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

/// The next four bytes of the code lie between these, both included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last value that means a set dot.
    fn split(&self, [clear, set]: [u32; 2]) -> u32 {
        let width = u64::from(self.high - self.low);
        self.low + (width * u64::from(4 * set + 1) / u64::from(4 * (clear + set) + 2)) as u32
    }

    /// Keeps one side of `split`, and gives `shift` each byte that is now certain.
    fn narrow(&mut self, split: u32, is_set: bool, mut shift: impl FnMut(u8)) {
        if is_set {
            self.high = split
        } else {
            self.low = split + 1
        }
        while (self.low ^ self.high) >> 24 == 0 {
            shift(self.low.to_be_bytes()[0]);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

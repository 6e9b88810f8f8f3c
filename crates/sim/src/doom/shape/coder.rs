//! Arithmetic coding of a bitmap, in digits that a link can hold. The code must never change.
//!
//! Each dot is predicted from ten that came before it, by how often it was set after the same ten.
//! Plain areas and smooth edges then cost almost nothing.

use super::bitmap::Bitmap;
use crate::geometry::Size;

/// Columns to the right and rows up.
const CONTEXT: [(isize, usize); 10] =
    [(-1, 2), (0, 2), (1, 2), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (-2, 0), (-1, 0)];

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;
/// An interval's ends have five digits, of which the first begins at this bit.
const FIRST_DIGIT: u32 = 4 * DIGIT_BITS;
const ALL_DIGITS: u32 = (1 << (FIRST_DIGIT + DIGIT_BITS)) - 1;

pub fn encode(bitmap: &Bitmap) -> String {
    let (mut interval, mut code) = (Interval::WHOLE, String::new());
    let mut write = |digit: u32| code.push(DIGITS[digit as usize].into());
    walk(bitmap.size, |at, counts| {
        interval.narrow(interval.split(counts), bitmap.dots[at], &mut write);
        bitmap.dots[at]
    });
    // The two ends differ in their first digit, so this one, followed by zeros, lies between them.
    write((interval.low >> FIRST_DIGIT) + 1);
    code
}

/// Any code gives some picture.
pub fn decode(size: Size, code: &str) -> Bitmap {
    let mut digits = code.bytes().filter_map(|byte| DIGITS.iter().position(|&digit| digit == byte));
    let read: &mut dyn FnMut(u32) -> u32 =
        &mut |value| shifted(value, digits.next().unwrap_or(0) as u32);
    let (mut interval, mut value) = (Interval::WHOLE, (0..5).fold(0, |value, _| read(value)));
    walk(size, |_, counts| {
        let split = interval.split(counts);
        let is_set = value <= split;
        interval.narrow(split, is_set, |_| value = read(value));
        is_set
    })
}

/// Drops the first of five digits, and adds another at the end.
fn shifted(value: u32, digit: u32) -> u32 {
    (value << DIGIT_BITS | digit) & ALL_DIGITS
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

/// The next five digits of the code lie between these, both included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: ALL_DIGITS };

    /// The last value that means a set dot.
    fn split(&self, [clear, set]: [u32; 2]) -> u32 {
        let width = u64::from(self.high - self.low);
        self.low + (width * u64::from(4 * set + 1) / u64::from(4 * (clear + set) + 2)) as u32
    }

    /// Keeps one side of `split`, and gives `shift` each digit that is now certain.
    fn narrow(&mut self, split: u32, is_set: bool, mut shift: impl FnMut(u32)) {
        if is_set {
            self.high = split
        } else {
            self.low = split + 1
        }
        while (self.low ^ self.high) >> FIRST_DIGIT == 0 {
            shift(self.low >> FIRST_DIGIT);
            (self.low, self.high) = (shifted(self.low, 0), shifted(self.high, 63));
        }
    }
}

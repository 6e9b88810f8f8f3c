//! Arithmetic coding of bits, in digits that a link can hold. The code must never change.
//!
//! A bit that its [`Counts`] predict well costs a small fraction of a digit.

/// How often a bit like this one has been clear, and set.
pub type Counts = [u32; 2];

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;
const INTERVAL_DIGITS: usize = 5;
/// The first of an interval's digits begins at this bit.
const FIRST_DIGIT: u32 = (INTERVAL_DIGITS as u32 - 1) * DIGIT_BITS;
const ALL_DIGITS: u32 = (1 << (FIRST_DIGIT + DIGIT_BITS)) - 1;

#[derive(Default)]
pub struct Encoder {
    interval: Interval,
    code: String,
}

impl Encoder {
    pub fn write(&mut self, counts: Counts, is_set: bool) {
        let split = self.interval.split(counts);
        self.interval.narrow(split, is_set, |digit| self.code.push(DIGITS[digit as usize].into()));
    }

    pub fn finish(mut self) -> String {
        // The two ends differ in their first digit, so this one, followed by zeros, lies between them.
        self.code.push(DIGITS[(self.interval.low >> FIRST_DIGIT) as usize + 1].into());
        self.code
    }
}

/// Any code gives some bits, and zeros follow its end.
pub struct Decoder<'a> {
    interval: Interval,
    code: &'a [u8],
    digits_read: usize,
    value: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(code: &'a str) -> Self {
        let mut decoder =
            Self { interval: Interval::default(), code: code.as_bytes(), digits_read: 0, value: 0 };
        (0..INTERVAL_DIGITS).for_each(|_| decoder.read_digit());
        decoder
    }

    pub fn read(&mut self, counts: Counts) -> bool {
        let mut interval = self.interval;
        let split = interval.split(counts);
        let is_set = self.value <= split;
        interval.narrow(split, is_set, |_| self.read_digit());
        self.interval = interval;
        is_set
    }

    /// Whether more bits have been read than an [`Encoder`] can have put in this code.
    pub fn is_overrun(&self) -> bool {
        self.digits_read >= self.code.len() + INTERVAL_DIGITS
    }

    fn read_digit(&mut self) {
        let byte = self.code.get(self.digits_read);
        let digit = DIGITS.iter().position(|digit| Some(digit) == byte).unwrap_or(0);
        self.value = shifted(self.value, digit as u32);
        self.digits_read += 1;
    }
}

/// Drops the first of an interval's digits, and adds another at the end.
fn shifted(value: u32, digit: u32) -> u32 {
    (value << DIGIT_BITS | digit) & ALL_DIGITS
}

/// The next digits of the code lie between these, both included.
#[derive(Clone, Copy)]
struct Interval {
    low: u32,
    high: u32,
}

impl Default for Interval {
    fn default() -> Self {
        Self { low: 0, high: ALL_DIGITS }
    }
}

impl Interval {
    /// The last value that means a set bit.
    fn split(&self, [clear, set]: Counts) -> u32 {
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

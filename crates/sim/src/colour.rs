//! Colours, and ramps between them.

use std::fmt;

/// Red, green, blue and alpha bytes in memory order, as a canvas takes them.
pub type Pixel = [u8; 4];

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Reads three or six hex digits, with or without a `#`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let (bits_per_digit, repeat) = match digits.len() {
            3 => (8, 0x11),
            6 => (4, 1),
            _ => return None,
        };
        digits
            .chars()
            .try_fold(0, |sum, digit| {
                Some((sum << bits_per_digit) | (digit.to_digit(16)? * repeat))
            })
            .map(Self)
    }

    pub const fn with_alpha(self, alpha: u8) -> Pixel {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue, alpha]
    }

    pub const fn opaque(self) -> Pixel {
        self.with_alpha(u8::MAX)
    }

    /// Luma, by the weights of BT.601.
    pub fn brightness(self) -> u8 {
        let [red, green, blue, _] = self.opaque().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    /// The colour `parts` out of `whole` of the way to `other`.
    pub fn mix(self, other: Self, parts: usize, whole: usize) -> Self {
        let (from, to) = (self.opaque(), other.opaque());
        let channel = |at: usize| {
            let sum = usize::from(from[at]) * (whole - parts) + usize::from(to[at]) * parts;
            ((sum + whole / 2) / whole) as u8
        };
        Self::new(channel(0), channel(1), channel(2))
    }
}

/// Six hex digits, without a `#`, as in a link.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06x}", self.0)
    }
}

/// Colour number `index` of `count` spread evenly along `stops`, both ends included.
pub fn along(stops: &[Rgb], index: usize, count: usize) -> Rgb {
    let (position, gaps) = (index * (stops.len() - 1), count - 1);
    let (stop, parts) = (position / gaps, position % gaps);
    if parts == 0 { stops[stop] } else { stops[stop].mix(stops[stop + 1], parts, gaps) }
}

#[derive(Debug, PartialEq)]
pub struct NamedPalette {
    pub name: &'static str,
    pub label: &'static str,
    pub colours: &'static [Rgb],
}

/// Turns `0xRRGGBB` numbers into colours, to keep palette tables short.
pub const fn rgb_list<const N: usize>(numbers: [u32; N]) -> [Rgb; N] {
    let mut colours = [Rgb(0); N];
    let mut at = 0;
    while at < N {
        colours[at] = Rgb(numbers[at]);
        at += 1;
    }
    colours
}

//! A plane seen from each of its cells: what lies beside, around or upwind, 64 cells at a time.
//!
//! These must be inlined for the kernel's loops to become SIMD.

/// A run of words, with the word before and the word after each.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    before: &'a [u64],
    here: &'a [u64],
    after: &'a [u64],
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn new(plane: &'a [u64], start: usize, len: usize) -> Self {
        let from = |start: usize| &plane[start..][..len];
        Self { before: from(start - 1), here: from(start), after: from(start + 1) }
    }

    /// For each cell of a word: the cell to its left, itself, and the cell to its right.
    #[inline(always)]
    fn three(&self, at: usize) -> [u64; 3] {
        let here = self.here[at];
        [here << 1 | self.before[at] >> 63, here, here >> 1 | self.after[at] << 63]
    }

    /// For each cell, the one `across` columns to its right.
    #[inline(always)]
    pub fn shifted(self, across: isize) -> Shifted<'a> {
        let (low, high) =
            if across < 0 { (self.before, self.here) } else { (self.here, self.after) };
        Shifted { low, high, shift: across.rem_euclid(64) as u32 }
    }
}

pub struct Shifted<'a> {
    low: &'a [u64],
    high: &'a [u64],
    shift: u32,
}

impl Shifted<'_> {
    #[inline(always)]
    pub fn word(&self, at: usize) -> u64 {
        // In two moves, because a shift by 64 is not allowed.
        self.low[at] >> self.shift | self.high[at] << 1 << (63 - self.shift)
    }
}

/// The fire around each cell.
pub struct Around<'a> {
    pub above: Rows<'a>,
    pub level: Rows<'a>,
    pub below: Rows<'a>,
    /// All ones with eight neighbours, and zero with four.
    pub diagonals: u64,
}

impl Around<'_> {
    #[inline(always)]
    fn neighbours(&self, at: usize) -> [u64; 8] {
        let [up_left, up, up_right] = self.above.three(at);
        let [left, _, right] = self.level.three(at);
        let [down_left, down, down_right] = self.below.three(at);
        let corner = |word: u64| word & self.diagonals;
        [
            up,
            down,
            left,
            right,
            corner(up_left),
            corner(up_right),
            corner(down_left),
            corner(down_right),
        ]
    }

    #[inline(always)]
    pub fn any(&self, at: usize) -> u64 {
        // The three rows are merged first, so that they share one pair of shifts.
        let column = |above: &[u64], level: &[u64], below: &[u64]| {
            level[at] | (above[at] | below[at]) & self.diagonals
        };
        let Self { above, level, below, .. } = self;
        let here = column(above.here, level.here, below.here);
        let before = column(above.before, level.before, below.before);
        let after = column(above.after, level.after, below.after);
        above.here[at] | below.here[at] | here << 1 | before >> 63 | here >> 1 | after << 63
    }

    /// How many neighbours burn, as four binary digits, lowest first: 64 sums by one circuit.
    #[inline(always)]
    pub fn count(&self, at: usize) -> [u64; 4] {
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
        let [a, b, c, d, e, f, g, h] = self.neighbours(at);
        let (first, second, third) = (add(a, b, c), add(d, e, f), add(g, h, 0));
        let (ones, carry) = add(first.0, second.0, third.0);
        let (twos, fours) = add(first.1, second.1, third.1);
        [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
    }
}

//! Randomness without a generator: hashes of whole numbers, and smooth noise made from them.

use wide::f32x4;

/// Bits that look random, and are always the same for the same numbers.
#[derive(Clone, Copy)]
pub struct Hash(pub u32);

impl Hash {
    #[inline]
    pub fn of(first: u32, second: u32) -> Self {
        let mut bits = first.wrapping_mul(0x9e37_79b1) ^ second.wrapping_mul(0x85eb_ca77);
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
        Self(bits ^ bits >> 15)
    }

    /// One of four independent numbers from 0 up to 1.
    #[inline]
    pub fn share(self, nth: u32) -> f32 {
        f32::from((self.0 >> (8 * nth)) as u8) / 256.0
    }

    /// The same from −1 up to 1.
    #[inline]
    pub fn signed(self, nth: u32) -> f32 {
        2.0 * self.share(nth) - 1.0
    }
}

/// 0 up to `from`, 1 from `to` on, and a smooth curve between.
#[inline]
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[inline]
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Value noise from 0 to 1, with features one unit apart. It repeats every `period` units.
pub fn smooth(seed: u32, x: f32, y: f32, period: i32) -> f32 {
    let (column, row) = (x.floor(), y.floor());
    let sides = |first: f32| {
        let first = (first as i32).rem_euclid(period);
        [first as u32, if first + 1 == period { 0 } else { first as u32 + 1 }]
    };
    let (xs, ys) = (sides(column), sides(row));
    let corner = |right: usize, down: usize| {
        Hash::of(xs[right] ^ seed << 12, ys[down].wrapping_add(seed)).share(0)
    };
    let (across, down) = (ramp(0.0, 1.0, x - column), ramp(0.0, 1.0, y - row));
    lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across), down)
}

/// Cloudy noise from 0 to 1 in a table, for what must be sampled all over every picture.
pub struct Texture(Box<[[f32; Self::SIDE]; Self::SIDE]>);

impl Texture {
    /// It repeats after this many units, and its largest features are 16 apart.
    pub const SIDE: usize = 128;

    /// Inlined, its loops would have a browser optimise all of its caller during the first picture.
    #[inline(never)]
    pub fn new(seed: u32) -> Self {
        let texel = |x: usize, y: usize| {
            let octave = |period: i32| {
                let scale = period as f32 / Self::SIDE as f32;
                smooth(seed.wrapping_add(period as u32), x as f32 * scale, y as f32 * scale, period)
            };
            0.53 * octave(8) + 0.28 * octave(16) + 0.13 * octave(32) + 0.06 * octave(64)
        };
        let rows: Vec<_> = (0..Self::SIDE).map(|y| std::array::from_fn(|x| texel(x, y))).collect();
        Self(rows.try_into().expect("there are SIDE rows"))
    }

    /// Neither coordinate may be negative.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (column, row) = (x as i32, y as i32);
        let (across, down) = (x - column as f32, y - row as f32);
        let along = |row: i32| {
            let row = &self.0[row as usize % Self::SIDE];
            lerp(row[column as usize % Self::SIDE], row[(column as usize + 1) % Self::SIDE], across)
        };
        lerp(along(row), along(row + 1), down)
    }

    /// The values along one `y`, for sampling it many times.
    pub fn line(&self, y: f32) -> Line {
        let (row, down) = (y as usize, y - (y as usize) as f32);
        let (upper, lower) = (&self.0[row % Self::SIDE], &self.0[(row + 1) % Self::SIDE]);
        Line(std::array::from_fn(|x| lerp(upper[x], lower[x], down)))
    }

    /// An offset of any size or sign as one that `at` takes, with a period to spare below it.
    pub fn wrapped(offset: f64) -> f32 {
        let side = Self::SIDE as f64;
        (offset - side * (offset / side).floor() + side) as f32
    }
}

pub struct Line([f32; Texture::SIDE]);

impl Line {
    /// At four places at once, of which none may be negative.
    #[inline]
    pub fn at(&self, x: f32x4) -> f32x4 {
        let columns = x.fast_trunc_int();
        let values = |right: usize| {
            f32x4::from_array(
                columns.to_array().map(|x| self.0[(x as usize + right) % Texture::SIDE]),
            )
        };
        values(0) + (values(1) - values(0)) * (x - f32x4::from_i32x4(columns))
    }
}

/// Rises smoothly from 0 to 1 and back in each whole `turn`.
#[inline]
pub fn wave(turn: f32) -> f32 {
    ramp(0.0, 1.0, (2.0 * (turn - (turn as i32) as f32) - 1.0).abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_the_values_of_its_texture() {
        let (texture, xs) = (Texture::new(1), [0.0, 3.25, 127.5, 1000.9]);
        for y in [0.0, 17.6, 127.75, 4000.5] {
            for (x, value) in xs.into_iter().zip(texture.line(y).at(xs.into()).to_array()) {
                assert!((value - texture.at(x, y)).abs() < 1e-5, "{x}, {y}");
            }
        }
    }
}

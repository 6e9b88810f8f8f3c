//! Reads a decimal number to 15 digits and 22 places, so that a program's 0.30000000000000004 is 0.3.
//!
//! Within those bounds a whole number and a power of ten are both exact, so one division gives the
//! nearest float. The standard library's reader would add a table of 10 KB to every download.

const TOO_MANY_DIGITS: u64 = 10_u64.pow(15);
const MAX_PLACES: i32 = 22;

fn ten_to(power: i32) -> f64 {
    (0..power).fold(1.0, |product, _| product * 10.0)
}

/// Reads `-1.5e3` and the like. Digits beyond the bounds are rounded off.
pub(super) fn read(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let mut places = fraction.len() as i32 - i32::from(exponent.parse::<i16>().ok()?);
    let mut digits = None;
    for digit in whole.chars().chain(fraction.chars()) {
        let (digit, sum) = (digit.to_digit(10)?, digits.get_or_insert(0_u64));
        match *sum < TOO_MANY_DIGITS {
            true => *sum = *sum * 10 + u64::from(digit),
            false => places -= 1,
        }
    }
    let (mut digits, mut dropped) = (digits?, 0);
    while digits >= TOO_MANY_DIGITS || places > MAX_PLACES {
        (digits, dropped, places) = (digits / 10, digits % 10, places - 1);
    }
    let size = (digits + u64::from(dropped >= 5)) as f64 * ten_to(-places) / ten_to(places);
    size.is_finite().then_some(if number.starts_with('-') { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Stream};

    #[test]
    fn reading_agrees_with_the_standard_library() {
        let mut random = Random::new(1, Stream::Steps);
        for _ in 0..50_000 {
            let digits = 1 + random.word() % (10_u64.pow(1 + random.below(15)) - 1);
            let text =
                format!("{}{digits}e-{}", ["", "-"][random.below(2) as usize], random.below(23));
            let number: f64 = text.parse().unwrap();
            assert_eq!((read(&text), read(&number.to_string())), (Some(number), Some(number)));
        }
    }

    #[test]
    fn excess_digits_are_rounded_and_nonsense_is_refused() {
        assert_eq!(
            ["0.30000000000000004", "0.29999999999999999999", "1e-400"].map(read),
            [0.3, 0.3, 0.0].map(Some)
        );
        assert_eq!(["", ".", "-", "1e", "e1", "1.2.3", "--1", "inf", "1e999"].map(read), [None; 9]);
    }
}

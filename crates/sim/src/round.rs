//! Round numbers, for the tops of charts, the bands of maps and the lengths of scale bars.

/// 1, 2, 5, 10, 20 and so on, up to 500 million.
pub fn numbers() -> impl DoubleEndedIterator<Item = u32> {
    (0..27).map(|nth| [1, 2, 5][nth as usize % 3] * 10_u32.pow(nth / 3))
}

/// The least of those that is at least `value`, if any is.
pub fn up(value: f64) -> f64 {
    numbers().map(f64::from).find(|&round| round >= value).unwrap_or(value)
}

/// To so many significant digits.
pub fn significant(value: f64, digits: i32) -> f64 {
    let places = digits - 1 - libm::floor(libm::log10(value.abs().max(1e-20))) as i32;
    // Only whole powers of ten are exact, so the division comes last where there is one.
    let scale = libm::round(libm::pow(10.0, places.abs().into()));
    if places < 0 { libm::round(value / scale) * scale } else { libm::round(value * scale) / scale }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_goes_up_to_the_next_one_two_or_five() {
        let rounded = [0.0, 1.1, 5.0, 51.0, 2001.0, 6e8].map(super::up);
        assert_eq!(rounded, [1.0, 2.0, 5.0, 100.0, 5000.0, 6e8]);
    }
}

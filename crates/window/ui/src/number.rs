//! Numbers as players read them, the same way on every screen.

/// In groups of three digits, as `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_grouped_from_the_right() {
        assert_eq!([0u32, 999, 1000, 999_999_999].map(super::grouped), ["0", "999", "1,000", "999,999,999"]);
    }
}

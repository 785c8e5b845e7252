//! What a run of single lines sends where REN multiplies: ln(1 + 1.25 REN), in integers.

/// Bits after the point.
const PRECISION: u32 = 60;
const LN_2: u128 = 0x0B17_217F_7D1C_F79A;

/// Longer runs than this are worked out when they happen.
static TABLE: [u32; 128] = {
    let (mut table, mut ren) = ([0; 128], 0);
    while ren < table.len() {
        table[ren] = work_out(ren as u32);
        ren += 1;
    }
    table
};

/// 1000 ln(1 + 1.25 `ren`), rounded down.
pub(super) fn thousandths(ren: u32) -> u32 {
    TABLE.get(ren as usize).copied().unwrap_or_else(|| work_out(ren))
}

/// Each squaring of a number between 1 and 2 gives one more bit of its binary logarithm.
const fn work_out(ren: u32) -> u32 {
    let quarters = 4 + 5 * ren as u128;
    let whole = quarters.ilog2();
    let mut fraction = (quarters << PRECISION) >> whole;
    let mut log2 = (whole as u128 - 2) << PRECISION;
    let mut bit = PRECISION;
    while bit > 0 {
        bit -= 1;
        fraction = (fraction * fraction) >> PRECISION;
        if fraction >> PRECISION >= 2 {
            fraction >>= 1;
            log2 |= 1 << bit;
        }
    }
    ((1000 * ((log2 * LN_2) >> PRECISION)) >> PRECISION) as u32
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_equals_the_logarithm_in_floating_point() {
        for ren in (0..20_000).chain([u32::MAX]) {
            let expected = 1000.0 * (1.0 + 1.25 * f64::from(ren)).ln();
            assert_eq!(super::thousandths(ren), expected as u32, "REN {ren}");
        }
    }
}

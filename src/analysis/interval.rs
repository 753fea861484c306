//! How far a share of a sample can be trusted.

/// Wilson's 95% interval for a share, which stays honest for counts near 0.
pub(crate) fn interval(count: u64, samples: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    if samples == 0 {
        return (0.0, 1.0);
    }
    let (count, samples) = (count as f64, samples as f64);
    let centre = (count + Z * Z / 2.0) / (samples + Z * Z);
    let reach = Z * (count * (samples - count) / samples + Z * Z / 4.0).sqrt() / (samples + Z * Z);
    (if count == 0.0 { 0.0 } else { centre - reach }, (centre + reach).min(1.0))
}

//! Where a chart turns for the worse.

/// A slump begins when the chart falls by this share of its last peak, and ends when it climbs by
/// as much from the bottom.
const SWING: f64 = 0.1;
/// Smaller swings than this do not show on a chart from 0 to 1.
const VISIBLE: f64 = 0.02;

/// For each slump, the index of the point from which the chart fell the furthest in one step.
pub fn steepest_falls(chart: &[f64]) -> Vec<usize> {
    let fall = |&n: &usize| chart[n] - chart[n + 1];
    let steepest = |(peak, bottom)| (peak..bottom).max_by(|a, b| fall(a).total_cmp(&fall(b)));
    slumps(chart).into_iter().filter_map(steepest).collect()
}

/// The peak and the bottom of each slump.
fn slumps(chart: &[f64]) -> Vec<(usize, usize)> {
    let mut slumps = Vec::new();
    let (mut peak, mut bottom) = (0, None);
    for (n, &value) in chart.iter().enumerate() {
        let swing = (SWING * chart[peak]).max(VISIBLE);
        match bottom {
            None if value >= chart[peak] => peak = n,
            None if value <= chart[peak] - swing => bottom = Some(n),
            Some(low) if value < chart[low] => bottom = Some(n),
            Some(low) if value >= chart[low] + swing => {
                slumps.push((peak, low));
                (peak, bottom) = (n, None);
            }
            _ => {}
        }
    }
    slumps.extend(bottom.map(|low| (peak, low)));
    slumps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ripples_and_climbs_are_not_slumps() {
        for chart in [&[][..], &[0.5], &[0.9, 0.85, 0.9, 0.86], &[0.1, 0.9], &[0.01, 0.0, 0.01]] {
            assert_eq!(steepest_falls(chart), [0; 0], "{chart:?}");
        }
    }

    #[test]
    fn each_slump_is_marked_once_at_its_steepest() {
        let chart = [0.9, 0.88, 0.6, 0.62, 0.5, 0.8, 0.85, 0.7, 0.6, 0.0];
        assert_eq!(steepest_falls(&chart), [1, 8]);
    }

    #[test]
    fn slow_decline_is_a_slump() {
        assert_eq!(steepest_falls(&[0.9, 0.88, 0.84, 0.82, 0.8]), [1]);
    }
}

//! From a move's value to its chance of the goal.
//!
//! The same value means a sure thing at one point of a game and a sure loss at another. So there
//! is a curve for each goal and each stretch of the way to it, fitted to the coach's own results.

use engine::Size;

use crate::goal::goal_exponent;
use crate::network::numbers::{Numbers, put};

/// The stretches of the way to a goal.
pub const STRETCHES: usize = 12;
/// What stands for 1 in the file.
const WHOLE: f32 = 32767.0;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// The goal's exponent.
    pub goal: u8,
    /// From 0, where the tiles add up to the goal, to the furthest from it.
    pub stretch: u8,
}

impl Progress {
    /// That of a board with these exponents.
    pub fn of(size: Size, cells: &[u8]) -> Self {
        // In 256ths of the goal. They are shortest where the board is fullest.
        const STARTS: [u64; STRETCHES - 1] = [1, 4, 8, 16, 32, 48, 64, 80, 96, 128, 192];
        let goal = goal_exponent(size, cells.iter().copied().max().unwrap_or(0));
        let sum: u64 = cells.iter().filter(|&&it| it > 0).map(|&exponent| 1 << exponent).sum();
        let to_go = ((1_u64 << goal).saturating_sub(sum) << 8).div_ceil(1 << goal);
        Self { goal, stretch: STARTS.partition_point(|&start| start <= to_go) as u8 }
    }
}

/// Pairs of a value and its chance, in rising order of both.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub Vec<(f32, f32)>);

impl Curve {
    /// Straight lines join the points, from a chance of 0 at a value of 0. Past the last it is level.
    pub fn chance(&self, value: f32) -> f32 {
        let (mut low, value) = ((0.0, 0.0), value.max(0.0));
        for &high in &self.0 {
            if value < high.0 {
                return low.1 + (high.1 - low.1) * ((value - low.0) / (high.0 - low.0));
            }
            low = high;
        }
        low.1
    }
}

/// The curves of one network, under one chance of a 4.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chances {
    /// The chance of a 4 that they were measured with.
    pub four_percent: u32,
    /// In order. There is none where too little was seen.
    pub curves: Vec<(Progress, Curve)>,
}

impl Chances {
    /// The curve for a point of a game.
    pub fn curve(&self, progress: Progress) -> Option<&Curve> {
        let index = self.curves.binary_search_by_key(&progress, |&(progress, _)| progress).ok()?;
        Some(&self.curves[index].1)
    }

    pub(crate) fn parse(numbers: &mut Numbers<'_>) -> Option<Self> {
        let (four_percent, count) = (numbers.count()? as u32, numbers.count()?);
        let mut curve = || {
            let progress =
                Progress { goal: numbers.count()? as u8, stretch: numbers.count()? as u8 };
            let count = numbers.count()?;
            let mut share = || Some(numbers.count()? as f32 / WHOLE);
            let points: Vec<_> =
                (0..count).map(|_| Some((share()?, share()?))).collect::<Option<_>>()?;
            points
                .is_sorted_by(|a, b| a.0 <= b.0 && a.1 <= b.1)
                .then_some((progress, Curve(points)))
        };
        let curves: Vec<_> = (0..count).map(|_| curve()).collect::<Option<_>>()?;
        curves.is_sorted_by(|a, b| a.0 < b.0).then_some(Self { four_percent, curves })
    }

    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        let mut numbers = vec![self.four_percent as i16, self.curves.len() as i16];
        for (progress, Curve(points)) in &self.curves {
            numbers.extend([progress.goal.into(), progress.stretch.into(), points.len() as i16]);
            let shares = points.iter().flat_map(|&(value, chance)| [value, chance]);
            numbers.extend(shares.map(|share| (share.clamp(0.0, 1.0) * WHOLE).round() as i16));
        }
        numbers.into_iter().for_each(|number| put(bytes, number));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_runs_from_nothing_through_its_points_and_then_level() {
        let curve = Curve(vec![(0.25, 0.125), (0.5, 0.875), (0.5, 0.9)]);
        let chances = [-1.0, 0.0, 0.125, 0.375, 0.5, 2.0].map(|value| curve.chance(value));
        assert_eq!(chances, [0.0, 0.0, 0.0625, 0.5, 0.9, 0.9]);
    }

    #[test]
    fn progress_goes_by_what_the_tiles_lack_of_the_goal() {
        let of = |cells: &[u8]| Progress::of(Size::CLASSIC, cells);
        assert_eq!(of(&[1, 1, 0]), Progress { goal: 11, stretch: 11 });
        assert_eq!(of(&[14, 13, 12, 11, 10]), Progress { goal: 15, stretch: 3 });
        assert_eq!(of(&[48, 48, 48]), Progress { goal: 49, stretch: 0 });
    }
}

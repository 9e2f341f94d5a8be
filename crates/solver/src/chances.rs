//! From a move's value to its chance of the goal.
//!
//! The same value means a sure thing at one point of a game and a sure loss at another. So it is
//! first set beside par, the usual value at that point. That standing is then read off a curve for
//! the goal and the stretch of the way to it, fitted to the coach's own results.

use engine::Size;

use crate::goal::goal_exponent;
use crate::network::numbers::{Numbers, put};

/// What stands for 1 in the file.
const WHOLE: f32 = 32767.0;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// The goal's exponent.
    pub goal: u8,
    /// What the tiles lack of adding up to the goal, in 256ths of it.
    pub to_go: u8,
}

impl Progress {
    /// That of a board with these exponents.
    pub fn of(size: Size, cells: &[u8]) -> Self {
        let goal = goal_exponent(size, cells.iter().copied().max().unwrap_or(0));
        let sum: u64 = cells.iter().filter(|&&it| it > 0).map(|&exponent| 1 << exponent).sum();
        let to_go = ((1_u64 << goal).saturating_sub(sum) << 8).div_ceil(1 << goal);
        Self { goal, to_go: to_go.try_into().unwrap_or(u8::MAX) }
    }

    /// Whether the goal cannot be made. On the way the tiles would add up to 4 or 2 short of it,
    /// and so be of too many kinds to leave a cell for the next.
    pub(crate) fn is_out_of_room(self, size: Size) -> bool {
        usize::from(self.goal) > size.area() + 1 && self.to_go > 1
    }

    /// The end of the stretch that it is in. Stretches are shortest where the board is fullest.
    pub fn stretch(self) -> Self {
        const ENDS: [u8; 12] = [0, 1, 4, 8, 16, 32, 48, 64, 80, 96, 128, 192];
        Self { to_go: ENDS[ENDS.partition_point(|&end| end <= self.to_go) - 1], ..self }
    }
}

/// The usual value at each point of a game that was seen, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pars(pub Vec<(Progress, f32)>);

impl Pars {
    /// A value beside par: from 0 to 1, and a half at par. The nearest point on the way to the
    /// same goal stands in for one that was not seen.
    pub fn standing(&self, progress: Progress, value: f32) -> Option<f32> {
        let next = self.0.partition_point(|&(seen, _)| seen < progress);
        let near = self.0[next.saturating_sub(1)..].iter().take(2);
        let (_, par) = (near.filter(|(seen, _)| seen.goal == progress.goal))
            .min_by_key(|(seen, _)| seen.to_go.abs_diff(progress.to_go))?;
        Some(if value > 0.0 { value / (value + par) } else { 0.0 })
    }
}

/// Pairs of a standing and its chance, in rising order of both.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub Vec<(f32, f32)>);

impl Curve {
    /// Straight lines join the points, from no chance at 0. Past the last it is level.
    pub fn chance(&self, standing: f32) -> f32 {
        let mut low = (0.0, 0.0);
        for &high in &self.0 {
            if standing < high.0 {
                return low.1 + (high.1 - low.1) * ((standing - low.0) / (high.0 - low.0));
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
    /// What values are set beside.
    pub pars: Pars,
    /// By their stretches, in order. There is none where too little was seen.
    pub curves: Vec<(Progress, Curve)>,
}

impl Chances {
    /// The chance that a value means at a point of a game.
    pub fn of(&self, progress: Progress, value: f32) -> Option<f32> {
        let index = self.curves.binary_search_by_key(&progress.stretch(), |it| it.0).ok()?;
        Some(self.curves[index].1.chance(self.pars.standing(progress, value)?))
    }

    pub(crate) fn parse(numbers: &mut Numbers<'_>) -> Option<Self> {
        let share = |numbers: &mut Numbers<'_>| Some(numbers.count()? as f32 / WHOLE);
        let curve = |numbers: &mut Numbers<'_>| {
            let points: Vec<_> = (0..numbers.count()?)
                .map(|_| Some((share(numbers)?, share(numbers)?)))
                .collect::<Option<_>>()?;
            points.is_sorted_by(|a, b| a.0 <= b.0 && a.1 <= b.1).then_some(Curve(points))
        };
        Some(Self {
            four_percent: numbers.count()? as u32,
            pars: Pars(parse_by_progress(numbers, share)?),
            curves: parse_by_progress(numbers, curve)?,
        })
    }

    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        let share = |share: f32| (share.clamp(0.0, 1.0) * WHOLE).round() as i16;
        let mut numbers = vec![self.four_percent as i16, self.pars.0.len() as i16];
        for &(progress, par) in &self.pars.0 {
            numbers.extend([progress.goal.into(), progress.to_go.into(), share(par)]);
        }
        numbers.push(self.curves.len() as i16);
        for (progress, Curve(points)) in &self.curves {
            numbers.extend([progress.goal.into(), progress.to_go.into(), points.len() as i16]);
            numbers.extend(
                points.iter().flat_map(|&(standing, chance)| [standing, chance].map(share)),
            );
        }
        numbers.into_iter().for_each(|number| put(bytes, number));
    }
}

/// A count, and so many points of a game in order, each with an item.
fn parse_by_progress<T>(
    numbers: &mut Numbers<'_>,
    item: impl Fn(&mut Numbers<'_>) -> Option<T>,
) -> Option<Vec<(Progress, T)>> {
    let entry = |numbers: &mut Numbers<'_>| {
        let (goal, to_go) = (numbers.count()?.try_into().ok()?, numbers.count()?.try_into().ok()?);
        Some((Progress { goal, to_go }, item(numbers)?))
    };
    let entries: Vec<_> = (0..numbers.count()?).map(|_| entry(numbers)).collect::<Option<_>>()?;
    entries.is_sorted_by(|a, b| a.0 < b.0).then_some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_runs_from_nothing_through_its_points_and_then_level() {
        let curve = Curve(vec![(0.25, 0.125), (0.5, 0.875), (0.5, 0.9)]);
        let chances = [0.0, 0.125, 0.375, 0.5, 1.0].map(|standing| curve.chance(standing));
        assert_eq!(chances, [0.0, 0.0625, 0.5, 0.9, 0.9]);
    }

    #[test]
    fn progress_goes_by_what_the_tiles_lack_of_the_goal() {
        let of = |cells: &[u8]| Progress::of(Size::CLASSIC, cells);
        assert_eq!(of(&[1, 1, 0]), Progress { goal: 11, to_go: 255 });
        assert_eq!(of(&[14, 13, 12, 11, 10, 8]), Progress { goal: 15, to_go: 6 });
        assert_eq!(of(&[14, 13, 12, 11, 10, 8]).stretch(), Progress { goal: 15, to_go: 4 });
        assert_eq!(of(&[48, 48, 48]), Progress { goal: 49, to_go: 0 });
    }

    #[test]
    fn a_value_stands_beside_the_nearest_par_for_its_goal() {
        let at = |goal, to_go| Progress { goal, to_go };
        let pars = Pars(vec![(at(11, 10), 0.25), (at(11, 20), 0.75), (at(12, 0), 0.5)]);
        let standings = [0, 10, 14, 16, 255].map(|to_go| pars.standing(at(11, to_go), 0.25));
        assert_eq!(standings, [0.5, 0.5, 0.5, 0.25, 0.25].map(Some));
        assert_eq!(pars.standing(at(12, 0), -0.5), Some(0.0));
        assert_eq!(pars.standing(at(13, 0), 0.5), None);
    }
}

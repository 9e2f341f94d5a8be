//! From trials to a rising curve for each stretch of a game.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use solver::internals::{Curve, Progress};

use crate::trials::Trial;

/// The steps of one trial share its fate, so a point rests on a number of trials, not of steps.
const TRIALS_A_POINT: usize = 30;
/// A trial that was stopped ends in the chance of its last step, which the fit itself gives. Each
/// pass carries the results one trial further back from the goal.
const PASSES: usize = 100;

/// The steps in one stretch, as a standing and a trial's number, in order of standing.
struct Steps {
    steps: Vec<(f32, usize)>,
    /// Each becomes a point of the curve, unless it has to be pooled.
    groups: Vec<Range<usize>>,
    has_enough: bool,
}

pub fn curves(trials: &[Trial]) -> Vec<(Progress, Curve)> {
    let mut all = BTreeMap::<Progress, Vec<_>>::new();
    for (number, trial) in trials.iter().enumerate() {
        trial
            .steps
            .iter()
            .for_each(|&(progress, value)| all.entry(progress).or_default().push((value, number)));
    }
    let all: Vec<_> =
        all.into_iter().map(|(progress, steps)| (progress, Steps::new(steps))).collect();
    let mut curves = BTreeMap::<Progress, Curve>::new();
    for _ in 0..PASSES {
        let end = |trial: &Trial| match (trial.made_goal, trial.steps.last()) {
            (None, Some((progress, value))) => {
                curves.get(progress).map_or(0.5, |curve| curve.chance(*value))
            }
            (made_goal, _) => f32::from(made_goal == Some(true)),
        };
        let ends: Vec<_> = trials.iter().map(end).collect();
        curves = all.iter().map(|(progress, steps)| (*progress, steps.curve(&ends))).collect();
    }
    let fitted = curves.into_iter().zip(&all);
    fitted.filter(|(_, (_, steps))| steps.has_enough).map(|(curve, _)| curve).collect()
}

impl Steps {
    fn new(mut steps: Vec<(f32, usize)>) -> Self {
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Narrower groups would make steps of noise, which turn into grades.
        let least_width = steps.last().map_or(0.0, |highest| highest.0) / 80.0;
        let (mut groups, mut start, mut trials) = (Vec::new(), 0, HashSet::new());
        for (index, &(value, trial)) in steps.iter().enumerate() {
            trials.insert(trial);
            if trials.len() >= TRIALS_A_POINT && value - steps[start].0 >= least_width {
                groups.push(start..index + 1);
                (start, trials) = (index + 1, HashSet::new());
            }
        }
        let has_enough = !groups.is_empty() || trials.len() >= TRIALS_A_POINT;
        let last = groups.pop().map_or(0, |group| group.start);
        groups.push(last..steps.len());
        Self { steps, groups, has_enough }
    }

    /// Isotonic regression: a group with a lower chance than the one before is pooled with it.
    fn curve(&self, ends: &[f32]) -> Curve {
        let mut pools = Vec::<[f64; 3]>::new();
        for group in &self.groups {
            let add = |[count, values, chances]: [f64; 3], &(value, trial): &(f32, usize)| {
                [count + 1.0, values + f64::from(value), chances + f64::from(ends[trial])]
            };
            let mut pool = self.steps[group.clone()].iter().fold([0.0; 3], add);
            while let Some(before) =
                pools.pop_if(|before| before[2] / before[0] > pool[2] / pool[0])
            {
                pool = std::array::from_fn(|n| before[n] + pool[n]);
            }
            pools.push(pool);
        }
        Curve(
            pools
                .iter()
                .map(|[count, values, chances]| ((values / count) as f32, (chances / count) as f32))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_trial_takes_the_chance_of_where_it_stood() {
        let [far, near, rare] = [32, 1, 0].map(|to_go| Progress { goal: 11, to_go });
        let ended = |number| Trial { steps: vec![(near, 0.5)], made_goal: Some(number % 4 != 0) };
        let stopped = |_| Trial { steps: vec![(far, 0.5), (near, 0.5)], made_goal: None };
        let once = Trial { steps: vec![(rare, 0.5)], made_goal: Some(true) };
        let trials: Vec<_> = (0..40).map(ended).chain((0..40).map(stopped)).chain([once]).collect();
        let curves = curves(&trials);
        assert_eq!(curves.iter().map(|(progress, _)| *progress).collect::<Vec<_>>(), [near, far]);
        assert!(curves.iter().all(|(_, curve)| (curve.chance(0.5) - 0.75).abs() < 1e-4));
    }
}

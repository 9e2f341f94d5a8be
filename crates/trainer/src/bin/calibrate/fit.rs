//! Fits the chance network to how the trials ended, by TD(λ).

use std::collections::BTreeMap;

use solver::internals::{GOALS, Moves};
use trainer::sampler::Dealer;

use crate::learner::Student;
use crate::rollouts::{Rung, Trial};

/// A target is the mean of two returns, with these λ for each stride. The short one has little noise,
/// and the long one carries an outcome back over the thousands of moves that a goal can take.
const LAMBDAS: [f32; 2] = [0.8, 0.99];
/// The learning rate falls from this to 0.
const FIRST_RATE: f32 = 0.001;
/// How often each rung is drawn, by its number.
const DRAWS: [usize; 6] = [0, 0, 1, 1, 1, 2];
/// Boards in a row are much alike, so one in this many is used each time.
const STRIDE: usize = 4;
/// The boards of many trials are shuffled together, this many at a time.
const BATCH: usize = 1 << 15;
/// A goal has chances if so many trials for it came to an end.
const LEAST_ENDED: usize = 30;

/// Learns from `boards` boards in all.
pub fn fit<M: Moves>(
    student: &mut Student,
    trials: &[Trial<M::Board>],
    boards: usize,
    dealer: &mut Dealer,
) {
    let rungs: Vec<_> = trials.chunk_by(|a, b| a.rung == b.rung).collect();
    let (batches, mut batch) = (boards.div_ceil(BATCH), Vec::new());
    for number in 0..batches {
        while batch.len() < BATCH {
            let rung = rungs[DRAWS[dealer.below(DRAWS.len())].min(rungs.len() - 1)];
            let trial = &rung[dealer.below(rung.len())];
            let skipped = dealer.below(STRIDE);
            let (mut steps, mut later) = (trial.steps.iter().rev(), [0.0; 2]);
            later.fill(match trial.made_goal {
                Some(made) => f32::from(made),
                None => steps.next().map_or(0.0, |last| student.estimate::<M>(trial.rung, last)),
            });
            for step in steps.skip(skipped).step_by(STRIDE) {
                batch.push((trial.rung, step, f32::midpoint(later[0], later[1])));
                let estimate = student.estimate::<M>(trial.rung, step);
                for (later, lambda) in later.iter_mut().zip(LAMBDAS) {
                    *later = lambda * *later + (1.0 - lambda) * estimate;
                }
            }
        }
        let rate = FIRST_RATE * (1.0 - number as f32 / batches as f32);
        while !batch.is_empty() {
            let (rung, step, target) = batch.swap_remove(dealer.below(batch.len()));
            // The top rung's trials are so few that the whole network would learn them by heart.
            let only_rung = rung == Rung::Real && rungs.len() > 1;
            student.learn::<M>(rung, step, target, (rate, only_rung));
        }
    }
}

/// The exponent of the highest goal that enough trials were for, or 0.
pub fn highest_goal<B>(trials: &[Trial<B>], least_goal: u8) -> u8 {
    let mut ended = BTreeMap::<u8, usize>::new();
    for trial in trials.iter().filter(|trial| trial.rung == Rung::Real && trial.made_goal.is_some())
    {
        *ended.entry(trial.goal).or_default() += 1;
    }
    let seen = ended.into_iter().filter(|&(_, count)| count >= LEAST_ENDED);
    seen.map(|(goal, _)| goal).max().unwrap_or(0).min(least_goal + GOALS as u8 - 1)
}

//! Fits the chance network to how the rollouts ended, by TD(λ).

use itertools::Itertools;
use solver::internals::{GOALS, Moves};
use trainer::sampler::Sampler;

use crate::learner::ChanceLearner;
use crate::rollouts::{Rollout, Tier};

/// A target is the mean of two returns, with these λ for each stride. The short one has little
/// noise, and the long one carries an outcome back over the thousands of moves that a goal can
/// take.
const LAMBDAS: [f32; 2] = [0.8, 0.99];
/// The learning rate falls from this to 0.
const FIRST_RATE: f32 = 0.001;
/// How often each tier is drawn, by its number.
const TIER_DRAWS: [usize; 6] = [0, 0, 1, 1, 1, 2];
/// Consecutive boards are much alike, so one in this many is used each time.
const STRIDE: usize = 4;
/// The boards of many rollouts are shuffled together, this many at a time.
const BATCH: usize = 1 << 15;
/// A goal has chances if at least this many rollouts for it were played to the end.
const MIN_ENDED: usize = 30;

/// Learns from `boards` boards in all.
pub fn fit<M: Moves>(
    learner: &mut ChanceLearner,
    rollouts: &[Rollout<M::Board>],
    boards: usize,
    sampler: &mut Sampler,
) {
    let tiers: Vec<_> = rollouts.chunk_by(|a, b| a.tier == b.tier).collect();
    let (batches, mut batch) = (boards.div_ceil(BATCH), Vec::new());
    for number in 0..batches {
        while batch.len() < BATCH {
            let tier = tiers[TIER_DRAWS[sampler.below(TIER_DRAWS.len())].min(tiers.len() - 1)];
            let rollout = &tier[sampler.below(tier.len())];
            let skipped = sampler.below(STRIDE);
            let (mut steps, mut later) = (rollout.steps.iter().rev(), [0.0; 2]);
            later.fill(match rollout.made_goal {
                Some(made) => f32::from(made),
                None => steps.next().map_or(0.0, |last| learner.estimate::<M>(rollout.tier, last)),
            });
            for step in steps.skip(skipped).step_by(STRIDE) {
                batch.push((rollout.tier, step, f32::midpoint(later[0], later[1])));
                let estimate = learner.estimate::<M>(rollout.tier, step);
                for (later, lambda) in later.iter_mut().zip(LAMBDAS) {
                    *later = lambda * *later + (1.0 - lambda) * estimate;
                }
            }
        }
        let rate = FIRST_RATE * (1.0 - number as f32 / batches as f32);
        while !batch.is_empty() {
            let (tier, step, target) = batch.swap_remove(sampler.below(batch.len()));
            // The top tier has so few rollouts that the whole network would overfit them.
            let only_tier = tier == Tier::Full && tiers.len() > 1;
            learner.learn::<M>(tier, step, target, (rate, only_tier));
        }
    }
}

/// The exponent of the highest goal that enough rollouts were for, or 0.
pub fn highest_goal<B>(rollouts: &[Rollout<B>], min_goal: u8) -> u8 {
    let ended = rollouts.iter().filter(|it| it.tier == Tier::Full && it.made_goal.is_some());
    let seen = ended.counts_by(|it| it.goal).into_iter().filter(|&(_, count)| count >= MIN_ENDED);
    seen.map(|(goal, _)| goal).max().unwrap_or(0).min(min_goal + GOALS as u8 - 1)
}

//! Trains the chance network by stochastic gradient descent on the log loss.

use std::array;

use solver::internals::{
    ActiveFeatures, ChanceNetwork, FeatureExtractor, Moves, Row, WIDTH, add, dot, relu, row,
    value_inputs,
};
use trainer::sampler::Sampler;

use crate::rollouts::Tier;

/// A row's steps are scaled by a running mean of the square of its gradient. The newest square's
/// share of that mean falls to this.
const MIN_SHARE: f32 = 1.0 / 4000.0;
/// The mean and the share that a row starts with, so that its first steps are gentle.
const FIRST_SQUARE: (f32, f32) = (1e-4, 1.0 / 30.0);
/// The rows that every board uses learn at this share of the rate.
const COMMON_SHARE: f32 = 0.25;

pub struct ChanceLearner {
    extractor: FeatureExtractor,
    /// The rows of the tiers above the first follow those of the features. Each is added to the
    /// first layer's bias, on its tier and those above.
    chances: ChanceNetwork,
    /// For each row, the mean square of its gradient, and the next square's share of it.
    squares: Vec<(f32, f32)>,
}

impl ChanceLearner {
    /// `chances` has as many rows as it is to have, and its weights are initialized at random.
    pub fn new(
        extractor: FeatureExtractor,
        mut chances: ChanceNetwork,
        sampler: &mut Sampler,
    ) -> Self {
        chances.rows.extend([[0.0; WIDTH]; Tier::Full as usize]);
        for (number, weights) in chances.rows[..row::FEATURES].iter_mut().enumerate() {
            let (mean, spread) =
                if [0, row::BIAS].contains(&number) { (0.3, 0.2) } else { (0.0, 0.25) };
            *weights = array::from_fn(|_| mean + spread * (sampler.below(2001) as f32 / 1e3 - 1.0));
        }
        Self { extractor, squares: vec![FIRST_SQUARE; chances.rows.len()], chances }
    }

    pub fn estimate<M: Moves>(&self, tier: Tier, (board, value): &(M::Board, f32)) -> f32 {
        self.chances.finish(&self.first_layer(tier, &self.extractor.read::<M>(board), *value)).1
    }

    /// One step towards `target`. With `only_tier`, only the tier's own row moves.
    pub fn learn<M: Moves>(
        &mut self,
        tier: Tier,
        (board, value): &(M::Board, f32),
        target: f32,
        (rate, only_tier): (f32, bool),
    ) {
        let features = self.extractor.read::<M>(board);
        let first = relu(self.first_layer(tier, &features, *value));
        let (second, chance) = self.chances.finish(&first);
        let (error, rows) = (target - chance, &self.chances.rows);
        // A step this small changes nothing, and its square is subnormal, which is slow.
        if error.abs() < 1e-6 {
            return;
        }
        let (mut to_second, mut to_first) = ([0.0; WIDTH], [0.0; WIDTH]);
        add(&mut to_second, error, &rows[row::OUTPUT]);
        relu_gradient(&mut to_second, &second);
        for (gradient, weights) in to_first.iter_mut().zip(&rows[row::HIDDEN..]) {
            *gradient = dot(&to_second, weights);
        }
        relu_gradient(&mut to_first, &first);

        let (tiers, common) = (self.tier_rows(tier), rate * COMMON_SHARE);
        if only_tier {
            return self.step([(tiers.end - 1, 1.0)], &to_first, common);
        }
        let features = features.as_slice().iter().map(|&it| (row::FEATURES + usize::from(it), 1.0));
        self.step(features, &to_first, rate);
        self.step(tiers.chain([0]).map(|number| (number, 1.0)), &to_first, common);
        self.step((row::VALUE..).zip(value_inputs(*value)), &to_first, common);
        self.step((row::HIDDEN..).zip(first).chain([(row::BIAS, 1.0)]), &to_second, common);
        self.step([(row::OUTPUT, error)], &second, common);
    }

    /// Moves some rows, each of which has a multiple of `gradient` as its own.
    #[inline(always)]
    fn step(&mut self, rows: impl IntoIterator<Item = (usize, f32)>, gradient: &Row, rate: f32) {
        let (gradient, square) = (*gradient, dot(gradient, gradient) / WIDTH as f32);
        rows.into_iter().for_each(|(number, times)| {
            let (mean, share) = &mut self.squares[number];
            *share = MIN_SHARE.max(*share - *share * *share);
            *mean += *share * (times * times * square + 1e-12 - *mean);
            let size = times * rate / mean.sqrt();
            add(&mut self.chances.rows[number], size, &gradient);
        });
    }

    /// The network of the top tier.
    pub fn finish(mut self) -> ChanceNetwork {
        let tiers = self.tier_rows(Tier::Full);
        for tier in self.chances.rows.split_off(tiers.start) {
            add(&mut self.chances.rows[0], 1.0, &tier);
        }
        self.chances
    }

    fn tier_rows(&self, tier: Tier) -> std::ops::Range<usize> {
        let first = self.chances.rows.len() - Tier::Full as usize;
        first..first + tier as usize
    }

    #[inline(always)]
    fn first_layer(&self, tier: Tier, features: &ActiveFeatures, value: f32) -> Row {
        let mut sums = self.chances.first_layer(features, value);
        self.tier_rows(tier).for_each(|number| add(&mut sums, 1.0, &self.chances.rows[number]));
        sums
    }
}

/// An inactive unit has no gradient.
#[inline(always)]
fn relu_gradient(gradient: &mut Row, units: &Row) {
    for (gradient, &unit) in gradient.iter_mut().zip(units) {
        *gradient = if unit > 0.0 { *gradient } else { 0.0 };
    }
}

//! The chance network while it learns, by stochastic gradient descent on the log loss.

use std::array;

use solver::internals::{
    Chances, Moves, Reader, Row, Selected, WIDTH, add, dot, forms, rectified, row,
};
use trainer::sampler::Dealer;

use crate::rollouts::Rung;

/// A row's steps are scaled by a running mean of the square of its gradient. The newest square's
/// share of that mean falls to this.
const LEAST_SHARE: f32 = 1.0 / 4000.0;
/// The mean and the share that a row starts with, so that its first steps are gentle.
const FIRST_SQUARE: (f32, f32) = (1e-4, 1.0 / 30.0);
/// The rows that every board uses learn at this share of the rate.
const COMMON_SHARE: f32 = 0.25;

pub struct Student {
    reader: Reader,
    /// The rows of the rungs above the first follow those of the features. Each is added to the
    /// first layer's bias, on its rung and those above.
    chances: Chances,
    /// For each row, the mean square of its gradient, and the next square's share of it.
    squares: Vec<(f32, f32)>,
}

impl Student {
    /// `chances` has as many rows as it is to have, and its weights are dealt afresh.
    pub fn new(reader: Reader, mut chances: Chances, dealer: &mut Dealer) -> Self {
        chances.rows.extend([[0.0; WIDTH]; Rung::Real as usize]);
        for (number, weights) in chances.rows[..row::FEATURES].iter_mut().enumerate() {
            let (mean, spread) =
                if [0, row::BIAS].contains(&number) { (0.3, 0.2) } else { (0.0, 0.25) };
            *weights = array::from_fn(|_| mean + spread * (dealer.below(2001) as f32 / 1e3 - 1.0));
        }
        Self { reader, squares: vec![FIRST_SQUARE; chances.rows.len()], chances }
    }

    pub fn estimate<M: Moves>(&self, rung: Rung, (board, value): &(M::Board, f32)) -> f32 {
        self.chances.finish(&self.first_layer(rung, &self.reader.read::<M>(board), *value)).1
    }

    /// One step towards `target`. With `only_rung`, only the rung's own row moves.
    pub fn learn<M: Moves>(
        &mut self,
        rung: Rung,
        (board, value): &(M::Board, f32),
        target: f32,
        (rate, only_rung): (f32, bool),
    ) {
        let features = self.reader.read::<M>(board);
        let first = rectified(self.first_layer(rung, &features, *value));
        let (second, chance) = self.chances.finish(&first);
        let (error, rows) = (target - chance, &self.chances.rows);
        // A step this small changes nothing, and its square is so small that it is slow to work out.
        if error.abs() < 1e-6 {
            return;
        }
        let (mut to_second, mut to_first) = ([0.0; WIDTH], [0.0; WIDTH]);
        add(&mut to_second, error, &rows[row::OUTPUT]);
        keep_active(&mut to_second, &second);
        for (gradient, weights) in to_first.iter_mut().zip(&rows[row::HIDDEN..]) {
            *gradient = dot(&to_second, weights);
        }
        keep_active(&mut to_first, &first);

        let (rungs, common) = (self.rung_rows(rung), rate * COMMON_SHARE);
        if only_rung {
            return self.step([(rungs.end - 1, 1.0)], &to_first, common);
        }
        let features = features.as_slice().iter().map(|&it| (row::FEATURES + usize::from(it), 1.0));
        self.step(features, &to_first, rate);
        self.step(rungs.chain([0]).map(|number| (number, 1.0)), &to_first, common);
        self.step((row::VALUE..).zip(forms(*value)), &to_first, common);
        self.step((row::HIDDEN..).zip(first).chain([(row::BIAS, 1.0)]), &to_second, common);
        self.step([(row::OUTPUT, error)], &second, common);
    }

    /// Moves some rows, each of which has a multiple of `gradient` as its own.
    #[inline(always)]
    fn step(&mut self, rows: impl IntoIterator<Item = (usize, f32)>, gradient: &Row, rate: f32) {
        let (gradient, square) = (*gradient, dot(gradient, gradient) / WIDTH as f32);
        rows.into_iter().for_each(|(number, times)| {
            let (mean, share) = &mut self.squares[number];
            *share = LEAST_SHARE.max(*share - *share * *share);
            *mean += *share * (times * times * square + 1e-12 - *mean);
            let size = times * rate / mean.sqrt();
            add(&mut self.chances.rows[number], size, &gradient);
        });
    }

    /// The network of the top rung.
    pub fn finish(mut self) -> Chances {
        let rungs = self.rung_rows(Rung::Real);
        for rung in self.chances.rows.split_off(rungs.start) {
            add(&mut self.chances.rows[0], 1.0, &rung);
        }
        self.chances
    }

    fn rung_rows(&self, rung: Rung) -> std::ops::Range<usize> {
        let first = self.chances.rows.len() - Rung::Real as usize;
        first..first + rung as usize
    }

    #[inline(always)]
    fn first_layer(&self, rung: Rung, features: &Selected, value: f32) -> Row {
        let mut sums = self.chances.first_layer(features, value);
        self.rung_rows(rung).for_each(|number| add(&mut sums, 1.0, &self.chances.rows[number]));
        sums
    }
}

/// A unit that passed nothing on takes no blame.
#[inline(always)]
fn keep_active(gradient: &mut Row, units: &Row) {
    for (gradient, &unit) in gradient.iter_mut().zip(units) {
        *gradient = if unit > 0.0 { *gradient } else { 0.0 };
    }
}

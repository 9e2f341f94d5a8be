//! Weights that set their own learning rates, by temporal coherence.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use solver::internals::{MAX_SHAPES, SYMMETRIES};

/// The most weights of one kind that a board selects.
pub const MAX_SELECTED: usize = MAX_SHAPES * SYMMETRIES;

/// An `f32` that threads share without locks. They rarely meet on one weight, and an update that
/// is lost when they do is no worse than the noise in any other.
#[derive(Default)]
pub struct AtomicF32(AtomicU32);

impl AtomicF32 {
    #[inline]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

pub struct AdaptiveWeights {
    weights: Box<[AtomicF32]>,
    /// For each weight, the sum of its errors and the sum of their sizes. They are kept apart from
    /// the weights since choosing a move does not read them.
    errors: Box<[[AtomicF32; 2]]>,
}

impl AdaptiveWeights {
    pub fn new(count: usize) -> Self {
        Self { weights: zeros(count), errors: zeros(count) }
    }

    pub fn weight(&self, index: usize) -> f32 {
        self.weights[index].get()
    }

    pub fn set_weight(&self, index: usize, weight: f32) {
        self.weights[index].set(weight);
    }

    /// `indices` come in fours.
    #[inline(always)]
    pub fn sum(&self, indices: &[u32]) -> f32 {
        // Several sums, so that an addition need not wait for the one before it.
        let mut sums = [0.0; 4];
        for four in indices.as_chunks::<4>().0 {
            (0..4).for_each(|n| sums[n] += self.weight(four[n] as usize));
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// Moves each weight by up to `share` of the error: by all of that while its errors have had
    /// one sign, and by less as they cancel out. Returns the change in their sum.
    #[inline(always)]
    pub fn learn(&self, indices: &[u32], error: f32, share: f32) -> f32 {
        const EPSILON: f32 = 1e-12;
        let (weights, errors, mut total) = (&*self.weights, &*self.errors, 0.0);
        // A separate short loop lets many of these loads from memory overlap.
        let (mut signed, mut sizes) = ([0.0; MAX_SELECTED], [0.0; MAX_SELECTED]);
        for ((signed, size), &index) in signed.iter_mut().zip(&mut sizes).zip(indices) {
            [*signed, *size] = errors[index as usize].each_ref().map(AtomicF32::get);
        }
        let changes: [f32; MAX_SELECTED] = std::array::from_fn(|n| {
            (signed[n].abs() + EPSILON) / (sizes[n] + EPSILON) * (error * share)
        });
        for (((&index, change), signed), size) in indices.iter().zip(changes).zip(signed).zip(sizes)
        {
            let (weight, sums) = (&weights[index as usize], &errors[index as usize]);
            weight.set(weight.get() + change);
            sums[0].set(signed + error);
            sums[1].set(size + error.abs());
            total += change;
        }
        total
    }

    /// Keeps the `count` weights that matter most, and holds the others at 0 for good. One matters
    /// as much as its square, times the sum of the sizes of its errors.
    pub fn prune(&self, count: usize) {
        let matters = |index: usize| match self.weight(index) {
            0.0 => 0.0,
            weight => weight * weight * self.errors[index][1].get(),
        };
        let mut all: Vec<_> = (0..self.weights.len()).map(matters).filter(|&it| it > 0.0).collect();
        let limit = match count < all.len() {
            true => *all.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1,
            false => 0.0,
        };
        for index in (0..self.weights.len()).filter(|&index| matters(index) <= limit) {
            self.set_weight(index, 0.0);
            self.errors[index][1].set(f32::INFINITY);
        }
    }

    /// Every weight and every sum of errors, in a fixed order.
    pub fn state(&self) -> [&[AtomicF32]; 2] {
        [&self.weights, self.errors.as_flattened()]
    }
}

fn zeros<T: Default>(count: usize) -> Box<[T]> {
    (0..count).map(|_| T::default()).collect()
}

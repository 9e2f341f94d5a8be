//! Weights that set their own learning rates, by temporal coherence.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// An `f32` that threads share without locks. They rarely meet on one weight, and an update that
/// is lost when they do is no worse than the noise in any other.
#[derive(Default)]
pub struct AtomicF32(AtomicU32);

impl AtomicF32 {
    #[inline]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// `N` is a power of two, so that a mask takes the place of a bounds check.
pub struct AdaptiveWeights<const N: usize> {
    weights: Box<[AtomicF32; N]>,
    /// For each weight, the sum of its errors and the sum of their sizes. They are kept apart from
    /// the weights since choosing a move does not read them.
    errors: Box<[[AtomicF32; 2]; N]>,
}

impl<const N: usize> AdaptiveWeights<N> {
    pub fn new() -> Self {
        Self { weights: zeros(), errors: zeros() }
    }

    #[inline]
    pub fn weight(&self, index: u32) -> f32 {
        self.weights[index as usize % N].get()
    }

    pub fn set_weight(&self, index: u32, weight: f32) {
        self.weights[index as usize % N].set(weight);
    }

    /// The sum of the sizes of a weight's errors, which grows with its use.
    pub fn total_error(&self, index: u32) -> f32 {
        self.errors[index as usize % N][1].get()
    }

    #[inline(always)]
    pub fn sum<const K: usize>(&self, indices: &[u32; K]) -> f32 {
        // Several sums, so that an addition need not wait for the one before it.
        let mut sums = [0.0; 4];
        for (n, &index) in indices.iter().enumerate() {
            sums[n % 4] += self.weight(index);
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// Moves each weight by up to `share` of the error: by all of that while its errors have had
    /// one sign, and by less as they cancel out. Returns the change in their sum.
    #[inline(always)]
    pub fn learn<const K: usize>(&self, indices: &[u32; K], error: f32, share: f32) -> f32 {
        const FRESH: f32 = 1e-12;
        let (mut signed, mut sizes, mut changes) = ([0.0; K], [0.0; K], [0.0; K]);
        for n in 0..K {
            let errors = &self.errors[indices[n] as usize % N];
            (signed[n], sizes[n]) = (errors[0].get(), errors[1].get());
        }
        for n in 0..K {
            changes[n] = (signed[n].abs() + FRESH) / (sizes[n] + FRESH) * (error * share);
        }
        let (weights, errors) = (&*self.weights, &*self.errors);
        for n in 0..K {
            let index = indices[n] as usize % N;
            weights[index].set(weights[index].get() + changes[n]);
            errors[index][0].set(signed[n] + error);
            errors[index][1].set(sizes[n] + error.abs());
        }
        changes.iter().sum()
    }

    /// Every weight and every sum of errors, in a fixed order.
    pub fn state(&self) -> [&[AtomicF32]; 2] {
        [self.weights.as_slice(), self.errors.as_flattened()]
    }
}

fn zeros<T: Default, const N: usize>() -> Box<[T; N]> {
    let all: Box<[T]> = (0..N).map(|_| T::default()).collect();
    all.try_into().unwrap_or_else(|_| unreachable!("it has N items"))
}

//! The two numbers that a search backs up.

use crate::hint::BLOCKED;
use crate::network::discount;

/// Moves are chosen by their values, and the chance is that of the moves so chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f32,
    /// The chance of the goal, or 0 if chances are not being computed.
    pub chance: f32,
}

impl Estimate {
    /// The estimate of a blocked move, which is below every other.
    pub const BLOCKED: Self = Self { value: BLOCKED, chance: 0.0 };
    pub const ZERO: Self = Self { value: 0.0, chance: 0.0 };

    /// The one with the higher value, or this one.
    pub fn or_better(self, other: Self) -> Self {
        if other.value > self.value { other } else { self }
    }

    /// Adds the share of a spawn that has this best reply. Any reply is better than none.
    #[inline]
    pub fn add_spawn(&mut self, probability: f32, reply: Self, horizon: f32) {
        if reply.value != BLOCKED {
            self.value += probability * discount(reply.value.max(0.0), horizon);
            self.chance += probability * reply.chance;
        }
    }
}

use std::time::Duration;

const MOVES_PER_SECOND: [u32; 8] = [1, 2, 4, 8, 20, 60, 240, 1000];

/// How fast a replay or the solver moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlaybackSpeed(usize);

impl Default for PlaybackSpeed {
    fn default() -> Self {
        Self(2)
    }
}

impl PlaybackSpeed {
    /// A late frame catches up by this much, so a program that was stopped does not race ahead.
    pub const CATCH_UP: Duration = Duration::from_millis(100);

    pub fn step(&mut self, by: isize) {
        self.0 = self.0.saturating_add_signed(by).min(MOVES_PER_SECOND.len() - 1);
    }

    pub fn moves_a_second(self) -> u32 {
        MOVES_PER_SECOND[self.0]
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.moves_a_second()
    }

    /// No animation where the next move would cut every slide short.
    pub fn slide_time(self, chosen: Duration) -> Duration {
        if self.interval() < chosen { Duration::ZERO } else { chosen }
    }
}

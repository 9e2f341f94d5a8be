//! Which moves from a board deserve a search, and in what order.

use crate::hint::{self, BLOCKED};

/// The moves from one board that have not been searched yet.
pub struct Candidates<B> {
    slides: [Option<B>; 4],
    guesses: [f32; 4],
}

impl<B: Copy> Candidates<B> {
    /// Every one is searched, in the order of the directions.
    pub fn all(slides: [Option<B>; 4]) -> Self {
        Self::guessed(slides, slides.map(|slide| slide.map_or(BLOCKED, |_| f32::INFINITY)))
    }

    /// A guess is the most that a search is likely to find. That of a blocked move is `BLOCKED`.
    pub fn guessed(slides: [Option<B>; 4], guesses: [f32; 4]) -> Self {
        Self { slides, guesses }
    }

    /// The index and the afterstate of the most promising move, if it could still beat `best`.
    pub fn take(&mut self, best: f32) -> Option<(usize, B)> {
        let n = hint::best(self.guesses)? as usize;
        let guess = std::mem::replace(&mut self.guesses[n], BLOCKED);
        let slide = self.slides[n].filter(|_| guess >= best)?;
        Some((n, slide))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLIDES: [Option<char>; 4] = [Some('a'), None, Some('c'), Some('d')];

    #[test]
    fn with_no_guesses_every_move_is_searched_in_order() {
        let mut all = Candidates::all(SLIDES);
        let taken = [(); 4].map(|()| all.take(1.0));
        assert_eq!(taken, [Some((0, 'a')), Some((2, 'c')), Some((3, 'd')), None]);
    }

    #[test]
    fn an_unpromising_move_is_searched_only_if_the_others_disappoint() {
        for (best, last) in [(0.5, None), (0.2, Some((0, 'a')))] {
            let mut guessed = Candidates::guessed(SLIDES, [0.25, BLOCKED, 0.5, 0.55]);
            let taken = [BLOCKED, best, best].map(|best| guessed.take(best));
            assert_eq!(taken, [Some((3, 'd')), Some((2, 'c')), last]);
        }
    }
}

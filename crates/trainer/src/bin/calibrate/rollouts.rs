//! Rollouts from every stage of a game, on tidy and disordered boards.

use std::collections::BTreeMap;
use std::iter;

use engine::Board;
use solver::internals::{Moves, Network, goal_exponent};
use solver::{Depth, Level, Player, Solver};
use trainer::sampler::{Sampler, afterstate_of};

use crate::scramble::scrambled;

/// A disordered position is soon lost or repaired. The risks of a tidy one take longer to show.
const DISORDERED_LENGTH: usize = 100;
const TIDY_LENGTH: usize = 600;
/// On a large board a game may never end.
const MAX_GAME_LENGTH: usize = 100_000;
/// The starts that are made from each random formation. Most are near their goal, and soon end.
const SCRAMBLED: usize = 6;
/// A quick game gives one start for this many of its moves.
const MOVES_PER_START: usize = 150;

/// Who plays a rollout. The default depth is far too slow to give all the games that are needed, so
/// the network also learns from shallower ones, and is told which is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    DepthOne,
    DepthTwo,
    /// The player whose chances are wanted: the solver at its default depth, or a simulated player.
    Full,
}

pub struct Rollout<B> {
    pub tier: Tier,
    /// The exponent of its goal.
    pub goal: u8,
    /// Each afterstate, with its value.
    pub steps: Vec<(B, f32)>,
    /// Whether the goal was made. `None` if the rollout was stopped at its last step.
    pub made_goal: Option<bool>,
}

pub struct RolloutGenerator<'a, M> {
    pub solver: &'a Solver,
    pub network: &'a Network,
    /// The walls of the tables that the solver follows.
    pub walls: &'a [Board],
    pub moves: M,
    pub sampler: Sampler,
}

impl<M: Moves> RolloutGenerator<'_, M> {
    /// Plays rollouts until they have `total` moves between them.
    pub fn run(&mut self, tier: Tier, total: usize) -> Vec<Rollout<M::Board>> {
        let (mut rollouts, mut done, mut started) = (Vec::new(), 0, BTreeMap::new());
        while done < total {
            for start in self.starts(tier, &mut started) {
                let rollout = match self.sampler.below(6) {
                    0 | 1 | 5 => self.play(tier, start, TIDY_LENGTH),
                    kind => {
                        let disorder = |board, _| self.sampler.play_randomly(&self.moves, board);
                        let start = (0..kind / 2).fold(start, disorder);
                        self.play(tier, start, DISORDERED_LENGTH)
                    }
                };
                done += 1 + rollout.steps.len();
                rollouts.push(rollout);
            }
        }
        rollouts
    }

    /// Afterstates to start from. `started` counts them by their largest tile and their kinds
    /// of large tile, so that the tight boards, which few games reach, get their share.
    fn starts(&mut self, tier: Tier, started: &mut BTreeMap<(u8, u32), u32>) -> Vec<M::Board> {
        let (moves, mut starts) = (self.moves, Vec::new());
        let is_level = self.network.spec().level != Level::Coach;
        if is_level && self.sampler.below(50) > 0 {
            return self.sampler.simulated_boards(&moves);
        }
        let first = match self.sampler.below(if tier == Tier::Full { 5 } else { 60 }) {
            0 => self.sampler.opening(&moves),
            1 => self.sampler.formation(&moves).0,
            _ => {
                // These are used as generated, before the solver has rearranged them.
                let wall = self.walls.get(self.sampler.below(3 * self.walls.len()));
                let board = match wall {
                    Some(wall) => self.sampler.spawn(&moves, &moves.to_native(wall)),
                    None => self.sampler.formation(&moves).0,
                };
                let others = iter::repeat_with(|| scrambled(&mut self.sampler, &moves, board));
                return others.take(SCRAMBLED).chain([board]).collect();
            }
        };
        let (mut player, slips) = (self.solver.player(Depth::MIN), self.sampler.below(3) == 0);
        let game =
            iter::successors(Some(first), |board| match slips && self.sampler.below(60) == 0 {
                true => Some(self.sampler.play_randomly(&moves, *board)),
                false => afterstate_of(&mut player, &moves, &self.sampler.spawn(&moves, board)),
            });
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        let game: Vec<_> = game.take(MAX_GAME_LENGTH).collect();
        for board in &game {
            let kinds = M::cells(board).as_ref().iter().fold(0_u64, |kinds, it| kinds | 1 << it);
            let kind = (M::max_exponent(board), (kinds >> 7).count_ones());
            by_kind.entry(kind).or_default().push(*board);
        }
        let most = if tier == Tier::Full { 4 } else { usize::MAX };
        for _ in 0..game.len().div_ceil(MOVES_PER_START).min(most) {
            // A kind that this game was seldom in has few different boards to give.
            let due = |(kind, boards): &(&(u8, u32), &Vec<_>)| {
                (boards.is_empty(), started.get(kind).copied())
            };
            let Some((&kind, _)) = by_kind.iter().min_by_key(due) else { break };
            let boards = by_kind.entry(kind).or_default();
            let Some(&board) = boards.get(self.sampler.below(boards.len())) else { break };
            boards.truncate(boards.len().saturating_sub(MOVES_PER_START / 5));
            *started.entry(kind).or_default() += 1;
            starts.push(board);
        }
        starts
    }

    fn play(&mut self, tier: Tier, start: M::Board, length: usize) -> Rollout<M::Board> {
        let spec = self.network.spec();
        let depth = match tier {
            Tier::DepthOne => Some(Depth::MIN),
            Tier::DepthTwo => Depth::new(2).ok(),
            Tier::Full => None,
        };
        match self.sampler.simulated_player(spec.level) {
            Some(model) => self.play_by(model, tier, start, length),
            None => self.play_by(self.solver.player(depth), tier, start, length),
        }
    }

    fn play_by(
        &mut self,
        mut player: impl Player,
        tier: Tier,
        mut board: M::Board,
        length: usize,
    ) -> Rollout<M::Board> {
        let (moves, mut steps) = (self.moves, Vec::new());
        let goal = goal_exponent(self.network.spec().min_goal(), M::max_exponent(&board));
        let made_goal = loop {
            steps.push((board, self.network.evaluate(&moves, &board)));
            if steps.len() == length {
                break None;
            }
            match afterstate_of(&mut player, &moves, &self.sampler.spawn(&moves, &board)) {
                None => break Some(false),
                Some(after) if M::max_exponent(&after) >= goal => break Some(true),
                Some(after) => board = after,
            }
        };
        steps.shrink_to_fit();
        Rollout { tier, goal, steps, made_goal }
    }
}

//! Stretches of play, from every point of a game and in every state of order.

use std::collections::BTreeMap;
use std::iter;

use engine::Board;
use solver::internals::{Moves, Network, goal_exponent};
use solver::{Depth, Level, Player, Solver};
use trainer::sampler::{Dealer, slide_of};

use crate::scramble::scrambled;

/// A spoiled position is soon lost or put right. What a tidy one risks takes longer to show.
const SPOILED_LENGTH: usize = 100;
const TIDY_LENGTH: usize = 600;
/// On a large board a game may never end.
const LONGEST_GAME: usize = 100_000;
/// So many starts are made of each dealt formation. Most are near their goal, and soon end.
const SCRAMBLED: usize = 6;
/// A quick game gives a start for so many of its moves.
const MOVES_PER_START: usize = 150;

/// Who plays a trial. The default depth is far too slow to give all the games that are needed, so
/// the network also learns from shallower ones, and is told which is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    DepthOne,
    DepthTwo,
    /// The one whose chances are wanted: the solver at its default depth, or a level's model.
    Real,
}

pub struct Trial<B> {
    pub rung: Rung,
    /// The exponent of its goal.
    pub goal: u8,
    /// Each board that awaited its spawn, with its value.
    pub steps: Vec<(B, f32)>,
    /// Whether the goal was made. `None` if the trial was stopped at its last step.
    pub made_goal: Option<bool>,
}

pub struct Trials<'a, M> {
    pub solver: &'a Solver,
    pub network: &'a Network,
    /// Those of the tables that the solver follows.
    pub walls: &'a [Board],
    pub moves: M,
    pub dealer: Dealer,
}

impl<M: Moves> Trials<'_, M> {
    /// Until they have `total` moves between them.
    pub fn run(&mut self, rung: Rung, total: usize) -> Vec<Trial<M::Board>> {
        let (mut trials, mut done, mut started) = (Vec::new(), 0, BTreeMap::new());
        while done < total {
            for start in self.starts(rung, &mut started) {
                let trial = match self.dealer.below(6) {
                    0 | 1 | 5 => self.play(rung, start, TIDY_LENGTH),
                    spoiling => {
                        let spoil = |board, _| self.dealer.mess_up(&self.moves, board);
                        let start = (0..spoiling / 2).fold(start, spoil);
                        self.play(rung, start, SPOILED_LENGTH)
                    }
                };
                done += 1 + trial.steps.len();
                trials.push(trial);
            }
        }
        trials
    }

    /// Boards that await their spawn. `started` counts them by their largest tile and their kinds
    /// of large tile, so that the tight boards, which few games reach, get their share.
    fn starts(&mut self, rung: Rung, started: &mut BTreeMap<(u8, u32), u32>) -> Vec<M::Board> {
        let (moves, mut starts) = (self.moves, Vec::new());
        let is_level = self.network.design().level != Level::Coach;
        if is_level && self.dealer.below(50) > 0 {
            return self.dealer.borrowed(&moves);
        }
        let first = match self.dealer.below(if rung == Rung::Real { 5 } else { 60 }) {
            0 => self.dealer.opening(&moves),
            1 => self.dealer.formation(&moves).0,
            _ => {
                // As they were dealt, which is not yet as the solver would have them.
                let wall = self.walls.get(self.dealer.below(3 * self.walls.len()));
                let board = match wall {
                    Some(wall) => self.dealer.spawn(&moves, &moves.adopt(wall)),
                    None => self.dealer.formation(&moves).0,
                };
                let others = iter::repeat_with(|| scrambled(&mut self.dealer, &moves, board));
                return others.take(SCRAMBLED).chain([board]).collect();
            }
        };
        let (mut player, slips) = (self.solver.player(Depth::MIN), self.dealer.below(3) == 0);
        let game =
            iter::successors(Some(first), |board| match slips && self.dealer.below(60) == 0 {
                true => Some(self.dealer.mess_up(&moves, *board)),
                false => slide_of(&mut player, &moves, &self.dealer.spawn(&moves, board)),
            });
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        let game: Vec<_> = game.take(LONGEST_GAME).collect();
        for board in &game {
            let kinds = M::cells(board).as_ref().iter().fold(0_u64, |kinds, it| kinds | 1 << it);
            by_kind.entry((M::top(board), (kinds >> 7).count_ones())).or_default().push(*board);
        }
        let most = if rung == Rung::Real { 4 } else { usize::MAX };
        for _ in 0..game.len().div_ceil(MOVES_PER_START).min(most) {
            // A kind that this game was seldom in has few different boards to give.
            let due = |(kind, boards): &(&(u8, u32), &Vec<_>)| {
                (boards.is_empty(), started.get(kind).copied())
            };
            let Some((&kind, _)) = by_kind.iter().min_by_key(due) else { break };
            let boards = by_kind.entry(kind).or_default();
            let Some(&board) = boards.get(self.dealer.below(boards.len())) else { break };
            boards.truncate(boards.len().saturating_sub(MOVES_PER_START / 5));
            *started.entry(kind).or_default() += 1;
            starts.push(board);
        }
        starts
    }

    fn play(&mut self, rung: Rung, start: M::Board, length: usize) -> Trial<M::Board> {
        let design = self.network.design();
        let depth = match rung {
            Rung::DepthOne => Some(Depth::MIN),
            Rung::DepthTwo => Depth::new(2).ok(),
            Rung::Real => None,
        };
        match self.dealer.model(design.level) {
            Some(model) => self.play_by(model, rung, start, length),
            None => self.play_by(self.solver.player(depth), rung, start, length),
        }
    }

    fn play_by(
        &mut self,
        mut player: impl Player,
        rung: Rung,
        mut board: M::Board,
        length: usize,
    ) -> Trial<M::Board> {
        let (moves, mut steps) = (self.moves, Vec::new());
        let goal = goal_exponent(self.network.design().least_goal(), M::top(&board));
        let made_goal = loop {
            steps.push((board, self.network.evaluate(&moves, &board)));
            if steps.len() == length {
                break None;
            }
            match slide_of(&mut player, &moves, &self.dealer.spawn(&moves, &board)) {
                None => break Some(false),
                Some(after) if M::top(&after) >= goal => break Some(true),
                Some(after) => board = after,
            }
        };
        steps.shrink_to_fit();
        Trial { rung, goal, steps, made_goal }
    }
}

//! Stretches of the solver's own play, from every point of a game and in every state of order.

use std::collections::BTreeMap;

use engine::{Board, Rules, Tile};
use solver::internals::{Large, Moves, Pars, Progress};
use solver::{Depth, Solver};

use crate::dealer::Dealer;

/// A spoiled position is soon lost or put right. What a tidy one risks takes longer to show.
const SPOILED_LENGTH: usize = 120;
const TIDY_LENGTH: usize = 800;
/// On a large board a game may never end.
pub const LONGEST_GAME: usize = 100_000;

pub struct Trial {
    /// The stretch of each position on the way, with the standing of its best move.
    pub steps: Vec<(Progress, f32)>,
    /// Whether the goal was made. `None` if the trial was stopped at its last step.
    pub made_goal: Option<bool>,
}

pub struct Trials<'a> {
    solver: &'a Solver,
    moves: Large,
    pars: &'a Pars,
    dealer: Dealer,
    /// How many have started in each stretch.
    started: BTreeMap<Progress, u32>,
}

impl<'a> Trials<'a> {
    pub fn new(solver: &'a Solver, rules: Rules, pars: &'a Pars, dealer: Dealer) -> Self {
        Self { solver, moves: Large(rules), pars, dealer, started: BTreeMap::new() }
    }

    /// Until they have `total` moves between them.
    pub fn run(&mut self, total: u64, shows_progress: bool) -> Vec<Trial> {
        let (mut trials, mut done) = (Vec::new(), 0);
        while done < total {
            let tenths = 10 * done / total;
            for start in self.starts() {
                let spoilt = self.dealer.below(5);
                let start = (0..spoilt.div_ceil(2))
                    .fold(start, |board, _| self.dealer.mess_up(&self.moves, board));
                let trial =
                    self.play(start, if spoilt == 0 { TIDY_LENGTH } else { SPOILED_LENGTH });
                done += 1 + trial.steps.len() as u64;
                trials.push(trial);
            }
            if shows_progress && 10 * done / total > tenths {
                eprintln!("{}%", (100 * done / total).min(100));
            }
        }
        trials
    }

    /// Boards that await their spawn, from one quick game, in the stretches that have had the fewest.
    fn starts(&mut self) -> Vec<Board> {
        let (moves, is_careless) = (self.moves, self.dealer.below(4) == 0);
        let first = start(&mut self.dealer, &moves);
        let (mut by_progress, mut next) = (BTreeMap::<_, Vec<_>>::new(), Some(first));
        for _ in 0..LONGEST_GAME {
            let Some(board) = next else { break };
            by_progress.entry(progress(&board).stretch()).or_default().push(board);
            let spawned = self.dealer.spawn(&moves, &board);
            let legal: Vec<_> = spawned.legal_moves().collect();
            let direction = match is_careless && self.dealer.below(8) == 0 {
                true => legal.get(self.dealer.below(legal.len())).copied(),
                false => self.solver.hint(moves.0, &spawned, Depth::MIN).best(),
            };
            next = direction.and_then(|direction| moves.slides(&spawned)[direction as usize]);
        }
        let mut points: Vec<_> = by_progress.into_iter().collect();
        points.sort_by_key(|(progress, _)| self.started.get(progress).copied());
        let choose = |(progress, boards): (_, Vec<_>)| {
            *self.started.entry(progress).or_default() += 1;
            boards[self.dealer.below(boards.len())]
        };
        let chosen: Vec<_> = points.into_iter().take(3).map(choose).collect();
        // A formation as it was dealt is not yet one of the solver's own.
        chosen.into_iter().chain([first]).collect()
    }

    fn play(&mut self, mut board: Board, length: usize) -> Trial {
        let (moves, mut steps) = (self.moves, Vec::new());
        while steps.len() < length {
            let spawned = self.dealer.spawn(&moves, &board);
            let (hint, progress) = (self.solver.hint(moves.0, &spawned, None), progress(&spawned));
            let Some((best, after)) =
                hint.best().and_then(|best| Some((best, moves.slides(&spawned)[best as usize]?)))
            else {
                return Trial { steps, made_goal: Some(false) };
            };
            if after.max_tile().map(Tile::exponent) >= Some(progress.goal) {
                return Trial { steps, made_goal: Some(true) };
            }
            let value = hint.value(best).unwrap_or_default() as f32;
            let Some(standing) = self.pars.standing(progress, value) else { break };
            steps.push((progress.stretch(), standing));
            board = after;
        }
        Trial { steps, made_goal: None }
    }
}

/// An opening or a formation, which awaits its spawn.
pub fn start(dealer: &mut Dealer, moves: &Large) -> Board {
    if dealer.below(2) == 0 { dealer.opening(moves) } else { dealer.formation(moves).0 }
}

pub fn progress(board: &Board) -> Progress {
    Progress::of(board.size(), &Large::cells(board))
}

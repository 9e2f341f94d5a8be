//! Text for the game itself: its rules, its figures and what a move did.

use std::time::Duration;

use engine::{Cell, Direction, Game, MoveOutcome, Rules, Status, Tile};
use store::{Rank, RuleSet, StoredGame, ceiling_below_target};

use super::{Fact, Language};
use crate::play::{Piece, Remark, Step};
use crate::time::clock_text;

impl Language {
    /// The form that is used inside a sentence.
    pub(super) fn direction_in_sentence(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Up => self.up_in_sentence(),
            Direction::Down => self.down_in_sentence(),
            Direction::Left => self.left_in_sentence(),
            Direction::Right => self.right_in_sentence(),
        }
    }

    /// As a label.
    pub fn direction(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Up => self.up(),
            Direction::Down => self.down(),
            Direction::Left => self.left(),
            Direction::Right => self.right(),
        }
    }

    /// What a key did. `game` is the game after it.
    pub fn step(self, step: &Step, game: &Game) -> String {
        match step {
            Step::Move(outcome) => self.outcome(outcome),
            Step::Undo(true) => self.undone(game.score()),
            Step::Redo(true) => self.redone(game.score()),
            Step::Undo(_) if game.rules().time_limit().is_some() => self.no_undo_in_blitz().into(),
            Step::Undo(false) => self.nothing_to_undo().into(),
            Step::Redo(false) => self.nothing_to_redo().into(),
            Step::Refused if game.rules().time_limit().is_some() => self.time_is_up().into(),
            Step::Refused => self.move_refused().into(),
        }
    }

    fn outcome(self, outcome: &MoveOutcome) -> String {
        let direction = outcome.direction();
        if !outcome.moved() {
            return self.blocked(direction);
        }
        let mut sentences = vec![self.moved(direction)];
        let tiles: Vec<_> = outcome.merges().map(|merge| merge.tile.to_string()).collect();
        if !tiles.is_empty() {
            sentences.push(self.merged(tiles.join(self.list_comma()), outcome.score_delta()));
        }
        let spawn = outcome.spawned();
        sentences.extend(spawn.map(|new| self.spawned(new.tile, new.at.row + 1, new.at.col + 1)));
        self.sentences(&sentences)
    }

    /// The board, and a line of figures under it.
    pub fn position(self, game: &Game) -> String {
        let status = match (game.status(), game.is_over()) {
            (Status::Won, false) => self.state_won().into(),
            (Status::Won, true) => [self.state_won(), self.state_over()].join(self.comma()),
            (_, true) => self.state_over().into(),
            (_, false) => self.current_game().into(),
        };
        let facts = [
            Fact::new(self.score(), game.score()),
            Fact::new(self.moves(), game.move_count()),
            Fact::new(self.status(), status),
        ];
        format!("{}\n{}", game.board(), self.facts(&facts))
    }

    /// A board as a screen reader says it.
    pub fn spoken_board(self, board: &engine::Board) -> String {
        let cell = |row, col| self.piece(Piece::at(board, Cell { row, col }));
        let cells = |row| Vec::from_iter((0..board.size().width()).map(|col| cell(row, col)));
        let row = |row| self.row(row as u32 + 1, cells(row).join(self.comma()));
        self.sentences((0..board.size().height()).map(row))
    }

    /// The size, and whatever else is not classic.
    pub fn rule_set(self, set: RuleSet) -> String {
        let (rules, mut parts) = (set.rules(), vec![set.rules().size().to_string()]);
        if rules.four_percent() != Rules::default().four_percent() {
            parts.push(self.fours(rules.four_percent()));
        }
        parts.extend(rules.chain().then(|| self.chained().into()));
        parts.extend((rules.walls() > 0).then(|| self.fact(self.walls(), rules.walls())));
        parts.extend(rules.evil().then(|| self.evil().into()));
        parts.extend(rules.time_limit().map(|seconds| match seconds {
            Rules::BLITZ => self.blitz().into(),
            _ => self.fact(self.blitz(), clock_text(Duration::from_secs(seconds.into()))),
        }));
        parts.join(self.comma())
    }

    pub fn rules(self, rules: Rules) -> String {
        let target =
            rules.custom_target().map(|tile| self.comma().to_owned() + &self.to_target(tile));
        self.rule_set(rules.into()) + &target.unwrap_or_default()
    }

    pub fn facts(self, facts: &[Fact]) -> String {
        let facts: Vec<_> = facts.iter().map(|fact| self.fact(fact.label, &fact.value)).collect();
        facts.join(self.comma())
    }

    /// What the player is playing for.
    pub fn aim(self, stored @ StoredGame { game, .. }: &StoredGame) -> String {
        match game.status() {
            _ if game.is_over() => self.no_move_left().into(),
            _ if stored.is_over() => self.time_is_up().into(),
            _ if game.rules().time_limit().is_some() => self.blitz_goal().into(),
            Status::Won if game.max_tile() == Tile::MAX => self.largest_tile().into(),
            Status::Won => self.next_goal(game.max_tile().value() * 2),
            _ => (self.out_of_reach(game.rules()).filter(|_| game.start().is_none()))
                .unwrap_or_else(|| self.first_goal(game.rules().target())),
        }
    }

    /// A warning, if a new game under these rules can never be won.
    pub fn out_of_reach(self, rules: Rules) -> Option<String> {
        Some(self.target_out_of_reach(rules.target(), ceiling_below_target(rules)?))
    }

    /// A finished game's rank among the player's others under those rules.
    pub fn rank(self, Rank { place, of }: Rank, rules: RuleSet) -> String {
        match (place, of) {
            (_, 1) => self.first_game(self.rule_set(rules)),
            (1, _) => self.best_of(of),
            _ => self.place_of(place, of),
        }
    }

    pub fn remark(self, remark: Remark) -> String {
        match remark {
            Remark::LeftCorner(tile, number) => self.left_corner(tile, number),
            Remark::NeverInCorner(tile) => self.never_in_corner(tile),
            Remark::SaferMove(direction) => self.safer_move(direction),
            Remark::HeldCorner(tile, moves) => self.held_corner(tile, moves),
        }
    }

    /// The title of a game's end.
    pub fn ending(self, StoredGame { game, .. }: &StoredGame) -> &'static str {
        match game.status() {
            _ if !game.is_over() => self.out_of_time(),
            Status::Won => self.won_and_over(),
            _ => self.game_over(),
        }
    }
}

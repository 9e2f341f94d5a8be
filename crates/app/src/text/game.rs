//! Words for the game itself: its rules, its figures and what a move did.

use engine::{Direction, Game, MoveOutcome, Rules, Status, Tile};

use super::{Fact, Language};
use crate::library::{Rank, RuleSet, ceiling_below_target};
use crate::play::{Remark, Step};

phrases! {
    score => "Score" | "得分";
    best => "Best" | "最高分";
    best_score => "Best score" | "最高分";
    without_undo => "Without undo" | "无撤销最高";
    top_tile => "Top tile" | "最大方块";
    moves => "Moves" | "步数";
    time => "Time" | "用时";
    undos_left => "Undos left" | "剩余撤销";
    seed => "Seed" | "种子";
    id => "Id" | "编号";
    assisted => "Assisted" | "有辅助";
    board => "Board" | "棋盘";
    empty_cell => "empty" | "空";
    row(number, cells) => "Row {number}: {cells}." | "第 {number} 行：{cells}。";

    first_goal(tile) => "Join equal tiles to make {tile}." | "合并相同的方块，拼出 {tile}。";
    next_goal(tile) => "You have won. Next: {tile}." | "已经获胜。下一个目标：{tile}。";
    largest_tile => "You have made the largest tile there is." | "你已经拼出了最大的方块。";
    no_move_left => "No move is left." | "已经无路可走。";
    started(seed) => "New game, seed {seed}." | "新游戏，种子 {seed}。";
    resumed(moves) => "Resumed at move {moves}." | "从第 {moves} 步继续。";

    up => "Up" | "上";
    down => "Down" | "下";
    left => "Left" | "左";
    right => "Right" | "右";
    blocked(direction) => "{direction}: nothing can move." | "向{direction}：没有方块能移动。";
    moved(direction) => "{direction}." | "向{direction}。";
    merged(tiles, points) => "Made {tiles}, for {points} points." | "合成 {tiles}，得 {points} 分。";
    spawned(tile, row, col) => "New {tile} at row {row}, column {col}."
        | "第 {row} 行第 {col} 列出现 {tile}。";
    undone(score) => "Undone. The score is {score}." | "已撤销，得分 {score}。";
    redone(score) => "Redone. The score is {score}." | "已重做，得分 {score}。";
    nothing_to_undo => "Nothing to undo." | "没有可以撤销的了。";
    nothing_to_redo => "Nothing to redo." | "没有可以重做的了。";

    first_game(rules) => "Your first {rules} game." | "这是你的第一局 {rules}。";
    best_of(count) => "The best of your {count} games." | "在你的 {count} 局中排第一。";
    place_of(place, count) => "The {place} best of your {count} games." | "在你的 {count} 局中排第 {place}。";
    not_ranked => "Assisted games are not ranked." | "有辅助的对局不参与排名。";
    left_corner(tile, number) => "Your {tile} left the corner on move {number}, and never got back."
        | "你的 {tile} 在第 {number} 步离开了角落，之后再没有回去。";
    never_in_corner(tile) => "Your {tile} was never in a corner. Try keeping your largest tile in one."
        | "你的 {tile} 从没有待在角落。试着把最大的方块留在角落里。";
    safer_move(direction) => "On the last move, {direction} would have kept the game going."
        | "最后一步如果向{direction}，游戏还能继续。";
    held_corner(tile, moves) => "You kept your {tile} in a corner for the last {moves} moves.",
        if moves is one "You kept your {tile} in a corner for the last {moves} move."
        | "最后 {moves} 步，你一直把 {tile} 留在角落里。";

    fours(percent) => "{percent}% fours" | "{percent}% 出 4";
    chained => "chain" | "连锁";
    to_target(tile) => "target {tile}" | "目标 {tile}";
    comma => ", " | "，";
    fact(label, value) => "{label}: {value}" | "{label}：{value}";
}

impl Language {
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
            Step::Undo { done: true } => self.undone(game.score()),
            Step::Redo { done: true } => self.redone(game.score()),
            Step::Undo { done: false } => self.nothing_to_undo().into(),
            Step::Redo { done: false } => self.nothing_to_redo().into(),
            Step::Refused => self.move_refused().into(),
        }
    }

    fn outcome(self, outcome: &MoveOutcome) -> String {
        let direction = self.direction(outcome.direction());
        if !outcome.moved() {
            return self.blocked(direction);
        }
        let mut sentences = vec![self.moved(direction)];
        let tiles: Vec<_> = outcome.merges().map(|merge| merge.tile.to_string()).collect();
        if !tiles.is_empty() {
            sentences.push(self.merged(tiles.join(self.comma()), outcome.score_delta()));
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
        let cell =
            |&value: &u64| if value == 0 { self.empty_cell().into() } else { value.to_string() };
        let cells = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(self.comma());
        let rows = board.rows();
        let rows: Vec<_> =
            (1..).zip(&rows).map(|(number, row)| self.row(number, cells(row))).collect();
        self.sentences(&rows)
    }

    /// The size, and whatever else is not classic.
    pub fn rule_set(self, rules: RuleSet) -> String {
        let mut parts = vec![rules.size.to_string()];
        if rules.four_percent != Rules::default().four_percent() {
            parts.push(self.fours(rules.four_percent));
        }
        parts.extend(rules.chain.then(|| self.chained().into()));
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
    pub fn aim(self, game: &Game) -> String {
        match game.status() {
            _ if game.is_over() => self.no_move_left().into(),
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

    /// How a finished game stands beside the player's others under those rules.
    pub fn rank(self, Rank { place, of }: Rank, rules: RuleSet) -> String {
        let suffix = match (self, place % 100, place % 10) {
            (Self::Chinese, ..) => "",
            (_, 11..=13, _) => "th",
            (.., 1) => "st",
            (.., 2) => "nd",
            (.., 3) => "rd",
            _ => "th",
        };
        match (place, of) {
            (_, 1) => self.first_game(self.rule_set(rules)),
            (1, _) => self.best_of(of),
            _ => self.place_of(format!("{place}{suffix}"), of),
        }
    }

    pub fn remark(self, remark: Remark) -> String {
        match remark {
            Remark::LeftCorner(tile, number) => self.left_corner(tile, number),
            Remark::NeverInCorner(tile) => self.never_in_corner(tile),
            Remark::SaferMove(direction) => self.safer_move(self.direction(direction)),
            Remark::HeldCorner(tile, moves) => self.held_corner(tile, moves),
        }
    }

    /// The title of a game's end.
    pub fn ending(self, game: &Game) -> &'static str {
        if game.status() == Status::Won { self.won_and_over() } else { self.game_over() }
    }
}

//! Words for hints, autoplay and grades.

use solver::{Grade, Level};

use super::{Fact, Language};
use crate::coach::{Comparison, GradedMove};

phrases! {
    hint => "Hint" | "提示";
    autoplay => "Autoplay" | "AI 代玩";
    review => "Review" | "复盘";
    stop => "Stop" | "停止";
    assist_title => "Ask the solver?" | "要请 AI 帮忙吗？";
    assist_question => "From here on this game is marked as assisted, and sets no record. What it has set so far stands."
        | "从现在起，这一局会标记为“有辅助”，不再计入纪录。之前创下的纪录仍然有效。";
    now_assisted => "This game is now marked as assisted, and sets no more records."
        | "这一局已标记为“有辅助”，不再计入纪录。";
    thinking => "Thinking…" | "思考中…";
    best_is(direction) => "{direction} is best." | "向{direction}最好。";
    equally_good(directions) => "{directions} are equally good." | "向{directions}一样好。";
    any_move_will_do => "All four moves are equally good." | "四个方向一样好。";
    about_as_good(directions) => "{directions} would do about as well." | "向{directions}也差不多。";
    and(most, last) => "{most} and {last}" | "{most}或{last}";
    list_comma => ", " | "、";
    keep_hints => "Hints on or off" | "每步提示：开/关";
    hints_are_off => "Hints are off." | "已关闭每步提示。";
    chance_of(player, goal, chance) => "For {player}, the chance of making {goal} is {chance}." | "{player}拼出 {goal} 的概率是 {chance}。";
    full_stop => "." | "。";
    autoplaying(speed) => "Autoplay, {speed}. A key or a swipe takes the game back." | "AI 代玩，{speed}。按键或滑动即可接手。";
    autoplaying_to(tile, speed) => "Autoplay until {tile}, {speed}. A key or a swipe takes the game back."
        | "AI 代玩到 {tile}，{speed}。按键或滑动即可接手。";
    autoplay_until => "Autoplay until" | "AI 代玩到";
    the_end => "The end" | "游戏结束";
    autoplay_speed(speed) => "Autoplay speed: {speed}" | "AI 代玩速度：{speed}";
    your_move => "Your move." | "轮到你了。";

    level => "Level" | "水平";
    level_question => "The best move for a machine is often a bad one for a person, so the coach advises a player of your level. A beginner scores about 4,000, a regular player 12,000 and a strong one 40,000. Auto goes by your last ten games."
        | "对机器最好的走法，对人往往并不好，所以 AI 会按你的水平给出建议。初学者约得 4000 分，熟练玩家约 12000 分，高手约 40000 分。“自动”按你最近十局的成绩来选。";
    auto_level(level) => "Auto: {level}" | "自动：{level}";
    beginner_level => "beginner" | "初学者";
    regular_level => "regular" | "熟练玩家";
    strong_level => "strong" | "高手";
    coach_level => "coach" | "AI 教练";
    a_beginner => "a beginner" | "初学者";
    a_regular_player => "a regular player" | "熟练玩家";
    a_strong_player => "a strong player" | "高手";
    the_coach => "the coach" | "AI 教练";

    best_move => "best" | "最佳";
    good_move => "good" | "良好";
    inaccuracy => "inaccuracy" | "欠佳";
    mistake_move => "mistake" | "失误";
    blunder => "blunder" | "败着";
    blocked_move => "blocked" | "无法移动";
}

impl Language {
    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.best_move(),
            Grade::Good => self.good_move(),
            Grade::Inaccuracy => self.inaccuracy(),
            Grade::Mistake => self.mistake_move(),
            Grade::Blunder => self.blunder(),
        }
    }

    pub fn level_fact(self, level: Level) -> Fact {
        let name = match level {
            Level::Beginner => self.beginner_level(),
            Level::Regular => self.regular_level(),
            Level::Strong => self.strong_level(),
            Level::Coach => self.coach_level(),
        };
        Fact::new(self.level(), name)
    }

    /// Whose chances those of a level are.
    pub fn player(self, level: Level) -> &'static str {
        match level {
            Level::Beginner => self.a_beginner(),
            Level::Regular => self.a_regular_player(),
            Level::Strong => self.a_strong_player(),
            Level::Coach => self.the_coach(),
        }
    }

    pub fn grade_or_blocked(self, grade: Option<Grade>) -> &'static str {
        grade.map_or(self.blocked_move(), |grade| self.grade(grade))
    }

    /// In whole percent. Only what is certain is called 0% or 100%.
    pub fn chance(self, chance: f64) -> String {
        match (100.0 * chance).round() {
            0.0 if chance > 0.0 => "<1%".into(),
            100.0 if chance < 1.0 => ">99%".into(),
            percent => format!("{percent}%"),
        }
    }

    /// The best move or moves, and the chance if there is one.
    pub fn best_in_words(self, hint: &Comparison) -> String {
        let best = match &self.graded_as(Grade::Best, hint)[..] {
            [only] => self.best_is(only),
            [_, _, _, _] => self.any_move_will_do().into(),
            several => self.equally_good(self.list(several)),
        };
        let chance = hint.goal.zip(hint.moves[0].chance);
        let player = self.player(hint.level);
        let chance = chance.map(|(goal, chance)| self.chance_of(player, goal, self.chance(chance)));
        self.sentences(&[best].into_iter().chain(chance).collect::<Vec<_>>())
    }

    /// The same, and then the other legal moves.
    pub fn hint_in_words(self, hint: &Comparison) -> String {
        let good = self.graded_as(Grade::Good, hint);
        let good = (!good.is_empty()).then(|| self.about_as_good(self.list(&good)));
        let error = |it: &GradedMove| {
            let grade = it.grade.filter(|&grade| grade.is_error())?;
            let chance = it.chance.map(|chance| format!(" ({})", self.chance(chance)));
            let words = self.grade(grade).to_owned() + &chance.unwrap_or_default();
            Some(Fact::new(self.direction(it.direction), words))
        };
        let errors: Vec<_> = hint.moves.iter().filter_map(error).collect();
        let errors = (!errors.is_empty()).then(|| self.facts(&errors) + self.full_stop());
        let sentences = [Some(self.best_in_words(hint)), good, errors];
        self.sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
    }

    fn graded_as(self, grade: Grade, hint: &Comparison) -> Vec<&'static str> {
        let moves = hint.moves.iter().filter(|it| it.grade == Some(grade));
        moves.map(|it| self.direction(it.direction)).collect()
    }

    fn list(self, items: &[&str]) -> String {
        match items {
            [most @ .., last] if !most.is_empty() => self.and(most.join(self.list_comma()), last),
            _ => items.concat(),
        }
    }
}

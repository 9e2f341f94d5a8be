//! Words for hints, autoplay and review.

use solver::{Grade, ReviewedMove};

use super::{Fact, Language};
use crate::coach::{Comparison, GradedMove, Report};

phrases! {
    hint => "Hint" | "提示";
    autoplay => "Autoplay" | "自动游玩";
    review => "Review" | "复盘";
    stop => "Stop" | "停止";
    assist_title => "Ask the solver?" | "要请求解算器帮忙吗？";
    assist_question => "From here on this game is marked as assisted, and sets no record. What it has set so far stands."
        | "从现在起，这一局会标记为“有辅助”，不再计入纪录。之前创下的纪录仍然有效。";
    now_assisted => "This game is now marked as assisted, and sets no more records."
        | "这一局已标记为“有辅助”，不再计入纪录。";
    thinking => "Thinking…" | "思考中…";
    best_is(direction) => "{direction} is best." | "向{direction}最好。";
    chance_of(goal, chance) => "The chance of making {goal} is {chance}." | "拼出 {goal} 的机会是 {chance}。";
    full_stop => "." | "。";
    autoplaying(speed) => "Autoplay, {speed}. Any key takes the game back." | "自动游玩，{speed}。按任意键接手。";
    autoplay_speed(speed) => "Autoplay speed: {speed}" | "自动游玩速度：{speed}";
    your_move => "Your move." | "轮到你了。";

    best_move => "best" | "最佳";
    good_move => "good" | "不错";
    inaccuracy => "inaccuracy" | "欠佳";
    mistake_move => "mistake" | "失误";
    blunder => "blunder" | "大错";
    blocked_move => "blocked" | "走不动";

    nothing_to_review => "This game has no move to review yet." | "这一局还没有可以复盘的走法。";
    reviewing(percent) => "Reviewing… {percent}%" | "正在复盘… {percent}%";
    accuracy => "Accuracy" | "准确率";
    outlook => "Outlook" | "局势";
    turning_points => "Turning points" | "转折点";
    costliest_moves => "Costliest moves" | "代价最大的几步";
    no_costly_move => "Every move was the best." | "每一步都是最佳。";
    move_number(number) => "Move {number}" | "第 {number} 步";
    played_best(played) => "{played} was the best move." | "向{played}是最佳走法。";
    played_instead(played, best) => "{played} was played. {best} was better."
        | "实际向{played}，向{best}更好。";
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

    pub fn grade_or_blocked(self, grade: Option<Grade>) -> &'static str {
        grade.map_or(self.blocked_move(), |grade| self.grade(grade))
    }

    /// How many moves had each grade.
    pub fn grade_facts(self, report: &Report) -> Vec<Fact> {
        report.grades().map(|(grade, count)| Fact::new(self.grade(grade), count)).collect()
    }

    /// In whole percent. Only a goal that has been made is called certain.
    pub fn chance(self, chance: f64) -> String {
        match (100.0 * chance).round() {
            0.0 => "<1%".into(),
            100.0 if chance < 1.0 => ">99%".into(),
            percent => format!("{percent}%"),
        }
    }

    /// The best move, and its chance if it has one.
    pub fn best_in_words(self, hint: &Comparison) -> String {
        let chance = hint
            .goal
            .zip(hint.moves[0].chance)
            .map(|(goal, chance)| self.chance_of(goal, self.chance(chance)));
        self.sentences(
            &[self.best_is(self.direction(hint.best()))]
                .into_iter()
                .chain(chance)
                .collect::<Vec<_>>(),
        )
    }

    pub fn hint_in_words(self, hint: &Comparison) -> String {
        let other = |it: &GradedMove| {
            let chance = it.chance.map(|chance| format!(" ({})", self.chance(chance)));
            Fact::new(
                self.direction(it.direction),
                self.grade_or_blocked(it.grade).to_owned() + &chance.unwrap_or_default(),
            )
        };
        let others: Vec<_> = hint.moves[1..].iter().map(other).collect();
        self.sentences(&[self.best_in_words(hint), self.facts(&others) + self.full_stop()])
    }

    /// A dash where every move was forced.
    pub fn accuracy_fact(self, report: &Report) -> Fact {
        let percent = report.accuracy.map(|share| format!("{:.1}%", 100.0 * share));
        Fact::new(self.accuracy(), percent.as_deref().unwrap_or("-"))
    }

    /// A move's grade, and what it cost.
    pub fn verdict(self, reviewed: &ReviewedMove) -> String {
        match reviewed.grade {
            Grade::Best => self.best_move().into(),
            grade => format!("{} -{:.1}%", self.grade(grade), 100.0 * reviewed.loss),
        }
    }

    /// What was played, and what should have been.
    pub fn advice(self, reviewed: &ReviewedMove) -> String {
        let (played, best) = (self.direction(reviewed.played), self.direction(reviewed.best));
        if played == best { self.played_best(played) } else { self.played_instead(played, best) }
    }
}

//! Words for a review, and for any move that is set beside the best one.

use solver::{Ending, Grade};

use super::{Fact, Language};
use crate::coach::{Chances, Chart, Fraction, Report, Sequel, Verdict};

phrases! {
    nothing_to_review => "This game has no move to review yet." | "这一局还没有可以复盘的走法。";
    reviewing(percent) => "Reviewing… {percent}%" | "正在复盘… {percent}%";
    accuracy => "Accuracy" | "准确率";
    key_moments => "Key moments" | "关键时刻";
    key_moment => "Key moment" | "关键时刻";
    see_the_moves => "See the moves" | "查看走法";
    work_on_it => "Work on it" | "练习这一点";
    summary => "Summary" | "总结";
    move_number(number) => "Move {number}" | "第 {number} 步";
    position_before => "Before" | "走之前";
    after_played(direction) => "Played: {direction}" | "实际：向{direction}";
    after_best(direction) => "Best: {direction}" | "最佳：向{direction}";
    after_worse(direction) => "Worse: {direction}" | "较差：向{direction}";
    marked => "marked" | "已标出";
    try_again => "Try again" | "再试一次";

    played_best(played) => "{played} was as good as any move." | "向{played}是最佳走法之一。";
    played_good(played, best) => "{played} was about as good as {best}." | "向{played}和向{best}差不多一样好。";
    was_better(best) => "{best} was better." | "向{best}更好。";
    both_chances(goal, played, chance, best, better) => "The chance of making {goal} is {chance} after {played}, and {better} after {best}."
        | "向{played}之后，拼出 {goal} 的概率是 {chance}；向{best}之后是 {better}。";
    chance_beside_best(goal, played, chance, better) => "The chance of making {goal} is {chance} after {played}, and {better} after the best move."
        | "向{played}之后，拼出 {goal} 的概率是 {chance}；最佳走法之后是 {better}。";
    shortens_the_game(played) => "After {played}, the game is also likely to be shorter." | "向{played}之后，这一局多半也会更早结束。";
    made_all_the_same(tile, number) => "You still made {tile}, on move {number}." | "你后来还是在第 {number} 步拼出了 {tile}。";
    lost_at_once => "The game ended there." | "游戏就此结束。";
    lost_later(count) => "The game ended {count} moves later.", if count is one "The game ended {count} move later."
        | "{count} 步之后，游戏结束了。";

    not_over => "This game is not over." | "这一局还没有结束。";
    at_its_best(number, goal, chance) => "Before move {number}, the chance of making {goal} was {chance}. It was never that high again."
        | "第 {number} 步之前，拼出 {goal} 的概率是 {chance}，此后再也没有这么高。";
    went_downhill(number) => "The game never again stood as well as it did before move {number}."
        | "第 {number} 步之后，局面再也没有之前那么好。";
    lost_by_play(count) => "From there, {count} errors lost the game.", if count is one "From there, {count} error lost the game."
        | "从那以后，{count} 次失误输掉了这一局。";
    lost_by_both(count) => "From there you made {count} errors, but bad luck cost more.",
        if count is one "From there you made {count} error, but bad luck cost more."
        | "从那以后你有 {count} 次失误，但运气差的影响更大。";
    lost_by_luck => "From there you made no error, so bad luck lost the game." | "从那以后你没有失误，所以这一局输在运气。";
    lost_out_of_reach(goal) => "The next big tile, {goal}, was out of reach: its chance was always under 10%."
        | "下一个大方块 {goal} 一直遥不可及：拼出它的概率始终不到 10%。";
    costliest_habit(habit, count) => "Your costliest habit: {habit}. It came up in {count} errors.",
        if count is one "Your costliest habit: {habit}. It came up in {count} error."
        | "代价最大的习惯：{habit}，有 {count} 次失误与它有关。";
    no_error => "No move was worse than good." | "每一步都走得不错。";

    chance_chart => "Chance of the next big tile" | "拼出下一个大方块的概率";
    outlook_chart => "How safe the game was" | "局面的安全程度";
    lost => "lost" | "必输";
    safe => "safe" | "安全";
    explain_chances(player) => "A chance is how often {player} would make the tile from there."
        | "概率是指：{player}从那里接着玩，能拼出那个方块的可能性。";
    explain_accuracy => "Accuracy is 100% if every move is the best, and 0% for random moves."
        | "每一步都是最佳时，准确率为 100%；随便乱走则为 0%。";
}

impl Language {
    /// A dash where no move mattered.
    pub fn accuracy_fact(self, accuracy: Option<f64>) -> Fact {
        // Rounded down, so that 100% is never said of a game with a worse move in it.
        let percent = accuracy.map(|share| format!("{}%", (100.0 * share).floor()));
        Fact::new(self.accuracy(), percent.as_deref().unwrap_or("-"))
    }

    /// The result and the accuracy.
    pub fn report_facts(self, report: &Report) -> Vec<Fact> {
        let (score, top) = report.result();
        vec![
            Fact::new(self.score(), score),
            Fact::new(self.top_tile(), top),
            self.accuracy_fact(report.findings().accuracy.map(Fraction::get)),
        ]
    }

    /// How a move compares with the best one, and for an error why.
    pub fn verdict(self, verdict: &Verdict) -> String {
        let (played, best) = (self.direction(verdict.played), self.direction(verdict.best));
        let chances = self
            .two_chances(verdict)
            .map(|(goal, [chance, better])| self.both_chances(goal, played, chance, best, better));
        match verdict.grade {
            Grade::Best => self.played_best(played),
            Grade::Good => self.played_good(played, best),
            _ => {
                // The chances alone would make the grade look too harsh.
                let is_milder =
                    |it: Chances| Grade::of(it.best.get() - it.played.get()) < verdict.grade;
                let shorter =
                    verdict.chances.is_some_and(is_milder).then(|| self.shortens_the_game(played));
                let sentences = [self.fault(verdict), chances.unwrap_or(self.was_better(best))];
                self.sentences(&Vec::from_iter(sentences.into_iter().chain(shorter)))
            }
        }
    }

    /// The same for an error, without telling which move is the best.
    pub fn verdict_without_answer(self, verdict: &Verdict) -> String {
        let chances = self.two_chances(verdict).map(|(goal, [chance, better])| {
            self.chance_beside_best(goal, self.direction(verdict.played), chance, better)
        });
        self.sentences(&Vec::from_iter([self.fault(verdict)].into_iter().chain(chances)))
    }

    /// Why an error is one.
    pub fn fault(self, verdict: &Verdict) -> String {
        let why = verdict.evidence().and_then(|evidence| self.why(&evidence, verdict.played));
        why.unwrap_or_else(|| self.no_plain_reason(self.direction(verdict.played)))
    }

    /// Of the played and of the best move. With the goal out of reach or all but sure, a move can be
    /// an error and leave them alike, and then they explain nothing.
    fn two_chances(self, verdict: &Verdict) -> Option<(u64, [String; 2])> {
        let Chances { goal, best, played } = verdict.chances?;
        let both = [played, best].map(|chance| self.chance(chance.get()));
        (played < best && both[0] != both[1]).then_some((goal.value(), both))
    }

    pub fn move_title(self, report: &Report, number: u64) -> String {
        self.fact(self.move_number(number), self.grade(report.verdict(number).grade))
    }

    /// The verdict on a move, and at a key moment what came after it.
    pub fn move_story(self, report: &Report, number: u64) -> String {
        let sequel = report.moment(number).and(report.sequel(number)).map(|sequel| match sequel {
            Sequel::Made(tile, number) => self.made_all_the_same(tile, number),
            Sequel::Lost(0) => self.lost_at_once().into(),
            Sequel::Lost(count) => self.lost_later(count),
        });
        let verdict = self.verdict(&report.verdict(number));
        self.sentences(&Vec::from_iter([verdict].into_iter().chain(sequel)))
    }

    /// How the game ended.
    pub fn game_story(self, report: &Report) -> String {
        let Some((ending, peak)) = report.findings().ending else { return self.not_over().into() };
        let (chances, errors) = (report.verdict(peak).chances, report.errors_from(peak));
        let cause = match (ending, chances) {
            (Ending::OutOfReach, Some(it)) => return self.lost_out_of_reach(it.goal),
            (Ending::Play, _) => self.lost_by_play(errors),
            (Ending::Both, _) => self.lost_by_both(errors),
            (Ending::Luck | Ending::OutOfReach, _) => self.lost_by_luck().into(),
        };
        let before = match chances {
            Some(it) => self.at_its_best(peak, it.goal, self.chance(it.best.get())),
            None => self.went_downhill(peak),
        };
        self.sentences(&[before, cause])
    }

    /// `None` for a game whose errors have no reason.
    pub fn habit_story(self, report: &Report) -> Option<String> {
        match report.habit() {
            Some((habit, count)) => Some(self.costliest_habit(self.reason_name(habit)?, count)),
            None => report.findings().moments.is_empty().then(|| self.no_error().into()),
        }
    }

    pub fn chart_title(self, chart: &Chart) -> &'static str {
        if chart.shows_chances() { self.chance_chart() } else { self.outlook_chart() }
    }

    /// Heights, each with what it means, from the bottom up.
    pub fn chart_scale(self, chart: &Chart) -> Vec<(f32, String)> {
        match chart.shows_chances() {
            true => [0.0, 0.5, 1.0].map(|height| (height, self.chance(height.into()))).into(),
            false => vec![(0.0, self.lost().into()), (1.0, self.safe().into())],
        }
    }

    /// What the figures of a review mean, wherever it is shown.
    pub fn figure_notes(self, report: &Report) -> String {
        let has_chances = report.findings().moves.iter().any(|it| it.chances.is_some());
        let chances =
            has_chances.then(|| self.explain_chances(self.player(report.findings().level)));
        self.sentences(&Vec::from_iter(chances.into_iter().chain([self.explain_accuracy().into()])))
    }
}

//! Words for a review, and for any move that is set beside the best one.

use std::fmt::Display;

use engine::Tile;
use solver::{Ending, Grade, Reason};

use super::{Fact, Language};
use crate::coach::{Chart, Fraction, Moment, Report, Risks, Verdict};

phrases! {
    nothing_to_review => "This game has no move to review yet." | "这一局还没有可以复盘的走法。";
    reviewing(percent) => "Reviewing… {percent}%" | "正在复盘… {percent}%";
    accuracy => "Accuracy" | "准确率";
    key_moments => "Key moments" | "关键时刻";
    key_moment => "Key moment" | "关键时刻";
    no_key_moment => "No move was worse than good." | "每一步都走得不错。";
    bad_luck => "bad luck" | "运气差";
    move_number(number) => "Move {number}" | "第 {number} 步";
    position_before => "Before" | "走之前";
    after_played(direction) => "Played: {direction}" | "实际：向{direction}";
    after_best(direction) => "Best: {direction}" | "最佳：向{direction}";
    line_follows(arrows) => "then {arrows}" | "之后 {arrows}";
    what_follows => "What follows" | "看后续";
    try_again => "Try again" | "再试一次";
    explain => "Explain" | "说明";
    hazards_key => "A new tile would hurt on !, and end the game on ×. 4! means only a 4."
        | "新方块落在 ! 处很不利，落在 × 处会结束游戏；4! 表示只有 4 如此。";

    played_best(played) => "{played} was as good as any move." | "向{played}是最佳走法之一。";
    played_good(played, best) => "{played} was about as good as {best}." | "向{played}和向{best}差不多一样好。";
    raised_the_risk(played, goal, from, to) => "{played} raised the risk of losing before {goal} from {from} to {to}."
        | "向{played}让拼出 {goal} 之前输掉的风险从 {from} 升到了 {to}。";
    was_better(best) => "{best} was better." | "向{best}更好。";
    shortened_the_game(played) => "{played} left the game less likely to last." | "向{played}让这一局更难坚持下去。";
    no_risk => "none" | "零";
    then_bad_luck(tile, cell) => "The {tile} that came at {cell} was bad luck: it was among the worst that could."
        | "随后{cell}出现的 {tile} 是运气差：这是最糟的几种可能之一。";
    lost_at_once => "The game ended there." | "游戏就此结束。";
    never_recovered(number) => "The game never recovered, and ended on move {number}." | "此后局面再没有恢复，游戏在第 {number} 步结束。";

    spawn_can_end_game(played) => "After {played}, the new tile can end the game." | "向{played}之后，新方块可能直接结束游戏。";
    leaves_corner(played, tile) => "{played} takes the {tile} out of its corner." | "向{played}让 {tile} 离开了角落。";
    walls_in_tile(played, tile, cell) => "After {played}, the {tile} at {cell} is walled in by larger tiles."
        | "向{played}之后，{cell}的 {tile} 被更大的方块围住了。";
    next_move_forced(played) => "After {played}, the next move may be forced." | "向{played}之后，下一步可能只剩一个方向可走。";
    misses_merge(best) => "{best} merges larger tiles." | "向{best}能合并更大的方块。";
    leaves_less_room(played) => "{played} leaves fewer empty cells." | "向{played}留下的空格更少。";
    risking_the_end => "risking the end" | "冒着结束的危险";
    leaving_the_corner => "leaving the corner" | "离开角落";
    walling_in => "walling in a tile" | "困住小方块";
    forcing_a_move => "risking a forced move" | "下一步可能别无选择";
    missing_a_merge => "missing a merge" | "错过合并";
    leaving_less_room => "leaving less room" | "留下的空格太少";

    lost_by_play(number) => "This game was lost by play, not by luck: the trouble began with move {number}."
        | "这一局输在走法，而不是运气：麻烦从第 {number} 步开始。";
    lost_by_both => "Both play and luck lost this game: in its last trouble, errors and bad tiles each had a part."
        | "这一局既输在走法，也输在运气：最后的困境里，失误和糟糕的新方块都有份。";
    lost_by_luck => "This game was lost by luck: no move in its last trouble was worse than good."
        | "这一局输在运气：最后的困境里，每一步都走得不错。";
    lost_out_of_reach => "The board ran out of room: the next big tile was all but out of reach, whatever you played."
        | "棋盘已经没有余地：无论怎么走，下一个大方块都几乎不可能拼出来。";

    risk_chart => "Risk of losing" | "输掉的风险";
    outlook_chart => "How safe the game was" | "局面的安全程度";
    lost => "lost" | "必输";
    safe => "safe" | "安全";
    explain_risk => "The risk is that of losing before the next big tile, if the coach played on from there. Yours is likely higher. 1 in 1000 is the least that it claims."
        | "风险是指：如果由 AI 从那里接着玩，在拼出下一个大方块之前输掉的可能性。你自己玩，风险多半更高。1/1000 是它给出的最低值。";
    explain_outlook => "The chart is higher the longer the coach expects the game to last. It lacks checked odds for some or all of this game, so the chart has none."
        | "AI 预计这一局还能坚持得越久，曲线就越高。这一局有些局面没有经过验证的概率，所以图上不给出数字。";
    explain_chart => "On the chart, a mark is a key moment, and a number is where that tile was first made."
        | "图上的标记是关键时刻，数字是第一次拼出那个方块的位置。";
    explain_grades => "A good move adds under 1 in 100 to the risk, an inaccuracy under 3, a mistake under 10, and a blunder more. Cutting a hopeless game short counts too."
        | "“良好”增加的风险不到百分之一，“欠佳”不到百分之三，“失误”不到百分之十，“败着”则更多。让本已无望的一局提前结束也算在内。";
    explain_plain_grades => "A move's grade goes by how much it shortens the game that the coach expects, and by how tight the board is."
        | "每一步的评级，取决于它让 AI 预计的对局缩短了多少，以及棋盘有多拥挤。";
    explain_accuracy => "Accuracy is 100% when every move is the best. A move counts for more the more there was to lose."
        | "每一步都是最佳时，准确率为 100%。越是要紧的一步，所占的比重越大。";
    explain_boards => "The boards show the tiles after each move, before the new one. Under a move that was played are those that followed, and under the best is how the coach might go on."
        | "棋盘显示的是每种走法之后、新方块出现之前的局面。实际走法下面是后来真正的走法，最佳走法下面是 AI 可能的后续。";
}

impl Language {
    fn one_in(self, count: impl Display) -> String {
        if self == Self::English { format!("1 in {count}") } else { format!("1/{count}") }
    }

    /// As a player would say it: `1 in 14`, and in percent once it is likelier than 1 in 5.
    pub fn risk(self, risk: Fraction) -> String {
        let rounded = |step: f64| self.one_in((1.0 / risk.get() / step).round() * step);
        match 1.0 / risk.get() {
            _ if risk.0 == 0 => self.no_risk().into(),
            ..4.5 => self.chance(risk.get()),
            ..20.0 => rounded(1.0),
            ..100.0 => rounded(5.0),
            ..300.0 => rounded(10.0),
            _ => rounded(100.0),
        }
    }

    /// A dash where every move was forced.
    pub fn accuracy_fact(self, accuracy: Option<f64>) -> Fact {
        let percent = accuracy.map(|share| format!("{:.1}%", 100.0 * share));
        Fact::new(self.accuracy(), percent.as_deref().unwrap_or("-"))
    }

    /// How many moves had each grade.
    pub fn grade_facts(self, report: &Report) -> Vec<Fact> {
        report.grades().map(|(grade, count)| Fact::new(self.grade(grade), count)).into()
    }

    /// What a move cost, what was better, and why.
    pub fn verdict(self, verdict: &Verdict) -> String {
        let (played, best) = (self.direction(verdict.played), self.direction(verdict.best));
        let rise = verdict.risks.and_then(|Risks { goal, best: from, played: to }| {
            let (from, to) = (self.risk(from), self.risk(to));
            (from != to).then(|| self.raised_the_risk(played, goal, from, to))
        });
        // With the goal out of reach, a move can be an error and leave the risk as it was.
        let rise = rise.filter(|_| verdict.risks.is_some_and(|it| it.played > it.best));
        match verdict.grade {
            Grade::Best => self.played_best(played),
            Grade::Good => self.played_good(played, best),
            _ => {
                let cost = rise.unwrap_or_else(|| self.shortened_the_game(played));
                let sentences = [Some(cost), Some(self.was_better(best)), self.why(verdict)];
                self.sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
            }
        }
    }

    fn why(self, verdict: &Verdict) -> Option<String> {
        let (played, best) = (self.direction(verdict.played), self.direction(verdict.best));
        Some(match verdict.reason()? {
            Reason::SpawnCanEndGame => self.spawn_can_end_game(played),
            Reason::LeavesCorner => {
                self.leaves_corner(played, verdict.board.max_tile().map(Tile::value)?)
            }
            Reason::WallsInTile => {
                let (after, _) = verdict.rules.slide(&verdict.board, verdict.played)?;
                let is_new = |it: &_| Reason::walled_in(&verdict.board).all(|old| old != *it);
                let (at, tile) = Reason::walled_in(&after).find(is_new)?;
                self.walls_in_tile(played, tile, self.cell(at))
            }
            Reason::NextMoveForced => self.next_move_forced(played),
            Reason::MissesMerge => self.misses_merge(best),
            Reason::LeavesLessRoom => self.leaves_less_room(played),
            _ => return None,
        })
    }

    pub fn reason_name(self, reason: Reason) -> Option<&'static str> {
        Some(match reason {
            Reason::SpawnCanEndGame => self.risking_the_end(),
            Reason::LeavesCorner => self.leaving_the_corner(),
            Reason::WallsInTile => self.walling_in(),
            Reason::NextMoveForced => self.forcing_a_move(),
            Reason::MissesMerge => self.missing_a_merge(),
            Reason::LeavesLessRoom => self.leaving_less_room(),
            _ => return None,
        })
    }

    /// A move's grade, unless it is a key moment for its spawn alone.
    pub fn move_label(self, report: &Report, number: u64) -> &'static str {
        match report.verdict(number) {
            verdict if !verdict.is_error() && report.moment(number).is_some() => self.bad_luck(),
            verdict => self.grade(verdict.grade),
        }
    }

    pub fn move_title(self, report: &Report, number: u64) -> String {
        self.fact(self.move_number(number), self.move_label(report, number))
    }

    /// The verdict on a move, and at a key moment what luck did and what came of it.
    pub fn move_story(self, report: &Report, number: u64) -> String {
        let mut sentences = vec![self.verdict(&report.verdict(number))];
        if let Some(&Moment { is_unlucky, is_final, .. }) = report.moment(number) {
            let spawn = report.spawn(number);
            sentences
                .extend(is_unlucky.then(|| self.then_bad_luck(spawn.tile, self.cell(spawn.at))));
            sentences.extend(is_final.then(|| match report.length() {
                last if last == number => self.lost_at_once().into(),
                last => self.never_recovered(last),
            }));
        }
        self.sentences(&sentences)
    }

    /// Whether play or luck lost the game. Empty for one that goes on, and has key moments.
    pub fn game_story(self, report: &Report) -> String {
        match report.findings().ending {
            Some(Ending::Play) => self.lost_by_play(report.first()),
            Some(Ending::Both) => self.lost_by_both().into(),
            Some(Ending::Luck) => self.lost_by_luck().into(),
            Some(Ending::OutOfReach) => self.lost_out_of_reach().into(),
            None if report.findings().moments.is_empty() => self.no_key_moment().into(),
            None => String::new(),
        }
    }

    pub fn chart_title(self, chart: &Chart) -> &'static str {
        if chart.shows_risk() { self.risk_chart() } else { self.outlook_chart() }
    }

    /// Heights, each with what it means, from the bottom up.
    pub fn chart_scale(self, chart: &Chart) -> Vec<(f32, String)> {
        let risks = [10, 100].into_iter().filter(|_| chart.shows_risk());
        let risks =
            risks.map(|count| (Chart::height_of_risk(1.0 / f64::from(count)), self.one_in(count)));
        [(0.0, self.lost().into())]
            .into_iter()
            .chain(risks)
            .chain([(1.0, self.safe().into())])
            .collect()
    }

    /// What the figures of a review mean, wherever it is shown.
    pub fn figure_notes(self, report: &Report) -> Vec<&'static str> {
        match report.findings().moves.iter().any(|it| it.risks.is_some()) {
            true => vec![self.explain_risk(), self.explain_grades(), self.explain_accuracy()],
            false => vec![self.explain_plain_grades(), self.explain_accuracy()],
        }
    }
}

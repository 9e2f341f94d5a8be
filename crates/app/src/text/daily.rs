//! Words for the daily game, for speedruns and for comparing games.

use engine::Tile;

use super::Language;
use crate::library::{Daily, RunTimes, Split};
use crate::play::Win;
use crate::time::{gap_text, split_text};

phrases! {
    daily_of(date) => "Daily {date}" | "每日挑战 {date}";
    retry_of(date) => "Retry of {date}" | "重玩 {date}";
    daily_begun(date) => "The daily game of {date}. This one is your result for the day."
        | "{date} 的每日挑战。这一局就是你当天的成绩。";
    retry_begun(date) => "A retry of the daily game of {date}. Your first result stands."
        | "重玩 {date} 的每日挑战。当天的成绩仍以第一局为准。";
    calendar => "Daily calendar" | "挑战日历";
    streak => "Days in a row" | "连续天数";
    longest_streak => "Longest" | "最长连续";
    days_played => "Days played" | "挑战天数";
    weekdays => "Mo Tu We Th Fr Sa Su" | "一 二 三 四 五 六 日";
    not_played => "not played yet" | "还没有玩";
    too_late_for_streak => "not played. It is too late for the streak" | "没有玩。现在补玩不计入连续天数";
    retry => "Retry" | "重玩";
    last_month => "Earlier" | "上个月";
    next_month => "Later" | "下个月";

    copy_result => "Copy result" | "复制成绩";
    result_copied => "The result is on the clipboard, to paste into a chat." | "成绩已复制，可以粘贴到聊天里。";
    undos => "Undos" | "撤销次数";
    play_first_title => "Play it first?" | "要先自己玩吗？";
    play_first_question(date) => "This is the daily game of {date}, which you have not played. Watching gives its tiles away. If you play first, the replay waits in Earlier games, to be set beside yours."
        | "这是 {date} 的每日挑战，你还没有玩过，先看回放就等于剧透。如果先玩，这个回放会留在历史对局里，之后可以和你的对比。";
    play_first => "Play first" | "先玩";
    their_game => "Theirs" | "对方";
    your_game => "Yours" | "你";

    splits => "Clock and splits" | "分段计时";
    fastest => "Fastest, with no undo" | "最快用时（无撤销）";
    in_moves(moves) => "{moves} moves", if moves is one "{moves} move" | "{moves} 步";
    made_in(tile, time, moves) => "{tile} in {time}, at move {moves}." | "{tile} 用时 {time}，共 {moves} 步。";
    made_in_beside_best(tile, time, gap, moves) => "{tile} in {time} ({gap} on your best), at move {moves}."
        | "{tile} 用时 {time}（与最佳相差 {gap}），共 {moves} 步。";
    to_beat(tile, time) => "Your best to {tile} is {time}." | "你拼出 {tile} 的最佳用时是 {time}。";
    fastest_yet => "That is your fastest." | "这是你最快的一次。";
}

impl Language {
    pub fn daily_name(self, Daily { date, is_retry }: Daily) -> String {
        if is_retry { self.retry_of(date) } else { self.daily_of(date) }
    }

    pub fn daily_greeting(self, Daily { date, is_retry }: Daily) -> String {
        if is_retry { self.retry_begun(date) } else { self.daily_begun(date) }
    }

    /// The last split of a run, and the time to beat next. `None` before the first.
    pub fn last_split(self, times: &RunTimes) -> Option<String> {
        let &(split, best) = times.reached.last()?;
        let to_beat = times.to_beat.map(|best| self.to_beat(best.tile, split_text(best.time())));
        Some(self.sentences(&Vec::from_iter([self.split(split, best)].into_iter().chain(to_beat))))
    }

    /// How long a win took.
    pub fn win(self, target: Tile, Win { time, moves }: Win, times: &RunTimes) -> String {
        let made = self.made_in(target, split_text(time), moves);
        match times.reached.iter().find(|(split, _)| split.tile == target) {
            Some(&(split, best)) if best.is_some_and(|best| split.millis < best.millis) => {
                self.sentences(&[self.split(split, best), self.fastest_yet().into()])
            }
            Some(&(split, best)) => self.split(split, best),
            None => made,
        }
    }

    fn split(self, split: Split, best: Option<Split>) -> String {
        let (tile, time, moves) = (split.tile, split_text(split.time()), split.moves);
        match best {
            Some(best) => {
                self.made_in_beside_best(tile, time, gap_text(split.time(), best.time()), moves)
            }
            None => self.made_in(tile, time, moves),
        }
    }
}

//! Words for stored games and their statistics.

use super::{Fact, Language};
use crate::Trouble;
use crate::chars::printable;
use crate::library::{Filter, ImportReport, Order, Outcome, Stats, Summary};
use crate::time::{Zone, split_text};

phrases! {
    find => "Find" | "查找";
    search => "Search" | "搜索";
    search_placeholder => "name, date, size or tile" | "名称、日期、尺寸或方块";
    show => "Show" | "显示";
    sort_by => "Sort by" | "排序";
    show_all => "Show all" | "显示全部";
    all_games => "All" | "全部";
    won_games => "Won" | "获胜";
    lost_games => "Lost" | "失败";
    unfinished_games => "Unfinished" | "未完成";
    state_lost => "lost" | "失败";
    unassisted => "Unassisted" | "无辅助";
    newest => "Newest" | "最新";
    oldest => "Oldest" | "最早";
    nothing_found => "No game fits." | "没有符合条件的对局。";
    deleted(days) => "Deleted. It stays in Deleted games for {days} days." | "已删除。它会在“已删除的对局”里保留 {days} 天。";
    deleted_for_good => "Deleted for good, since there was no room to keep it." | "空间不足，无法保留，已永久删除。";
    deleted_games => "Deleted games" | "已删除的对局";
    nothing_deleted(days) => "A game that you delete stays here for {days} days." | "删除的对局会在这里保留 {days} 天。";
    days_left(days) => "{days} days left", if days is one "{days} day left" | "还剩 {days} 天";
    delete_all => "Delete all" | "全部删除";
    empty_title => "Delete for good?" | "要永久删除吗？";
    empty_question(count) => "{count} games will be gone for good. Your records stay.",
        if count is one "{count} game will be gone for good. Your records stay."
        | "这 {count} 局将无法恢复。纪录不受影响。";
    bring_back => "Bring back" | "恢复";
    brought_back => "It is back." | "已恢复。";
    playing_elsewhere => "That game is open in another window, so it was not deleted." | "那一局正在另一个窗口中打开，所以没有删除。";
    a_win_is(tile) => "Here a win means {tile}, whatever target a game was played for." | "这里的获胜一律指拼出 {tile}，与对局自定的目标无关。";

    export => "Export everything" | "导出全部数据";
    import => "Import" | "导入";
    exported(games, file) => "Everything is in {file} (games and saves: {games})" | "全部数据已导出到 {file}（对局和存档共 {games} 个）";
    imported_counts(added, updated, known) => "Imported. New games and saves: {added}. Brought up to date: {updated}. Already here: {known}."
        | "导入完成。新增对局和存档 {added} 个，更新 {updated} 个，已有 {known} 个。";
    brought_up_to_date => "Brought up to date." | "已更新。";
    games_missing(count) => "Games that its records list, but whose files are not in it: {count}. Import the whole export to get them."
        | "它的纪录里还有 {count} 局，但其中没有这些对局的文件。请导入完整的导出数据。";
    passed_over(count, names) => "Files that are no part of an export, and were not imported ({count}): {names}"
        | "以下 {count} 个文件不属于导出的数据，没有导入：{names}";
    not_imported(cause) => "Not imported: {cause}" | "没有导入：{cause}";
    nothing_imported => "Nothing was imported, and nothing here has changed." | "没有导入任何内容，这里的数据保持原样。";
    export_is_not_a_game => "this is an export, not one game, so import it" | "这是导出的数据，不是单独的一局，请使用导入";
    storage_at_risk => "This browser may clear your games. Export them from My games, or add this page to your home screen and play there."
        | "浏览器可能会清除你的对局。请在“我的对局”里导出，或者把本页添加到主屏幕，从那里打开来玩。";
}

impl Language {
    /// How a stored game stands. `is_open` is whether it is the game in play.
    pub fn state(self, game: &Summary, is_open: bool) -> &'static str {
        match (game.board.is_stuck(), game.outcome()) {
            (false, _) if is_open => self.current_game(),
            (_, Outcome::Won) => self.state_won(),
            (true, Outcome::Lost) => self.state_over(),
            // The loss was undone, so the game is not over.
            (false, Outcome::Lost) => self.state_lost(),
            (_, Outcome::Unfinished) => self.state_unfinished(),
        }
    }

    pub fn filter_name(self, filter: Filter) -> &'static str {
        match filter {
            Filter::All => self.all_games(),
            Filter::Daily => self.daily(),
            Filter::Won => self.won_games(),
            Filter::Lost => self.lost_games(),
            Filter::Unfinished => self.unfinished_games(),
            Filter::Unassisted => self.unassisted(),
        }
    }

    pub fn order_name(self, order: Order) -> &'static str {
        match order {
            Order::Newest => self.newest(),
            Order::Oldest => self.oldest(),
            Order::Score => self.score(),
            Order::TopTile => self.top_tile(),
            Order::Name => self.name(),
        }
    }

    /// The counts, and then a line for each kind of thing that was left out.
    pub fn import_report(self, report: ImportReport) -> String {
        const MOST_NAMES: usize = 5;
        let ImportReport { added, updated, known, missing, passed_over, refused } = report;
        let mut lines = vec![self.imported_counts(added, updated, known)];
        lines.extend((missing > 0).then(|| self.games_missing(missing)));
        if !passed_over.is_empty() {
            let mut names: Vec<_> =
                passed_over.iter().take(MOST_NAMES).map(|it| printable(it)).collect();
            names.extend((passed_over.len() > MOST_NAMES).then(|| "…".into()));
            lines.push(self.passed_over(passed_over.len(), names.join(self.comma())));
        }
        lines.extend(refused.first().map(|cause| self.not_imported(cause)));
        lines.extend((refused.len() > 1).then(|| self.and_more(refused.len() - 1)));
        lines.join("\n")
    }

    /// For an export, which is imported whole or not at all.
    pub fn import_failed(self, trouble: &Trouble) -> String {
        format!("{}\n{}", self.trouble(trouble), self.nothing_imported())
    }

    /// What the win rate is of, where some game has had another target.
    pub fn win_rate_note(self, stats: &Stats) -> Option<String> {
        stats.has_other_targets.then(|| self.a_win_is(stats.rules.target()))
    }

    pub fn stats_facts(self, stats: &Stats) -> Vec<Fact> {
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
        vec![
            Fact::new(self.best_score(), stats.record.score),
            Fact::new(self.without_undo(), stats.record.without_undo),
            Fact::new(self.top_tile(), or_dash(stats.best_tile.map(|tile| tile.to_string()))),
            Fact::new(self.games_finished(), stats.games()),
            Fact::new(self.win_rate(), or_dash(stats.win_percent().map(|n| format!("{n}%")))),
            Fact::new(self.games_unfinished(), stats.unfinished),
        ]
    }

    /// Statistics as lines of text.
    pub fn stats_report(self, stats: &Stats, zone: Zone) -> String {
        let mut lines = vec![self.rule_set(stats.rules)];
        let facts = self.stats_facts(stats);
        lines.extend(facts.iter().map(|fact| format!("  {}", self.fact(fact.label, &fact.value))));
        lines.extend(self.win_rate_note(stats).map(|note| format!("  {note}")));
        if !stats.fastest.is_empty() {
            lines.push(format!("  {}", self.fastest()));
        }
        for split in &stats.fastest {
            let (tile, time) = (split.tile, split_text(split.time()));
            lines.push(format!("  {tile:>7} {time:>10}  {}", self.in_moves(split.moves)));
        }
        if !stats.top.is_empty() {
            lines.push(format!("  {}", self.best_games()));
        }
        for (place, game) in (1..).zip(&stats.top) {
            let (score, tile, date) = (game.best.score, game.best.tile, zone.date_text(game.when));
            lines.push(format!("  {place:>4}. {score:>8} {tile:>7}  {date}"));
        }
        lines.join("\n")
    }
}

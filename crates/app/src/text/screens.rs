//! Words for commands, dialogs and pages.

use super::Language;
use crate::prefs::{AutoScreenshot, LanguageChoice, Speed, Splits, ThemeChoice};

phrases! {
    undo => "Undo" | "撤销";
    redo => "Redo" | "重做";
    new_game => "New game" | "新游戏";
    daily => "Daily game" | "每日挑战";
    save_game => "Save game" | "存档";
    load_game => "Load game" | "读取存档";
    earlier_games => "Earlier games" | "历史对局";
    stats => "Statistics" | "统计";
    copy_replay => "Copy replay" | "复制回放";
    screenshot => "Screenshot" | "截图";
    menu => "Menu" | "菜单";
    settings => "Settings" | "设置";
    help => "Help" | "帮助";
    quit => "Quit" | "退出";
    always_on_top => "Always on top" | "窗口置顶";
    lock_window => "Lock window" | "锁定窗口";
    hide_from_taskbar => "Hide from taskbar" | "隐藏任务栏图标";
    more_transparent => "More transparent" | "增加透明度";
    less_transparent => "Less transparent" | "降低透明度";
    scroll => "Scroll" | "滚动";

    ok => "OK" | "确定";
    cancel => "Cancel" | "取消";
    close => "Close" | "关闭";
    done => "Done" | "完成";
    on => "On" | "开";
    off => "Off" | "关";
    notice => "Notice" | "注意";

    play_menu => "Play" | "游戏";
    learn => "Learn" | "学习";
    my_games => "My games" | "我的对局";
    window => "Window" | "窗口";
    go_back => "Back" | "返回";
    mute => "Mute" | "静音";
    unmute => "Turn sound on" | "打开声音";

    swipe_to_play => "Swipe to slide the tiles. Equal tiles join." | "滑动屏幕来移动方块，相同的会合并。";
    press_to_play => "Press an arrow key to slide the tiles. Equal tiles join." | "按方向键来移动方块，相同的会合并。";
    how_to_swipe => "Swipe to slide the tiles. Two equal tiles that meet become one."
        | "滑动屏幕来移动方块。两个相同的方块相遇，就会合成一个。";
    how_to_move => "Swipe, drag or press the arrow keys to slide the tiles. Two equal tiles that meet become one."
        | "滑动屏幕、拖动鼠标或按方向键来移动方块。两个相同的方块相遇，就会合成一个。";
    goal(tile) => "Make {tile} to win. The game goes on past {tile}, for as long as a move is left."
        | "拼出 {tile} 即获胜。到了 {tile} 之后还能继续，直到无路可走。";
    what_the_icons_do => "The bulb gives a hint, the arrow undoes a move, and the speaker turns the sound on or off. For other board sizes, open the menu, then Play, then New game."
        | "灯泡是提示，箭头是撤销一步，喇叭用来开关声音。想换棋盘大小，请依次打开菜单、游戏、新游戏。";
    play => "Play" | "开始";

    you_win => "You win!" | "你赢了！";
    you_made(tile) => "You made {tile}." | "你拼出了 {tile}。";
    keep_going => "Keep going" | "继续游戏";
    play_again => "Play again" | "再来一局";
    game_over => "Game over" | "游戏结束";
    won_and_over => "Game over: you won" | "游戏结束，你赢了";
    new_record => "A new record!" | "新纪录！";
    new_best => "A new best score!" | "刷新了最高分！";
    undo_goes_back => "Your last game is kept. Undo goes back to it." | "上一局已保留，点撤销可以回去。";

    new_game_question => "Start a new game?" | "要开始新游戏吗？";
    game_is_kept => "This one is kept in Earlier games." | "当前这局会保留在历史对局中。";
    more_rules => "More rules" | "更多规则";
    width => "Width" | "宽";
    height => "Height" | "高";
    four_chance => "Chance of a 4" | "出 4 的概率";
    chain => "Chain merges" | "连锁合并";
    target => "Target" | "目标方块";
    random => "random" | "随机";
    target_out_of_reach(target, ceiling) => "{target} cannot be made on this board: the most that fits is {ceiling}."
        | "这个棋盘拼不出 {target}：最大只能到 {ceiling}。";
    start => "Start" | "开始";

    name => "Name" | "名称";
    name_placeholder => "any name" | "任意名称";
    save => "Save" | "保存";
    saves => "Saves" | "存档";
    saved_as(name) => "Saved as \"{name}\"." | "已保存为“{name}”。";
    replace => "Replace" | "替换";
    replace_title => "Replace this save?" | "要替换这个存档吗？";
    replace_question(name) => "There is already a save named \"{name}\"." | "已经有名为“{name}”的存档。";
    delete => "Delete" | "删除";
    load => "Load" | "读取";
    open => "Open" | "打开";
    date => "Date" | "日期";
    no_saves => "There are no saves yet." | "还没有存档。";
    no_games => "No game has been played yet." | "还没有玩过。";
    current_game => "playing" | "进行中";
    state_won => "won" | "获胜";
    state_over => "over" | "结束";
    state_unfinished => "unfinished" | "未完成";

    replay => "Replay" | "回放";
    replay_copied => "The replay is on the clipboard." | "回放已复制到剪贴板。";
    replay_also_in(file) => "The replay is on the clipboard, and in {file}" | "回放已复制到剪贴板，并保存到 {file}";
    share => "Share" | "分享";
    share_by_replay => "A friend who pastes the replay into their game sees your moves." | "朋友把回放粘贴到游戏里，就能看到你的每一步。";
    share_question => "A link to the seed gives a friend the same tiles to play. A link to the replay shows your moves."
        | "种子链接让朋友玩到同样的方块；回放链接展示你的每一步。";
    send_to => "Send to…" | "发送到…";
    seed_link => "Seed link" | "种子链接";
    replay_link => "Replay link" | "回放链接";
    link_copied => "The link is on the clipboard." | "链接已复制到剪贴板。";
    bad_link => "This link is damaged" | "链接已损坏";
    unknown_link_part(part) => "\"{part}\" has no meaning in a link." | "链接中的“{part}”无法识别。";
    link_has_no_seed => "The link has rules, but no seed." | "链接中有规则，却没有种子。";
    downloads(file) => "your downloads, as {file}" | "下载文件夹：{file}";
    screenshot_in(file) => "The screenshot is in {file}" | "截图已保存到 {file}";
    watch => "Watch" | "观看";
    pause => "Pause" | "暂停";
    resume => "Play" | "播放";
    back => "Previous" | "上一步";
    forward => "Next" | "下一步";
    slower => "Slower" | "减速";
    faster => "Faster" | "加速";
    play_on => "Play on from here" | "从这里接着玩";
    speed => "Speed" | "速度";
    moves_a_second(count) => "{count}/s" | "{count} 步/秒";

    other_rules => "Other rules" | "其他规则";
    games_finished => "Games finished" | "完成局数";
    games_unfinished => "Unfinished" | "未完成局数";
    mean_score => "Mean score" | "平均得分";
    win_rate => "Win rate" | "胜率";
    best_games => "Best games" | "最佳对局";
    top_tiles => "Top tiles" | "最大方块分布";
    scores_over_time => "Scores over time" | "得分走势";
    no_finished_games => "Finish a game to start the charts." | "完成一局之后，这里会显示图表。";

    theme => "Theme" | "主题";
    language => "Language" | "语言";
    animation => "Animation" | "动画";
    sound => "Sound" | "声音";
    auto_screenshot => "Auto screenshot" | "自动截图";
    letter_keys => "Letter keys" | "字母键";
    automatic => "Automatic" | "跟随系统";
    light => "Light" | "浅色";
    dark => "Dark" | "深色";
    high_contrast => "High contrast" | "高对比度";
    colour_blind => "Colour-blind" | "色盲友好";
    classic => "Classic" | "经典";
    retro => "Retro" | "复古";
    slow => "Slow" | "慢";
    normal => "Normal" | "正常";
    fast => "Fast" | "快";
    records => "Records" | "破纪录时";
    by_default => "Default" | "默认";
    every_game => "Every game" | "每一局";
    never => "Never" | "从不";
    setting_not_kept => "This setting lasts only until you quit." | "此设置只在退出前有效。";

    too_small => "Too small" | "窗口太小";
    needs_size(width, height) => "Needs {width}x{height}" | "需要 {width}x{height}";
    no_chinese_font => "No font with Chinese characters is installed, so the game is in English. Noto Sans CJK is a free one."
        | "没有安装中文字体，所以游戏以英文显示。可以安装免费的 Noto Sans CJK。";
}

impl Language {
    pub fn theme_name(self, theme: ThemeChoice) -> &'static str {
        match theme {
            ThemeChoice::Auto => self.automatic(),
            ThemeChoice::Light => self.light(),
            ThemeChoice::Dark => self.dark(),
            ThemeChoice::Classic => self.classic(),
            ThemeChoice::HighContrast => self.high_contrast(),
            ThemeChoice::ColourBlind => self.colour_blind(),
            ThemeChoice::Retro => self.retro(),
        }
    }

    /// Each language has its own name, so that its readers find it from any other.
    pub fn language_name(self, language: LanguageChoice) -> &'static str {
        match (language, self) {
            (LanguageChoice::Auto, _) => self.automatic(),
            (LanguageChoice::English, _) => "English",
            (LanguageChoice::Chinese, Self::Chinese) => "简体中文",
            // Chinese was chosen, and there is no font for it.
            (LanguageChoice::Chinese, Self::English) => "Chinese",
        }
    }

    pub fn on_or_off(self, is_on: bool) -> &'static str {
        if is_on { self.on() } else { self.off() }
    }

    pub fn splits_name(self, splits: Splits) -> &'static str {
        match splits {
            Splits::Auto => self.by_default(),
            Splits::On => self.on(),
            Splits::Off => self.off(),
        }
    }

    pub fn speed_name(self, speed: Speed) -> &'static str {
        match speed {
            Speed::Off => self.off(),
            Speed::Slow => self.slow(),
            Speed::Normal => self.normal(),
            Speed::Fast => self.fast(),
        }
    }

    pub fn auto_screenshot_name(self, when: AutoScreenshot) -> &'static str {
        match when {
            AutoScreenshot::Auto => self.by_default(),
            AutoScreenshot::Records => self.records(),
            AutoScreenshot::Always => self.every_game(),
            AutoScreenshot::Never => self.never(),
        }
    }
}

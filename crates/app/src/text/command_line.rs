//! Words for plain mode, the commands and their flags.

use engine::{Rules, Size};
use solver::{OtherRulesError, TableError, WeightsError};

use super::Language;

phrases! {
    plain_greeting => "2048. Type moves (U, D, L, R) and press Enter, or type help."
        | "2048。输入走法（U、D、L、R）后按回车，或输入 help 查看帮助。";
    plain_help => "\
Every tile slides the way you say, and two equal tiles that meet become one.
U D L R, or up down left right: move. Several may share a line.
undo, redo: take a move back, or make it again.
new, or new SEED: start another game. This one is kept.
save NAME, load NAME, saves: keep a copy, go on from one, list them.
board: show the board. A dot is an empty cell.
status: the score, the time and the rules.
stats: your records under these rules.
result: a few lines about this game, for a chat.
hint: the best move. From then on the game sets no record.
hints: turn a hint for every move on or off.
quit: leave. The game is resumed next time." | "\
所有方块都朝你指定的方向滑动，两个相同的方块相遇就合成一个。
U D L R 或 up down left right：向上、下、左、右移动。一行可以写多步。
undo、redo：撤销或重做一步。
new 或 new 种子：开始新的一局，当前这局会保留。
save 名称、load 名称、saves：保存、读取、列出存档。
board：显示棋盘，点表示空格子。
status：得分、用时和规则。
stats：当前规则下的纪录。
result：这一局的成绩，可以粘贴到聊天里。
hint：最佳走法。此后这一局不再计入纪录。
hints：打开或关闭每步提示。
quit：退出，下次会接着这一局。";
    type_the_new_tile(row, col) => "Where did the new tile appear? Type its row, its column, and 2 or 4, such as: {row} {col} 2"
        | "新方块出现在哪里？请输入它的行、列，以及 2 或 4，例如：{row} {col} 2";
    tile_comes_first => "First type where the new tile appeared, or type undo." | "请先输入新方块的位置，或输入 undo。";
    no_tile_awaited => "A row, a column and a tile are typed only after a move, in a game that you follow."
        | "只有在同步跟玩的对局里走完一步之后，才需要输入行、列和方块。";
    save_line(name, score, rules, date) => "{name}: {score} points, {rules}, {date}"
        | "{name}：{score} 分，{rules}，{date}";

    error(message) => "error: {message}" | "错误：{message}";
    warning(message) => "warning: {message}" | "警告：{message}";
    standard_input => "standard input" | "标准输入";
    standard_output => "standard output" | "标准输出";
    input_twice => "standard input can be read only once, but two flags name \"-\""
        | "标准输入只能读取一次，但有两个参数都写了“-”";
    flags_before_command => "flags for play cannot come before a command: write the command first"
        | "开局参数不能写在命令之前：请先写命令";
    board_on_line(number, cause) => "the board on line {number} of the input: {cause}" | "输入第 {number} 行的棋盘：{cause}";
    damaged_line(cause) => "the JSON cannot be read: {cause}" | "无法读取这行 JSON：{cause}";
    no_replay_on_line => "this line has no replay; leave out --each to print whole games"
        | "这一行没有回放；去掉 --each 即可输出完整的对局";
    several_games(count) => "this command takes one game, and the input has {count}" | "这个命令只接受一局，而输入里有 {count} 局";
    no_records => "There are no records yet." | "还没有纪录。";
    no_such_game(text) => "\"{text}\" is not a replay, a stored game's id, a save's name or a file. \"game2048 games\" lists the stored games."
        | "“{text}”不是回放、对局编号、存档名称或文件。“game2048 games”可以列出已保存的对局。";
    no_display => "there is no display to open a window on. \"game2048\" plays in the terminal."
        | "没有可以打开窗口的显示器。“game2048”可以在终端里玩。";
    no_window(cause) => "cannot open a window ({cause}). \"game2048\" plays in the terminal."
        | "无法打开窗口（{cause}）。“game2048”可以在终端里玩。";
    no_opengl => "the window needs OpenGL 2, which this display does not have. Remote Desktop or a missing graphics driver can cause that. \"game2048\" plays in the terminal."
        | "窗口需要 OpenGL 2，但当前的显示环境没有。使用远程桌面或缺少显卡驱动时会这样。“game2048”可以在终端里玩。";
    terminal_failed(cause) => "the terminal failed: {cause}" | "终端出错：{cause}";
    out_of_range(least, most, number) => "write a number from {least} to {most}, not {number}"
        | "请写 {least} 到 {most} 之间的数，而不是 {number}";
    weights_are_for(theirs, wanted) => "the file is for {theirs}, and this game is {wanted}"
        | "这个文件适用于 {theirs}，而这一局是 {wanted}";
    no_threads(cause) => "cannot start the threads: {cause}" | "无法启动线程：{cause}";
    depth => "Depth" | "深度";
    boards_searched => "Boards searched" | "已搜索局面";
    games => "Games" | "局数";
    reached(tile) => "Reached {tile}" | "达到 {tile}";
    moves_each_second => "Moves a second" | "每秒步数";
    stopped_games => "Stopped by --max-moves" | "因 --max-moves 中止";
    forfeited_games => "Forfeited" | "判负";
    forfeit => "Forfeit" | "判负原因";
    forfeited(seed, number, why) => "The game of seed {seed} is forfeited at move {number}: {why}"
        | "种子 {seed} 的对局在第 {number} 步判负：{why}";
    bot_was_blocked(direction) => "the bot chose {direction}, which is blocked." | "程序选择了 {direction}，但这个方向走不动。";
    bot_said(answer) => "the bot answered \"{answer}\", which is not a direction. Other output belongs on standard error."
        | "程序回答了“{answer}”，这不是方向。其他输出请写到标准错误。";
    bot_was_silent(millis) => "the bot gave no answer in {millis} ms. It must end each answer with a line break, and flush it."
        | "程序在 {millis} 毫秒内没有回答。每次回答都要以换行结尾，并刷新输出。";
    bot_exited => "the bot ended, or closed its output." | "程序已退出，或关闭了输出。";
    cannot_start(program, cause) => "cannot start {program}: {cause}" | "无法启动 {program}：{cause}";
    interrupted => "interrupted" | "已中断";
    stopped_at_tile => "Stopped by --stop-at" | "因 --stop-at 中止";
    not_a_tile(number) => "write a tile, such as 1024 or 2048, not {number}" | "请写一个方块的数字，例如 1024 或 2048，而不是 {number}";
    status => "Status" | "状态";
    rules_label => "Rules" | "规则";

    usage => "Usage:" | "用法：";
    options => "Options" | "选项";
    arguments => "Arguments" | "参数";
    commands => "Commands" | "命令";
    about_terminal => "2048 for the terminal. With no command, it resumes your last game or starts one."
        | "终端版 2048。不带命令时，继续上一局或开始新的一局。";
    about_run => "Apply moves to a game and print the result" | "对一局游戏执行走法并输出结果";
    about_games => "List the stored games and saves, newest first" | "列出已保存的对局和存档，最新的在前";
    about_stats => "Show records and statistics" | "显示纪录和统计";
    about_import => "Take in an export, or games from files or from other programs, each once" | "导入导出的数据，或来自文件、其他程序的对局，每局只存一次";
    about_export => "Put all games, saves, records and settings into one zip file" | "把全部对局、存档、纪录和设置导出为一个 zip 文件";
    flag_export => "The zip file to write (- is standard output)" | "要写入的 zip 文件（- 表示标准输出）";
    flag_import => "An export, or a game as the other commands take one" | "导出的数据，或其他命令接受的任何对局";
    file_in_the_way(file) => "{file} exists and is not an export, so it was left as it is. Name another file" | "{file} 已存在且不是导出的数据，因此没有改动。请换一个文件名";
    zip_to_terminal => "a zip cannot be shown on a terminal: name a file" | "压缩包无法显示在终端上：请指定一个文件";
    import_line(id, rules, score, moves) => "{id}: {rules}, {score} points in {moves} moves.",
        if moves is one "{id}: {rules}, {score} points in {moves} move." | "{id}：{rules}，{moves} 步，{score} 分。";
    added => "Added." | "已添加。";
    stored_already => "Stored already." | "之前已存入。";
    not_all_imported(count) => "{count} of them could not be imported" | "其中 {count} 个无法导入";
    about_replay => "Watch a game" | "观看一局游戏";
    about_window => "2048 in a window. It resumes your last game, or starts one."
        | "窗口版 2048。继续上一局或开始新的一局。";
    about_hint => "Print the best move on a board" | "给出一个局面的最佳走法";
    about_judge => "Let a program of yours play whole games through a pipe" | "让你的程序通过管道玩完整的对局";
    about_auto => "Let the solver play whole games" | "让 AI 玩完整的对局";
    about_review => "Tell where a game turned, and why" | "讲解一局游戏的转折点及其原因";
    flag_help => "Print this help" | "显示帮助";
    flag_version => "Print the version" | "显示版本";
    flag_seed => "The same seed gives the same game [default: random]" | "相同的种子得到相同的对局（默认随机）";
    flag_size => "Width and height, each from 2 to 8 [default: 4x4]" | "宽和高，各为 2 到 8（默认 4x4）";
    flag_four_percent => "The chance that a new tile is a 4 [default: 10]" | "新方块是 4 的百分比（默认 10）";
    flag_target => "The tile that wins [default: 2048, less on small boards]" | "获胜所需的方块（默认 2048，小棋盘更低）";
    flag_chain => "Go on merging until the board stops changing" | "连续合并，直到棋盘不再变化";
    flag_board => "Start from this board, like \"2 2 0 / 0 4 0 / 0 0 8\"" | "从这个棋盘开始，例如 \"2 2 0 / 0 4 0 / 0 0 8\"";
    flag_board_file => "Start from the board in this file (- is standard input)" | "从文件中的棋盘开始（- 表示标准输入）";
    flag_daily => "Play today's game, which is the same for everyone" | "玩今天的每日挑战，所有人都相同";
    flag_plain => "Play line by line, for screen readers and pipes" | "逐行模式，适合读屏软件和管道";
    flag_plain_replay => "Print each position instead" | "改为输出每一步的局面";
    flag_data_dir => "Keep games, settings and screenshots in this folder" | "把对局、设置和截图放在这个文件夹";
    flag_game => "A replay, another program's game, a stored game's id, a save's name, a file, or - for standard input"
        | "回放、其他程序的对局、对局编号、存档名称、文件，或表示标准输入的 -";
    flag_moves => "U, D, L, R, undo and redo" | "U、D、L、R、undo 和 redo";
    flag_moves_file => "Read the moves from this file (- is standard input). A line \"new SEED\" starts another game, and \"new\" takes the next seed, or a random one without --seed"
        | "从文件读取走法（- 表示标准输入）。一行“new 种子”开始新的一局；只写“new”则用下一个种子，没有 --seed 时随机";
    flag_each => "Print the opening and the result of every key. With --replay and no moves, print every position of that game"
        | "输出开局和每一步的结果。配合 --replay 且不给走法时，输出那一局的每个局面";
    flag_each_position => "Print every position of each game" | "输出每一局的每个局面";
    flag_each_board => "Read a board, or a line of another command's JSON, from each line of standard input" | "从标准输入的每一行读取一个棋盘，或其他命令输出的一行 JSON";
    flag_depth => "Look this many moves ahead [default: more the less room the board has]" | "向前看的步数（默认视棋盘而定，空间越小越深）";
    flag_level => "Whom the advice is for: beginner, regular, strong or coach [default: coach]"
        | "建议针对的水平：beginner、regular、strong 或 coach [默认：coach]";
    not_a_level(words) => "write beginner, regular, strong or coach, not {words}"
        | "请写 beginner、regular、strong 或 coach，而不是 {words}";
    level_needs_classic(level) => "{level} is only for 4x4 with 10% fours and no --chain"
        | "{level} 只适用于 4x4、10% 出 4、且没有 --chain 的规则";
    level_has_own_weights(level) => "{level} has its own weights, and cannot go with --weights or --table"
        | "{level} 有自己的权重，不能和 --weights 或 --table 一起使用";
    flag_summary => "Print one line of JSON for each game: its accuracy, key moments, costliest habit and ending"
        | "每局输出一行 JSON：准确率、关键时刻、代价最大的习惯和结局";
    flag_weights => "Use the weights in this file, which must be for these rules" | "使用这个文件中的权重，它必须适用于当前规则";
    flag_table => "Follow the endgame table in this file on the boards that it knows. Can be given more than once"
        | "在这个文件中的残局表包含的局面上，按残局表走。可以多次指定";
    flag_time => "Search each move for this long instead" | "改为每一步搜索这么多毫秒";
    flag_move_ms => "The time for each answer. The first has 10 s more [default: 1000]" | "每次回答的时限（毫秒），第一次另加 10 秒（默认 1000）";
    flag_bot => "The program and its arguments. It reads a JSON line for each move, and prints a direction"
        | "程序及其参数。每走一步，它读入一行 JSON，再输出一个方向";
    flag_games => "Play this many, with seeds counting up [default: 1]" | "对局数，种子依次加一（默认 1）";
    flag_threads => "Games to play at once [default: one a core]" | "同时进行的对局数（默认每个核心一局）";
    flag_max_moves => "Stop a game here, since large boards last for days [default: 1000000]"
        | "每局最多走这么多步，因为大棋盘几天也下不完（默认 1000000）";
    flag_stop_at => "Stop a game as soon as it has this tile" | "拼出这个方块就停下";
    flag_json => "Print JSON Lines" | "输出 JSON Lines";
}

impl Language {
    pub fn weights_error(self, error: WeightsError) -> String {
        match (self, error) {
            (Self::Chinese, WeightsError::NotWeights) => "这不是权重文件".into(),
            (Self::Chinese, WeightsError::Damaged) => "权重文件不完整或已损坏".into(),
            (Self::Chinese, WeightsError::Version(format)) => {
                format!("权重文件的格式是 {format}，这个版本无法读取")
            }
            _ => error.to_string(),
        }
    }

    pub fn table_error(self, error: TableError) -> String {
        match (self, error) {
            (Self::Chinese, TableError::NotTable) => "这不是残局表".into(),
            (Self::Chinese, TableError::Damaged) => "残局表不完整或已损坏".into(),
            (Self::Chinese, TableError::Version(format)) => {
                format!("残局表的格式是 {format}，这个版本无法读取")
            }
            _ => error.to_string(),
        }
    }

    /// `rules` are those that the file was wanted for.
    pub fn other_rules_error(self, error: &OtherRulesError, rules: Rules) -> String {
        let words = |size: Size, chain: bool, fours: String| {
            let parts = [
                Some(size.to_string()),
                Some(self.fours(fours)),
                chain.then(|| self.chained().into()),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(self.comma())
        };
        let fours = match (error.four_percents.start(), error.four_percents.end()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}-{most}"),
        };
        let wanted = words(rules.size(), rules.chain(), rules.four_percent().to_string());
        self.weights_are_for(words(error.size, error.chain, fours), wanted)
    }
}

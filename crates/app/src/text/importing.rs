//! Words for games and boards that come from elsewhere.

use engine::{Cell, SpawnError, Tile};
use import::{BoardError, GameError};

use super::Language;
use super::mistakes::quoted;
use crate::chars::printable;
use crate::library::{Imported, Novelty};

phrases! {
    open_game => "Open game or board" | "打开对局或棋盘";
    open_question => "Paste a replay, a game from 2048verse or andstatus's 2048, or a board. Or drop its file here."
        | "粘贴回放、2048verse 或 andstatus 版 2048 的对局，或者一个棋盘。也可以把文件拖到这里。";
    what_to_open => "Text" | "内容";
    paste_here => "paste it here" | "粘贴到这里";
    paste_or_path => "paste it, or a file's path" | "粘贴内容或文件路径";
    choose_file => "Choose a file" | "选择文件";
    cannot_open => "This cannot be opened" | "无法打开";
    no_such_file(path) => "There is no file \"{path}\"." | "没有“{path}”这个文件。";
    no_file_picker => "No file was chosen. If no chooser came up, drop the file on the window, or type its path."
        | "没有选择文件。如果没有弹出选择窗口，可以把文件拖到窗口上，或输入它的路径。";
    not_a_known_game => "This is not a game in a format that is read." | "这不是可以读取的对局格式。";
    games_that_are_read => "These are read: replays (which begin r1. or r2.), this game's .2048 files, 2048verse's text replays (4x4-1_…), and the shared games of andstatus's 2048 (.game2048.json)."
        | "可以读取的有：回放（以 r1. 或 r2. 开头）、本游戏的 .2048 文件、2048verse 的文本回放（4x4-1_…），以及 andstatus 版 2048 分享的对局（.game2048.json）。";
    boards_that_are_read => "So is a board, as rows of numbers." | "也可以是按行写出数字的棋盘。";
    imported => "It is kept in Earlier games, as assisted." | "已存入历史对局，标记为“有辅助”。";
    imported_unassisted => "It is kept in Earlier games." | "已存入历史对局。";
    imported_newer => "It was in Earlier games, and has been brought up to date." | "这一局已经在历史对局中，现已更新。";
    not_our_replay => "this is not a replay that begins r1. or r2., so it needs a file of its own"
        | "这不是以 r1. 或 r2. 开头的回放，请把它单独放在一个文件里";
    imported_before => "It was in Earlier games already." | "这一局已经在历史对局中。";

    set_up_board => "Set up a board" | "摆局面";
    editor_help => "Choose each cell's tile in turn, or paste a board." | "依次为每一格选择方块，或直接粘贴棋盘。";
    analyse => "Analyse" | "分析";
    follow => "Follow" | "同步跟玩";
    play_board => "Play" | "开始玩";
    size => "Size" | "尺寸";
    double => "Double" | "加倍";
    clear => "Clear" | "清空";
    board_needs_tile => "Put a tile on the board first." | "请先在棋盘上放一个方块。";
    following => "Following" | "跟玩中";
    make_the_same_move => "Make the move that you made there." | "在这里走出你在那边走的那一步。";
    tap_the_new_tile => "Tap where the new tile appeared. Tap it again if it was a 4."
        | "点一下新方块出现的位置。如果是 4，再点一下。";
    point_at_the_new_tile(cell) => "Where did the new tile appear? Go there with the arrows and press 2 or 4, or click it (twice for a 4). Now: {cell}."
        | "新方块出现在哪里？用方向键移过去再按 2 或 4，或直接点击（4 点两下）。当前：{cell}。";
    no_autoplay_when_following => "The tiles of this game come from elsewhere, so the solver cannot play it."
        | "这一局的方块来自别处，AI 无法代玩。";
    cell_at(row, col) => "row {row}, column {col}" | "第 {row} 行第 {col} 列";
    move_refused => "That tile cannot appear there." | "方块不可能出现在那里。";
}

impl Language {
    pub fn cell(self, at: Cell) -> String {
        self.cell_at(at.row + 1, at.col + 1)
    }

    pub fn tile_or_empty(self, tile: Option<Tile>) -> String {
        tile.map_or_else(|| self.empty_cell().into(), |tile| tile.to_string())
    }

    pub fn import_status(self, Imported { game, novelty }: &Imported) -> &'static str {
        match novelty {
            Novelty::Added if game.meta.assisted => self.imported(),
            Novelty::Added => self.imported_unassisted(),
            Novelty::Updated => self.imported_newer(),
            Novelty::Known => self.imported_before(),
        }
    }

    pub fn unknown_game_format(self) -> String {
        self.sentences(&[self.not_a_known_game().into(), self.games_that_are_read().into()])
    }

    /// Where a board would do as well.
    pub fn unknown_format(self) -> String {
        self.sentences(&[self.unknown_game_format(), self.boards_that_are_read().into()])
    }

    pub fn missing_file(self, path: &str) -> String {
        self.sentences(&[self.no_such_file(quoted(path)), self.games_that_are_read().into()])
    }

    pub fn game_error(self, error: &GameError) -> String {
        let words = self.library_error(error, || {
            Some(match error {
                GameError::TooLong => "对局超过了 64 MiB 的上限".into(),
                GameError::Size(cause) => self.size_error(cause),
                GameError::CutOff(number) => format!("对局在第 {number} 步处不完整：请重新完整复制"),
                GameError::Character { number, character } => {
                    format!("第 {number} 步里有 {character:?}，2048verse 的回放里没有这个字符；文本可能被存成了别的编码")
                }
                GameError::TwoEncodings => "这个回放按 UTF-8 和按 Latin-1 读是两局不同的游戏：请改为粘贴它的文本".into(),
                GameError::Json(cause) => format!("分享的对局已损坏：{cause}"),
                GameError::NotAMove(number) => format!("第 {number} 步不是一次滑动加一个新方块"),
                GameError::Opening => "开局的方块放不进棋盘".into(),
                GameError::Illegal { number, cause } => {
                    format!("第 {number} 步不合规则：{}", self.spawn_error(cause))
                }
                GameError::MoreFollows(number) => {
                    format!("第 {number} 步之后的文本可能是另一局、更多走法或别的文字：请只给一局，写成一行，后面不要有其他内容")
                }
                GameError::OtherEnd { played, stated } => {
                    format!("这些走法得到的是“{played:#}”，但文件说结局是“{stated:#}”")
                }
                _ => return None,
            })
        });
        printable(&words).into()
    }

    pub(super) fn spawn_error(self, error: &SpawnError) -> String {
        self.library_error(error, || {
            Some(match error {
                SpawnError::Blocked(direction) => format!("向{}走不动", self.direction(*direction)),
                SpawnError::Taken(at) => format!("新方块所在的{}已有方块", self.cell(*at)),
                SpawnError::Outside(_) => "新方块在棋盘之外".into(),
                SpawnError::Tile(tile) => format!("新方块只能是 2 或 4，不能是 {tile}"),
                _ => return None,
            })
        })
    }

    pub fn pasted_board_error(self, error: &BoardError) -> String {
        let words = self.library_error(error, || {
            Some(match error {
                BoardError::Text(cause) => self.board_error(cause),
                BoardError::TwoReadings(boards) => {
                    format!(
                        "这段文本有两种读法，请写出你要的那一种：“{:#}”或“{:#}”",
                        boards[0], boards[1]
                    )
                }
                BoardError::NotSquare(count) => format!("{count} 个数排不成正方形棋盘；请按行写"),
                BoardError::Json(cause) => format!("保存的游戏已损坏：{cause}"),
                _ => return None,
            })
        });
        printable(&words).into()
    }
}

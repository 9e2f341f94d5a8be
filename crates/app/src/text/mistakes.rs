//! Words for mistakes in what a player types. The engine's errors speak English themselves.

use std::fmt::Display;

use engine::{
    EmptyBoardError, ParseBoardError, ParseMovesError, ParseReplayError, Place, ReplayError,
    RulesError, SizeError,
};

use super::Language;
use crate::chars::{narrow, printable};
use crate::library::{NameError, SaveName};

phrases! {
    bad_seed(text, max) => "A seed is a whole number from 0 to {max}, not \"{text}\"."
        | "种子是 0 到 {max} 之间的整数，不能是“{text}”。";
    not_a_number(text) => "\"{text}\" is not a whole number in range" | "“{text}”不是范围内的整数";
    name_is_empty => "A save needs a name." | "存档需要一个名称。";
    name_too_long(limit) => "A name has at most {limit} characters." | "名称最多 {limit} 个字符。";
    name_has_control => "A name cannot hold control characters." | "名称不能包含控制字符。";
    not_understood(text) => "\"{text}\" is not a move or a command. Type help for the list."
        | "“{text}”不是走法，也不是命令。输入 help 查看列表。";
}

impl Language {
    /// A whole number, in ordinary or full-width digits.
    pub fn read_number<N: std::str::FromStr>(self, text: &str) -> Result<N, String> {
        let digits: String = text.trim().chars().map(narrow).collect();
        digits.parse().map_err(|_| self.not_a_number(quoted(text)))
    }

    pub fn read_seed(self, text: &str) -> Result<u64, String> {
        self.read_number(text).map_err(|_| self.bad_seed(quoted(text), u64::MAX))
    }

    pub fn name_error(self, error: NameError) -> String {
        match error {
            NameError::Empty => self.name_is_empty().into(),
            NameError::TooLong => self.name_too_long(SaveName::MAX_CHARS),
            NameError::ControlCharacter => self.name_has_control().into(),
        }
    }

    pub fn plain_line_error(self, error: &ParseMovesError) -> String {
        match error {
            ParseMovesError::Unknown { text, .. } => self.not_understood(quoted(text)),
            _ => self.moves_error(error),
        }
    }

    pub fn moves_error(self, error: &ParseMovesError) -> String {
        self.library_error(error, || match error {
            ParseMovesError::TooLong => Some("走法超过了 64 MiB 的上限".into()),
            ParseMovesError::Unknown { line, column, text } => Some(format!(
                "第 {line} 行第 {column} 个字符：{text:?} 不是走法；\
                 请写 U、D、L、R 或 up、down、left、right、undo、redo"
            )),
            _ => None,
        })
    }

    pub fn board_error(self, error: &ParseBoardError) -> String {
        let place = |at: &Place| match at.row == at.line {
            true => format!("第 {} 行第 {} 格", at.line, at.cell),
            false => format!("第 {} 行（棋盘第 {} 排）第 {} 格", at.line, at.row, at.cell),
        };
        self.library_error(error, || {
            Some(match error {
                ParseBoardError::TooLong => "棋盘文本超过了 64 KiB 的上限".into(),
                ParseBoardError::Empty => "文本里没有棋盘：请写成“2 0 / 0 4”这样".into(),
                ParseBoardError::NotATile { at, text } => {
                    format!(
                        "{}：{text:?} 不是方块；请写 2 到 2^48 之间的 2 的幂，空格子写 0",
                        place(at)
                    )
                }
                ParseBoardError::Blank { at } => {
                    format!("{}是空白，而棋盘不是正方形；空格子请写 0", place(at))
                }
                ParseBoardError::Ragged { at, found, expected } => {
                    format!("{}：这一排有 {found} 格，而第一排有 {expected} 格", place(at))
                }
                ParseBoardError::Size { at, cause } => {
                    format!("{}：{}", place(at), self.size_error(cause))
                }
                ParseBoardError::SeveralBoards { line } => {
                    format!("第 {line} 行起是第二个棋盘；请只给一个棋盘，各排之间不要有空行")
                }
                ParseBoardError::Json { at, .. } => {
                    format!("{}：JSON 棋盘应写成 [[2,0],[0,4]] 这样", place(at))
                }
                _ => return None,
            })
        })
    }

    pub fn empty_board_error(self, error: &EmptyBoardError) -> String {
        self.library_error(error, || Some("棋盘上没有方块，一步也走不了".into()))
    }

    pub fn size_error(self, error: &SizeError) -> String {
        self.library_error(error, || match error {
            SizeError::OutOfRange { width, height } => {
                Some(format!("棋盘的宽和高都是 2 到 8 格，不能是 {width}x{height}"))
            }
            SizeError::Malformed => {
                Some("尺寸请写成“宽x高”，例如 5x3；正方形可以只写一个数".into())
            }
            _ => None,
        })
    }

    pub fn rules_error(self, error: &RulesError) -> String {
        self.library_error(error, || match error {
            RulesError::FourPercent(percent) => {
                Some(format!("出 4 的概率是 0 到 100，不能是 {percent}"))
            }
            RulesError::Target(value) => {
                Some(format!("目标是 8 到 2^48 之间的 2 的幂，不能是 {value}"))
            }
            _ => None,
        })
    }

    pub fn replay_text_error(self, error: &ParseReplayError) -> String {
        self.library_error(error, || {
            Some(match error {
                ParseReplayError::TooLong => "回放超过了 64 MiB 的上限".into(),
                ParseReplayError::NotAReplay => "这不是回放：回放以“r1.”或“r2.”开头".into(),
                ParseReplayError::NewerFormat(n) => {
                    format!("这个回放是第 {n} 版格式，需要更新的版本")
                }
                ParseReplayError::Character(c) => {
                    format!("回放里有 {c:?}，但点号之后只能有字母、数字、“-”和“_”")
                }
                ParseReplayError::Damaged => "回放不完整或被改动过：请重新完整复制".into(),
                ParseReplayError::Invalid => "这个回放不是有效的对局".into(),
                _ => return None,
            })
        })
    }

    pub fn replay_error(self, error: &ReplayError) -> String {
        self.library_error(error, || match error {
            ReplayError::Blocked { number, direction } => Some(format!(
                "回放的第 {number} 步（向{}）走不动，所以这不是真实的对局",
                self.direction(*direction)
            )),
            ReplayError::Spawn { number, cause } => {
                Some(format!("回放的第 {number} 步无法走出：{}", self.spawn_error(cause)))
            }
            _ => None,
        })
    }

    /// The libraries' error enums may grow, so a case with no Chinese falls back to English.
    pub(super) fn library_error(
        self,
        error: &impl Display,
        chinese: impl FnOnce() -> Option<String>,
    ) -> String {
        let translated = (self == Self::Chinese).then(chinese).flatten();
        // The libraries quote as Rust does, which means nothing to a player.
        translated.unwrap_or_else(|| error.to_string().replace('`', "\""))
    }
}

/// Enough of a player's text to recognise it by.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    printable(&start).into_owned() + if start.len() < text.len() { "…" } else { "" }
}

//! Words for what goes wrong with stored things.

use std::mem::discriminant;

use super::Language;
use crate::Trouble;
use crate::chars::printable;
use crate::library::StoredGame;
use crate::prefs::MistakeKind;

phrases! {
    cannot_read(file, cause) => "Cannot read {file}: {cause}" | "无法读取 {file}：{cause}";
    cannot_write(file, cause) => "Cannot write {file}: {cause}" | "无法写入 {file}：{cause}";
    disk_full => "The disk is full. Free some space, such as by emptying the bin." | "磁盘已满。请腾出一些空间，例如清空回收站。";
    browser_full => "This browser's storage is full. Export everything from My games, then delete some games, and empty Deleted games."
        | "浏览器的存储空间已满。请先在“我的对局”里导出全部数据，再删除一些对局，并清空“已删除的对局”。";
    not_an_export(file) => "{file} is not an export of this game: it has no .2048 file." | "{file} 不是本游戏导出的数据：其中没有 .2048 文件。";
    in_use => "That game is open in another window, so this one has a game of its own."
        | "那一局已在另一个窗口中打开，所以这个窗口使用自己的一局。";
    forked => "Another window has played on in this game, so this one goes on in a copy. Both are kept."
        | "另一个窗口已接着玩了这一局，所以这里改用一份副本。两份都会保留。";
    caught_up => "This game has been played on in another window." | "这一局已在另一个窗口中接着玩过。";
    and_more(count) => "({count} more like this.)" | "（同样的情况还有 {count} 个。）";
    missing => "That game's file is gone." | "那一局的文件已经不在了。";
    damaged(file) => "{file} is damaged." | "{file} 已损坏。";
    set_aside(file, to) => "{file} was damaged. It has been set aside as {to}"
        | "{file} 已损坏，现已移到 {to}";
    newer(file) => "{file} is from a newer release, and has been left as it is."
        | "{file} 来自更新的版本，未做任何改动。";
    too_large(file, limit) => "{file} is larger than the limit of {limit}." | "{file} 超过了 {limit} 的上限。";
    not_text(file, line) => "{file}, line {line}: this is not text in UTF-8 or UTF-16. Save the file as UTF-8."
        | "{file} 第 {line} 行：不是 UTF-8 或 UTF-16 文本。请将文件另存为 UTF-8。";
    name_taken(name) => "There is already a save named \"{name}\". Choose another name."
        | "已经有名为“{name}”的存档，请换一个名称。";
    no_such_save(name) => "There is no save named \"{name}\"." | "没有名为“{name}”的存档。";
    unsaved(cause) => "Not saved, still trying: {cause}" | "尚未保存，正在重试：{cause}";
    keep_this_replay => "The game was not saved. Keep this replay: \"game2048 replay\" opens it."
        | "这局游戏没有保存。请留好下面的回放，可以用“game2048 replay”打开。";
    no_data_folder => "There is no home folder to keep games in. Name a folder with --data-dir."
        | "找不到用来保存游戏的主目录。请用 --data-dir 指定一个文件夹。";

    at_line(file, line, what) => "{file}, line {line}: {what}" | "{file} 第 {line} 行：{what}";
    not_toml(cause) => "this is not valid TOML ({cause})." | "不是有效的 TOML（{cause}）。";
    unknown_name(name, known) => "\"{name}\" is unknown. The names are: {known}."
        | "无法识别“{name}”。可用的名称有：{known}。";
    bad_value(name, known) => "{name} is one of these, in quotes: {known}."
        | "{name} 只能是下列值之一（加引号）：{known}。";
    keys_not_a_table => "write [keys] on a line of its own, and the commands under it."
        | "请把 [keys] 单独写成一行，再把命令写在它下面。";
    not_a_key(text) => "\"{text}\" is not a key. Write keys like \"x\", \"f2\" or \"ctrl+s\"."
        | "“{text}”不是按键。请写成 \"x\"、\"f2\" 或 \"ctrl+s\" 这样。";
    key_twice(key) => "{key} is given to two commands." | "{key} 被分配给了两个命令。";
}

impl Language {
    pub fn trouble(self, trouble: &Trouble) -> String {
        let text = match trouble {
            Trouble::Read { file, cause } => self.cannot_read(file, cause),
            Trouble::Write { file, cause } => self.cannot_write(file, cause),
            Trouble::DiskFull { file } => self.cannot_write(file, self.disk_full()),
            Trouble::BrowserFull => self.browser_full().into(),
            Trouble::NotAnExport { file } => self.not_an_export(file),
            Trouble::InUse => self.in_use().into(),
            Trouble::Missing => self.missing().into(),
            Trouble::Damaged { file } => self.damaged(file),
            Trouble::SetAside { file, moved_to } => self.set_aside(file, moved_to),
            Trouble::Newer { file } => self.newer(file),
            Trouble::TooLarge { file, limit } => match limit >> 20 {
                0 => self.too_large(file, format!("{} KiB", limit >> 10)),
                mebibytes => self.too_large(file, format!("{mebibytes} MiB")),
            },
            Trouble::NotText { file, line } => self.not_text(file, line),
            Trouble::NameTaken(name) => self.name_taken(name),
            Trouble::Settings { file, mistake } => {
                self.at_line(file, mistake.line, self.mistake(&mistake.kind))
            }
        };
        printable(&text).into_owned()
    }

    /// A paragraph for each kind of trouble, which words the first and counts the rest.
    pub fn troubles(self, troubles: &[Trouble]) -> Vec<String> {
        let mut kinds: Vec<(&Trouble, usize)> = Vec::new();
        for trouble in troubles {
            match kinds.iter_mut().find(|(first, _)| discriminant(*first) == discriminant(trouble))
            {
                Some((_, more)) => *more += 1,
                None => kinds.push((trouble, 0)),
            }
        }
        let paragraph = |(first, more)| match more {
            0 => self.trouble(first),
            _ => format!("{}\n{}", self.trouble(first), self.and_more(more)),
        };
        kinds.into_iter().map(paragraph).collect()
    }

    /// What to say on quitting of games that could not be stored: why, and their replays.
    pub fn farewell<'a>(
        self,
        unsaved: impl Iterator<Item = (&'a StoredGame, &'a Trouble)>,
    ) -> Option<String> {
        let (replays, troubles): (Vec<_>, Vec<_>) =
            unsaved.map(|(stored, trouble)| (stored.game.replay().to_string(), trouble)).unzip();
        let cause = self.trouble(troubles.last()?);
        Some(format!("{cause}\n{}\n{}", self.keep_this_replay(), replays.join("\n")))
    }

    /// For the status line, where the cause matters more than a long path.
    pub fn not_saved(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Write { file, cause } => self.unsaved(printable(&format!("{cause} ({file})"))),
            Trouble::DiskFull { .. } => self.unsaved(self.disk_full()),
            _ => self.unsaved(self.trouble(trouble)),
        }
    }

    fn mistake(self, kind: &MistakeKind) -> String {
        match kind {
            MistakeKind::Syntax(cause) => self.not_toml(cause.replace('\n', "; ")),
            MistakeKind::UnknownName { name, known } => self.unknown_name(name, known),
            MistakeKind::BadValue { name, known } => self.bad_value(name, known),
            MistakeKind::KeysNotATable => self.keys_not_a_table().into(),
            MistakeKind::NotAKey(text) => self.not_a_key(text),
            MistakeKind::KeyTwice(key) => self.key_twice(key),
        }
    }
}

//! Plain mode: a line in, and sentences out.

use engine::parse_moves;

use super::App;
use crate::effect::Then;
use crate::keys::Command;
use crate::screens::{Dialog, GameRow, StatsView};
use crate::stored::SaveName;
use crate::text::narrow;
use crate::time::Now;
use crate::view::Fact;

impl App {
    pub(super) fn line(&mut self, line: &str, now: Now) {
        let text = self.language();
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.chars().map(narrow).collect::<String>().to_lowercase();
        let rules = self.play.game().rules();
        let name = || SaveName::new(rest).map_err(|error| text.name_error(error));
        let result = match (word.as_str(), rest.is_empty()) {
            ("save", _) => name().map(|name| self.save_as(name, false, now)),
            ("load", _) => name().map(|name| self.refresh(Then::Load(name))),
            ("new", false) => {
                text.read_seed(rest).map(|seed| self.new_game(rules, Some(seed), now))
            }
            (_, true) if self.single_word(&word, now) => Ok(()),
            _ => self.moves(line, now),
        };
        if let Err(error) = result {
            self.tell(text.notice(), error);
        }
    }

    /// Returns whether the word is a command.
    fn single_word(&mut self, word: &str, now: Now) -> bool {
        match word {
            "" => {}
            "new" => self.new_game(self.play.game().rules(), None, now),
            "saves" => self.refresh(Then::SaySaves),
            "stats" => self.refresh(Then::SayStats),
            "board" => self.say(self.play.game().board().to_string()),
            "status" => self.say_status(now),
            "hint" => self.ask_for_help(Command::Hint, now),
            "help" | "?" => self.say(self.language().plain_help()),
            "quit" | "q" | "exit" => self.quit(now),
            _ => return false,
        }
        true
    }

    /// A line with a mistake in it makes none of its moves.
    fn moves(&mut self, line: &str, now: Now) -> Result<(), String> {
        let keys = parse_moves(line).map_err(|error| self.language().plain_line_error(&error))?;
        keys.into_iter().for_each(|key| self.press(key, now));
        self.say_position();
        Ok(())
    }

    pub(super) fn say_position(&mut self) {
        let (text, game) = (self.language(), self.play.game());
        let facts =
            [Fact::new(text.score(), game.score()), Fact::new(text.moves(), game.move_count())];
        let badge = if self.play.meta().assisted {
            format!(" ({})", text.assisted())
        } else {
            String::new()
        };
        self.say(format!("{}\n{}{badge}", game.board(), text.facts(&facts)));
    }

    fn say_status(&mut self, now: Now) {
        let (text, view, game) = (self.language(), self.play_view(now), self.play.game());
        let facts = [
            Fact::new(text.score(), view.score),
            Fact::new(text.best(), view.best),
            Fact::new(text.without_undo(), view.best_without_undo),
            Fact::new(text.top_tile(), game.max_tile()),
            Fact::new(text.moves(), view.moves),
            Fact::new(text.time(), view.time),
            Fact::new(text.undos_left(), view.undos_left),
            Fact::new(text.seed(), game.seed()),
        ];
        let badge = if view.assisted { format!(" ({})", text.assisted()) } else { String::new() };
        self.say(format!("{}{badge}\n{}\n{}", view.rules, text.facts(&facts), view.status.text));
    }

    pub(super) fn say_dialog(&mut self, dialog: &Dialog, now: Now) {
        let view = dialog.view(0, self.context(now));
        self.say(view.title);
        view.highlight.into_iter().for_each(|highlight| self.say(highlight));
        self.say(self.language().facts(&view.facts));
    }

    pub(super) fn say_saves(&mut self) {
        let text = self.language();
        let saves = self.catalog.newest_first().into_iter().filter(|game| game.meta.name.is_some());
        let rows = saves.map(|save| GameRow::new(save, text, &self.zone));
        let lines: Vec<_> =
            rows.map(|row| text.save_line(row.title(), row.score, &row.rules, &row.date)).collect();
        self.say(if lines.is_empty() { text.no_saves().into() } else { lines.join("\n") });
    }

    pub(super) fn say_stats(&mut self) {
        let stats = self.catalog.stats(self.play.game().rules().into());
        self.say(self.language().stats_report(&StatsView::new(
            &stats,
            self.language(),
            &self.zone,
        )));
    }
}

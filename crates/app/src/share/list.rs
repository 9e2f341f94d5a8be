//! Finds our replays in a text that may have many: one on each line, or in the JSON that `run`,
//! `auto` and `games` print. Each has a checksum, so the text around it cannot change its meaning.

use engine::Replay;
use serde::Deserialize;

use super::Parsed;
use crate::text::Language;

/// Each replay with the number of its line, or what is wrong with that line.
#[derive(Debug)]
pub struct ReplayList(Vec<(usize, Result<Replay, String>)>);

#[derive(Deserialize)]
struct JsonLine {
    replay: Option<String>,
}

impl ReplayList {
    /// `None` for text that is not our JSON and has no whole replay.
    pub fn read(text: &str, language: Language) -> Option<Self> {
        // andstatus's games are JSON too, and have no such field.
        let is_json = text.contains("\"max_tile\"");
        let parse =
            |it: &str| it.parse::<Replay>().map_err(|error| language.replay_text_error(&error));
        let (mut found, mut lines) =
            (Vec::new(), (1..).zip(text.lines().map(str::trim)).peekable());
        while let Some((number, line)) = lines.next() {
            if is_json && line.starts_with("{\"") {
                let read = serde_json::from_str(line).map_err(|error| language.damaged_line(error));
                let replay = read.and_then(|JsonLine { replay }| {
                    parse(&replay.ok_or(language.no_replay_on_line())?)
                });
                found.push((number, replay));
                continue;
            }
            let before = found.len();
            for start in replays_in(line) {
                let read = parse(start).or_else(|_| {
                    // A mail program may have wrapped it.
                    let mut whole = start.to_owned();
                    let is_continuation = |(_, next): &(_, &str)| next.chars().all(is_base64);
                    whole.extend(std::iter::from_fn(|| Some(lines.next_if(is_continuation)?.1)));
                    parse(&whole)
                });
                found.push((number, read));
            }
            if found.len() == before && !is_json && line.split_whitespace().any(could_be_a_game) {
                found.push((number, Err(language.not_our_replay().into())));
            }
        }
        let is_a_list = found.iter().any(|(_, read)| is_json || read.is_ok());
        is_a_list.then_some(Self(found))
    }

    /// Whether it has several entries, whole or not.
    pub fn has_several(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether it has several whole replays, unlike a message with one link in it.
    pub fn has_several_games(&self) -> bool {
        self.0.iter().filter(|(_, read)| read.is_ok()).count() > 1
    }

    /// What is wrong with the first line that cannot be read.
    pub fn first_error(&self, file: &str, language: Language) -> Option<String> {
        let (line, error) =
            self.0.iter().find_map(|(line, it)| Some((line, it.as_ref().err()?)))?;
        Some(language.at_line(file, line, error))
    }

    /// Each game is replayed lazily. An error names the file and the line.
    pub fn games(
        self,
        file: String,
        language: Language,
    ) -> impl ExactSizeIterator<Item = Result<Parsed, String>> {
        self.0.into_iter().map(move |(line, read)| {
            read.and_then(|replay| Parsed::replay(&replay, language))
                .map_err(|cause| language.at_line(&file, line, cause))
        })
    }
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The words that begin as a replay does: `r`, a digit and a full stop.
fn replays_in(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c| !is_base64(c) && c != '.').map(|word| word.trim_end_matches('.'));
    words.filter(|word| matches!(word.as_bytes(), [b'r', b'0'..=b'9', b'.', ..]))
}

/// Titles and remarks are passed over, but not a long code, such as another program's game.
fn could_be_a_game(word: &str) -> bool {
    let count = |kind: fn(&u8) -> bool| word.bytes().filter(kind).count();
    let (letters, digits) = (count(u8::is_ascii_alphabetic), count(u8::is_ascii_digit));
    letters > 0 && digits > 0 && letters + digits >= 12
}

//! Line-by-line play. A typed line becomes the same actions as a key press, and what a screen would
//! show is printed as text.

pub mod reports;

use engine::{Cell, Direction, Key, Spawn};

use super::following::Following;
use super::splits::Splits;
use super::{Action, Command, Context, ShownGame, status};
use crate::coach::Advice;
use crate::play::{LiveGame, Opening, Step, Win};
use crate::protocol::{OpenPurpose, Request, TypedLine};

/// Tracks what the reply to the current line still has to include.
#[derive(Debug, Default)]
pub(super) struct Narrator {
    /// For a game that has just been opened, whether the player has played it before.
    opened: Option<bool>,
    needs_position: bool,
    needs_hint: bool,
    reported_win: Option<Win>,
    has_reported_failure: bool,
}

pub(super) fn say(text: impl Into<String>) -> Action {
    Action::Request(Request::Say(text.into()))
}

pub(super) fn warn(text: impl Into<String>) -> Action {
    Action::Request(Request::Warn(text.into()))
}

impl Narrator {
    pub fn typed(
        &mut self,
        typed: TypedLine,
        following: &mut Following,
        live: &LiveGame,
        cx: Context<'_>,
    ) -> Vec<Action> {
        let (language, game, rules) = (cx.language, live.game(), live.game().rules());
        let board = following.slide(live).map_or(*game.board(), |slide| slide.after);
        self.needs_position |= matches!(typed, TypedLine::Key(_) | TypedLine::Tile(_));
        self.needs_hint |= matches!(typed, TypedLine::Hint | TypedLine::KeepHints);
        vec![match typed {
            TypedLine::Key(Key::Move(direction)) => slide(direction, following, live, cx),
            TypedLine::Key(Key::Undo) => Action::Command(Command::Undo),
            TypedLine::Key(Key::Redo) => Action::Command(Command::Redo),
            TypedLine::Tile(spawn) => return place(spawn, following, live, cx),
            TypedLine::New { seed: None } => Action::Start(Opening::Random(rules)),
            TypedLine::New { seed: Some(seed) } => Action::Start(Opening::seeded(rules, seed)),
            TypedLine::Save(name) => Action::SaveAs { name, replace: false },
            TypedLine::Load(name) => match cx.library.catalog().save_named(&name) {
                Some(save) => Action::OpenStored(save.meta.id, OpenPurpose::Load),
                None => warn(language.no_such_save(name)),
            },
            // On a screen these take the slide back, which here would go unseen.
            TypedLine::Hint | TypedLine::KeepHints if following.slide(live).is_some() => {
                warn(language.tile_comes_first())
            }
            TypedLine::Hint => Action::Command(Command::Hint),
            TypedLine::KeepHints => Action::Command(Command::KeepHints),
            TypedLine::Saves => say(reports::saves(cx)),
            TypedLine::Stats => {
                say(language.stats_report(&cx.library.catalog().stats(rules.into()), cx.zone))
            }
            TypedLine::Board => say(board.to_string()),
            TypedLine::Status => {
                let last = status::failure(cx).unwrap_or_else(|| language.aim(&live.stored));
                return vec![say(reports::status(live, cx)), say(last)];
            }
            TypedLine::Result => {
                say(ShownGame::Live(live).result(cx, |result| result.to_text(language)))
            }
            TypedLine::Help => say(language.plain_help()),
            TypedLine::End => return self.finish_answer(following, live, cx),
        }]
    }

    /// The game is announced at the end of the reply, when the records have been read.
    pub fn opened(&mut self, is_return: bool) {
        (self.opened, self.needs_position, self.reported_win) = (Some(is_return), true, None);
    }

    /// What a key did, and the win or the split that it made.
    pub fn on_step(&mut self, live: &LiveGame, cx: Context<'_>) -> Vec<Action> {
        let (language, game, Some(step)) = (cx.language, live.game(), live.last_step) else {
            return Vec::new();
        };
        let last_split = live.meta().run.splits.last().filter(|_| live.meta().run.is_on());
        let made_a_split = matches!(step, Step::Move(outcome) if outcome.moved())
            && last_split.is_some_and(|split| u64::from(split.moves) == game.move_count());
        let milestone = if live.win.is_some() && self.reported_win != live.win {
            self.reported_win = live.win;
            let made = language.you_made(game.rules().target());
            let time = Splits::new(live, cx).win();
            time.map(|time| language.sentences([language.you_win().into(), made, time]))
        } else {
            made_a_split.then(|| Splits::new(live, cx).last()).flatten()
        };
        [language.step(&step, game)].into_iter().chain(milestone).map(say).collect()
    }

    fn finish_answer(
        &mut self,
        following: &Following,
        live: &LiveGame,
        cx: Context<'_>,
    ) -> Vec<Action> {
        let (language, game, slide) = (cx.language, live.game(), following.slide(live));
        let Self { opened, needs_position, needs_hint, reported_win, has_reported_failure } =
            std::mem::take(self);
        let failure = status::failure(cx);
        (self.reported_win, self.has_reported_failure) = (reported_win, failure.is_some());

        let mut answer = Vec::new();
        if let Some(is_return) = opened {
            let (moves, seed) = (game.move_count(), game.seed());
            let opening = if is_return { language.resumed(moves) } else { language.started(seed) };
            answer.push(say(opening));
            answer.extend(status::greeting(live, cx).map(say));
        }
        answer.extend(failure.filter(|_| !has_reported_failure).map(warn));
        if needs_position {
            let board = slide.map_or(*game.board(), |slide| slide.after);
            answer.push(say(reports::position(&board, live, cx)));
        }
        answer.extend((opened.is_some() && live.is_over()).then(|| say(reports::ending(live, cx))));
        match (slide, cx.coach.advice()) {
            (Some(slide), _) if needs_position => {
                let Cell { row, col } = slide.cursor;
                answer.push(say(language.type_the_new_tile(row + 1, col + 1)));
            }
            (None, Advice::Hint(hint)) if needs_hint || (needs_position && live.wants_hints()) => {
                answer.push(say(language.hint_in_words(hint)));
            }
            _ => {}
        }
        if opened.is_some() && live.is_followed() && !live.is_over() {
            answer.push(say(language.make_the_same_move()));
        }
        answer
    }
}

/// In a game that is followed, a move waits for its tile.
fn slide(direction: Direction, following: &Following, live: &LiveGame, cx: Context<'_>) -> Action {
    if following.slide(live).is_some() {
        warn(cx.language.tile_comes_first())
    } else if live.is_followed() && !live.game().board().legal_mask().contains(direction) {
        say(cx.language.blocked(direction))
    } else {
        Action::Command(Command::Move(direction))
    }
}

fn place(spawn: Spawn, following: &mut Following, live: &LiveGame, cx: Context<'_>) -> Vec<Action> {
    match following.slide(live) {
        Some(slide) if slide.has_room_at(spawn.at) => following.place(slide, spawn.at, spawn.tile),
        Some(_) => vec![warn(cx.language.move_refused())],
        None => vec![warn(cx.language.no_tile_awaited())],
    }
}

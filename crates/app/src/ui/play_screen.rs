//! The screen of the game in play, which lies under all others.

use engine::Tile;

use super::feedback::Feedback;
use super::following::{Following, Slide};
use super::splits::Splits;
use super::tools::{banner_controls, previous_game, tools};
use super::{Action, Context, Control, Keystroke, tutorial};
use crate::coach::Advice;
use crate::lists::wrapping_step;
use crate::play::{LiveGame, Milestone};
use crate::prefs::{self, Key};
use crate::protocol::{Banner, Mark, PlayView, ResultCard};
use crate::text::Fact;

/// The answers to which tile appeared, in a game that is followed.
const NEW_TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];

#[derive(Debug, Default)]
pub(super) struct PlayScreen {
    /// Among a banner's buttons.
    focus: usize,
    pub following: Following,
}

impl PlayScreen {
    /// A banner appears during play, so the direction keys go on moving tiles, and Tab moves its
    /// focus.
    pub fn key(&mut self, stroke: Keystroke, live: &LiveGame, cx: Context<'_>) -> Option<Action> {
        match stroke.chord.key {
            Key::Enter if has_banner(live, cx) => {
                Control::press(banner_controls(live, cx), self.focus)
            }
            Key::Esc if has_banner(live, cx) => Some(Action::DismissMilestone),
            Key::Tab if has_banner(live, cx) => {
                self.focus =
                    wrapping_step(self.focus, stroke.tab_step(), banner_controls(live, cx).len());
                None
            }
            _ => stroke.command.map(Action::Command),
        }
    }

    /// Presses a button of the banner.
    pub fn press(&mut self, index: usize, live: &LiveGame, cx: Context<'_>) -> Vec<Action> {
        match (self.following.slide(live), NEW_TILES.get(index)) {
            (Some(slide), Some(&tile)) => self.following.place(slide, slide.cursor, tile),
            (None, _) if has_banner(live, cx) => {
                Vec::from_iter(Control::press(banner_controls(live, cx), index))
            }
            _ => Vec::new(),
        }
    }

    fn banner(&self, live: &LiveGame, cx: Context<'_>) -> Option<Banner> {
        let language = cx.language;
        let banner = |title, controls: Vec<Control>| {
            let focus = self.focus.min(controls.len() - 1);
            let buttons = controls.into_iter().map(Into::into).collect();
            Banner { title, note: None, result: None, buttons, focus }
        };
        if self.following.slide(live).is_some() {
            let answer = |tile: Tile| Control::new(tile.to_string(), Action::All(Vec::new()));
            return Some(banner(language.two_or_four(), NEW_TILES.map(answer).into()));
        }
        Some(match live.milestone.filter(|_| has_banner(live, cx))? {
            Milestone::Won => banner(language.you_win(), banner_controls(live, cx)),
            Milestone::Over { is_record } => Banner {
                note: is_record
                    .then(|| language.new_record().into())
                    .or_else(|| daily_name(live, cx)),
                result: Some(result(live, cx)),
                ..banner(language.ending(&live.stored), banner_controls(live, cx))
            },
        })
    }

    /// The status line's text when no message has been set.
    pub fn default_status(&self, live: &LiveGame, splits: &Splits<'_>, cx: Context<'_>) -> String {
        let language = cx.language;
        if let Some(slide) = self.following.slide(live) {
            return new_tile_prompt(slide, cx);
        }
        let awaits_move = live.is_followed() && !live.is_over();
        let prompt = awaits_move.then(|| language.make_the_same_move().to_owned());
        let mut sentences: Vec<_> = coaching(cx).into_iter().chain(prompt).collect();
        if sentences.is_empty() {
            sentences.extend(splits.win());
        }
        // A window has a card for the result.
        if live.is_over() && !cx.capabilities.graphics {
            sentences.push(result(live, cx).remarks);
        }
        if !sentences.is_empty() || (cx.capabilities.graphics && has_banner(live, cx)) {
            return language.sentences(&sentences);
        }
        (splits.last().filter(|_| !live.is_over()))
            .or_else(|| tutorial::line(live, cx).map(Into::into))
            .or_else(|| previous_game(live, cx).map(|_| language.undo_goes_back().into()))
            .unwrap_or_else(|| language.aim(&live.stored))
    }

    /// `status` is the status line's message, if one has been set.
    pub fn view(
        &self,
        live: &LiveGame,
        splits: &Splits<'_>,
        status: Option<&str>,
        feedback: &Feedback,
        cx: Context<'_>,
    ) -> PlayView {
        let (language, game) = (cx.language, live.game());
        let record = cx.library.high_scores(game.rules().into());
        let hint = if let Advice::Hint(hint) = cx.coach.advice() { Some(**hint) } else { None };
        let slide = self.following.slide(live);
        let hint = hint.filter(|_| slide.is_none());
        let following_badge = live.is_followed().then_some(language.following());
        let without_undo = language.count(language.without_undo(), record.without_undo);
        PlayView {
            board: slide.map_or_else(|| live.board_view(cx.now), |slide| (&slide.after).into()),
            is_clickable: live.is_followed(),
            marks: Vec::from_iter(slide.map(|slide| Mark::Cursor(slide.cursor))),
            rules: language.rules(game.rules()),
            name: daily_name(live, cx),
            badge: following_badge.or(cx.badge(live.meta().assisted)),
            score: language.count(language.score(), game.score()),
            best: language.count(language.best(), record.score),
            facts: game_facts(live, cx).into_iter().chain([without_undo]).collect(),
            shows_facts: shows_facts(cx),
            countdown: splits.countdown(),
            gain: live.gain,
            effects: feedback.effects(cx).collect(),
            cue: tutorial::cue(live, cx).filter(|_| hint.is_none()),
            hint,
            splits: splits.rows(),
            banner: self.banner(live, cx),
            tools: tools(live, cx).into_iter().map(Into::into).collect(),
            announcement: (status.map(str::to_owned))
                .or_else(|| slide.map(|slide| new_tile_prompt(slide, cx)))
                .or_else(|| hint.map(|hint| language.hint_in_words(&hint)))
                .or_else(|| coaching(cx))
                .or_else(|| splits.win().filter(|_| !live.is_over()))
                .or_else(|| Some(language.step(&live.last_step?, game)))
                .or_else(|| tutorial::line(live, cx).map(Into::into)),
        }
    }
}

/// Autoplay goes past a win, and its buttons must stay.
pub(super) fn has_banner(live: &LiveGame, cx: Context<'_>) -> bool {
    live.milestone.is_some() && !cx.coach.is_playing()
}

/// Whether the secondary statistics and the splits are beside the board.
pub(super) fn shows_facts(cx: Context<'_>) -> bool {
    !cx.capabilities.graphics || cx.prefs.settings().splits == prefs::Splits::On
}

/// The secondary statistics of this game itself.
pub(super) fn game_facts(live: &LiveGame, cx: Context<'_>) -> [Fact; 3] {
    let (language, game) = (cx.language, live.game());
    [
        language.count(language.moves(), game.move_count()),
        Splits::new(live, cx).clock(),
        match live.is_over() || game.rules().time_limit().is_some() {
            true => Fact::new(language.top_tile(), game.max_tile()),
            false => language.count(language.undos_left(), game.undos_left()),
        },
    ]
}

fn daily_name(live: &LiveGame, cx: Context<'_>) -> Option<String> {
    cx.daily(live.meta().id).map(|daily| cx.language.daily_name(daily))
}

fn result(live: &LiveGame, cx: Context<'_>) -> ResultCard {
    let (language, game, meta) = (cx.language, live.game(), live.meta());
    let rules = game.rules().into();
    let streak = || cx.library.dailies().streak(cx.today(), cx.zone.offset(cx.now.wall)).current;
    let days = cx.daily(meta.id).filter(|it| !it.is_retry).map(|_| streak()).filter(|&it| it > 0);
    let rank = match meta.assisted {
        true => language.not_ranked().into(),
        false => {
            language.rank(cx.library.catalog().rank(rules, meta.family(), game.score()), rules)
        }
    };
    let streak = days.map(|days| language.fact(language.streak(), days) + language.full_stop());
    let remark = live.remark().map(|remark| language.remark(remark));
    let remarks = language.sentences([rank].into_iter().chain(streak).chain(remark));
    ResultCard { top_tile: game.max_tile(), remarks }
}

fn new_tile_prompt(slide: Slide, cx: Context<'_>) -> String {
    match cx.is_touched {
        true => cx.language.tap_the_new_tile().into(),
        false => cx.language.point_at_the_new_tile(slide.cursor.row + 1, slide.cursor.col + 1),
    }
}

fn coaching(cx: Context<'_>) -> Option<String> {
    let language = cx.language;
    Some(match cx.coach.advice() {
        Advice::None | Advice::Unavailable => return None,
        Advice::Thinking => language.thinking().into(),
        // A window always has room for the figures that compare the others.
        Advice::Hint(hint) if cx.capabilities.graphics => language.best_in_words(hint),
        Advice::Hint(hint) => language.hint_in_words(hint),
        Advice::Autoplay { stop_at, .. } => {
            let speed = language.moves_a_second(cx.coach.pace().moves_a_second());
            stop_at
                .map_or(language.autoplaying(&speed), |tile| language.autoplaying_to(tile, &speed))
        }
    })
}

//! The screen of the game in play, which lies under all others.

use std::time::Duration;

use super::Context;
use super::action::{Action, Control, Intent, PlayAction};
use super::command::Command;
use super::context::Keystroke;
use super::following::{Following, Slide};
use super::splits::Splits;
use crate::coach::Advice;
use crate::lists::step_round;
use crate::play::{LiveGame, Milestone, Opening};
use crate::prefs::{Key, Speed};
use crate::protocol::{Banner, Emphasis, Icon, Mark, Platform, PlayView};
use crate::text::Fact;
use crate::time::clock_text;

const GAIN_FLOAT: Duration = Duration::from_millis(600);

#[derive(Debug, Default)]
pub(super) struct PlayScreen {
    /// Among a banner's buttons.
    focus: usize,
    following: Following,
}

impl PlayScreen {
    /// A banner comes up unasked, so the direction keys go on moving tiles, and Tab moves its focus.
    pub fn key(&mut self, stroke: Keystroke, live: &LiveGame, cx: Context<'_>) -> Option<Intent> {
        match stroke.chord.key {
            Key::Enter if has_banner(live, cx) => Control::press(tools(live, cx), self.focus),
            Key::Esc if has_banner(live, cx) => Some(Intent::InPlay(PlayAction::DismissMilestone)),
            Key::Tab if has_banner(live, cx) => {
                self.focus = step_round(self.focus, stroke.tab_step(), tools(live, cx).len());
                None
            }
            _ => stroke.command.map(Intent::Command),
        }
    }

    /// For a change of the game, or of the screen.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn following(&mut self) -> &mut Following {
        &mut self.following
    }

    /// What the status line says when it has been told nothing.
    pub fn usual_status(&self, live: &LiveGame, splits: &Splits<'_>, cx: Context<'_>) -> String {
        let awaits_move = live.is_followed() && !live.game().is_over();
        let prompt = awaits_move.then(|| cx.text.make_the_same_move().to_owned());
        match (
            self.following.slide(live),
            coaching(cx).into_iter().chain(prompt).collect::<Vec<_>>(),
        ) {
            (Some(slide), _) => where_is_the_tile(slide, cx),
            (None, words) if words.is_empty() => (splits.win())
                .or_else(|| splits.last().filter(|_| !live.game().is_over()))
                .unwrap_or_else(|| cx.text.aim(live.game())),
            (None, words) => cx.text.sentences(&words),
        }
    }

    /// `status` is what the status line has been told to say, if anything.
    pub fn view(
        &self,
        live: &LiveGame,
        splits: &Splits<'_>,
        status: Option<&str>,
        cx: Context<'_>,
    ) -> PlayView {
        let (text, game) = (cx.text, live.game());
        let record = cx.library.record(game.rules().into());
        let hint = if let Advice::Hint(hint) = cx.coach.advice() { Some(*hint) } else { None };
        let slide = self.following.slide(live);
        let hint = hint.filter(|_| slide.is_none());
        let third = match game.is_over() {
            true => Fact::new(text.top_tile(), game.max_tile()),
            false => Fact::new(text.undos_left(), game.undos_left()),
        };
        let name = cx.daily(live.meta().id).map(|daily| text.daily_name(daily));
        let tools = Control::buttons(tools(live, cx));
        let focus = self.focus.min(tools.len() - 1);
        let banner =
            live.milestone().filter(|_| has_banner(live, cx)).map(|milestone| match milestone {
                Milestone::Won => {
                    Banner { title: text.you_win(), note: None, is_final: false, focus }
                }
                Milestone::Over { is_record } => Banner {
                    title: text.ending(game),
                    note: is_record.then(|| text.new_record().into()).or(name.clone()),
                    is_final: true,
                    focus,
                },
            });
        PlayView {
            board: slide.map_or_else(|| live.board_view(cx.now), |slide| (&slide.after).into()),
            takes_clicks: live.is_followed(),
            marks: Vec::from_iter(slide.map(|slide| Mark::Cursor(slide.cursor))),
            rules: text.rules(game.rules()),
            name,
            badge: live
                .is_followed()
                .then_some(text.following())
                .or(cx.badge(live.meta().assisted)),
            score: Fact::new(text.score(), game.score()),
            best: Fact::new(text.best(), record.score),
            facts: vec![
                Fact::new(text.moves(), game.move_count()),
                Fact::new(text.time(), clock_text(live.played(cx.now))),
                third,
                Fact::new(text.without_undo(), record.without_undo),
            ],
            gain: live.gain().map(|gain| gain.points),
            gain_progress: gain_progress(live, cx),
            hint,
            splits: splits.rows(),
            banner,
            tools,
            news: (status.map(str::to_owned))
                .or_else(|| slide.map(|slide| where_is_the_tile(slide, cx)))
                .or_else(|| hint.map(|hint| text.hint_in_words(&hint)))
                .or_else(|| coaching(cx))
                .or_else(|| splits.win().filter(|_| !game.is_over()))
                .or_else(|| Some(text.step(live.last_step()?, game))),
        }
    }
}

/// Autoplay goes past a win, and its buttons must stay.
fn has_banner(live: &LiveGame, cx: Context<'_>) -> bool {
    live.milestone().is_some() && !cx.coach.is_playing()
}

pub(super) fn tools(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    use Command::{
        Autoplay, CopyResult, Faster, Help, Hint, KeepHints, Menu, NewGame, Quit, Redo, Review,
        Share, Slower, Undo,
    };
    let (text, game) = (cx.text, live.game());
    let dismiss = |label| Control::new(label, Intent::InPlay(PlayAction::DismissMilestone));
    let tool = |command, icon, is_of_use: bool| {
        cx.control(command).with_icon(icon).with_emphasis(if is_of_use {
            Emphasis::Plain
        } else {
            Emphasis::Faint
        })
    };
    let graphical = |[first, second, autoplay]: [Control; 3]| {
        let new_game = cx.control(NewGame).with_emphasis(Emphasis::Strong);
        let hint = match live.meta().keeps_hints {
            true => tool(KeepHints, Icon::Bulb, true).with_emphasis(Emphasis::Strong),
            false => tool(Hint, Icon::Bulb, true),
        };
        vec![new_game, first, second, hint, autoplay, tool(Menu, Icon::Menu, true)]
    };
    match (cx.coach.is_playing(), live.milestone(), cx.platform.is_graphical()) {
        (true, _, true) => {
            let stop = Control::new(text.stop(), Intent::InPlay(PlayAction::StopAutoplay));
            let stop = stop.with_icon(Icon::Stop).with_emphasis(Emphasis::Strong);
            graphical([tool(Slower, Icon::Minus, true), tool(Faster, Icon::Plus, true), stop])
        }
        (true, _, false) => vec![cx.control(Slower), cx.control(Faster)],
        (_, Some(Milestone::Won), _) => vec![dismiss(text.keep_going()), cx.control(NewGame)],
        (_, Some(Milestone::Over { .. }), _) => {
            let offered = [
                (Undo, game.undos_left() > 0),
                (Review, game.move_count() > 0),
                (if cx.daily(live.meta().id).is_some() { CopyResult } else { Share }, true),
            ];
            let offered = offered.into_iter().filter(|&(_, is_possible)| is_possible);
            let again = Intent::Act(Action::Start(Opening::Random(game.rules())));
            std::iter::once(Control::new(text.play_again(), again))
                .chain(offered.map(|(command, _)| cx.control(command)))
                .chain([dismiss(text.close()).with_key(Key::Esc)])
                .collect()
        }
        (_, None, true) => graphical([
            tool(Undo, Icon::Undo, game.undos_left() > 0 || live.is_followed()),
            tool(Redo, Icon::Redo, game.redo_moves().len() > 0),
            tool(Autoplay, Icon::Play, !live.is_followed()),
        ]),
        // The last two are the ways to all the others.
        (_, None, false) => {
            [Undo, Hint, NewGame, Quit, Menu, Help].map(|command| cx.control(command)).into()
        }
    }
}

fn where_is_the_tile(slide: Slide, cx: Context<'_>) -> String {
    match cx.platform {
        Platform::Web => cx.text.tap_the_new_tile().into(),
        _ => cx.text.point_at_the_new_tile(cx.text.cell(slide.cursor)),
    }
}

fn coaching(cx: Context<'_>) -> Option<String> {
    let text = cx.text;
    Some(match cx.coach.advice() {
        Advice::None => return None,
        Advice::Thinking => text.thinking().into(),
        // A window always has room for the bars that compare the others.
        Advice::Hint(hint) if cx.platform.is_graphical() => text.best_in_words(hint),
        Advice::Hint(hint) => text.hint_in_words(hint),
        Advice::Autoplay { stop_at, .. } => {
            let speed = text.moves_a_second(cx.coach.pace().moves_a_second());
            stop_at
                .map_or_else(|| text.autoplaying(&speed), |tile| text.autoplaying_to(tile, &speed))
        }
    })
}

pub(super) fn is_animating(live: &LiveGame, cx: Context<'_>) -> bool {
    live.is_animating(cx.now) || gain_progress(live, cx).is_some()
}

fn gain_progress(live: &LiveGame, cx: Context<'_>) -> Option<f32> {
    let floats = cx.platform.is_graphical() && cx.prefs.settings().animation != Speed::Off;
    let since = cx.now.uptime.saturating_sub(live.gain().filter(|_| floats)?.at);
    (since < GAIN_FLOAT).then(|| since.div_duration_f32(GAIN_FLOAT))
}

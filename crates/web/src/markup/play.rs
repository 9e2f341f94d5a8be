//! The game in play. The tools are at the bottom whatever comes and goes above them.

use app::coach::Comparison;
use app::prefs::Theme;
use app::protocol::{
    Banner, Figure, Icon, PlayView, Role, RunningEffect, StatusLine, Target, Tone, TutorialCue,
    VisualEffect,
};
use engine::Direction;
use maud::{Markup, html};

use super::board::{Extras, chip, place};
use super::{Renderer, badge, facts, icon, tone_class};

const SPARKS: usize = 12;
const CONFETTI: usize = 60;

impl Renderer {
    pub(super) fn play(&mut self, play: &PlayView, status: Option<&StatusLine>) -> Markup {
        let has = |wanted| play.effects.iter().find(|it| it.effect == wanted).map(|it| it.serial);
        let arrows = Vec::from_iter(play.hint.map(|hint| (hint.best(), Tone::Good)));
        let figure =
            Figure { arrows, marks: play.marks.clone(), ..Figure::new(play.board.clone()) };
        let extras = Extras {
            is_clickable: play.is_clickable,
            is_playable: true,
            nudge: play.effects.iter().rev().find_map(|it| match it.effect {
                VisualEffect::Nudge(direction) => Some((direction, it.serial)),
                _ => None,
            }),
            overlay: html! {
                @for it in &play.effects { (effect(it)) }
                @if let Some(cue) = play.cue.filter(|cue| cue.is_swipe) {
                    i .finger .(cue.direction) { (icon(Icon::ARROW)) }
                }
            },
            ..Extras::default()
        };
        html! {
            main .play .with-facts[play.shows_facts] {
                header .top .new-best[has(VisualEffect::NewBest).is_some()] {
                    div .title {
                        @match &play.countdown {
                            Some(it) => h1 .urgent[it.is_urgent] data-key=[it.is_urgent.then_some(&it.text)] { (it.text) },
                            None => h1 { "2048" },
                        }
                        p .daily[play.name.is_some()] { (badge(play.badge)) (play.name.as_ref().unwrap_or(&play.rules)) }
                    }
                    (facts("scores", [&play.score, &play.best]))
                }
                (self.board(&figure, extras))
                div .info {
                    (self.info(play))
                    p .status .bad[status.is_some_and(|it| it.is_warning)] { (status.map_or("", |it| &it.text)) }
                }
                div .tools {
                    @for (index, tool) in play.tools.iter().enumerate() {
                        (self.button(tool, Target::Tool(index), false))
                    }
                }
                @if let Some(serial) = has(VisualEffect::Confetti) { (confetti(serial)) }
            }
        }
    }

    fn info(&mut self, play: &PlayView) -> Markup {
        html! {
            @match (&play.banner, &play.hint, play.cue) {
                (Some(banner), ..) => (self.banner(banner, play)),
                (_, Some(hint), _) => (self.hint(hint)),
                (.., Some(cue)) if !cue.is_swipe => (arrow_keys(cue)),
                _ => { @if play.shows_facts { (facts("facts", &play.facts)) } }
            }
            @if !play.splits.is_empty() && play.banner.is_none() {
                ul .splits {
                    @for split in &play.splits {
                        li { (chip(split.tile)) span { (split.time) } small .good[split.is_ahead] { (split.note) } }
                    }
                }
            }
        }
    }

    fn banner(&mut self, banner: &Banner, play: &PlayView) -> Markup {
        let (close, others): (Vec<_>, Vec<_>) =
            (0..banner.buttons.len()).partition(|&index| banner.buttons[index].role == Role::Back);
        let buttons = html! { div .row { (self.buttons(&banner.buttons, &others, None)) } };
        let Some(card) = &banner.result else {
            return html! { section .banner { h2 { (banner.title) } (buttons) } };
        };
        html! {
            section .result {
                div .summary {
                    (chip(card.top_tile))
                    div {
                        h2 { (banner.title) }
                        p { strong { (play.score.value) } " " em { (banner.note.as_deref().unwrap_or_default()) } }
                    }
                    (self.buttons(&banner.buttons, &close, None))
                }
                p { (card.remarks) }
                (buttons)
            }
        }
    }

    fn hint(&self, hint: &Comparison) -> Markup {
        let language = self.language;
        html! {
            ul .hint {
                @for (direction, judgement) in hint.moves {
                    @let grade = judgement.map(|it| it.grade);
                    li .(tone_class(Tone::of(grade))) {
                        b .(direction) {
                            span role="img" aria-label=(language.direction(direction)) { (icon(Icon::ARROW)) }
                            (language.loss_figure(hint, direction))
                        }
                        (language.grade_or_blocked(grade))
                    }
                }
            }
        }
    }
}

fn effect(&RunningEffect { effect, serial, .. }: &RunningEffect) -> Markup {
    html! {
        @match effect {
            VisualEffect::Points(at, points) => i .points data-key={ "points" (serial) } style=(place(at)) {
                span { "+" (points) }
            },
            VisualEffect::Burst(at, tile) => i .burst data-key={ "burst" (serial) } style=(place(at)) {
                @for spark in 0..SPARKS { i class={ "t" (Theme::tile_index(tile)) } style={ "--n:" (spark) } {} }
            },
            // These animate other elements.
            _ => {}
        }
    }
}

/// Each piece has the colour of a tile, and two numbers below 100 that look random.
fn confetti(serial: u64) -> Markup {
    html! {
        div .confetti data-key=(serial) aria-hidden="true" {
            @for piece in 0..CONFETTI {
                i class={ "t" (3 + piece % 11) } style={ "--a:" (piece * 61 % 100) ";--b:" (piece * 37 % 97) } {}
            }
        }
    }
}

fn arrow_keys(cue: TutorialCue) -> Markup {
    html! {
        div .keys aria-hidden="true" {
            @for direction in Direction::ALL {
                i .(direction) .pressed[direction == cue.direction] { (icon(Icon::ARROW)) }
            }
        }
    }
}

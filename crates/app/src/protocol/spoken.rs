//! Any view in words, for screen readers.

use engine::Board;

use super::{DialogView, Input, LessonView, Mark, PageContent, PageView, PlayView, Screen, View};
use crate::text::{Fact, Language};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoken {
    /// The board that is shown, if any.
    pub board: String,
    /// The chief figures of its game.
    pub score: String,
    /// All else that the screen has, to be read at leisure.
    pub details: String,
    /// What is to be read out as soon as it changes.
    pub news: String,
}

impl View<'_> {
    pub fn spoken(&self) -> Spoken {
        let text = self.language;
        let status = self.status.as_ref().map(|status| status.text.clone());
        let mut spoken = match &self.screen {
            Screen::Play(view) => play(view, text),
            Screen::Page(view) => page(view, text),
        };
        let is_news = matches!(self.screen, Screen::Page(_))
            || self.status.as_ref().is_some_and(|status| status.is_warning);
        let place = if is_news { &mut spoken.news } else { &mut spoken.details };
        *place = lines([std::mem::take(place)].into_iter().chain(status));
        if let Some(view) = &self.dialog {
            spoken.news = dialog(view, text);
        }
        spoken
    }
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn play(view: &PlayView, text: Language) -> Spoken {
    let (moves, others) = view.facts.split_at(1);
    let banner = view.banner.iter().flat_map(|banner| {
        let (title, score) = (banner.title.into(), text.facts(std::slice::from_ref(&view.score)));
        [
            title,
            banner.note.clone().unwrap_or_default(),
            score,
            view.tools[banner.focus].label.into(),
        ]
    });
    let others = text.facts(&[std::slice::from_ref(&view.best), others].concat());
    Spoken {
        board: text.spoken_board(&view.board.position),
        score: text.facts(&[std::slice::from_ref(&view.score), moves].concat()),
        details: lines([
            view.name.clone().unwrap_or_else(|| view.rules.clone()),
            view.badge.unwrap_or_default().into(),
            others,
        ]),
        news: lines(view.news.clone().into_iter().chain(banner)),
    }
}

fn page(view: &PageView<'_>, text: Language) -> Spoken {
    let content = content(&view.content, text);
    let heading = [Some(view.title), view.note.as_deref(), view.badge];
    let heading = heading.into_iter().flatten().collect::<Vec<_>>().join(text.comma());
    let buttons: Vec<_> = view.buttons.iter().map(|button| button.label).collect();
    Spoken {
        details: lines([content.details, buttons.join(text.comma())]),
        news: lines([heading, content.news, buttons[view.focus].into()]),
        ..content
    }
}

fn content(content: &PageContent<'_>, text: Language) -> Spoken {
    let of_game = |board: &Board, facts: &[Fact]| Spoken {
        board: text.spoken_board(board),
        score: text.facts(facts),
        ..Spoken::default()
    };
    let news = |news| Spoken { news, ..Spoken::default() };
    match content {
        PageContent::Sheet(view) => {
            let rows =
                view.rows.iter().map(|row| text.fact(row.label, row.values.join(text.comma())));
            Spoken { details: lines(rows), ..news(lines(view.paragraphs.clone())) }
        }
        PageContent::Progress { words, .. } => news(words.clone()),
        PageContent::Games(view) => {
            view.row(view.selected).map_or(news(view.when_empty.into()), |row| {
                let score = text.facts(&[row.score.clone(), row.top_tile]);
                let words = [&row.title, &score, &row.rules, row.state].into_iter();
                let words = words.chain(row.badge).chain(row.date.as_deref());
                let news = words.collect::<Vec<_>>().join(text.comma());
                Spoken {
                    news,
                    details: text.facts(&row.facts),
                    ..of_game(&row.board, &[row.score])
                }
            })
        }
        PageContent::Calendar(view) => {
            Spoken { details: text.facts(&view.facts), ..news(view.words.clone()) }
        }
        PageContent::Stats(view) => {
            let fastest = (view.fastest.iter())
                .map(|it| text.fact(it.tile, [&*it.time, &it.note].join(text.comma())));
            let best =
                (1..).zip(&view.stats.top).zip(&view.top_dates).map(|((place, game), date)| {
                    let facts = [
                        Fact::new(text.score(), game.best.score),
                        Fact::new(text.top_tile(), game.best.tile),
                    ];
                    format!("{place}. {}{}{date}", text.facts(&facts), text.comma())
                });
            let tiles = view.stats.top_tiles.iter().map(|(tile, count)| text.fact(tile, count));
            let weeks = (view.weeks.iter()).map(|week| {
                text.fact(&week.date, text.facts(&week.figures.clone().map(|it| it.0)))
            });
            let details = [
                section(text.best_games(), best),
                section(text.fastest(), fastest),
                section(text.top_tiles(), tiles),
                section(text.by_week(), weeks),
                lines(view.advice.clone()),
            ];
            Spoken { details: lines(details), ..news(text.facts(&view.facts)) }
        }
        PageContent::Watch(view) => {
            // While it plays, each move would cut the last one's words short.
            let scores = view.rival.iter().flat_map(|rival| rival.scores.clone());
            let facts: Vec<_> = scores.chain(view.facts.clone()).collect();
            let news = if view.is_playing { String::new() } else { text.facts(&facts) };
            let rival = view
                .rival
                .iter()
                .map(|it| text.fact(it.scores[1].label, text.spoken_board(&it.board)));
            Spoken { news, details: lines(rival), ..of_game(&view.board.position, &facts) }
        }
        PageContent::Review(view) => {
            let moments = view.moments.iter().map(|it| {
                let words = [it.label].into_iter().chain(it.reason).collect::<Vec<_>>();
                text.fact(text.move_number(it.number), words.join(text.comma()))
            });
            let lesson = lesson(&view.lesson, text);
            let details =
                [lesson.details, section(text.key_moments(), moments), view.summary.clone()];
            let details = lines(details.into_iter().chain(view.notes.clone()));
            Spoken { score: text.facts(&view.grades), details, ..lesson }
        }
        PageContent::Practice(view) => lesson(view, text),
        PageContent::Editor(view) => {
            let keys =
                view.palette.iter().map(|&(tile, key)| text.fact(text.tile_or_empty(tile), key));
            let (at, keys) = (view.cursor.cell(), keys.collect::<Vec<_>>().join(text.comma()));
            Spoken {
                news: text.fact(text.cell(at), text.tile_or_empty(view.board.get(at))),
                details: lines([view.help.clone(), keys]),
                ..of_game(&view.board, &[])
            }
        }
    }
}

fn lesson(view: &LessonView, text: Language) -> Spoken {
    let after = view.boards[1..].iter().flat_map(|it| {
        let marks = it.marks.iter().map(|mark| match *mark {
            Mark::Hazard { at, label, .. } => text.fact(text.cell(at), label),
            Mark::Cursor(at) => text.cell(at),
        });
        [text.fact(&it.caption, text.spoken_board(&it.board)), lines(marks), it.line.clone()]
    });
    Spoken {
        board: text.spoken_board(&view.boards[0].board),
        score: String::new(),
        details: lines(after.chain(view.key.map(Into::into))),
        news: lines([view.title.clone(), view.words.clone()]),
    }
}

/// Nothing, if it has no row.
fn section(heading: &str, rows: impl Iterator<Item = String>) -> String {
    match lines(rows) {
        rows if rows.is_empty() => rows,
        rows => format!("{heading}\n{rows}"),
    }
}

/// Ends with what has the focus.
fn dialog(view: &DialogView, text: Language) -> String {
    let field = view.focused_field().map(|index| {
        let (Input::Choice(value) | Input::Text { text: value, .. }) = &view.fields[index].input;
        text.fact(view.fields[index].label, value)
    });
    let button = view.focused_button().map(|index| view.buttons[index].label.to_owned());
    let words = view.paragraphs.iter().chain(&view.error).cloned();
    lines([view.title.into()].into_iter().chain(words).chain(field.or(button)))
}

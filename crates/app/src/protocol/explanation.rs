//! A move beside another, in a review, in practice and on the command line.

use solver::Grade;

use super::{Block, Boards, Figure, Item, Mark, Place, TextStyle, Tone};
use crate::coach::MoveFeedback;
use crate::text::Language;

#[derive(Debug)]
pub struct Explanation {
    pub feedback: MoveFeedback,
    pub beside: ComparedWith,
}

/// What the move that was played is set beside.
#[derive(Clone, Copy, Debug)]
pub enum ComparedWith {
    /// The player may yet find the best move.
    Nothing,
    /// The best move, if the played one was an error.
    Best,
    /// An error that was avoided.
    Error(MoveFeedback),
}

impl Explanation {
    /// A heading, the boards, and at `place` the words.
    pub(crate) fn items(
        &self,
        (title, words): (String, String),
        place: Place,
        language: Language,
    ) -> Vec<Item<'static>> {
        let heading = TextStyle::Heading(Tone::of(self.feedback.grade));
        vec![
            Block::text(heading, title).announced_at(Place::Main),
            Block::Boards(Boards { slots: 3, ..Boards::new(self.figures(language)) })
                .at(Place::Main),
            Block::text(TextStyle::Caption, words).announced_at(place),
        ]
    }

    /// The position, and the board after each move's slide. An error's has the cells marked that its
    /// reason speaks of.
    pub fn figures(&self, language: Language) -> Vec<Figure> {
        let feedback @ MoveFeedback { board, played, best, grade, .. } = self.feedback;
        let played = (feedback, Tone::of(grade), language.after_played(language.direction(played)));
        let other = match self.beside {
            ComparedWith::Best if feedback.is_error() => {
                let as_best = MoveFeedback { played: best, grade: Grade::Best, ..feedback };
                Some((as_best, Tone::Good, language.after_best(language.direction(best))))
            }
            ComparedWith::Error(error) => Some((
                error,
                Tone::of(error.grade),
                language.after_worse(language.direction(error.played)),
            )),
            ComparedWith::Best | ComparedWith::Nothing => None,
        };
        let moves: Vec<_> = [played].into_iter().chain(other).collect();
        let arrows = moves.iter().map(|(feedback, tone, _)| (feedback.played, *tone)).collect();
        let before = Figure::new(&board).captioned(language.position_before(), Tone::Muted);
        let slid = moves.iter().map(|(feedback, tone, caption)| {
            let after = feedback.rules.slide(&board, feedback.played).map_or(board, |it| it.0);
            let cells = feedback.evidence().into_iter().flat_map(|evidence| evidence.cells);
            let is_optional = !feedback.is_error() && moves.len() > 1;
            let figure = Figure::new(&after).captioned(caption, *tone);
            Figure { marks: cells.map(Mark::Highlight).collect(), is_optional, ..figure }
        });
        [Figure { arrows, is_optional: true, ..before }].into_iter().chain(slid).collect()
    }
}

//! What the coach shows of a move, in a review and in practice.

use engine::{Board, Direction};
use solver::Grade;

use super::Mark;
use crate::coach::Chart;
use crate::text::Fact;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: String,
    /// Colours the title.
    pub grade: Option<Grade>,
    /// The position, and then side by side the boards after the played and the best move, as far
    /// as there are such. Where room is short, the last matter most.
    pub boards: Vec<LessonBoard>,
    pub words: String,
    /// What the marks on the boards mean, if there are any.
    pub key: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonBoard {
    pub board: Board,
    pub caption: String,
    /// Colours the caption.
    pub grade: Option<Grade>,
    /// Moves to point out on its edges, each in its grade's colour.
    pub arrows: Vec<(Direction, Grade)>,
    pub marks: Vec<Mark>,
    /// The moves that follow, to go under it.
    pub line: String,
}

impl LessonBoard {
    /// One with nothing to point out.
    pub(crate) fn plain(board: Board, caption: String) -> Self {
        let (arrows, marks, line) = Default::default();
        Self { board, caption, grade: None, arrows, marks, line }
    }
}

#[derive(Debug)]
pub struct ReviewView<'a> {
    /// That of the move that is shown.
    pub number: u64,
    pub lesson: LessonView,
    pub moments: Vec<MomentView>,
    pub chart: &'a Chart,
    pub chart_title: &'static str,
    /// Heights on the chart, each with what it means, from the bottom up.
    pub scale: Vec<(f32, String)>,
    /// Whether play or luck decided the game.
    pub summary: String,
    /// How many moves had each grade.
    pub grades: Vec<Fact>,
    /// What each figure means.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MomentView {
    pub number: u64,
    /// Its grade, or that it was bad luck.
    pub label: &'static str,
    pub grade: Grade,
    /// A few words on what went wrong, if the boards show it.
    pub reason: Option<&'static str>,
}

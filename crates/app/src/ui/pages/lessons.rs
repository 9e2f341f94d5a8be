use super::{LessonPage, Page, PageEvent};
use crate::coach::Lesson;
use crate::protocol::{Block, List, ListRow, PageView, Place};
use crate::text::Fact;
use crate::ui::{Action, Context, Control};

/// The lessons to choose from.
#[derive(Debug, Default)]
pub struct LessonsPage {
    /// Until the player chooses, it is the first that they have not finished.
    chosen: Option<usize>,
}

impl LessonsPage {
    fn selected(&self, cx: Context<'_>) -> usize {
        let unfinished = || Lesson::ALL.iter().position(|&lesson| !is_finished(lesson, cx));
        self.chosen.or_else(unfinished).unwrap_or(0)
    }
}

fn is_finished(lesson: Lesson, cx: Context<'_>) -> bool {
    cx.coach.journal().is_some_and(|journal| journal.has_finished_lesson(lesson as u8))
}

impl Page for LessonsPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        if let PageEvent::Opened = event {
            return Some(vec![Action::ReadLibrary]);
        }
        self.chosen = Some(event.row(self.selected(cx), Lesson::ALL.len())?);
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, selected) = (cx.language, self.selected(cx));
        let row = move |index: usize| {
            let lesson = *Lesson::ALL.get(index)?;
            let state = match is_finished(lesson, cx) {
                true => language.lesson_finished(),
                false => language.lesson_not_finished(),
            };
            let title = format!("{}. {}", index + 1, language.lesson_words(lesson).0);
            Some(ListRow { title, game: None, details: vec![state.into()] })
        };
        let exercises = Lesson::ALL[selected].exercises();
        let preview = (exercises[0].board, vec![Fact::new(language.positions(), exercises.len())]);
        let list = List { count: Lesson::ALL.len(), selected, preview, rows: Box::new(row) };
        let start = LessonPage::open(Lesson::ALL[selected]);
        let controls = vec![Control::new(language.start(), start).main(), cx.close()];
        let finished = Lesson::ALL.iter().filter(|&&lesson| is_finished(lesson, cx)).count();
        let items = vec![Block::List(list).announced_at(Place::Main)];
        PageView::new(language.lessons(), items, controls)
            .with_note(language.lessons_finished(finished, Lesson::ALL.len()))
    }
}

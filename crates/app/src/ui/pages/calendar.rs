use engine::Direction::{Down, Left, Right, Up};
use jiff::Span;
use jiff::civil::Date;
use store::{Best, FIRST_DAY, GameRecord, is_still_its_day};

use super::{Page, PageEvent};
use crate::prefs::Key;
use crate::protocol::{
    Block, CalendarView, DayView, Icon, OpenPurpose, PageView, Place, Target, TextStyle,
};
use crate::text::Fact;
use crate::ui::{Action, Context, Control};

/// The results of the daily games, a month at a time.
#[derive(Debug)]
pub struct CalendarPage {
    selected: Date,
}

impl CalendarPage {
    pub fn new(cx: Context<'_>) -> Self {
        Self { selected: cx.today() }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let (language, date) = (cx.language, self.selected);
        let result = cx.library.dailies().result(date);
        let stored = result.filter(|&id| cx.library.catalog().summary(id).is_some());
        let open = |label, purpose| {
            Control::optional(label, stored.map(|id| Action::OpenStored(id, purpose)))
        };
        let first = match result {
            None => Control::new(language.play(), Action::Daily(date)),
            Some(_) => open(language.open(), OpenPurpose::Resume),
        };
        let retry = Action::Start(cx.daily_opening(date));
        vec![
            first.main(),
            open(language.share(), OpenPurpose::Share),
            Control::new(language.retry(), retry).enabled_if(result.is_some()),
            Control::for_key(language.last_month(), Key::PageUp).with_icon(Icon::PREVIOUS),
            Control::for_key(language.next_month(), Key::PageDown).with_icon(Icon::NEXT),
            cx.close(),
        ]
    }

    fn caption(&self, cx: Context<'_>) -> String {
        let (language, date) = (cx.language, self.selected);
        let how = match result(date, cx) {
            Some((game, state, Best { score, tile })) => {
                let mut facts = language.result_facts(score, tile);
                facts.push(Fact::new(language.undos(), game.undos_used));
                let state = Vec::from_iter([state].into_iter().chain(cx.badge(game.assisted)));
                format!("{}\n{}", state.join(language.comma()), language.facts(&facts))
            }
            None if is_still_its_day(date, cx.now.wall) => language.not_played().into(),
            None => language.too_late_for_streak().into(),
        };
        format!("{} · {how}", language.day(date))
    }
}

/// After a journey east, a day that is still to come here may have been played already.
fn last_day(cx: Context<'_>) -> Date {
    let tomorrow = cx.today().tomorrow().ok().filter(|&date| result(date, cx).is_some());
    tomorrow.unwrap_or(cx.today())
}

/// The day's game, its state, and how far it got. Of a deleted one only its record is left.
fn result<'a>(date: Date, cx: Context<'a>) -> Option<(&'a GameRecord, &'static str, Best)> {
    let catalog = cx.library.catalog();
    let record = catalog.record(cx.library.dailies().result(date)?)?;
    Some(match catalog.summary(record.id) {
        Some(game) => {
            let best = Best { score: game.score, tile: game.top_tile() };
            (record, cx.language.state(game, false), best)
        }
        None => (record, cx.language.outcome_name(record.outcome), record.before_assistance?),
    })
}

impl Page for CalendarPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let by = match event {
            PageEvent::Opened => return Some(vec![Action::ReadLibrary]),
            PageEvent::Key(Key::Arrow(Left)) => Span::new().days(-1),
            PageEvent::Key(Key::Arrow(Right)) => Span::new().days(1),
            PageEvent::Key(Key::Arrow(Up)) => Span::new().weeks(-1),
            PageEvent::Key(Key::Arrow(Down)) => Span::new().weeks(1),
            PageEvent::Key(Key::PageUp) | PageEvent::Swipe(Right) => Span::new().months(-1),
            PageEvent::Key(Key::PageDown) | PageEvent::Swipe(Left) => Span::new().months(1),
            PageEvent::Click(Target::Row(index))
                if index < self.selected.days_in_month() as usize =>
            {
                Span::new().days(index as i8 + 1 - self.selected.day())
            }
            _ => return None,
        };
        self.selected = self.selected.saturating_add(by).max(FIRST_DAY).min(last_day(cx));
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, dailies, first) =
            (cx.language, cx.library.dailies(), self.selected.first_of_month());
        let streak = dailies.streak(cx.today(), cx.zone.offset(cx.now.wall));
        let totals = vec![
            Fact::new(language.streak(), streak.current),
            Fact::new(language.longest_streak(), streak.longest),
            Fact::new(language.days_played(), dailies.played()),
        ];
        let day = |date| DayView {
            tile: result(date, cx).map(|(.., best)| best.tile),
            is_today: date == cx.today(),
            can_be_played: date <= last_day(cx),
        };
        let mut weekdays = language.weekdays().split(' ');
        let dates = first.series(Span::new().days(1)).take(first.days_in_month() as usize);
        let month = CalendarView {
            weekdays: std::array::from_fn(|_| weekdays.next().unwrap_or_default()),
            first_weekday: first.weekday().to_monday_zero_offset() as usize,
            days: dates.map(day).collect(),
            selected: self.selected.day() as usize - 1,
        };
        let items = vec![
            Block::Totals(totals).at(Place::Side),
            Block::Calendar(month).at(Place::Main),
            Block::text(TextStyle::Caption, self.caption(cx)).announced_at(Place::Side),
        ];
        PageView::new(language.calendar(), items, self.controls(cx))
            .with_note(language.month(first))
    }
}

use super::TextEntry;
use super::form::{cancel, choice};
use crate::library::{Filter, Order, Query};
use crate::lists::wrapping_step;
use crate::protocol::DialogView;
use crate::text::Language;
use crate::ui::action::{Action, Control};
use crate::ui::pages::PageEvent;

/// The search, filter and order of a list of games, while they are being edited.
#[derive(Debug)]
pub struct FindForm {
    /// The first field.
    pub(super) terms: TextEntry,
    filter: Filter,
    order: Order,
}

impl From<&Query> for FindForm {
    fn from(Query { terms, filter, order }: &Query) -> Self {
        Self { terms: terms.as_str().into(), filter: *filter, order: *order }
    }
}

impl FindForm {
    pub(super) fn step(&mut self, field: usize, by: isize) {
        match field {
            1 => {
                self.filter =
                    Filter::ALL[wrapping_step(self.filter as usize, by, Filter::ALL.len())];
            }
            2 => self.order = Order::ALL[wrapping_step(self.order as usize, by, Order::ALL.len())],
            _ => {}
        }
    }

    pub(super) fn query(&self) -> Query {
        Query { terms: self.terms.text.trim().into(), filter: self.filter, order: self.order }
    }

    pub(super) fn form(&self, language: Language) -> DialogView<Control> {
        let controls = [
            Control::new(language.find(), Action::Submit),
            Control::new(language.show_all(), Action::ToPage(PageEvent::Find(Query::default()))),
            cancel(language),
        ];
        DialogView::new(language.find(), controls).fields([
            self.terms.field(language.search(), language.search_placeholder()),
            choice(language.show(), language.filter_name(self.filter)),
            choice(language.sort_by(), language.order_name(self.order)),
        ])
    }
}

use strum::VariantArray;

use super::TextEntry;
use super::form::{cancel, choice};
use crate::library::{Filter, Order, Query};
use crate::protocol::DialogView;
use crate::text::Language;
use crate::ui::{Action, Control, PageEvent};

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
    pub(super) fn pick(&mut self, field: usize, index: usize) {
        match field {
            1 => self.filter = Filter::VARIANTS[index],
            _ => self.order = Order::VARIANTS[index],
        }
    }

    pub(super) fn query(&self) -> Query {
        Query { terms: self.terms.text.trim().into(), filter: self.filter, order: self.order }
    }

    pub(super) fn form(&self, language: Language) -> DialogView<Control> {
        let filters = Filter::VARIANTS.iter().map(|&it| language.filter_name(it));
        let orders = Order::VARIANTS.iter().map(|&it| language.order_name(it));
        let controls = [
            Control::new(language.find(), Action::Submit).main(),
            Control::new(language.show_all(), Action::ToPage(PageEvent::Find(Query::default()))),
            cancel(language),
        ];
        DialogView::new(language.find(), controls).fields([
            self.terms.field(language.search(), language.search_placeholder()),
            choice(language.show(), filters, self.filter as usize),
            choice(language.sort_by(), orders, self.order as usize),
        ])
    }
}

use crate::protocol::{Ability, Event};

/// What the front end has shown of the device that it runs on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Device {
    /// Whether the last input was a finger's, so that no key is to be named.
    pub is_touched: bool,
    pub has_share_sheet: bool,
    pub keeps_storage: bool,
}

impl Device {
    pub fn see(&mut self, event: &Event) {
        match event {
            Event::Touched => self.is_touched = true,
            Event::Key(_) => self.is_touched = false,
            Event::Able(Ability::ShareSheet) => self.has_share_sheet = true,
            Event::Able(Ability::KeepsStorage) => self.keeps_storage = true,
            _ => {}
        }
    }
}

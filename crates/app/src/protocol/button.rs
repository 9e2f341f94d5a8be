use std::borrow::Cow;

use engine::Direction;

use super::Icon;
use crate::prefs::Chord;

/// A screen always has the same buttons in the same order, so a button's index is its id. One that
/// does not apply is disabled, and keeps its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Cow<'static, str>,
    /// A key that does the same, to show as a hint.
    pub key: Option<Chord>,
    /// With graphics, it goes before the label in a menu, and replaces the label elsewhere.
    pub icon: Option<Icon>,
    pub role: Role,
    pub is_enabled: bool,
}

impl Button {
    /// What a front end with graphics draws in place of the label, outside a menu.
    pub fn picture(&self) -> Option<Icon> {
        self.icon.or((self.role == Role::Back).then_some(Icon::PREVIOUS))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// What the player most likely wants next, or a switch that is on.
    Main,
    /// Closes the page or the banner.
    Back,
    /// Slides the tiles, for those who can neither swipe nor press an arrow key.
    Move(Direction),
}

/// The indices of a page's buttons, by where a front end with graphics puts them.
#[derive(Debug, Default)]
pub struct ButtonGroups {
    /// At the top.
    pub back: Option<usize>,
    pub moves: Vec<usize>,
    pub secondary: Vec<usize>,
    /// Last: the main button, between any that have icons.
    pub primary: Vec<usize>,
}

impl ButtonGroups {
    pub fn of(buttons: &[Button]) -> Self {
        let mut groups = Self::default();
        for (index, button) in buttons.iter().enumerate() {
            match (button.role, button.icon) {
                (Role::Back, _) => groups.back = Some(index),
                (Role::Move(_), _) => groups.moves.push(index),
                (Role::Plain, None) => groups.secondary.push(index),
                _ => groups.primary.push(index),
            }
        }
        let order = [Some(Icon::MINUS), Some(Icon::PREVIOUS), None, Some(Icon::NEXT)];
        let place = |icon| order.iter().position(|&it| it == icon).unwrap_or(order.len());
        groups.primary.sort_by_key(|&index| place(buttons[index].icon));
        groups
    }
}

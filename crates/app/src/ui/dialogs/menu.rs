//! The menu, and the menus that it leads to.

use super::{Dialog, settings};
use crate::protocol::{DialogLayout, DialogView, Icon};
use crate::ui::command::Command::{self, *};
use crate::ui::{Action, Context, Control, play_screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Play,
    Learn,
    MyGames,
    /// Settings leads to this and the next.
    Window,
    Languages {
        chosen: usize,
    },
}

impl Menu {
    /// The button that opens it.
    pub(super) fn control(self, cx: Context<'_>) -> Control {
        Control::new(self.title(cx), Action::OpenDialog(Dialog::Menu(self)))
    }

    pub(super) fn form(self, cx: Context<'_>) -> DialogView<Control> {
        let listed = |commands: &[Command]| {
            let here = commands.iter().filter(|command| command.is_available(cx.capabilities));
            here.map(|&command| cx.control(command)).collect()
        };
        let controls: Vec<_> = match self {
            Self::Main => vec![
                Self::Play.control(cx).with_icon(Icon::PLAY),
                cx.control(Daily).with_icon(Icon::CALENDAR),
                Self::Learn.control(cx).with_icon(Icon::BULB),
                Self::MyGames.control(cx).with_icon(Icon::TILES),
                cx.control(Settings).with_icon(Icon::SLIDERS),
                cx.control(Help).with_icon(Icon::QUESTION),
            ],
            Self::Play => listed(&[NewGame, Calendar, Save, Share, Open, SetUp, Quit]),
            Self::Learn => listed(&[Lessons, Review, Practice, Endgames, KeepHints, Autoplay]),
            Self::MyGames => listed(&[Games, Load, Stats, Deleted, Export, Import]),
            Self::Languages { .. } => settings::languages(cx),
            Self::Window => {
                listed(&Vec::from_iter(Command::all().filter(|it| matches!(it, Window(_)))))
            }
        };
        let live = cx.live().filter(|_| self == Self::Main && !play_screen::shows_facts(cx));
        let warns = self == Self::MyGames && cx.is_storage_at_risk();
        DialogView {
            layout: DialogLayout::Menu,
            facts: live.map_or(Vec::new(), |live| play_screen::game_facts(live, cx).into()),
            paragraphs: Vec::from_iter(warns.then(|| cx.language.storage_at_risk().into())),
            ..DialogView::new(self.title(cx), controls)
        }
    }

    fn title(self, cx: Context<'_>) -> &'static str {
        match self {
            Self::Main => cx.language.menu(),
            Self::Play => cx.language.play_menu(),
            Self::Learn => cx.language.learn(),
            Self::MyGames => cx.language.my_games(),
            Self::Window => cx.language.window(),
            Self::Languages { .. } => cx.language.language(),
        }
    }
}

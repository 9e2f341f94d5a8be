//! What each dialog says.

use engine::Status;

use super::{Dialog, DialogLayout, DialogView, Ending, Field, TextEntry};
use crate::keys::Command;
use crate::screens::{Action, Button, Context};
use crate::settings::{Change, Settings};
use crate::time::clock_text;
use crate::view::Fact;

impl Dialog {
    pub fn view(&self, focus: usize, cx: Context<'_>) -> DialogView {
        let text = cx.text;
        let view = match self {
            Self::Welcome => welcome(cx),
            Self::Message(message) => DialogView {
                title: message.title.into(),
                paragraphs: vec![message.text.clone()],
                buttons: vec![Button::new(text.ok(), Action::Close)],
                ..DialogView::default()
            },
            Self::Won => won(cx),
            Self::Over(ending) => over(ending, cx),
            Self::Assist(command) => {
                let yes = Button::new(text.command(*command), Action::Assist(*command));
                question(text.assist_title(), text.assist_question().into(), yes, cx)
            }
            Self::Share => share(cx),
            Self::Menu => menu(cx),
            Self::Settings => settings(cx),
            Self::NewGame(form) => form.view(cx),
            Self::SaveAs(entry) => {
                let field = Field::text(text.name(), entry, text.name_placeholder());
                prompt(text.save_game(), field, entry, text.save(), cx)
            }
            Self::OpenReplay(entry) => {
                let field = Field::text(text.replay(), entry, text.replay_placeholder());
                prompt(text.open_replay(), field, entry, text.watch(), cx)
            }
            Self::Replace(name) => {
                let yes = Button::new(text.replace(), Action::Replace(name.clone()));
                question(text.replace_title(), text.replace_question(name), yes, cx)
            }
            Self::Delete(id, name) => {
                let yes = Button::new(text.delete(), Action::Delete(*id));
                question(text.delete_title(), text.delete_question(name), yes, cx)
            }
        };
        DialogView { focus, ..view }
    }

    /// Steps a field of the settings dialog.
    pub fn step_setting(settings: &mut Settings, field: usize, by: isize) -> Option<Change> {
        match field {
            0 => Some(Change::step(&mut settings.theme, by)),
            1 => Some(Change::step(&mut settings.language, by)),
            2 => Some(Change::step(&mut settings.animation, by)),
            3 => Some(Change::step(&mut settings.screenshots, by)),
            _ => None,
        }
    }
}

fn settings(cx: Context<'_>) -> DialogView {
    let (text, settings) = (cx.text, cx.settings);
    DialogView {
        title: text.settings().into(),
        fields: vec![
            Field::choice(text.theme(), text.theme_name(settings.theme)),
            Field::choice(text.language(), text.language_name(settings.language)),
            Field::choice(text.animation(), text.speed_name(settings.animation)),
            Field::choice(text.auto_screenshot(), text.auto_screenshot_name(settings.screenshots)),
        ],
        buttons: vec![Button::new(text.done(), Action::Close)],
        ..DialogView::default()
    }
}

fn welcome(cx: Context<'_>) -> DialogView {
    let text = cx.text;
    let target = cx.play.game().rules().target();
    let help = cx.settings.keys.keys(Command::Help).next().map(|key| text.help_hint(key));
    DialogView {
        title: text.welcome().into(),
        paragraphs: [text.how_to_move().into(), text.goal(target)]
            .into_iter()
            .chain(help)
            .collect(),
        buttons: vec![Button::new(text.play(), Action::Close)],
        ..DialogView::default()
    }
}

fn won(cx: Context<'_>) -> DialogView {
    DialogView {
        layout: DialogLayout::Banner,
        title: cx.text.you_win().into(),
        paragraphs: vec![cx.text.you_made(cx.play.game().rules().target())],
        buttons: vec![
            Button::new(cx.text.keep_going(), Action::Close),
            cx.button(Command::NewGame),
        ],
        ..DialogView::default()
    }
}

fn over(ending: &Ending, cx: Context<'_>) -> DialogView {
    let (text, game) = (cx.text, cx.play.game());
    let commands =
        [Command::NewGame, Command::Undo, Command::Review, Command::Screenshot, Command::Quit];
    let possible = |command: &Command| match command {
        Command::Undo => game.undos_left() > 0,
        Command::Review => game.move_count() > 0,
        _ => cx.platform.offers(*command),
    };
    DialogView {
        layout: DialogLayout::Banner,
        title: if game.status() == Status::Won { text.won_and_over() } else { text.game_over() }
            .into(),
        highlight: ending.record.then_some(text.new_record()),
        facts: vec![
            Fact::new(text.score(), game.score()),
            Fact::new(text.best(), cx.record.score),
            Fact::new(text.top_tile(), game.max_tile()),
            Fact::new(text.moves(), game.move_count()),
            Fact::new(text.time(), clock_text(cx.play.played(cx.now))),
        ],
        paragraphs: ending.screenshot.iter().cloned().collect(),
        buttons: commands.into_iter().filter(possible).map(|command| cx.button(command)).collect(),
        ..DialogView::default()
    }
}

fn share(cx: Context<'_>) -> DialogView {
    // A game from a given board is more than its seed.
    let seeded = cx.play.game().start().is_none();
    let buttons = [
        seeded.then(|| Button::new(cx.text.seed_link(), Action::ShareSeed)),
        Some(Button::new(cx.text.replay_link(), Action::ShareReplay)),
        Some(Button::new(cx.text.cancel(), Action::Close)),
    ];
    DialogView {
        title: cx.text.share().into(),
        paragraphs: vec![cx.text.share_question().into()],
        buttons: buttons.into_iter().flatten().collect(),
        ..DialogView::default()
    }
}

fn menu(cx: Context<'_>) -> DialogView {
    let listed = |command: &Command| match command {
        Command::Move(_) | Command::Menu | Command::Faster | Command::Slower => false,
        // The window has buttons for these.
        Command::Undo | Command::Redo | Command::Hint | Command::Autoplay => {
            !cx.platform.is_graphical()
        }
        _ => cx.platform.offers(*command),
    };
    let mut commands: Vec<_> = Command::ALL.into_iter().filter(listed).collect();
    commands.sort_by_key(|&command| command != Command::NewGame && command != Command::Daily);
    DialogView {
        layout: DialogLayout::Menu,
        title: cx.text.menu().into(),
        buttons: commands.into_iter().map(|command| cx.button(command)).collect(),
        ..DialogView::default()
    }
}

fn prompt(
    title: &str,
    field: Field,
    entry: &TextEntry,
    verb: &'static str,
    cx: Context<'_>,
) -> DialogView {
    DialogView {
        title: title.into(),
        fields: vec![field],
        error: entry.error.clone(),
        buttons: vec![
            Button::new(verb, Action::Submit),
            Button::new(cx.text.cancel(), Action::Close),
        ],
        ..DialogView::default()
    }
}

fn question(title: &str, question: String, yes: Button, cx: Context<'_>) -> DialogView {
    DialogView {
        title: title.into(),
        paragraphs: vec![question],
        buttons: vec![yes, Button::new(cx.text.cancel(), Action::Close)],
        ..DialogView::default()
    }
}

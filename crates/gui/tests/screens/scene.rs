//! A scripted game, and its frames. The benchmark uses this too.

use std::time::Duration;

use app::protocol::{Event, Platform};
use app::runtime::{Launch, Scripted, Start};
use app::storage::backend::Memory;
use app::storage::{Backend, Store};
use eframe::egui::Ui;
use engine::Game;
use gui::Frontend;

pub struct Scene {
    pub app: Scripted,
    pub memory: Memory,
}

/// For a test that does not look at what is stored.
impl From<Scripted> for Scene {
    fn from(app: Scripted) -> Self {
        Self { app, memory: Memory::default() }
    }
}

impl Scene {
    /// `settings` are as in the file.
    pub fn new(game: Game, settings: &str) -> Self {
        let memory = Memory::default();
        memory.write("settings.toml", settings.as_bytes()).unwrap();
        let store = Store::new(memory.clone());
        let app =
            Scripted::new(store, Platform::Desktop, Launch::Play(Start::New(Box::new(game))), 0);
        assert_eq!(app.session.view().dialog, None);
        Self { app, memory }
    }

    /// Keys as the settings file names them, given straight to the app, two seconds apart.
    pub fn after(mut self, keys: &str) -> Self {
        for key in keys.split_whitespace() {
            self.app.keys(key);
            self.app.skip(Duration::from_secs(2));
        }
        self
    }

    pub fn frame(&mut self, ui: &mut Ui, frontend: &mut Frontend) {
        self.app.send(Event::Tick);
        frontend.show(ui, &mut self.app.session);
        Frontend::service(ui.ctx(), &mut self.app.session);
    }
}

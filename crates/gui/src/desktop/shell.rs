//! The application that eframe runs: a session, its front end, and closing the window.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use app::native::{self, on_termination};
use app::protocol::{Capabilities, Event, ImportSource, Request};
use app::runtime::{Launch, Session, Threads};
use eframe::egui::{Context, Ui, ViewportCommand, Visuals};
use egui_system_font_provider::SystemFontProvider;
use store::backend::Folder;

use super::window::{WindowState, paints_own_opacity};
use super::{audio, system};
use crate::Frontend;

pub struct DesktopApp<'a> {
    session: Session<Threads>,
    frontend: Frontend,
    window: WindowState,
    /// Events that arrive between frames: from signals, or from other threads.
    queue: (Sender<Event>, Receiver<Event>),
    system_font_locale: Option<&'static str>,
    /// Whether the window closes even if the game is not saved.
    may_close: bool,
    /// Receives the message about a game that could not be saved.
    unsaved: &'a mut Option<String>,
}

impl<'a> DesktopApp<'a> {
    pub fn new(
        ctx: &Context,
        launch: Launch,
        folder: Folder,
        unsaved: &'a mut Option<String>,
    ) -> Self {
        #[cfg(windows)]
        ctx.add_plugin(system::alt_codes());
        let queue = mpsc::channel();
        let (signal, wake) = (sender(&queue.0, ctx), ctx.clone());
        on_termination(move || signal(Event::Quit));
        system::watch_settings(sender(&queue.0, ctx));
        let host = native::host(Capabilities::DESKTOP);
        let session = native::session(launch, host, folder, move || wake.request_repaint());
        Self {
            frontend: Frontend::new(ctx, session.app().language()),
            session,
            system_font_locale: None,
            window: WindowState::default(),
            queue,
            may_close: false,
            unsaved,
        }
    }

    /// The system's fonts draw what a player types. Han characters take the forms of the game's
    /// language, or else the Simplified Chinese ones.
    fn choose_system_fonts(&mut self, ctx: &Context) {
        let tag = self.session.app().language().tag();
        let locale = if matches!(tag, "ja" | "ko" | "zh-Hant") { tag } else { "zh-Hans" };
        if self.system_font_locale.replace(locale) != Some(locale) {
            let fonts = SystemFontProvider::new().with_locale(Some(locale));
            ctx.set_font_providers(vec![Arc::new(fonts)]);
        }
    }

    /// Nobody sees a window's standard error, so a failed save is reported before it closes.
    fn close_requested(&mut self, ctx: &Context) {
        self.session.handle(Event::Suspend);
        self.session.settle();
        let app = self.session.app();
        if let Some(message) = app.unsaved_warning().filter(|_| !self.may_close) {
            self.may_close = true;
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.copy_text(message.clone());
            self.session
                .handle(Event::Notice(format!("{}\n\n{message}", app.language().before_closing())));
        }
    }

    /// The window goes on drawing while the chooser is open.
    fn pick_file(&self, ctx: &Context) {
        let (picking, send) = (rfd::AsyncFileDialog::new().pick_file(), sender(&self.queue.0, ctx));
        let language = self.session.app().language();
        std::thread::spawn(move || {
            // A desktop that has no chooser answers as Cancel does.
            let picked = pollster::block_on(picking).map(|file| open_file(file.path()));
            send(picked.unwrap_or_else(|| Event::Status(language.no_file_picker().into())));
        });
    }

    fn handle_requests(&mut self, ctx: &Context, frame: &eframe::Frame) {
        Frontend::schedule(ctx, &self.session);
        for request in self.session.take_requests() {
            match (request, frame.winit_window()) {
                (Request::Quit, _) => ctx.send_viewport_cmd(ViewportCommand::Close),
                (Request::Copy(copied), _) => ctx.copy_text(copied),
                (Request::Sound(sound), _) => audio::play(sound),
                (Request::PickFile, _) => self.pick_file(ctx),
                (Request::Window(command), Some(window)) => {
                    let language = self.session.app().language();
                    self.session.handle(self.window.apply(command, ctx, window, language));
                    ctx.request_repaint();
                }
                _ => {}
            }
        }
    }
}

/// A function that queues an event, and asks for a frame to handle it.
fn sender(queue: &Sender<Event>, ctx: &Context) -> impl Fn(Event) + Clone + use<> {
    let (queue, ctx) = (queue.clone(), ctx.clone());
    move |event| queue.send(event).into_iter().for_each(|()| ctx.request_repaint())
}

fn open_file(path: &Path) -> Event {
    Event::Import(ImportSource::Path(path.into()))
}

impl eframe::App for DesktopApp<'_> {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        for event in self.queue.1.try_iter() {
            self.may_close |= event == Event::Quit;
            self.session.handle(event);
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.close_requested(ctx);
        }
        self.choose_system_fonts(ctx);
        // A hidden window gets no call to `ui`.
        self.session.handle(Event::Tick);
        self.handle_requests(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if paints_own_opacity() {
            ui.set_opacity(self.window.opacity());
        }
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.session.handle(open_file(file.path()));
        }
        self.frontend.show(ui, &mut self.session);
        self.handle_requests(ui.ctx(), frame);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let language = self.session.app().language();
        *self.unsaved = self.session.finish();
        // Quit in macOS's menu or Dock ends the program with no request to close.
        if let Some(message) = self.unsaved.as_ref().filter(|_| !self.may_close) {
            // On X11 the text stays on the clipboard only while this value lives.
            let mut clipboard = arboard::Clipboard::new().ok();
            let is_copied = clipboard.as_mut().is_some_and(|it| it.set_text(message).is_ok());
            let copied = if is_copied { language.on_the_clipboard() } else { "" };
            super::alert(format!("{copied}\n\n{message}").trim_start());
        }
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        [0.0; 4]
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

//! What eframe runs: a session, the front end, and the way out.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use app::native::{self, on_termination};
use app::protocol::{Brought, Event, Platform, Request};
use app::runtime::{Launch, Session, Start, Threads};
use app::storage::backend::Folder;
use eframe::egui::{Context, Ui, ViewportCommand, Visuals};
use egui_system_font_provider::SystemFontProvider;

use super::speaker::Speaker;
use super::system;
use super::window::WindowState;
use crate::Frontend;

pub struct Shell<'a> {
    session: Session<Threads>,
    frontend: Frontend,
    window: WindowState,
    speaker: Speaker,
    /// From signals, the desktop's settings and the file chooser.
    outside: Receiver<Event>,
    send: Arc<dyn Fn(Event) + Send + Sync>,
    system_fonts_for: Option<&'static str>,
    /// Whether the window closes even if the game is not saved.
    may_close: bool,
    /// Where to leave word of that.
    unsaved: &'a mut Option<String>,
}

impl<'a> Shell<'a> {
    pub fn new(
        ctx: &Context,
        start: Start,
        folder: Folder,
        unsaved: &'a mut Option<String>,
    ) -> Self {
        #[cfg(windows)]
        ctx.add_plugin(system::alt_codes());
        let (sender, outside) = mpsc::channel();
        let (to_wake, to_wake_too) = (ctx.clone(), ctx.clone());
        let send = move |event| {
            let _ = sender.send(event);
            to_wake.request_repaint();
        };
        let (send_too, send_later) = (send.clone(), Arc::new(send.clone()));
        on_termination(move || send(Event::Quit));
        system::follow_settings(send_too);
        let (launch, host) = (Launch::Play(start), native::host(Platform::Desktop));
        let session = native::session(launch, host, folder, move || to_wake_too.request_repaint());
        Self {
            frontend: Frontend::new(ctx, session.app().language()),
            session,
            system_fonts_for: None,
            window: WindowState::default(),
            speaker: Speaker::default(),
            outside,
            send: send_later,
            may_close: false,
            unsaved,
        }
    }

    /// The system's fonts draw what a player types. Han characters take the forms of the game's
    /// language, or else the Simplified Chinese ones.
    fn choose_system_fonts(&mut self, ctx: &Context) {
        let tag = self.session.app().language().tag();
        let locale = if matches!(tag, "ja" | "ko" | "zh-Hant") { tag } else { "zh-Hans" };
        if self.system_fonts_for.replace(locale) != Some(locale) {
            let fonts = SystemFontProvider::new().with_locale(Some(locale));
            ctx.set_font_providers(vec![Arc::new(fonts)]);
        }
    }

    /// Nobody sees a window's standard error, so a game that cannot be saved is told of first.
    fn close_requested(&mut self, ctx: &Context) {
        self.session.handle(Event::Suspend);
        self.session.settle();
        let app = self.session.app();
        if let Some(words) = app.farewell().filter(|_| !self.may_close) {
            self.may_close = true;
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.copy_text(words.clone());
            self.session
                .handle(Event::Notice(format!("{}\n\n{words}", app.language().before_closing())));
        }
    }

    /// The window goes on drawing while the chooser is open.
    fn pick_file(&self) {
        let (picking, send) = (rfd::AsyncFileDialog::new().pick_file(), Arc::clone(&self.send));
        let text = self.session.app().language();
        std::thread::spawn(move || {
            // A desktop that has no chooser answers as Cancel does.
            let picked = pollster::block_on(picking).map(|file| bring(file.path()));
            send(picked.unwrap_or_else(|| Event::Status(text.no_file_picker().into())));
        });
    }

    fn service(&mut self, ctx: &Context, frame: &eframe::Frame) {
        for request in Frontend::service(ctx, &mut self.session) {
            match (request, frame.winit_window()) {
                (Request::Quit, _) => ctx.send_viewport_cmd(ViewportCommand::Close),
                (Request::Sound(sound), _) => self.speaker.play(sound),
                (Request::PickFile, _) => self.pick_file(),
                (Request::Window(command), Some(window)) => {
                    let text = self.session.app().language();
                    self.session.handle(self.window.apply(command, ctx, window, text));
                    ctx.request_repaint();
                }
                _ => {}
            }
        }
    }
}

fn bring(path: &Path) -> Event {
    Event::Bring(Brought::Path(path.into()))
}

impl eframe::App for Shell<'_> {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        while let Ok(event) = self.outside.try_recv() {
            self.may_close |= event == Event::Quit;
            self.session.handle(event);
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.close_requested(ctx);
        }
        self.choose_system_fonts(ctx);
        // A hidden window gets no call to `ui`.
        self.session.handle(Event::Tick);
        self.service(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if system::fades_by_painting() {
            ui.set_opacity(self.window.opacity());
        }
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.session.handle(bring(file.path()));
        }
        self.frontend.show(ui, &mut self.session);
        self.service(ui.ctx(), frame);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let text = self.session.app().language();
        *self.unsaved = self.session.finish();
        // Quit in macOS's menu or Dock ends the program with no request to close.
        if let Some(words) = self.unsaved.as_ref().filter(|_| !self.may_close) {
            // On X11 the text is there for as long as this is.
            let mut clipboard = arboard::Clipboard::new().ok();
            let is_copied = clipboard.as_mut().is_some_and(|it| it.set_text(words).is_ok());
            let copied = if is_copied { text.on_the_clipboard() } else { "" };
            super::alert(format!("{copied}\n\n{words}").trim_start());
        }
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        [0.0; 4]
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

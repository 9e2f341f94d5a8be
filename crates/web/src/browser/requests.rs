//! What the app asks of the device.

use std::sync::Once;

use app::protocol::{Capability, Event, Request, Sound};
use app::text::Language;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::history::link;
use super::{dom, files, picture, send};

// Each promise resolves to whether the browser agreed.
#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    fn vibrate();
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = sharePicture)]
    fn share_picture(png: &[u8]);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage() -> Promise;
}

pub fn handle(request: Request, language: Language) {
    // Firefox asks the player, so the browser is asked once a visit.
    static KEEP_STORAGE: Once = Once::new();
    match request {
        Request::KeepStorage => KEEP_STORAGE.call_once(|| {
            on_answer(keep_storage(), true, || {
                send(Event::Capability(Capability::PersistentStorage));
            });
        }),
        Request::Copy(text) => copy(text, language),
        Request::CopyLink { text, fragment } => copy(text + &link(&fragment), language),
        Request::Share { mut text, fragment } => {
            text.extend(fragment.map(|fragment| format!("\n{}", link(&fragment))));
            on_answer(share_text(&text), false, move || {
                send(Event::Status(language.copied_instead().into()));
                copy(text, language);
            });
        }
        Request::SharePicture(it) => share_picture(&picture::to_png(&it)),
        Request::Sound(sound) => play_sound(&sound.samples(), Sound::RATE),
        Request::Vibrate => vibrate(),
        Request::PickFile => files::pick(),
        _ => {}
    }
}

/// Calls `then` if the promise gives this answer.
fn on_answer(promise: Promise, answer: bool, then: impl FnOnce() + 'static) {
    spawn_local(async move {
        if JsFuture::from(promise).await.is_ok_and(|it| it.is_truthy()) == answer {
            then();
        }
    });
}

/// If the browser refuses, the text is shown in a prompt, to be copied by hand.
fn copy(text: String, language: Language) {
    on_answer(copy_text(&text), false, move || {
        send(Event::Status(language.not_copied().into()));
        let _ = dom::window().prompt_with_message_and_default(language.copy_by_hand(), &text);
    });
}

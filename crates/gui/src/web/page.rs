//! The page around the canvas, and what the browser knows. The elements are those of index.html.

use std::time::Duration;

use app::prefs::Rgb;
use app::protocol::{Spoken, View};
use app::text::Language;
use app::time::{Now, Zone};
use jiff::Timestamp;
use jiff::tz::Offset;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, Document, Element, HtmlAnchorElement, HtmlCanvasElement, HtmlElement, Url, Window,
};

pub fn window() -> Window {
    web_sys::window().expect("this runs in a page")
}

fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn element(id: &str) -> Element {
    document().get_element_by_id(id).expect("index.html has it")
}

/// The message of something that was thrown.
pub fn error_message(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| format!("{error:?}"))
}

pub fn now() -> Now {
    let uptime = window().performance().map_or(0.0, |clock| clock.now());
    Now {
        uptime: Duration::from_secs_f64(uptime / 1000.0),
        wall: Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default(),
    }
}

pub const ZONE: Zone = Zone(|wall| {
    let minutes_behind =
        js_sys::Date::new(&(wall.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC)
});

pub fn language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

fn matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

pub fn has_coarse_pointer() -> bool {
    matches("(pointer: coarse)")
}

pub fn reduces_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// A browser that emulates a phone reports the canvas's size in the pixels of the real screen, and
/// eframe believes it. Returns the size in CSS pixels, if the canvas had to be put right.
pub fn fit_canvas() -> Option<[f32; 2]> {
    let (canvas, ratio): (HtmlCanvasElement, _) =
        (element("game").unchecked_into(), window().device_pixel_ratio());
    let css = [canvas.client_width(), canvas.client_height()];
    let [width, height] = css.map(|side| (f64::from(side) * ratio).round() as u32);
    // The CSS size is rounded, so a real screen may be off by a few pixels.
    let error = width.abs_diff(canvas.width()).max(height.abs_diff(canvas.height()));
    (width > 0 && f64::from(error) > ratio + 1.0).then(|| {
        canvas.set_width(width);
        canvas.set_height(height);
        css.map(|side| side as f32)
    })
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Listens in the capture phase, since the canvas may stop the event.
pub fn listen(event: &str, listener: impl Fn(web_sys::Event) + 'static) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}

pub fn ready() {
    element("loading").unchecked_into::<HtmlElement>().set_hidden(true);
    let _ = element("game").unchecked_into::<HtmlElement>().focus();
}

pub fn fail(message: &str) {
    element("game").unchecked_into::<HtmlElement>().set_hidden(true);
    let element: HtmlElement = element("loading").unchecked_into();
    element.set_text_content(Some(message));
    element.set_hidden(false);
}

fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().into()
}

pub fn fragment() -> Option<String> {
    let fragment = window().location().hash().ok()?.strip_prefix('#')?.to_owned();
    Some(js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
}

/// This adds nothing to the history, and sends no `hashchange`.
pub fn set_fragment(fragment: Option<&str>) {
    let url = address() + &fragment.map(|fragment| format!("#{fragment}")).unwrap_or_default();
    let _ =
        window().history().and_then(|it| it.replace_state_with_url(&it.state()?, "", Some(&url)));
}

pub fn link(fragment: &str) -> String {
    format!("{}#{fragment}", address())
}

/// Only a secure page has a clipboard, and it may refuse. The text is then shown in a prompt, to be
/// copied by hand.
pub fn copy(text: String, language: Language, on_refusal: impl FnOnce() + 'static) {
    let clipboard =
        window().is_secure_context().then(|| window().navigator().clipboard().write_text(&text));
    wasm_bindgen_futures::spawn_local(async move {
        let is_copied = match clipboard {
            Some(copying) => JsFuture::from(copying).await.is_ok(),
            None => false,
        };
        if !is_copied {
            on_refusal();
            let _ = window().prompt_with_message_and_default(language.copy_by_hand(), &text);
        }
    });
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&parts)?)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// A screen reader cannot read a canvas, so hidden elements hold the game as text. The page also
/// gets the game's language and colours.
pub fn update_dom(view: &View<'_>) {
    let (language, Spoken { board, score, details, announcement }) = (view.language, view.spoken());
    let spoken = [("board", board), ("score", score), ("details", details), ("news", announcement)];
    for (id, text) in
        spoken.into_iter().chain([("downloading", language.downloading_solver().into())])
    {
        let element = element(id);
        if element.text_content().as_ref() != Some(&text) {
            element.set_text_content(Some(&text));
        }
    }
    let css = |Rgb(red, green, blue)| format!("rgb({red}, {green}, {blue})");
    let (background, colour) = (css(view.theme.background), css(view.theme.text));
    for (id, name, value) in [
        ("page", "lang", language.phrases().bytes().map_or("en", |_| language.tag())),
        ("page", "style", &format!("background: {background}; color: {colour}")),
        ("theme-color", "content", &background),
    ] {
        let element = element(id);
        if element.get_attribute(name).as_deref() != Some(value) {
            let _ = element.set_attribute(name, value);
        }
    }
}

//! The window, its elements, and what the browser knows.

use std::time::Duration;

use app::text::Language;
use app::time::{Now, Zone};
pub use gloo_utils::{document, window};
use jiff::Timestamp;
use jiff::tz::Offset;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlElement};

/// The uptime as the page opens, which leaves room before it for the moves of the first stage.
const FIRST_UPTIME: Duration = Duration::from_secs(3600);

pub const ZONE: Zone = Zone(|wall| {
    let minutes_behind =
        js_sys::Date::new(&(wall.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC)
});

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// For the elements of index.html.
pub fn element(selector: &str) -> HtmlElement {
    find(selector).expect("index.html has it")
}

/// The nearest element that fits `selector`, from an event's target upwards.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some(target.closest(selector).ok()??.unchecked_into())
}

/// Listens in the capture phase, which has the events that do not bubble too.
pub fn listen(target: &EventTarget, event: &str, listener: Box<dyn Fn(web_sys::Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}

/// The message of something that was thrown.
pub fn error_message(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_default()
}

pub fn now() -> Now {
    let millis = window().performance().map_or(0.0, |clock| clock.now());
    Now {
        uptime: FIRST_UPTIME + Duration::from_micros((1000.0 * millis) as u64),
        wall: Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default(),
    }
}

pub fn language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

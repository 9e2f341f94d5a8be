//! Prints every screen in every language as a line of JSON, for tests/browser/test_screens.py.

#[path = "../../app/tests/tour/mod.rs"]
mod tour;

use app::protocol::Capabilities;
use app::text::Language;
use web::markup::{Html, render};

fn main() {
    for language in Language::ALL {
        for (name, scene) in tour::screens(Capabilities::WEB, language) {
            let Html { screen, dialog, .. } = render(&scene.app.session.view(), 0);
            println!("{}", serde_json::json!([language.tag(), name, screen, dialog]));
        }
    }
}

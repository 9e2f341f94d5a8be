//! The game as a web page. [`markup`] turns a view into HTML, which static/style.css lays out and
//! animates. `browser` connects that to the document, and `bin` has the modules that the page loads.

#[cfg(feature = "browser")]
pub mod browser;
pub mod markup;

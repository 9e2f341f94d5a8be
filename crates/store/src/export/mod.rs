//! An export: a zip of the data folder's files, which any computer or browser can import.

mod losses;
mod read;
mod write;

pub use losses::Losses;
pub use read::Export;
pub use write::ExportZip;

/// The zip's comment is this and the number of its files, since no checksum covers their names.
const COMMENT: &str = "game2048 export, files: ";

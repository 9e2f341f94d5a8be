//! A path as a person types it, or as a terminal pastes it for a file that is dropped on it.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// Whether it begins or ends as the path of a file does, unlike a board or a damaged replay.
pub fn looks_like_a_path(text: &str) -> bool {
    let path = unquoted(text);
    let extension = Path::new(path).extension().and_then(|it| it.to_str()).unwrap_or_default();
    ["vrs", "txt", "json", "csv", "2048", "zip"].contains(&&*extension.to_lowercase())
        || ["/", "~", "./", "file:"].iter().any(|start| path.starts_with(start))
        || path.get(1..3) == Some(":\\")
}

/// The path itself if it exists, and otherwise what a shell or a browser would make of it.
pub fn resolve_path(typed: &Path) -> PathBuf {
    let Some(text) = typed.to_str().map(unquoted).filter(|_| !typed.exists()) else {
        return typed.into();
    };
    if let Some(url) = text.strip_prefix("file:") {
        let path = url.strip_prefix("//localhost/").unwrap_or(url);
        let path = percent_decode_str(path.trim_start_matches('/')).decode_utf8_lossy();
        let has_drive = cfg!(windows) && path.get(1..2) == Some(":");
        let has_host =
            url.starts_with("//") && !url.starts_with("///") && !url.starts_with("//localhost/");
        let root = match (has_drive, has_host) {
            (true, _) => "",
            (_, true) => "//",
            _ => "/",
        };
        return format!("{root}{path}").into();
    }
    let path = if cfg!(windows) { text.into() } else { text.replace('\\', "") };
    let in_home = path.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| PathBuf::from(&path), |(rest, home)| home.join(rest))
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

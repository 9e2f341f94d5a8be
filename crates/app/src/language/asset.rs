use std::sync::OnceLock;

/// A language's phrases. The programs have them built in, and the page fetches them.
#[derive(Debug)]
pub struct Asset {
    name: &'static str,
    source: AssetState,
}

#[derive(Debug)]
enum AssetState {
    BuiltIn(&'static [u8]),
    Fetched { checksum: u32, bytes: OnceLock<Vec<u8>> },
}

impl Asset {
    pub(super) const fn built_in(name: &'static str, bytes: &'static [u8]) -> Self {
        Self { name, source: AssetState::BuiltIn(bytes) }
    }

    pub const fn to_fetch(name: &'static str, checksum: u32) -> Self {
        Self { name, source: AssetState::Fetched { checksum, bytes: OnceLock::new() } }
    }

    /// The name of its file, relative to the web page.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// `None` until it has been fetched.
    pub fn bytes(&self) -> Option<&[u8]> {
        match &self.source {
            AssetState::BuiltIn(bytes) => Some(bytes),
            AssetState::Fetched { bytes, .. } => bytes.get().map(Vec::as_slice),
        }
    }

    /// Ignores anything but this build's file, such as a proxy's error page or a later build's.
    pub fn supply(&self, fetched: Vec<u8>) {
        if let AssetState::Fetched { checksum, bytes } = &self.source
            && crc32fast::hash(&fetched) == *checksum
        {
            bytes.get_or_init(|| fetched);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_file_of_this_build_is_taken() {
        let asset = Asset::to_fetch("de.ftl", crc32fast::hash(b"ok = OK"));
        asset.supply(b"<html>Log in to this network".into());
        assert_eq!(asset.bytes(), None);
        asset.supply(b"ok = OK".into());
        assert_eq!(asset.bytes(), Some(&b"ok = OK"[..]));
    }
}

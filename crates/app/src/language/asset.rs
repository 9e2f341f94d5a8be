use std::sync::OnceLock;

/// A language's phrases. The programs have them built in, and the page fetches them.
#[derive(Debug)]
pub struct Asset {
    name: &'static str,
    built_in: Option<&'static [u8]>,
    checksum: u32,
    fetched: OnceLock<Vec<u8>>,
}

impl Asset {
    pub(super) const fn new(
        name: &'static str,
        checksum: u32,
        built_in: Option<&'static [u8]>,
    ) -> Self {
        Self { name, built_in, checksum, fetched: OnceLock::new() }
    }

    /// The name of its file, relative to the web page.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// `None` until it has been fetched.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.built_in.or(self.fetched.get().map(Vec::as_slice))
    }

    /// Ignores anything but this build's file, such as a proxy's error page or a later build's.
    pub fn supply(&self, fetched: Vec<u8>) {
        if crc32fast::hash(&fetched) == self.checksum {
            self.fetched.get_or_init(|| fetched);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_file_of_this_build_is_taken() {
        let asset = Asset::new("de.ftl", crc32fast::hash(b"ok = OK"), None);
        asset.supply(b"<html>Log in to this network".into());
        assert_eq!(asset.bytes(), None);
        asset.supply(b"ok = OK".into());
        assert_eq!(asset.bytes(), Some(&b"ok = OK"[..]));
    }
}

/// The kind of front end that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Terminal,
    /// Play by lines, which has no screen: it types, and is told what happened.
    Lines,
    Desktop,
    Web,
}

impl Platform {
    pub(crate) fn is_graphical(self) -> bool {
        matches!(self, Self::Desktop | Self::Web)
    }
}

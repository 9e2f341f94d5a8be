/// The kind of front end that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Terminal,
    Desktop,
    Web,
}

impl Platform {
    pub(crate) fn is_graphical(self) -> bool {
        self != Self::Terminal
    }
}

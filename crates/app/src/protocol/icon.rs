/// A small picture, as an SVG path in a square of 24. It is drawn with a round stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    /// It points right.
    pub const ARROW: Self = Self("M4 12h16m-7-7 7 7-7 7");
    pub const UNDO: Self = Self("M9 3 4 8l5 5M4 8h10a6 6 0 0 1 0 12h-4");
    pub const REDO: Self = Self("m15 3 5 5-5 5m5-5H10a6 6 0 0 0 0 12h4");
    pub const BULB: Self = Self("M9 17v-2.2a6.5 6.5 0 1 1 6 0V17zm1 4h4");
    pub const PLAY: Self = Self("M7 4.5v15L19.5 12z");
    pub const STOP: Self = Self("M6.5 6.5h11v11h-11z");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const PLUS: Self = Self("M5 12h14m-7-7v14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const PREVIOUS: Self = Self("m15 5-7 7 7 7");
    pub const NEXT: Self = Self("m9 5 7 7-7 7");
    pub const CLOSE: Self = Self("m6 6 12 12M6 18 18 6");
    pub const SPEAKER: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12");
    pub const MUTED: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0 6 6m-6 0 6-6");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v4m8-4v4");
    pub const TILES: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");
    pub const SLIDERS: Self = Self("M4 6h16M4 12h16M4 18h16M9 4v4m7 2v4m-5 2v4");
    pub const BRICKS: Self = Self("M3 4h18v16H3zm0 5.3h18M3 14.7h18M15 4v5.3m-6 0v5.4m6 0V20");
    pub const STOPWATCH: Self = Self("M12 6a8 8 0 1 0 .01 0M9 2h6m-3 12 3-4");
    pub const HORNS: Self =
        Self("M3.5 13.5V2.5l5 4.5h7l5-4.5v11a8.5 8.5 0 0 1-17 0m4-1.5 2.5 2m6.5-2-2.5 2");
    pub const QUESTION: Self = Self("M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.5.8-2 1.5-2 3m0 4.5v.01");

    pub fn is_filled(self) -> bool {
        matches!(self, Self::PLAY | Self::STOP)
    }
}

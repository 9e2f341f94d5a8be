//! The board. Each tile is written where it ends, with where it came from for the stylesheet.

use app::chars::tile_label;
use app::play::{BoardView, LastMove};
use app::prefs::Theme;
use app::protocol::{Event, Figure, Icon, Mark, Piece, Target};
use engine::{Cell, Direction, Size, Tile};
use maud::{Markup, html};

use super::{Control, Renderer, icon, tone_class};

/// How a board is used, besides what it shows.
#[derive(Default)]
pub struct Extras {
    /// Its tiles get short labels.
    pub is_small: bool,
    pub is_clickable: bool,
    /// It takes swipes, and has a button for each move.
    pub is_playable: bool,
    /// The direction in which it shakes, and the serial number of that.
    pub nudge: Option<(Direction, u64)>,
    pub overlay: Markup,
}

pub fn place(Cell { row, col }: Cell) -> String {
    format!("--x:{col};--y:{row}")
}

pub fn dimensions(size: Size) -> String {
    format!("--w:{}.1;--h:{}.1", size.width(), size.height())
}

/// A tile that is not on a board.
pub fn chip(tile: Tile) -> Markup {
    tile_element(tile, 5, "chip", None, None)
}

fn tile_element(
    tile: Tile,
    max_chars: usize,
    class: &str,
    style: Option<String>,
    key: Option<u64>,
) -> Markup {
    let label = tile_label(tile, max_chars);
    html! { b class={ (class) " t" (Theme::tile_index(tile)) " d" (label.len()) } style=[style] data-key=[key] { (label) } }
}

/// The tiles of a board, with labels of at most `max_chars`. The first stage draws only this.
pub fn tiles(board: &BoardView, max_chars: usize) -> Markup {
    let still = |at, tile| tile_element(tile, max_chars, "tile", Some(place(at)), None);
    let Some(last @ LastMove { outcome, slide_time, start, .. }) = board.last_move else {
        return html! { div .tiles { @for (at, it) in board.position.tiles() { (still(at, it)) } } };
    };
    // With a new key it is a new element, whose animation starts afresh.
    let (before, serial) = (outcome.before(), start.as_micros() as u64);
    let moving =
        |tile, class, style| tile_element(tile, max_chars, class, Some(style), Some(serial));
    let slide = |from| outcome.slides().find(|slide| slide.from == from && slide.to != from);
    html! {
        div .tiles style={ "--slide:" (slide_time.as_millis() as u32) "ms" } {
            @for (at, it) in before.tiles().filter(|&(at, _)| slide(at).is_none()) { (still(at, it)) }
            @for (from, it) in before.tiles() {
                @if let Some(slide) = slide(from) {
                    (moving(it, "tile slid", format!("{};--from-x:{};--from-y:{}", place(slide.to), from.col, from.row)))
                }
            }
            @for (at, it) in board.position.tiles() {
                @if outcome.spawned().is_some_and(|spawn| spawn.at == at) {
                    (moving(it, "tile spawned", place(at)))
                } @else if last.has_merged(at, it) {
                    (moving(it, "tile merged", place(at)))
                }
            }
        }
    }
}

impl Renderer {
    pub(super) fn board(&mut self, figure: &Figure, extras: Extras) -> Markup {
        let (language, position, size) =
            (self.language, &figure.board.position, figure.board.size());
        let max_chars = if extras.is_small || size.width() > 5 { 4 } else { 6 };
        let marked = figure.marks.iter().filter(|mark| matches!(mark, Mark::Highlight(_)));
        let marked =
            marked.map(|mark| language.fact(language.marked(), language.cell(mark.cell())));
        let name = language.fact(language.board(), language.spoken_board(position));
        let name = language.sentences([name].into_iter().chain(marked));
        let (nudge, serial) = extras.nudge.unzip();
        html! {
            div .stage style=(dimensions(size)) data-swipes[extras.is_playable] {
                div .board {
                    div .cells {
                        @for at in size.cells() {
                            @if extras.is_clickable {
                                button .cell .wall[position.is_wall(at)] type="button" style=(place(at)) data-on=(self.on_click(Target::Cell(at)))
                                    aria-label=(language.fact(language.cell(at), language.piece(Piece::at(position, at))))
                                    aria-pressed=(figure.marks.contains(&Mark::Cursor(at))) {}
                            } @else {
                                i .cell .wall[position.is_wall(at)] style=(place(at)) {}
                            }
                        }
                    }
                    div .picture role="img" aria-label=(name) {
                        div .nudge .(nudge.map_or(String::new(), |it| it.to_string())) data-key=[serial] {
                            (tiles(&figure.board, max_chars))
                        }
                    }
                    div .overlay aria-hidden="true" {
                        @for mark in &figure.marks {
                            i .mark .cursor[matches!(mark, Mark::Cursor(_))] style=(place(mark.cell())) {}
                        }
                        @for &(direction, tone) in &figure.arrows {
                            i .arrow .(direction) .(tone_class(tone)) data-key=(direction) { (icon(Icon::ARROW)) }
                        }
                        (extras.overlay)
                    }
                    @if extras.is_playable {
                        @for direction in Direction::ALL {
                            button .move .(direction) type="button" aria-label=(language.direction(direction))
                                data-on=(self.bind(Control::Button(Event::Swipe(direction)))) { (icon(Icon::ARROW)) }
                        }
                    }
                }
            }
        }
    }
}

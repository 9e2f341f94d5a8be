//! What all pages share: the way back at the top, the blocks, and one main action at the bottom.

use app::protocol::{Block, ButtonGroups, PageView, Place, StatusLine};
use maud::{Markup, html};

use super::{Renderer, badge};

impl Renderer {
    pub(super) fn page(&mut self, page: &PageView<'_>, status: Option<&StatusLine>) -> Markup {
        let (groups, focus) = (ButtonGroups::of(&page.buttons), Some(page.focus));
        // The board has the buttons for the moves.
        let is_playable = !groups.moves.is_empty();
        let has_side = page.items.iter().any(|item| item.place != Place::Main);
        html! {
            main .page data-key=(page.title) {
                header .bar {
                    (self.buttons(&page.buttons, groups.back.as_slice(), focus))
                    div {
                        h1 #title { (page.title) }
                        p { (badge(page.badge)) (page.note.as_deref().unwrap_or_default()) }
                    }
                    @if let Some(status) = status {
                        p .toast .bad[status.is_warning] data-key=(status.text) { (status.text) }
                    }
                }
                div .content .two-columns[has_side] .centred[page.is_centred()] {
                    @for is_main in [true, false] {
                        div .column {
                            // On a narrow screen the two columns are one, in this order.
                            @for (order, item) in page.items.iter().enumerate() {
                                @if (item.place == Place::Main) == is_main {
                                    div .block .grows[is_one_board(&item.block)] style={ "order:" (order) } {
                                        (self.block(&item.block, is_playable))
                                    }
                                }
                            }
                        }
                    }
                }
                footer .actions {
                    (self.buttons(&page.buttons, &groups.secondary, focus))
                    @if !groups.primary.is_empty() {
                        div .primary .crowded[groups.primary.len() > 3] style={ "--count:" (groups.primary.len()) } {
                            (self.buttons(&page.buttons, &groups.primary, focus))
                        }
                    }
                }
            }
        }
    }
}

/// Such a block takes the height that the others leave.
fn is_one_board(block: &Block<'_>) -> bool {
    matches!(block, Block::Boards(it) if it.figures.len() == 1 && !it.has_captions())
}

//! Where a 2048verse replay ends. It has no end mark, its digits are ordinary letters, and a mail
//! may wrap it, so only layout and spelling distinguish a signature from more moves.

/// A run of characters between spaces or line breaks.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    text: &'a str,
    /// The line breaks before it.
    gap: usize,
}

/// A word is shorter than this, and a wrapped line of digits is longer.
const MAX_WORD_LEN: usize = 24;

/// What a mail, a chat, an editor or a spreadsheet adds. None of it is a digit.
const QUOTING: &str = "\"',;>`";
const END_OF_SENTENCE: [char; 9] = ['.', '!', ')', ']', '*', '”', '。', '！', '）'];

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_space = |c: char| c.is_ascii_whitespace() || c == '\u{3000}';
    let parts = text.split_inclusive(is_space).scan(0, move |gap, part| {
        let text = part.trim_end_matches(|c| is_space(c) || QUOTING.contains(c));
        let token = Token { text: text.trim_end_matches(END_OF_SENTENCE), gap: *gap };
        let token = token.chars().next().map(|_| token);
        *gap = if token.is_some() { 0 } else { *gap } + usize::from(part.ends_with('\n'));
        Some(token)
    });
    parts.flatten()
}

impl<'a> Token<'a> {
    pub fn chars(self) -> impl Iterator<Item = char> + use<'a> {
        self.text.chars().filter(|&c| !QUOTING.contains(c))
    }

    /// A number, or letters with no capital after the first. Few runs of digits are either.
    fn is_word(self) -> bool {
        let is_plain = |(n, c): (usize, char)| !c.is_ascii_digit() && (n == 0 || !c.is_uppercase());
        self.chars().all(|c| c.is_ascii_digit())
            || self.chars().enumerate().all(is_plain)
            || self.chars().next().is_some_and(|c| !is_digit(c))
    }

    fn is_line_of_digits(self) -> bool {
        let is_address = self.text.contains("://") || self.text.contains('@');
        !is_address && self.chars().filter(|&c| is_digit(c)).nth(MAX_WORD_LEN).is_some()
    }
}

fn is_digit(c: char) -> bool {
    super::verse::digit(c).is_some()
}

/// What follows the moves.
pub enum Trailer {
    /// No words: any error is in the replay itself.
    Absent,
    /// Words, after this many digits.
    Words(usize),
    /// Text after this many digits, which may be words or moves.
    Ambiguous(usize),
}

/// `legal` digits of the text make an opening and legal moves, and `is_over` tells whether those
/// end the game.
pub fn find_trailer(text: &str, legal: usize, is_over: bool) -> Trailer {
    let mut rest = tokens(text);
    let Some(first) = rest.next() else { return Trailer::Absent };
    let mut start = first.chars().count();
    // How the lines so far were wrapped: their gap, and the lengths of the last two.
    let (mut gap, mut lengths) = (None, [0, start]);
    while start < legal + 3
        && let Some(token) = rest.next()
    {
        let length = token.chars().count();
        let is_apart = token.gap != gap.unwrap_or(1) || lengths[1] < lengths[0];
        let is_wrapped = gap.is_some() && !is_apart;
        let is_between_moves = start % 3 == 0;
        let is_legal = start + length <= legal;
        let may_be_words = match (is_between_moves, is_legal) {
            (false, _) => is_apart && token.is_word(),
            (true, true) => token.is_word() && (!is_wrapped || begins_sentence(rest.clone())),
            (true, false) => {
                is_over
                    || is_apart
                    || (token.is_word()
                        && (!is_wrapped || length > 2 || begins_sentence(rest.clone())))
            }
        };
        if start >= 6 && may_be_words {
            // Some words are legal moves too, and only a sentence shows that they are not meant so.
            if is_legal && (is_wrapped || !begins_sentence(rest.clone())) {
                return Trailer::Ambiguous(start);
            }
            // Dropping a line of digits could hide damage, and lose the moves after it.
            return match token.is_line_of_digits() || rest.any(Token::is_line_of_digits) {
                false => Trailer::Words(start),
                true if is_over && start == legal => Trailer::Ambiguous(start),
                true => Trailer::Absent,
            };
        }
        if is_between_moves && !is_legal {
            break;
        }
        (start, gap, lengths) = (start + length, Some(token.gap), [lengths[1], length]);
    }
    Trailer::Absent
}

/// Whether the next token is a word on the same line.
fn begins_sentence<'a>(mut rest: impl Iterator<Item = Token<'a>>) -> bool {
    rest.next().is_some_and(|next| next.gap == 0 && next.is_word())
}

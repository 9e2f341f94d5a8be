/// A number and what it counts, for an error: "1 move", but "2 moves".
pub(crate) fn pluralize(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

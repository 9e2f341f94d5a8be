//! Years, months and days as people type them into a search.

use std::sync::LazyLock;

use jiff::civil::Date;

use crate::language::Language;

/// Those of years, months and days in Chinese, Japanese and Korean.
const UNITS: [char; 8] = ['年', '년', '月', '월', '日', '일', '号', '號'];

/// For each month, its names in all languages, in lower case.
static MONTHS: LazyLock<[Vec<String>; 12]> = LazyLock::new(|| {
    let name = |language: &Language, index| language.months().nth(index).map(str::to_lowercase);
    std::array::from_fn(|index| Language::ALL.iter().filter_map(|it| name(it, index)).collect())
});

/// Whether a word in lower case names some month, in any language.
pub fn is_a_month(word: &str) -> bool {
    MONTHS.iter().any(|names| matches_name(word.trim_end_matches([',', '.']), names))
}

fn names_month_of(word: &str, date: Date) -> bool {
    matches_name(word, &MONTHS[usize::from(date.month().unsigned_abs()) - 1])
}

/// Three letters of a name are enough.
fn matches_name(word: &str, names: &[String]) -> bool {
    let is_enough = word.chars().count() >= 3;
    names.iter().any(|name| name == word || (is_enough && name.starts_with(word)))
}

/// Whether a word in lower case can mean the date, or its month or year. `01/02` fits both days
/// that it can mean, since a list shows each game's date. A bare number below 32 is a day only if
/// `beside_month`, since it is more likely a tile.
pub fn fits(word: &str, date: Date, beside_month: bool) -> bool {
    let word = word.trim_end_matches([',', '.']);
    if word.contains(UNITS) {
        return word.split_inclusive(UNITS).all(|part| fits_with_unit(part, date));
    }
    let (year, month, day) = (date.year(), i16::from(date.month()), i16::from(date.day()));
    let is_number = |part: &str, number| part.parse() == Ok(number);
    let is_year = |part: &str| is_number(part, year);
    let is_short_year =
        |part: &str| is_year(part) || (part.len() == 2 && is_number(part, year % 100));
    let is_month = |part: &str| is_number(part, month) || names_month_of(part, date);
    let is_day = |part: &str| is_number(without_ordinal(part), day);
    let is_month_and_day = |a, b| (is_month(a) && is_day(b)) || (is_day(a) && is_month(b));
    match word.split(['-', '/', '.']).collect::<Vec<_>>()[..] {
        [only] => {
            is_year(only)
                || names_month_of(only, date)
                || (is_day(only) && (beside_month || without_ordinal(only) != only))
                || only == format!("{year}{month:02}{day:02}")
                || only == format!("{year}{month:02}")
        }
        // The start or the end of a date like 2027-01-31.
        [.., ""] | ["", ..] => word.contains('-') && date.to_string().contains(word),
        [a, b] => {
            (is_year(a) && is_month(b)) || (is_month(a) && is_year(b)) || is_month_and_day(a, b)
        }
        [a, b, c] => {
            (is_short_year(a) && is_month(b) && is_day(c))
                || (is_month_and_day(a, b) && is_short_year(c))
        }
        _ => false,
    }
}

fn fits_with_unit(part: &str, date: Date) -> bool {
    let is = |units: &[char], number: i16| {
        part.strip_suffix(units).is_some_and(|it| it.parse() == Ok(number))
    };
    let (years, months, days) = (&UNITS[..2], &UNITS[2..4], &UNITS[4..]);
    let (month, day) = (date.month().into(), date.day().into());
    (is(years, date.year()) || is(years, date.year() % 100))
        || (is(months, month) || names_month_of(part, date))
        || (is(days, day) || part.parse() == Ok(day))
}

fn without_ordinal(word: &str) -> &str {
    ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word)
}

//! Years, months and days as people type them into a search.

use jiff::civil::Date;

use crate::language::Language;

/// Those of years, months and days in Chinese, Japanese and Korean.
const UNITS: [char; 8] = ['年', '년', '月', '월', '日', '일', '号', '號'];

/// The month that a word in lower case names in any language, from 1. Three letters are enough.
pub fn month(word: &str) -> Option<i16> {
    let word = word.trim_end_matches([',', '.']);
    let is_enough = word.chars().count() >= 3;
    let fits = |name: String| name == word || (is_enough && name.starts_with(word));
    let index = |language: &Language| language.months().map(str::to_lowercase).position(fits);
    Language::ALL.iter().find_map(index).map(|index| index as i16 + 1)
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
    let is_month = |part: &str| is_number(part, month) || self::month(part) == Some(month);
    let is_day = |part: &str| is_number(without_ordinal(part), day);
    let is_month_and_day = |a, b| (is_month(a) && is_day(b)) || (is_day(a) && is_month(b));
    match word.split(['-', '/', '.']).collect::<Vec<_>>()[..] {
        [only] => {
            is_year(only)
                || self::month(only) == Some(month)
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
        || (is(months, month) || self::month(part) == Some(month))
        || (is(days, day) || part.parse() == Ok(day))
}

fn without_ordinal(word: &str) -> &str {
    ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word)
}

//! Years, months and days as people type them into a search.

use jiff::civil::Date;

const MONTHS: [(&str, &str); 12] = [
    ("january", "一月"),
    ("february", "二月"),
    ("march", "三月"),
    ("april", "四月"),
    ("may", "五月"),
    ("june", "六月"),
    ("july", "七月"),
    ("august", "八月"),
    ("september", "九月"),
    ("october", "十月"),
    ("november", "十一月"),
    ("december", "十二月"),
];

/// The month that a word in lower case names, from 1.
pub fn month(word: &str) -> Option<i16> {
    let word = word.trim_end_matches([',', '.']);
    let fits = |&(english, chinese): &(&str, &str)| {
        (word.len() >= 3 && english.starts_with(word)) || word == chinese
    };
    MONTHS.iter().position(fits).map(|index| index as i16 + 1)
}

/// Whether a word in lower case can mean the date, or its month or year. `01/02` fits both days
/// that it can mean, since a list shows each game's date. A bare number below 32 is a day only if
/// `beside_month`, since it is more likely a tile.
pub fn fits(word: &str, date: Date, beside_month: bool) -> bool {
    let word = word.trim_end_matches([',', '.']);
    if word.contains(['年', '月', '日', '号']) {
        return word.split_inclusive(['年', '月', '日', '号']).all(|part| fits_chinese(part, date));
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
        // The start or the end of a date as it is shown.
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

fn fits_chinese(part: &str, date: Date) -> bool {
    let is = |unit, number: i16| part.strip_suffix(unit).is_some_and(|it| it.parse() == Ok(number));
    let (month, day) = (date.month().into(), date.day().into());
    (is('年', date.year()) || is('年', date.year() % 100))
        || (is('月', month) || self::month(part) == Some(month))
        || (is('日', day) || is('号', day) || part.parse() == Ok(day))
}

fn without_ordinal(word: &str) -> &str {
    ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word)
}

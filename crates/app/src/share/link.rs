//! What the fragment of a web link can carry: `seed=7&size=5x3&chain`, or a replay.

use engine::{ParseReplayError, Replay, Rules};

use super::Parsed;
use crate::text::Language;

/// The starts of the parameters that chats and trackers add to any link.
const TRACKING: &str =
    "utm_ fbclid= gclid= msclkid= igsh mibextid= si= ref= from= isappinstalled= spm share_ _";

/// The fragment for a seed, with whatever is not classic about its rules.
pub(crate) fn seed_fragment(rules: Rules, seed: u64) -> String {
    format!("seed={seed}&{rules}").trim_end_matches('&').into()
}

/// Whether the text is meant as a link, or as the fragment of a seed.
pub(crate) fn is_link(text: &str) -> bool {
    let fragment = own_fragment(text);
    let starts =
        ["seed=", "size=", "four-percent=", "target=", "chain&", "walls=", "evil&", "time-limit="];
    starts.iter().any(|start| fragment.starts_with(start))
        || fragment.parse::<Replay>() != Err(ParseReplayError::NotAReplay)
}

/// What follows a link's `#`, without the parameters that were added on its way.
fn own_fragment(link: &str) -> String {
    let parts = link.rsplit('#').next().unwrap_or(link).trim().split(['&', '?']);
    let is_tracking =
        |part: &str| part.contains('=') && TRACKING.split(' ').any(|start| part.starts_with(start));
    let own = parts.filter(|part| !part.is_empty() && !is_tracking(part));
    Vec::from_iter(own).join("&")
}

/// In a chat, a link runs into the end of its sentence.
fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|c: char| {
        c.is_whitespace() || ".,;:!?)]>\"'。，、；：！？）】》」”’…～".contains(c)
    })
}

pub(super) fn replay(text: &str) -> Result<Replay, ParseReplayError> {
    text.parse()
        .or_else(|error| without_punctuation(&own_fragment(text)).parse().map_err(|_| error))
}

pub(super) fn played(
    replay: Result<Replay, ParseReplayError>,
    language: Language,
) -> Result<Parsed, String> {
    Parsed::replay(&replay.map_err(|error| language.replay_text_error(&error))?, language)
}

/// Reads a whole link, or only what follows its `#`, as a seed or a replay.
pub(crate) fn read(link: &str, language: Language) -> Result<Parsed, String> {
    let fragment = &own_fragment(link);
    if !fragment.contains('=') {
        return played(replay(fragment), language);
    }
    let (seeds, options): (Vec<_>, _) =
        without_punctuation(fragment).split('&').partition(|part| part.starts_with("seed="));
    let rules = options.join("&").parse().map_err(|error| language.rules_text_error(&error))?;
    let seed = seeds.last().and_then(|it| it.strip_prefix("seed="));
    Ok(Parsed::Seed(rules, language.read_seed(seed.ok_or(language.link_has_no_seed())?)?))
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;

    #[test]
    fn a_seed_link_carries_every_rule() {
        let rules =
            "size=5x3&four-percent=35&target=64&chain&walls=2&evil&time-limit=9".parse().unwrap();
        for rules in [Rules::default(), rules] {
            let link = format!("https://example.org/2048/#{}", seed_fragment(rules, u64::MAX));
            assert_eq!(read(&link, Language::ENGLISH), Ok(Parsed::Seed(rules, u64::MAX)));
        }
    }

    #[test]
    fn neither_the_end_of_a_sentence_nor_tracking_is_part_of_a_link_or_a_replay() {
        let replay = Game::new(1).replay().to_string();
        let links =
            ["seed=7", "seed=7&chain", &replay].map(|it| format!("https://example.org/#{it}"));
        for text in links.iter().chain([&replay]) {
            let read = |end| Parsed::read(&format!("{text}{end}"), Language::ENGLISH).unwrap();
            for end in [".", "。", "!!", "），", ").\n", "&utm_source=x", "?fbclid=a.b&_wv=1"] {
                assert_eq!(read(end), read(""));
            }
        }
    }

    #[test]
    fn a_damaged_link_is_refused_with_its_cause() {
        let replay = Game::new(1).replay().to_string();
        for (link, cause) in [
            ("seed=7&siz", "\"siz\""),
            ("seed=7&size=9", "9"),
            ("seed=-1", "-1"),
            ("size=5x5", "no seed"),
            (&replay[..replay.len() - 2], "cut off"),
        ] {
            let error = read(link, Language::ENGLISH).unwrap_err();
            assert!(error.contains(cause), "{link}: {error}");
        }
    }
}

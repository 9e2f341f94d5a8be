//! Stored rules: a 0, and then their text. Earlier files have the width in place of that 0, and then
//! the height, the percent of fours and `chain`.

use std::fmt;

use engine::Rules;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::RuleSet;

pub struct RulesForm(String);

impl RulesForm {
    pub fn check(self) -> Option<Rules> {
        self.0.parse().ok()
    }
}

impl From<RuleSet> for RulesForm {
    fn from(set: RuleSet) -> Self {
        Self(set.rules().to_string())
    }
}

impl Serialize for RulesForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (0_u8, &self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RulesForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(2, EitherForm)?.map(Self).ok_or(Error::custom("cut off"))
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let Some(width @ 1..) = items.next_element::<u8>()? else { return items.next_element() };
        Ok(items.next_element::<(u8, u32, bool)>()?.map(|(height, fours, chain)| {
            let chain = if chain { "&chain" } else { "" };
            format!("size={width}x{height}&four-percent={fours}{chain}")
        }))
    }
}

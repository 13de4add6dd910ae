use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// One value, or the two ends of a range, which it includes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged, inline))]
pub(super) enum Span<T> {
    Between(T, T),
    Just(T),
}

impl<T: Copy> Span<T> {
    pub fn range(self) -> RangeInclusive<T> {
        match self {
            Self::Between(low, high) => low..=high,
            Self::Just(value) => value..=value,
        }
    }
}

impl<T: Copy> From<RangeInclusive<T>> for Span<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        Self::Between(*range.start(), *range.end())
    }
}

// Written out, since a derived untagged enum would not say what is wrong with the value.
impl<'de, T: DeserializeOwned> Deserialize<'de> for Span<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let span = match Value::deserialize(deserializer)? {
            ends @ Value::Array(_) => {
                serde_json::from_value(ends).map(|(low, high)| Self::Between(low, high))
            }
            value => serde_json::from_value(value).map(Self::Just),
        };
        let advice = "a range is one value, or a list of its two ends";
        span.map_err(|error| D::Error::custom(format!("{error}; {advice}")))
    }
}

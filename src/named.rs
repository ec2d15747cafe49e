//! Choices that flags, files and menus all spell the same way.
//!
//! The module doubles as a serde adapter: `#[serde(with = "named")]`.

use serde::{Deserialize, Deserializer, Serializer, de};

/// A small set of choices, each with a name and a line of explanation.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn about(self) -> &'static str;

    /// The choice of this name. The error lists the names there are.
    fn from_name(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|choice| choice.name()).collect();
            format!("expected one of {}", names.join(", "))
        })
    }
}

pub(crate) fn serialize<T: Named, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(choice.name())
}

pub(crate) fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::from_name(&String::deserialize(from)?).map_err(de::Error::custom)
}

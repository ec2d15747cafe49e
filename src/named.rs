//! Choices that flags, JSON and files all spell the same way.

use strum::VariantArray;

/// A small set of choices, each with a stable name. What a player reads is in `messages`.
///
/// An enum gets this by deriving strum's `IntoStaticStr` and `VariantArray`. Its variants' names
/// are then in users' files and scripts, so keep the old spelling when renaming one.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// Every name, for an error that lists them.
    fn names() -> String {
        Self::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join(", ")
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Named for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

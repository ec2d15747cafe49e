/// A direction in any ordered list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Back, Self::Forward];

    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Back => Self::Forward,
            Self::Forward => Self::Back,
        }
    }

    /// `from` moved by `distance`, stopping at 0 and at `last`.
    pub(crate) fn moved(self, from: usize, distance: usize, last: usize) -> usize {
        match self {
            Self::Back => from.saturating_sub(distance),
            Self::Forward => from.saturating_add(distance).min(last),
        }
    }

    /// The neighbour of `current` among `choices`, wrapping at the ends.
    pub(crate) fn cycled<T: Copy + PartialEq>(self, current: T, choices: &[T]) -> T {
        let Some(index) = choices.iter().position(|&choice| choice == current) else {
            return current;
        };
        let distance = if self == Self::Back { choices.len() - 1 } else { 1 };
        choices[(index + distance) % choices.len()]
    }
}

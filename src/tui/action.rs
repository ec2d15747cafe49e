//! What the player can ask for, whichever key or click asked.

use crossterm::event::KeyCode;
use tui_input::InputRequest;

use crate::ai::Cell;
use crate::game::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    // Anywhere.
    Quit,
    Back,
    Help,
    NextTheme,

    // Menus, lists and forms.
    Select(Direction),
    Page(Direction),
    Change(Direction),
    Choose(usize),
    Confirm,
    Edit(InputRequest),
    SwitchView,

    // A game.
    Take(End),
    Scroll(Direction),
    SkipPause,
    Undo,
    ToggleHints,
    ToggleTutor,
    Decline,
    Reveal,
    Again,
    SwapSeats,
    Next,
    Review,

    // A game that plays by itself.
    Pause,
    Step(Direction),
    Jump(Direction),
    Speed(Direction),
    Mistake(Direction),
    TakeOver,

    // The tables.
    ToggleTables,
    Cursor(End, Direction),
    Skip(Direction),
    Point(Cell),
    Fill,
    Diagonal(Direction),
}

/// A direction in any ordered list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// The key that a turn of the mouse wheel stands for.
    pub(super) const fn arrow(self) -> KeyCode {
        match self {
            Self::Back => KeyCode::Up,
            Self::Forward => KeyCode::Down,
        }
    }

    /// `from` moved by `distance`, stopping at 0 and at `last`.
    pub(super) fn moved(self, from: usize, distance: usize, last: usize) -> usize {
        match self {
            Self::Back => from.saturating_sub(distance),
            Self::Forward => from.saturating_add(distance).min(last),
        }
    }

    /// The neighbour of `current` among `choices`, going round at the ends.
    pub(super) fn cycled<T: Copy + PartialEq>(self, current: T, choices: &[T]) -> T {
        let Some(index) = choices.iter().position(|&choice| choice == current) else {
            return current;
        };
        let distance = if self == Self::Back { choices.len() - 1 } else { 1 };
        choices[(index + distance) % choices.len()]
    }
}

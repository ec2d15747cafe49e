//! How values are handed to Fluent.

use std::path::PathBuf;

use fluent_bundle::FluentValue;
use jiff::civil::Date;

use super::Form;
use crate::ai::{Cell, Grade, Player, Seed, Table};
use crate::deal::{FirstMover, Level, Tool, Values};
use crate::dp::change::ChangeMethod;
use crate::game::{Card, End, Margin, Pick, Points, Rules, Seat};
use crate::named::Named;
use crate::solve::Method;

/// What a seat is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Name {
    You,
    Ai,
    First,
    Second,
}

impl From<Seat> for Name {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::First,
            Seat::Second => Self::Second,
        }
    }
}

/// The cards of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Taken(pub(crate) Vec<Card>);

/// A limit, which is written with commas: `5,000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grouped(pub(crate) usize);

/// Of a longer list, only so many numbers are given from each end.
const EACH_END: usize = 5;

/// `4, -12`, with `...` for the middle of a long list.
pub(crate) fn listed<T: ToString>(values: &[T]) -> String {
    let spell = |values: &[T]| Vec::from_iter(values.iter().map(T::to_string)).join(", ");
    // Leaving out a single number would save nothing.
    if values.len() <= 2 * EACH_END + 1 {
        return spell(values);
    }
    format!("{}, ..., {}", spell(&values[..EACH_END]), spell(&values[values.len() - EACH_END..]))
}

/// Every value, with a space between two.
pub(crate) fn spaced(values: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(" ")
}

/// A field of a message.
pub(super) trait Argument {
    /// `form` is the outer message's, for a field that is itself a message.
    fn value(&self, form: Form) -> FluentValue<'static>;
}

/// Implements [`Argument`] for each list of types, with the closure that follows it.
macro_rules! arguments {
    ($($($kind:ty),+ => |$this:ident| $value:expr;)+) => {$($(
        impl Argument for $kind {
            fn value(&self, _: Form) -> FluentValue<'static> {
                let $this = self;
                $value.into()
            }
        }
    )+)+};
}

arguments! {
    // Counts are numbers, so that they can select a plural.
    usize, u64, u32, u16, u8 => |count| *count;
    // Fluent's numbers are doubles, which would round a large total.
    Points, Card, Margin, Seed, Values, Cell, Date, bool => |value| value.to_string();
    // A choice is its stable name, on which the catalogue selects a word.
    Name, End, Seat, Level, Player, FirstMover, Method, ChangeMethod, Grade, Table, Tool
        => |choice| choice.name();
    Grouped => |limit| with_commas(limit.0);
    // Where a move takes from: `left`, `right` or `ring`.
    Pick => |pick| if let Pick::Cards(end, _) = pick { end.name() } else { "ring" };
    // `plain`, `ring`, `any`, or the most cards that a move takes.
    Rules => |rules| rules.to_string().trim_start_matches("take ").to_owned();
    // Any other text may come from a file or an argument.
    String, &'static str => |text| escaped(text);
    char => |character| escaped(&character.to_string());
    PathBuf => |path| escaped(&shortened(&path.to_string_lossy(), 400));
}

fn with_commas(number: usize) -> String {
    if number < 1_000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1_000), number % 1_000)
    }
}

/// Text with every character that a terminal might obey written as an escape sequence.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// At most `longest` characters, and `...` if there were more.
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

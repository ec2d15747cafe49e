//! From a message to its text.

use std::fmt;

use fluent_bundle::FluentValue;
use unicode_width::UnicodeWidthStr;

use super::Message;
use super::argument::{Argument, Taken, listed};
use super::catalogue::Form;
use crate::game::{Pick, Rules};

/// Declares [`Message`]. A variant's name is its id in the catalogue, so one search finds both.
macro_rules! messages {
    ($($id:ident $({ $($field:ident: $kind:ty),+ })?,)+) => {
        /// Something to tell the player, not yet in words.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Message {
            $($id $({ $($field: $kind),+ })?,)+
            /// A lesson's text, with the numbers that its variables name.
            Lesson { id: String, numbers: Vec<(&'static str, Points)> },
            /// Whole sentences that make one paragraph.
            Paragraph(Vec<Message>),
            /// Messages on a line each.
            Lines(Vec<Message>),
        }

        impl Message {
            pub(crate) fn text(&self, form: super::Form) -> String {
                use super::message::joined;
                use super::{argument::Argument, catalogue};

                let (id, fields): (_, &[(_, &dyn Argument)]) = match self {
                    $(Self::$id $({ $($field),+ })? => {
                        (stringify!($id), &[$($((stringify!($field), $field)),+)?])
                    })+
                    Self::Lesson { id, numbers } => {
                        let values = numbers.iter().map(|(name, number)| (*name, number.value(form)));
                        return catalogue::format(id, form, &values.collect());
                    }
                    Self::Paragraph(sentences) => return joined(sentences, &Self::SentenceGap.text(form), form),
                    Self::Lines(lines) => return joined(lines, "\n", form),
                };
                let values = fields.iter().map(|(name, field)| (*name, field.value(form)));
                catalogue::format(id, form, &values.collect::<fluent_bundle::FluentArgs<'_>>())
            }
        }

        /// Each message's id and fields.
        #[cfg(test)]
        pub(super) const SIGNATURES: &[(&str, &[&str])] =
            &[$((stringify!($id), &[$($(stringify!($field)),+)?])),+];
    };
}

pub(super) use messages;

impl Message {
    /// A move as it is typed: `left`, `left 2` or `card 5`.
    pub(crate) const fn move_name(rules: Rules, pick: Pick) -> Self {
        match pick {
            Pick::Opening(index) => Self::MoveOpening { number: index + 1 },
            Pick::Cards(end, count) if rules.takes_several() => Self::MoveSeveral { end, count },
            Pick::Cards(end, _) => Self::EndWord { end },
        }
    }
}

/// A width, as in `{message:9}`, is in columns of the terminal.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text(Form::Usual);
        let padding = " ".repeat(f.width().unwrap_or(0).saturating_sub(text.width()));
        match f.align() {
            Some(fmt::Alignment::Right) => write!(f, "{padding}{text}"),
            _ => write!(f, "{text}{padding}"),
        }
    }
}

/// A message inside another is worded as usual, unless the whole is short or for `--plain`.
const fn inner(form: Form) -> Form {
    match form {
        Form::Plain | Form::Short => form,
        Form::Usual | Form::About | Form::Label => Form::Usual,
    }
}

/// Messages with a separator between them. One whose short form is empty is left out.
pub(super) fn joined(messages: &[Message], separator: &str, form: Form) -> String {
    let mut texts = Vec::from_iter(messages.iter().map(|message| message.text(inner(form))));
    if form == Form::Short {
        texts.retain(|text| !text.is_empty());
    }
    texts.join(separator)
}

impl Argument for Box<Message> {
    fn value(&self, form: Form) -> FluentValue<'static> {
        self.text(inner(form)).into()
    }
}

impl Argument for Taken {
    fn value(&self, form: Form) -> FluentValue<'static> {
        match &self.0[..] {
            [card] => Argument::value(card, form),
            cards => Message::SeveralCards { cards: listed(cards) }.text(inner(form)).into(),
        }
    }
}

/// The messages as a list, with the language's own separator.
impl Argument for Vec<Message> {
    fn value(&self, form: Form) -> FluentValue<'static> {
        joined(self, &Message::ListGap.text(form), form).into()
    }
}

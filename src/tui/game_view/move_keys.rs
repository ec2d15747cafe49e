//! Choosing a move with the keys: an end, how many cards, or a card of a ring.

use super::keys::SIDEWAYS;
use crate::game::{End, Pick, Position, Rules, Span};
use crate::messages::Message;
use crate::state::Direction;
use crate::tui::Key::{Char, Down, Enter, Up};
use crate::tui::keymap::{Binding, DIGITS};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum ChooserAction {
    Take(Pick),
    Select(usize),
}

/// The selected card of a ring, or the innermost card that an arrow would take. Both count from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Chooser(pub(super) usize);

impl Chooser {
    /// What the help says of the moves, unless they are the usual ones.
    pub(super) const fn about(position: Position) -> Option<Message> {
        match position.rules() {
            Rules::Plain => None,
            Rules::Ring => Some(Message::AboutRing),
            Rules::Take(_) => Some(Message::AboutTake),
        }
    }

    pub(super) fn bindings(self, position: Position) -> Vec<Binding<ChooserAction>> {
        let Some(cards) = position.remaining().map(Span::count) else { return Vec::new() };
        let Self(selected) = self;
        let rules = position.rules();
        let count = selected + 1;
        let take = End::ALL.map(|end| ChooserAction::Take(Pick::Cards(end, count)));
        match rules {
            Rules::Plain => vec![Binding::new(SIDEWAYS, take, Message::KeyTake)],
            Rules::Ring => {
                let around =
                    [cards - 1, 1].map(|step| ChooserAction::Select((selected + step) % cards));
                let open = [ChooserAction::Take(Pick::Opening(selected))];
                vec![
                    Binding::new(SIDEWAYS, around, Message::KeyGoRound),
                    Binding::new(&[Enter], open, Message::KeyOpenRing),
                ]
            }
            Rules::Take(_) => {
                let most = rules.limit().min(cards);
                let change = |way: Direction| {
                    ChooserAction::Select(way.reversed().moved(selected, 1, most - 1))
                };
                let digits = &DIGITS[..most.min(DIGITS.len())];
                let by_number = Vec::from_iter((0..digits.len()).map(ChooserAction::Select));
                vec![
                    Binding::new(SIDEWAYS, take, Message::KeyTakeSeveral { count }),
                    Binding::pair(&[Up, Down, Char('+'), Char('-')], change, Message::KeyHowMany),
                    Binding::new(digits, by_number, Message::KeyHowManyByNumber).help_only(),
                ]
            }
        }
    }
}

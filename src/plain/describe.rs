//! The board as lines of text.

use crate::game::{Card, End, Rules};
use crate::messages::{Message, spaced};
use crate::state::GameState;

/// A longer row is read out by its ends, with this many cards at each.
pub(super) const EACH_END: usize = 12;

/// Each card after its number, as in `1:13 2:7`.
pub(super) fn numbered(cards: &[Card]) -> String {
    spaced(cards.iter().zip(1..).map(|(card, number)| format!("{number}:{card}")))
}

/// The cards that remain, with at most `each_end` from either end.
pub(super) fn row(game: &GameState, each_end: usize) -> Option<Message> {
    let cards = &game.row().cards()[game.remaining()?.indices()];
    if !game.has_ends() && cards.len() <= each_end.saturating_mul(2) {
        return Some(Message::PlainRing { cards: numbered(cards) });
    }
    Some(match cards.len().saturating_sub(each_end.saturating_mul(2)) {
        0 => Message::PlainRow { cards: spaced(cards) },
        hidden => {
            let start = spaced(&cards[..each_end]);
            let finish = spaced(&cards[each_end + hidden..]);
            Message::PlainLongRow { start, hidden, finish }
        }
    })
}

/// The row, the scores and the prediction. A finished game has none.
pub(super) fn position(game: &GameState, with_prediction: bool) -> Vec<Message> {
    let Some(row) = row(game, EACH_END) else { return Vec::new() };
    let seats = [game.side(), game.side().other()];
    let [own, other] = seats.map(|seat| Message::SeatName { who: game.name(seat) }.into());
    let [own_score, other_score] = seats.map(|seat| game.position().score(seat));
    let scores = Message::PlainScores { own, own_score, other, other_score };
    let prediction = with_prediction.then(|| game.commentary().standing_sentence());
    vec![row, Message::Paragraph([scores].into_iter().chain(prediction).collect())]
}

pub(super) fn ask_move(game: &GameState) -> Option<Message> {
    let span = game.remaining()?;
    let who = game.name(game.turn()?);
    let [left, right] = End::ALL.map(|end| game.row().at(span, end));
    Some(match game.position().rules() {
        Rules::Ring => Message::AskOpening { who, count: span.count() },
        _ if span.count() == 1 => Message::AskLastCard { who, card: left },
        rules => match rules.limit().min(span.count()) {
            1 => Message::AskMove { who, left, right },
            most => Message::AskSeveral { who, most },
        },
    })
}

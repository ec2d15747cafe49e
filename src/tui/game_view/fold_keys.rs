//! The keys for folding.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};

use super::keys::SIDEWAYS;
use crate::messages::Message;
use crate::state::{Direction, FoldCommand, GameState, OwnFolds};
use crate::tui::keymap::Binding;

fn step() -> Binding<FoldCommand> {
    Binding::pair(&[Char('['), Char(']')], FoldCommand::Step, Message::KeyStepFolds).help_only()
}

/// While the player is choosing a peak.
pub(super) fn choosing() -> Vec<Binding<FoldCommand>> {
    let [back, forward] = Direction::BOTH.map(FoldCommand::Step);
    vec![
        Binding::pair(SIDEWAYS, FoldCommand::Cursor, Message::KeyChoosePeak),
        Binding::new(&[Enter], [FoldCommand::AtCursor], Message::KeyFoldPeak),
        Binding::new(&[Char('u'), Backspace], [back], Message::KeyUnfold),
        Binding::new(&[Char(' ')], [forward], Message::KeyShowFold),
        Binding::new(&[Esc, Char('f')], [FoldCommand::Stop], Message::KeyStopFolding),
        step(),
    ]
}

/// On the player's turn. Straight after the last fold, undo and Esc still apply to the folding.
pub(super) fn in_play(game: &GameState) -> Vec<Binding<FoldCommand>> {
    let mut bindings =
        vec![Binding::new(&[Char('f')], [FoldCommand::Begin], Message::KeyFold), step()];
    if game.is_folding() && game.own_folds().is_some_and(|own| !own.folding().folds().is_empty()) {
        let back = [FoldCommand::Step(Direction::Back)];
        bindings.push(Binding::new(&[Char('u'), Backspace], back, Message::KeyUnfold));
        bindings.push(Binding::new(&[Esc], [FoldCommand::Stop], Message::KeyStopFolding));
    }
    bindings
}

/// In a playback. After the last fold, `f` shows them all again.
pub(super) fn in_playback(game: &GameState) -> Vec<Binding<FoldCommand>> {
    let is_complete = game.own_folds().is_some_and(OwnFolds::is_complete);
    let next = if is_complete { FoldCommand::Stop } else { FoldCommand::Step(Direction::Forward) };
    vec![Binding::new(&[Char('f')], [next], Message::KeyNextFold), step()]
}

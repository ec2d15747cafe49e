//! What is said to the player during a game, and after it.

use super::PlayState;
use crate::ai::Player;
use crate::messages::Message;
use crate::state::{Activity, EndSummary, Note, Suggestion, Tone};

impl PlayState {
    pub(super) fn running_notes(&self) -> Vec<Note> {
        let game = &self.game;
        if let Some(question) = self.question() {
            return Note::list([(Tone::Prompt, Some(question))]);
        } else if game.is_folding() {
            return game.coaching(false);
        }
        let mut notes = Note::list([(Tone::Normal, game.last_move())]);
        // With the folds on the board, a sentence about the row before the mistake would clash.
        notes.extend(self.mistake_notes(!self.shows_folds()));
        notes.extend(Note::list([
            (Tone::Aside, self.replay_warning()),
            (Tone::Important, self.aim()),
            (Tone::Prompt, self.losing_move().and(Some(Message::WinGone))),
        ]));
        if game.is_persons_turn() {
            notes.extend(game.coaching(self.shows_folds()));
        }
        notes
    }

    fn best_possible(&self) -> Option<Message> {
        Some(Message::BestPossible { player: self.game.opponent(), result: self.best_possible? })
    }

    /// What there is to play for, until a person has moved.
    pub(crate) fn aim(&self) -> Option<Message> {
        let aim = self.game.aim().filter(|_| self.choices.prediction)?;
        Some(if self.is_newcomer { Message::Paragraph(vec![aim, Message::ParMeans]) } else { aim })
    }

    /// Says that a game which looks as if it counted does not, until its first move.
    pub(crate) fn replay_warning(&self) -> Option<Message> {
        let is_plain_play = !self.is_assisted() && self.game.opponent() == Player::PERFECT;
        (self.is_replay() && is_plain_play && !self.game.has_person_moved())
            .then_some(Message::NowReplay)
    }

    /// What there is to say once the game is over.
    pub(crate) fn closing_notes(&self) -> Vec<Note> {
        let (game, EndSummary { first_win, suggestion, share, is_counted }) =
            (&self.game, &self.summary);
        let is_counted = is_counted.filter(|_| self.recorder.is_at_stake());
        let options = self.recorder.options();
        let praise = first_win.map(|level| Message::FirstWin { level }).or_else(|| {
            (is_counted == Some(true) && game.beat_perfect_ai()).then_some(Message::BeatPerfectAi)
        });
        // The lines to share already give the result against par, and name the deal by its date.
        let is_shared = !share.is_empty() && is_counted == Some(true);
        let mut notes = Note::list([
            (Tone::Good, praise),
            (
                Tone::Normal,
                (options.conceded && options.is_counted()).then_some(Message::WasConceded),
            ),
            (Tone::Normal, (is_counted == Some(false)).then_some(Message::WinVoided)),
            (Tone::Important, (!is_shared).then(|| game.against_par())),
            (Tone::Normal, self.best_possible()),
            (Tone::Prompt, suggestion.map(Suggestion::message)),
            (Tone::Aside, game.replay_command(self.mode).filter(|_| share.is_empty())),
        ]);
        notes.extend(Note::list(share.iter().map(|line| (Tone::Normal, Some(line.clone())))));
        notes
    }

    pub(crate) fn question(&self) -> Option<Message> {
        self.pending.and(Some(match self.questioned_move() {
            Some(graded) if self.choices.prediction => {
                let (card, best, result) =
                    (self.game.taken(graded.made), graded.best_result(), graded.result);
                Message::TutorQuestion { card, best, result }
            }
            Some(graded) => Message::TutorQuestionInSuspense { card: self.game.taken(graded.made) },
            None => Message::HelpQuestion,
        }))
    }

    /// What the latest move by a person cost, if it cost anything.
    pub(super) fn mistake_notes(&self, says_why: bool) -> Vec<Note> {
        let mistake = self.game.last_mistake().filter(|_| self.shows_prediction());
        let why = mistake
            .filter(|_| says_why)
            .map(|mistake| self.game.why(&mistake, self.game.name(mistake.made.seat)));
        Note::list([
            (Tone::Bad, mistake.map(|mistake| self.game.gave_away(&mistake))),
            (Tone::Normal, why),
        ])
    }
}

//! What is said to the player during a game, and after it.

use super::PlayState;
use crate::messages::Message;
use crate::state::{Activity, Attempt, EndSummary, Mode, Note, Suggestion, Tone};

impl PlayState {
    /// What has just happened, and then what to do about it.
    pub(super) fn running_notes(&self, knows_folds: bool) -> Vec<Note> {
        let game = &self.game;
        if let Some(question) = self.question() {
            return vec![Note::new(Tone::Prompt, question)];
        } else if game.is_folding() {
            return game.peaks().folding_notes();
        }
        let mistake = game.last_mistake().filter(|_| self.shows_prediction());
        let warning =
            self.warning().filter(|_| self.attempt().is_replay() && !game.has_person_moved());
        let news = match (mistake, warning.or_else(|| self.aim())) {
            (Some(index), _) => Some(Note::new(Tone::Bad, game.commentary().mistake(index))),
            (None, Some(opening)) => Some(Note::new(Tone::Normal, opening)),
            (None, None) => game.commentary().last_move().map(|last| Note::new(Tone::Aside, last)),
        };
        let hint = game
            .coach()
            .hint(self.hints(), knows_folds)
            .map(|hint| Note::new(Tone::Important, hint));
        let help =
            hint.or_else(|| game.peaks().folding_notes().pop()).filter(|_| game.is_persons_turn());
        let reminder = self.win_lost().filter(|_| self.losing_move != mistake);
        let reminder = reminder.map(|reminder| Note::new(Tone::Normal, reminder));
        news.into_iter().chain(help.or(reminder)).collect()
    }

    /// Which move lost the win, if one did.
    fn win_lost(&self) -> Option<Message> {
        let index = self.losing_move.filter(|_| self.shows_prediction())?;
        let card = self.game.taken(self.game.moves()[index]);
        Some(Message::WinLostAt { number: index + 1, card })
    }

    fn best_possible(&self) -> Option<Message> {
        Some(Message::BestPossible { player: self.game.opponent(), result: self.best_possible? })
    }

    /// What there is to play for, until a person has moved.
    pub(crate) fn aim(&self) -> Option<Message> {
        let aim = self.game.commentary().aim().filter(|_| self.choices.prediction)?;
        Some(if self.is_newcomer { Message::Paragraph(vec![aim, Message::ParMeans]) } else { aim })
    }

    /// Why a game that looks as if it counted does not.
    pub(crate) fn warning(&self) -> Option<Message> {
        let looks_counted =
            self.mode == Mode::Play && Attempt::against(self.game.opponent()).counts();
        let is_taken_over = self.game.preset_moves() > 0;
        (looks_counted && !is_taken_over && !self.attempt().counts())
            .then(|| self.attempt().reason())
    }

    /// How the game went, and then what to do next.
    pub(crate) fn closing_notes(&self) -> Vec<Note> {
        let unread = EndSummary::default();
        let &EndSummary { first_win, suggestion, streak, .. } = self.summary().unwrap_or(&unread);
        let mut verdict = Vec::from_iter(self.win_lost());
        verdict.push(match first_win {
            Some(level) => Message::FirstWin { level },
            None => self.game.commentary().against_par(),
        });
        verdict.extend(streak.map(|streak| Message::DailyStreakNow { streak }));
        let remark = if self.game.is_won() && self.attempt().is_conceded() {
            Some(self.attempt().reason())
        } else if self.has_lost_its_count {
            Some(Message::OpenedElsewhere)
        } else {
            self.best_possible()
        };
        let tone = if self.game.is_won() { Tone::Good } else { Tone::Important };
        Note::list([
            (tone, Some(Message::Paragraph(verdict))),
            (Tone::Normal, remark),
            (Tone::Prompt, suggestion.map(Suggestion::message)),
        ])
    }

    pub(crate) fn question(&self) -> Option<Message> {
        self.pending?;
        Some(match self.questioned_move() {
            Some(graded) if self.choices.prediction => {
                let card = self.game.taken(graded.made);
                Message::TutorQuestion { card, best: graded.best_result(), result: graded.result }
            }
            Some(graded) => Message::TutorQuestionInSuspense { card: self.game.taken(graded.made) },
            None if self.asks_to_leave() => Message::LeaveQuestion,
            None => Message::HelpQuestion,
        })
    }
}

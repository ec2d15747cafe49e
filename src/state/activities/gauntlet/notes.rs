//! What is said to the player during a run, and after it.

use super::answers::Answers;
use super::run::PARS_FOR_A_TOOL;
use super::{GauntletScene, GauntletState, Overlay};
use crate::ai::Seed;
use crate::deal::{Round, Tool, ToolUse};
use crate::game::Margin;
use crate::messages::{Message, listed};
use crate::state::{Activity, Note, RunScore, RunStep, Tone};

impl GauntletState {
    pub(super) fn scene_notes(&self, knows_folds: bool) -> Vec<Note> {
        if self.can_fold() && self.game().is_folding() {
            return self.folding_notes();
        }
        if let Some(Overlay::Answers(answers)) = &self.overlay {
            let explanation = knows_folds.then(|| answers.explanation());
            return Note::list([
                (Tone::Important, Some(answers.list())),
                (Tone::Normal, explanation),
            ]);
        }
        let question = (Tone::Prompt, self.question());
        Note::list(match self.scene() {
            GauntletScene::Choosing => match self.latest_miss() {
                Some(miss) => [(Tone::Bad, Some(miss)), question],
                None => [(Tone::Important, Some(self.task())), question],
            },
            GauntletScene::Previewing(tool_use) => match self.objection(tool_use) {
                Some(objection) => [(Tone::Normal, Some(objection)), (Tone::Normal, None)],
                None => [question, (Tone::Normal, self.stake())],
            },
            GauntletScene::Playing => {
                let kept_folds =
                    self.folding_notes().pop().filter(|_| self.game().is_persons_turn());
                [self.news(), (Tone::Normal, kept_folds.map(|note| note.message))]
            }
            GauntletScene::Undoing { .. } => [(Tone::Bad, self.mistake()), question],
            GauntletScene::Won => [(Tone::Good, self.verdict()), question],
            GauntletScene::Over if self.run.is_finished() => {
                [(Tone::Good, Some(Message::GauntletFinished)), (Tone::Normal, None)]
            }
            GauntletScene::Over => {
                [(Tone::Bad, self.last_setback()), (Tone::Important, Some(self.closing_words()))]
            }
            GauntletScene::GivingUp | GauntletScene::Answers | GauntletScene::Summary => {
                [question, (Tone::Normal, None)]
            }
        })
    }

    /// Before a row has been turned, its last fold leaves the sharing out to the player.
    pub(super) fn folding_notes(&self) -> Vec<Note> {
        let mut notes = self.game().peaks().folding_notes();
        let is_choosing = self.run.turned_by().is_none();
        if let Some(own) = self.game().own_folds().filter(|own| is_choosing && own.is_complete()) {
            let seat = self.round().seat;
            let row = listed(&own.folding().values());
            notes.pop();
            notes.push(Note::new(Tone::Prompt, Message::GauntletShareOut { seat, row }));
        }
        notes
    }

    pub(crate) const fn task(&self) -> Message {
        let Round { number, seat, .. } = *self.round();
        match number {
            1 => Message::GauntletFirstTask { seat },
            Round::FIRST_HARD => Message::GauntletHardTask { seat },
            Round::LAST => Message::GauntletLastTask { seat },
            _ => Message::GauntletTask { seat },
        }
    }

    /// What the player is being asked, unless it is only for a move.
    pub(crate) fn question(&self) -> Option<Message> {
        Some(match self.scene() {
            GauntletScene::Choosing => Message::GauntletHowTo { tool: self.selected()? },
            GauntletScene::Previewing(ToolUse { tool, index }) => Message::GauntletUseQuestion {
                tool,
                count: index + 1,
                card: self.round().row[index],
                changed: self.game().row()[index],
            },
            GauntletScene::Undoing { .. } => Message::GauntletUndoQuestion,
            GauntletScene::GivingUp => Message::GauntletGiveUpQuestion,
            GauntletScene::Won => {
                let [first, second] = self.round().prizes.map(|tool| self.choice(tool).into());
                Message::GauntletPrizeQuestion { first, second }
            }
            _ => return None,
        })
    }

    fn choice(&self, tool: Tool) -> Message {
        let name = Message::GauntletTool { tool };
        if self.selected() == Some(tool) {
            Message::GauntletChoice { name: name.into() }
        } else {
            name
        }
    }

    /// What a wrong use would cost. It is said in the first round, and when it is the whole run.
    fn stake(&self) -> Option<Message> {
        let is_last = self.run.tools().len() == 1;
        (is_last || self.round().number == 1).then_some(Message::GauntletStake { is_last })
    }

    fn latest_miss(&self) -> Option<Message> {
        let &(ToolUse { tool, .. }, result) = self.run.misses().last()?;
        Some(Message::GauntletMissed { tool, result })
    }

    fn mistake(&self) -> Option<Message> {
        self.run.game.last_mistake().map(|index| self.run.game.commentary().mistake(index))
    }

    fn news(&self) -> (Tone, Option<Message>) {
        match self.mistake() {
            _ if self.has_just_turned() => (Tone::Good, Some(Message::GauntletTurned)),
            Some(mistake) => (Tone::Bad, Some(mistake)),
            None => (Tone::Aside, self.run.game.commentary().last_move()),
        }
    }

    /// How the round that has just been won was played, and what that has earned.
    pub(crate) fn verdict(&self) -> Option<Message> {
        let won = self.run.won().last()?;
        let count = self.run.wins_at_par() % PARS_FOR_A_TOOL;
        let needed = PARS_FOR_A_TOOL;
        let more = needed - count;
        // A tool that is earned in the last round comes too late.
        let is_in_reach = self.round().number + more < Round::LAST;
        Some(match count {
            0 if won.is_at_par => Message::GauntletBonus { tool: self.round().bonus, needed },
            _ if won.is_at_par && is_in_reach => Message::GauntletAtPar { more },
            _ => self.run.game.commentary().against_par(),
        })
    }

    /// The use or the move that left the player with no way to win.
    fn last_setback(&self) -> Option<Message> {
        if self.run.turned_by().is_some() {
            self.mistake().filter(|_| self.run.has_blundered())
        } else {
            self.latest_miss().filter(|_| self.run.tools().is_empty())
        }
    }

    pub(crate) fn closing_words(&self) -> Message {
        if self.run.is_finished() {
            Message::GauntletFinished
        } else if self.last_setback().is_some() && self.run.tools().is_empty() {
            Message::GauntletOutOfTools
        } else {
            Message::GauntletGivenUp
        }
    }

    /// What a step has done, for a front end that cannot redraw the notes.
    pub(super) fn events_after(&self, step: RunStep) -> Vec<Message> {
        match step {
            RunStep::Use(_) if self.run.turned_by().is_some() => vec![Message::GauntletTurned],
            RunStep::Use(_) => Vec::from_iter(self.latest_miss()),
            RunStep::Take(_) => {
                self.run.game.commentary().last_move().into_iter().chain(self.mistake()).collect()
            }
            RunStep::Undo(_) => vec![Message::TakenBack],
            RunStep::Prize(_) | RunStep::End => Vec::new(),
        }
    }

    /// The uses that turn this round's row, and why the best of them does.
    pub(crate) fn answers_as_text(&self, knows_folds: bool) -> Vec<Message> {
        Answers::new(self.round().clone(), None).as_text(knows_folds)
    }

    pub(crate) fn score(&self) -> RunScore {
        self.run.score()
    }

    pub(crate) const fn round_number(&self) -> Message {
        Message::GauntletRound { number: self.round().number, count: Round::LAST }
    }

    pub(crate) fn total(&self) -> Message {
        Message::GauntletTotal { margin: Margin(self.score().margin) }
    }

    pub(crate) const fn seed(&self) -> Seed {
        self.run.log().seed
    }

    /// The seed, if the player chose it. Any other is kept back until the run is over, since the
    /// same rows could be tried out with it for nothing.
    pub(crate) fn chosen_seed(&self) -> Option<Seed> {
        self.run.log().chosen_seed()
    }

    /// How the run stands against the personal best, if there is anything to say.
    pub(crate) fn against_best(&self) -> Option<Message> {
        let RunScore { rounds, margin } = self.best;
        if self.chosen_seed().is_some() {
            Some(Message::GauntletSetsNoBest)
        } else if rounds == 0 {
            None
        } else if self.score() == self.best {
            Some(Message::GauntletNewBest)
        } else {
            Some(Message::GauntletBest { rounds, margin: Margin(margin) })
        }
    }

    /// The result, with a mark for each round. It names no tool and no place.
    pub(crate) fn share(&self, is_ascii: bool) -> Vec<Message> {
        let [clean, costly, lost, unreached] =
            if is_ascii { ["+", "?", "x", "-"] } else { ["✓", "?", "✗", "·"] };
        let won =
            self.run.won().iter().map(|won| if won.tools_spent == 1 { clean } else { costly });
        let marks = won.chain([lost]).chain(std::iter::repeat(unreached)).take(Round::LAST);
        let RunScore { rounds, margin } = self.score();
        vec![
            Message::GauntletShareHeading { seed: self.seed() },
            Message::GauntletShareScore { rounds, count: Round::LAST, margin: Margin(margin) },
            Message::GauntletShareMarks { marks: Vec::from_iter(marks).join(" ") },
        ]
    }
}

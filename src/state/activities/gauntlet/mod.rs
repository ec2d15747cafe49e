//! The gauntlet: change a lost row once, and play the win out, ten times over.
//!
//! `run` has the rules. This file adds what the player is pointing at or being asked.

mod answers;
mod choosing;
mod notes;
mod run;

use std::cmp::Reverse;
use std::ops::Range;

use self::answers::Answers;
use self::run::{Phase, Run};
use crate::ai::Seed;
use crate::deal::{Round, Tool, ToolUse};
use crate::game::Pick;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Comparison, Direction, Effect, GameState, Note,
    ProgressEvent, RunLog, RunScore, RunStep, Save, Session, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GauntletCommand {
    Board(BoardCommand),
    /// Selects the tool to use, to pay with, or to take as a prize.
    Select(Tool),
    SelectNext(Direction),
    /// Shows the row as a use would leave it, but not its result.
    Preview(ToolUse),
    /// Previews the selected tool at the card that now has this index.
    PreviewAt(usize),
    PreviewNext(Direction),
    AskToUndo,
    AskToGiveUp,
    /// Does what is selected or asked about, or else goes on.
    Confirm,
    Cancel,
    /// To another of the uses that would have won.
    Browse(Direction),
    /// A whole step at once, as it is typed.
    Step(RunStep),
}

impl From<BoardCommand> for GauntletCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

/// What the player has before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GauntletScene {
    /// The row as dealt.
    Choosing,
    Previewing(ToolUse),
    Playing,
    /// Choosing the tool that pays for an undo. It is forced once the win is gone.
    Undoing {
        is_forced: bool,
    },
    GivingUp,
    /// Choosing a prize.
    Won,
    /// The position in which the run ended.
    Over,
    /// The uses that would have won.
    Answers,
    Summary,
}

/// Whatever is shown in place of the run's own phase.
#[derive(Debug)]
enum Overlay {
    Preview(ToolUse, GameState),
    UndoQuestion,
    GiveUpQuestion,
    Answers(Answers),
    Summary,
}

#[derive(Debug)]
pub(crate) struct GauntletState {
    run: Run,
    overlay: Option<Overlay>,
    /// The tool that the player has selected since the last step, if they have.
    selected: Option<Tool>,
    /// A use that is waiting to be saved. Its result stays hidden until then, so that neither
    /// another window nor a killed process gets a look at it for nothing.
    unsaved_use: Option<ToolUse>,
    best: RunScore,
    /// Whether a typed use is previewed before it is made.
    asks_first: bool,
}

impl GauntletState {
    /// Goes on with the unfinished run for a `chosen` seed, or for none. Else one begins.
    pub(crate) fn open(chosen: Option<Seed>, session: &mut Session) -> Self {
        let seed = chosen.unwrap_or_else(|| session.fresh_seed());
        let log = match session.progress().run(chosen) {
            Some(log) if !log.is_over() => log.clone(),
            last => RunLog {
                number: last.map_or(1, |log| log.number.saturating_add(1)),
                seed,
                is_chosen: chosen.is_some(),
                steps: Vec::new(),
            },
        };
        Self {
            run: Run::replay(log),
            overlay: None,
            selected: None,
            unsaved_use: None,
            best: session.progress().best_run,
            asks_first: session.preferences.asks_first,
        }
    }

    pub(crate) fn scene(&self) -> GauntletScene {
        match (&self.overlay, self.run.phase()) {
            (Some(Overlay::Preview(tool_use, _)), _) => GauntletScene::Previewing(*tool_use),
            (Some(Overlay::UndoQuestion), _) => GauntletScene::Undoing { is_forced: false },
            (Some(Overlay::GiveUpQuestion), _) => GauntletScene::GivingUp,
            (Some(Overlay::Answers(_)), _) => GauntletScene::Answers,
            (Some(Overlay::Summary), _) => GauntletScene::Summary,
            (None, Phase::Choosing) => GauntletScene::Choosing,
            (None, Phase::Playing) => GauntletScene::Playing,
            (None, Phase::Blundered) => GauntletScene::Undoing { is_forced: true },
            (None, Phase::Won) => GauntletScene::Won,
            (None, Phase::Over) => GauntletScene::Over,
        }
    }

    /// The round that is on the board.
    pub(crate) const fn round(&self) -> &Round {
        match &self.overlay {
            Some(Overlay::Answers(answers)) => answers.round(),
            _ => self.run.round(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.phase() == Phase::Over
    }

    /// Whether the row has been turned, and the player has yet to move on it.
    pub(crate) fn has_just_turned(&self) -> bool {
        self.scene() == GauntletScene::Playing && !self.run.game.has_person_moved()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.run.tools().first().is_some_and(|&tool| self.run.allows(RunStep::Undo(tool)))
    }

    /// How many of a tool are in hand.
    pub(crate) fn count(&self, tool: Tool) -> usize {
        self.run.tools().iter().filter(|&&held| held == tool).count()
    }

    /// The tools that can be selected now.
    pub(crate) fn choices(&self) -> Vec<Tool> {
        match self.scene() {
            GauntletScene::Choosing
            | GauntletScene::Previewing(_)
            | GauntletScene::Undoing { .. } => {
                Tool::ALL.iter().copied().filter(|&tool| self.count(tool) > 0).collect()
            }
            GauntletScene::Won => self.round().prizes.to_vec(),
            _ => Vec::new(),
        }
    }

    /// Until the player selects another, it is the one that keeps their tools even.
    pub(crate) fn selected(&self) -> Option<Tool> {
        let choices = self.choices();
        let usual = match self.scene() {
            GauntletScene::Won => choices.iter().min_by_key(|&&tool| self.count(tool)),
            _ => choices.iter().min_by_key(|&&tool| Reverse(self.count(tool))),
        };
        self.selected.filter(|tool| choices.contains(tool)).or(usual.copied())
    }

    /// The cards that the use on the board has changed. `None` while the ends are what matters.
    pub(crate) fn changed_cards(&self) -> Option<Range<usize>> {
        let row = &self.round().row;
        match &self.overlay {
            Some(Overlay::Preview(tool_use, _)) => Some(tool_use.changed_cards(row)),
            Some(Overlay::Answers(answers)) => Some(answers.shown().tool_use.changed_cards(row)),
            _ => self.run.turned_by().is_none().then_some(0..0),
        }
    }

    fn show(&mut self, overlay: Option<Overlay>) -> Update {
        self.overlay = overlay;
        Update::new(BoardChange::Jump, [])
    }

    fn select(&mut self, tool: Tool) -> Update {
        if !self.choices().contains(&tool) {
            return Update::default();
        }
        self.selected = Some(tool);
        if self.previewed().is_some() { self.show(None) } else { Update::default() }
    }

    fn log_to_save(&self) -> RunLog {
        let mut log = self.run.log().clone();
        log.steps.extend(self.unsaved_use.map(RunStep::Use));
        log
    }

    fn saves(&mut self) -> Vec<Effect> {
        let mut effects = vec![Effect::Save(Save::Run(self.log_to_save()))];
        if !self.run.log().is_chosen {
            self.best = self.best.max(self.run.score());
            effects.push(ProgressEvent::Gauntlet(self.run.score()).into());
        }
        effects
    }

    fn step(&mut self, step: RunStep) -> Update {
        if !self.run.step(step) {
            return Update::default();
        }
        self.overlay = None;
        self.selected = None;
        let board = match step {
            RunStep::Take(_) => BoardChange::Move,
            RunStep::Prize(_) => BoardChange::NewGame,
            RunStep::Use(_) | RunStep::Undo(_) | RunStep::End => BoardChange::Jump,
        };
        Update { effects: self.saves(), ..Update::new(board, self.events_after(step)) }
    }

    fn confirm(&mut self) -> Update {
        let answers =
            || Some(Overlay::Answers(Answers::new(self.run.round().clone(), self.run.turned_by())));
        match (self.scene(), self.selected()) {
            (GauntletScene::Previewing(tool_use), _) => self.commit(tool_use),
            (GauntletScene::Undoing { .. }, Some(tool)) => self.step(RunStep::Undo(tool)),
            (GauntletScene::GivingUp, _) => self.step(RunStep::End),
            (GauntletScene::Won, Some(tool)) => {
                let answers = answers();
                let update = self.step(RunStep::Prize(tool));
                self.overlay = answers;
                update
            }
            (GauntletScene::Over, _) => self.show(answers()),
            (GauntletScene::Answers, _) => self.show(self.is_over().then_some(Overlay::Summary)),
            _ => Update::default(),
        }
    }

    fn play(&mut self, command: BoardCommand) -> Update {
        let can_fold = self.can_fold();
        match (command, &mut self.overlay) {
            (BoardCommand::Fold(fold), Some(Overlay::Preview(_, game))) => game.fold(fold),
            (BoardCommand::Fold(_), Some(Overlay::Answers(_))) => {
                Update::saving([Save::Progress(ProgressEvent::AskedForFolds)])
            }
            (BoardCommand::Fold(fold), None) if self.run.phase() == Phase::Choosing => {
                self.run.game.fold(fold)
            }
            (BoardCommand::Fold(_), None) if can_fold => self.run.game.update(command),
            (BoardCommand::Take(Pick::Cards(end, 1)), None) => self.step(RunStep::Take(end)),
            (BoardCommand::AutoMove, None) if self.run.ai_move() => {
                let mut update =
                    Update::new(BoardChange::Move, self.run.game.commentary().last_move());
                update.effects = if self.run.game.is_over() { self.saves() } else { Vec::new() };
                update
            }
            (BoardCommand::Why, None) if self.run.has_blundered() => {
                let game = &self.run.game;
                Update::explain(game.last_mistake().and_then(|at| Comparison::of_move(game, at)))
            }
            _ => Update::default(),
        }
    }
}

impl Activity for GauntletState {
    type Command = GauntletCommand;

    fn game(&self) -> &GameState {
        match &self.overlay {
            Some(Overlay::Preview(_, game)) => game,
            Some(Overlay::Answers(answers)) => &answers.game,
            _ => &self.run.game,
        }
    }

    fn awaiting(&self) -> Awaiting {
        match self.scene() {
            GauntletScene::Playing => self.game().awaiting(),
            _ if self.can_fold() && self.game().is_choosing_peak() => Awaiting::Peak,
            _ => Awaiting::Nothing,
        }
    }

    fn update(&mut self, command: GauntletCommand) -> Update {
        if self.unsaved_use.is_some() {
            return Update::default();
        }
        match command {
            GauntletCommand::Board(command) => {
                let mut update = self.play(command);
                if self.run.phase() == Phase::Choosing && self.game().is_folding() {
                    update.events = self.folding_notes().into_iter().map(|it| it.message).collect();
                }
                update
            }
            GauntletCommand::Select(tool) => self.select(tool),
            GauntletCommand::SelectNext(direction) => match self.selected() {
                Some(tool) => self.select(direction.cycled(tool, &self.choices())),
                None => Update::default(),
            },
            GauntletCommand::Preview(tool_use) => self.preview(tool_use),
            GauntletCommand::PreviewAt(index) => self.preview_at(index),
            GauntletCommand::PreviewNext(direction) => self.preview_next(direction),
            GauntletCommand::AskToUndo if self.scene() == GauntletScene::Playing => {
                if self.can_undo() {
                    self.show(Some(Overlay::UndoQuestion))
                } else {
                    Update::notice(Message::GauntletCannotUndo)
                }
            }
            GauntletCommand::AskToGiveUp if !self.is_over() => {
                self.show(Some(Overlay::GiveUpQuestion))
            }
            GauntletCommand::AskToUndo | GauntletCommand::AskToGiveUp => Update::default(),
            GauntletCommand::Confirm => self.confirm(),
            GauntletCommand::Cancel => self.show(None),
            GauntletCommand::Browse(direction) => {
                if let Some(Overlay::Answers(answers)) = &mut self.overlay {
                    answers.browse(direction);
                }
                Update::default()
            }
            GauntletCommand::Step(RunStep::Use(tool_use)) => self.type_use(tool_use),
            GauntletCommand::Step(step) => self.step(step),
        }
    }

    /// Saving at once shows whether another window has gone further.
    fn begin(&mut self) -> Update {
        Update { effects: self.saves(), ..Update::default() }
    }

    fn receive_run(&mut self, saved: &RunLog) -> Option<Update> {
        let own = self.log_to_save();
        if *saved == own {
            let tool_use = self.unsaved_use.take()?;
            return Some(self.step(RunStep::Use(tool_use)));
        }
        if own.follows(saved) || own.chosen_seed() != saved.chosen_seed() {
            return None;
        }
        self.run = Run::replay(saved.clone());
        self.overlay = None;
        self.unsaved_use = None;
        Some(Update {
            board: BoardChange::NewGame,
            effects: self.saves(),
            ..Update::notice(Message::GauntletMovedOn)
        })
    }

    fn notes(&self, knows_folds: bool) -> Vec<Note> {
        self.scene_notes(knows_folds)
    }

    fn can_explain(&self) -> bool {
        self.overlay.is_none() && self.run.has_blundered()
    }

    fn celebrates(&self) -> bool {
        self.overlay.is_none() && self.run.game.is_won()
    }

    fn can_fold(&self) -> bool {
        use GauntletScene::{Choosing, Playing, Previewing};
        matches!(self.scene(), Choosing | Previewing(_) | Playing)
    }

    fn shows_prediction(&self) -> bool {
        self.scene() != GauntletScene::Summary
    }
}

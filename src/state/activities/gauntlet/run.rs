//! The rules of a run: what each step costs and earns, and when it all ends.

use crate::deal::{Round, Tool, ToolUse};
use crate::game::{Game, Margin, Outcome, Row};
use crate::named::Named;
use crate::state::{GameState, RunLog, RunScore, RunStep};

/// So many wins at par earn an extra tool. `docs/gauntlet.md` shows what other numbers would do.
pub(super) const PARS_FOR_A_TOOL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The row is still as it was dealt.
    Choosing,
    Playing,
    /// The last move gave the win away, and a tool must pay to take it back.
    Blundered,
    /// The round is won, and its prize is still to be chosen.
    Won,
    Over,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WonRound {
    pub(super) margin: Margin,
    pub(super) is_at_par: bool,
    pub(super) tools_spent: usize,
}

#[derive(Debug)]
pub(super) struct Run {
    log: RunLog,
    /// The tools in hand, in no order.
    tools: Vec<Tool>,
    won: Vec<WonRound>,
    has_ended: bool,
    round: Round,
    /// On the row as dealt, until a use has turned it.
    pub(super) game: GameState,
    /// This round's uses that did not turn the row, each with the margin that it would have left.
    misses: Vec<(ToolUse, Margin)>,
    turned_by: Option<ToolUse>,
    /// In this round.
    tools_spent: usize,
}

/// The start of a game on a round's row, or on a change of it.
pub(super) fn board(round: &Round, row: Row) -> GameState {
    GameState::from_position(Game::new(row), round.seat)
}

impl Run {
    /// A step that the rules do not allow, as in a file that was edited, changes nothing.
    pub(super) fn replay(log: RunLog) -> Self {
        let round = Round::new(log.seed, 1);
        let steps = log.steps.clone();
        let mut run = Self {
            log,
            tools: Tool::ALL.to_vec(),
            won: Vec::new(),
            has_ended: false,
            game: board(&round, round.row.clone()),
            round,
            misses: Vec::new(),
            turned_by: None,
            tools_spent: 0,
        };
        for step in steps {
            // An undo may have been bought before the AI's reply, and takes it back if not.
            if !matches!(step, RunStep::Undo(_)) {
                run.ai_move();
            }
            if run.allows(step) {
                run.carry_out(step);
            }
        }
        run.ai_move();
        run.log_any_end();
        run
    }

    pub(super) const fn log(&self) -> &RunLog {
        &self.log
    }

    pub(super) const fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn won(&self) -> &[WonRound] {
        &self.won
    }

    pub(super) fn misses(&self) -> &[(ToolUse, Margin)] {
        &self.misses
    }

    pub(super) const fn turned_by(&self) -> Option<ToolUse> {
        self.turned_by
    }

    pub(super) fn tools(&self) -> &[Tool] {
        &self.tools
    }

    pub(super) fn score(&self) -> RunScore {
        RunScore { rounds: self.won.len(), margin: self.won.iter().map(|won| won.margin.0).sum() }
    }

    pub(super) fn wins_at_par(&self) -> usize {
        self.won.iter().filter(|won| won.is_at_par).count()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.won.len() == Round::LAST
    }

    /// Whether a row that had been turned is lost again.
    pub(super) fn has_blundered(&self) -> bool {
        self.turned_by.is_some() && self.game.prediction().outcome() != Outcome::Win
    }

    pub(super) fn phase(&self) -> Phase {
        let needs_a_tool = self.turned_by.is_none() || self.has_blundered();
        if self.has_ended || self.is_finished() || needs_a_tool && self.tools.is_empty() {
            Phase::Over
        } else if self.turned_by.is_none() {
            Phase::Choosing
        } else if self.has_blundered() {
            Phase::Blundered
        } else if self.game.is_over() {
            Phase::Won
        } else {
            Phase::Playing
        }
    }

    pub(super) fn allows(&self, step: RunStep) -> bool {
        match (step, self.phase()) {
            (RunStep::Use(ToolUse { tool, index }), Phase::Choosing) => {
                self.tools.contains(&tool) && index < tool.places(&self.round.row)
            }
            (RunStep::Take(_), Phase::Playing) => self.game.is_persons_turn(),
            (RunStep::Undo(tool), Phase::Playing | Phase::Blundered) => {
                self.tools.contains(&tool) && self.game.has_person_moved()
            }
            (RunStep::Prize(tool), Phase::Won) => self.round.prizes.contains(&tool),
            (RunStep::End, phase) => phase != Phase::Over,
            _ => false,
        }
    }

    /// Returns whether the step was allowed.
    pub(super) fn step(&mut self, step: RunStep) -> bool {
        let is_allowed = self.allows(step);
        if is_allowed {
            self.log.steps.push(step);
            self.carry_out(step);
            self.log_any_end();
        }
        is_allowed
    }

    /// Returns whether it was the AI's turn.
    pub(super) fn ai_move(&mut self) -> bool {
        let has_moved = self.phase() == Phase::Playing && self.game.ai_move().is_some();
        if has_moved {
            self.count_any_win();
            self.log_any_end();
        }
        has_moved
    }

    fn carry_out(&mut self, step: RunStep) {
        match step {
            RunStep::Use(tool_use) => self.use_tool(tool_use),
            RunStep::Take(end) => {
                self.game.take(end.into());
                self.count_any_win();
            }
            RunStep::Undo(tool) => {
                self.spend(tool);
                while self.game.step_back().is_some_and(|made| made.seat != self.round.seat) {}
            }
            RunStep::Prize(tool) => {
                self.tools.push(tool);
                self.deal_next_round();
            }
            RunStep::End => self.has_ended = true,
        }
    }

    fn spend(&mut self, tool: Tool) {
        if let Some(index) = self.tools.iter().position(|&held| held == tool) {
            self.tools.remove(index);
            self.tools_spent += 1;
        }
    }

    fn use_tool(&mut self, tool_use: ToolUse) {
        let Some(row) = tool_use.apply(&self.round.row) else { return };
        self.spend(tool_use.tool);
        let game = board(&self.round, row);
        if game.par().outcome() == Outcome::Win {
            self.turned_by = Some(tool_use);
            self.game = game;
        } else {
            self.misses.push((tool_use, game.par()));
            self.game.clear_folds();
        }
    }

    /// Called after a move, so that a round is counted once.
    fn count_any_win(&mut self) {
        if !self.game.is_won() {
            return;
        }
        let margin = self.game.prediction();
        let is_at_par = margin == self.game.par();
        self.won.push(WonRound { margin, is_at_par, tools_spent: self.tools_spent });
        if is_at_par && self.wins_at_par().is_multiple_of(PARS_FOR_A_TOOL) {
            self.tools.push(self.round.bonus);
        }
    }

    fn deal_next_round(&mut self) {
        self.round = Round::new(self.log.seed, self.round.number + 1);
        self.game = board(&self.round, self.round.row.clone());
        self.misses.clear();
        self.turned_by = None;
        self.tools_spent = 0;
    }

    fn log_any_end(&mut self) {
        if self.phase() == Phase::Over && !self.log.is_over() {
            self.log.steps.push(RunStep::End);
        }
    }
}

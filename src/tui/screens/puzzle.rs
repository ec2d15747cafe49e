//! An endless run of puzzles.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::{Screen, Transition};
use crate::ai::{GradedMove, Seed};
use crate::deal::{Puzzle, Rank};
use crate::game::{Outcome, Seat};
use crate::state::{GameState, hint};
use crate::store::{Progress, ProgressEvent};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TABLES, ViewContent};
use crate::tui::keymap::Binding;
use crate::tui::theme::Role;
use crate::tui::widgets::{Detail, Note};

const NEXT: Binding = Binding::new(&[Char('n'), Enter], &[Action::Next], "go on to another puzzle")
    .labelled("next puzzle");
const SKIP: Binding =
    Binding::new(&[Char('n')], &[Action::Next], "skip to another puzzle").labelled("skip");
const RETRY: Binding =
    Binding::new(&[Char('r'), Enter], &[Action::Again], "try this puzzle again").labelled("retry");

pub(super) struct PuzzleScreen {
    puzzle: Puzzle,
    view: GameView,
    /// The move that let the win go, while its refutation is on the board.
    miss: Option<GradedMove>,
    /// Only the first try at a puzzle counts.
    first_try: bool,
    solved: bool,
    /// The rank that solving it has raised the player to.
    promotion: Option<Rank>,
    progress: Progress,
}

impl PuzzleScreen {
    pub(super) fn new(rank: Option<Rank>, seed: Option<Seed>, context: &mut Context) -> Self {
        let progress = context.progress().clone();
        let puzzle = Puzzle::new(
            rank.unwrap_or(progress.rank),
            seed.unwrap_or_else(|| context.fresh_seed()),
        );
        Self {
            view: view(&puzzle, context),
            puzzle,
            miss: None,
            first_try: true,
            solved: false,
            promotion: None,
            progress,
        }
    }

    /// Notices a miss or a solution. After a miss, perfect play runs on to show where it leads.
    fn judge(&mut self, context: &mut Context) {
        let state = &self.view.state;
        let event = if self.miss.is_some() || self.solved {
            return;
        } else if state.prediction().outcome() != Outcome::Win {
            self.miss = state.last_mistake();
            self.view.follow(&state.played_out());
            ProgressEvent::Missed
        } else if state.game().is_over() {
            self.solved = true;
            ProgressEvent::Solved
        } else {
            return;
        };
        if self.first_try {
            context.note(event);
            let before = std::mem::replace(&mut self.progress, context.progress().clone());
            self.promotion = Some(self.progress.rank).filter(|&rank| rank > before.rank);
        }
    }

    fn notes(&self) -> Vec<Note> {
        let state = &self.view.state;
        Note::collect(match self.miss {
            Some(miss) => {
                let made = miss.made;
                let line = made
                    .span
                    .without(made.end)
                    .map(|rest| state.line_phrase(rest, made.seat.other()));
                let refutation =
                    line.map(|line| format!("At best you then {}: {line}.", hint(miss.result)));
                [
                    (
                        Role::Bad,
                        Some(format!("The {} on the {} lets the win go.", made.card, made.end)),
                    ),
                    (Role::Base, refutation),
                ]
            }
            None if self.solved => {
                let praise =
                    if self.first_try { "★ Solved at the first try." } else { "Solved." };
                let promotion =
                    self.promotion.map(|rank| format!("You move up to rank {}.", rank.number()));
                [(Role::Good, Some(praise.into())), (Role::Strong, promotion)]
            }
            None if state.has_person_moved() => [
                (Role::Base, state.last_move_phrase()),
                (Role::Strong, Some("Still winning. Play it out.".into())),
            ],
            None => [
                (
                    Role::Strong,
                    Some("Only one of the two moves wins. Find it, then play the win out.".into()),
                ),
                (Role::Base, None),
            ],
        })
    }
}

fn view(puzzle: &Puzzle, context: &Context) -> GameView {
    GameView::new(GameState::set_up(puzzle.game.clone(), Seat::First), context)
}

impl Screen for PuzzleScreen {
    fn about(&self) -> &'static str {
        self.view.about(
            "A game is under way, and exactly one move wins it. Always taking the \
            bigger end will not do, though it may be right at first. Only your first try counts: \
            two solved in a row raise your rank, and a miss lowers it.",
        )
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let [_, step, ..] = self.view.playback_bindings();
        let own = match self.miss {
            Some(_) => vec![
                RETRY,
                NEXT,
                TABLES,
                if self.view.is_running() { step.unlabelled() } else { step },
            ],
            None if self.solved => vec![NEXT, RETRY, TABLES],
            None => vec![SKIP],
        };
        self.view.bindings(own, context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Next => *self = Self::new(None, None, context),
            Action::Again => {
                self.view = view(&self.puzzle, context);
                (self.miss, self.promotion, self.solved, self.first_try) =
                    (None, None, false, false);
            }
            _ => self.view.update(action, context),
        }
        self.judge(context);
        Transition::Stay
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn after_update(&mut self, context: &mut Context) {
        self.judge(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let details = [
            (format!("rank {} of {}", self.puzzle.rank.number(), Rank::TOP), 3),
            (format!("seed {}", self.puzzle.seed), 0),
            (format!("solved {}", self.progress.solved), 1),
            (format!("streak {}", self.progress.streak), 2),
        ];
        let details = details.map(|(text, priority)| Detail { text, priority }).into();
        self.view.draw(
            canvas,
            area,
            &ViewContent { details, ..self.view.content("Puzzle", self.notes()) },
        );
    }
}

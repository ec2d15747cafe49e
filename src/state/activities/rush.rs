//! A rush: one question a position, until the lives or the time run out.

use crate::ai::Seed;
use crate::deal::{Answer, Question};
use crate::game::{Game, Pick, Seat};
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Comparison, Direction, GameState, Hints, Note,
    Progress, ProgressEvent, RushKind, Tone, Update,
};

const LIVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RushCommand {
    Board(BoardCommand),
    TimeUp,
    /// Once it is over, to the next or the previous miss.
    Miss(Direction),
    Again(Seed),
}

impl From<BoardCommand> for RushCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Running,
    /// With the index of the miss that is on the board.
    Over(usize),
}

#[derive(Debug)]
pub(crate) struct RushState {
    kind: RushKind,
    seed: Seed,
    /// A run whose seed the player chose can be learned by heart, so it sets no personal best.
    counts: bool,
    /// The personal best before this run.
    best: u32,
    score: u32,
    /// Each missed question, with the answer that was given.
    misses: Vec<(Question, Answer)>,
    question: Question,
    game: GameState,
    /// Whether the latest answer was right.
    feedback: Option<(Tone, Message)>,
    stage: Stage,
}

fn board(question: &Question) -> GameState {
    GameState::from_position(Game::new(question.row.clone()), Seat::First)
}

fn chosen_move(given: Answer) -> Option<Pick> {
    if let Answer::End(end) = given { Some(end.into()) } else { None }
}

impl RushState {
    pub(crate) fn new(
        kind: RushKind,
        chosen: Option<Seed>,
        fresh: Seed,
        progress: &Progress,
    ) -> Self {
        Self {
            counts: chosen.is_none(),
            ..Self::begin(kind, chosen.unwrap_or(fresh), progress.best(kind))
        }
    }

    fn begin(kind: RushKind, seed: Seed, best: u32) -> Self {
        let question = Question::new(seed, 0);
        Self {
            kind,
            seed,
            counts: true,
            best,
            score: 0,
            misses: Vec::new(),
            game: board(&question),
            question,
            feedback: None,
            stage: Stage::Running,
        }
    }

    pub(crate) const fn kind(&self) -> RushKind {
        self.kind
    }

    pub(crate) fn is_over(&self) -> bool {
        self.stage != Stage::Running
    }

    pub(crate) const fn has_begun(&self) -> bool {
        self.feedback.is_some()
    }

    pub(crate) const fn miss_count(&self) -> usize {
        self.misses.len()
    }

    /// The score, the lives that are left and the personal best.
    pub(crate) fn facts(&self) -> [Message; 3] {
        [
            Message::RushScore { score: self.score },
            Message::RushLives { lives: LIVES - self.misses.len() },
            Message::RushBest { best: self.personal_best() },
        ]
    }

    fn personal_best(&self) -> u32 {
        if self.counts { self.best.max(self.score) } else { self.best }
    }

    pub(crate) fn rules(&self) -> Message {
        Message::RushRules { is_timed: self.kind == RushKind::Timed }
    }

    pub(crate) const fn task(&self) -> Message {
        match self.question.answer {
            Answer::End(_) => Message::RushWhichEnd,
            Answer::Margin(_) => Message::RushHowMuch,
        }
    }

    pub(crate) fn result(&self) -> Message {
        let score = self.score;
        let best = self.best;
        if !self.counts {
            Message::RushOverSeeded { score }
        } else if score > best {
            Message::RushNewBest { score }
        } else {
            Message::RushOver { score, best }
        }
    }

    /// What was answered, and what was right.
    fn explanation(&self, index: usize) -> Option<Message> {
        let (question, given) = self.misses.get(index)?;
        let number = index + 1;
        let count = self.misses.len();
        Some(match *given {
            Answer::End(end) => Message::RushMissedEnd { number, count, end },
            Answer::Margin(given) => {
                Message::RushMissedMargin { number, count, given, result: board(question).par() }
            }
        })
    }

    fn comparison(&self, index: usize) -> Option<Comparison> {
        let (question, given) = self.misses.get(index)?;
        Comparison::new(board(question), chosen_move(*given))
    }

    /// Every miss with its row and what each end leads to, as lines of text.
    pub(crate) fn miss_lines(&self, knows_folds: bool) -> Vec<Message> {
        let mut lines = Vec::new();
        for (index, (question, _)) in self.misses.iter().enumerate() {
            lines.extend(self.explanation(index));
            lines.push(Message::PlainRow { cards: question.row.to_string() });
            let Some(comparison) = self.comparison(index) else { continue };
            lines.extend(comparison.as_text());
            if knows_folds {
                lines.extend(comparison.method_as_text());
            }
        }
        lines
    }

    fn answer(&mut self, given: Answer) -> Update {
        let feedback = if given == self.question.answer {
            self.score += 1;
            (Tone::Good, Message::RushRight)
        } else {
            self.misses.push((self.question.clone(), given));
            (Tone::Bad, Message::RushWrong { lives: LIVES - self.misses.len() })
        };
        let mut update = Update::new(BoardChange::Jump, [feedback.1.clone()]);
        if feedback.0 == Tone::Good && self.personal_best() > self.best {
            update.effects.push(ProgressEvent::Rush(self.kind, self.score).into());
        }
        self.feedback = Some(feedback);
        if self.misses.len() == LIVES {
            self.show_miss(0);
        } else {
            self.question = Question::new(self.seed, self.score as usize + self.misses.len());
            self.game = board(&self.question);
        }
        update
    }

    fn show_miss(&mut self, index: usize) {
        self.stage = Stage::Over(index);
        self.game = board(self.misses.get(index).map_or(&self.question, |(question, _)| question));
    }
}

impl Activity for RushState {
    type Command = RushCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        match (self.stage, self.question.answer) {
            (Stage::Over(_), _) => Awaiting::Nothing,
            (Stage::Running, Answer::End(_)) => Awaiting::Move,
            (Stage::Running, Answer::Margin(_)) => Awaiting::Number,
        }
    }

    fn update(&mut self, command: RushCommand) -> Update {
        match (command, self.awaiting(), self.stage) {
            (RushCommand::Board(BoardCommand::Take(Pick::Cards(end, 1))), Awaiting::Move, _) => {
                return self.answer(Answer::End(end));
            }
            (RushCommand::Board(BoardCommand::Answer(margin)), Awaiting::Number, _) => {
                return self.answer(Answer::Margin(margin));
            }
            (RushCommand::Board(BoardCommand::Why), _, Stage::Over(index)) => {
                return Update::explain(self.comparison(index));
            }
            (RushCommand::TimeUp, _, Stage::Running) => self.show_miss(0),
            (RushCommand::Miss(direction), _, Stage::Over(index)) => {
                self.show_miss(direction.cycled(index, &Vec::from_iter(0..self.misses.len())));
            }
            (RushCommand::Again(seed), ..) => {
                *self = Self::begin(self.kind, seed, self.personal_best());
            }
            _ => return Update::default(),
        }
        Update::new(BoardChange::Jump, [])
    }

    fn notes(&self, _: bool) -> Vec<Note> {
        let (tone, before) = self.feedback.clone().unwrap_or((Tone::Normal, self.rules()));
        Note::list(match self.stage {
            Stage::Running => [(Tone::Important, Some(self.task())), (tone, Some(before))],
            Stage::Over(index) => [
                (
                    if self.personal_best() > self.best { Tone::Good } else { Tone::Important },
                    Some(self.result()),
                ),
                (Tone::Normal, self.explanation(index)),
            ],
        })
    }

    fn is_playback(&self) -> bool {
        self.is_over()
    }

    fn hints(&self) -> Hints {
        if self.can_explain() { Hints::Results } else { Hints::Off }
    }

    fn can_explain(&self) -> bool {
        self.is_over() && !self.misses.is_empty()
    }

    fn marked_move(&self) -> Option<Pick> {
        let Stage::Over(index) = self.stage else { return None };
        chosen_move(self.misses.get(index)?.1)
    }

    fn can_fold(&self) -> bool {
        false
    }

    fn shows_prediction(&self) -> bool {
        false
    }
}

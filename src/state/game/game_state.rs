//! A game with its players and its tables. Every activity is played on one.

use super::coach::{Coach, Peaks, Reasons};
use super::commentary::Commentary;
use crate::ai::{Analysis, Exploit, Grade, GradedMove, Player, Seed, Strategy, Tables};
use crate::deal::{Deal, DealSpec, Level};
use crate::game::{
    BySeat, End, Game, Margin, Move, Outcome, Pick, Points, Position, Row, Rules, Seat, Span,
};
use crate::memory::OutOfMemory;
use crate::messages::{Message, Name, Taken};
use crate::state::{
    Awaiting, BoardChange, BoardCommand, Direction, FoldCommand, OwnFolds, ProgressEvent, Update,
};

#[derive(Clone, Debug)]
pub(crate) struct GameState {
    deal: Deal,
    analysis: Analysis,
    history: Game,
    players: BySeat<Player>,
    /// What to call a seat's bot.
    bot_names: BySeat<Option<Message>>,
    /// Decides a random player's moves.
    seed: Seed,
    /// The opening moves that were made before a person took over. Undo leaves them in place.
    preset_moves: usize,
    own_folds: Option<OwnFolds>,
    /// Whether the player has been folding since the last move.
    is_folding: bool,
}

impl GameState {
    pub(crate) fn new(
        deal: Deal,
        players: BySeat<Player>,
        seed: Seed,
    ) -> Result<Self, OutOfMemory> {
        let history = deal.game();
        Ok(Self::with_analysis(Analysis::try_new(&history)?, history, deal, players, seed))
    }

    fn with_analysis(
        analysis: Analysis,
        history: Game,
        deal: Deal,
        players: BySeat<Player>,
        seed: Seed,
    ) -> Self {
        Self {
            deal,
            analysis,
            history,
            players,
            bot_names: BySeat::default(),
            seed,
            preset_moves: 0,
            own_folds: None,
            is_folding: false,
        }
    }

    /// You, in the deal's seat, against an opponent.
    pub(crate) fn against(deal: Deal, opponent: Player, seed: Seed) -> Result<Self, OutOfMemory> {
        let players = you_against(opponent, deal.seat);
        Self::new(deal, players, seed)
    }

    /// The start of a game between two people, to ask about its moves.
    pub(crate) fn at_start(row: Row, rules: Rules) -> Result<Self, OutOfMemory> {
        Self::against(Deal::own(row, rules, Seat::First), Player::Human, Seed::default())
    }

    /// A short position to play on from, against the perfect AI.
    pub(crate) fn from_position(history: Game, seat: Seat) -> Self {
        let deal = Deal::own(history.dealt().clone(), history.rules(), seat);
        let preset_moves = history.moves().len();
        let analysis = Analysis::new(&history);
        let players = you_against(Player::PERFECT, seat);
        Self {
            preset_moves,
            ..Self::with_analysis(analysis, history, deal, players, Seed::default())
        }
    }

    /// `history` is a game on this row.
    pub(crate) fn with_moves(self, history: Game, preset_moves: usize) -> Self {
        let mut game = Self { history, preset_moves, ..self };
        game.analysis.follow(&game.history);
        game
    }

    pub(crate) fn with_bot_names(self, bot_names: BySeat<Option<Message>>) -> Self {
        Self { bot_names, ..self }
    }

    /// The same deal and players, after only the first `moves`.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut game = Self { preset_moves: 0, ..self.clone() };
        game.clear_folds();
        while game.moves().len() > moves && game.step_back().is_some() {}
        game
    }

    /// The same row from its start, with the players in each other's seats.
    pub(crate) fn swapped(&self) -> Self {
        let players = BySeat::from_fn(|seat| self.players[seat.other()]);
        // Only a lone person has a seat in the deal.
        let deal = if self.you().is_some() { self.deal.swapped() } else { self.deal.clone() };
        Self { deal, players, ..self.rewound(0) }
    }

    /// A game that goes on from here. If no person is playing yet, one takes the seat to move.
    pub(crate) fn taken_over(&self) -> Self {
        let mut game = Self { preset_moves: self.moves().len(), ..self.clone() };
        game.clear_folds();
        if let Some(seat) = self.turn().filter(|_| self.is_watched()) {
            game.players[seat] = Player::Human;
            if game.players[seat.other()] == Player::Bot {
                game.players[seat.other()] = Player::PERFECT;
            }
            if seat != game.deal.seat {
                game.deal = game.deal.swapped();
            }
        }
        game
    }

    /// The game as it ends if each seat's AI, or else perfect play, makes the remaining moves.
    pub(crate) fn played_out(&self) -> Self {
        let mut game = self.clone();
        game.clear_folds();
        while game.ai_move().or_else(|| game.move_like(Strategy::Perfect)).is_some() {}
        game
    }

    /// The game as it ends if this move is followed by perfect play from both sides.
    pub(crate) fn played_perfectly_after(&self, pick: Pick) -> Self {
        let mut game = self.clone();
        game.take(pick);
        while game.move_like(Strategy::Perfect).is_some() {}
        game
    }

    /// The moves with which perfect play ends the game, if only its first `moves` are kept.
    pub(crate) fn best_line_from(&self, moves: usize) -> String {
        let mut game = self.rewound(moves);
        std::iter::from_fn(|| game.move_like(Strategy::Perfect))
            .map(|made| made.pick.to_string())
            .collect()
    }

    pub(crate) fn name(&self, seat: Seat) -> Name {
        match self.you() {
            Some(you) if you == seat => Name::You,
            Some(_) => Name::Ai,
            None => seat.into(),
        }
    }

    /// The cards that a move takes, from the end inwards.
    pub(crate) fn taken(&self, made: Move) -> Taken {
        let cards = match made.pick {
            Pick::Opening(_) => return Taken(vec![made.card]),
            Pick::Cards(..) => self.row().cards()[made.indices()].iter().copied(),
        };
        Taken(if made.end == End::Left { cards.collect() } else { cards.rev().collect() })
    }

    /// Whether no move is better than this legal one.
    pub(crate) fn is_best(&self, pick: Pick) -> bool {
        self.turn().is_some_and(|seat| {
            self.result(pick) == self.analysis().prediction(self.position(), seat)
        })
    }

    /// Whether the cards that remain can be folded.
    pub(crate) fn folds(&self) -> bool {
        !self.is_over() && self.position().rules().folds()
    }

    pub(crate) fn awaiting(&self) -> Awaiting {
        match self.turn() {
            None => Awaiting::Nothing,
            Some(_) if self.is_choosing_peak() => Awaiting::Peak,
            Some(seat) if self.is_person(seat) => Awaiting::Move,
            Some(_) => Awaiting::AutoMove,
        }
    }

    /// Makes a move or a fold, unless it is out of turn.
    pub(crate) fn update(&mut self, command: BoardCommand) -> Update {
        let made = match command {
            BoardCommand::Take(pick) if self.is_persons_turn() => self.take(pick),
            BoardCommand::Fold(command) if self.is_persons_turn() => return self.fold(command),
            BoardCommand::AutoMove => self.ai_move(),
            _ => None,
        };
        made.map_or_else(Update::default, |_| {
            Update::new(BoardChange::Move, self.commentary().last_move())
        })
    }

    pub(crate) fn fold(&mut self, command: FoldCommand) -> Update {
        self.update_folds(command);
        let events = self.peaks().folding_notes().into_iter().map(|note| note.message).collect();
        Update { events, effects: vec![ProgressEvent::AskedForFolds.into()], ..Update::default() }
    }

    /// A move for whoever's turn it is. The player's folds stay as far as they still hold.
    pub(crate) fn take(&mut self, pick: Pick) -> Option<Move> {
        let made = self.history.take(pick).ok()?;
        self.analysis.follow(&self.history);
        let own = self.own_folds.take().zip(self.remaining());
        self.own_folds = own.and_then(|(own, span)| own.within(self.row(), span));
        self.is_folding = false;
        Some(made)
    }

    /// The AI's move, if it is an AI's turn.
    pub(crate) fn ai_move(&mut self) -> Option<Move> {
        match self.players[self.turn()?] {
            Player::Ai(strategy) => self.move_like(strategy),
            Player::Human | Player::Bot => None,
        }
    }

    /// The AI's move, if it is an AI's turn and that move will end the game.
    pub(crate) fn closing_reply(&self) -> Option<Pick> {
        let (Player::Ai(strategy), span) = (self.players[self.turn()?], self.remaining()?) else {
            return None;
        };
        if span.count() > self.rules().limit() {
            return None;
        }
        let pick = strategy.pick(&self.history, &self.analysis, self.seed)?;
        (pick.count() == span.count()).then_some(pick)
    }

    fn move_like(&mut self, strategy: Strategy) -> Option<Move> {
        self.take(strategy.pick(&self.history, &self.analysis, self.seed)?)
    }

    /// Takes back one move, whoever made it.
    pub(crate) fn step_back(&mut self) -> Option<Move> {
        self.clear_folds();
        if self.moves().len() > self.preset_moves { self.history.undo() } else { None }
    }

    pub(crate) fn update_folds(&mut self, command: FoldCommand) {
        let Some(span) = self.remaining().filter(|_| self.folds()) else { return };
        let own = self.own_folds.get_or_insert_with(|| OwnFolds::new(self.history.row(), span));
        own.update(command);
        self.is_folding = command != FoldCommand::Stop;
        self.own_folds.take_if(|own| !self.is_folding && own.folding().folds().is_empty());
    }

    /// Goes a fold back or on, in a picture that has no other keys. Past the last fold it shows
    /// them all, and from there it starts again.
    pub(crate) fn step_folds(&mut self, direction: Direction) {
        match (&self.own_folds, direction) {
            (Some(own), Direction::Forward) if own.is_complete() => self.clear_folds(),
            (None, Direction::Back) => {
                while !self.own_folds().is_some_and(OwnFolds::is_complete) && self.folds() {
                    self.update_folds(FoldCommand::Step(Direction::Forward));
                }
            }
            _ => self.update_folds(FoldCommand::Step(direction)),
        }
    }

    pub(crate) fn clear_folds(&mut self) {
        self.own_folds = None;
        self.is_folding = false;
    }

    pub(crate) const fn commentary(&self) -> Commentary<'_> {
        Commentary { game: self }
    }

    pub(crate) const fn coach(&self) -> Coach<'_> {
        Coach { game: self }
    }

    pub(crate) const fn peaks(&self) -> Peaks<'_> {
        Peaks { game: self }
    }

    pub(crate) const fn reasons(&self) -> Reasons<'_> {
        Reasons { game: self }
    }

    pub(crate) const fn own_folds(&self) -> Option<&OwnFolds> {
        self.own_folds.as_ref()
    }

    pub(crate) const fn is_folding(&self) -> bool {
        self.is_folding
    }

    pub(crate) fn is_choosing_peak(&self) -> bool {
        self.own_folds().is_some_and(|own| own.cursor().is_some())
    }

    pub(crate) const fn deal(&self) -> &Deal {
        &self.deal
    }

    pub(crate) const fn seed(&self) -> Seed {
        self.seed
    }

    pub(crate) const fn preset_moves(&self) -> usize {
        self.preset_moves
    }

    pub(crate) const fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The first of the best moves, unless the game is over.
    pub(crate) fn best_move(&self) -> Option<Pick> {
        self.analysis.best_move(self.position())
    }

    /// The mover's final margin after a legal move, with perfect play from then on.
    pub(crate) fn result(&self, pick: Pick) -> Margin {
        self.analysis().result(self.position(), pick)
    }

    /// They are those of the row, once a ring has been opened.
    pub(crate) fn tables(&self) -> &Tables {
        self.analysis.tables()
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.history.rules()
    }

    /// Whether the cards lie in a row, which has ends and tables, rather than in a ring.
    pub(crate) fn has_ends(&self) -> bool {
        self.position().rules().has_ends()
    }

    /// Whether folding explains this game, now or after its first move.
    pub(crate) const fn has_folds(&self) -> bool {
        self.rules().after_move().folds()
    }

    pub(crate) const fn history(&self) -> &Game {
        &self.history
    }

    pub(crate) const fn row(&self) -> &Row {
        self.history.row()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    pub(crate) const fn position(&self) -> Position {
        self.history.position()
    }

    pub(crate) const fn remaining(&self) -> Option<Span> {
        self.position().remaining()
    }

    pub(crate) const fn is_over(&self) -> bool {
        self.history.is_over()
    }

    pub(crate) fn turn(&self) -> Option<Seat> {
        self.position().turn()
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        self.players[seat]
    }

    /// Who is in a seat, where that is worth saying: a lone AI is perfect unless told.
    pub(crate) fn notable_player(&self, seat: Seat) -> Option<Message> {
        match self.players[seat] {
            Player::Human => None,
            Player::PERFECT if !self.is_watched() => None,
            Player::Bot => self.bot_names[seat].clone(),
            player @ Player::Ai(_) => Some(Message::PlayerName { player }),
        }
    }

    /// Who plays against the deal's seat.
    pub(crate) fn opponent(&self) -> Player {
        self.players[self.deal.seat.other()]
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players[seat] == Player::Human
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.is_person(seat))
    }

    /// A bot's game cannot be dealt or played again, since the bot is no longer running.
    pub(crate) fn has_bot(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| self.players[seat] == Player::Bot)
    }

    /// Whether no person is playing.
    pub(crate) fn is_watched(&self) -> bool {
        !Seat::ALL.into_iter().any(|seat| self.is_person(seat))
    }

    /// The seat of the one person playing, unless there are two or none.
    pub(crate) fn you(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.is_person(seat) && !self.is_person(seat.other()))
    }

    /// The seat from whose side par, the prediction and the margin are given.
    pub(crate) fn side(&self) -> Seat {
        self.you().unwrap_or(Seat::First)
    }

    pub(crate) fn par(&self) -> Margin {
        self.analysis.prediction(Position::start(self.row(), self.rules()), self.side())
    }

    /// Once the game is over, this is its result.
    pub(crate) fn prediction(&self) -> Margin {
        self.analysis.prediction(self.position(), self.side())
    }

    /// The prediction at the start and after each move.
    pub(crate) fn predictions(&self) -> impl Iterator<Item = Margin> {
        let after = self.moves().iter().map(|made| {
            let result = self.analysis.result(made.before, made.pick);
            if made.seat == self.side() { result } else { -result }
        });
        std::iter::once(self.par()).chain(after)
    }

    /// The seat that the prediction favours. Once the game is over, it has won.
    pub(crate) fn leader(&self) -> Option<Seat> {
        self.prediction().leader(self.side())
    }

    /// Whether the one person playing has won.
    pub(crate) fn is_won(&self) -> bool {
        self.is_over() && self.you().is_some() && self.prediction().outcome() == Outcome::Win
    }

    /// What a move would come to, if it is legal.
    pub(crate) fn preview(&self, pick: Pick) -> Option<GradedMove> {
        self.history.preview(pick).map(|made| self.graded(made))
    }

    pub(crate) fn graded(&self, made: Move) -> GradedMove {
        GradedMove::new(&self.analysis, made)
    }

    /// The most that you could have made of the deal, if the opponent follows a rule of thumb.
    /// The end screen waits for this, so a long game has no figure.
    pub(crate) fn best_possible(&self) -> Option<Margin> {
        let (you, Player::Ai(rule)) = (self.you()?, self.opponent()) else { return None };
        let can_tell = Strategy::RULES.contains(&rule)
            && Exploit::is_quick(self.rules(), rule, self.row().count());
        let game = can_tell.then(|| Exploit::play(self.deal.game(), you, rule))?.ok()?;
        Some(game.position().margin(you))
    }

    pub(crate) fn has_person_moved(&self) -> bool {
        self.moves().iter().skip(self.preset_moves).take(2).any(|made| self.is_person(made.seat))
    }

    /// The index of the latest move by a person, if it cost something.
    pub(crate) fn last_mistake(&self) -> Option<usize> {
        let index = self.moves().iter().rposition(|made| self.is_person(made.seat))?;
        let is_mistake = self.graded(self.moves()[index]).grade() != Grade::Best;
        (index >= self.preset_moves && is_mistake).then_some(index)
    }

    /// Whether the move with this index is your own, and lost the win.
    pub(crate) fn is_losing_move(&self, index: usize) -> bool {
        let made = self.moves()[index];
        if Some(made.seat) != self.you() {
            return false;
        }
        let graded = self.graded(made);
        graded.best_result().outcome() == Outcome::Win && graded.result.outcome() != Outcome::Win
    }

    /// The index of your latest move that lost the win, unless you are winning again.
    pub(crate) fn losing_move(&self) -> Option<usize> {
        if self.prediction().outcome() == Outcome::Win {
            return None;
        }
        (self.preset_moves..self.moves().len()).rfind(|&index| self.is_losing_move(index))
    }

    /// What a seat's moves have cost since the preset ones.
    pub(crate) fn given_away(&self, seat: Seat) -> Points {
        let own = self.moves().iter().skip(self.preset_moves).filter(|made| made.seat == seat);
        own.map(|&made| self.graded(made).cost()).sum()
    }

    /// Another deal of this kind, or of `level` if this row was not dealt.
    pub(crate) fn next_spec(&self, level: Level, seed: Seed) -> DealSpec {
        DealSpec {
            seed,
            rules: self.rules(),
            ..self.deal.spec().unwrap_or(DealSpec::new(level, seed))
        }
    }
}

fn you_against(opponent: Player, yours: Seat) -> BySeat<Player> {
    BySeat::from_fn(|seat| if seat == yours { Player::Human } else { opponent })
}

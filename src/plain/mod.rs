//! The line-by-line front end, for screen readers, pipes and dumb terminals. It writes only ASCII.

mod keyword;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use jiff::Timestamp;

use keyword::Keyword;

use crate::game::{End, Seat, Span};
use crate::named::Named;
use crate::state::{Attempt, GameState};
use crate::store::SaveFile;
use crate::text::counted;

/// A longer row is read out by its ends, with this many cards at each.
const READ_OUT: usize = 12;

pub(crate) struct Console<I, O, E> {
    pub(crate) input: I,
    pub(crate) output: O,
    /// For messages that are not part of the game.
    pub(crate) errors: E,
    /// The AI's pause.
    pub(crate) pace: Duration,
}

impl<I: BufRead, O: Write, E: Write> Console<I, O, E> {
    /// Runs a round until it ends, the player quits, or the input does.
    pub(crate) fn run(&mut self, mut state: GameState, save_file: SaveFile) -> io::Result<()> {
        self.introduce(&state)?;
        let mut saver = Saver { save_file, failing: false };
        let mut begun = false;
        while !state.game().is_over() {
            if state.awaits_ai() {
                self.reply(&mut state)?;
            } else if !self.prompt_for_move(&mut state)? {
                let kept = saver.save(&state, &mut self.errors);
                return self.say(kept.then(|| "Saved. To go on: cardrow resume --plain".into()));
            }
            begun |= state.has_person_moved();
            if begun {
                saver.save(&state, &mut self.errors);
            }
        }
        let result = format!("{}.", state.result_phrase());
        let review = (begun && !saver.failing)
            .then(|| "To see what each move cost: cardrow review --plain".into());
        self.say(
            [result, state.par_phrase()].into_iter().chain(review).chain(state.replay_phrase()),
        )
    }

    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.output, "{line}"))?;
        self.output.flush()
    }

    fn introduce(&mut self, state: &GameState) -> io::Result<()> {
        let mut facts = vec![format!("cardrow {}", state.mode().name())];
        facts.extend(state.origin_phrases().into_iter().flatten());
        facts.push(format!("par {}", state.par()));
        let styles = Seat::ALL
            .map(|seat| Some(format!("{} plays {}", state.name(seat), state.style_of_play(seat)?)));
        facts.extend(styles.into_iter().flatten());
        self.say([facts.join(", ") + "."].into_iter().chain(state.aim_phrase()))?;
        if state.awaits_ai() { self.describe(state) } else { Ok(()) }
    }

    fn describe(&mut self, state: &GameState) -> io::Result<()> {
        let Some(span) = state.remaining() else { return Ok(()) };
        let score = |seat| format!("{} {}", state.name(seat), state.game().position().score(seat));
        let [own, other] = [state.side(), state.side().other()].map(score);
        self.say([
            row_phrase(state, span, READ_OUT),
            format!("{own}, {other}. {}.", state.prediction_phrase()),
        ])
    }

    fn reply(&mut self, state: &mut GameState) -> io::Result<()> {
        std::thread::sleep(self.pace);
        let Some(made) = state.reply() else { return Ok(()) };
        if state.is_watched() {
            self.say([state.reason(made)])?;
            self.describe(state)
        } else {
            self.say([state.move_phrase(made)])
        }
    }

    /// Asks until the position changes, or else gives `false` when the player leaves.
    fn prompt_for_move(&mut self, state: &mut GameState) -> io::Result<bool> {
        let (Some(span), Some(seat)) = (state.remaining(), state.turn()) else { return Ok(true) };
        self.describe(state)?;
        if state.assistance().hints {
            self.say(hints(state))?;
        }
        let [left, right] = End::ALL.map(|end| state.row().at(span, end));
        let mover = if state.you().is_some() {
            "Your move".into()
        } else {
            format!("{} to move", state.name(seat))
        };
        loop {
            let question = state.tutor_phrase().map(|question| format!("{question} (yes or no)"));
            self.say([
                question.unwrap_or_else(|| format!("{mover}: left {left} or right {right}?"))
            ])?;
            match (Keyword::read(&mut self.input)?, state.pending_move()) {
                (Some(Keyword::Take(end)), _) | (Some(Keyword::Yes), Some(end)) => {
                    if let Attempt::Taken(made) = state.attempt(end) {
                        self.say(
                            [state.move_phrase(made)].into_iter().chain(state.shift_phrase()),
                        )?;
                        return Ok(true);
                    }
                }
                (Some(Keyword::No), Some(_)) => state.cancel_move(),
                (Some(Keyword::Hint), _) => {
                    state.mark_assisted();
                    self.say(hints(state))?;
                }
                (Some(Keyword::Undo), _) if state.undo() => {
                    return self.say(["Taken back.".into()]).map(|()| true);
                }
                (Some(Keyword::Undo), _) => self.say(["You have no move to take back.".into()])?,
                (Some(Keyword::Row), _) => self.say([row_phrase(state, span, span.count())])?,
                (Some(Keyword::Help), _) => self.say(Keyword::help())?,
                (Some(Keyword::Quit), _) => return Ok(false),
                _ => self.say(["Type left or right, or help for more.".into()])?,
            }
        }
    }
}

fn hints(state: &GameState) -> Vec<String> {
    let hint = |end| Some(format!("Hint, {end}: {}.", state.hint_phrase(end)?));
    End::ALL.into_iter().filter_map(hint).chain(state.advice()).collect()
}

/// The cards that remain, with at most `each_end` from either end.
fn row_phrase(state: &GameState, span: Span, each_end: usize) -> String {
    let cards = &state.row().cards()[span.indices()];
    let spell = |cards: &[_]| cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    match cards.len().saturating_sub(2 * each_end) {
        0 => format!("Row: {}", spell(cards)),
        hidden => {
            let (start, end) = (spell(&cards[..each_end]), spell(&cards[each_end + hidden..]));
            format!("Row: {start} ({}; type row to list them) {end}", counted(hidden, "more card"))
        }
    }
}

/// Saves after each move, and says once that it cannot.
struct Saver {
    save_file: SaveFile,
    failing: bool,
}

impl Saver {
    fn save(&mut self, state: &GameState, errors: &mut impl Write) -> bool {
        let result = self.save_file.save(&state.to_saved(Timestamp::now()));
        if let (Err(error), false) = (&result, self.failing) {
            writeln!(errors, "cardrow: this game is not being saved: {error}").ok();
        }
        self.failing = result.is_err();
        !self.failing
    }
}

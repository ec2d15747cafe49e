//! The line-by-line front end, for screen readers, pipes and dumb terminals. It writes only ASCII.

mod word;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use jiff::Timestamp;

use word::Word;

use crate::game::{End, Seat, Span};
use crate::named::Named;
use crate::round::{Attempt, Round};
use crate::store::Slot;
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
    pub(crate) fn run(&mut self, mut round: Round, slot: Slot) -> io::Result<()> {
        self.introduce(&round)?;
        let mut saver = Saver { slot, failing: false };
        let mut begun = false;
        while !round.game().is_over() {
            if round.awaits_ai() {
                self.reply(&mut round)?;
            } else if !self.converse(&mut round)? {
                let kept = saver.save(&round, &mut self.errors);
                return self.say(kept.then(|| "Saved. To go on: cardrow resume --plain".into()));
            }
            begun |= round.is_begun();
            if begun {
                saver.save(&round, &mut self.errors);
            }
        }
        let result = format!("{}.", round.result_phrase());
        let review = (begun && !saver.failing)
            .then(|| "To see what each move cost: cardrow review --plain".into());
        self.say(
            [result, round.par_phrase()].into_iter().chain(review).chain(round.replay_phrase()),
        )
    }

    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.output, "{line}"))?;
        self.output.flush()
    }

    fn introduce(&mut self, round: &Round) -> io::Result<()> {
        let mut facts = vec![format!("cardrow {}", round.mode().name())];
        facts.extend(round.origin_phrases().into_iter().flatten());
        facts.push(format!("par {}", round.par()));
        let styles = Seat::ALL
            .map(|seat| Some(format!("{} plays {}", round.name(seat), round.style_of_play(seat)?)));
        facts.extend(styles.into_iter().flatten());
        self.say([facts.join(", ") + "."].into_iter().chain(round.aim_phrase()))?;
        if round.awaits_ai() { self.describe(round) } else { Ok(()) }
    }

    fn describe(&mut self, round: &Round) -> io::Result<()> {
        let Some(span) = round.remaining() else { return Ok(()) };
        let score = |seat| format!("{} {}", round.name(seat), round.game().position().score(seat));
        let [own, other] = [round.side(), round.side().other()].map(score);
        self.say([
            row_phrase(round, span, READ_OUT),
            format!("{own}, {other}. {}.", round.prediction_phrase()),
        ])
    }

    fn reply(&mut self, round: &mut Round) -> io::Result<()> {
        std::thread::sleep(self.pace);
        let Some(made) = round.reply() else { return Ok(()) };
        if round.is_exhibition() {
            self.say([round.reason(made)])?;
            self.describe(round)
        } else {
            self.say([round.move_phrase(made)])
        }
    }

    /// Asks until the position changes, or else gives `false` when the player leaves.
    fn converse(&mut self, round: &mut Round) -> io::Result<bool> {
        let (Some(span), Some(seat)) = (round.remaining(), round.turn()) else { return Ok(true) };
        self.describe(round)?;
        if round.aid().hints {
            self.say(hints(round))?;
        }
        let [left, right] = End::ALL.map(|end| round.row().at(span, end));
        let mover = if round.you().is_some() {
            "Your move".into()
        } else {
            format!("{} to move", round.name(seat))
        };
        loop {
            let question = round.tutor_phrase().map(|question| format!("{question} (yes or no)"));
            self.say([
                question.unwrap_or_else(|| format!("{mover}: left {left} or right {right}?"))
            ])?;
            match (Word::read(&mut self.input)?, round.questioned()) {
                (Some(Word::Take(end)), _) | (Some(Word::Yes), Some(end)) => {
                    if let Attempt::Taken(made) = round.attempt(end) {
                        self.say(
                            [round.move_phrase(made)].into_iter().chain(round.shift_phrase()),
                        )?;
                        return Ok(true);
                    }
                }
                (Some(Word::No), Some(_)) => round.reconsider(),
                (Some(Word::Hint), _) => {
                    round.consult();
                    self.say(hints(round))?;
                }
                (Some(Word::Undo), _) if round.undo() => {
                    return self.say(["Taken back.".into()]).map(|()| true);
                }
                (Some(Word::Undo), _) => self.say(["You have no move to take back.".into()])?,
                (Some(Word::Row), _) => self.say([row_phrase(round, span, span.count())])?,
                (Some(Word::Help), _) => self.say(Word::help())?,
                (Some(Word::Quit), _) => return Ok(false),
                _ => self.say(["Type left or right, or help for more.".into()])?,
            }
        }
    }
}

fn hints(round: &Round) -> Vec<String> {
    let hint = |end| Some(format!("Hint, {end}: {}.", round.hint_phrase(end)?));
    End::ALL.into_iter().filter_map(hint).chain(round.advice()).collect()
}

/// The cards that remain, with at most `each_end` from either end.
fn row_phrase(round: &Round, span: Span, each_end: usize) -> String {
    let cards = &round.row().cards()[span.indices()];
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
    slot: Slot,
    failing: bool,
}

impl Saver {
    fn save(&mut self, round: &Round, errors: &mut impl Write) -> bool {
        let result = self.slot.save(&round.to_saved(Timestamp::now()));
        if let (Err(error), false) = (&result, self.failing) {
            writeln!(errors, "cardrow: this game is not being saved: {error}").ok();
        }
        self.failing = result.is_err();
        !self.failing
    }
}

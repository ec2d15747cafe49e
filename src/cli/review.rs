//! `cardrow review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::failure::Failure;
use super::front_end::{FrontEndArgs, TutorArgs};
use super::{json_line, saved};
use crate::ai::{Grade, Graded};
use crate::game::End;
use crate::round::{Recap, Round};
use crate::store::{Archive, Entry};
use crate::tui::Opening;

const EXAMPLES: &str = "\
Examples:
  cardrow review
  cardrow review k3f9ab --json
  cardrow review from-a-friend.json | less";

/// Go through a saved game, with the exact cost of each move
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewArgs {
    /// An id from `cardrow history`, or a file [default: the last finished game]
    game: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl ReviewArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let profile = self.front_end.profile(TutorArgs::default())?;
        let prints = self.front_end.prints(self.json)?;
        let entry = saved::choose(
            &profile.store,
            self.game.as_deref(),
            "finished",
            Archive::last_finished,
        )?;
        let round = Round::resume(&entry.saved, false);
        if !prints {
            return profile.open(Opening::Review(round));
        }
        let (recap, mut out) = (Recap::new(round), BufWriter::new(io::stdout().lock()));
        if self.json {
            json_line(&mut out, &as_json(&entry, &recap))?;
        } else {
            as_text(&mut out, &recap)?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, recap: &Recap) -> io::Result<()> {
    let round = &recap.round;
    writeln!(out, "Row: {}", round.row())?;
    for (graded, number) in recap.review.moves.iter().zip(1..) {
        writeln!(out, "{number:>3}. {}", recap.grade_phrase(graded))?;
        if let Some(better) = recap.better_phrase(graded) {
            writeln!(out, "     {better}")?;
        }
    }
    let standing = if round.game().is_over() {
        round.result_phrase()
    } else {
        format!("Unfinished. {}", round.prediction_phrase())
    };
    writeln!(
        out,
        "{standing}.\n{}\n{}\n{}",
        recap.sum_phrase(),
        recap.accuracy_phrase(),
        recap.turning_phrase()
    )
}

fn as_json(entry: &Entry, recap: &Recap) -> Value {
    let (round, review, side) = (&recap.round, &recap.review, recap.round.side());
    let describe = |graded: &Graded| {
        let made = graded.made;
        let better = || round.tables().best_line(made.span).map(End::letter).collect::<String>();
        json!({
            "player": round.name(made.seat).label().to_lowercase(),
            "end": made.end.to_string(),
            "card": made.card.value(),
            "cost": graded.cost(),
            "grade": graded.grade().to_string(),
            "prediction": graded.prediction(side).0,
            "better": (graded.grade() != Grade::Best).then(better),
        })
    };
    json!({
        "id": entry.id.to_string(),
        "cards": round.row().values().collect::<Vec<_>>(),
        "finished": round.game().is_over(),
        "par": round.par().0,
        "margin": round.prediction().0,
        "cost": review.costs(side),
        "opponent_cost": review.costs(side.other()),
        "accuracy": review.accuracy(side).percent(),
        "turning_move": recap.turning_point.map(|index| index + 1),
        "moves": review.moves.iter().map(describe).collect::<Vec<_>>(),
    })
}

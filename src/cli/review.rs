//! `cardrow review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::failure::Failure;
use super::front_end::{FrontEndArgs, TutorArgs};
use super::{json_line, saved};
use crate::ai::{Grade, GradedMove};
use crate::game::End;
use crate::state::{GameReview, GameState};
use crate::store::{Archive, Entry};
use crate::tui::StartScreen;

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
        let state = GameState::resume(&entry.saved, false);
        if !prints {
            return profile.open(StartScreen::Review(state));
        }
        let (game_review, mut out) = (GameReview::new(state), BufWriter::new(io::stdout().lock()));
        if self.json {
            json_line(&mut out, &as_json(&entry, &game_review))?;
        } else {
            as_text(&mut out, &game_review)?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, game_review: &GameReview) -> io::Result<()> {
    let state = &game_review.state;
    writeln!(out, "Row: {}", state.row())?;
    for (graded, number) in game_review.review.moves.iter().zip(1..) {
        writeln!(out, "{number:>3}. {}", game_review.grade_phrase(graded))?;
        if let Some(better) = game_review.better_phrase(graded) {
            writeln!(out, "     {better}")?;
        }
    }
    let standing = if state.game().is_over() {
        state.result_phrase()
    } else {
        format!("Unfinished. {}", state.prediction_phrase())
    };
    writeln!(
        out,
        "{standing}.\n{}\n{}\n{}",
        game_review.sum_phrase(),
        game_review.accuracy_phrase(),
        game_review.turning_phrase()
    )
}

fn as_json(entry: &Entry, game_review: &GameReview) -> Value {
    let (state, review, side) = (&game_review.state, &game_review.review, game_review.state.side());
    let describe = |graded: &GradedMove| {
        let made = graded.made;
        let better = || state.tables().best_line(made.span).map(End::letter).collect::<String>();
        json!({
            "player": state.name(made.seat).label().to_lowercase(),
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
        "cards": state.row().values().collect::<Vec<_>>(),
        "finished": state.game().is_over(),
        "par": state.par().0,
        "margin": state.prediction().0,
        "cost": review.costs(side),
        "opponent_cost": review.costs(side.other()),
        "accuracy": review.accuracy(side).percent(),
        "turning_move": game_review.turning_point.map(|index| index + 1),
        "moves": review.moves.iter().map(describe).collect::<Vec<_>>(),
    })
}

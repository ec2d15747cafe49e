//! `cardrow review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde_json::{Value, json};

use crate::ai::{Grade, GradedMove, Seed};
use crate::archive::Saver;
use crate::cli::front_end::{CoachArgs, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::cli::saved;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Comparison, Entry, Report, Request, Save};
use crate::system_clock;
use crate::tui::Route;

const EXAMPLES: &str = "\
Examples:
  cardrow review
  cardrow review k3f9ab --json
  cardrow review from-a-friend.json | less";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewArgs {
    /// An id from `cardrow history`, or a file [default: the last finished game]
    #[arg(value_hint = ValueHint::FilePath)]
    game: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl ReviewArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let prints = self.front_end.prints(self.json)?;
        let store = saved::store()?;
        let entry = saved::choose(&store, self.game.as_deref(), |record| record.last_finished)?
            .ok_or(Failure::Other(Message::NoFinishedGame))?;
        let game = entry.saved.restore()?;
        // A review shows a deal's answers, so note the deal as seen. Go on even if that fails.
        let seen = Request::Save(Save::Seen(game.deal().clone()));
        Saver::new(store.clone(), Seed::fresh())
            .carry_out(vec![seen], system_clock::read().moment());
        if !prints {
            return self.front_end.resolve(CoachArgs::default())?.open(Route::Review(game));
        }
        let review = Report::new(game);
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            json_line(&mut out, &as_json(&entry, &review))?;
        } else {
            as_text(&mut out, &review, saved::progress(&store).knows_folds())?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, review: &Report, knows_folds: bool) -> io::Result<()> {
    let game = review.game();
    writeln!(out, "{}", Message::PlainRow { cards: game.history().dealt().to_string() })?;
    for (index, graded) in review.grades().moves().iter().enumerate() {
        writeln!(out, "{:>3}. {}", index + 1, review.graded(graded))?;
        if graded.grade() == Grade::Best {
            continue;
        }
        if let Some(comparison) = Comparison::of_move(game, index) {
            writeln!(out, "     {}", comparison.difference())?;
        }
        if knows_folds && let Some(folded) = game.peaks().folded_before(graded) {
            writeln!(out, "     {folded}")?;
        }
    }
    let standing = if game.is_over() {
        game.commentary().standing_sentence()
    } else {
        Message::Unfinished { prediction: game.commentary().standing().into() }
    };
    writeln!(out, "{standing}")?;
    review.summary().iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn as_json(entry: &Entry, review: &Report) -> Value {
    let game = review.game();
    let grades = review.grades();
    let side = game.side();
    let describe = |(index, graded): (usize, &GradedMove)| {
        let made = graded.made;
        let better = || game.best_line_from(index);
        json!({
            "player": game.name(made.seat).name(),
            "end": made.end.name(),
            "card": made.card.value(),
            "move": made.pick.to_string(),
            "cost": graded.cost(),
            "grade": graded.grade().name(),
            "prediction": graded.prediction(side).0,
            "better": (graded.grade() != Grade::Best).then(better),
        })
    };
    json!({
        "id": entry.id.to_string(),
        "cards": game.history().dealt().values().collect::<Vec<_>>(),
        "rules": game.rules().to_string(),
        "finished": game.is_over(),
        "par": game.par().0,
        "margin": game.prediction().0,
        "cost": grades.cost(side),
        "opponent_cost": grades.cost(side.other()),
        "accuracy": grades.accuracy(side, game.preset_moves()).percent(),
        "turning_move": review.turning_point().map(|index| index + 1),
        "moves": grades.moves().iter().enumerate().map(describe).collect::<Vec<_>>(),
    })
}

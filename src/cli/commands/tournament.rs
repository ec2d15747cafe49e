//! `cardrow match`: every pair of players on the same deals.

use std::io::{self, Write};

use clap::Args;

use crate::ai::{RngStream, Seed, SeededRng, Strategy};
use crate::cli::args::parsers;
use crate::cli::args::timeout::TimeoutArgs;
use crate::cli::output::columns::{self, Align};
use crate::cli::output::failure::Failure;
use crate::cli::output::progress::StepProgress;
use crate::cli::output::{json_line, warn};
use crate::deal::{Deal, DealSpec, Level, Values};
use crate::messages::{Message, escaped};
use crate::named::Named;
use crate::runner::{Bot, Program};
use crate::tournament::{Contestant, Standing, Tournament};

const EXAMPLES: &str = "\
Examples:
  cardrow match perfect greedy --bot 'python3 mine.py'
  cardrow match --bot ./old --bot ./new --games 1000 --json
  cardrow match --level hard

A bot stays running. For each move it reads a line of the remaining cards, separated by spaces, and \
answers with a line: left or right, or L or R.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct MatchArgs {
    /// Built-in players [default: all of them, or perfect against a lone player]
    #[arg(value_name = "PLAYER", value_parser = parsers::strategy())]
    players: Vec<Strategy>,

    /// A program that plays too; give it once for each
    #[arg(long, value_name = "COMMAND", value_parser = parsers::program)]
    bot: Vec<Program>,

    /// The number of deals, each of which every pair plays from both seats
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The kind of deals
    #[arg(long, default_value = "random", value_parser = parsers::level())]
    level: Level,

    /// The number of cards
    #[arg(long, value_name = "N")]
    cards: Option<usize>,

    /// The range of the cards, at the random level [default: 1..13]
    #[arg(long, value_name = "LO..HI", value_parser = parsers::parsed::<Values>)]
    values: Option<Values>,

    /// Another seed gives other deals
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,

    #[command(flatten)]
    timeout: TimeoutArgs,

    /// Print one JSON object a player, best first
    #[arg(long)]
    json: bool,
}

impl MatchArgs {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let standings = self.play(Tournament::new(self.contestants()?))?;
        let mut out = io::stdout().lock();
        if self.json {
            standings.iter().try_for_each(|standing| json_line(&mut out, standing))?;
        } else {
            write_table(&mut out, &standings)?;
            write_worst_moves(&mut out, &standings)?;
        }
        Ok(())
    }

    fn contestants(&self) -> Result<Vec<Contestant>, Failure> {
        let runner = self.timeout.runner()?;
        runner.handle_signals()?;
        let strategies = match self.players.len() + self.bot.len() {
            0 => Strategy::ALL.to_vec(),
            1 => [&[Strategy::Perfect], &self.players[..]].concat(),
            _ => self.players.clone(),
        };
        let bot = |program: &Program| Contestant::Bot(Bot::new(&runner, program.clone()).into());
        Ok(strategies
            .into_iter()
            .map(Contestant::BuiltIn)
            .chain(self.bot.iter().map(bot))
            .collect())
    }

    fn play(&self, mut tournament: Tournament) -> Result<Vec<Standing>, Failure> {
        let games = u64::from(self.games) * tournament.games_per_round() as u64;
        let mut progress = StepProgress::new(Message::Playing, Some(games));
        let mut seeds = SeededRng::new(self.seed, RngStream::Seeds, 0);
        for _ in 0..self.games {
            let seed = seeds.seed();
            let spec = DealSpec {
                cards: self.cards,
                values: self.values,
                ..DealSpec::new(self.level, seed)
            };
            let start = Deal::from_spec(spec).map_err(Failure::usage)?.game();
            tournament.play_round(&start, seed, |forfeit| {
                if let Some(cause) = forfeit {
                    progress.suspend(|| warn(&Message::MatchForfeit { cause: cause.into() }));
                }
                progress.step();
            })?;
        }
        Ok(tournament.into_standings())
    }
}

fn write_table(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    let headings = [
        (Message::ColumnPlayer, Align::Left),
        (Message::ColumnGivenAway, Align::Right),
        (Message::ColumnGames, Align::Right),
        (Message::ColumnWon, Align::Right),
        (Message::ColumnDrawn, Align::Right),
        (Message::ColumnLost, Align::Right),
        (Message::ColumnForfeits, Align::Right),
    ];
    let lines = standings.iter().map(|standing| {
        [
            escaped(&standing.player),
            standing.cost.to_string(),
            standing.games.to_string(),
            standing.won.to_string(),
            standing.drawn.to_string(),
            standing.lost.to_string(),
            standing.forfeits.to_string(),
        ]
    });
    columns::write(out, &headings, lines)
}

fn write_worst_moves(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    for standing in standings {
        let Some(worst) = &standing.worst_move else { continue };
        let message = Message::MatchWorst {
            name: standing.player.clone(),
            end: worst.end,
            cost: worst.cost,
            command: format!("cardrow practice {}", worst.cards),
        };
        writeln!(out, "\n{message}")?;
    }
    Ok(())
}

//! `cardrow match`: every pair of players on the same deals.

mod standings;

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;

use clap::Args;

use super::contestant::{self, Contestant};
use super::failure::Failure;
use super::output::warn;
use super::parsers;
use super::progress::StepProgress;
use super::timeout_args::TimeoutArgs;
use crate::ai::{Analysis, Player, Review, RngStream, Seed, SeededRng};
use crate::deal::{Deal, DealSpec, Level, Values};
use crate::game::Seat;
use crate::messages::Message;
use crate::named::Named;
use crate::runner::Program;
use standings::Standing;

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
    #[arg(value_name = "PLAYER", value_parser = parsers::player())]
    players: Vec<Player>,

    /// A program that plays too; give it once for each
    #[arg(long, value_name = "COMMAND", value_parser = contestant::program)]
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
        let runner = self.timeout.runner()?;
        let players = match self.players.len() + self.bot.len() {
            0 => Player::ALL.iter().copied().filter(|&player| player != Player::Human).collect(),
            1 => [&[Player::PERFECT], &self.players[..]].concat(),
            _ => self.players.clone(),
        };
        let bots = self.bot.iter().map(|program| Ok(Contestant::bot(&runner, program.clone())));
        let mut contestants: Vec<_> =
            players.into_iter().map(Contestant::built_in).chain(bots).collect::<Result<_, _>>()?;
        let standings = self.play(&mut contestants)?;
        Ok(standings::write(&mut io::stdout().lock(), standings, self.json)?)
    }

    fn play(&self, contestants: &mut [Contestant<'_>]) -> Result<Vec<Standing>, Failure> {
        let mut standings =
            Vec::from_iter(contestants.iter().map(|player| Standing::new(player.name())));
        let count = contestants.len();
        let pairings = Vec::from_iter(
            (0..count * count).map(|code| [code / count, code % count]).filter(|[a, b]| a != b),
        );
        let mut progress = StepProgress::new(
            Message::Playing,
            Some(u64::from(self.games) * pairings.len() as u64),
        );
        let (mut seeds, mut reported) =
            (SeededRng::new(self.seed, RngStream::Seeds, 0), HashSet::new());

        for _ in 0..self.games {
            let spec = DealSpec {
                cards: self.cards,
                values: self.values,
                ..DealSpec::new(self.level, seeds.seed())
            };
            let start = Deal::from_spec(spec).map_err(Failure::usage)?.game();
            let analysis = Analysis::new(&start)?;
            for &pairing in &pairings {
                let Ok(mut seats) = contestants.get_disjoint_mut(pairing) else { continue };
                let mut game = start.clone();
                let forfeit =
                    contestant::play(&mut game, &analysis, spec.seed, &mut seats, || ()).err();
                let review = Review::with_analysis(&analysis, &game);
                for (index, seat) in pairing.into_iter().zip(Seat::ALL) {
                    standings[index].add(
                        &game,
                        &review,
                        seat,
                        forfeit.as_ref().map(|forfeit| forfeit.seat),
                    );
                    // Each kind of fault is explained once a bot.
                    if let Some(forfeit) = forfeit.as_ref().filter(|forfeit| forfeit.seat == seat)
                        && reported.insert((index, discriminant(&forfeit.fault.cause)))
                    {
                        let cause = forfeit.message(&standings[index].player).into();
                        progress.suspend(|| warn(&Message::MatchForfeit { cause }));
                    }
                }
                progress.step();
            }
        }
        Ok(standings)
    }
}

//! The commands, a file each, and the program's entry point.

mod change_report;
mod check;
mod completions;
mod daily;
mod deal;
mod dp;
mod game;
mod gauntlet;
mod history;
mod manual;
mod resume;
mod review;
mod solve;
mod study;
mod tournament;
mod watch_bots;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::cli::args::{flag_order, language, negatives, parsers};
use crate::cli::front_end::{CoachArgs, PredictionArgs};
use crate::cli::output::failure::Failure;
use crate::messages::{Language, escaped};
use crate::named::Named;
use crate::state::Mode;

const EXAMPLES: &str = "\
Examples:
  cardrow                              the home screen; Enter starts a game
  cardrow learn                        how to win, in short lessons
  cardrow play --level hard            a deal that no rule of thumb wins
  cardrow practice 1,2,100,4           your own row, with hints
  cardrow solve '[1, 5, 233, 7]'       scores and the best move
  cardrow check -- python3 mine.py     test your own solution

Games and settings are kept in your platform's folders, or under CARDROW_HOME if that is set.";

/// Take cards from either end of a row, against an AI that never errs
#[derive(Debug, Parser)]
#[command(name = "cardrow", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,

    /// The language of games and reports [default: the system's, but English in a pipe]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = parsers::named(Language::ALL))]
    lang: Option<Language>,

    #[command(flatten)]
    home: game::HomeArgs,
}

#[derive(Debug, Subcommand)]
enum CliCommand {
    /// Play against the AI
    #[command(after_help = game::PLAY_EXAMPLES)]
    Play {
        #[command(flatten)]
        game: game::GameArgs,
        #[command(flatten)]
        prediction: PredictionArgs,
    },
    /// Play with hints, a tutor and undo
    #[command(after_help = game::PRACTICE_EXAMPLES)]
    Practice {
        #[command(flatten)]
        game: game::GameArgs,
        #[command(flatten)]
        coach: CoachArgs,
    },
    /// Watch AI against AI, with the sums that decide each move
    #[command(after_help = game::WATCH_EXAMPLES)]
    Watch {
        #[command(flatten)]
        game: game::GameArgs,
        #[command(flatten)]
        bots: watch_bots::BotArgs,
    },
    /// Play today's three deals, and keep a streak
    Daily(daily::DailyArgs),
    /// Go on with an unfinished game
    Resume(resume::ResumeArgs),
    /// Go through a saved game, with the exact cost of each move
    Review(review::ReviewArgs),
    /// Show past games and your record
    History(history::HistoryArgs),
    /// Solve puzzles in which only one move wins, or race the clock
    Puzzle(study::PuzzleArgs),
    /// Change ten lost rows so that you win them
    Gauntlet(gauntlet::GauntletArgs),
    /// Take lessons: how to win, and then the algorithm
    Learn(study::LearnArgs),
    /// Print a deal
    Deal(deal::PrintDealArgs),
    /// Scores and best moves for a row of any length
    Solve(solve::SolveArgs),
    /// Run your own solution on many rows, and find where it goes wrong
    Check(check::CheckArgs),
    /// Play bots and built-in players against each other
    Match(tournament::MatchArgs),
    /// Two companion problems in dynamic programming
    Dp(dp::DpArgs),
    /// Print a script that completes cardrow's commands in a shell
    Completions(completions::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Example:\n  cardrow man > cardrow.1 && man ./cardrow.1")]
    Man,
}

/// Runs the `cardrow` command on this process's arguments.
pub fn main() -> ExitCode {
    crate::terminal::make_blocking();
    run(parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Ends the process if the arguments are wrong, or only ask for the help.
fn parse() -> Cli {
    let mut root = Cli::command();
    root.build();
    let try_parse = |args: Vec<OsString>| {
        Cli::try_parse_from(negatives::escape(&root, flag_order::command_first(&root, args)))
    };
    try_parse(env::args_os().collect()).unwrap_or_else(|error| {
        // What is wrong with a flag's value is one of our own messages.
        if error.kind() == ErrorKind::ValueValidation {
            language::select(language::in_arguments());
            Language::for_errors().select();
        }
        // clap quotes an argument as it is, so the error that is shown comes from escaped ones.
        let inert = env::args_os().map(|arg| escaped(&arg.to_string_lossy()).into());
        try_parse(inert.collect()).err().unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}

fn run(Cli { command, lang, home }: Cli) -> Result<(), Failure> {
    language::select(lang);
    let Some(command) = command else { return home.run() };
    match command {
        CliCommand::Play { game, prediction } => game.run(Mode::Play, prediction.into()),
        CliCommand::Practice { game, coach } => game.run(Mode::Practice, coach),
        CliCommand::Watch { game, bots } => game.watch(bots),
        CliCommand::Daily(args) => args.run(),
        CliCommand::Resume(args) => args.run(),
        CliCommand::Review(args) => args.run(),
        CliCommand::History(args) => args.run(),
        CliCommand::Puzzle(args) => args.run(),
        CliCommand::Gauntlet(args) => args.run(),
        CliCommand::Learn(args) => args.run(),
        CliCommand::Deal(args) => args.run(),
        CliCommand::Solve(args) => args.run(),
        CliCommand::Check(args) => args.run(),
        CliCommand::Match(args) => args.run(),
        CliCommand::Dp(args) => args.run(),
        CliCommand::Completions(args) => args.run(Cli::command()),
        CliCommand::Man => manual::man_page(Cli::command()),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_flags_are_defined_consistently() {
        super::Cli::command().debug_assert();
    }
}

//! The messages of `programs.ftl`.

macro_rules! with_programs {
    ($($others:tt)*) => {
        with_input! {
            $($others)*
            ProgramMissing { program: String },
            ProgramCrlf { program: String },
            ProgramCannotStart { program: String, cause: String },
            ProgramCrashed { program: String, status: String },
            ProgramSilent { program: String },
            ProgramTimedOut { program: String, seconds: String },
            ProgramNotFlushed { program: String, seconds: String },
            ProgramFlooded { program: String },
            ProgramNoMove { program: String, text: String },
            ProgramNoValue { program: String, text: String },
            ProgramStderr,
            ProgramQuote { text: String },
            CommandSyntax,
            TimeoutSyntax,
            TimeoutWithoutBot,
            LengthsSyntax,
            CheckMoveNeedsPlain,
            BotsPlayPlain,
            Checking,
            Shrinking,
            CheckInferred { value: String },
            CheckPassed { rows: usize },
            CheckStopped { row: String },
            CheckWrong { row: String, expected: String, got: String },
            CheckDiagnosis { mistake: &'static str },
            CheckPlay { command: String },
            Playing,
            MatchForfeit { cause: Box<Message> },
            MatchWorst { name: String, cost: Points, end: End, command: String },
            ColumnPlayer,
            ColumnGivenAway,
            ColumnGames,
            ColumnForfeits,
            BotWasSent { cards: String },
        }
    };
}

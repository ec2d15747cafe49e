### Other people's programs: check, match and watch --bot.

## What went wrong with one. These follow "cardrow: ".

ProgramMissing = cannot start `{ $program }`: no such program was found. A script needs its interpreter first, as in python3 mine.py, and a program in this folder needs ./
ProgramCrlf = cannot start `{ $program }`: its first line has a Windows line ending (CRLF), which spoils the name of the interpreter. Save it with LF endings, or put the interpreter first, as in python3 mine.py
ProgramCannotStart = cannot start `{ $program }`: { $cause }
ProgramCrashed = `{ $program }` crashed ({ $status })
ProgramSilent = `{ $program }` ended with no answer
ProgramTimedOut = `{ $program }` timed out: it had not answered after { $seconds } s, and --timeout allows more
ProgramNotFlushed = `{ $program }` timed out after { $seconds } s, and answered only once its input was closed: read a line at a time, end each answer with a line break and flush it; if it is merely slow, raise --timeout
ProgramFlooded = `{ $program }` floods its output with too much text: a bot may print one line a move, and a solution 1 MB
ProgramNoMove = `{ $program }` answered `{ $text }`, which is not left, right, L or R
ProgramNoValue = `{ $program }` answered `{ $text }`, which is not the number, or the true or false, that was expected
ProgramStderr = Its standard error:
ProgramQuote = { "  " }| { $text }

## Flags

CommandSyntax = write a program's name and its arguments, with any quotes closed
TimeoutSyntax = write a number of seconds from 0.001 to 86400
TimeoutWithoutBot = --timeout limits a --bot, and there is none
LengthsSyntax = write a number of cards from 1 to 5000, or a range such as 2..20
CheckMoveNeedsPlain = a best move can be checked only under the plain rules, against perfect play
BotsPlayPlain = a bot answers only left or right, so it cannot play with --ring or --take

## check

Checking = checking
Shrinking = looking for a smaller row
CheckInferred = The answers best fit --print { $value }, so they were checked as that.
CheckPassed = Passed: all { $rows } rows.
CheckStopped = Failed, with no answer for these cards: { $row }
CheckWrong =
    Failed. The smallest row found with a wrong answer:
    { "  " }cards     { $row }
    { "  " }expected  { $expected }
    { "  " }got       { $got }
CheckDiagnosis = Every answer fits one known mistake: { $mistake ->
        [single-card] the other player gets a single card's value. With one card left the mover takes it, so g(i,i) is 0.
        [greedy] greedy play, where each player takes the bigger end. That can uncover a bigger card still.
        [odd-even] the sum of the odd or the even places. The first player can be sure of that on an even row, but can often do better.
        [first-as-winner] the first player's score is given as the winner's. The second player can win, so take the greater of the two.
        [draw-as-loss] a draw is counted as a loss. The first player wins a tie, so compare with >=.
       *[overflow] 32-bit overflow. The totals need 64 bits.
    }
CheckPlay = To play it: { $command }

## match

Playing = playing
MatchForfeit = forfeit: { $cause }
MatchWorst =
    The worst mistake of { $name } gave away { $cost }, by taking the { end }:
    { "  " }{ $command }
ColumnPlayer = player
ColumnGivenAway = given away
ColumnGames = games
ColumnForfeits = forfeits
BotWasSent = It was sent these cards: { $cards }

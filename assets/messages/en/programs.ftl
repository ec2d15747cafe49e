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
ProgramLineCount = `{ $program }` printed { $lines } { $lines ->
        [one] line
       *[other] lines
    } for { $cases } { $cases ->
        [one] case
       *[other] cases
    }. The judge wants one line for each case, and nothing for the 0 that ends the input
ProgramWrongForm = `{ $program }` printed `{ $text }`, but the judge wants exactly `{ $wanted }`
ProgramStdout = Its output:
ProgramStderr = Its standard error:
ProgramQuote = { "  " }| { $text }

## Source files

SourceNoTools = cannot check { $path }: `{ $compiler }` was not found. Install { $tools }, and see that it is on your PATH
SourceRejected = { $path } does not compile:
SourceUnknownLanguage = A source file must end in .py, .cpp, .java, .js or .rs. For another language, give the command that runs it after --, as in: cardrow check -- go run mine.go
SourceForOtherProblem = The file has the function of another problem. To check it as that one, give --problem { $problem }.
SourceNeedsInput = The file seems to read no input. This problem needs a whole program, which reads the cards and prints the answer.
SourceNeedsFunction = The file seems to read no input. A bare function is called only if it has the judge's name for it: { $functions }.

## A judge's input

JudgeEmpty = the input is empty
JudgeNoCount = line { $line }: this judge's input has the number of cards here, but found `{ $word }`
JudgeNoCard = line { $line }: `{ $word }` is not a card. This judge's cards are whole numbers, and cardrow takes them up to ±10^12
JudgeNoList = line { $line }: this judge's input is a list on one line, such as [1,5,2]. Remove any line that is not one
JudgeTooFew = line { $line }: the count is { $count }, but the input ends after { $found } of them
JudgeLeftOver = line { $line }: this judge's input should have ended before `{ $word }`. Check the number of cards

## Flags

ProblemTitle = { $title }
CheckInputIsFixed = { $problem } has an input format of its own, so --input cannot be used with it
CommandSyntax = write a program's name and its arguments, with any quotes closed
TimeoutSyntax = write a number of seconds from 0.001 to 86400
TimeoutWithoutBot = --timeout limits a --bot, and there is none
LengthsSyntax = write a number of cards from 1 to 5000, or a range such as 2..20
CheckMoveNeedsPlain = a best move can be checked only under the plain rules, against perfect play
BotsPlayPlain = a bot answers only left or right, so it cannot play with --ring or --take

## check

Checking = checking
Diagnosing = looking for the mistake
Shrinking = looking for a smaller row
Probing = trying harder rows
CheckProblem = Checked as { $name }, { $title }.
CheckInferred = The answers best fit --print { $value }, so they were checked as that.
CheckPassed = Passed: all { $rows } rows.
CheckLengths = { $least } to { $most } cards
CheckTried = They had { $lengths }, with values from { $low } to { $high }: { $has_tiny ->
        [true] every tiny row, the edge cases
       *[false] the edge cases
    } and { $random } random rows.
CheckBeyond = It was also tried beyond what you asked for:
ProbeName = { $probe ->
        [negative-cards] negative cards
        [large-cards] cards up to 10^9
       *[long-row] a row of { $count } cards
    }
ProbePassed = { $tried }: right
ProbeFailed = { $tried }: { $reason ->
        [best-from-zero] wrong, because its best result starts at 0
        [overflow] wrong, because of 32-bit overflow
        [no-memo] too slow, probably because it has no memo
        [timeout] too slow
        [crash] it crashes
        [no-answer] it gives no answer
       *[wrong] wrong
    }. To see more, check with { $flag }
CheckUnproven = Not passed. Every answer was { $answer }. That is right for --print { $value } on these rows, but a program that ignores the cards would do as well. Name what it prints with --print or --problem, or allow other rows with --cards or --values.
CheckStopped = Failed, with no answer for these cards: { $row }
CheckNoMemo = It ran out of time on { $count } cards. If it solves the same cards again and again, keep each result in a memo or a table.
CheckStuck = It ran out of time on only { $count } { $count ->
        [one] card
       *[other] cards
    }. That is too few to need a memo, so it may be in an endless loop, or slow to start.
CheckOnlyAfter = It answers this row when the row comes alone, but not after others in the same run. The row before was { $previous }.
CheckLongRow = { $start },...,{ $end } ({ $count } cards; --json gives them all)
CheckRightFor = Every answer is right for --print { $other }, but they were checked as { $value }.
CheckLeftover = It gets this row right when the row comes alone, so something is left over from an earlier one. Clear any global table or memo for each row. The row before was { $previous }.
CheckWrong =
    Failed. The smallest row found with a wrong answer:
    { "  " }cards     { $row }
    { "  " }expected  { $expected }
    { "  " }got       { $got }
CheckDiagnosis = Every answer fits one known mistake: { $mistake ->
        [single-card] the other player gets a single card's value. With one card left the mover takes it, so g(i,i) is 0.
        [fill-order] the table is filled in the wrong order, so a cell is read while it is still 0. Fill shorter runs first: by length, or with i going down and j going up.
        [max-for-min] max where min belongs. The opponent leaves you the worse of the two results, so take the min there.
        [best-from-zero] the best result starts at 0. A result can be negative, so start from the first move's result.
        [greedy-opponent] the opponent takes the bigger end. Both players play perfectly, so try both of the opponent's moves.
        [greedy-tie] the greedy opponent takes the right end on a tie. It must take the left.
        [half-sum] half the sum. Perfect play rarely splits the cards evenly, and sum / 2 rounds off an odd sum. Work out both scores, and compare those.
        [constant] the answer is always the same, whatever the cards. Check that the program reads its input and prints what it works out.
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

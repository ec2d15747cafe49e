### The record, the daily deals and the rush.

## What counts

HelpQuestion = With help, this game does not count. Go ahead?
NowHelped = With help, this game does not count
    .plain = With help, this game does not count.
Counts = { $counts ->
        [true] counts
       *[false] does not count
    }
CountsUnaided = This game counts: a first attempt, against the perfect AI, with no help.
CountsWinLost = This game counts: a first attempt with no help. Once the win has gone, only playing on to a draw avoids a loss.
CountsAsLoss = This game counts as a loss, since the win had gone once.
UncountedHelped = This game does not count: its answers were shown while it could still be won.
UncountedReplay = You have seen this deal before, so this game does not count.
UncountedOpponent = This game does not count: the opponent is not the perfect AI.
OpenedElsewhere = This deal was also opened in another window, so this game does not count.
FirstAttemptNoLongerCounts = You started this deal again, so your unfinished game on it no longer counts
    .short = Your unfinished game no longer counts
    .plain = You started this deal again, so your unfinished game on it no longer counts.
ResultStands = The finished game stays in your history, and what follows does not count
NowSeen = You have now seen this deal's answers, so a game on it will not count
CategoryCustom = custom
CategoryTake = several
CategoryNotCounted = not counted
CategoryWeakerAi = weaker AI
CategoryTwoPlayers = 2 players
ColumnWon = won
ColumnDrawn = drawn
ColumnLost = lost
ColumnAtPar = at par
ColumnStreak = streak
GameDaily = daily
GameAtMove = at move { $number }
GameLost = lost
GameEnded = { OUTCOME($result) ->
        [win] won by { ABS($result) }
        [loss] lost by { ABS($result) }
       *[draw] drawn
    }

## Moving up

FirstWin = { $level ->
        [expert] Your first expert win! Luck wins at most 1 of these in 64.
        [hard] Your first hard win! No rule of thumb wins that deal.
       *[other] Your first win at the { level } level!
    }
    .short = Your first { level } win!
BannerFirstWin = { $level ->
        [expert] EXPERT
       *[other] FIRST WIN
    }
SuggestLevel = You are ready for the { level } level: Enter moves up.
    .plain = You are ready for the { level } level: cardrow play --plain --level { $level }
SuggestRules = { $rules ->
        [ring] There are two more games. Enter starts the ring.
       *[other] There is one more game: Enter starts taking several cards at once.
    }
    .plain = { $rules ->
        [ring] There are two more games: cardrow play --plain with --ring, or with --take 2
       *[other] There is one more game: cardrow play --plain --take 2
    }
SuggestDaily = Today's { level } deal is still open: Enter starts it.
    .plain = Today's { level } deal is still open: cardrow daily { $level } --plain
SuggestLesson = Three losses in a row. Enter opens a lesson: { $title }.
    .plain = Three losses in a row. A lesson helps: cardrow learn { $id } --plain

## The daily deals

DailyStateName = { $state ->
        [open] open
        [won] won
        [lost] lost
       *[assisted] not counted
    }
DailySummary = Today: { $won } won, { $open } open. Streak: { days }
days = { $streak ->
    [one] 1 day
   *[other] { $streak } days
}
DailyToday = Today, { $date }
DailyEarlier = { $date }{ $is_in_streak ->
        [true] { "" }
       *[false] , outside the streak
    }
DailyStreak = streak { $streak }
DailyStreakNow = Streak: { days }.
DailyBest = best { $best }
DailyStreaks = Streak: { days }. Best: { $best }.
DailyHowToPlay = To play one: cardrow daily normal
# Seven names, each two columns wide, from Monday.
Weekdays = Mo Tu We Th Fr Sa Su
CalendarLegend = ✓ won  • won later  ✗ not won
    .plain = + won, - won later, x not won
ShareHeading = cardrow daily { $date }, { $is_late ->
        [true] outside the streak
       *[false] streak { $streak }
    }
ShareResult = { level } { $marks } { $state }, { OUTCOME($short) ->
        [draw] at par
       *[other] { ABS($short) } short of par
    }
ShareMarks = { level } { $marks } { $state }
ShareState = { level } { $state }
Copied = Copied, if your terminal allows it. `cardrow daily --share` prints it too

## The rush

RushScore = score { $score }
RushLives = { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
RushBest = best { $best }
RushRules = { $is_timed ->
        [true] Three lives, and three minutes from your first answer.
       *[false] Three lives, and no clock.
    }
RushWhichEnd = Which end is the best move?
    .plain = Which end is the best move, left or right?
RushHowMuch = You move first, and both play perfectly. By how much do you win?
RushRight = ✓ Your last answer was right.
    .plain = Correct.
RushWrong = ✗ Your last answer was wrong: { RushLives } to go.
    .plain = Wrong. You have { RushLives }.
RushOver = You scored { $score }. Your best is { $best }.
RushOverSeeded = You scored { $score }. A run with a chosen seed sets no best.
RushNewBest = You scored { $score }, a personal best!
RushMissedEnd = Miss { $number } of { $count }: you chose the { end }.
RushMissedMargin = Miss { $number } of { $count }: you said { $given }, and it is { a-result }.
RushSharedOut = Share out the folded row, bigger end first: { $sum }.
    .short = Share it out: { $sum }.

### What both front ends say about a game.
###
### A capitalised id is a variant of `Message`, and its variables are that variant's fields. A
### lower-case id is a helper that only these files use, so a translation may have other ones.
### A margin arrives as +7, -3 or 0. OUTCOME() makes that win, loss or draw, and ABS() drops the sign.

## Helpers

who = { $who ->
    [you] You
    [ai] AI
    [first] First
   *[second] Second
}
subject = { $who ->
    [ai] The AI
   *[other] { who }
}
object = { $who ->
    [you] you
    [ai] the AI
   *[other] { who }
}
whose = { $who ->
    [you] your
    [ai] the AI's
   *[other] { who }'s
}
end = { $end ->
    [left] left
   *[right] right
}
place = { $pick ->
    [left] on the left
    [right] on the right
   *[ring] from the ring
}
level = { $level ->
    [easy] easy
    [normal] normal
    [hard] hard
    [expert] expert
   *[random] random
}
player = { $player ->
    [perfect] perfect
    [greedy] greedy
    [lookahead] lookahead
    [parity] parity
    [random] random
    [bot] bot
   *[human] human
}
cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
ends-with = { OUTCOME($result) ->
    [win] win by { ABS($result) }
    [loss] lose by { ABS($result) }
   *[draw] draw
}
a-result = { OUTCOME($result) ->
    [win] a win by { ABS($result) }
    [loss] a loss by { ABS($result) }
   *[draw] a draw
}
a-best-result = { OUTCOME($best) ->
    [win] a win by { ABS($best) }
    [loss] a loss by { ABS($best) }
   *[draw] a draw
}
# $who is the seat that the prediction favours, and $lead is by how much.
forecast = { OUTCOME($lead) ->
    [draw] a draw
   *[other] { $who ->
        [you] you win by { ABS($lead) }
       *[other] { who } wins by { ABS($lead) }
    }
}

## Names and choices

LanguageName = English
# What stands between two sentences, and between two facts of a list.
SentenceGap = { " " }
ListGap = ,{ " " }
SeatName = { who }
Cards = { cards }
LevelName = { level }
    .about = { $level ->
        [easy] A short row that you can win
        [normal] You can win, but not by grabbing the bigger end
        [hard] A longer row, which no rule of thumb wins
        [expert] Longer still, and luck wins at most 1 time in 64
       *[random] Any shuffled row, which may not be winnable
    }
PlayerName = { player }
    .about = { $player ->
        [perfect] Reads the tables and never errs
        [greedy] Takes the bigger end
        [lookahead] Weighs its card against the bigger end that it leaves
        [parity] Collects the odd or the even places, whichever add up to more
        [random] Flips a seeded coin
       *[human] Two people at one keyboard
    }
BotName = { $number ->
        [0] bot
       *[other] bot { $number }
    } ({ $command })
FirstMoverName = { $mover ->
        [you] you
       *[ai] ai
    }
    .about = { $mover ->
        [you] You make the first move
       *[ai] The AI makes the first move
    }
ModePlay = play
    .about = You against the AI
ModePractice = practice
    .about = With hints, a tutor and undo
ModeWatch = watch
    .about = AI against AI, with the sums that decide each move

RulesName = { $rules ->
    [plain] plain
    [ring] ring
   *[other] take { $rules }
}
    .about = { $rules ->
        [plain] A move takes one card from either end
        [ring] The cards lie in a circle, and the first move takes any of them
        [any] A move takes any number of cards from one end
       *[other] A move takes 1 to { $rules } cards from one end
    }

## The facts of a deal

LevelSwapped = { level }, swapped
LevelDaily = { level }, daily
Seed = seed { $seed }
Par = par { $par }
ParOf = { whose } par { $par }
MoveNumber = move { $number } of { $count }
MoveNumberOnly = move { $number }
ReplayCommand = Replay: { $command }

## Where a game stands

Prediction = Prediction: { forecast }{ $assumed ->
        [true] , assuming perfect play
       *[false] { "" }
    }
    .short = Prediction: { forecast }
Won = { $who ->
        [you] You win { $high } to { $low }
       *[other] { who } wins { $high } to { $low }
    }
Drawn = Draw, { $score } each
MadePar = { who } made par ({ $par }).
ShortOfPar = { who } finished { $points } short of par ({ $par }).
BeatPar = { who } beat par ({ $par }) by { $points }.
BestPossible = Against { player }, the best possible was { a-result }.
AimTakenOver = You take over the { $seat ->
        [first] first
       *[second] second
    } seat. Perfect play from here gives { a-result }.
AimPar = { OUTCOME($result) ->
        [win] You can win this row.
       *[other] You cannot win this row against perfect play. Aim for par.
    }
ParMeans = Par is the result if both sides play perfectly.
    .short = { "" }

## Moves

# Stands for $card in a sentence about a move that takes several.
SeveralCards = run { $cards }
TheEnd = the { end }
MoveSeveral = { end } { $count }
MoveOpening = card { $number }
MoveOpeningWithValue = card { $number } (the { $card })
Took = { subject } took the { $card } { place }.
TookLast = { subject } took the last card, the { $card }.
GaveOutcomeAway = { mistaken-card } gave the { OUTCOME($best) ->
        [win] win
       *[other] draw
    } away
GavePointsAway = { mistaken-card } gave away { $cost }
Mistake = { $loss }.
MistakeAndReply = { $loss }, and the AI took the { $card }.
    .short = { $loss }.
WinLostAt = You lost the win at move { $number }, with the { $card }.
GmapMeans = gmap[L][R] is what the mover will get from the cards L to R that are left.
    .short = gmap: what the rest will bring.
WaysOut = Type why to see why, retry to go back, or play on for the best score.
LeaveQuestion = Leave this game for a new deal?
mistaken-card = { $who ->
    [you] The
   *[other] { who }'s
} { $card }
TakenBack = Taken back.
NothingToUndo = You have no move to take back
    .plain = You have no move to take back.

## Help

Ends = { ends-with }
TutorQuestion = The { $card } turns { a-best-result } into { a-result }. Take it anyway?
TutorQuestionInSuspense = The { $card } changes the outcome for the worse. Take it anyway?
PredictionSwitched = { $on ->
        [true] The prediction is shown
       *[false] The prediction is hidden until the game ends
    }
TutorSwitched = { $on ->
        [true] The tutor is on
       *[false] The tutor is off
    }

## Review

ReviewSum = Par was { $par }. { who } gave away { $lost } and { $who ->
        [you] the AI
       *[other] Second
    } { $gained }, so the margin is { $result }.
Accuracy = { $choices ->
        [0] No choice mattered.
       *[other] Accuracy { $percent }: best in { $best } of { $choices } choices that mattered.
    }
    .short = { $choices ->
        [0] { "" }
       *[other] Accuracy { $percent }.
    }
AccuracyOfBoth = Accuracy: First { $first }, Second { $second }.
TurnedAt = The game turned at move { $number }, on { whose } { $card }.
TurnedHere = The game turned here.
    .short = { "" }
Faultless = Every move was a best one.
NeverTurned = The game never turned: no move changed its outcome.
TookEither = { subject } took the { $card } { place }: best, as { $of_two ->
    [true] both ends
   *[false] every move
} came to the same.
TookGraded = { subject } took the { $card } { place }: { $grade ->
    [best] best; { $of_two ->
        [true] the other end
       *[false] the worst move
    } would cost { $cost }.
    [slip] a slip that cost { $cost }.
   *[blunder] a blunder that cost { $cost }.
}
NoMoreMistakes = No more mistakes that way. Home goes to the summary
RetryTask = You went wrong here. Find the best move, then play on to the end.
RetryRightSoFar = Right so far. Play on to the end.
RetryPutRight = Put right: every move was a best one.
RetryGaveAway = This try has given away { $cost }.

## Puzzles

PuzzleRank = rank { $rank } of { $top }
PuzzlesSolved = solved { $count }
PuzzleStreak = streak { $count }
PuzzleTask = Only one of the two moves wins. Find it, then play the win out.
PuzzleStillWinning = Still winning. Play it out.
PuzzleMissed = The { $card } on the { end } gave the win away.
    .plain = The { $card } on the { end } gave the win away. Type why to see why.
PuzzleSolved = Solved.
PuzzleSolvedFirstTry = Solved at the first try.
PuzzlePromotion = You move up to rank { $rank }.

## Lessons

TrackWinning = Winning
TrackAlgorithm = The algorithm (optional)
TrackOtherRules = Other rules
LessonStep = step { $number } of { $count }
LessonsDone = { $done } of { $count } done
LessonComplete = ✓ Lesson complete.
    .plain = Lesson complete.

## The tables

CellMeaning = { $cell } is { $table ->
        [fmap] the mover's total from
        [gmap] the other player's total from
       *[margin] the mover's margin on
    } { $count ->
        [1] the card in place { $left }
       *[other] the cards in places { $left } to { $right }
    }
CellEquals = { $cell } = { $formula }
CellNotFilled = { $cell } = not filled yet

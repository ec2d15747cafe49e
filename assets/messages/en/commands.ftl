### What the commands print.

## solve

SolveWon = { who } wins { $high } to { $low }, by { $lead }.
SolveDrawn = Draw, { $score } each.
SolveBestMove = Best first move: { $name }.
SolveNoCards = The row has no cards.
SolveLine = Line { $line }: { $answer }
SolveMoves = Moves:
SolveTable = { $table }: { $table ->
    [fmap] the best total of the player about to move
    [gmap] the total of the other player
   *[margin] the total of the player about to move minus that of the other
}, on cards L to R
SolveEveryTake = k is any number of cards that a move may take, and sum(A, B) adds the cards A to B.
ExplainOddEven =
    The 1st, 3rd, ... cards add up to { $odd }, and the 2nd, 4th, ... to { $even }.
    In an even row First can take either set, and so is sure of a margin of at least { $lead }.
SolveSkipped = Skipped { $method }, which takes up to { $limit } cards.
MethodAbout = { $method ->
    [recursive] f and g call each other
    [memo] The same, remembered
    [table] The game's fmap and gmap
    [margin] One row of margins
    [margin-recursive] One function, the margin, calls itself
    [margin-memo] The same, remembered
   *[linear] Folds peaks in one pass
}; up to { $limit } cards
ColumnMove = move
ColumnSeat = seat
ColumnEnd = end
ColumnCard = card
ColumnMethod = method
ColumnSteps = steps
ColumnTime = time
SeatWord = { $seat ->
        [first] first
       *[second] second
    }
EndWord = { end }
Reading = reading

## dp

change-limit = { $method ->
    [recursive] up to 1,000 coins and 20 million calls
    [memo] up to 1,000 coins and 20 million calls, and coins times aim up to 2 million
    [table] coins times aim up to 2 million
   *[rolling] coins times aim up to 10^8, or 2 * 10^9 with a modulus
}
ChangeMethodAbout = { $method ->
        [recursive] Tries every number of each coin
        [memo] The same, remembered
        [table] A row of counts for each coin
       *[rolling] The table, keeping only the counts that are still needed
    }; { change-limit }
ChangeTable = ways: how many ways there are to pay each sum with the coins so far
ChangeTraceLegend =
    ways(coins, aim) counts the ways to pay the aim.
    It tries 0, 1, 2, ... of the largest coin, and pays the rest with the others.
ChangeCorner = coins\sum
ChangeNoCoin = none
ChangeSkipped = Skipped { $method }, which takes { change-limit }.
ColumnWays = ways
Jumps = { $count ->
        [one] 1 jump
       *[other] { $count } jumps
    }
JumpPath = Path:
JumpStuck = The last place is out of reach: no jump gets past place { $place }.
JumpLegend =
    reach: the farthest landing so far, which is the greatest place + value.
    jumps: the fewest to that place. One more jump gets anywhere within the reach.
ColumnPlace = place
ColumnValue = value
ColumnReach = reach
ColumnJumps = jumps

## deal, history and review

DealFacts = level { level }, seed { $seed }, first { $mover }, par { $par }
AccuracyTrend = Accuracy, oldest first: { $percents }
Unfinished = Unfinished. { $prediction }.
NoGamesYet = no games yet; `cardrow play` starts one

## solve, under other rules

SolveOpenings = Margin after opening at each card: { $margins }
SolveAgainst = The most that First can make against { player }:
SolveOption = { $name }: margin { $result }. { $why }
SolveRest = What follows is about the row that the best opening leaves.
ColumnSum = sum

## The tree of calls

TraceLegend = { $is_margin ->
    [true] d(L,R) is the margin of the player about to move, on cards L to R.
   *[false] f(L,R) is the best total of the player about to move on cards L to R, and g(L,R) the other player's.
}
TraceCall = { $text }{ $is_repeat ->
    [false] { "" }
   *[true] { $has_memo ->
        [true] { "  " }(from the memo)
       *[false] { "  " }(repeated)
    }
}
TraceCount = Steps: { $count }, of which { $repeats } { $has_memo ->
    [true] came from the memo.
   *[false] repeated an earlier call.
}
TraceHowCounted = A step is one call, the first included. A program that also calls g on the whole row, or any function on an empty one, counts more.

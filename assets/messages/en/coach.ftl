### Explaining moves by folding. $row is a list of numbers, such as 4, -12.

## What a row folds to

other-end = { $end ->
    [left] right
   *[right] left
}
OnlyCard = Only the { $card } is left.
FoldsTo = The row folds to { $row }: take the { end }.
FoldsToEither = The row folds to { $row }{ $count ->
        [1] , a single card
       *[other] , with equal ends
    }: either end is best.
# $end is the best one.
FoldedTo = The row folded to { $row }: the { end } was best, and { $who ->
        [you] you
        [ai] the AI
       *[other] { who }
    } took the { other-end }.
FoldedToBest = The row folded to { $row }.

## Folding by hand

FoldSum = { $sum }
ChoosePeak = Pick a peak: a number no smaller than either neighbour. It folds with them to left - peak + right.
    .plain = { PeaksLeft.plain }
PeaksLeft = The row is now { $row }. It still has a peak: f goes on.
    .plain = The row is now { $row }. It still has a peak.
NotAPeak = The { $value } is not a peak: the { $neighbour } beside it is bigger.
EndIsNoPeak = The { $value } is not a peak: it is at the end, and a peak has two neighbours.
NotInRow = The row has no { $value }.
FoldedRowLabel = Folded:
TakenHere = ↑ taken

## Why an AI moved

TookBest = { subject } took the { $card } { place }: the row folded to { $row }{ $is_bigger ->
        [true] .
       *[false] , and both ends came to the same.
    }
TookAtRandom = { subject } took the { $card } { place }: its coin fell that way.
TookLookingAhead = { subject } took the { $card } { place }: after the biggest reply it nets { $taken }, and the other end { $passed }.
TookByParity = { subject } took the { $card } { place }: the odd places add up to { $odd } and the even ones to { $even }.
TookBigger = { subject } took the { $card } { place }: { $equal ->
        [true] the ends were equal.
       *[false] it was the bigger end.
    }
ThatCost = That cost { $cost }.

## A lost game

WinGone = The win is gone. Press w for why, r to retry, n for a new deal, or play on.
    .plain = The win is gone. Type why, retry or new, or play on for the best score.
RowAtMove = At move { $number } the row was { $row }.

## solve --explain

ExplainFolds = A peak is a number no smaller than either neighbour. Fold it with them, leftmost first:
ExplainNoPeak = The row has no peak to fold.
ExplainEitherWay = The left end happens to be just as good.
ExplainShares = Share that out, bigger end first. First gets { $first }{ $count ->
        [1] .
       *[other] { " " }and Second gets { $second }.
    }
ExplainMargin = Margin: { $sum }

## Explaining a move that folding cannot. $theirs is the opponent's margin on the cards that are left.

BestOption = Best is { $name }.
BetterOption = Best was { $name }.
MoveLeaves = That adds { $points }. The best reply is { $reply }, and is worth { $theirs } to the other player.
MoveEnds = That adds { $points } and ends the game.
OpeningLeaves = That leaves a row which folds to { $row }, worth { $theirs } to the other player.
TookBestOption = { subject } took the { $card } { place }: the tables show nothing better.
TookBiggest = { subject } took the { $card } { place }: no move brought more.
TookLookingAheadOf = { subject } took the { $card } { place }: after the biggest reply it nets { $taken }, and no move nets more.

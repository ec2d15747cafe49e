### Hints, and the reasons for moves. $row is a list of numbers, such as 4, -12. A ★ marks a best move.

## The steps of help

OnlyCard = Only the { $card } is left.
NudgePeak = The { $card } is a peak. Fold it with its neighbours first: left - peak + right.
    .short = Fold the { $card } first: left - peak + right.
NudgeNoPeak = No card here is a peak, so compare the two ends as they are.
    .short = There is no peak: compare the ends.
NudgeRing = Look for a good card between poor ones: taking it uncovers both.
    .short = Look for a good card between poor ones.
NudgeTake = Count what each move brings, and then what it leaves within reach.
    .short = Count what each move uncovers, too.
HintsOff = Hints are off.
BestFor = ★ Best for { object }: { $name }.
    .plain = Best for { object }: { $name }.
EitherEndFor = ★ { either-end }
    .plain = { either-end }
    .short = ★ Best for { object }: either end.
FoldsToAdvice = The row folds to { $row }. { $advice }
    .short = { $advice }
either-end = Best for { object }: either end{ $is_luck ->
    [true] , as they happen to tie.
   *[false] .
}
FoldsTo = The row folds to { $row }: take the { end }.
FoldsToEither = The row folds to { $row }{ $count ->
        [1] , a single card
       *[other] , with equal ends
    }: either end is best.
FoldedTo = The row folds to { $row }, whose bigger end is on the { end }.
    .short = It folds to { $row }.

## Folding by hand

FoldSum = { $sum }
ChoosePeak = Pick a peak, a number no smaller than its neighbours: left - peak + right.
    .short = Pick a peak to fold.
    .plain = { PeaksLeft.plain }
PeaksLeft = The row is now { $row }. It still has a peak: f goes on.
    .short = There is still a peak: f goes on.
    .plain = The row is now { $row }. It still has a peak.
NotAPeak = The { $value } is not a peak: the { $neighbour } beside it is bigger.
EndIsNoPeak = The { $value } is not a peak: it is at the end, and a peak has two neighbours.
NotInRow = The row has no { $value }.
FoldedRowLabel = Folded:
TakenHere = taken: { ends-with }

## Why an AI moved

TookAtRandom = { subject } took the { $card } { place }: its coin fell that way.
    .short = { subject } took the { $card } by chance.
TookBiggest = { subject } took the { $card } { place }: nothing on offer was bigger.
    .short = { subject } took the { $card }, the biggest.
TookLookingAhead = { subject } took the { $card } { place }: it nets { $net } after the biggest reply.
    .short = { subject } took the { $card }, which nets { $net } after a reply.
TookByParity = { subject } took the { $card } { place }: the odd places add up to { $odd } and the even ones to { $even }.
    .short = { subject } took the { $card }: odd places make { $odd }, even ones { $even }.
ThatCost = That cost { $cost }.
LookUp = { $name }: { $sum }{ $best ->
        [true] { " " }★
       *[false] { "" }
    }
    .plain = { $name }: { $sum }{ $best ->
        [true] , best
       *[false] { "" }
    }
LookUps = { who }  { $left }   { $right }
    .short =
        { $left }
        { $right }
    .plain = { who } looks up { $left }; { $right }.


## Two moves, each played to the end

WhyTitle = Move { $number }: where each choice leads
    .short = Move { $number }
MethodTitle = Move { $number }: how to see it coming
WhyTaken = { subject } took { $name }
WhyOther = { CAPITAL($name) } was { $best ->
        [true] best
       *[false] worse
    }
WhyDifference = { $is_end ->
        [true] On { $name }
       *[false] With { $name },
    } { $change }.
WhyGets = { object } { $who ->
        [you] get
       *[other] gets
    } { $count ->
        [1] the { $last }
        [2] the { $others } and the { $last }
       *[other] the { $others } and { $last }
    }
Both = { $first }, and { $second }
WhyManyChange = { $count } cards change hands, which is { $points } better for { object }
WhyNoDifference = Both moves come to the same in the end.
FoldingRule = A peak is no smaller than its neighbours. Fold each: left - peak + right.
    .short = Fold each peak: left - peak + right.
RowWas = The row was { $row }.

## solve --explain

ExplainFolds = A peak is a number no smaller than either neighbour. Fold it with them, leftmost first:
ExplainNoPeak = The row has no peak to fold.
ExplainEitherWay = The left end happens to be just as good.
ExplainShares = Share that out, bigger end first. First gets { $first }{ $count ->
        [1] .
       *[other] { " " }and Second gets { $second }.
    }
ExplainMargin = Margin: { $sum }

## What a move leaves. $theirs is the opponent's margin on those cards.

MoveLeaves = That adds { $points }. The best reply is { $reply }, and is worth { $theirs } to the other player.
MoveEnds = That adds { $points } and ends the game.
OpeningLeaves = That leaves a row which folds to { $row }, worth { $theirs } to the other player.

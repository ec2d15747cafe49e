### The line-by-line front end. In English, all of it is ASCII.

PlainHeading = cardrow { $command }, { $facts }.
PlainBareHeading = cardrow { $command }.
PlainStrategy = { who } plays { $player }
PlainLookUpsMean = gmap[i][j] is what the mover will still get if the cards in places i to j, counted from 0, are left.
PlainRow = Row: { $cards }
PlainRing = Ring, with each card after its number: { $cards }
PlainLongRow = Row: { $start } ({ $hidden ->
        [one] 1 more card
       *[other] { $hidden } more cards
    }; type row to list them) { $finish }
PlainScores = { $own } { $own_score }, { $other } { $other_score }.
PlainResult = { $result }.
PlainHint = Hint, { $name }: { ends-with }{ $best ->
        [true] , best.
       *[false] .
    }
PlainTurn = { object } { $card }
AndSoOn = and so on
PlainLine = { $heading }: { $moves }. That ends { $own } to { $other } for { object }, { a-result }.
PlainHowOffer = Type "how" to see it coming.
PlainPlaces = Odd places: { $odd }. Even places: { $even }.
PlainAnswer = The answer is { $answer }.
PlainSaved = Saved. To go on: cardrow resume --plain
PlainReview = To see what each move cost: cardrow review --plain
PlainNotSaved = this game is not being saved: { $error }
PlainTrack = { $title }:
PlainLesson = { $id }: { $title }{ $done ->
        [true] { " " }(done)
       *[false] { "" }
    }. { $summary }

## Prompts

AskMove = { $who ->
        [you] Your move: left { $left } or right { $right }?
       *[other] { who } to move: left { $left } or right { $right }?
    }
AskLastCard = { $who ->
        [you] Your move: the last card is { $card }. Type left or right to take it.
       *[other] { who } to move: the last card is { $card }. Type left or right to take it.
    }
AskSeveral = { $who ->
    [you] Your move
   *[other] { who } to move
}: left or right, and how many, from 1 to { $most }? As in left { $most }.
AskOpening = { $who ->
    [you] Your move
   *[other] { who } to move
}: which card, from 1 to { $count }? As in card 1.
AskYesOrNo = { $question } (yes or no)
AskPeak = Which peak? Type fold and its number.
AskNumber = Your answer?
AskNextOrAgain = Type next to go on, or again to repeat this.
AskAgain = Type again to try again, or next to skip this.
AskLesson = Which lesson? Type its name, or just Enter for { $id }.
NotAMove = Type left or right, or help for more.
NotAllowed = That is not a move here. Type help for more.
NotANumber = Type a whole number, or help for more.
NotAKeyword = That is not one of the choices. Type help to list them.

## The help

PlainRules = Take turns taking the card at either end of the row. The higher total wins.
PlainVariant = In this game: { $about }.
PlainKeyword = { $word } or { $abbreviation }: { $meaning }
PlainOnlyKeyword = { $word }: { $meaning }
WordLeft = take the leftmost card
WordRight = take the rightmost card
WordHint = get more help, in steps: a nudge, the folds, each result, none
WordUndo = take back your move and the reply (taken as help)
WordFold = fold the next peak; with a number, as in fold 9, that peak
WordRow = list every card that is left
WordHelp = show this list
WordQuit = save and leave
WordPreviousStep = go back a step
WordNextStep = go on, or skip a step

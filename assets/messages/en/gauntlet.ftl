### The gauntlet. $seat is the player's. In a use, $card is the card at its place as dealt, and
### $changed is the one that lies there afterwards.

tool = { $tool ->
    [swap] swap
    [flip] flip
   *[cut] cut
}
starter = { $seat ->
    [first] You start
   *[second] The AI starts
}

## Finding it

TitleGauntlet = Gauntlet
HomeGauntlet = gauntlet
    .about = Ten lost rows. Change each one once, and win
HomePuzzlesAndGauntlet = Puzzles, gauntlet
    .about = Find the winning move, or change a lost row
HomeRunWaiting = Your run is at round { $number } of { $count }
SuggestGauntlet = Enter starts the gauntlet: ten lost rows, which you may change.
    .short = Enter starts the gauntlet.
    .plain = Now try ten lost rows, which you may change: cardrow gauntlet --plain
AboutGauntlet = Win ten rounds. Every row is lost as dealt, so you spend a tool on it before the first move: swap two neighbours, flip a card into 14 minus its value, or cut the front of the row to its end. Each tool can win every row, but only in a few places. A use that does not win is taken back, and the tool is lost. A tool also buys an undo. Each win earns a tool, and every fourth win at par, with no point given away, earns one more. The run ends when you need a tool and have none. You can leave at any time, and come back.
AboutRunResult = The margin is the total over the rounds that you won. More rounds make a better run, and the margin breaks a tie. The lines that you can copy name no tool and no place, and their seed gives a friend the same rows.
GauntletRound = round { $number } of { $count }
GauntletTotal = total { $margin }

## Choosing a use

GauntletTool = { tool }
GauntletToolCount = { tool }×{ $count }
    .plain = { $count } { tool }
GauntletChoice = ‹{ $name }›
    .plain = { $name }
GauntletFirstTask = This row is lost as dealt. Change it once, so that you win. { starter }.
    .short = Change this lost row once, to win it.
GauntletTask = Find a change that wins. { starter }.
    .short = Find a change that wins.
GauntletHardTask = From now on, flipping the biggest card never wins. { starter }.
    .short = Now flipping the biggest never wins.
GauntletLastTask = One more row, and the gauntlet is yours. { starter }.
    .short = One more row to win.
GauntletHowTo = { $tool ->
        [swap] A swap exchanges two neighbours. Pick a card to see it, or another tool.
        [flip] A flip turns a card into 14 minus its value. Pick a card to see it.
       *[cut] A cut moves the front of the row to its end. Pick the new first card.
    }
    .short = { $tool ->
        [swap] Pick a card to swap with the next.
        [flip] Pick a card to flip: 14 minus its value.
       *[cut] Pick a card to cut to the front.
    }
GauntletUseQuestion = { $tool ->
    [swap] Swap the { $card } and the { $changed }?
    [flip] Flip the { $card } into { $changed }?
   *[cut] { $count ->
        [1] Cut the first card to the end?
       *[other] Cut the first { $count } cards to the end?
    }
}
GauntletStake = { $is_last ->
        [true] This is your last tool. If the row does not turn, the run ends.
       *[false] Looking is free. A use costs the tool, whether or not it wins.
    }
    .short = { $is_last ->
        [true] It is your last tool.
       *[false] Win or not, it costs the tool.
    }
GauntletUnknownResult = Prediction: ? (as dealt, AI wins by { ABS($as_dealt) })
    .short = Prediction: ?
GauntletShareOut = It folds to { $row }. Share that out, bigger end first. { starter }.
    .short = Share it out. { starter }.
GauntletNoChange = That leaves the row as it is.
GauntletTriedAlready = You have tried that: { a-result }.
GauntletNoSuchTool = You have no { tool }.
GauntletNoSuchPlace = A { tool } takes a number from 1 to { $places }.
GauntletMissed = That { tool } gave { a-result }. It is taken back, and the tool is lost.
    .short = That { tool } gave { a-result }.
GauntletTurned = The row has turned! Now play the win out.
    .short = The row has turned! Play it out.

## Playing it out

GauntletUndoQuestion = Pay a tool to take your move back.
    .plain = A tool pays to take your move back. Which one? Type its name.
GauntletCannotUndo = An undo needs a move, and a tool to pay with
    .plain = An undo needs a move, and a tool to pay with.
GauntletGiveUpQuestion = Give up this run?
GauntletMovedOn = This run went on in another window
    .plain = This run went on in another window.

## After a round

GauntletAtPar = You gave no point away. { $more ->
        [one] One more such win earns
       *[other] { $more } more such wins earn
    } an extra tool.
    .short = Perfect! Do it { $more ->
        [one] once more
       *[other] { $more } more times
    } for a tool.
GauntletBonus = You gave no point away, and { $needed } such wins have earned an extra { tool }.
    .short = Perfect again: an extra { tool }!
GauntletPrizeQuestion = Choose your prize: { $first } or { $second }.
    .plain = Choose your prize: type { $first } or { $second }.
GauntletUseName = { $tool ->
        [swap] swap { $card }↔{ $changed }
        [flip] flip { $card }→{ $changed }
       *[cut] cut after { $card }
    }{ $needs_place ->
        [true] { " " }(card { $number })
       *[false] { "" }
    }
    .plain = { tool } { $number }
GauntletOwnUse = your { $name }
GauntletWins = These win: { $uses }.
    .short = Way { $number } of { $count } to win: { $shown }.
GauntletBestUse = The best is { $name }, { a-result }: { $cards }
GauntletSharedOut = It folds to { $row }. { $seat ->
        [first] Your
       *[second] The AI's
    } margin: { $sum }.
    .short = { $seat ->
        [first] You
       *[second] AI
    }: { $sum }

## After a run

GauntletFinished = You have won all ten rounds!
GauntletOutOfTools = You have no tool left, so the run ends here.
    .short = No tool is left. The run ends.
GauntletGivenUp = You gave up this run.
GauntletShareHeading = The cardrow gauntlet, seed { $seed }
GauntletShareScore = { $rounds } of { $count } rounds won, margin { $margin }
GauntletShareMarks = { $marks }
GauntletLegend = ✓ one tool   ? more tools   ✗ lost
    .plain = A + is a round won with one tool, a ? took more, and an x was lost.
GauntletNewBest = This is your best run.
GauntletBest = Your best: { $rounds } won, margin { $margin }.
GauntletSetsNoBest = A run with a chosen seed sets no best.
GauntletCopied = Copied, if copying is allowed here

## Keys

KeyPlace = see the tool at another place; a click on a card does too
    .label = pick a card
    .short = card
KeyFoldRow = fold the peaks of the row on the board, which is free
    .label = fold peaks
    .short = peaks
KeyTool = select another tool; a click on it does too
    .label = tool
KeyNextTool = select the next tool
KeyUseTool = spend the tool on this change
    .label = { tool } it
    .short = { tool }
KeyAsDealt = go back to the row as dealt
    .label = cancel
KeyBuyUndo = pay a tool to take back your move
    .label = undo
KeyPay = pay this tool, and take back your move
    .label = pay a { tool }
    .short = pay
KeyTakePrize = take this tool
    .label = take a { tool }
    .short = take
KeyGiveUp = give up this run
    .label = give up
KeyWhatWins = see the changes that win this row
    .label = what wins
    .short = more
KeyOtherWins = see another change that wins
    .label = other ways
    .short = way
KeyNextRound = start the next round
    .label = next round
    .short = next
KeyRunResult = see the result of your run
    .label = your result
    .short = result

## Line by line

PlainGauntletRules = Type swap 3 to exchange cards 3 and 4, flip 3 to turn card 3 into 14 minus its value, or cut 3 to move the first 3 cards to the end. If the row still does not win, the tool is lost. To look first, type try swap 3.
PlainNumberedRow = Row, with each card after its number: { $cards }
PlainTools = Tools: { $tools }.
PlainRunSaved = Saved. To go on: cardrow gauntlet --plain{ $flags }
AskUse = Which tool, and where? As in { tool } 3.
WordTool = { $tool ->
    [swap] with a number, as in swap 3, exchange that card and the next
    [flip] with a number, as in flip 3, turn that card into 14 minus its value
   *[cut] with a number, as in cut 3, move that many cards from the front to the end
}
WordTry = as in try swap 3, see the changed row and fold it, for nothing

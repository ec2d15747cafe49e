### The lessons. Step N of a lesson has the messages lesson-ID-N-task, -miss and -done.
###
### The text holds no digits. Each number is a variable that the engine fills in; their names are
### listed in src/state/lesson/facts.rs.

## The rules

lesson-rules = The rules
    .about = Take a card from either end. The higher total wins.

lesson-rules-1-task = You and the AI take turns, each taking the card at one end of the row. Press ← or →, or click a card, until none is left.
    .plain = You and the AI take turns, each taking the card at one end of the row. Type left or right until none is left.
lesson-rules-1-done = Your cards add up to { $you } and the AI's to { $ai }. The higher total wins, and equal totals are a draw.

lesson-rules-2-task = The AI has worked out every way the game can go. Its prediction is the result if you both play perfectly from here. Win this row.
lesson-rules-2-miss = The prediction moved, so that move gave something away. The AI never gives it back.
lesson-rules-2-done = You won, { $you } to { $ai }. While the prediction stays put, you are playing perfectly.

lesson-rules-3-task = The result of perfect play is called par; here it is a win by { $par }. This time the AI starts, and hints show where each end leads. Make par.
lesson-rules-3-miss = That end leads to less than par. Follow the hint marked ★.
    .plain = That end leads to less than par. Follow the hint marked best.
lesson-rules-3-done = Par! Every level from easy to expert can be won like this. In Play, t gives hints and u undoes.
    .plain = Par! Every level from easy to expert can be won like this. In a game, type hint or undo for help.

## Why the bigger card can lose

lesson-greed = Why the bigger card can lose
    .about = Every card you take uncovers another.

lesson-greed-1-task = The obvious plan is to take the bigger end every time. Try it.
lesson-greed-1-miss = For now, take the bigger end, and see what comes of it.
lesson-greed-1-done = You lost, { $you } to { $ai }. Taking the { $card_3 } uncovered the { $card_2 }, and the AI had the next move.

lesson-greed-2-task = The same row again. Whoever uncovers the { $card_2 } loses it. Make the AI do that.
lesson-greed-2-miss = Now the AI gets the { $card_2 }. Leave it covered on both sides, and take it when it opens.
lesson-greed-2-done = You won, { $you } to { $ai }. After the { $card_0 }, either move of the AI's had to uncover the { $card_2 }.

lesson-greed-3-task = Before each move, ask what it opens for the AI. Win this row.
lesson-greed-3-miss = The AI gets the { $card_1 }. Do not uncover it yourself, and take it the moment it opens.
lesson-greed-3-done = You won, { $you } to { $ai }. Looking one card ahead wins many normal deals. The next lessons see to the end of the row.

## The odd/even trick

lesson-parity = The odd/even trick
    .about = Why the first player never loses an even row.

lesson-parity-1-task = Count the places from the left: odd, even, odd, and so on. The cards in odd places add up to { $odd }. What do those in even places add up to?
lesson-parity-1-miss = Add the { $card_1 }, the { $card_3 } and the { $card_5 }.
lesson-parity-1-done = { $even } against { $odd }. Whoever got all the even places would win, and the first player can get them.

lesson-parity-2-task = An even row has one odd end and one even end. Take the even one, and the AI is left two odd ends. Keep to the even places.
lesson-parity-2-miss = That card is in an odd place. Take the even one.
lesson-parity-2-done = { $you } to { $ai }, just as you counted. The first player picks the better half of any even row, and so never loses one.

lesson-parity-3-task = Here the odd places add up to { $odd } and the even ones to { $even }. Use the trick again, and watch the prediction.
lesson-parity-3-miss = Keep to the even places this time, even where the other end looks better.
lesson-parity-3-done = You won by { $lead }, but par was a win by { $par }. The trick is safe, and not always best.

lesson-parity-4-task = Now make par. Take the { $card_0 } first. Before each later move, add up the odd and the even cards still left.
lesson-parity-4-miss = Short of par. Begin on the left, then switch to whichever half is now the bigger.
lesson-parity-4-done = Par: { $you } to { $ai }. Hard deals have an odd number of cards, so this trick fails. They take folding, which comes next.

## Folding peaks

lesson-folding = Folding peaks
    .about = The method that wins every deal.

lesson-folding-1-task = The { $card_1 } is a peak: no smaller than either neighbour. Take the { $card_0 }, and you lose the peak, then get the { $card_2 }. What is { $card_0 } - { $card_1 } + { $card_2 }?
lesson-folding-1-miss = Work from left to right. The result is negative.
lesson-folding-1-done = So the three act as one card worth { $fold_1 }. Replacing them by left - peak + right is called folding.

lesson-folding-2-task = Now fold it on the board. The cursor is on the peak, so press Enter, or click the { $card_1 }.
    .plain = Now fold it. Type fold { $card_1 }.
lesson-folding-2-miss = Take no card yet. Only fold.
lesson-folding-2-done = The row folds to { $folded_0 }, { $folded_1 }. With no peak left, the side of the bigger end is always a best move.

lesson-folding-3-task = Play the side of the folded row's bigger end, marked ★, at every move.
    .plain = At every move, play the side of the folded row's bigger end.
lesson-folding-3-miss = That was the side of the smaller end.
lesson-folding-3-done = A win by { $par }. The AI had to take a neighbour of the peak, and the peak was yours.

lesson-folding-4-task = This row has two peaks. Move to each with ← and →, and fold it with Enter.
    .plain = This row has two peaks. Fold each, by typing fold and its number.
lesson-folding-4-miss = Take no card yet. Only fold.
lesson-folding-4-done = The row folds to { $folded_0 }, { $folded_1 }, { $folded_2 }, { $folded_3 }. The { $card_0 } is the bigger card, but the right is the better side.

lesson-folding-5-task = Share out { $folded_0 }, { $folded_1 }, { $folded_2 }, { $folded_3 }: you and the AI take turns at the bigger end. By how much do you win?
lesson-folding-5-miss = You get the { $folded_3 } and the { $folded_1 }, and the AI gets the { $folded_2 } and the { $folded_0 }.
lesson-folding-5-done = { $folded_3 } - { $folded_2 } + { $folded_1 } - ({ $folded_0 }) = { $par }, and that is par. Folding never changes the margin.

lesson-folding-6-task = Now prove it. Watch how the folds change after each move.
lesson-folding-6-miss = That was the side of the smaller end. Compare the folded row's ends, not the cards.
lesson-folding-6-done = Par. That is the whole method: fold every peak, play the side of the bigger end, and fold again.

## Folds of folds

lesson-deep-folds = Folds of folds
    .about = New peaks, shared neighbours and negative numbers.

lesson-deep-folds-1-task = A fold can make a new peak. Fold until none is left.
lesson-deep-folds-1-miss = Take no card yet. Only fold.
lesson-deep-folds-1-done = The row folds to { $folded_0 }, { $folded_1 }. A folded group is one number like any other, and can be folded again.

lesson-deep-folds-2-task = A fold often gives a negative number, and a negative number can be a peak too. Here it is the { $card_1 }. What is { $card_0 } - ({ $card_1 }) + ({ $card_2 })?
lesson-deep-folds-2-miss = Subtracting a negative number adds. Start from { $card_0 }, go up, then down.
lesson-deep-folds-2-done = { $fold_1 }. Mind the signs when you compare ends too: { $card_1 } is bigger than { $card_0 }.

lesson-deep-folds-3-task = A tie still makes a peak, so the second { $card_1 } is one. It shares the { $card_2 } with the { $card_3 }. Fold either first, then look again.
lesson-deep-folds-3-miss = Take no card yet. Only fold.
lesson-deep-folds-3-done = The row folds to { $folded_0 }, { $folded_1 }, in whichever order you go. In your head, it is easiest to work from left to right.

lesson-deep-folds-4-task = Some rows fold all the way. Fold this one.
lesson-deep-folds-4-miss = Take no card yet. Only fold.
lesson-deep-folds-4-done = It folds to one card, { $folded_0 }. Then either end is best, as it is when the folded row's ends are equal.

lesson-deep-folds-5-task = Take either end. After each reply, fold what is left, in your head or with f.
    .plain = Take either end. After each reply, fold what is left, in your head or with fold.
lesson-deep-folds-5-miss = Not that end.
lesson-deep-folds-5-done = A win by { $par }. Once a group loses a card, it comes apart and its cards fold anew. Other groups stay as they were.

## A hard deal

lesson-hard-deal = A hard deal, with a coach
    .about = Thirteen cards, as the hard level deals them.

lesson-hard-deal-1-task = This is a real hard deal. Work from the left: fold each peak that you meet, and check the number before it again.
lesson-hard-deal-1-miss = Take no card yet. Only fold.
lesson-hard-deal-1-done = No peak is left. However long the row, only the two ends of the folded row decide your move.

lesson-hard-deal-2-task = Play it out. The folds are shown: follow the marked end, and see how each move changes them.
lesson-hard-deal-2-miss = Not that end.
lesson-hard-deal-2-done = Par, { $you } to { $ai }. Each move changed only the groups at the ends.

lesson-hard-deal-3-task = Another deal, and the AI starts. Fold in your head, or with f. The coach stops any wrong move.
    .plain = Another deal, and the AI starts. Fold in your head, or with fold. The coach stops any wrong move.
lesson-hard-deal-3-miss = Not that end.
lesson-hard-deal-3-done = You won a hard deal, { $you } to { $ai }. Folding wins every level, expert too. Now try one with no coach.
    .plain = You won a hard deal, { $you } to { $ai }. Folding wins every level, expert too. Now try one with no coach: cardrow play --plain --level hard

## Thinking backwards

lesson-tables = Thinking backwards
    .about = Fill in the AI's two tables yourself.

lesson-tables-1-task = Short rows are easy, so start there. Facing these cards, the mover gets { $fmap_0_1 }. What does the other player get?
lesson-tables-1-miss = The mover takes the { $card_1 }. The other player gets what is left.
lesson-tables-1-done = The AI keeps both numbers for every run of cards: the mover's total in fmap, the other player's in gmap.

lesson-tables-2-task = Take the { $card_0 }, and the AI moves first on the other two, leaving you { $gmap_1_2 }. Take the { $card_2 }, and it leaves you { $gmap_0_1 }. What is your best total?
lesson-tables-2-miss = Either way you get your card, plus the other player's share of the rest: { $card_0 } + { $gmap_1_2 }, or { $card_2 } + { $gmap_0_1 }.
lesson-tables-2-done = So fmap is the better end's card plus the gmap of the rest. Every run is solved by two runs that are one card shorter.

lesson-tables-3-task = Now be the other player. The mover leaves you first go at one pair or the other, worth { $fmap_1_2 } or { $fmap_0_1 } to you. What do you get?
lesson-tables-3-miss = The mover leaves you whichever is worth less.
lesson-tables-3-done = So gmap is the smaller of two fmaps, since the mover chooses for you. With those two rules you can solve any row.

lesson-tables-4-task = Fill the tables, short runs first. A run starts at its row's card and ends at its column's. Each ? needs only the two marked cells.
    .plain = Fill the tables, short runs first. Places are counted from zero, and a cell is named by the first and last place of its run. Each needs only two earlier cells.
lesson-tables-4-miss = Not that. Here is the formula with the two marked cells filled in.
    .plain = Not that. Here is the formula with the two earlier cells filled in.
lesson-tables-4-done = The corner solves the row: { $fmap_0_3 } for the first player, { $gmap_0_3 } for the second. You have run the whole algorithm.

lesson-tables-5-task = Now play from your tables. The first sum in max(…) is what the left end brings, and the second the right. Take the bigger.
    .plain = Now play from your tables. The first sum in max(...) is what the left end brings, and the second the right. Take the bigger.
lesson-tables-5-miss = The other sum was bigger.
lesson-tables-5-done = { $you } to { $ai }, as the corner said. Tab shows these tables in any game, as a form of help.
    .plain = { $you } to { $ai }, as the corner said. cardrow solve --tables prints these tables for any row.

## One number, and less work

lesson-margin = One number, and less work
    .about = The margin table, and recursion against memo against table.

lesson-margin-1-task = Only the difference decides a game. Here the mover gets { $fmap_0_2 } and the other player { $gmap_0_2 }. What is the mover's margin?
lesson-margin-1-miss = Subtract { $gmap_0_2 } from { $fmap_0_2 }. A margin can be negative.
lesson-margin-1-done = So one table can replace two. A move is worth its card, minus the margin that the other player then makes on the rest.

lesson-margin-2-task = Each cell is the better of two such differences, the left end's first. Play by them and make par.
lesson-margin-2-miss = The other difference was bigger.
lesson-margin-2-done = A win by { $lead }, the number in the corner.

lesson-margin-3-task = Recursion solves a run by solving its two shorter runs, and so on down. That makes the { $steps_recursive } calls of this tree, where * marks a repeat. How many different runs are there?
    .plain = Recursion solves a run by solving its two shorter runs, and so on down. That makes the { $steps_recursive } calls of this tree, and some are repeats. How many different runs are there?
lesson-margin-3-miss = Count the calls that are not repeats.
lesson-margin-3-done = Only { $steps_table }. Every other call works out an answer that was already known.

lesson-margin-4-task = A memo notes each answer the first time. A repeat is then looked up, and makes no calls of its own. How many calls are left in the tree?
lesson-margin-4-miss = Count every call, the repeats too.
lesson-margin-4-done = { $steps_memo }. A table does without even the look-ups: it goes from short runs to long, and visits each of the { $steps_table } once.

lesson-margin-5-task = Each extra card doubles the recursion: { $steps_recursive } steps for these { $count }. The table only gains a diagonal. How many cells has it now?
lesson-margin-5-miss = Add up every number from { $count } down to one: that is { $count } times the next number, halved.
lesson-margin-5-done = For these { $count } cards, recursion takes { $steps_recursive } steps, the memo { $steps_memo } and the table { $steps_table }.
    .plain = For these { $count } cards, recursion takes { $steps_recursive } steps, the memo { $steps_memo } and the table { $steps_table }. Try your own row with cardrow solve --compare or --trace.

## The ring

lesson-ring = The ring
    .about = The first move may take any card.

lesson-ring-1-task = The cards lie in a ring, and the first move takes any of them. The rest is an ordinary row. Open with the biggest, then always take the bigger end.
lesson-ring-1-miss = For now, take the biggest card that you can.
lesson-ring-1-done = You lost, { $you } to { $ai }. Opening with the { $card_0 } uncovered the { $card_1 } beside it.

lesson-ring-2-task = An opening is worth its card, minus what the AI makes of the row that it leaves. Each card shows that result. Make par.
    .plain = An opening is worth its card, minus what the AI makes of the row that it leaves. The hints give that result. Make par.
lesson-ring-2-miss = That leads to less than par. Follow the best result.
lesson-ring-2-done = A win by { $par }. The { $card_3 } has small neighbours, so it gives the AI little.

lesson-ring-3-task = Now with no hints. Look for a good card between poor ones, and fold the row that it leaves.
lesson-ring-3-miss = Not that one.
lesson-ring-3-done = Par, { $you } to { $ai }. On a hard ring just one opening wins, and it is never the biggest card.

## Taking several

lesson-take = Taking several
    .about = A move may take more than one card from an end.

lesson-take-1-task = Here a move takes one or two cards from one end. Choose how many with ↑ and ↓, or click a card. Make par.
    .plain = Here a move takes one or two cards from one end. Type the end, and then how many as a number. Make par.
lesson-take-1-miss = The AI now gets the { $card_2 }. You could have reached it yourself.
lesson-take-1-done = A win by { $par }. With only good cards, grabbing is easy. So these deals have negative cards too.

lesson-take-2-task = Someone must take the bad cards. Each bracket joins the cards that a move takes, and gives its result. Make par.
    .plain = Someone must take the bad cards. The hints give the result of every move. Make par.
lesson-take-2-miss = That leads to less than par. Follow the best result.
lesson-take-2-done = A win by { $par }. You took the { $card_3 } on purpose, and so left the AI only worse cards.

lesson-take-3-task = Folding fails here. Weigh what each move brings against the best reply. The coach stops any wrong move.
lesson-take-3-miss = Not that move.
lesson-take-3-done = Par, { $you } to { $ai }. A bad card is worth taking when it leaves the AI facing worse ones.

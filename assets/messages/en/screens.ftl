### The full screen.

## Everywhere

TooSmall = Too small: cardrow needs { $width }x{ $height }.
ThemeChosen = Theme: { $name }
SettingNotKept = Setting not kept: { $error }
FileSkipped = Skipped { $error }
NotBeingSaved = Not being saved: { $error }
MoreInHelp = … ? more
HelpTitle = Help
HelpMore = ↓ more

## Home

Rules = Take a card from either end. The higher total wins.
    .short = Take either end. Higher total wins.
HomePlay = Play
HomeContinue = Continue
    .about = Your game: { $facts }
NothingToContinue = No game is waiting to be finished
HomePractice = Practice
    .about = { ModePractice.about }
HomeWatch = Watch
HomePairing = { player }
    .about = { $player ->
        [perfect] Perfect against perfect: see how the AI decides
        [greedy] Greedy against perfect: see the prediction move
        [lookahead] Lookahead against perfect: see where it errs
       *[parity] Odd/even against perfect: see where it errs
    }
HomeDaily = Daily
    .about = Three deals a day, the same for everyone
HomeLearn = Learn
    .about = How to win every deal, in short lessons
HomeLearnFirst = Learn
    .about = New here? Start with the rules
HomePuzzles = Puzzles
HomeRanked = ranked
    .about = Find the one move that wins. → for the gauntlet
HomeRush = rush
    .about = Three minutes, three lives: how far can you get?
HomeUntimed = untimed
    .about = A rush with three lives and no clock
HomeOtherGames = Other games
    .about = Other rules and opponents, or your own row
HomeHistory = History
    .about = Your record, and past games to review

## Titles

TitlePlay = Play
TitlePractice = Practice
TitleWatch = Watch
TitleWatchRunning = Watch, { $seconds } s a move
TitleWatchPaused = Watch, paused
TitleWatchWaiting = Watch, the bot is thinking
TitleReview = Review
TitleRetry = Mistake { $number } of { $count }
TitlePuzzle = Puzzle
TitleRush = Rush
TitleRushRunning = Rush { $clock }
TitleRushUntimed = Rush, untimed
TitleDaily = Daily
TitleLearn = Learn
TitleHistory = History
TitleNewGame = Other games

## The board

YourMove = ◂ your move
ToMove = ◂ to move
ScrolledCard = card { $number } of { $count }: { $card }
HiddenCards = more
PlaceOdd = odd
PlaceEven = even
TypeAnswer = Type your answer:
LegendCursor = cursor
    .short = cell
LegendSource = looked up
    .short = read
LegendNow = the cards left now
    .short = now
LegendPath = the game's path
    .short = path
PanelPrediction = Prediction, for { object }
PanelMoves = Moves
PanelCost = cost { $cost }
# A banner is spelled a letter a card.
BannerWon = { $who ->
        [you] YOU WIN
        [ai] AI WINS
        [first] FIRST WINS
       *[second] SECOND WINS
    }
BannerDrawn = DRAW
BannerDaily = DAILY
BannerLearn = LEARN

## The new-game form

FieldMode = Mode
FieldLevel = Level
FieldCards = Cards
FieldValues = Values
FieldFirstMove = First move
FieldOpponent = Opponent
FieldFirstAi = First AI
FieldSecondAi = Second AI
FieldDaily = Daily deal
FieldSeed = Seed
FieldRow = Your row
EmptyCards = the usual
    .about = Type a number for a longer or a shorter row
EmptyValues = { $values }
    .about = Type a range, such as -5..5
EmptySeed = any
    .about = Type a number: the same seed gives the same game
EmptyRow = none
    .about = Type or paste your own cards, such as 1,2,100,4
EitherSeat = either
    .about = The dealer picks your seat
DailyChoice = { $on ->
        [true] yes
       *[false] no
    }
    .about = Today's deal, the same for all who make these choices
ReadAs = Read as { cards }
ExpectedWholeNumber = expected a whole number, 0 or more
PasteTooLong = That is too long: a game holds up to 5,000 cards

## History

games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
Games = { games }
ReadingGames = Reading the saved games…
HistoryEmpty = No games yet. Each one is kept here.
HistoryNoneFinished = No game has been finished yet.
ChartEmpty = Your accuracy is charted here once a game counts.
ChartTitle = Accuracy { $percent }%, last { games }

## What each screen is for, at the top of its help

AboutHome = Cards lie in a row. Two players take turns taking one from either end, and the higher total wins. The AI never errs, but every level except random deals a row that you can win. Paste a row here to play it.
AboutNewGame = Choose a game. Every level but random deals a row that you can win. Your own row can be typed, or pasted from a problem statement, source code or a spreadsheet. Ctrl-U empties a field.
AboutOneCard = Take turns taking the card at either end of the row.
AboutPlay = The higher total wins. The prediction is the result if both sides play perfectly from here, and par is that result from the start. A game with help cannot count as a win. Every move is saved.
AboutWatch = Two AIs take turns taking from either end of the row. For each end, the mover adds its card to gmap[first][last], which is what it will still get from the cards that are then left, counted from 0. The bigger sum, marked ★, is the best move. Take over at any point to play on.
AboutReview = The graph is the prediction after each move, so a flat line is perfect play. A move's cost is the margin that it gave away. A slip (?) costs points, and a blunder (??) changes the outcome. Accuracy counts only the moves where the choice mattered.
AboutWhy = Two moves from one position, each followed by perfect play from both sides. A card goes up or down to whoever takes it. The cards that stand out go to one player after one move, and to the other player after the other. In a long row, … stands for cards that are left out.
AboutRetry = This is the position in which you made a mistake. Find the better move and play on. Nothing here goes on your record.
AboutPuzzle = A game is under way, and exactly one move wins it. Always taking the bigger end will not do, though it may be right at first. Only your first try counts: two solved in a row raise your rank, and a miss lowers it.
AboutRush = Answer one question about each row: which end is best, or by how much perfect play wins. The rows get harder as you go, and the lesson Folding peaks shows how to work both out. Three misses end the run, and each is then explained.
AboutDaily = Everyone gets the same three deals each day. Win one of them on its day, at the first attempt and without help, to add to your streak. Earlier days can be played too. In the lines to share, ✓ is a best move, ? a slip and ✗ a blunder.
AboutLessonList = Each lesson takes a couple of minutes and is played on the real board. The first track ends in a method that wins every deal in your head. The second shows how the AI works.
AboutLesson = Do what the words under the board ask: take cards, or type a number. Nothing here goes on your record, and any step can be tried again.
AboutHistory = Every game that you play is kept here. One counts if it is your first attempt at its deal, against the perfect AI, with no help while the win was still there. Once a move has lost the win, the game counts however you leave it. Custom is your own rows and swapped seats. The streak is your current run of wins.
AboutFolding = To find the best move, fold the row. A peak is a number no smaller than either neighbour; replace the three by left - peak + right. When no peak is left, play the side of the bigger end, marked ★.
AboutTables = The AI has solved every run of cards in advance. A table has a row for each place where a run can start, and a column for each where it can end; both are headed by the place and its card. fmap is the total that the player to move gets from the run, gmap is what the other player gets, and the margin is the difference. Each cell comes from two shorter runs. Arrows under a table's name point to cells that are out of view: move the cursor there.

## Keys. The value is the line in the help, and the label is the word in the footer.

KeyBack = go back
    .label = back
KeyLeave = go back
    .label = leave
KeyHelp = show or hide this help
    .label = help
KeyQuit = quit, as Ctrl-C does
    .label = quit
KeyTheme = change the colour theme
    .label = theme
KeyLanguage = change the language
    .label = language
    .short = lang
KeyCloseHelp = close
KeyScrollHelp = scroll

KeySelect = move up or down
    .label = choose
KeyStart = start what is selected
    .label = start
KeyStartByNumber = start one by its number
KeyContinue = go on with your game
KeyLevel = change the level, which the home screen remembers
    .label = level
KeyPairing = choose who plays against the perfect AI
    .label = pairing
KeyPuzzleKind = change the kind of puzzles
    .label = kind
KeyDay = go to the day before or after; a click does too
    .label = day
KeyMonth = go to the month before or after
KeyCopy = copy your results, to paste to a friend
    .label = copy
KeyStartGame = start the game
    .label = start
KeyField = move between the fields
    .label = field
KeyChange = change a choice
    .label = change
KeyOpenGame = review a finished game, or resume an unfinished one
    .label = { $finished ->
        [true] review
       *[false] resume
    }
KeyPageList = move a page at a time
KeyJumpList = go to the newest or the oldest
KeyHistoryTab = switch between games, record and chart
    .label = view

KeyTake = take the left or the right card; a click does too
    .label = take
KeySkipPause = skip the AI's pause
KeyScrollRow = look along the row
    .label = scroll
KeyPageRow = look along the row faster
    .label = scroll
KeyTables = show the AI's tables
    .label = tables
KeyUndo = take back your move and the reply (taken as help)
    .label = undo
KeyHints = get more help, in steps: a nudge, the folds, each result, none
    .label = { $next ->
        [nudge] hint
        [folds] show folds
        [results] show results
       *[off] hide hints
    }
    .short = { $next ->
        [off] hide
       *[other] hint
    }
KeyPrediction = hide or show the prediction, par and the cost of moves
    .label = prediction
KeyWhy = see what that move and the best one lead to
    .label = why
KeyHow = learn how the better move can be found in advance
    .label = how to see it coming
    .short = how
KeyWhyAgain = go back to the two lines of play
    .label = where it leads
    .short = why
KeyRetryMove = go back to that move, and try again
    .label = retry
KeyAcceptHelp = take the help
    .label = yes
KeyDeclineHelp = play on without it
    .label = no
KeyLeaveGame = leave this game, which stays in the history
    .label = new deal
KeyStay = go on with this game
    .label = stay
KeyTutor = turn the tutor's warnings off or on
    .label = silence the tutor
    .short = silence
KeyTakeAnyway = take the card anyway
    .label = take it
    .short = take
KeyThinkAgain = leave it, and think again
    .label = wait
KeyNewDeal = start a new deal
    .label = new deal
    .short = new
KeySameDeal = play the same deal again
    .label = same deal
    .short = same
KeySwapSeats = play this row from the other seat
    .label = swap seats
    .short = swap
KeySuggestion = take up the suggestion
    .label = go on
    .short = go
KeyReview = review the game move by move
    .label = review

KeyFold = fold peaks yourself; a click on a peak does too
    .label = fold peaks
    .short = peaks
KeyChoosePeak = move the cursor
    .label = choose
KeyFoldPeak = fold the peak under the cursor; a click does too
    .label = fold peak
    .short = peak
KeyUnfold = take back a fold
    .label = unfold
KeyShowFold = be shown the next fold
    .label = show me
    .short = show
KeyStopFolding = stop folding
    .label = stop
KeyNextFold = fold the peaks, one at a time
    .label = fold peaks
    .short = peaks
KeyStepFolds = go back or forward a fold
    .label = step

KeyPause = pause or go on
    .label = { $running ->
        [true] pause
       *[false] play
    }
KeyReplay = pause or go on
    .label = replay
KeyStep = step back or forward a move
    .label = step
KeyJump = jump to the start or the end
KeySpeed = go faster or slower
    .label = speed
KeyTakeOver = take over, and play on from here
    .label = take over
KeyWatchSwapped = watch this row with the seats swapped
KeyMistakes = go to the next or the previous mistake
    .label = mistakes
KeyRetryMistakes = retry your mistakes with the answers hidden
    .label = retry mistakes
    .short = retry
KeyNextMistake = go on to the next mistake
    .label = next mistake
    .short = next
KeyRetryDone = go back to the game
    .label = done
KeyRetryPosition = try this position again
    .label = retry

KeyNextPuzzle = go on to another puzzle
    .label = next puzzle
    .short = next
KeySkipPuzzle = skip to another puzzle
    .label = skip
KeyRetryPuzzle = try this puzzle again
    .label = retry

KeyRushAgain = start another run
    .label = again
KeyMisses = go through your misses
    .label = misses

KeyCheck = check the number that you typed
    .label = check
KeyTell = be told the answer
    .label = tell me
    .short = tell
KeyNextStep = go on
    .label = go on
    .short = go
KeyNextLesson = go on
    .label = next lesson
    .short = next
KeyPlayHardDeal = play a hard deal with no coach
    .label = play a hard deal
KeyFinishLessons = leave the lessons
    .label = finish
KeyRestartStep = start this step again
    .label = restart
KeyTryStepAgain = start this step again
    .label = try again
    .short = try
KeyRepeatStep = start this step again
    .label = again
KeySkipStep = go back or skip a step

KeyCellAcross = move the cursor across; a click does too
    .label = cell
KeyCellUpDown = move the cursor up or down
KeyCellSkip = leap towards the short or the long runs
KeyCloseTables = close the tables
    .label = close
KeyNextTable = go to the next table: fmap, gmap, margin
    .label = view
KeyFill = watch the tables fill, or skip to the end
    .label = fill
KeyFillStep = step the filling a diagonal at a time
    .label = step

## The terminal

HelpTerminal = To select text, hold Shift (Option on a Mac) or start with --no-mouse. If the borders look broken, start with --ascii.
BordersAreWide = Using ASCII, because this terminal draws borders too wide
UnknownKey = Unknown key { $key }: switch your keyboard to English
PasteElsewhere = Paste a row on the home screen or in Other games
ChineseNeedsUtf8 = Chinese needs a UTF-8 terminal. If this is one, start with --lang zh
ZoneUnreadable = Using the UTC date, { $date }: the time zone (TZ) cannot be read
ClockOutOfRange = the system clock is set to the year 9999 or later; set it right, since games and the daily go by the date
HelpBrowser = Any key in this list, or at the foot of a screen, can be clicked or tapped.
Link = { $link }
CopiedWithLink = Copied with its link, if your browser allows it
KeyDownload = download this game as a file
    .label = download
BadLink = Bad link: { $problem }
LinkPart = { $name }: { $problem }
LinkMisfit = it does not go with the rest of the link
TooLongForBrowser = A browser plays up to { $most } cards, not { $count }
BrowserStorageFailed = the browser's storage is full or blocked

## Other rules

RingCentre = any card may open
FieldRules = Rules
KeyGoRound = move round the ring
    .label = choose
KeyOpenRing = take the marked card; a click on any card does too
    .label = take
KeyTakeSeveral = take the marked cards from the left or the right; a click on a card takes up to it
    .label = take { $count }
KeyHowMany = take more or fewer cards
    .label = how many
    .short = count
KeyHowManyByNumber = take that many
AboutRing = The cards lie in a ring, and the first move takes any of them. What is left is an ordinary row, which starts with the next card clockwise.
AboutTake = A move takes one or more cards from one end. Folding does not work here: with hints, a bracket joins the cards that a move takes, and gives its result.
NoTablesYet = The tables are filled once the ring has been opened

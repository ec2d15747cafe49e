### Errors. They follow "cardrow: ", so they begin in lower case and have no full stop.

## Limits

CardOutOfRange = { $value } is too large for a card: values lie within -10^12 and 10^12
RowEmpty = no cards: a game needs at least one
RowTooLong = too many cards: a game holds up to 5,000
SolverTooLong = too many cards: the limit is 200 million
SolverTooLarge = the cards are too large in all: their magnitudes must add up to less than 2^63
MethodTooLong = too many cards for the { $method } method, which takes up to { $limit }: --method { $fastest } takes more
TooLongForFlag = too many cards for { $flag }, which takes up to { $limit }: leave it out
MethodsDisagree = the { $method } method disagrees with the others on this row, which is a bug

## Deals

DealFixedValues = the { level } level deals values { $values }; the random level takes any range
DealNoGame = a game holds 1 to 5,000 cards; try { $nearest }
DealTooShort = the { level } level needs a longer row to keep its promise; try { $nearest } cards
DealTooLong = the { level } level has no rows that long; try { $nearest } cards, or the random level for up to 5,000
DealEvenRow = the { level } level needs an odd row, since the odd/even rule never loses an even one; try { $nearest } cards
DealSecondSeat = nobody wins an even row from the second seat; try { $nearest } cards, or move first
DealNotFound = no row that keeps the level's promise turned up; try another seed
ValuesSyntax = write the range as LO..HI, such as 1..13 or -5..5
ValuesBackwards = the range runs backwards; try { $values }

## The companion problems

CoinNotPositive = { $coin } is not a coin: every coin must be positive
CoinRepeated = the coin { $coin } is repeated: give each value once, as the supply is unlimited
TooManyCoins = too many coins: the limit is 10,000
AimTooLarge = the aim is too large: the limit is 10,000,000
AimSyntax = the aim is a whole number from 0 to 10000000, in digits
ModulusSyntax = the modulus is a whole number from 1 to 2^64 - 1, in digits
ChangeTooLargeForExact = too large for an exact count: coins times aim may be up to 10^8; it fits with --modulo
ChangeTooLarge = too large: coins times aim may be up to 2 * 10^9 with a modulus, and 10^8 without
ChangeTooLargeFor = too large for the { $method } method, which takes { change-limit }; --method rolling fits
ChangeTooLargeForTables = too large for --tables: coins times aim may be up to 2 million
ChangeTooLargeForTrace = too large for --trace, which shows up to 5,000 calls: try a smaller aim or fewer coins
ChangeTraceNeedsRecursion = --trace shows a recursion: use --method recursive or memo
JumpEmpty = no places: the row needs at least one value
JumpNegative = the value at place { $place } (counting from 0) is { $length }: a jump cannot be negative
JumpTooLong = too many places: the limit is 200 million
JumpTooLongToExplain = too many places for --explain, which takes up to { $limit }: leave it out

## Files

InFile = { $path }: { $problem }
SystemError = { $cause }
NoHomeDir = there is no home folder to keep games in; set CARDROW_HOME to name one
NotAFile = not a file
FileTooLarge = too large: the limit is 1 MB
FileNewer = written by a newer cardrow (format version { $version }); upgrade to open it
FileDamaged = damaged: { $cause }
FileNotUtf8 = it is not UTF-8 text
FileVersionZero = there is no format version 0
FileBadMoves = its moves must be legal ones, written with the letters L and R
FileTooManyMoves = there are more moves than cards
FileTooManyGiven = more moves are given than were made
FileReadOnly = the file is read-only
FolderLocked = another copy of cardrow holds the lock
TomlMistake = line { $line }: `{ $key }`: { $problem }
ExpectedOneOf = expected one of { $names }
ExpectedText = expected text in quotes
ExpectedBoolean = expected true or false
ExpectedPace = expected milliseconds, from 0 to 60000
ExpectedStyle = expected a style in quotes
UnknownSetting = no such setting; there are level, pace, theme, lang, tutor, prediction, mouse and ascii
UnknownRole = no such role; there are { $names }
UnknownColour = `{ $word }` is no colour; use a name such as cyan, a number up to 255, or #rrggbb
UnknownTheme = no theme is called `{ $name }`; there are { $names }
WarnSkipped = skipped { $error }
WarnNotSaved = not saved: { $error }

## The command line

DateSyntax = write a day from 2000-01-01 up to today, as YYYY-MM-DD
NeedsTerminal = this needs a full-screen terminal; `cardrow play --plain` goes line by line without one
OutOfMemory = there is not enough memory for a problem of this size
TerminalFailed = cannot use the terminal: { $cause }
FlagNeedsFullScreen = { $flag } needs the full screen, and this output is plain text
PaceInReport = --pace has nothing to slow down in a printed report
TutorOutsidePractice = --tutor is for practice, and this game is not
CountWithoutRow = --count describes a row: give one as ROW or with --file
RowAndMovesPiped = a plain game reads its moves from standard input, so give the row as ROW or in a file
WatchWithHuman = this is for two AIs or bots; for two people, use `cardrow play --opponent human`
TooManyOpponents = too many opponents: a game takes one, and watch one for each seat
FirstWithoutYou = --first chooses between you and an AI; here the seats are called First and Second
DealerFlagWithOwnRow = { $flag } is for a dealt row, and you gave your own; leave out one or the other
SeedWithOwnRow = --seed has nothing to decide on your own row, unless the opponent is random
GameIsFinished = that game is finished; `cardrow review` goes through it
NoFinishedGame = there is no finished game; `cardrow play` starts one
NoUnfinishedGame = there is no unfinished game; `cardrow play` starts one
NoSuchGame = { $error }; `cardrow history` lists the ids of saved games

## Other rules

LimitSyntax = write a number from 1 up, or any
DealEvenRing = a dealt ring has an odd number of cards, since the odd/even rule never loses an even one; try { $nearest } cards
DealRingSecondSeat = the player opens a dealt ring; leave out --first, or use the random level
ParityTakesOne = the parity opponent counts on each move taking one card, so it cannot play with --take
MethodTakesOne = the { $method } method counts on each move taking one card; --method table works with --take
AgainstTooLong = too many cards for --against { player } under these rules: the limit is { $limit }
FileRulesNeedVersion = its rules need format version 2
TraceNeedsRecursion = --trace shows a recursion: use --method recursive, memo, margin-recursive or margin-memo

### Errors. They follow "cardrow: ", so they begin in lower case and have no full stop.

## Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

InputErrorAt = line { $line }, column { $column }: { $problem }
InputNoCards = no cards: write whole numbers, such as 1,2,100,4
InputNoNumbers = no numbers: write whole ones, such as 1,2,5
InputWord = `{ $text }` is not a number: remove it, or put the row in [brackets] apart from the text
InputMissing = `{ $text }` stands for a missing value: put a number in its place, or remove it
InputNotWhole = `{ $text }` is not a whole number: write digits only, with spaces or commas between numbers
InputTooLarge = `{ $text }` is too large: values lie within -10^12 and 10^12
InputRounded = `{ $text }` may have been rounded: write the whole number in full
InputPoint = the point in `{ $text }` may be a thousands mark: write the number without it
InputOrdinal = `{ $text }` may number the line or belong to the row: remove it, or its point
InputComma = the comma in `{ $text }` may be a thousands mark or a decimal comma: write plain whole numbers, with spaces between them
InputSpace = `{ $text }` may be one number or two: remove the space, or put a semicolon in its place
InputThousandsGroup = `{ $text }` may be the end of a number in thousands: remove the comma or space before it, or its leading zeros
InputEmptyCell = an empty cell comes just before this: fill it in, or remove the extra separator
InputUnclosed = this list is never closed: add the `{ $closer }`
InputMismatched = `{ $found }` does not close this list: write `{ $expected }`
InputStray = `{ $found }` stands among the numbers: remove it, or put one pair of brackets around them all
InputOutside = this number lies outside the list: move it inside, or remove it
InputLabelled = `{ $text }` is not a number, but numbers follow it: remove it, put the row alone in [brackets], or begin a title with #
InputWrongCount = the count is { $stated } but the row has { $found ->
        [one] 1 number
       *[other] { $found } numbers
    }: correct it or remove it
InputCountAndMore = this seems to be the count with another number after it: remove the line, or put the whole row on one line
InputCountOrCard = { $number } may be part of the row or the count of the rest: put the row alone on one line
InputSeveralRows = a second row seems to begin here: put the whole row on one line or in one list
InputSeveralCases = this text seems to hold several cases: keep only one row
InputRowAfterText = a second row seems to begin here: remove it, or the text above it
InputAnswerOrCards = this may be the answer or more of the row: remove it, or put the whole row on one line or in one list
InputNumberedLines = the first column seems to number the lines: remove it, or put the whole row on one line
InputCountsAsRows = Some numbers look like counts, but not all of them fit, so every line was read as a row. If they are counts, correct them; if they are cards, say so with --count none.
InputCountsTaken = Each row begins with what fits as its count, and was read so. If those numbers are cards, use --count none.
InputCasesTaken = The first line fits as the number of rows, and was read so. If it is a card, use --count none.
InputHeaderAsRow = The first line was read as a row of two cards. If it is a header, remove it; if they are cards, say so with --count none.
InputAnswerAsRow = Line { $line } was read as a row. If it is the answer to the row above, remove such lines; if it holds cards, say so with --count none.
InputIndexAsCard = The first column may be an index. If it only numbers the rows, remove it; if it holds cards, say so with --count none.
InputEndMarkAsRow = The last line was read as a row of one card. If it only marks the end, ignore the last answer.
InputLeftOver = The numbers after the last row were not read as cards.
InputWrongCases = the number of cases is given as { $stated }, but there are { $found }
InputRowAndMore = this seems to be a row with something else beside it: give the row alone
InputTooMuchText = too much besides the row: the limits are 50,000 words and a million numbers in all, and 8 MB in one number or in one stretch of comments or other text
InputNoAim = no amount to pay: give it with --aim, or in the text, as in amount = 5
InputUnclearAim = `{ $text }` makes the amount to pay unclear: write it as one number in digits only, as in amount = 5000
InputTwoAims = there are two aims, { $first } and { $second }: remove one
InputReadAim = The aim is { $aim }
InputRead = Read { $count ->
        [0] an empty row
        [one] 1 card: { $cards }
       *[other] { $count } cards: { $cards }
    }
InputReadCoins = Read { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }: { $coins }
InputReadValues = Read { $count ->
        [0] an empty row
        [one] 1 value: { $values }
       *[other] { $count } values: { $values }
    }
InputEncoding = these bytes are not in a known encoding: save the text as UTF-8
InputBinary = a zero byte, as in a binary file or in UTF-16 without a byte-order mark: save it as plain text in the UTF-8 encoding
InputUnreadable = cannot read the row: { $cause }
AdviseCount = Or say which: --count first or --count none.
AdviseJoinOrEach = If all these numbers are cards, join them with --count none, or solve each row with `cardrow solve --each-line`.
AdviseEach = Or solve each case with `cardrow solve --each-line`.
AdviseFile = To read from a file, put --file before its name.
NoRowGiven = no row given: write it after the command, as in 1,2,100,4, pipe it in, or use --file PATH
CannotRead = cannot read { $path }: { $cause }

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
JumpEmpty = no places: the row needs at least one value
JumpNegative = the value at place { $place } (counting from 0) is { $length }: a jump cannot be negative
JumpTooLong = too many places: the limit is 200 million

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
CommandBeforeFlags = put the command before its flags, as in `cardrow { $command } --help`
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
TraceNeedsRecursion = --trace shows a recursion: add --method recursive, memo, margin-recursive or margin-memo

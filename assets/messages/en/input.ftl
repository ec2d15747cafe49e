### Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

InputErrorAt = line { $line }, column { $column }: { $problem }
InputNoCards = no cards: write whole numbers, such as 1,2,100,4
InputNoNumbers = no numbers: write whole ones, such as 1,2,5
InputNothingBefore = no row comes before `{ $text }`, where reading stops: put the row above it, or remove it
InputWord = `{ $text }` is not a number: remove it, or put the row in [brackets] apart from the text
InputInList = `{ $text }` is not a number: a list must hold every number of the row, and nothing else
InputMissing = `{ $text }` stands for a missing value: put a number in its place, or remove it
InputNotWhole = `{ $text }` is not a whole number: write digits only, with spaces or commas between numbers
InputTooLarge = `{ $text }` is too large: values lie within -10^12 and 10^12
InputRounded = `{ $text }` may have been rounded: write the whole number in full
InputPoint = the point in `{ $text }` may be a thousands mark: write the number without it
InputQuoted = the quotes at `{ $text }` make one cell of several numbers: remove them, and any thousands marks
InputOrdinal = `{ $text }` at the start may number the line or belong to the row: remove it, or its point
InputThousandsGroup = `{ $text }` may be the end of a number in thousands: remove the comma or space before it, or its leading zeros
InputMixedSeparators = the separator changes at `{ $text }`: use one kind throughout, with no thousands marks or decimal commas
InputEmptyCell = there is an empty cell here: fill it in, or remove the extra separator
InputUnclosed = the list `{ $text }` is not closed: end it with `{ $closer }`
InputExpression = `{ $text }` is part of an expression, and no code is run: write the row out in [brackets] by itself
InputPair = `{ $text }` may be code and not a row: remove it, or write it in [brackets] with a comma
InputOutside = `{ $text }` lies outside the list: move it inside, or remove it
InputMixedLists = some lists follow a `=` and some do not, starting at `{ $text }`: remove those that are not rows, or write them all alike
InputWordsAndRow = `{ $text }` mixes words and numbers: put the row in [brackets], or remove the line if it is not the row
InputTitleOrCard = `{ $text }` may be a title or the column's first number: put a blank line below a title, or remove the words
InputColumns = `{ $text }` names several columns, which may not all belong to the row: remove this line, and any column that does not
InputPartlyCommented = only some of the numbers are in comments, starting at `{ $text }`: remove the comment marks, or the lines that are not the row
InputNamedLine = `{ $text }` has a name, so it may not belong with the other lines: put the whole row on one line, and remove the rest
InputWrongCount = the count is { $stated } but the row has { $found ->
        [one] 1 number
       *[other] { $found } numbers
    }: correct it or remove it
InputCountAndMore = `{ $text }` seems to be the count and another number: remove the line, or put the whole row on one line
InputCountOrCard = { $number } may be part of the row or the count of the rest: put the row alone on one line
InputUnclearCounts = { $number } may be a count or part of a row: put each row in [brackets], without its count
InputAnswerOrCards = `{ $text }` may be the answer or more of the row: remove it, or put the whole row on one line or in one list
InputSeveralRows = `{ $text }` seems to begin a second row: remove it, or put the whole row on one line or in one list
InputSeveralExamples = `{ $text }` belongs to a second example: keep only one
InputJudgesFile = `{ $text }` seems to begin a judge's file of cases: keep only one row
InputWrongCases = the number of cases is given as { $stated }, but there are { $found }
InputBothLabels = `{ $text }` names both the input and the output: give the row alone
InputSpareOutput = `{ $text }` is a second output for one example: put `Input:` before each row, or give the row alone
InputTooMuchText = no row begins in the first 1 MB of the text: remove what comes before it
InputAfterLongRow = `{ $text }` follows the row in a text of more than 1 MB: remove it
InputTooLongForCoins = more than 1 MB of text: give only the coins, of which there may be 10,000
InputNoAim = no amount to pay: give it with --aim, or in the text, as in amount = 5
InputUnclearAim = `{ $text }` is not a plain amount: write it as one number in digits only, as in amount = 5000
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

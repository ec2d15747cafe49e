### Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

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

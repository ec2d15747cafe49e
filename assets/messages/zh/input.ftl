### Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

InputErrorAt = 第 { $line } 行第 { $column } 列：{ $problem }
InputNoCards = 没有纸牌：请写整数，例如 1,2,100,4
InputNoNumbers = 没有数字：请写整数，例如 1,2,5
InputWord = `{ $text }` 不是数字：请删掉它，或把这排数放进 [方括号] 里，与文字分开
InputMissing = `{ $text }` 表示缺失值：请换成一个数，或者删掉它
InputNotWhole = `{ $text }` 不是整数：请只写数字，各数之间用空格或逗号分隔
InputTooLarge = `{ $text }` 太大：数值须在 -10^12 到 10^12 之间
InputRounded = `{ $text }` 可能经过了四舍五入：请写出完整的整数
InputPoint = `{ $text }` 中的点可能是千位分隔符：请去掉它
InputOrdinal = `{ $text }` 可能是行号，也可能是数据：请删掉它，或去掉后面的点
InputComma = `{ $text }` 中的逗号可能是千位分隔符或小数点：请只写不带逗号的整数，各数之间用空格隔开
InputSpace = `{ $text }` 可能是一个数，也可能是两个：请去掉空格，或换成分号
InputThousandsGroup = `{ $text }` 可能是带千位分隔符的数的末尾：请去掉它前面的逗号或空格，或去掉前导零
InputEmptyCell = 此处前面有一个空单元格：请补上数字，或删掉多余的分隔符
InputUnclosed = 列表没有闭合：请补上 `{ $closer }`
InputMismatched = `{ $found }` 不能闭合这个列表：应为 `{ $expected }`
InputStray = 数字中间出现了 `{ $found }`：请删掉它，或用一对括号括住所有的数
InputOutside = 这个数在列表之外：请把它移进去，或者删掉
InputLabelled = `{ $text }` 不是数字，后面却跟着数字：请删掉它，或把这排数单独放进 [方括号]；标题行请以 # 开头
InputWrongCount = 给出的数量是 { $stated }，实际却有 { $found } 个数：请改正或删掉数量
InputCountAndMore = 这一行除了数量，似乎还有一个参数：请删掉这一行，或把整排数写在同一行
InputCountOrCard = { $number } 可能是数据，也可能表示后面有几个数：请把这排数单独写成一行
InputSeveralRows = 这里似乎是另一排数：请把整排数写在同一行或同一个列表里
InputSeveralCases = 这段文本似乎含有多组数据：请只保留一组
InputRowAfterText = 这里似乎是另一排数：请删掉它，或删掉它上面的文字
InputAnswerOrCards = 这里可能是答案，也可能是这排数的后续：请删掉它，或把整排数写在同一行或同一个列表里
InputNumberedLines = 第一列似乎是序号：请删掉这一列，或把整排数写在同一行
InputCountsAsRows = 有些数像是张数，但并非都对得上，因此每一行都按一排纸牌读取。如果它们是张数，请改正；如果是纸牌，请加上 --count none。
InputCountsTaken = 每排开头的数都与张数相符，因此按张数读取。如果它们是纸牌，请加上 --count none。
InputCasesTaken = 第一行的数与排数相符，因此按排数读取。如果它是纸牌，请加上 --count none。
InputHeaderAsRow = 第一行按一排两张牌读取。如果它是表头，请删掉这一行；如果是纸牌，请加上 --count none。
InputAnswerAsRow = 第 { $line } 行按一排纸牌读取。如果它是上一排的答案，请删掉这类行；如果是纸牌，请加上 --count none。
InputIndexAsCard = 第一列可能是索引。如果它只是序号，请删掉这一列；如果是纸牌，请加上 --count none。
InputEndMarkAsRow = 最后一行按一排一张牌读取。如果它只是结束标记，请忽略最后一个答案。
InputLeftOver = 最后一排纸牌之后的数字没有当作纸牌读取。
InputWrongCases = 给出的数据组数是 { $stated }，实际却有 { $found } 组
InputRowAndMore = 这里除了一排数，似乎还有别的内容：请只给出这排数
InputTooMuchText = 无关的内容太多：最多 5 万个词、100 万个数，单个数、连续的注释或其他文字最多 8 MB
InputNoAim = 没有目标金额：请用 --aim 给出，或写在文本里，例如 amount = 5
InputUnclearAim = 目标金额里有 `{ $text }`，无法确定数值：请写成一个整数，不带单位和符号，例如 amount = 5000
InputTwoAims = 出现了两个目标金额，{ $first } 和 { $second }：请删掉一个
InputReadAim = 目标金额是 { $aim }
InputRead = { $count ->
        [0] 读到的这一排没有牌
       *[other] 读到 { $count } 张牌：{ $cards }
    }
InputReadCoins = 读到 { $count } 种面值：{ $coins }
InputReadValues = { $count ->
        [0] 读到的这一排没有数
       *[other] 读到 { $count } 个数：{ $values }
    }
InputEncoding = 无法识别文本的编码：请另存为 UTF-8
InputBinary = 出现了零字节，可能是二进制文件或不带 BOM 的 UTF-16：请另存为 UTF-8 纯文本
InputUnreadable = 无法读取输入：{ $cause }
AdviseCount = 也可以用 --count first 或 --count none 指明。
AdviseJoinOrEach = 如果这些数都是纸牌，可以用 --count none 把它们连成一排，或用 `cardrow solve --each-line` 逐行求解。
AdviseEach = 也可以用 `cardrow solve --each-line` 逐组求解。
AdviseFile = 要读取文件，请在文件名前加上 --file。
NoRowGiven = 没有给出数据：请写在命令后面（例如 1,2,100,4），或通过管道传入，或使用 --file PATH
CannotRead = 无法读取 { $path }：{ $cause }

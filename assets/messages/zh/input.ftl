### Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

InputErrorAt = 第 { $line } 行第 { $column } 列：{ $problem }
InputNoCards = 没有纸牌：请写整数，例如 1,2,100,4
InputNoNumbers = 没有数字：请写整数，例如 1,2,5
InputNothingBefore = 读到 `{ $text }` 就会停止，而它前面没有数据：请把这排数放到它前面，或删掉它
InputWord = `{ $text }` 不是数字：请删掉它，或把这排数放进 [方括号] 里，与文字分开
InputInList = `{ $text }` 不是数字：列表里须写出全部的数，且不能有别的内容
InputMissing = `{ $text }` 表示缺失值：请换成一个数，或者删掉它
InputNotWhole = `{ $text }` 不是整数：请只写数字，各数之间用空格或逗号分隔
InputTooLarge = `{ $text }` 太大：数值须在 -10^12 到 10^12 之间
InputRounded = `{ $text }` 可能经过了四舍五入：请写出完整的整数
InputPoint = `{ $text }` 中的点可能是千位分隔符：请去掉它
InputQuoted = `{ $text }` 处的引号把几个数括成了一个单元格：请去掉引号和千位分隔符
InputOrdinal = 开头的 `{ $text }` 可能是行号，也可能是数据：请删掉它，或去掉后面的点
InputThousandsGroup = `{ $text }` 可能是带千位分隔符的数的末尾：请去掉它前面的逗号或空格，或去掉前导零
InputMixedSeparators = 分隔符在 `{ $text }` 处变了：请从头到尾用同一种，不要用千位分隔符或小数逗号
InputEmptyCell = 此处有一个空单元格：请补上数字，或删掉多余的分隔符
InputUnclosed = 列表 `{ $text }` 没有闭合：请以 `{ $closer }` 结尾
InputExpression = `{ $text }` 是表达式的一部分，而代码不会被执行：请把这排数单独写在 [方括号] 里
InputPair = `{ $text }` 可能是代码而不是数据：请删掉它，或改用 [方括号] 和逗号
InputOutside = `{ $text }` 在列表之外：请把它移进去，或者删掉
InputMixedLists = 从 `{ $text }` 起，有的列表跟在 `=` 后面，有的没有：请删掉不是数据的列表，或统一写法
InputWordsAndRow = `{ $text }` 里既有文字又有一串数：请把这排数放进 [方括号]；如果它不是数据，请删掉这一行
InputTitleOrCard = `{ $text }` 可能是标题，也可能是这一列的第一个数：是标题请在下面空一行，否则请删掉文字
InputColumns = `{ $text }` 像是多列的表头，各列未必都是数据：请删掉表头和无关的列
InputPartlyCommented = 从 `{ $text }` 起，有的数在注释里，有的不在：请去掉注释符号，或删掉不是数据的行
InputNamedLine = `{ $text }` 前面有名称，未必与其他行属于同一排：请把整排数写在同一行，并删掉其余内容
InputWrongCount = 给出的数量是 { $stated }，实际却有 { $found } 个数：请改正或删掉数量
InputCountAndMore = `{ $text }` 似乎是数量和另一个参数：请删掉这一行，或把整排数写在同一行
InputCountOrCard = { $number } 可能是数据，也可能表示后面有几个数：请把这排数单独写成一行
InputUnclearCounts = { $number } 可能是数量，也可能是数据：请把每排数各自放进 [方括号]，不写数量
InputAnswerOrCards = `{ $text }` 可能是答案，也可能是这排数的后续：请删掉它，或把整排数写在同一行或同一个列表里
InputSeveralRows = `{ $text }` 似乎是另一排数：请删掉它，或把整排数写在同一行或同一个列表里
InputSeveralExamples = `{ $text }` 属于另一个示例：请只保留一个
InputJudgesFile = 从 `{ $text }` 起似乎是评测用的多组数据：请只保留一排数
InputWrongCases = 给出的数据组数是 { $stated }，实际却有 { $found } 组
InputBothLabels = `{ $text }` 同时标着输入和输出：请只给出这排数
InputSpareOutput = `{ $text }` 是同一个示例的第二个输出：请在每排数前写上 `输入：`，或只给出这排数
InputTooMuchText = 文本的前 1 MB 里没有数据：请删掉这排数前面的内容
InputAfterLongRow = 文本超过 1 MB 时，这排数后面不能再有 `{ $text }`：请删掉它
InputTooLongForCoins = 文本超过了 1 MB：请只给出面值，最多 10,000 种
InputNoAim = 没有目标金额：请用 --aim 给出，或写在文本里，例如 amount = 5
InputUnclearAim = `{ $text }` 不是明确的金额：请写成一个整数，不带单位和符号，例如 amount = 5000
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

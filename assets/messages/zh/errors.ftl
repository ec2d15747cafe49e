### Errors. They follow "cardrow: ", so they have no full stop.

## Reading a row. `dp` reads coins and jumps, so the errors that it shares do not speak of cards.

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

## Limits

CardOutOfRange = { $value } 太大：纸牌的点数须在 -10^12 到 10^12 之间
RowEmpty = 没有纸牌：一局至少要有一张
RowTooLong = 纸牌太多：一局最多 5000 张
SolverTooLong = 纸牌太多：上限是 2 亿张
SolverTooLarge = 纸牌的总和太大：绝对值之和必须小于 2^63
MethodTooLong = 纸牌太多，{ $method } 方法最多处理 { $limit } 张：--method { $fastest } 可以处理更多
TooLongForFlag = 纸牌太多，{ $flag } 最多处理 { $limit } 张：请去掉这个选项
MethodsDisagree = { $method } 方法在这排纸牌上与其他方法的结果不一致，这是程序的缺陷

## Deals

DealFixedValues = { level }难度的点数固定为 { $values }；随机难度可以使用任意范围
DealNoGame = 一局有 1 到 5000 张牌；可以试试 { $nearest } 张
DealTooShort = { level }难度需要更多纸牌才能满足它的保证；可以试试 { $nearest } 张
DealTooLong = { level }难度没有这么多张的牌局；可以试试 { $nearest } 张，随机难度则最多 5000 张
DealEvenRow = { level }难度的张数必须是奇数，因为奇偶策略在偶数张时不会输；可以试试 { $nearest } 张
DealSecondSeat = 张数为偶数时后手不可能获胜；可以试试 { $nearest } 张，或者改为先手
DealNotFound = 没有找到满足该难度保证的牌局；请换一个种子
ValuesSyntax = 范围应写成 LO..HI，例如 1..13 或 -5..5
ValuesBackwards = 范围写反了；可以试试 { $values }

## The companion problems

CoinNotPositive = { $coin } 不是有效的面值：面值必须是正数
CoinRepeated = 面值 { $coin } 重复了：每种面值的数量不限，只需写一次
TooManyCoins = 面值太多：上限是 1 万种
AimTooLarge = 目标金额太大：上限是 1000 万
AimSyntax = 目标金额应是 0 到 10000000 之间的整数，只能写数字
ModulusSyntax = 模数应是 1 到 2^64 - 1 之间的整数，只能写数字
ChangeTooLargeForExact = 规模太大，无法精确计数：面值数乘以目标金额不能超过 10^8；加上 --modulo 就可以计算
ChangeTooLarge = 规模太大：面值数乘以目标金额，取模时不能超过 2 * 10^9，不取模时不能超过 10^8
ChangeTooLargeFor = 规模超出了 { $method } 方法的限制（{ change-limit }）；可以用 --method rolling
ChangeTooLargeForTables = 规模太大，不能使用 --tables：面值数乘以目标金额不能超过 200 万
JumpEmpty = 没有位置：至少要有一个数
JumpNegative = 位置 { $place }（从 0 数起）的值是 { $length }：跳跃长度不能为负
JumpTooLong = 位置太多：上限是 2 亿个

## Files

InFile = { $path }：{ $problem }
SystemError = { $cause }
NoHomeDir = 找不到用来存档的主目录；请用 CARDROW_HOME 指定一个目录
NotAFile = 不是文件
FileTooLarge = 文件太大：上限是 1 MB
FileNewer = 由更新的 cardrow 写入（格式版本 { $version }）；请升级后再打开
FileDamaged = 文件已损坏：{ $cause }
FileNotUtf8 = 不是 UTF-8 文本
FileVersionZero = 不存在格式版本 0
FileBadMoves = 走法必须合法，并用字母 L 和 R 表示
FileTooManyMoves = 步数比纸牌还多
FileTooManyGiven = 接手前的步数比总步数还多
FileReadOnly = 文件是只读的
FolderLocked = 另一个 cardrow 进程正占用着锁
TomlMistake = 第 { $line } 行：`{ $key }`：{ $problem }
ExpectedOneOf = 应为以下之一：{ $names }
ExpectedText = 应为带引号的文本
ExpectedBoolean = 应为 true 或 false
ExpectedPace = 应为 0 到 60000 之间的毫秒数
ExpectedStyle = 应为带引号的样式
UnknownSetting = 没有这项设置；可用的有 level、pace、theme、lang、tutor、prediction、mouse 和 ascii
UnknownRole = 没有这个样式名；可用的有 { $names }
UnknownColour = `{ $word }` 不是颜色；请用 cyan 这样的名称、不超过 255 的编号，或 #rrggbb
UnknownTheme = 没有名为 `{ $name }` 的主题；可用的有 { $names }
WarnSkipped = 已跳过 { $error }
WarnNotSaved = 未能保存：{ $error }

## The command line

DateSyntax = 请按 YYYY-MM-DD 写出 2000-01-01 到今天之间的日期
CommandBeforeFlags = 命令要写在选项之前，例如 `cardrow { $command } --help`
NeedsTerminal = 需要支持全屏的终端；没有的话，可以用 `cardrow play --plain` 逐行对局
OutOfMemory = 内存不足，无法处理这么大的问题
TerminalFailed = 无法使用终端：{ $cause }
FlagNeedsFullScreen = { $flag } 只能用于全屏界面，而现在输出的是纯文本
PaceInReport = 打印报告时 --pace 不起作用
TutorOutsidePractice = --tutor 只用于练习，而本局不是练习
CountWithoutRow = --count 用来描述纸牌：请通过 ROW 或 --file 给出纸牌
RowAndMovesPiped = 逐行对局要从标准输入读取走法，所以请通过 ROW 或文件给出纸牌
WatchWithHuman = 这里只能是 AI 或外部程序；两个人对战请用 `cardrow play --opponent human`
TooManyOpponents = 对手太多：对战只要一个，观战则先手、后手各一个
FirstWithoutYou = --first 用于在你和 AI 之间选择先手；这里的双方就叫先手和后手
DealerFlagWithOwnRow = { $flag } 用于自动发牌，而你已经给出了纸牌；两者请只留一个
SeedWithOwnRow = 使用自定义纸牌时，除非对手是随机策略，否则 --seed 不起作用
GameIsFinished = 这一局已经结束；可以用 `cardrow review` 复盘
NoFinishedGame = 没有已结束的对局；用 `cardrow play` 开始一局
NoUnfinishedGame = 没有未下完的对局；用 `cardrow play` 开始一局
NoSuchGame = { $error }；`cardrow history` 会列出各个存档的编号

## Other rules

LimitSyntax = 请写不小于 1 的整数，或 any
DealEvenRing = 环形牌局的张数必须是奇数，因为奇偶策略在偶数张时不会输；可以试试 { $nearest } 张
DealRingSecondSeat = 环形牌局由玩家先手；请去掉 --first，或使用随机难度
ParityTakesOne = 奇偶策略要求每次只拿一张，不能与 --take 一起使用
MethodTakesOne = { $method } 方法要求每次只拿一张；--take 可以配合 --method table 使用
AgainstTooLong = 纸牌太多：在这种规则下，--against { $player } 最多处理 { $limit } 张
FileRulesNeedVersion = 它的规则需要格式版本 2
TraceNeedsRecursion = --trace 用于显示递归过程：请加上 --method recursive、memo、margin-recursive 或 margin-memo

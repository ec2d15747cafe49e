### Errors. They follow "cardrow: ", so they have no full stop.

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
ChangeTooLargeForTrace = --trace 最多显示 5000 次调用：请减小目标金额，或减少面值
ChangeTraceNeedsRecursion = --trace 显示的是递归过程：请使用 --method recursive 或 memo
JumpEmpty = 没有位置：至少要有一个数
JumpNegative = 位置 { $place }（从 0 数起）的值是 { $length }：跳跃长度不能为负
JumpTooLong = 位置太多：上限是 2 亿个
JumpTooLongToExplain = 位置太多，--explain 最多处理 { $limit } 个：请去掉这个选项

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

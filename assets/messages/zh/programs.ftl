### Other people's programs: check, match and watch --bot.

## What went wrong with one

ProgramMissing = 无法启动 `{ $program }`：找不到这个程序。脚本前要写解释器，如 python3 mine.py；当前目录下的程序要加 ./
ProgramCrlf = 无法启动 `{ $program }`：第一行以 Windows 换行符（CRLF）结尾，系统因此找不到解释器。请改用 LF 换行保存，或在前面写上解释器，如 python3 mine.py
ProgramCannotStart = 无法启动 `{ $program }`：{ $cause }
ProgramCrashed = `{ $program }` 异常退出（{ $status }）
ProgramSilent = `{ $program }` 没有给出答案就结束了
ProgramTimedOut = `{ $program }` 超时：{ $seconds } 秒内没有给出答案，可用 --timeout 放宽
ProgramNotFlushed = `{ $program }` 在 { $seconds } 秒后超时，直到输入关闭才给出答案：请逐行读取，每个答案后换行并刷新缓冲区；如果只是算得慢，请加大 --timeout
ProgramFlooded = `{ $program }` 输出过多：对局程序每步只能输出一行，解题程序最多输出 1 MB
ProgramNoMove = `{ $program }` 的回答是 `{ $text }`，不是 left、right、L 或 R
ProgramNoValue = `{ $program }` 的回答是 `{ $text }`，不是所需的整数或 true、false
ProgramLineCount = `{ $program }` 对 { $cases } 组数据输出了 { $lines } 行。评测机要求每组数据输出一行，读到结尾的 0 时不输出
ProgramWrongForm = `{ $program }` 输出了 `{ $text }`，但评测机要求的格式是 `{ $wanted }`
ProgramStdout = 它的输出：
ProgramStderr = 它的标准错误输出：
ProgramQuote = { "  " }| { $text }

## Source files

SourceNoTools = 无法检查 { $path }：找不到 `{ $compiler }`。请安装 { $tools }，并确认它在 PATH 中
SourceRejected = { $path } 编译失败：
SourceUnknownLanguage = 源文件的扩展名须为 .py、.cpp、.java、.js 或 .rs。其他语言请把运行命令写在 -- 之后，如：cardrow check -- go run mine.go
SourceForOtherProblem = 这个文件里的函数属于另一道题。要按那道题检查，请用 --problem { $problem }。
SourceNeedsInput = 这个文件似乎没有读取输入。这道题需要完整的程序：读入纸牌，输出答案。
SourceNeedsFunction = 这个文件似乎没有读取输入。只写函数时，函数名必须与评测机规定的一致：{ $functions }。

## A judge's input

JudgeEmpty = 输入为空
JudgeNoCount = 第 { $line } 行：按这道题的格式，这里应是纸牌的张数，实际却是 `{ $word }`
JudgeNoCard = 第 { $line } 行：`{ $word }` 不是纸牌。这道题的纸牌是整数，cardrow 支持的范围是 ±10^12
JudgeNoList = 第 { $line } 行：这道题的输入是写在一行里的列表，如 [1,5,2]。请删掉不是列表的行
JudgeTooFew = 第 { $line } 行：张数是 { $count }，但读到 { $found } 张时输入就结束了
JudgeLeftOver = 第 { $line } 行：按这道题的格式，输入应在 `{ $word }` 之前结束。请检查张数

## Flags

ProblemTitle = { $title }
CheckInputIsFixed = { $problem } 有固定的输入格式，不能再指定 --input
CommandSyntax = 请写出程序名和参数，引号要成对
TimeoutSyntax = 请写 0.001 到 86400 之间的秒数
TimeoutWithoutBot = --timeout 用于限制 --bot，但没有指定 --bot
LengthsSyntax = 请写 1 到 5000 之间的张数，或 2..20 这样的范围
CheckMoveNeedsPlain = 只有在标准规则下对阵最优策略时，才能检查最优走法
BotsPlayPlain = 外部程序只回答 left 或 right，不能用于 --ring 或 --take

## check

Checking = 正在对拍
Diagnosing = 正在分析错误原因
Shrinking = 正在缩小反例
Probing = 正在尝试更难的数据
CheckProblem = 按 { $name }（{ $title }）检查。
CheckInferred = 程序的答案最符合 --print { $value }，因此按它检查。
CheckPassed = 通过：{ $rows } 组数据全部正确。
CheckLengths = { $least } 到 { $most } 张牌
CheckTried = 每组 { $lengths }，点数从 { $low } 到 { $high }，包括{ $has_tiny ->
        [true] 所有极小数据、边界数据
       *[false] 边界数据
    }和 { $random } 组随机数据。
CheckBeyond = 另外还试了指定范围之外的数据：
ProbeName = { $probe ->
        [negative-cards] 含负数的牌
        [large-cards] 点数高达 10^9 的牌
       *[long-row] { $count } 张牌
    }
ProbePassed = { $tried }：正确
ProbeFailed = { $tried }：{ $reason ->
        [best-from-zero] 答案错误，因为最优值的初值是 0
        [overflow] 答案错误，因为 32 位整数溢出
        [no-memo] 超时，很可能是没有记忆化
        [timeout] 超时
        [crash] 异常退出
        [no-answer] 没有给出答案
       *[wrong] 答案错误
    }。加上 { $flag } 再检查可查看详情
CheckUnproven = 未通过。所有答案都是 { $answer }。按 --print { $value } 来看，这在这些数据上是对的，但不看牌的程序也能做到。请用 --print 或 --problem 说明程序输出什么，或用 --cards、--values 放宽数据范围。
CheckStopped = 未通过，这组纸牌没有得到答案：{ $row }
CheckNoMemo = 它在 { $count } 张牌时超时。如果同一段牌被反复求解，请用记忆化或表格保存结果。
CheckStuck = 它在只有 { $count } 张牌时就超时了。这么少的牌不需要记忆化，可能是死循环，或者启动太慢。
CheckOnlyAfter = 单独给它这组数据时能答对，但同一次运行中排在其他数据之后就不行。上一组是 { $previous }。
CheckLongRow = { $start },...,{ $end }（共 { $count } 张，--json 可给出全部）
CheckRightFor = 按 --print { $other } 来看，所有答案都是对的，但这次是按 { $value } 检查的。
CheckLeftover = 单独给它这组数据时能答对，说明前面的数据留下了状态。多组数据之间请清空全局的表格或缓存。上一组是 { $previous }。
CheckWrong =
    未通过。找到的最小反例：
    { "  " }纸牌      { $row }
    { "  " }正确答案  { $expected }
    { "  " }程序输出  { $got }
CheckDiagnosis = 所有答案都符合同一种常见错误：{ $mistake ->
        [single-card] 只剩一张牌时，把它算给了后手。这张牌会被先手拿走，所以 g(i,i) 应为 0。
        [fill-order] 填表顺序不对，读到了还是 0 的格子。应先填短区间：按长度填，或者 i 从大到小、j 从小到大。
        [max-for-min] 该取 min 的地方取了 max。对手会把两种结果中较差的留给你，所以那里应取 min。
        [best-from-zero] 最优值的初值是 0。结果可能是负数，应以第一种走法的结果为初值。
        [greedy-opponent] 假定对手总拿较大的一端。双方都采用最优策略，对手的两种走法都要考虑。
        [greedy-tie] 两端相等时，贪心的对手拿了右端。按题意应拿左端。
        [half-sum] 用了总和的一半。最优策略下双方很少正好平分，而且总和为奇数时 sum / 2 会取整。应求出双方的得分再比较。
        [constant] 不论是什么牌，答案都一样。请检查程序是否读入了数据，并输出了计算结果。
        [greedy] 使用了贪心，双方都拿较大的一端。这样可能把更大的牌让给对手。
        [odd-even] 输出了奇数位或偶数位之和。张数为偶数时先手能保证这个分数，但往往还能更高。
        [first-as-winner] 把先手的得分当成了获胜者的得分。后手也可能获胜，应取两者中的较大值。
        [draw-as-loss] 把平局当成了输。平局也算先手获胜，应当用 >= 比较。
       *[overflow] 32 位整数溢出。总分需要用 64 位整数。
    }
CheckPlay = 亲自试试这副牌：{ $command }

## match

Playing = 正在比赛
MatchForfeit = 判负：{ $cause }
MatchWorst =
    { $name } 最大的失误是拿了{ end }，损失 { $cost } 分：
    { "  " }{ $command }
ColumnPlayer = 选手
ColumnGivenAway = 损失
ColumnGames = 局数
ColumnForfeits = 判负
BotWasSent = 发给它的纸牌：{ $cards }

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
ProgramStderr = 它的标准错误输出：
ProgramQuote = { "  " }| { $text }

## Flags

CommandSyntax = 请写出程序名和参数，引号要成对
TimeoutSyntax = 请写 0.001 到 86400 之间的秒数
TimeoutWithoutBot = --timeout 用于限制 --bot，但没有指定 --bot
LengthsSyntax = 请写 1 到 5000 之间的张数，或 2..20 这样的范围
CheckMoveNeedsPlain = 只有在标准规则下对阵最优策略时，才能检查最优走法
BotsPlayPlain = 外部程序只回答 left 或 right，不能用于 --ring 或 --take

## check

Checking = 正在对拍
Shrinking = 正在缩小反例
CheckInferred = 程序的答案最符合 --print { $value }，因此按它检查。
CheckPassed = 通过：{ $rows } 组数据全部正确。
CheckStopped = 未通过，这组纸牌没有得到答案：{ $row }
CheckWrong =
    未通过。找到的最小反例：
    { "  " }纸牌      { $row }
    { "  " }正确答案  { $expected }
    { "  " }程序输出  { $got }
CheckDiagnosis = 所有答案都符合同一种常见错误：{ $mistake ->
        [single-card] 只剩一张牌时，把它算给了后手。这张牌会被先手拿走，所以 g(i,i) 应为 0。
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

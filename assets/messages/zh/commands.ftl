### What the commands print.

## solve

SolveWon = { who }以 { $high } 比 { $low } 获胜，领先 { $lead } 分。
SolveDrawn = 平局，各得 { $score } 分。
SolveBestMove = 最优的第一步：{ $name }。
SolveNoCards = 没有纸牌。
SolveLine = 第 { $line } 行：{ $answer }
SolveMoves = 走法：
SolveTable = { $table }：在 L 到 R 的纸牌上，{ $table ->
    [fmap] 先手的最高得分
    [gmap] 后手的得分
   *[margin] 先手得分减去后手得分
}
SolveEveryTake = k 取遍一步可以拿的张数。sum(A, B) 是 A 到 B 的纸牌之和。
ExplainOddEven =
    第 1、3、5……张牌之和是 { $odd }，第 2、4、6……张牌之和是 { $even }。
    张数为偶数时，先手可以任选一组全部拿到，因此分差至少是 { $lead }。
SolveSkipped = 已跳过 { $method }：它最多处理 { $limit } 张牌。
MethodAbout = { $method ->
    [recursive] 暴力递归，f 和 g 互相调用
    [memo] 记忆化搜索
    [table] 动态规划，即 fmap 和 gmap
    [margin] 只用一行分差的动态规划
    [margin-recursive] 只用一个分差函数的暴力递归
    [margin-memo] 它的记忆化搜索
   *[linear] 一遍扫描，折叠所有的峰
}；最多 { $limit } 张牌
ColumnMove = 步数
ColumnSeat = 玩家
ColumnEnd = 走法
ColumnCard = 纸牌
ColumnMethod = 方法
ColumnSteps = 计算次数
ColumnTime = 耗时
SeatWord = { $seat ->
        [first] 先手
       *[second] 后手
    }
EndWord = { end }
Reading = 正在读取

## dp

change-limit = { $method ->
    [recursive] 最多 1000 种面值、2000 万次调用
    [memo] 最多 1000 种面值、2000 万次调用，且面值数乘以目标金额不超过 200 万
    [table] 面值数乘以目标金额不超过 200 万
   *[rolling] 面值数乘以目标金额不超过 10^8，取模时不超过 2 * 10^9
}
ChangeMethodAbout = { $method ->
        [recursive] 暴力递归，枚举每种面值的张数
        [memo] 记忆化搜索
        [table] 动态规划，每种面值一行
       *[rolling] 滚动数组
    }；{ change-limit }
ChangeTable = ways：用到目前为止的面值，凑出每个金额的方法数
ChangeTraceLegend = ways(面值, 金额) 是凑出该金额的方法数：最大的面值依次用 0、1、2……张，余下的交给其他面值。
ChangeCorner = 面值\金额
ChangeNoCoin = 无
ChangeSkipped = 已跳过 { $method }，它的限制是：{ change-limit }。
ColumnWays = 方法数
Jumps = 最少跳 { $count } 次
JumpPath = 路径：
JumpStuck = 到不了最后一个位置：最远只能到位置 { $place }。
JumpLegend =
    最远：到目前为止能跳到的最远位置，即“位置 + 数值”的最大值。
    次数：跳到该位置的最少次数。再跳一次，就能到达“最远”以内的任何位置。
ColumnPlace = 位置
ColumnValue = 数值
ColumnReach = 最远
ColumnJumps = 次数

## deal, history and review

DealFacts = 难度 { level }，种子 { $seed }，{ $mover ->
        [you] 你先手
       *[ai] AI 先手
    }，最优分差 { $par }
AccuracyTrend = 准确率（从早到晚）：{ $percents }
Unfinished = 对局尚未结束。{ $prediction }。
NoGamesYet = 还没有对局；用 `cardrow play` 开始一局

## solve, under other rules

SolveOpenings = 第一步拿各张牌后的分差：{ $margins }
SolveAgainst = 对阵{ player }，先手最好的结果：
SolveOption = { $name }：分差 { $result }。{ $why }
SolveRest = 以下内容针对最优的第一步之后剩下的纸牌。
ColumnSum = 合计

## The tree of calls

TraceLegend = { $is_margin ->
    [true] d(L,R) 是先手在 L 到 R 的纸牌上的分差。
   *[false] f(L,R) 是先手在 L 到 R 的纸牌上的最高得分，g(L,R) 是后手的得分。
}
TraceCall = { $text }{ $is_repeat ->
    [false] { "" }
   *[true] { $has_memo ->
        [true] （命中缓存）
       *[false] （重复计算）
    }
}
TraceCount = 共调用 { $count } 次，其中 { $repeats } 次{ $has_memo ->
    [true] 命中缓存。
   *[false] 是重复计算。
}
TraceHowCounted = 每次调用都计数，包括最初的一次。如果你的程序还对整排纸牌调用 g，或对空区间调用函数，次数会更多。

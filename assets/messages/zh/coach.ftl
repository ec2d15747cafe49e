### Hints, and the reasons for moves. $row is a list of numbers, such as 4, -12. A ★ marks a best move.

## The steps of help

OnlyCard = 只剩下 { $card } 了。
NudgePeak = { $card } 是一个峰。先把它与两侧折叠成一个数：左 - 峰 + 右。
    .short = 先折叠 { $card } 这个峰：左 - 峰 + 右。
NudgeNoPeak = 这里没有峰，直接比较两端即可。
NudgeRing = 找一张两侧都很小的大牌：拿走它，两侧都会露给对手。
    .short = 找一张两侧都很小的大牌。
NudgeTake = 先算每种走法能得几分，再看它让对手够得着哪些牌。
    .short = 别忘了算上留给对手的牌。
HintsOff = 提示已关闭。
BestFor = ★ { subject }的最优走法：{ $name }。
    .plain = { subject }的最优走法：{ $name }。
EitherEndFor = ★ { either-end }
    .plain = { either-end }
    .short = ★ { subject }拿哪一端都是最优。
FoldsToAdvice = 折叠后是 { $row }。{ $advice }
    .short = { $advice }
either-end = { $is_luck ->
    [true] 两端的结果恰好相同，
   *[false] { "" }
}{ subject }拿哪一端都是最优。
FoldsTo = 折叠后是 { $row }：应拿{ end }。
FoldsToEither = 折叠后是 { $row }，{ $count ->
        [1] 只有一个数
       *[other] 两端相等
    }：拿哪一端都是最优。
FoldedTo = 折叠后是 { $row }，{ end }更大。

## Folding by hand

FoldSum = { $sum }
ChoosePeak = 选一个峰（不小于两侧的数），把它折叠成「左 - 峰 + 右」。
    .short = 选一个峰来折叠。
    .plain = { PeaksLeft.plain }
PeaksLeft = 现在是 { $row }。还有峰，按 f 继续。
    .short = 还有峰，按 f 继续。
    .plain = 现在是 { $row }。还有峰。
NotAPeak = { $value } 不是峰：旁边的 { $neighbour } 比它大。
EndIsNoPeak = { $value } 不是峰：它在一端，而峰的两侧都要有数。
NotInRow = 这里没有 { $value }。
FoldedRowLabel = 折叠后：
TakenHere = 拿了：{ ends-with }

## Why an AI moved

TookAtRandom = { took }：这是掷硬币的结果。
    .short = { took }。
TookBiggest = { took }：没有比它更大的了。
    .short = { took }。
TookLookingAhead = { took }：减去对手最多能拿的分后净得 { $net }。
    .short = { took }，算上应对净得 { $net }。
TookByParity = { took }：奇数位之和是 { $odd }，偶数位之和是 { $even }。
    .short = { took }：奇数位共 { $odd }，偶数位共 { $even }。
ThatCost = 这一步损失 { $cost } 分。
LookUp = { $name }：{ $sum }{ $best ->
        [true] { " " }★
       *[false] { "" }
    }
    .plain = { $name }：{ $sum }{ $best ->
        [true] ，最优
       *[false] { "" }
    }
LookUps = { who }  { $left }   { $right }
    .short =
        { $left }
        { $right }
    .plain = { subject }查表。{ $left }；{ $right }。


## Two moves, each played to the end

WhyTitle = 第 { $number } 步：两种走法的结局
    .short = 第 { $number } 步
MethodTitle = 第 { $number } 步：怎样提前看出来
WhyTaken = { subject }的走法：{ $name }
WhyOther = { $best ->
        [true] 最优走法
       *[false] 较差的走法
    }：{ $name }
WhyDifference = { $is_end ->
        [true] 拿{ $name }
       *[false] 选「{ $name }」
    }的话，{ $change }。
WhyGets = { $count ->
        [1] { $last }
       *[other] { $others } 和 { $last }
    } 就归{ $who ->
        [ai] { " " }AI
       *[other] { who }
    }
Both = { $first }，{ $second }
WhyManyChange = 有 { $count } 张牌易手，{ subject }的分差多出 { $points }
WhyNoDifference = 两种走法最后的结果相同。
FoldingRule = 不小于两侧的数叫作峰。把每个峰折叠成「左 - 峰 + 右」。
    .short = 把每个峰折叠成「左 - 峰 + 右」。
RowWas = 当时的纸牌是 { $row }。

## solve --explain

ExplainFolds = 不小于两侧的数叫作峰。从左往右，把每个峰与两侧折叠：
ExplainNoPeak = 没有可以折叠的峰。
ExplainEitherWay = 拿左端恰好也一样好。
ExplainShares = 双方轮流拿较大的一端。先手得到 { $first }{ $count ->
        [1] 。
       *[other] ，后手得到 { $second }。
    }
ExplainMargin = 分差：{ $sum }

## What a move leaves. $theirs is the opponent's margin on those cards.

MoveLeaves = 这一步得 { $points } 分。对手的最优应对是{ $reply }，在剩下的牌上分差为 { $theirs }。
MoveEnds = 这一步得 { $points } 分，对局随之结束。
OpeningLeaves = 剩下的牌折叠后是 { $row }，对手在剩下的牌上的分差为 { $theirs }。

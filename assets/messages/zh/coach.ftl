### Explaining moves by folding.

## What a row folds to

other-end = { $end ->
    [left] 右端
   *[right] 左端
}
OnlyCard = 只剩下 { $card } 了。
FoldsTo = 折叠后是 { $row }：应拿{ end }。
FoldsToEither = 折叠后是 { $row }，{ $count ->
        [1] 只有一个数
       *[other] 两端相等
    }：拿哪一端都是最优。
FoldedTo = 当时折叠后是 { $row }：应拿{ end }，{ subject }却拿了{ other-end }。
FoldedToBest = 当时折叠后是 { $row }。

## Folding by hand

FoldSum = { $sum }
ChoosePeak = 选一个峰，也就是不小于两侧的数。它与两侧折叠成一个数：左 - 峰 + 右。
    .plain = { PeaksLeft.plain }
PeaksLeft = 现在是 { $row }。还有峰，按 f 继续。
    .plain = 现在是 { $row }。还有峰。
NotAPeak = { $value } 不是峰：旁边的 { $neighbour } 比它大。
EndIsNoPeak = { $value } 不是峰：它在一端，而峰的两侧都要有数。
NotInRow = 这里没有 { $value }。
FoldedRowLabel = 折叠后：
TakenHere = ↑ 拿了这张

## Why an AI moved

TookBest = { took }：折叠后是 { $row }{ $is_bigger ->
        [true] 。
       *[false] ，两端的结果相同。
    }
TookAtRandom = { took }：这是掷硬币的结果。
TookLookingAhead = { took }：减去对手能拿的最大牌后净得 { $taken }，另一端则是 { $passed }。
TookByParity = { took }：奇数位之和是 { $odd }，偶数位之和是 { $even }。
TookBigger = { took }：{ $equal ->
        [true] 两端一样大。
       *[false] 这一端更大。
    }
ThatCost = 这一步损失 { $cost } 分。

## A lost game

WinGone = 已经赢不了了。按 w 看原因，r 重走，n 换一局，也可以继续。
    .plain = 已经赢不了了。可输入 why、retry 或 new，也可以继续争取最好的比分。
RowAtMove = 第 { $number } 步时的纸牌是 { $row }。

## solve --explain

ExplainFolds = 不小于两侧的数叫作峰。从左往右，把每个峰与两侧折叠：
ExplainNoPeak = 没有可以折叠的峰。
ExplainEitherWay = 拿左端恰好也一样好。
ExplainShares = 双方轮流拿较大的一端。先手得到 { $first }{ $count ->
        [1] 。
       *[other] ，后手得到 { $second }。
    }
ExplainMargin = 分差：{ $sum }

## Explaining a move that folding cannot

BestOption = 最优走法是{ $name }。
BetterOption = 最优走法本应是{ $name }。
MoveLeaves = 这一步得 { $points } 分。对手的最优应对是{ $reply }，在剩下的牌上分差为 { $theirs }。
MoveEnds = 这一步得 { $points } 分，对局随之结束。
OpeningLeaves = 剩下的牌折叠后是 { $row }，对手在剩下的牌上的分差为 { $theirs }。
TookBestOption = { took }：查表可知没有更好的走法。
TookBiggest = { took }：这样得分最多。
TookLookingAheadOf = { took }：减去对手最多能拿的分后净得 { $taken }，没有更高的了。

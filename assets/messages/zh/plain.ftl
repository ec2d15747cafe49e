### The line-by-line front end. The words that are typed stay English.

PlainHeading = cardrow { $command }，{ $facts }。
PlainBareHeading = cardrow { $command }。
PlainStrategy = { subject }是{ $player }
PlainLookUpsMean = gmap[i][j] 是只剩位置 i 到 j（从 0 数起）的牌时，刚走完的一方还能得到的分数。
PlainRow = 纸牌：{ $cards }
PlainRing = 环上的纸牌（编号:点数）：{ $cards }
PlainLongRow = 纸牌：{ $start }（中间还有 { $hidden } 张，输入 row 可全部列出）{ $finish }
PlainScores = { $own } { $own_score } 分，{ $other } { $other_score } 分。
PlainResult = { $result }。
PlainHint = 提示，{ $name }：{ ends-with }{ $best ->
        [true] ，最优。
       *[false] 。
    }
PlainTurn = { who } { $card }
AndSoOn = 依此类推
PlainLine = { $heading }。{ $moves }。最后是 { $own } 比 { $other }，{ subject }{ ends-with }。
PlainHowOffer = 输入 how，看看怎样提前看出来。
PlainPlaces = 奇数位：{ $odd }。偶数位：{ $even }。
PlainAnswer = 答案是 { $answer }。
PlainSaved = 已保存。继续对局：cardrow resume --plain
PlainReview = 查看每一步的损失：cardrow review --plain
PlainNotSaved = 本局无法保存：{ $error }
PlainTrack = { $title }：
PlainLesson = { $id }：{ $title }{ $done ->
        [true] （已完成）
       *[false] { "" }
    }。{ $summary }

## Prompts

AskMove = 该{ subject }了：拿左端的 { $left }（left）还是右端的 { $right }（right）？
AskLastCard = 该{ subject }了：最后一张是 { $card }，输入 left 或 right 拿走它。
AskSeveral = 该{ subject }了：从哪一端拿几张（1 到 { $most }）？例如 left { $most }。
AskOpening = 该{ subject }了：拿第几张（1 到 { $count }）？例如 card 1。
AskYesOrNo = { $question }（yes 或 no）
AskPeak = 折叠哪个峰？请输入 fold 和它的数值。
AskNumber = 你的答案是？
AskNextOrAgain = 输入 next 继续，或输入 again 再来一次。
AskAgain = 输入 again 再试一次，或输入 next 跳过。
AskLesson = 学哪一课？请输入名称，直接按 Enter 则学 { $id }。
NotAMove = 请输入 left 或 right，输入 help 可查看更多。
NotAllowed = 现在不能这样走。输入 help 可查看更多。
NotANumber = 请输入一个整数，输入 help 可查看更多。
NotAKeyword = 没有这个选项。输入 help 可列出所有选项。

## The help

PlainRules = 双方轮流从一排纸牌的任意一端拿走一张，总分高者获胜。
PlainVariant = 本局规则：{ $about }。
PlainKeyword = { $word } 或 { $abbreviation }：{ $meaning }
PlainOnlyKeyword = { $word }：{ $meaning }
WordLeft = 拿最左边的牌
WordRight = 拿最右边的牌
WordHint = 逐级给出提示：思路、折叠、每种走法的结果、关闭
WordUndo = 撤回你的一步和对手的应对（算作辅助）
WordFold = 折叠下一个峰；带上数值，如 fold 9，则折叠那个峰
WordRow = 列出剩下的所有纸牌
WordHelp = 显示本列表
WordQuit = 保存并退出
WordPreviousStep = 回到上一小节
WordNextStep = 继续，或跳过一小节

### Simplified Chinese, translated by a model, with no review by a native speaker.
###
### The terms are those of algorithm courses: 先手 and 后手 for the seats, 纸牌 for a card, 区间 for
### a run, 分差 for a margin. Par is 最优分差, a peak is 峰, and to fold is 折叠.
### Quotes are 「」, since terminals disagree on the width of the curly ones.

## Helpers

who = { $who ->
    [you] 你
    [ai] AI
    [first] 先手
   *[second] 后手
}
subject = { $who ->
    [ai] AI{ " " }
   *[other] { who }
}
end = { $end ->
    [left] 左端
   *[right] 右端
}
place = { $pick ->
    [left] 左端
    [right] 右端
   *[ring] 环上
}
took = { subject }拿走了{ place }的 { $card }
level = { $level ->
    [easy] 简单
    [normal] 普通
    [hard] 困难
    [expert] 专家
   *[random] 随机
}
player = { $player ->
    [perfect] 最优策略
    [greedy] 贪心策略
    [lookahead] 前瞻策略
    [parity] 奇偶策略
    [random] 随机策略
    [bot] 外部程序
   *[human] 真人
}
ends-with = { OUTCOME($result) ->
    [win] 赢 { ABS($result) } 分
    [loss] 输 { ABS($result) } 分
   *[draw] 平局
}
a-best-result = { OUTCOME($best) ->
    [win] 赢 { ABS($best) } 分
    [loss] 输 { ABS($best) } 分
   *[draw] 平局
}

## Names and choices

LanguageName = 简体中文
SentenceGap = { "" }
ListGap = ，
SeatName = { who }
Cards = { $count } 张牌
LevelName = { level }
    .about = { $level ->
        [easy] 纸牌不多，有必胜策略
        [normal] 有必胜策略，但贪心赢不了
        [hard] 纸牌更多，凭经验法则赢不了
        [expert] 纸牌还要多，靠运气 64 局最多赢 1 局
       *[random] 随机发牌，不保证能赢
    }
PlayerName = { player }
    .about = { $player ->
        [perfect] 查表决策，从不出错
        [greedy] 总拿较大的一端
        [lookahead] 权衡自己拿的牌和留给对手的较大一端
        [parity] 奇数位和偶数位，哪边总和大就拿哪边
        [random] 按种子掷硬币
       *[human] 两个人共用一个键盘
    }
BotName = { $number ->
        [0] 程序
       *[other] 程序 { $number }
    }（{ $command }）
FirstMoverName = { $mover ->
        [you] 你
       *[ai] AI
    }
    .about = { $mover ->
        [you] 你是先手
       *[ai] AI 是先手
    }
ModePlay = 对战
    .about = 你与 AI 对战
ModePractice = 练习
    .about = 有提示、有教练，还能悔棋
ModeWatch = 观战
    .about = AI 对 AI，每一步都列出查表的算式
RulesName = { $rules ->
    [plain] 标准
    [ring] 环形
    [any] 任意张
   *[other] 至多 { $rules } 张
}
    .about = { $rules ->
        [plain] 每次从任意一端拿一张牌
        [ring] 纸牌围成一圈，第一步可以拿任意一张
        [any] 每次从一端拿任意多张牌
       *[other] 每次从一端拿 1 到 { $rules } 张牌
    }

## The facts of a deal

LevelSwapped = { level }，已换边
LevelDaily = { level }，每日挑战
Seed = 种子 { $seed }
Par = 最优 { $par }
ParOf = { subject }的最优分差 { $par }
MoveNumber = 第 { $number }/{ $count } 步
MoveNumberOnly = 第 { $number } 步
ReplayCommand = 重玩命令：{ $command }

## Where a game stands

Prediction = { prediction }{ $assumed ->
        [true] （假设双方最优）
       *[false] { "" }
    }
    .short = { prediction }
prediction = 预测：{ OUTCOME($lead) ->
    [draw] 平局
   *[other] { subject }赢 { ABS($lead) } 分
}
Won = { subject }以 { $high } 比 { $low } 获胜
Drawn = 平局，各得 { $score } 分
MadePar = { subject }达到了最优分差（{ $par }）。
ShortOfPar = { subject }比最优分差（{ $par }）少了 { $points } 分。
BeatPar = { subject }比最优分差（{ $par }）多了 { $points } 分。
BestPossible = 对阵{ player }，最好的结果是{ ends-with }。
AimTakenOver = 你接替{ $seat ->
        [first] 先手
       *[second] 后手
    }。从这里起双方都走最优，结果是{ ends-with }。
AimPar = { OUTCOME($result) ->
        [win] 这一局你能赢。
       *[other] 对手不出错，这一局就赢不了。请争取达到最优分差。
    }
ParMeans = 最优分差是双方都不出错时的结果。
    .short = { "" }

## Moves

SeveralCards = { $cards }
TheEnd = { end }
MoveSeveral = 从{ end }拿 { $count } 张
MoveOpening = 第 { $number } 张
MoveOpeningWithValue = 第 { $number } 张（{ $card }）
Took = { took }。
TookLast = { subject }拿走了最后一张牌 { $card }。
GaveOutcomeAway = { subject }拿了 { $card }，丢掉了{ OUTCOME($best) ->
        [win] 胜局
       *[other] 平局的机会
    }
GavePointsAway = { subject }拿了 { $card }，损失 { $cost } 分
Mistake = { $loss }。
MistakeAndReply = { $loss }，AI 随即拿走了 { $card }。
    .short = { $loss }。
WinLostAt = 第 { $number } 步拿 { $card } 时丢掉了胜局。
GmapMeans = gmap[L][R] 是行棋方能从剩下的第 L 到 R 张牌中得到的分数。
    .short = gmap：剩下的牌能带来的分数。
WaysOut = 输入 why 看原因，输入 retry 重走，也可以继续争取最好的比分。
LeaveQuestion = 离开这一局，换一副新牌吗？
TakenBack = 已悔棋。
NothingToUndo = 没有可以悔的棋
    .plain = 没有可以悔的棋。

## Help

Ends = { ends-with }
TutorQuestion = 拿 { $card } 会从{ a-best-result }变成{ ends-with }。还要拿吗？
TutorQuestionInSuspense = 拿 { $card } 会让结局变差。还要拿吗？
PredictionSwitched = { $on ->
        [true] 已显示预测
       *[false] 预测已隐藏，终局时再显示
    }
TutorSwitched = { $on ->
        [true] 教练提醒已开启
       *[false] 教练提醒已关闭
    }

## Review

ReviewSum = 最优分差是 { $par }。{ subject }损失 { $lost } 分，{ $who ->
        [you] AI{ " " }
       *[other] 后手
    }损失 { $gained } 分，分差为 { $result }。
Accuracy = { $choices ->
        [0] 没有一步会影响结果。
       *[other] 准确率 { $percent }：{ $choices } 次关键选择中，{ $best } 次最优。
    }
    .short = { $choices ->
        [0] { "" }
       *[other] 准确率 { $percent }。
    }
AccuracyOfBoth = 准确率：先手 { $first }，后手 { $second }。
TurnedAt = 转折点在第 { $number } 步，{ subject }拿了 { $card }。
TurnedHere = 这里是转折点。
    .short = { "" }
Faultless = 每一步都是最优的。
NeverTurned = 没有转折点：哪一步都没有改变胜负。
TookEither = { took }：最优，因为{ $of_two ->
    [true] 两端
   *[false] 各种走法
}的结果相同。
TookGraded = { took }：{ $grade ->
    [best] 最优，{ $of_two ->
        [true] 拿另一端
       *[false] 最差的走法
    }会损失 { $cost } 分。
    [slip] 小失误，损失 { $cost } 分。
   *[blunder] 败着，损失 { $cost } 分。
}
NoMoreMistakes = 这个方向没有失误了，按 Home 回到总结
RetryTask = 你在这里走错了。找出最优的一步，然后下完这一局。
RetryRightSoFar = 到目前都对，请下完这一局。
RetryPutRight = 改对了：每一步都是最优的。
RetryGaveAway = 这次已经损失 { $cost } 分。

## Puzzles

PuzzleRank = 第 { $rank }/{ $top } 级
PuzzlesSolved = 已解 { $count }
PuzzleStreak = 连对 { $count }
PuzzleTask = 两种走法只有一种能赢。找出它，并一直赢到最后。
PuzzleStillWinning = 仍是胜势，请继续。
PuzzleMissed = 拿{ end }的 { $card } 就丢掉了胜局。
    .plain = 拿{ end }的 { $card } 就丢掉了胜局。输入 why 看原因。
PuzzleSolved = 解出来了。
PuzzleSolvedFirstTry = 一次就解出来了。
PuzzlePromotion = 你升到了第 { $rank } 级。

## Lessons

TrackWinning = 取胜之道
TrackAlgorithm = 算法（选学）
TrackOtherRules = 其他规则
LessonStep = 第 { $number }/{ $count } 小节
LessonsDone = 已完成 { $done }/{ $count }
LessonComplete = ✓ 本课完成。
    .plain = 本课完成。

## The tables

CellMeaning = { $cell } 是{ $count ->
        [1] 只剩位置 { $left } 的牌时
       *[other] 在位置 { $left } 到 { $right } 的牌上
    }，{ $table ->
        [fmap] 先手的得分
        [gmap] 后手的得分
       *[margin] 先手的分差
    }
CellEquals = { $cell } = { $formula }
CellNotFilled = { $cell } 还没有填

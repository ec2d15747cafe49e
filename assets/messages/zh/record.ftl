### The record, the daily deals and the rush.

## What counts

HelpQuestion = 使用辅助后，本局不计入战绩。继续吗？
NowHelped = 用了辅助，本局不计入战绩
    .plain = 用了辅助，本局不计入战绩。
Counts = { $counts ->
        [true] 计入战绩
       *[false] 不计战绩
    }
CountsUnaided = 本局计入战绩：第一次玩这副牌，对手是完美 AI，也没有用辅助。
CountsWinLost = 本局计入战绩：第一次玩这副牌，也没有用辅助。胜机丢掉之后，只有继续下成平局才不算负。
CountsAsLoss = 本局记为负，因为中途丢过胜机。
UncountedHelped = 本局不计入战绩：还能赢的时候就看过答案。
UncountedReplay = 这副牌你已经见过，所以本局不计入战绩。
UncountedOpponent = 本局不计入战绩：对手不是完美 AI。
OpenedElsewhere = 这副牌在另一个窗口里也打开过，所以本局不计入战绩。
FirstAttemptNoLongerCounts = 你重开了这副牌，所以之前没下完的那一局不再计入战绩
    .short = 没下完的那一局不再计入战绩
    .plain = 你重开了这副牌，所以之前没下完的那一局不再计入战绩。
ResultStands = 已结束的那一局留在历史里，之后的走法不计入战绩
NowSeen = 你已看过这副牌的答案，再玩它将不计入战绩
CategoryCustom = 自定义
CategoryTake = 多张
CategoryNotCounted = 不计战绩
CategoryWeakerAi = 较弱 AI
CategoryTwoPlayers = 双人
ColumnWon = 胜
ColumnDrawn = 平
ColumnLost = 负
ColumnAtPar = 达标率
ColumnStreak = 连胜
GameDaily = 每日挑战
GameAtMove = 第 { $number } 步
GameLost = 负
GameEnded = { ends-with }

## Moving up

FirstWin = { $level ->
        [expert] 首次在专家模式获胜！靠运气 64 局最多赢 1 局。
        [hard] 首次在困难模式获胜！这副牌凭经验法则是赢不了的。
       *[other] 首次在{ level }模式获胜！
    }
    .short = 首次在{ level }模式获胜！
BannerFirstWin = { $level ->
        [expert] 专家
       *[other] 首胜
    }
SuggestLevel = 你可以挑战{ level }模式了：按 Enter 晋级。
    .plain = 你可以挑战{ level }模式了：cardrow play --plain --level { $level }
SuggestRules = { $rules ->
        [ring] 还有两种玩法：环形和一次拿多张。按 Enter 试试环形。
       *[other] 还有一种玩法：一次拿多张。按 Enter 试一试。
    }
    .plain = { $rules ->
        [ring] 还有两种玩法：给 cardrow play --plain 加上 --ring 或 --take 2
       *[other] 还有一种玩法：cardrow play --plain --take 2
    }
SuggestDaily = 今天的{ level }牌局还没有挑战：按 Enter 开始。
    .plain = 今天的{ level }牌局还没有挑战：cardrow daily { $level } --plain
SuggestLesson = 已经连输三局。按 Enter 学一课会有辅助：{ $title }。
    .plain = 已经连输三局。这一课会有辅助：cardrow learn { $id } --plain

## The daily deals

DailyStateName = { $state ->
        [open] 待挑战
        [won] 获胜
        [lost] 未获胜
       *[assisted] 不计战绩
    }
DailySummary = 今天已赢 { $won } 局，还剩 { $open } 局。连胜 { $streak } 天
DailyToday = 今天，{ $date }
DailyEarlier = { $date }{ $is_in_streak ->
        [true] { "" }
       *[false] ，不计入连胜
    }
DailyStreak = 连胜 { $streak } 天
DailyStreakNow = 已连胜 { $streak } 天。
DailyBest = 最长 { $best } 天
DailyStreaks = 连胜 { $streak } 天，最长 { $best } 天。
DailyHowToPlay = 开始挑战：cardrow daily normal
Weekdays = 一 二 三 四 五 六 日
CalendarLegend = ✓ 获胜  • 补玩获胜  ✗ 未获胜
    .plain = + 获胜，- 补玩获胜，x 未获胜
ShareHeading = cardrow 每日挑战 { $date }，{ $is_late ->
        [true] 补玩
       *[false] 连胜 { $streak } 天
    }
ShareResult = { level } { $marks } { $state }，{ OUTCOME($short) ->
        [draw] 达到最优分差
       *[other] 比最优分差少 { ABS($short) } 分
    }
ShareMarks = { level } { $marks } { $state }
ShareState = { level } { $state }
Copied = 已复制（需终端支持）。也可用 cardrow daily --share 输出

## The rush

RushScore = 得分 { $score }
RushLives = { $lives } 次机会
RushBest = 最佳 { $best }
RushRules = { $is_timed ->
        [true] 三次机会，限时三分钟，答完第一题开始计时。
       *[false] 三次机会，不限时间。
    }
RushWhichEnd = 拿哪一端最好？
    .plain = 拿哪一端最好？请输入 left 或 right。
RushHowMuch = 你是先手，双方都走最优。你能赢多少分？
RushRight = ✓ 上一题答对了。
    .plain = 答对了。
RushWrong = ✗ 上一题答错了，还剩 { RushLives }。
    .plain = 答错了，还剩 { RushLives }。
RushOver = 本次得 { $score } 分，个人最佳是 { $best } 分。
RushOverSeeded = 本次得 { $score } 分。指定了种子的成绩不计入个人最佳。
RushNewBest = 本次得 { $score } 分，刷新了个人最佳！
RushMissedEnd = 错题 { $number }/{ $count }：你选了{ end }。
RushMissedMargin = 错题 { $number }/{ $count }：你答的是 { $given }，应是{ ends-with }。
RushSharedOut = 折叠后，双方轮流拿较大的一端：{ $sum }。

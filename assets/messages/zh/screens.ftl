### The full screen.

## Everywhere

TooSmall = 窗口太小：cardrow 至少需要 { $width }x{ $height }。
ThemeChosen = 主题：{ $name }
SettingNotKept = 设置未能保存：{ $error }
FileSkipped = 已跳过 { $error }
NotBeingSaved = 无法保存：{ $error }
MoreInHelp = … ? 更多
HelpTitle = 帮助
HelpMore = ↓ 更多

## Home

Rules = 轮流从任一端拿一张牌，总分高者获胜。
HomePlay = 对战
HomeContinue = 继续
    .about = 未下完的对局：{ $facts }
NothingToContinue = 没有未下完的对局
HomePractice = 练习
    .about = { ModePractice.about }
HomeWatch = 观战
HomePairing = { player }
    .about = { $player ->
        [perfect] 最优对最优：看 AI 怎样决策
        [greedy] 贪心对最优：看预测怎样变化
        [lookahead] 前瞻对最优：看它在哪里出错
       *[parity] 奇偶对最优：看它在哪里出错
    }
HomeDaily = 每日挑战
    .about = 每天三副牌，人人都一样
HomeLearn = 教程
    .about = 几节短课，教你赢下每一局
HomeLearnFirst = 教程
    .about = 第一次玩？先了解规则
HomePuzzles = 残局
HomeRanked = 闯关
    .about = 找出唯一能赢的一步。按 → 是逆转十局
HomeRush = 限时答题
    .about = 三分钟，三次机会，你能答对几题？
HomeUntimed = 不限时
    .about = 三次机会连续答题，不计时间
HomeOtherGames = 更多玩法
    .about = 其他规则和对手，或自定义纸牌
HomeHistory = 战绩
    .about = 你的战绩，以及可以复盘的对局

## Titles

TitlePlay = 对战
TitlePractice = 练习
TitleWatch = 观战
TitleWatchRunning = 观战，每步 { $seconds } 秒
TitleWatchPaused = 观战，已暂停
TitleWatchWaiting = 观战，程序正在思考
TitleReview = 复盘
TitleRetry = 失误 { $number }/{ $count }
TitlePuzzle = 残局
TitleRush = 限时答题
TitleRushRunning = 限时答题 { $clock }
TitleRushUntimed = 不限时答题
TitleDaily = 每日挑战
TitleLearn = 教程
TitleHistory = 战绩
TitleNewGame = 更多玩法

## The board

YourMove = ◂ 该你了
ToMove = ◂ 行动
ScrolledCard = 第 { $number }/{ $count } 张：{ $card }
HiddenCards = 张
PlaceOdd = 奇
PlaceEven = 偶
TypeAnswer = 输入答案：
LegendCursor = 所选格
    .short = 所选
LegendSource = 查到的格
    .short = 来源
LegendNow = 当前局面
    .short = 当前
LegendPath = 对局走过的格
    .short = 已走
PanelPrediction = 预测（{ subject }的分差）
PanelMoves = 着法
PanelCost = 损失 { $cost }
BannerWon = { $who ->
        [you] 你赢了
        [ai] AI获胜
        [first] 先手获胜
       *[second] 后手获胜
    }
BannerDrawn = 平局
BannerDaily = 每日挑战
BannerLearn = 教程

## The new-game form

FieldMode = 模式
FieldRules = 规则
FieldLevel = 难度
FieldCards = 张数
FieldValues = 点数范围
FieldFirstMove = 先手
FieldOpponent = 对手
FieldFirstAi = 先手 AI
FieldSecondAi = 后手 AI
FieldDaily = 今日牌局
FieldSeed = 种子
FieldRow = 自定义纸牌
EmptyCards = 默认
    .about = 输入一个数，让纸牌多一些或少一些
EmptyValues = { $values }
    .about = 输入一个范围，例如 -5..5
EmptySeed = 任意
    .about = 输入一个数：种子相同，牌局就相同
EmptyRow = 无
    .about = 输入或粘贴你自己的纸牌，例如 1,2,100,4
EitherSeat = 不限
    .about = 发牌时决定谁是先手
DailyChoice = { $on ->
        [true] 是
       *[false] 否
    }
    .about = 今天的牌局，选项相同的人拿到的牌都一样
ReadAs = 读到 { $count } 张牌
ExpectedWholeNumber = 应为不小于 0 的整数
PasteTooLong = 内容太长：一局最多 5000 张牌

## History

Games = 共 { $count } 局
ReadingGames = 正在读取存档
HistoryEmpty = 还没有对局。每一局都会保存在这里。
HistoryNoneFinished = 还没有下完的对局。
ChartEmpty = 有了计入战绩的对局，这里就会画出你的准确率。
ChartTitle = 最近 { $count } 局准确率 { $percent }%

## What each screen is for

AboutHome = 纸牌排成一排，两名玩家轮流从任意一端拿走一张，总分高者获胜。AI 从不出错，但除随机难度外，发给你的牌都有必胜策略。在这里粘贴一排纸牌，就能直接开局。
AboutNewGame = 选择一种对局。除随机难度外，发给你的牌都有必胜策略。自定义纸牌可以手动输入，也可以从题面、源代码或电子表格中粘贴。Ctrl-U 清空输入框。
AboutOneCard = 双方轮流从任意一端拿走一张牌。
AboutPlay = 总分高者获胜。预测是从当前局面起双方都走最优的结果，最优分差是从开局算起的这一结果。用了辅助的对局不能记为胜局。每一步都会保存。
AboutWatch = 两个 AI 轮流从两端拿牌。轮到的一方对每一端都算一次：这张牌加上 gmap[起点][终点]，也就是它还能从剩下的牌中得到的分数（位置从 0 数起）。和较大的一端标有 ★，就是最优走法。你可以随时接手，自己下完。
AboutReview = 曲线是每一步之后的预测，所以一条水平线就表示步步最优。一步的损失是它让出的分差。小失误（?）只丢分，败着（??）会改变胜负。准确率只统计会影响结果的选择。
AboutWhy = 同一局面下的两种走法，之后双方都走最优。每张牌会移到拿走它的一方。醒目的牌就是易手的牌：两种走法下归不同的人。纸牌很多时，… 表示略去的牌。
AboutRetry = 这是你出现失误的局面。找出更好的一步，然后继续。这里的对局不计入战绩。
AboutPuzzle = 对局进行到一半，恰好只有一种走法能赢。一直拿较大的一端是不行的，尽管第一步也许正该这么拿。只有第一次尝试算数：连对两题升一级，错一题降一级。
AboutRush = 每排纸牌回答一个问题：拿哪一端最好，或者双方最优时能赢多少分。越往后越难，教程里的折叠一课讲了两种题的算法。答错三题即结束，随后逐题讲解。
AboutDaily = 每天三副牌，人人都一样。当天首次尝试、不用辅助赢下其中一副，连胜就增加一天。以前的牌局也可以补玩。分享的文字中，✓ 是最优，? 是小失误，✗ 是败着。
AboutLessonList = 每课只需几分钟，都在真正的牌桌上进行。第一部分教你一种心算就能赢下每一局的方法，第二部分讲 AI 的原理。
AboutLesson = 按牌桌下方的文字去做：拿牌，或者输入一个数。这里的对局不计入战绩，每一小节都可以重来。
AboutHistory = 你的每一局都保存在这里。第一次玩某副牌、对手是完美 AI、且在还能赢的时候没用辅助，这一局才计入战绩。一旦丢了胜机，无论怎样离开，这一局都会计入。“自定义”指你自己的牌和交换座位后的对局。“连胜”是你目前连续获胜的局数。
AboutFolding = 要找最优走法，就把纸牌折叠起来。不小于两侧的数叫作峰，把这三个数换成「左 - 峰 + 右」。没有峰之后，哪一端大就拿哪一端，即标有 ★ 的一端。
AboutTables = AI 事先算好了每个区间的结果。表的行是区间的起点，列是终点，表头都写着位置和那张牌。fmap 是该区间上先手的得分，gmap 是后手的得分，margin 是两者之差。每一格都由两个更短的区间推出。表名下方的箭头表示那个方向还有格子，移动光标即可看到。
AboutRing = 纸牌围成一圈，第一步可以拿任意一张。剩下的就是普通的一排，从顺时针方向的下一张开始。
AboutTake = 每次从一端拿一张或多张牌。折叠在这里不适用：打开提示后，每种走法拿到的牌由一条括线连起来，并标出结果。

## Keys

KeyBack = 返回
    .label = 返回
KeyLeave = 返回
    .label = 离开
KeyHelp = 显示或关闭本帮助
    .label = 帮助
KeyQuit = 退出，同 Ctrl-C
    .label = 退出
KeyTheme = 切换配色主题
    .label = 主题
KeyLanguage = 切换语言（language）
    .label = language
    .short = 语言
KeyCloseHelp = 关闭
KeyScrollHelp = 滚动

KeySelect = 上下移动
    .label = 选择
KeyStart = 打开所选的一项
    .label = 开始
KeyStartByNumber = 按编号打开
KeyContinue = 继续未下完的对局
KeyLevel = 更改难度，主界面会记住它
    .label = 难度
KeyPairing = 选择由谁对阵最优策略
    .label = 对阵
KeyPuzzleKind = 更改残局的种类
    .label = 种类
KeyDay = 前一天或后一天，也可以点击
    .label = 日期
KeyMonth = 上个月或下个月
KeyCopy = 复制成绩，发给朋友
    .label = 复制
KeyStartGame = 开始对局
    .label = 开始
KeyField = 在各项之间移动
    .label = 选项
KeyChange = 更改选择
    .label = 更改
KeyOpenGame = 复盘已结束的对局，或继续未下完的对局
    .label = { $finished ->
        [true] 复盘
       *[false] 继续
    }
KeyPageList = 翻页
KeyJumpList = 跳到最新或最早的一局
KeyHistoryTab = 在对局、战绩和图表之间切换
    .label = 切换

KeyTake = 拿左端或右端的牌，也可以点击
    .label = 拿牌
KeySkipPause = 跳过 AI 的停顿
KeyScrollRow = 查看中间的纸牌
    .label = 滚动
KeyPageRow = 快速查看中间的纸牌
    .label = 翻页
KeyTables = 显示 AI 的动态规划表
    .label = 查表
KeyUndo = 撤回你的一步和对手的应对（算作辅助）
    .label = 悔棋
KeyHints = 逐级给出提示：思路、折叠、每种走法的结果、关闭
    .label = { $next ->
        [nudge] 提示
        [folds] 看折叠
        [results] 看结果
       *[off] 隐藏提示
    }
KeyPrediction = 隐藏或显示预测、最优分差和每步损失
    .label = 预测
KeyWhy = 看看那一步和最优走法各会怎样
    .label = 原因
KeyHow = 看看怎样提前找到更好的走法
    .label = 怎样提前看出来
    .short = 方法
KeyWhyAgain = 回到两种走法的结局
    .label = 看结局
KeyRetryMove = 回到那一步，重新走
    .label = 重走
KeyAcceptHelp = 使用辅助
    .label = 是
KeyDeclineHelp = 不用辅助，继续对局
    .label = 否
KeyLeaveGame = 离开这一局，它仍留在记录里
    .label = 换一局
KeyStay = 继续这一局
    .label = 留下
KeyTutor = 关闭或开启教练提醒
    .label = 不再提醒
KeyTakeAnyway = 仍然拿这张牌
    .label = 照拿
KeyThinkAgain = 先不拿，再想想
    .label = 再想想
KeyNewDeal = 换一副新牌
    .label = 新局
KeySameDeal = 再玩一次这副牌
    .label = 重玩
KeySwapSeats = 交换先后手，再玩这副牌
    .label = 换边
KeySuggestion = 采纳建议
    .label = 继续
KeyReview = 逐步复盘
    .label = 复盘

KeyFold = 自己动手折叠峰，也可以点击一个峰
    .label = 折叠峰
KeyChoosePeak = 移动光标
    .label = 选择
KeyFoldPeak = 折叠光标处的峰，也可以点击
    .label = 折叠
KeyUnfold = 撤销一次折叠
    .label = 撤销
KeyShowFold = 演示下一次折叠
    .label = 演示
KeyStopFolding = 停止折叠
    .label = 停止
KeyNextFold = 逐个折叠峰
    .label = 折叠峰
KeyStepFolds = 上一次或下一次折叠
    .label = 单步

KeyPause = 暂停或继续
    .label = { $running ->
        [true] 暂停
       *[false] 播放
    }
KeyReplay = 暂停或继续
    .label = 重播
KeyStep = 后退或前进一步
    .label = 单步
KeyJump = 跳到开局或终局
KeySpeed = 加快或放慢
    .label = 速度
KeyTakeOver = 从这里接手，自己下
    .label = 接手
KeyWatchSwapped = 交换先后手，再看一遍
KeyMistakes = 跳到下一个或上一个失误
    .label = 失误
KeyRetryMistakes = 隐藏答案，重走你的失误
    .label = 重走失误
    .short = 重走
KeyNextMistake = 前往下一个失误
    .label = 下一个
KeyRetryDone = 回到对局
    .label = 完成
KeyRetryPosition = 再试一次这个局面
    .label = 重试

KeyNextPuzzle = 前往下一题
    .label = 下一题
KeySkipPuzzle = 跳过，换一题
    .label = 跳过
KeyRetryPuzzle = 再试一次这道题
    .label = 重试
KeyRushAgain = 再来一轮
    .label = 再来
KeyMisses = 查看错题
    .label = 错题

KeyCheck = 提交你输入的数
    .label = 提交
KeyTell = 直接给出答案
    .label = 看答案
KeyNextStep = 继续
    .label = 继续
KeyNextLesson = 继续
    .label = 下一课
KeyPlayHardDeal = 不用教练，玩一局困难模式
    .label = 挑战困难
KeyFinishLessons = 离开教程
    .label = 完成
KeyRestartStep = 重新开始这一小节
    .label = 重来
KeyTryStepAgain = 重新开始这一小节
    .label = 再试
KeyRepeatStep = 重新开始这一小节
    .label = 重来
KeySkipStep = 回到上一小节或跳过这一小节

KeyCellAcross = 左右移动光标，也可以点击
    .label = 选格
KeyCellUpDown = 上下移动光标
KeyCellSkip = 跳向更短或更长的区间
KeyCloseTables = 关闭表格
    .label = 关闭
KeyNextTable = 切换表格：fmap、gmap、margin
    .label = 换表
KeyFill = 观看填表过程，或直接跳到结尾
    .label = 填表
KeyFillStep = 每次填一条对角线
    .label = 单步

KeyGoRound = 沿着环移动
    .label = 选择
KeyOpenRing = 拿走选中的牌，也可以点击任意一张
    .label = 拿牌
KeyTakeSeveral = 从左端或右端拿走选中的牌；点击一张牌则一直拿到它
    .label = 拿 { $count } 张
KeyHowMany = 多拿或少拿几张
    .label = 张数
KeyHowManyByNumber = 直接指定张数

## The terminal

HelpTerminal = 要选中文字，请按住 Shift（Mac 上是 Option），或用 --no-mouse 启动。如果边框错位，请用 --ascii 启动。
BordersAreWide = 此终端的边框字符太宽，已改用 ASCII 绘制
UnknownKey = 无法识别按键 { $key }：请切换到英文输入法
PasteElsewhere = 请在主界面或「更多玩法」中粘贴纸牌
ChineseNeedsUtf8 = 显示中文需要 UTF-8 终端；如果当前终端支持，请用 --lang zh 启动
ZoneUnreadable = 日期按 UTC 算作 { $date }：无法识别时区（TZ）
ClockOutOfRange = 系统时间已到 9999 年或更晚；对局记录和每日挑战都要用到日期，请先校准时间
HelpBrowser = 这里列出的按键和屏幕底部的按键都可以直接点按。
Link = { $link }
CopiedWithLink = 已连同链接一起复制（需浏览器允许）
KeyDownload = 把这一局下载为文件
    .label = 下载
BadLink = 链接有误：{ $problem }
LinkPart = { $name }：{ $problem }
LinkMisfit = 与链接的其余部分不相容
TooLongForBrowser = 浏览器里最多能玩 { $most } 张牌，这里有 { $count } 张
BrowserStorageFailed = 浏览器的存储空间已满或被禁用

## Other rules

RingCentre = 第一步可拿任意一张
NoTablesYet = 拿走环上的第一张牌之后才会填表

### The gauntlet is 逆转十局, a tool is 道具, and a run is 一轮挑战.

tool = { $tool ->
    [swap] 交换
    [flip] 翻牌
   *[cut] 切牌
}
tool-word = { $tool ->
    [swap] swap
    [flip] flip
   *[cut] cut
}
starter = { $seat ->
    [first] 你先手
   *[second] AI 先手
}

## Finding it

TitleGauntlet = 逆转十局
HomeGauntlet = 逆转十局
    .about = 十排必输的牌，每排改动一次，反败为胜
HomePuzzlesAndGauntlet = 残局、逆转十局
    .about = 找出制胜的一步，或改动一排必输的牌
HomeRunWaiting = 你的挑战进行到第 { $number } 局，共 { $count } 局
SuggestGauntlet = 按 Enter 挑战「逆转十局」：十排必输的牌，由你来改。
    .short = 按 Enter 挑战「逆转十局」。
    .plain = 再试试十排必输、但可以改动的牌：cardrow gauntlet --plain
AboutGauntlet = 目标是连赢十局。每排牌发下来都是必输的，所以开局前要用一个道具改动它：交换相邻的两张，把一张翻成「14 减原点数」，或者把开头的几张切到末尾。每种道具都能赢下每一排，但只有少数几个位置管用。用了却赢不了，牌会复原，道具不退。悔一步棋也要一个道具。每赢一局奖励一个道具；一分不丢地赢满四局，再多奖一个。需要道具却没有时，挑战结束。随时可以离开，回来接着玩。
AboutRunResult = 分差是赢下的各局之和。赢的局数越多越好，局数相同则比分差。可以复制的几行不透露道具和位置，朋友用其中的种子就能玩到同样的牌。
GauntletRound = 第 { $number }/{ $count } 局
GauntletTotal = 总分差 { $margin }

## Choosing a use

GauntletTool = { tool }
    .plain = { tool }（{ tool-word }）
GauntletToolCount = { tool }×{ $count }
    .plain = { tool }（{ tool-word }）{ $count } 个
GauntletChoice = ‹{ $name }›
    .plain = { $name }
GauntletFirstTask = 这排牌照原样必输。改动一次，让自己能赢。{ starter }。
    .short = 这排牌必输。改动一次，反败为胜。
GauntletTask = 找出一种能赢的改法。{ starter }。
GauntletHardTask = 从这一局起，翻最大的牌一定赢不了。{ starter }。
    .short = 从此翻最大的牌一定赢不了。
GauntletLastTask = 再赢这一局就通关了。{ starter }。
GauntletHowTo = { $tool ->
        [swap] 交换：对调相邻的两张。选一张牌看看效果，或换一种道具。
        [flip] 翻牌：把一张牌变成「14 减原点数」。选一张牌看看效果。
       *[cut] 切牌：把开头的几张移到末尾。选一张牌作为新的开头。
    }
    .short = { $tool ->
        [swap] 选一张牌，与下一张交换。
        [flip] 选一张牌，翻成「14 减原点数」。
       *[cut] 选一张牌，把它切到开头。
    }
GauntletUseQuestion = { $tool ->
    [swap] 交换 { $card } 和 { $changed }？
    [flip] 把 { $card } 翻成 { $changed }？
   *[cut] 把开头的 { $count } 张切到末尾？
}
GauntletStake = { $is_last ->
        [true] 这是最后一个道具。如果没能逆转，挑战就结束了。
       *[false] 随便看，不花道具。一旦使用，不论输赢都不退。
    }
    .short = { $is_last ->
        [true] 这是最后一个道具。
       *[false] 一旦使用，不论输赢都不退。
    }
GauntletUnknownResult = 预测：？（照原样 AI 赢 { ABS($as_dealt) } 分）
    .short = 预测：？
GauntletShareOut = 折叠后是 { $row }。双方轮流拿较大的一端，{ starter }。
    .short = 轮流拿较大的一端，{ starter }。
GauntletNoChange = 这样改，牌没有变化。
GauntletTriedAlready = 这个已经试过了：{ ends-with }。
GauntletNoSuchTool = 你没有{ tool }道具。
GauntletNoSuchPlace = { tool-word } 后面的数要在 1 到 { $places } 之间。
GauntletMissed = 这次{ tool }的结果是{ ends-with }。牌已复原，道具不退。
    .short = 这次{ tool }的结果是{ ends-with }。
GauntletTurned = 逆转了！现在把这一局赢下来。

## Playing it out

GauntletUndoQuestion = 花一个道具，撤回你的这一步。
    .plain = 撤回这一步要花一个道具。用哪一个？请输入它的英文名。
GauntletCannotUndo = 走过棋、还有道具，才能悔棋
    .plain = 走过棋、还有道具，才能悔棋。
GauntletGiveUpQuestion = 放弃这轮挑战？
GauntletMovedOn = 这轮挑战已在另一个窗口继续
    .plain = 这轮挑战已在另一个窗口继续。

## After a round

GauntletAtPar = 一分未丢。再这样赢 { $more } 局，就多奖一个道具。
    .short = 一分未丢！再这样赢 { $more } 局就多奖道具。
GauntletBonus = 一分未丢地赢满了 { $needed } 局，多奖一个{ tool }。
    .short = 又是一分未丢，多奖一个{ tool }！
GauntletPrizeQuestion = 选一个奖励：{ $first } 或 { $second }。
    .plain = 选一个奖励：{ $first }或{ $second }。
GauntletUseName = { $tool ->
        [swap] 交换 { $card }↔{ $changed }
        [flip] 翻牌 { $card }→{ $changed }
       *[cut] 切在 { $card } 后
    }{ $needs_place ->
        [true] （第 { $number } 张）
       *[false] { "" }
    }
    .plain = { tool-word } { $number }
GauntletOwnUse = 你的{ $name }
GauntletWins = 能赢的改法：{ $uses }。
    .short = 能赢的改法 { $number }/{ $count }：{ $shown }。
GauntletBestUse = 最好的是 { $name }，{ ends-with }：{ $cards }
GauntletSharedOut = 折叠后是 { $row }。{ starter }，分差是 { $sum }。
    .short = { $seat ->
        [first] 你
       *[second] AI
    }：{ $sum }

## After a run

GauntletFinished = 十局全胜！
GauntletOutOfTools = 道具用完了，挑战到此结束。
GauntletGivenUp = 你放弃了这轮挑战。
GauntletShareHeading = cardrow 逆转十局，种子 { $seed }
GauntletShareScore = { $count } 局中赢了 { $rounds } 局，分差 { $margin }
GauntletShareMarks = { $marks }
GauntletLegend = ✓ 一个道具   ? 多个道具   ✗ 输了
    .plain = + 表示只用一个道具就赢了，? 表示用了多个，x 表示输了。
GauntletNewBest = 这是你的最佳成绩。
GauntletBest = 你的最佳成绩：赢 { $rounds } 局，分差 { $margin }。
GauntletSetsNoBest = 指定种子的挑战不计入最佳成绩。
GauntletCopied = 已复制（需当前环境支持）

## Keys

KeyPlace = 看看道具用在别处的效果，也可以点击纸牌
    .label = 选牌
KeyFoldRow = 折叠牌桌上这排牌的峰，不花道具
    .label = 折叠峰
KeyTool = 换一种道具，也可以点击它
    .label = 道具
KeyNextTool = 选下一种道具
KeyUseTool = 花掉道具，就这样改
    .label = { tool }
KeyAsDealt = 回到原样的牌
    .label = 取消
KeyBuyUndo = 花一个道具，撤回你的一步
    .label = 悔棋
KeyPay = 花掉这个道具，撤回你的一步
    .label = 用{ tool }道具悔棋
    .short = 悔棋
KeyTakePrize = 领取这个道具
    .label = 领取{ tool }
    .short = 领取
KeyGiveUp = 放弃这轮挑战
    .label = 放弃
KeyWhatWins = 看看哪些改法能赢
    .label = 看答案
KeyOtherWins = 看另一种能赢的改法
    .label = 其他改法
    .short = 改法
KeyNextRound = 开始下一局
    .label = 下一局
KeyRunResult = 查看这轮挑战的成绩
    .label = 成绩

## Line by line

PlainGauntletRules = 输入 swap 3 交换第 3、4 张，flip 3 把第 3 张变成「14 减原点数」，cut 3 把开头 3 张移到末尾。用了却还是赢不了，道具不退。想先看看效果，可输入 try swap 3。
PlainNumberedRow = 纸牌（编号:点数）：{ $cards }
PlainTools = 道具：{ $tools }。
PlainRunSaved = 已保存。继续挑战：cardrow gauntlet --plain{ $flags }
AskUse = 用哪个道具，用在哪里？例如 { tool-word } 3。
WordTool = { $tool ->
    [swap] 带上编号，如 swap 3，交换那张牌和下一张
    [flip] 带上编号，如 flip 3，把那张牌变成「14 减原点数」
   *[cut] 带上张数，如 cut 3，把开头的这几张移到末尾
}
WordTry = 如 try swap 3，只看改动后的牌，还可以折叠，不花道具

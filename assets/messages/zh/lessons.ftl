### The lessons. As in English, each number is a variable that the engine fills in.

## The rules

lesson-rules = 规则
    .about = 轮流从任一端拿一张牌，总分高者获胜。

lesson-rules-1-task = 你和 AI 轮流从这排纸牌的一端拿走一张。按 ← 或 →，或者点击纸牌，直到拿完为止。
    .plain = 你和 AI 轮流从这排纸牌的一端拿走一张。输入 left 或 right，直到拿完为止。
lesson-rules-1-done = 你的牌共 { $you } 分，AI 的牌共 { $ai } 分。总分高者获胜，相等则为平局。

lesson-rules-2-task = AI 已经算清了所有可能的走法。它的预测，就是从现在起双方都走最优的结果。请赢下这一局。
lesson-rules-2-miss = 预测变了，说明刚才那一步丢了分。AI 是不会还给你的。
lesson-rules-2-done = 你以 { $you } 比 { $ai } 获胜。只要预测不变，你走的就是最优的。

lesson-rules-3-task = 双方都走最优时的分差叫作最优分差，这一局是赢 { $par } 分。这次 AI 先手，提示会标出拿每一端的结果。请达到最优分差。
lesson-rules-3-miss = 拿那一端达不到最优分差。请跟着标有 ★ 的提示走。
    .plain = 拿那一端达不到最优分差。请跟着标有「最优」的提示走。
lesson-rules-3-done = 达到最优分差了！从简单到专家，每种难度都能这样赢。对战时按 t 看提示，按 u 悔棋。
    .plain = 达到最优分差了！从简单到专家，每种难度都能这样赢。对局时可输入 hint 或 undo 求助。

## Why the bigger card can lose

lesson-greed = 为什么贪心会输
    .about = 每拿走一张牌，就会露出另一张。

lesson-greed-1-task = 最容易想到的办法是每次都拿较大的一端，也就是贪心。试试看。
lesson-greed-1-miss = 先拿较大的一端，看看结果如何。
lesson-greed-1-done = 你以 { $you } 比 { $ai } 输了。拿走 { $card_3 } 就露出了 { $card_2 }，而下一步轮到 AI。

lesson-greed-2-task = 还是这副牌。谁让 { $card_2 } 露出来，谁就拿不到它。让 AI 来露出它。
lesson-greed-2-miss = 这下 { $card_2 } 归 AI 了。让它两边都有牌挡着，一露出来就拿走。
lesson-greed-2-done = 你以 { $you } 比 { $ai } 获胜。拿走 { $card_0 } 之后，AI 怎么走都会露出 { $card_2 }。

lesson-greed-3-task = 每走一步之前，先想想会给 AI 露出什么。请赢下这一局。
lesson-greed-3-miss = { $card_1 } 归 AI 了。不要自己把它露出来，等它一露出就拿走。
lesson-greed-3-done = 你以 { $you } 比 { $ai } 获胜。多看一步就能赢下不少普通难度的牌局。后面几课教你一眼看到底。

## The odd/even trick

lesson-parity = 奇偶策略
    .about = 张数为偶数时，先手为什么不会输。

lesson-parity-1-task = 从左往右，位置依次为奇、偶、奇，依此类推。奇数位置上的牌之和是 { $odd }。偶数位置上的牌之和是多少？
lesson-parity-1-miss = 把 { $card_1 }、{ $card_3 } 和 { $card_5 } 加起来。
lesson-parity-1-done = { $even } 比 { $odd }。谁拿到全部偶数位，谁就获胜，而先手正好做得到。

lesson-parity-2-task = 张数为偶数时，两端总是一奇一偶。拿走偶数位的一端，留给 AI 的两端就都是奇数位。请一直拿偶数位。
lesson-parity-2-miss = 那张牌在奇数位。请拿偶数位的。
lesson-parity-2-done = { $you } 比 { $ai }，和你算的一样。张数为偶数时，先手可以挑总和较大的一半，所以不会输。

lesson-parity-3-task = 这副牌奇数位之和是 { $odd }，偶数位之和是 { $even }。再用一次这个办法，同时留意预测。
lesson-parity-3-miss = 这次请一直拿偶数位，哪怕另一端看起来更好。
lesson-parity-3-done = 你赢了 { $lead } 分，但最优分差是赢 { $par } 分。这个办法稳妥，却不一定最优。

lesson-parity-4-task = 现在请达到最优分差。先拿 { $card_0 }，之后每走一步之前，都重新算一算剩下的奇数位和偶数位之和。
lesson-parity-4-miss = 没有达到最优分差。先拿左端，之后哪一半更大就改拿哪一半。
lesson-parity-4-done = { $you } 比 { $ai }，达到最优分差。困难模式的张数是奇数，这个办法就不灵了，要用下一课的折叠。

## Folding peaks

lesson-folding = 折叠
    .about = 能赢下每一局的方法。

lesson-folding-1-task = { $card_1 } 是一个峰：它不小于两侧的数。拿走 { $card_0 }，峰就归对手，然后你得到 { $card_2 }。{ $card_0 } - { $card_1 } + { $card_2 } 等于多少？
lesson-folding-1-miss = 从左往右算，结果是负数。
lesson-folding-1-done = 所以这三张牌相当于一张 { $fold_1 } 分的牌。把它们换成「左 - 峰 + 右」，就叫折叠。

lesson-folding-2-task = 现在在牌桌上折叠它。光标已经在峰上，按 Enter 或点击 { $card_1 } 即可。
    .plain = 现在来折叠它。请输入 fold { $card_1 }。
lesson-folding-2-miss = 先别拿牌，只做折叠。
lesson-folding-2-done = 折叠后是 { $folded_0 }, { $folded_1 }。没有峰之后，哪一端大就拿哪一端，一定是最优的。

lesson-folding-3-task = 每一步都拿折叠后较大的一端，也就是标有 ★ 的一端。
    .plain = 每一步都拿折叠后较大的一端。
lesson-folding-3-miss = 那是折叠后较小的一端。
lesson-folding-3-done = 赢了 { $par } 分。AI 只能拿峰旁边的牌，峰就归你了。

lesson-folding-4-task = 这副牌有两个峰。用 ← 和 → 移到峰上，按 Enter 折叠。
    .plain = 这副牌有两个峰。输入 fold 和峰的数值，逐个折叠。
lesson-folding-4-miss = 先别拿牌，只做折叠。
lesson-folding-4-done = 折叠后是 { $folded_0 }, { $folded_1 }, { $folded_2 }, { $folded_3 }。左端的 { $card_0 } 虽然更大，但拿右端才更好。

lesson-folding-5-task = 来分 { $folded_0 }, { $folded_1 }, { $folded_2 }, { $folded_3 }：你和 AI 轮流拿较大的一端。你能赢多少分？
lesson-folding-5-miss = 你得到 { $folded_3 } 和 { $folded_1 }，AI 得到 { $folded_2 } 和 { $folded_0 }。
lesson-folding-5-done = { $folded_3 } - { $folded_2 } + { $folded_1 } - ({ $folded_0 }) = { $par }，这正是最优分差。折叠不会改变分差。

lesson-folding-6-task = 现在来实际验证。留意每走一步，折叠会怎样变化。
lesson-folding-6-miss = 那是较小的一端。要比较折叠后的两端，而不是两端的纸牌。
lesson-folding-6-done = 达到最优分差。整个方法就是这样：折叠所有的峰，拿较大的一端，然后重新折叠。

## Folds of folds

lesson-deep-folds = 多层折叠
    .about = 新出现的峰、共用的相邻牌，还有负数。

lesson-deep-folds-1-task = 折叠可能产生新的峰。请一直折叠到没有峰为止。
lesson-deep-folds-1-miss = 先别拿牌，只做折叠。
lesson-deep-folds-1-done = 折叠后是 { $folded_0 }, { $folded_1 }。折叠出来的数和别的数没有区别，还可以再折叠。

lesson-deep-folds-2-task = 折叠常常得到负数，而负数也可以是峰，比如这里的 { $card_1 }。{ $card_0 } - ({ $card_1 }) + ({ $card_2 }) 等于多少？
lesson-deep-folds-2-miss = 减去负数等于加上正数。从 { $card_0 } 开始，先加后减。
lesson-deep-folds-2-done = 是 { $fold_1 }。比较两端时也要注意正负号：{ $card_1 } 比 { $card_0 } 大。

lesson-deep-folds-3-task = 与相邻的数相等也算峰，所以第二个 { $card_1 } 是峰。它和 { $card_3 } 共用中间的 { $card_2 }。先折叠任意一个，再看看。
lesson-deep-folds-3-miss = 先别拿牌，只做折叠。
lesson-deep-folds-3-done = 不论按什么顺序，折叠后都是 { $folded_0 }, { $folded_1 }。心算时从左往右最省事。

lesson-deep-folds-4-task = 有的牌可以一直折叠到底。请折叠这一副。
lesson-deep-folds-4-miss = 先别拿牌，只做折叠。
lesson-deep-folds-4-done = 最后只剩一个数 { $folded_0 }。这时拿哪一端都是最优，折叠后两端相等时也一样。

lesson-deep-folds-5-task = 任选一端。AI 每走一步，就把剩下的牌重新折叠，可以心算，也可以按 f。
    .plain = 任选一端。AI 每走一步，就把剩下的牌重新折叠，可以心算，也可以输入 fold。
lesson-deep-folds-5-miss = 不是那一端。
lesson-deep-folds-5-done = 赢了 { $par } 分。折叠好的一组少了一张牌就会散开，需要重新折叠；其他各组保持不变。

## A hard deal

lesson-hard-deal = 跟教练挑战困难牌局
    .about = 十三张牌，与困难模式相同。

lesson-hard-deal-1-task = 这是一副真正的困难牌局。从左往右，遇到峰就折叠，再回头看看它前面的数。
lesson-hard-deal-1-miss = 先别拿牌，只做折叠。
lesson-hard-deal-1-done = 没有峰了。不管牌有多少，决定走法的只是折叠后的两端。

lesson-hard-deal-2-task = 把这一局下完。折叠已经画出来了：跟着标出的一端走，看看每一步会带来什么变化。
lesson-hard-deal-2-miss = 不是那一端。
lesson-hard-deal-2-done = { $you } 比 { $ai }，达到最优分差。每一步都只影响两端的那一组。

lesson-hard-deal-3-task = 再来一副，这次 AI 先手。可以心算，也可以按 f 折叠。走错时教练会拦住你。
    .plain = 再来一副，这次 AI 先手。可以心算，也可以用 fold 折叠。走错时教练会拦住你。
lesson-hard-deal-3-miss = 不是那一端。
lesson-hard-deal-3-done = 你以 { $you } 比 { $ai } 赢下了困难牌局。折叠能赢下所有难度，专家也不例外。现在不用教练试一局吧。
    .plain = 你以 { $you } 比 { $ai } 赢下了困难牌局。折叠能赢下所有难度，专家也不例外。现在不用教练试一局吧：cardrow play --plain --level hard

## Thinking backwards

lesson-tables = 从小区间倒推
    .about = 亲手填写 AI 的两张动态规划表。

lesson-tables-1-task = 牌少的情况最简单，就从这里开始。面对这两张牌，先手得 { $fmap_0_1 } 分。后手得多少分？
lesson-tables-1-miss = 先手拿走 { $card_1 }，剩下的归后手。
lesson-tables-1-done = AI 为每个区间都记下这两个数：先手的得分记在 fmap 里，后手的得分记在 gmap 里。

lesson-tables-2-task = 拿 { $card_0 }，你就成了另两张牌的后手，再得 { $gmap_1_2 } 分；拿 { $card_2 }，则再得 { $gmap_0_1 } 分。你最多能得多少分？
lesson-tables-2-miss = 得分都是拿的牌加上剩余区间的后手得分：{ $card_0 } + { $gmap_1_2 }，或者 { $card_2 } + { $gmap_0_1 }。
lesson-tables-2-done = 所以 fmap 是「一端的牌加上剩余区间的 gmap」中的较大值。每个区间都由少一张牌的两个区间推出。

lesson-tables-3-task = 现在你是后手。对方拿完之后，你是剩下两张牌的先手，能得 { $fmap_1_2 } 分或 { $fmap_0_1 } 分。你最终得多少分？
lesson-tables-3-miss = 对方会把较差的那种留给你。
lesson-tables-3-done = 所以 gmap 是两个 fmap 中的较小值，因为做选择的是对方。有了这两条转移方程，任何一副牌都能解。

lesson-tables-4-task = 从短区间开始填表。行是区间的起点，列是终点。每个 ? 只依赖标出的两格。
    .plain = 从短区间开始填表。位置从零数起，每一格用区间的起点和终点表示，只依赖之前的两格。
lesson-tables-4-miss = 不对。看看代入了那两格之后的算式。
    .plain = 不对。看看代入了之前两格之后的算式。
lesson-tables-4-done = 右上角就是答案：先手 { $fmap_0_3 } 分，后手 { $gmap_0_3 } 分。你已经完整地执行了一遍动态规划。

lesson-tables-5-task = 现在查表来下。max 里的前一项是拿左端的得分，后一项是拿右端的得分。请选较大的。
    .plain = 现在查表来下。max 里的前一项是拿左端的得分，后一项是拿右端的得分。请选较大的。
lesson-tables-5-miss = 另一项更大。
lesson-tables-5-done = { $you } 比 { $ai }，和表的右上角一致。对局中按 Tab 就能看到这两张表，但算作辅助。
    .plain = { $you } 比 { $ai }，和表的右上角一致。cardrow solve --tables 可以打印任何一副牌的表。

## One number, and less work

lesson-margin = 只记分差，少做计算
    .about = 分差表，以及暴力递归、记忆化搜索和动态规划。

lesson-margin-1-task = 胜负只取决于分差。这里先手得 { $fmap_0_2 } 分，后手得 { $gmap_0_2 } 分。先手的分差是多少？
lesson-margin-1-miss = 用 { $fmap_0_2 } 减去 { $gmap_0_2 }。分差可以是负数。
lesson-margin-1-done = 所以一张表就能代替两张。一步的价值，等于拿的牌减去对方在剩余区间上的分差。

lesson-margin-2-task = 每一格都是两个差中的较大值，前一个对应左端。照着表走，达到最优分差。
lesson-margin-2-miss = 另一个差更大。
lesson-margin-2-done = 赢了 { $lead } 分，正是右上角的那个数。

lesson-margin-3-task = 暴力递归把区间拆成两个更短的区间，层层往下。这棵树共 { $steps_recursive } 次调用，* 表示重复。不同的区间有几个？
    .plain = 暴力递归把区间拆成两个更短的区间，层层往下。这棵树共 { $steps_recursive } 次调用，其中有些是重复的。不同的区间有几个？
lesson-margin-3-miss = 只数不重复的调用。
lesson-margin-3-done = 只有 { $steps_table } 个。其余的调用都在重复计算已知的答案。

lesson-margin-4-task = 记忆化搜索会缓存每个答案，再遇到就直接查，不再往下调用。树里还剩多少次调用？
lesson-margin-4-miss = 每次调用都要数，重复的也算。
lesson-margin-4-done = { $steps_memo } 次。动态规划连查缓存也省了：从短区间到长区间，{ $steps_table } 个区间各算一次。

lesson-margin-5-task = 每多一张牌，暴力递归就翻一倍：这 { $count } 张要 { $steps_recursive } 次。而表只多一条对角线。现在表里有多少格？
lesson-margin-5-miss = 从 { $count } 一直加到一，也就是 { $count } 乘以它的下一个数，再除以二。
lesson-margin-5-done = 这 { $count } 张牌，暴力递归要算 { $steps_recursive } 次，记忆化搜索 { $steps_memo } 次，动态规划 { $steps_table } 次。
    .plain = 这 { $count } 张牌，暴力递归要算 { $steps_recursive } 次，记忆化搜索 { $steps_memo } 次，动态规划 { $steps_table } 次。可以用 cardrow solve --compare 或 --trace 试试你自己的牌。

## The ring

lesson-ring = 环形
    .about = 第一步可以拿任意一张牌。

lesson-ring-1-task = 纸牌围成一圈，第一步可以拿任意一张，剩下的就是普通的一排。先拿最大的，之后总拿较大的一端。
lesson-ring-1-miss = 先拿你能拿到的最大的牌。
lesson-ring-1-done = 你以 { $you } 比 { $ai } 输了。第一步拿 { $card_0 }，露出了旁边的 { $card_1 }。

lesson-ring-2-task = 第一步的价值，等于那张牌减去 AI 在剩下的牌上的分差。每张牌下面标着这个结果。请达到最优分差。
    .plain = 第一步的价值，等于那张牌减去 AI 在剩下的牌上的分差。提示会给出这个结果。请达到最优分差。
lesson-ring-2-miss = 这样达不到最优分差。请选结果最好的一步。
lesson-ring-2-done = 赢了 { $par } 分。{ $card_3 } 的两侧都很小，AI 得不到什么。

lesson-ring-3-task = 这次没有提示。找一张夹在小牌之间的好牌，再把剩下的一排折叠起来。
lesson-ring-3-miss = 不是那一张。
lesson-ring-3-done = { $you } 比 { $ai }，达到最优分差。困难的环形牌局只有一种开局能赢，而且绝不是最大的那张。

## Taking several

lesson-take = 一次拿多张
    .about = 每次可以从一端拿不止一张牌。

lesson-take-1-task = 这里每次可以从一端拿一张或两张。用 ↑ 和 ↓ 选择张数，或者点击纸牌。请达到最优分差。
    .plain = 这里每次可以从一端拿一张或两张。先输入 left 或 right，再输入张数。请达到最优分差。
lesson-take-1-miss = 这下 { $card_2 } 归 AI 了。你本来可以自己拿到它。
lesson-take-1-done = 赢了 { $par } 分。如果全是好牌，尽量多拿就行了，所以这种牌局里还有负分的牌。

lesson-take-2-task = 坏牌总得有人拿。每条括线连起一种走法拿到的牌，并标出结果。请达到最优分差。
    .plain = 坏牌总得有人拿。提示会给出每种走法的结果。请达到最优分差。
lesson-take-2-miss = 这样达不到最优分差。请选结果最好的一步。
lesson-take-2-done = 赢了 { $par } 分。你故意拿走 { $card_3 }，只给 AI 留下了更差的牌。

lesson-take-3-task = 折叠在这里不适用。要权衡每一步的得分和对手的最优应对。走错时教练会拦住你。
lesson-take-3-miss = 不是那一步。
lesson-take-3-done = { $you } 比 { $ai }，达到最优分差。只要能让 AI 面对更差的牌，坏牌也值得拿。

hint = 提示
autoplay = AI 代玩
stop = 停止
keep-hints = 每步提示：开/关
hints-are-off = 已关闭每步提示。
assist-title = 要请 AI 教练帮忙吗？
assist-question = 这一局会标记为“有辅助”，不再计入纪录。之前创下的纪录仍然有效。
now-assisted = 这一局已标记为“有辅助”，不再计入纪录。
thinking = 思考中…
best-is = { $direction }最好。
equally-good = { $directions }一样好。
any-move-will-do = 四个方向一样好。
about-as-good =
    { $count ->
       *[other] { $directions }也差不多。
    }
chance-of =
    { $level ->
        [beginner] 初学者拼出 { $goal } 的概率是 { $chance }。
        [regular] 熟练玩家拼出 { $goal } 的概率是 { $chance }。
        [strong] 高手拼出 { $goal } 的概率是 { $chance }。
       *[coach] AI 教练拼出 { $goal } 的概率是 { $chance }。
    }
autoplaying = AI 代玩，{ $speed }。按键或滑动即可接手。
autoplaying-to = AI 代玩到 { $tile }，{ $speed }。按键或滑动即可接手。
autoplay-until = AI 代玩到
the-end = 游戏结束
autoplay-speed = AI 代玩速度：{ $speed }
your-move = 轮到你了。

level = 水平
level-question = 对机器最好的走法，对人往往并不好，所以 AI 教练会按你的水平给出建议。初学者约得 4000 分，熟练玩家约 12,000 分，高手约 40,000 分。“自动”按你最近十局的成绩来选。
auto-level = 自动：{ $name }
beginner-level = 初学者
regular-level = 熟练玩家
strong-level = 高手
coach-level = AI 教练

best-move = 最佳
good-move = 良好
inaccuracy = 欠佳
mistake-move = 错着
blunder = 败着
blocked-move = 无法移动

review = 复盘
nothing-to-review = 这一局还没有可以复盘的走法。
reviewing = 正在复盘… { $percent }%
accuracy = 准确率
key-moments = 关键时刻
key-moment = 关键时刻
see-the-moves = 查看走法
work-on-it = 针对练习
summary = 总结
try-again = 再试一次
move-number = 第 { $number } 步
position-before = 走之前
after-played = 实际：向{ $move }
after-best = 最佳：向{ $move }
after-worse = 较差：向{ $move }
marked = 已标出

played-best = { $played }不比任何走法差。
played-good = { $played }和{ $best }差不多一样好。
was-better = { $best }更好。
both-chances = { $played }之后，拼出 { $goal } 的概率是 { $chance }；{ $best }之后是 { $better }。
chance-beside-best = { $played }之后，拼出 { $goal } 的概率是 { $chance }；最佳走法之后是 { $better }。
shortens-the-game = { $played }之后，这一局多半也会更早结束。
made-all-the-same = 你后来还是在第 { $number } 步拼出了 { $tile }。
lost-at-once = 游戏就此结束。
lost-later = { $count } 步之后，游戏结束了。

not-over = 这一局还没有结束。
at-its-best = 第 { $number } 步之前，拼出 { $goal } 的概率是 { $chance }，此后再也没有这么高。
went-downhill = 你的局面再也没有像第 { $number } 步之前那么好。
lost-by-play = 从那以后的 { $count } 次失误让你输掉了这一局。
lost-by-both = 从那以后你有 { $count } 次失误，但运气差的影响更大。
lost-by-luck = 从那以后你没有失误，所以这一局输在运气。
lost-out-of-reach = 下一个大方块 { $goal } 一直遥不可及：拼出它的概率始终不到 10%。
costliest-habit = 代价最大的习惯：{ $habit }。有 { $count } 次失误与它有关。
no-error = 你没有任何失误。

chance-chart = 拼出下一个大方块的概率
outlook-chart = 局面的安全程度
lost = 必输
safe = 安全
explain-chances =
    { $level ->
        [beginner] 概率是指初学者从那里接着玩，能拼出该方块的可能性。
        [regular] 概率是指熟练玩家从那里接着玩，能拼出该方块的可能性。
        [strong] 概率是指高手从那里接着玩，能拼出该方块的可能性。
       *[coach] 概率是指 AI 教练从那里接着玩，能拼出该方块的可能性。
    }
explain-accuracy = 每一步都是最佳时，准确率为 100%；随机乱走则为 0%。

spawn-can-end-game = { $played }之后，新方块若落在标出的格子上，游戏就可能结束。
leaves-corner = { $played }让 { $tile } 离开了角落。
misses-corner = { $played }没有把 { $tile } 放进角落，而另一种走法可以。
misses-edge = { $played }把 { $tile } 留在了中间，离角落很远。
spawn-forces-out = { $played }之后，新方块若落在标出的格子上，{ $tile } 就可能被迫离开角落。
spawn-keeps-out = { $played }之后，新方块若落在标出的格子上，就可能挡住 { $tile } 去角落的路。
misses-merge = { $played }错过了合并 { $tile } 的机会，它们也不再对齐了。
splits-large-tiles = { $played }之后，{ $small } 挡在了 { $one } 和 { $other } 中间。
splits-pair = { $played }之后，{ $small } 挡在了两个 { $tile } 中间。
walls-in-tile = { $played }之后，标出的 { $tile } 被更大的方块围住了。
breaks-chain = { $played }之后，{ $smaller } 和 { $larger } 是分开的，而它们本可以挨在一起。
leaves-row-loose =
    { $edge ->
       *[top] { $played }让顶行留下了空格，{ $tile } 和旁边的方块就可能滑动。
        [bottom] { $played }让底行留下了空格，{ $tile } 和旁边的方块就可能滑动。
        [left] { $played }让最左列留下了空格，{ $tile } 和旁边的方块就可能滑动。
        [right] { $played }让最右列留下了空格，{ $tile } 和旁边的方块就可能滑动。
    }
misses-pair = { $played }没有把两个 { $tile } 对齐以便合并，而另一种走法可以。
next-move-forced = { $played }之后，新方块若落在标出的格子上，就可能只剩一个方向可走。
leaves-less-room = { $played }只留下 { $count } 个空格，而另一种走法能腾出更多。
no-plain-reason = { $played }的结果更差，不过没有简单的规则可以解释。

risking-the-end = 冒游戏结束的风险
leaving-the-corner = 离开角落
missing-the-corner = 没有走进角落
risking-the-corner = 让角落可能失守
missing-a-merge = 错过合并
splitting-large-tiles = 让小方块夹在大方块中间
walling-in = 让方块被围住
breaking-the-chain = 让大方块分开
leaving-the-row-loose = 在大方块那一排留下空格
missing-a-pair = 没有对齐相同的方块
forcing-a-move = 冒别无选择的风险
leaving-less-room = 留下的空格太少

practice = 练习
find-the-best-move = 找出最佳走法
from-your-deck = 你曾在这里失误过。棋盘可能经过了旋转或翻转。
from-a-made-game =
    { $level ->
        [beginner] 你现在没有需要复习的失误，所以 AI 教练为初学者设计了这个局面。
        [regular] 你现在没有需要复习的失误，所以 AI 教练为熟练玩家设计了这个局面。
        [strong] 你现在没有需要复习的失误，所以 AI 教练为高手设计了这个局面。
       *[coach] 你现在没有需要复习的失误，所以 AI 教练设计了这个局面。
    }
beware-of = 这个局面是 AI 教练设计的。要避免的习惯：{ $habit }。
from-this-game = 这是第 { $number } 步之前的棋盘。
looking-for-a-position = 正在寻找局面…
right-answer = 答对了！
comes-back-soon = 这个局面很快会再次出现。
now-in-practice = 这个局面已加入你的练习。
show-the-answer = 查看答案
now-learned = 这个局面你已经掌握了。
next-position = 下一题
skip = 跳过
practice-count = 待复习 { $due }，已掌握 { $learned }

lessons = 教程
lesson = 教程
next-lesson = 下一课
lesson-finished = 已完成
lesson-not-finished = 未完成
lessons-finished = 已完成 { $done } / { $all }
positions = 局面数
moves-left = 剩余步数
start-over = 重来

merging-name = 移动与合并
corner-name = 守住角落
full-row-name = 填满顶行
chain-name = 按大小排列
merging-down-name = 一路合并
forced-move-name = 别无选择时
corner-back-name = 回到角落

merging-tip = 每走一步，所有方块都会滑到底。两个相同的方块相遇，就会合并成一个。
corner-tip = 最大的方块放在角落里，就不会挡住小方块。向左和向上都不会让它离开左上角。
full-row-tip = 一行填满、而且相邻的方块都不同，就不能左右滑动。顶行这样之后，向右也是安全的。
chain-tip = 让顶行从大到小排列。如果其中一个太小，就从下面合并一个相同的方块上去。
merging-down-tip = 让顶行每个方块都是前一个的一半。这时只要再来一个和末尾相同的方块，就能合并整行。
forced-move-tip = 不能向左和向上时，先找一个不影响角落的方向。如果没有，就先离开，再马上回来。
corner-back-tip = 填满最大方块下方的那一列，并在最左列留出空格。这时向下能把小方块移出角落，再向左就能让大方块进入角落。

make-tile = 拼出 { $tile }
make-in-corner = 守住角落，拼出 { $tile }
end-in-corner = 最后让 { $tile } 位于左上角
fill-the-row = 填满顶行，相邻的方块不能相同
order-the-row = 从大到小填满顶行

exercise-solved = 做得好！
lesson-solved = 这一课完成了。
left-the-corner = { $tile } 离开了角落
out-of-moves = 步数用完了
try-this = 试试{ $direction }。
no-way-from-here = 剩下的步数已无法达成目标，请重来。
lesson-spawns = 教程里的新方块总是 2，出现在最靠下、靠右的空格。

endgames = 残局
snake-formation = 蛇形，排到 { $tile }
rows-formation = 留有空位的行
hook-formation = 拐进第三行的蛇形
block-formation = 角落里的方阵
tile-to-make = 要拼出的方块
free-cells = 可用的格子
solving = 正在求解这个残局… { $percent }%
endgame-goal = 在 { $tile } 旁边再拼出一个 { $tile }
endgame-made = 你拼出了第二个 { $tile }！
endgame-lost = 已经没有机会了
endgame-rule = 大方块必须留在原位。概率都是精确值，假定每一步都走得完美。
would-shift-wall = { $direction }会移动大方块。
chance-now = 概率
given-away = 已损失
gave-nothing-away = { $played }是最佳走法，概率为 { $chance }。
gave-away = { $played }损失了 { $loss }：走完后概率是 { $chance }，而{ $best }之后是 { $better }。
chances-of-last-move = 上一步各个方向的概率：
chances-of-next-move = 这一步各个方向的概率：

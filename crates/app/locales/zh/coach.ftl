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
show-me = 演示
how-lines-go = 第一步之后由 AI 教练接着走。新方块的运气不好也不坏。
move-number = 第 { $number } 步
position-before = 走之前
after-played = 实际：向{ $move }
after-best = 最佳：向{ $move }
after-worse = 较差：向{ $move }
marked = 已标出

played-best = { $played }不比任何走法差。
played-good = { $played }和{ $best }差不多一样好。
was-better = { $best }更好。
probably-better = { $best }可能更好。
cost-in-points = 这一步损失了大约 { $count } 分。
cost-in-percent = 这一步让剩下的对局缩短了大约 { $share }。
lost-at-once = 游戏就此结束。
lost-later = { $count } 步之后，游戏结束了。

not-over = 这一局还没有结束。
at-its-best = 第 { $number } 步之前，你有望拿到大约 { $count } 分，此后再也没有这么高。
went-downhill = 你的局面再也没有像第 { $number } 步之前那么好。
lost-by-play = 从这一步起的 { $count } 步错着让你输掉了这一局。
lost-by-both = 从这一步起你走了 { $count } 步错着，但这只是输掉的部分原因。
lost-by-luck = 这一局不是输在某一步上。
your-habit = 你的习惯：{ $habit }。最近有 { $count } 步错着因它而起，比同水平的常见情况多。
no-error = AI 教练没有发现失误。

score-chart = 预计的最终得分
outlook-chart = 局面的安全程度
lost = 必输
safe = 安全
explain-playouts = 每一步错着，AI 教练都会往下试走一百多次来核实。
explain-accuracy = 没有失误时，准确率为 100%；随机乱走则接近 0%。

spawn-can-end-game = { $played }之后，新方块若落在标出的格子上，游戏就可能结束。
leaves-corner = { $played }让 { $tile } 离开了角落。
misses-corner = { $played }没有把 { $tile } 放进角落，而另一种走法可以。
misses-edge = { $played }把 { $tile } 留在了中间，离角落很远。
misses-merge = { $played }错过了合并 { $tile } 的机会，它们也不再对齐了。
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
leaves-less-room = { $played }只留下 { $count } 个空格，而另一种走法能腾出更多。
then-over = { $played }之后，{ $share } 的对局会在 { $count } 步内结束。
then-out-of-corner = { $played }之后，{ $share } 的对局在 { $count } 步后最大的方块不在角落。
then-apart = { $played }之后，{ $share } 的对局在 { $count } 步后最大的两个方块不相邻。
then-crowded = { $played }之后，{ $share } 的对局在 { $count } 步后最多只剩两个空格。
then-made = { $played }之后，{ $share } 的对局能在 { $count } 步内拼出新的 { $tile }。
after-other = { $best }之后是 { $share }。
after-the-best = 走最佳的一步则是 { $share }。

risking-the-end = 冒游戏结束的风险
leaving-the-corner = 离开角落
missing-the-corner = 没有走进角落
missing-a-merge = 错过合并
walling-in = 让方块被围住
breaking-the-chain = 让大方块分开
leaving-the-row-loose = 在大方块那一排留下空格
missing-a-pair = 没有对齐相同的方块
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
game-goes-on = 继续往下走。这是第 { $number } 步，共 { $all } 步。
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
second-row-name = 第二行
short-column-name = 落下一列
aiming-name = 选对合并方向

merging-tip = 每走一步，所有方块都会滑到底。两个相同的方块相遇，就会合并成一个。
corner-tip = 最大的方块放在角落里，就不会挡住小方块。向左和向上都不会让它离开左上角。
full-row-tip = 一行填满、而且相邻的方块都不同，就不能左右滑动。顶行这样之后，向右也是安全的。
chain-tip = 让顶行从大到小排列。如果其中一个太小，就从下面合并一个相同的方块上去。
merging-down-tip = 让顶行每个方块都是前一个的一半。这时只要再来一个和末尾相同的方块，就能合并整行。
forced-move-tip = 不能向左和向上时，先找一个不影响角落的方向。如果没有，就先离开，再马上回来。
corner-back-tip = 填满最大方块下方的那一列，并在最左列留出空格。这时向下能把小方块移出角落，再向左就能让大方块进入角落。
second-row-tip = 让链条在顶行末端拐弯，沿第二行往回排。这样第二行最大的方块正好在要合并的方块下面。
short-column-tip = 顶行最后一个方块，在旁边一列有个相同的方块。当只有最后一列能下落时，向下滑就能让它们并排。
aiming-tip = 一对方块会朝你滑动的那一侧合并。选能让新方块落在相同方块正下方的那一侧。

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
endgame-won = 已攻克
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

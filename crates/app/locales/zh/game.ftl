score = 得分
best = 最高分
best-score = 最高分
without-undo = 无撤销最高
top-tile = 最大方块
moves = 步数
time = 用时
clock = 计时
time-left = 剩余时间
undos-left = 剩余撤销
undos = 撤销次数
seed = 种子
id = 编号
assisted = 有辅助
status = 状态
board = 棋盘

up = 上
down = 下
left = 左
right = 右
undo = 撤销
redo = 重做

swipe-to-play = 滑动屏幕来移动方块，相同的会合并。
press-to-play = 按方向键来移动方块，相同的会合并。
first-goal = 合并相同的方块，拼出 { $tile }。
blitz-goal = 在时间用完前尽量多得分。
next-goal = 已经获胜。下一个目标：{ $tile }。
largest-tile = 你已经拼出了可能的最大方块。
no-move-left = 已经无路可走。
time-is-up = 时间到了。
ten-seconds-left = 还剩 10 秒！
started = 新游戏，种子 { $seed }。
resumed = 从第 { $number } 步继续。
undo-goes-back = 上一局已保留，用“撤销”可以回去。
target-out-of-reach = 这个棋盘拼不出 { $target }，最大只能到 { $ceiling }。
you-made = 你拼出了 { $tile }。
new-best = 刷新了最高分！

you-win = 你赢了！
keep-going = 继续游戏
play-again = 再来一局
game-over = 游戏结束
out-of-time = 时间到
won-and-over = 游戏结束，你赢了
new-record = 新纪录！
first-game = 这是你在此规则下的第一局：{ $rules }。
best-of = 在你的 { $count } 局中排第一。
place-of = 在你的 { $count } 局中排第 { $place }。
not-ranked = 有辅助的对局不参与排名。
left-corner = 你的 { $tile } 在第 { $number } 步离开了角落，之后再没有回去。
never-in-corner = 你的 { $tile } 从未进过角落。试着把最大的方块留在角落里。
safer-move = 最后一步如果{ $direction }，游戏还能继续。
held-corner = 最后 { $count } 步，你一直把 { $tile } 留在角落里。

fours = { $percent }% 出 4
chained = 连锁
to-target = 目标 { $tile }

empty-cell = 空
wall-cell = 墙
row = 第 { $number } 行：{ $cells }。
cell-at = 第 { $row } 行第 { $col } 列
blocked = { $direction }：没有方块能移动。
moved = { $direction }。
merged = 拼出 { $tiles }，得 { $points } 分。
spawned = 第 { $row } 行第 { $col } 列出现 { $tile }。
undone = 已撤销，得分 { $score }。
redone = 已重做，得分 { $score }。
nothing-to-undo = 没有可以撤销的了。
no-undo-in-blitz = 限时模式不能撤销。
nothing-to-redo = 没有可以重做的了。

plain-help =
    每走一步，所有方块都会滑动。两个相同的方块相遇，就会合并成一个。
    U D L R 或 up down left right：向上、下、左、右移动。一行可以写多步。
    undo、redo：撤销或重做一步。
    new 或 new 种子：开始新的一局，当前这局会保留。
    save 名称、load 名称、saves：保存、读取、列出存档。
    board：显示棋盘，点表示空格。
    status：得分、用时和规则。
    stats：你在当前规则下的纪录。
    result：这一局的成绩摘要，可以粘贴到聊天里。
    hint：最佳走法。此后这一局不再计入纪录。
    hints：打开或关闭每步提示。
    quit：退出，下次会继续这一局。
not-understood = “{ $text }”不是走法，也不是命令。输入 help 查看列表。
type-the-new-tile = 新方块出现在哪里？请输入它的行、列，以及 2 或 4，例如：{ $row } { $col } 2
tile-comes-first = 请先输入新方块的位置，或输入 undo。
no-tile-awaited = 只有在跟玩的对局里走完一步之后，才能输入新方块。
save-line = { $name }：{ $score } 分，{ $rules }，{ $when }

daily = 每日挑战
daily-of = 每日挑战 { $date }
retry-of = 重玩 { $date }
daily-begun = { $date } 的每日挑战。这一局就是你当天的成绩。
retry-begun = 重玩 { $date } 的每日挑战。成绩仍以第一局为准。
calendar = 挑战日历
streak = 连续天数
longest-streak = 最长连续
days-played = 挑战天数
not-played = 还没有玩
too-late-for-streak = 没有玩，现在补玩不计入连续天数
retry = 重玩
last-month = 上个月
next-month = 下个月
play-first-title = 要先自己玩吗？
play-first-question = 这是 { $date } 的每日挑战，你还没有玩过，先看回放就会知道它的方块。如果先玩，这个回放会留在“历史对局”里，之后可以和你的对比。
play-first = 先玩
their-game = 对方
your-game = 你

splits = 分段计时
fastest = 最快用时（无撤销）
in-moves = { $count } 步
made-in = 第 { $number } 步拼出 { $tile }，用时 { $time }。
made-in-beside-best = 第 { $number } 步拼出 { $tile }，用时 { $time }（较最佳 { $gap }）。
to-beat = 你拼出 { $tile } 的最佳用时是 { $time }。
fastest-yet = 这是你最快的一次。

set-up-board = 摆局面
editor-help = 为每一格选择方块，或直接粘贴棋盘。
analyse = 分析
follow = 跟玩
play-board = 开始玩
size = 尺寸
double = 加倍
clear = 清空
discard-title = 放弃这个棋盘？
discard = 放弃
board-needs-tile = 请先在棋盘上放一个方块。
following = 跟玩中
two-or-four = 2 还是 4？
make-the-same-move = 请跟着另一边的游戏走同一步。
tap-the-new-tile = 点一下新方块出现的位置，再选 2 或 4。
point-at-the-new-tile = 新方块出现在哪里？点击那一格或用方向键移过去，再选 2 或 4。当前：第 { $row } 行第 { $col } 列。
no-autoplay-when-following = 这一局的新方块来自其他应用，AI 教练无法代玩。
move-refused = 这个方块不可能出现在那里。

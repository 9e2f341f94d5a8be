score = 得分
best = 最高分
best-score = 最高分
without-undo = 無復原最高
top-tile = 最大方塊
moves = 步數
time = 時間
clock = 計時
time-left = 剩餘時間
undos-left = 剩餘復原
undos = 復原次數
seed = 種子
id = 編號
assisted = 有輔助
status = 狀態
board = 棋盤

up = 上
down = 下
left = 左
right = 右
undo = 復原
redo = 重做

swipe-to-play = 滑動螢幕來移動方塊，相同的會合併。
press-to-play = 按方向鍵來移動方塊，相同的會合併。
first-goal = 合併相同的方塊，拼出 { $tile }。
blitz-goal = 在時間用完前盡量多得分。
next-goal = 已經獲勝。下一個目標：{ $tile }。
largest-tile = 你已經拼出了可能的最大方塊。
no-move-left = 已經無路可走。
time-is-up = 時間到了。
ten-seconds-left = 還剩 10 秒！
started = 新遊戲，種子 { $seed }。
resumed = 從第 { $number } 步繼續。
undo-goes-back = 上一局已保留，用「復原」可以回去。
target-out-of-reach = 這個棋盤拼不出 { $target }，最大只能到 { $ceiling }。
you-made = 你拼出了 { $tile }。
new-best = 刷新了最高分！

you-win = 你贏了！
keep-going = 繼續遊戲
play-again = 再來一局
game-over = 遊戲結束
out-of-time = 時間到
won-and-over = 遊戲結束，你贏了
new-record = 新紀錄！
first-game = 這是你在此規則下的第一局：{ $rules }。
best-of = 在你的 { $count } 局中排第一。
place-of = 在你的 { $count } 局中排第 { $place }。
not-ranked = 有輔助的對局不參與排名。
left-corner = 你的 { $tile } 在第 { $number } 步離開了角落，之後再沒有回去。
never-in-corner = 你的 { $tile } 從未進過角落。試著把最大的方塊留在角落裡。
safer-move = 最後一步如果{ $direction }，遊戲還能繼續。
held-corner = 最後 { $count } 步，你一直把 { $tile } 留在角落裡。

fours = { $percent }% 出 4
chained = 連鎖
to-target = 目標 { $tile }

empty-cell = 空
wall-cell = 牆
row = 第 { $number } 列：{ $cells }。
cell-at = 第 { $row } 列第 { $col } 欄
blocked = { $direction }：沒有方塊能移動。
moved = { $direction }。
merged = 拼出 { $tiles }，得 { $points } 分。
spawned = 第 { $row } 列第 { $col } 欄出現 { $tile }。
undone = 已復原，得分 { $score }。
redone = 已重做，得分 { $score }。
nothing-to-undo = 沒有可以復原的了。
no-undo-in-blitz = 限時模式不能復原。
nothing-to-redo = 沒有可以重做的了。

plain-help =
    每走一步，所有方塊都會滑動。兩個相同的方塊相遇，就會合併成一個。
    U D L R 或 up down left right：向上、下、左、右移動。一行可以寫多步。
    undo、redo：復原或重做一步。
    new 或 new 種子：開始新的一局，目前這局會保留。
    save 名稱、load 名稱、saves：儲存、載入、列出存檔。
    board：顯示棋盤，點表示空格。
    status：得分、時間和規則。
    stats：你在目前規則下的紀錄。
    result：這一局的成績摘要，可以貼到聊天室。
    hint：最佳走法。此後這一局不再計入紀錄。
    hints：開啟或關閉每步提示。
    quit：離開，下次會繼續這一局。
not-understood = 「{ $text }」不是走法，也不是指令。輸入 help 查看清單。
type-the-new-tile = 新方塊出現在哪裡？請輸入它的列、欄，以及 2 或 4，例如：{ $row } { $col } 2
tile-comes-first = 請先輸入新方塊的位置，或輸入 undo。
no-tile-awaited = 只有在跟玩的對局裡走完一步之後，才能輸入新方塊。
save-line = { $name }：{ $score } 分，{ $rules }，{ $when }

daily = 每日挑戰
daily-of = 每日挑戰 { $date }
retry-of = 重玩 { $date }
daily-begun = { $date } 的每日挑戰。這一局就是你當天的成績。
retry-begun = 重玩 { $date } 的每日挑戰。成績仍以第一局為準。
calendar = 挑戰月曆
streak = 連續天數
longest-streak = 最長連續
days-played = 挑戰天數
not-played = 還沒有玩
too-late-for-streak = 沒有玩，現在補玩不計入連續天數
retry = 重玩
last-month = 上個月
next-month = 下個月
play-first-title = 要先自己玩嗎？
play-first-question = 這是 { $date } 的每日挑戰，你還沒有玩過，先看重播就會知道它的方塊。如果先玩，這個重播會留在「歷史對局」裡，之後可以和你的比較。
play-first = 先玩
their-game = 對方
your-game = 你

splits = 分段計時
fastest = 最快時間（無復原）
in-moves = { $count } 步
made-in = 第 { $number } 步拼出 { $tile }，費時 { $time }。
made-in-beside-best = 第 { $number } 步拼出 { $tile }，費時 { $time }（較最佳 { $gap }）。
to-beat = 你拼出 { $tile } 的最佳時間是 { $time }。
fastest-yet = 這是你最快的一次。

set-up-board = 設定棋盤
editor-help = 為每一格選擇方塊，或直接貼上棋盤。
analyse = 分析
follow = 跟玩
play-board = 開始玩
size = 尺寸
double = 加倍
clear = 清除
discard-title = 放棄這個棋盤？
discard = 放棄
board-needs-tile = 請先在棋盤上放一個方塊。
following = 跟玩中
two-or-four = 2 還是 4？
make-the-same-move = 請跟著另一邊的遊戲走同一步。
tap-the-new-tile = 點一下新方塊出現的位置，再選 2 或 4。
point-at-the-new-tile = 新方塊出現在哪裡？點選那一格或用方向鍵移過去，再選 2 或 4。目前：第 { $row } 列第 { $col } 欄。
no-autoplay-when-following = 這一局的新方塊來自其他 App，AI 教練無法代玩。
move-refused = 這個方塊不可能出現在那裡。

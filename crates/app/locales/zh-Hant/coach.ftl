hint = 提示
autoplay = AI 代玩
stop = 停止
keep-hints = 每步提示：開/關
hints-are-off = 已關閉每步提示。
assist-title = 要請 AI 教練幫忙嗎？
assist-question = 這一局會標記為「有輔助」，不再計入紀錄。之前創下的紀錄仍然有效。
now-assisted = 這一局已標記為「有輔助」，不再計入紀錄。
thinking = 思考中…
best-is = { $direction }最好。
equally-good = { $directions }一樣好。
any-move-will-do = 四個方向一樣好。
about-as-good =
    { $count ->
       *[other] { $directions }也差不多。
    }
chance-of =
    { $level ->
        [beginner] 初學者拼出 { $goal } 的機率是 { $chance }。
        [regular] 熟練玩家拼出 { $goal } 的機率是 { $chance }。
        [strong] 高手拼出 { $goal } 的機率是 { $chance }。
       *[coach] AI 教練拼出 { $goal } 的機率是 { $chance }。
    }
autoplaying = AI 代玩，{ $speed }。按鍵或滑動即可接手。
autoplaying-to = AI 代玩到 { $tile }，{ $speed }。按鍵或滑動即可接手。
autoplay-until = AI 代玩到
the-end = 遊戲結束
autoplay-speed = AI 代玩速度：{ $speed }
your-move = 輪到你了。

level = 程度
level-question = 對機器最好的走法，對人往往並不好，所以 AI 教練會依你的程度給出建議。初學者約得 4000 分，熟練玩家約 12,000 分，高手約 40,000 分。「自動」依你最近十局的成績來選。
auto-level = 自動：{ $name }
beginner-level = 初學者
regular-level = 熟練玩家
strong-level = 高手
coach-level = AI 教練

best-move = 最佳
good-move = 良好
inaccuracy = 欠佳
mistake-move = 惡手
blunder = 敗著
blocked-move = 無法移動

review = 覆盤
nothing-to-review = 這一局還沒有可以覆盤的走法。
reviewing = 正在覆盤… { $percent }%
accuracy = 準確率
key-moments = 關鍵時刻
key-moment = 關鍵時刻
see-the-moves = 查看走法
work-on-it = 加強練習
summary = 總結
try-again = 再試一次
show-me = 示範
how-lines-go = 第一步之後由 AI 教練接著走。新方塊的運氣不好也不壞。
move-number = 第 { $number } 步
position-before = 走之前
after-played = 實際：向{ $move }
after-best = 最佳：向{ $move }
after-worse = 較差：向{ $move }
marked = 已標出

played-best = { $played }不比任何走法差。
played-good = { $played }和{ $best }差不多一樣好。
was-better = { $best }更好。
probably-better = { $best }可能更好。
cost-in-points = 這一步損失了大約 { $count } 分。
cost-in-percent = 這一步讓剩下的對局縮短了大約 { $share }。
lost-at-once = 遊戲就此結束。
lost-later = { $count } 步之後，遊戲結束了。

not-over = 這一局還沒有結束。
at-its-best = 第 { $number } 步之前，你有望拿到大約 { $count } 分，此後再也沒有這麼高。
went-downhill = 你的局面再也沒有像第 { $number } 步之前那麼好。
lost-by-play = 從這一步起的 { $count } 步惡手讓你輸掉了這一局。
lost-by-both = 從這一步起你走了 { $count } 步惡手，但這只是輸掉的部分原因。
lost-by-luck = 這一局不是輸在某一步上。
your-habit = 你的習慣：{ $habit }。最近有 { $count } 步惡手因它而起，比同水準的常見情況多。
no-error = AI 教練沒有找到失誤。

score-chart = 預計的最終得分
outlook-chart = 局面的安全程度
lost = 必輸
safe = 安全
explain-playouts = 每一步惡手，AI 教練都會往下試走一百多次來核實。
explain-accuracy = 沒有失誤時，準確率為 100%；隨機亂走則接近 0%。

spawn-can-end-game = { $played }之後，新方塊若落在標出的格子上，遊戲就可能結束。
leaves-corner = { $played }讓 { $tile } 離開了角落。
misses-corner = { $played }沒有把 { $tile } 放進角落，而另一種走法可以。
misses-edge = { $played }把 { $tile } 留在了中間，離角落很遠。
misses-merge = { $played }錯過了合併 { $tile } 的機會，它們也不再對齊了。
walls-in-tile = { $played }之後，標出的 { $tile } 被更大的方塊圍住了。
breaks-chain = { $played }之後，{ $smaller } 和 { $larger } 是分開的，而它們本可以靠在一起。
leaves-row-loose =
    { $edge ->
       *[top] { $played }讓最上列留下了空格，{ $tile } 和旁邊的方塊就可能滑動。
        [bottom] { $played }讓最下列留下了空格，{ $tile } 和旁邊的方塊就可能滑動。
        [left] { $played }讓最左欄留下了空格，{ $tile } 和旁邊的方塊就可能滑動。
        [right] { $played }讓最右欄留下了空格，{ $tile } 和旁邊的方塊就可能滑動。
    }
misses-pair = { $played }沒有把兩個 { $tile } 對齊以便合併，而另一種走法可以。
leaves-less-room = { $played }只留下 { $count } 個空格，而另一種走法能騰出更多。
then-over = { $played }之後，{ $share } 的對局會在 { $count } 步內結束。
then-out-of-corner = { $played }之後，{ $share } 的對局在 { $count } 步後最大的方塊不在角落。
then-apart = { $played }之後，{ $share } 的對局在 { $count } 步後最大的兩個方塊不相鄰。
then-crowded = { $played }之後，{ $share } 的對局在 { $count } 步後最多只剩兩個空格。
then-made = { $played }之後，{ $share } 的對局能在 { $count } 步內拼出新的 { $tile }。
after-other = { $best }之後是 { $share }。
after-the-best = 走最佳的一步則是 { $share }。

risking-the-end = 冒遊戲結束的風險
leaving-the-corner = 離開角落
missing-the-corner = 沒有走進角落
missing-a-merge = 錯過合併
walling-in = 讓方塊被圍住
breaking-the-chain = 讓大方塊分開
leaving-the-row-loose = 在大方塊那一排留下空格
missing-a-pair = 沒有對齊相同的方塊
leaving-less-room = 留下的空格太少

practice = 練習
find-the-best-move = 找出最佳走法
from-your-deck = 你曾在這裡失誤過。棋盤可能經過了旋轉或翻轉。
from-a-made-game =
    { $level ->
        [beginner] 你現在沒有需要複習的失誤，所以 AI 教練為初學者設計了這個局面。
        [regular] 你現在沒有需要複習的失誤，所以 AI 教練為熟練玩家設計了這個局面。
        [strong] 你現在沒有需要複習的失誤，所以 AI 教練為高手設計了這個局面。
       *[coach] 你現在沒有需要複習的失誤，所以 AI 教練設計了這個局面。
    }
beware-of = 這個局面是 AI 教練設計的。要避免的習慣：{ $habit }。
from-this-game = 這是第 { $number } 步之前的棋盤。
game-goes-on = 繼續往下走。這是第 { $number } 步，共 { $all } 步。
looking-for-a-position = 正在尋找局面…
right-answer = 答對了！
comes-back-soon = 這個局面很快會再次出現。
now-in-practice = 這個局面已加入你的練習。
show-the-answer = 查看答案
now-learned = 這個局面你已經掌握了。
next-position = 下一題
skip = 跳過
practice-count = 待複習 { $due }，已掌握 { $learned }

lessons = 教學
lesson = 教學
next-lesson = 下一課
lesson-finished = 已完成
lesson-not-finished = 未完成
lessons-finished = 已完成 { $done } / { $all }
positions = 局面數
moves-left = 剩餘步數
start-over = 重來

merging-name = 移動與合併
corner-name = 守住角落
full-row-name = 填滿最上列
chain-name = 依大小排列
merging-down-name = 一路合併
forced-move-name = 別無選擇時
corner-back-name = 回到角落
second-row-name = 第二列
short-column-name = 落下一欄
aiming-name = 選對合併方向

merging-tip = 每走一步，所有方塊都會滑到底。兩個相同的方塊相遇，就會合併成一個。
corner-tip = 最大的方塊放在角落裡，就不會擋住小方塊。向左和向上都不會讓它離開左上角。
full-row-tip = 一列填滿、而且相鄰的方塊都不同，就不能左右滑動。最上列這樣之後，向右也是安全的。
chain-tip = 讓最上列從大到小排列。如果其中一個太小，就從下面合併一個相同的方塊上去。
merging-down-tip = 讓最上列每個方塊都是前一個的一半。這時只要再來一個和最後一個相同的方塊，就能合併整列。
forced-move-tip = 不能向左和向上時，先找一個不影響角落的方向。如果沒有，就先離開，再馬上回來。
corner-back-tip = 填滿最大方塊下方的那一欄，並在最左欄留出空格。這時向下能把小方塊移出角落，再向左就能讓大方塊進入角落。
second-row-tip = 讓鏈條在最上列末端轉彎，沿第二列往回排。這樣第二列最大的方塊正好在要合併的方塊下面。
short-column-tip = 最上列最後一個方塊，在旁邊一欄有個相同的方塊。當只有最後一欄能落下時，向下滑就能讓它們並排。
aiming-tip = 一對方塊會朝你滑動的那一側合併。選能讓新方塊落在相同方塊正下方的那一側。

make-tile = 拼出 { $tile }
make-in-corner = 守住角落，拼出 { $tile }
end-in-corner = 最後讓 { $tile } 位於左上角
fill-the-row = 填滿最上列，相鄰的方塊不能相同
order-the-row = 從大到小填滿最上列

exercise-solved = 做得好！
lesson-solved = 這一課完成了。
left-the-corner = { $tile } 離開了角落
out-of-moves = 步數用完了
try-this = 試試{ $direction }。
no-way-from-here = 剩下的步數已無法達成目標，請重來。
lesson-spawns = 教學裡的新方塊總是 2，出現在最靠下、靠右的空格。

endgames = 殘局
endgame-won = 已攻克
snake-formation = 蛇形，排到 { $tile }
rows-formation = 留有空位的列
hook-formation = 彎進第三列的蛇形
block-formation = 角落裡的方陣
tile-to-make = 要拼出的方塊
free-cells = 可用的格子
solving = 正在求解這個殘局… { $percent }%
endgame-goal = 在 { $tile } 旁邊再拼出一個 { $tile }
endgame-made = 你拼出了第二個 { $tile }！
endgame-lost = 已經沒有機會了
endgame-rule = 大方塊必須留在原位。機率都是精確值，假設每一步都走得完美。
would-shift-wall = { $direction }會移動大方塊。
chance-now = 機率
given-away = 已損失
gave-nothing-away = { $played }是最佳走法，機率為 { $chance }。
gave-away = { $played }損失了 { $loss }：走完後機率是 { $chance }，而{ $best }之後是 { $better }。
chances-of-last-move = 上一步各個方向的機率：
chances-of-next-move = 這一步各個方向的機率：

hint = ヒント
autoplay = 自動プレイ
stop = 停止
keep-hints = ヒントのオン/オフ
hints-are-off = ヒントをオフにしました。
assist-title = コーチに頼みますか？
assist-question = このゲームは「アシストあり」になり、以後は記録を更新できません。すでに出した記録は残ります。
now-assisted = このゲームは「アシストあり」になりました。以後は記録を更新できません。
thinking = 考え中…
best-is = { $direction }が最善です。
equally-good = { $directions }は同等に良い手です。
any-move-will-do = 4方向とも同等に良い手です。
about-as-good =
    { $count ->
       *[other] { $directions }もほぼ同等です。
    }
chance-of =
    { $level ->
        [beginner] 初心者が{ $goal }を作れる確率は{ $chance }です。
        [regular] 中級者が{ $goal }を作れる確率は{ $chance }です。
        [strong] 上級者が{ $goal }を作れる確率は{ $chance }です。
       *[coach] コーチが{ $goal }を作れる確率は{ $chance }です。
    }
autoplaying = 自動プレイ中（{ $speed }）。キーかスワイプで交代できます。
autoplaying-to = { $tile }まで自動プレイ中（{ $speed }）。キーかスワイプで交代できます。
autoplay-until = 自動プレイの終点
the-end = 最後まで
autoplay-speed = 自動プレイの速度：{ $speed }
your-move = あなたの番です。

level = レベル
level-question = 機械にとっての最善手は、人には悪い手であることも多いため、コーチはレベルに合わせて助言します。スコアの目安は初心者が4000、中級者が12,000、上級者が40,000です。「自動」は直近10ゲームからレベルを選びます。
auto-level = 自動：{ $name }
beginner-level = 初心者
regular-level = 中級者
strong-level = 上級者
coach-level = コーチ

best-move = 最善手
good-move = 良い手
inaccuracy = 疑問手
mistake-move = 悪手
blunder = 大悪手
blocked-move = 動かせない

review = 振り返り
nothing-to-review = このゲームには、振り返る手がまだありません。
reviewing = 振り返り中… { $percent }%
accuracy = 正確度
key-moments = 勝負どころ
key-moment = 勝負どころ
see-the-moves = 手順を見る
work-on-it = 練習する
summary = まとめ
try-again = もう一度
show-me = 続きを見る
how-lines-go = 最初の手のあとはコーチが続けます。新しいタイルの運は平均的です。
move-number = { $number }手目
position-before = 動かす前
after-played = 実戦：{ $move }
after-best = 最善：{ $move }
after-worse = 劣る手：{ $move }
marked = 印あり

played-best = { $played }は、どの手にも劣らない手でした。
played-good = { $played }は{ $best }とほぼ同等でした。
was-better = { $best }のほうが良い手でした。
probably-better = { $best }のほうが良かったようです。
cost-in-points = この手で約{ $count }点を損しました。
cost-in-percent = この手で、残りのゲームの約{ $share }を失いました。
lost-at-once = ゲームはそこで終わりました。
lost-later = その{ $count }手後にゲームが終わりました。

not-over = このゲームはまだ終わっていません。
at-its-best = { $number }手目の前は、約{ $count }点に届く見込みでした。その後、ここまで高くなることはありませんでした。
went-downhill = { $number }手目の前ほど良い局面には、二度と戻りませんでした。
lost-by-play = そこからの{ $count }回の悪手が敗因です。
lost-by-both = そこから悪手が{ $count }回ありましたが、敗因の一部にすぎません。
lost-by-luck = どれか一手が敗因になったわけではありません。
your-habit = あなたのクセ：{ $habit }。最近の悪手のうち{ $count }回の原因で、同じレベルの平均より多めです。
no-error = コーチはミスを見つけませんでした。

score-chart = 最終スコアの見込み
outlook-chart = 局面の安全度
lost = 負け
safe = 安全
explain-playouts = コーチは悪手ごとに、続きを100回以上プレイして確かめます。
explain-accuracy = 正確度は、ミスがなければ100%、ランダムに動かすとほぼ0%です。

spawn-can-end-game = { $played }に動かすと、印のマスに新しいタイルが出てゲームが終わるおそれがあります。
leaves-corner = { $played }に動かすと、{ $tile }が角から離れます。
misses-corner = { $played }では{ $tile }が角に入りませんが、別の手なら入ります。
misses-edge = { $played }では{ $tile }が中央に残り、どの角からも遠いままです。
misses-merge = { $played }では{ $tile }どうしを合体させる機会を逃し、並びもずれてしまいます。
walls-in-tile = { $played }に動かすと、印の{ $tile }がより大きなタイルに囲まれます。
breaks-chain = { $played }では、隣り合わせにできるはずの{ $smaller }と{ $larger }が離れてしまいます。
leaves-row-loose =
    { $edge ->
       *[top] { $played }では上端の行に空きが残り、{ $tile }や隣のタイルが動くおそれがあります。
        [bottom] { $played }では下端の行に空きが残り、{ $tile }や隣のタイルが動くおそれがあります。
        [left] { $played }では左端の列に空きが残り、{ $tile }や隣のタイルが動くおそれがあります。
        [right] { $played }では右端の列に空きが残り、{ $tile }や隣のタイルが動くおそれがあります。
    }
misses-pair = { $played }では{ $tile }どうしが合体できる位置に並びませんが、別の手なら並びます。
leaves-less-room = { $played }では空きマスが{ $count }個しか残りませんが、別の手ならもっと空きます。
then-over = { $played }だと、{ $share }のゲームが{ $count }手以内に終わります。
then-out-of-corner = { $played }だと、{ $share }のゲームで{ $count }手後に最大のタイルが角にありません。
then-apart = { $played }だと、{ $share }のゲームで{ $count }手後に最大の2枚のタイルが離れています。
then-crowded = { $played }だと、{ $share }のゲームで{ $count }手後の空きマスが2つ以下になります。
then-made = { $played }だと、{ $share }のゲームで{ $count }手以内に新しい{ $tile }ができます。
after-other = { $best }なら{ $share }です。
after-the-best = 最善手なら{ $share }です。

risking-the-end = ゲームオーバーの危険を冒す
leaving-the-corner = 角から離れる
missing-the-corner = 角に置かない
missing-a-merge = 合体を逃す
walling-in = タイルを閉じ込める
breaking-the-chain = 大きなタイルどうしを離す
leaving-the-row-loose = 要の行や列に空きを残す
missing-a-pair = 同じタイルを並べない
leaving-less-room = 空きマスを減らしすぎる

practice = 練習
find-the-best-move = 最善手を見つけましょう
from-your-deck = 以前ミスをした局面です。盤面は回転・反転していることがあります。
from-a-made-game =
    { $level ->
        [beginner] 今は復習が必要なミスがないので、コーチが初心者向けにこの局面を作りました。
        [regular] 今は復習が必要なミスがないので、コーチが中級者向けにこの局面を作りました。
        [strong] 今は復習が必要なミスがないので、コーチが上級者向けにこの局面を作りました。
       *[coach] 今は復習が必要なミスがないので、コーチがこの局面を作りました。
    }
beware-of = コーチが作った局面です。避けたいクセ：{ $habit }。
from-this-game = { $number }手目の前の盤面です。
game-goes-on = ゲームは続きます。{ $all }手のうち{ $number }手目です。
looking-for-a-position = 局面を探しています…
right-answer = 正解！
comes-back-soon = この局面は近いうちにまた出題されます。
now-in-practice = この局面を練習に追加しました。
show-the-answer = 答えを見る
now-learned = この局面は習得しました。
next-position = 次へ
skip = スキップ
practice-count = 要復習 { $due }、習得 { $learned }

lessons = レッスン
lesson = レッスン
next-lesson = 次のレッスン
lesson-finished = 完了
lesson-not-finished = 未完了
lessons-finished = { $done }/{ $all } 完了
positions = 局面数
moves-left = 残り手数
start-over = 最初から

merging-name = 移動と合体
corner-name = 角を使う
full-row-name = 行を埋める
chain-name = 順番に並べる
merging-down-name = 並びを合体させる
forced-move-name = 手を選べないとき
corner-back-name = 角を取り戻す
second-row-name = 2行目の使い方
short-column-name = 列を下げる
aiming-name = 合体の向き

merging-tip = 1手ごとに、すべてのタイルが行けるところまでスライドします。同じタイルが2つぶつかると、合体して1つになります。
corner-tip = 最大タイルを角に置けば、小さなタイルの邪魔になりません。左と上に動かすかぎり、左上の角から離れることはありません。
full-row-tip = すべて埋まり、同じタイルが隣り合わない行は、横に動きません。上端の行がそうなれば、右も安全です。
chain-tip = 上端の行は大きい順に並べましょう。小さすぎるタイルがあれば、下から同じタイルを合体させます。
merging-down-tip = 上端の行の各タイルを、1つ前の半分にしましょう。あとは末尾と同じタイルが1つあれば、行全体を合体できます。
forced-move-tip = 左にも上にも動かせないときは、角のタイルが動かない手を探しましょう。なければ、いったん離れてすぐ戻します。
corner-back-tip = 最大タイルの下のマスをすべて埋め、左端の列に空きを作ります。下に動かすと小さなタイルが角から抜け、左に動かすと大きなタイルが入ります。
second-row-tip = 並びは上端の行の端で折り返し、2行目を逆向きに続けます。2行目の最大のタイルが、合体する相手の真下に来ます。
short-column-tip = 上端の行の最後のタイルと同じタイルが、隣の列にあります。最後の列だけが下に動けるとき、下に動かすと2枚が並びます。
aiming-tip = 2枚は、動かした側に寄って合体します。できたタイルが同じタイルの真下に来る向きを選びましょう。

make-tile = { $tile }を作ろう
make-in-corner = 角を守って{ $tile }を作ろう
end-in-corner = 最後に{ $tile }を左上の角に置こう
fill-the-row = 同じタイルを隣り合わせず上端の行を埋めよう
order-the-row = 上端の行を大きい順に埋めよう

exercise-solved = お見事！
lesson-solved = このレッスンは完了です。
left-the-corner = { $tile }が角から離れました
out-of-moves = 残り手数がありません
try-this = { $direction }を試してみましょう。
no-way-from-here = 残りの手数では目標に届きません。最初から始めましょう。
lesson-spawns = レッスンでは、新しいタイルは必ず2で、できるだけ下、右寄りに出ます。

endgames = 終盤問題
endgame-won = クリア済み
snake-formation = { $tile }まで続くヘビ型
rows-formation = 空きのある行
hook-formation = 3行目まで続くヘビ型
block-formation = 角のブロック型
tile-to-make = 作るタイル
free-cells = 使えるマス
solving = この終盤問題を解いています… { $percent }%
endgame-goal = { $tile }の隣にもう1つ{ $tile }を作ろう
endgame-made = 2つ目の{ $tile }ができました！
endgame-lost = もう可能性はありません
endgame-rule = 大きなタイルを動かしてはいけません。確率は、完璧にプレイした場合の厳密な値です。
would-shift-wall = { $direction }では大きなタイルが動いてしまいます。
chance-now = 確率
given-away = 失った確率
gave-nothing-away = { $played }は最善手で、確率は{ $chance }でした。
gave-away = { $played }で{ $loss }を失いました。確率はこの手で{ $chance }、{ $best }なら{ $better }でした。
chances-of-last-move = 直前の手での確率：
chances-of-next-move = この手での確率：

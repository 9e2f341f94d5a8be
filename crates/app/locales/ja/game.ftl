score = スコア
best = ベスト
best-score = ベストスコア
without-undo = 「戻す」なし
top-tile = 最大タイル
moves = 手数
time = タイム
clock = タイマー
time-left = 残り時間
undos-left = 戻せる回数
undos = 戻した回数
seed = シード
id = ID
assisted = アシストあり
status = 状態
board = 盤面

up = 上
down = 下
left = 左
right = 右
undo = 戻す
redo = やり直す

swipe-to-play = スワイプでスライド。同じタイルは合体します。
press-to-play = 矢印キーでスライド。同じタイルは合体します。
first-goal = 同じタイルを合体させて{ $tile }を作りましょう。
blitz-goal = 時間内にできるだけ得点しましょう。
next-goal = 勝利しました。次は{ $tile }です。
largest-tile = 作れる最大のタイルができました。
no-move-left = もう動かせません。
time-is-up = 時間切れです。
ten-seconds-left = 残り10秒！
started = 新しいゲーム、シード{ $seed }。
resumed = { $number }手目から再開しました。
undo-goes-back = 前のゲームは残っています。「戻す」で戻れます。
target-out-of-reach = この盤面では{ $target }は作れません。作れる最大のタイルは{ $ceiling }です。
you-made = { $tile }ができました。
new-best = ベストスコア更新！

you-win = 勝利！
keep-going = 続ける
play-again = もう一度遊ぶ
game-over = ゲームオーバー
out-of-time = タイムアップ
won-and-over = ゲーム終了：勝利
new-record = 新記録！
first-game = このルールでは初めてのゲームです：{ $rules }。
best-of = あなたの{ $count }ゲーム中1位です。
place-of = あなたの{ $count }ゲーム中{ $place }位です。
not-ranked = アシストありのゲームに順位はつきません。
left-corner = { $tile }は{ $number }手目に角から離れ、そのまま戻りませんでした。
never-in-corner = { $tile }は一度も角に入りませんでした。最大タイルを角に置いてみましょう。
safer-move = 最後の手が{ $direction }なら、ゲームは続いていました。
held-corner = 最後の{ $count }手の間、{ $tile }を角に保ちました。

fours = 4の確率{ $percent }%
chained = 連鎖
to-target = 目標{ $tile }

empty-cell = 空き
wall-cell = 壁
row = { $number }行目：{ $cells }。
cell-at = { $row }行{ $col }列
blocked = { $direction }：動かせるタイルがありません。
moved = { $direction }。
merged = { $tiles }ができて、{ $points }点。
spawned = { $row }行{ $col }列に新しい{ $tile }。
undone = 戻しました。スコアは{ $score }です。
redone = やり直しました。スコアは{ $score }です。
nothing-to-undo = 戻せる手はありません。
no-undo-in-blitz = ブリッツでは元に戻せません。
nothing-to-redo = やり直せる手はありません。

plain-help =
    1手ごとに全タイルがスライドします。同じタイルが2つぶつかると合体します。
    U D L R または up down left right：動かします。1行に何手でも書けます。
    undo、redo：1手戻す、またはやり直します。
    new または new シード：別のゲームを始めます。今のゲームは残ります。
    save 名前、load 名前、saves：セーブする、セーブから続ける、一覧を見る。
    board：盤面を表示します。点は空きマスです。
    status：スコア、タイム、ルール。
    stats：このルールでのあなたの記録。
    result：このゲームの結果を、チャット用に数行でまとめます。
    hint：最善手。ヒントを使うと、そのゲームでは記録を更新できません。
    hints：毎手のヒントをオン/オフします。
    quit：終了します。次回はこのゲームの続きから始まります。
not-understood = 「{ $text }」は手でもコマンドでもありません。help と入力すると一覧が出ます。
type-the-new-tile = 新しいタイルはどこに出ましたか？行、列、2か4を入力してください。例：{ $row } { $col } 2
tile-comes-first = 先に新しいタイルの位置を入力するか、undo と入力してください。
no-tile-awaited = 新しいタイルを入力できるのは、追従中のゲームで動かした後だけです。
save-line = { $name }：{ $score }点、{ $rules }、{ $when }

daily = デイリー
daily-of = デイリー { $date }
retry-of = 再挑戦 { $date }
daily-begun = { $date }のデイリーです。この挑戦がその日の結果になります。
retry-begun = { $date }のデイリーに再挑戦します。結果になるのは初回だけです。
calendar = デイリーカレンダー
streak = 連続日数
longest-streak = 最長
days-played = プレイ日数
not-played = 未プレイ
too-late-for-streak = 未プレイ（今からでは連続日数に入りません）
retry = 再挑戦
last-month = 前の月
next-month = 次の月
play-first-title = 先にプレイしますか？
play-first-question = これは{ $date }のデイリーで、あなたは未プレイです。見ると、出るタイルがわかってしまいます。先にプレイする場合、このリプレイは「過去のゲーム」に残り、あとで自分のものと比べられます。
play-first = 先にプレイ
their-game = 相手
your-game = あなた

splits = 時計とスプリット
fastest = 最速（「戻す」なし）
in-moves = { $count }手
made-in = { $tile }まで{ $time }（{ $number }手目）。
made-in-beside-best = { $tile }まで{ $time }（ベスト比 { $gap }、{ $number }手目）。
to-beat = { $tile }のベストタイムは{ $time }です。
fastest-yet = 自己最速です。

set-up-board = 盤面を作る
editor-help = 各マスのタイルを選ぶか、盤面を貼り付けてください。
analyse = 解析
follow = 追従
play-board = プレイ
size = サイズ
double = 2倍
clear = 消去
discard-title = この盤面を破棄しますか？
discard = 破棄
board-needs-tile = まず盤面にタイルを置いてください。
following = 追従中
two-or-four = 2 と 4 のどちら？
make-the-same-move = もう一方のゲームと同じ方向に動かしてください。
tap-the-new-tile = 新しいタイルが出たマスをタップして、2 か 4 を選んでください。
point-at-the-new-tile = 新しいタイルはどこに出ましたか？クリックか矢印キーでマスを選び、2か4を選びます。現在：{ $row }行{ $col }列。
no-autoplay-when-following = 新しいタイルが別のアプリで決まるため、コーチはこのゲームをプレイできません。
move-refused = そのタイルはそこには出ません。

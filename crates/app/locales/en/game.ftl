### The board, and the game in play.

## Labels of figures. The room for each is about 14 letters.

score = Score
# The best score, beside the score.
best = Best
best-score = Best score
# The best score of the games with no undo.
without-undo = Without undo
top-tile = Top tile
moves = Moves
time = Time
clock = Clock
time-left = Time left
# How many moves can still be undone.
undos-left = Undos left
undos = Undos
seed = Seed
id = ID
# A badge on a game in which the coach helped.
assisted = Assisted
status = Status
board = Board

## Buttons, and the names of keys in Help.

up = Up
down = Down
left = Left
right = Right
undo = Undo
redo = Redo

## The line under the board.

swipe-to-play = Swipe to slide the tiles. Equal tiles merge.
press-to-play = Press an arrow key to slide the tiles. Equal tiles merge.
first-goal = Merge equal tiles to make { $tile }.
blitz-goal = Score all you can before the time is up.
next-goal = You have won. Next: { $tile }.
largest-tile = You have made the largest possible tile.
no-move-left = No moves are left.
time-is-up = The time is up.
ten-seconds-left = Ten seconds left!
started = New game, seed { $seed }.
resumed = Resumed at move { $number }.
undo-goes-back = Your last game is kept. Undo goes back to it.
# $target, $ceiling
target-out-of-reach = { $target } cannot be made on this board. The largest possible tile is { $ceiling }.
you-made = You made { $tile }.
new-best = A new best score!

## The end of a game.

you-win = You win!
keep-going = Keep going
play-again = Play again
game-over = Game over
out-of-time = Time's up
won-and-over = Game over: you won
new-record = A new record!
# $rules is such as "4x4" or "5x5, chain".
first-game = Your first game of { $rules }.
best-of = The best of your { $count } games.
# $place, $count
place-of =
    { NUMBER($place, type: "ordinal") ->
        [one] The { $place }st best of your { $count } games.
        [two] The { $place }nd best of your { $count } games.
        [few] The { $place }rd best of your { $count } games.
       *[other] The { $place }th best of your { $count } games.
    }
not-ranked = Assisted games are not ranked.
# $tile, $number
left-corner = Your { $tile } left the corner on move { $number }, and never got back.
never-in-corner = Your { $tile } was never in a corner. Try keeping your largest tile in one.
safer-move = On the last move, { $direction } would have kept the game going.
# $tile, $count
held-corner =
    { $count ->
        [one] You kept your { $tile } in a corner for the last move.
       *[other] You kept your { $tile } in a corner for the last { $count } moves.
    }

## The parts of a list of rules, as in "5x5, 20% fours, chain, target 512".

# The share of new tiles that are 4s.
fours = { $percent }% fours
chained = chain
to-target = target { $tile }

## What a screen reader says, and what plain mode prints.

empty-cell = empty
wall-cell = wall
# $number, $cells
row = Row { $number }: { $cells }.
# $row, $col
cell-at = row { $row }, column { $col }
blocked = { $direction }: nothing can move.
moved = { $direction }.
# $tiles, $points
merged = Made { $tiles }, for { $points } points.
# $tile, $row, $col
spawned = New { $tile } at row { $row }, column { $col }.
undone = Undone. The score is { $score }.
redone = Redone. The score is { $score }.
nothing-to-undo = Nothing to undo.
no-undo-in-blitz = Blitz has no undo.
nothing-to-redo = Nothing to redo.

## Plain mode. What a player types stays in English: U, undo, new, save, help and so on.

plain-help =
    Each move slides every tile. Two equal tiles that meet merge into one.
    U D L R, or up down left right: move. A line may have several moves.
    undo, redo: take a move back, or make it again.
    new, or new SEED: start another game. This one is kept.
    save NAME, load NAME, saves: save a copy, continue from one, list them.
    board: show the board. A dot is an empty cell.
    status: the score, the time and the rules.
    stats: your records under these rules.
    result: a few lines about this game, to paste into a chat.
    hint: the best move. After a hint, the game cannot set records.
    hints: turn a hint for every move on or off.
    quit: leave. The game is resumed next time.
not-understood = "{ $text }" is not a move or a command. Type help for the list.
# $row, $col
type-the-new-tile = Where did the new tile appear? Type its row, its column, and 2 or 4, such as: { $row } { $col } 2
tile-comes-first = First type where the new tile appeared, or type undo.
no-tile-awaited = A new tile can be entered only after a move, in a game that you follow.
# $name, $score, $rules, $when
save-line = { $name }: { $score } points, { $rules }, { $when }

## The daily game, which has the same tiles for everyone.

daily = Daily game
daily-of = Daily { $date }
retry-of = Retry of { $date }
daily-begun = The daily game of { $date }. This attempt is your result for the day.
retry-begun = A retry of the daily game of { $date }. Only your first result counts.
calendar = Daily calendar
streak = Days in a row
# The longest run of days in a row.
longest-streak = Longest
days-played = Days played
not-played = not played yet
too-late-for-streak = not played, and too late to count for days in a row
retry = Retry
# A button that shows the month before.
last-month = Earlier
next-month = Later
play-first-title = Play it first?
play-first-question = This is the daily game of { $date }, which you have not played. Watching it would show you its tiles. If you play first, this replay is kept in Earlier games, and you can compare it with yours afterwards.
play-first = Play first
# Over the two boards, when a friend's replay is compared with the player's own game.
their-game = Theirs
your-game = Yours

## Speedruns. A split is the time at which a tile was first made.

splits = Clock and splits
fastest = Fastest, with no undo
in-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# $tile, $time, $number
made-in = { $tile } in { $time }, at move { $number }.
# $tile, $time, $gap, $number
# $gap is such as "+4.1" or "-0.5".
made-in-beside-best = { $tile } in { $time } ({ $gap } against your best), at move { $number }.
# $tile, $time
to-beat = Your best time for { $tile } is { $time }.
fastest-yet = That is your fastest.

## Setting up a board, and following a game that is being played in another app.

set-up-board = Set up a board
editor-help = Choose a tile for each cell, or paste a board.
analyse = Analyse
follow = Follow
# A button that starts a game from this board.
play-board = Play
size = Size
# A button that doubles the chosen tile.
double = Double
clear = Clear
discard-title = Discard this board?
discard = Discard
board-needs-tile = Put a tile on the board first.
# A badge.
following = Following
two-or-four = 2 or 4?
make-the-same-move = Make the same move as in your other game.
tap-the-new-tile = Tap where the new tile appeared, and then choose 2 or 4.
# $row, $col
point-at-the-new-tile = Where did the new tile appear? Click its cell or go there with the arrows, and choose 2 or 4. Now: row { $row }, column { $col }.
no-autoplay-when-following = The coach cannot play this game, because its new tiles come from another app.
move-refused = That tile cannot appear there.

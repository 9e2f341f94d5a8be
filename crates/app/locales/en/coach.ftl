### Hints, reviews, practice, lessons and endgames.

## Hints and autoplay.

hint = Hint
autoplay = Autoplay
stop = Stop
keep-hints = Hints on or off
hints-are-off = Hints are off.
assist-title = Ask the coach?
assist-question = This game will be marked as assisted, and cannot set any more records. Records that it has already set are kept.
now-assisted = This game is now marked as assisted, and cannot set any more records.
thinking = Thinking…
best-is = { $direction } is best.
# $directions is a list of two or three.
equally-good = { $directions } are equally good.
any-move-will-do = All four moves are equally good.
# $directions, $count
# $count is how many directions are in the list, from 1 to 3.
about-as-good =
    { $count ->
        [one] { $directions } is about as good.
       *[other] { $directions } are about as good.
    }
# $level, $goal, $chance
chance-of =
    { $level ->
        [beginner] For a beginner, the chance of making { $goal } is { $chance }.
        [regular] For a regular player, the chance of making { $goal } is { $chance }.
        [strong] For a strong player, the chance of making { $goal } is { $chance }.
       *[coach] For the coach, the chance of making { $goal } is { $chance }.
    }
# $speed is such as "8/s".
autoplaying = Autoplay, { $speed }. Press a key or swipe to take over.
# $tile, $speed
autoplaying-to = Autoplay until { $tile }, { $speed }. Press a key or swipe to take over.
# A setting, whose value is a tile or "The end".
autoplay-until = Autoplay until
the-end = The end
autoplay-speed = Autoplay speed: { $speed }
your-move = Your move.

## Levels.

level = Level
level-question = The best move for a machine is often a bad one for a person, so the coach fits its advice to your level. A beginner scores about 4,000, a regular player 12,000 and a strong one 40,000. Auto picks a level from your last ten games.
# $name is one of the four below.
auto-level = Auto: { $name }
beginner-level = beginner
regular-level = regular
strong-level = strong
coach-level = coach

## The grades of a move, from best to worst. The last three are errors. The room is about 11 letters.

best-move = best
good-move = good
inaccuracy = inaccuracy
mistake-move = mistake
blunder = blunder
# A direction in which nothing can move.
blocked-move = blocked

## The review of a game.

review = Review
nothing-to-review = This game has no moves to review yet.
reviewing = Reviewing… { $percent }%
accuracy = Accuracy
key-moments = Key moments
key-moment = Key moment
see-the-moves = See the moves
# A button that opens practice for the player's costliest habit.
work-on-it = Work on it
summary = Summary
try-again = Try again
# A button that plays the next few moves after a mistake, and after the best move.
show-me = Show me
how-lines-go = After the first move, the coach plays on. The new tiles are neither lucky nor unlucky.
move-number = Move { $number }
# Over the board as it was before the move.
position-before = Before
# Over the board after a move. $move is the name of the key, such as "Left".
after-played = Played: { $move }
after-best = Best: { $move }
after-worse = Worse: { $move }
# For screen readers: a cell that the explanation points at.
marked = marked

played-best = { $played } was as good as any move.
# $played, $best
played-good = { $played } was about as good as { $best }.
was-better = { $best } was better.
probably-better = { $best } was probably better.
# $count is a round number.
cost-in-points = This move cost about { $count } points.
cost-in-percent = This move gave away about { $share } of the game still to come.
lost-at-once = The game ended there.
lost-later =
    { $count ->
        [one] The game ended { $count } move later.
       *[other] The game ended { $count } moves later.
    }

not-over = This game is not over.
# $number, $count
at-its-best = Before move { $number }, you were heading for about { $count } points. It was never that high again.
went-downhill = Your position was never again as good as before move { $number }.
lost-by-play =
    { $count ->
        [one] That move lost the game.
       *[other] From there, { $count } mistakes lost the game.
    }
lost-by-both =
    { $count ->
        [one] That move was your last mistake, and it explains only part of the loss.
       *[other] From there you made { $count } mistakes, but they explain only part of the loss.
    }
lost-by-luck = No single move lost this game.
# $habit, $count
your-habit = Your habit: { $habit }. It caused { $count } of your recent mistakes, which is more than usual at your level.
no-error = The coach found no errors.

score-chart = The score you were heading for
outlook-chart = How safe the game was
# The bottom and the top of that chart's scale.
lost = lost
safe = safe
explain-playouts = The coach checks each mistake by playing on from it, over a hundred times.
explain-accuracy = Accuracy is 100% with no errors, and near 0% for random moves.

## Why a move is worse. None of these names the better move, so that the player can still look for it.

spawn-can-end-game = After { $played }, a new tile on a marked cell can end the game.
# $played, $tile
leaves-corner = { $played } takes the { $tile } out of its corner.
# $played, $tile
misses-corner = { $played } does not put the { $tile } in a corner, but another move does.
# $played, $tile
misses-edge = { $played } leaves the { $tile } in the middle, far from any corner.
# $played, $tile
misses-merge = { $played } misses the chance to merge the { $tile }s, and they are no longer lined up.
# $played, $tile
walls-in-tile = After { $played }, the marked { $tile } is walled in by larger tiles.
# $played, $smaller, $larger
breaks-chain = { $played } leaves the { $smaller } apart from the { $larger }, when they could be side by side.
# $played, $edge, $tile
leaves-row-loose =
    { $edge ->
       *[top] { $played } leaves a gap in the top row, so the { $tile } and its neighbours can slide.
        [bottom] { $played } leaves a gap in the bottom row, so the { $tile } and its neighbours can slide.
        [left] { $played } leaves a gap in the left column, so the { $tile } and its neighbours can slide.
        [right] { $played } leaves a gap in the right column, so the { $tile } and its neighbours can slide.
    }
# $played, $tile
misses-pair = { $played } does not line up the { $tile }s to merge, but another move does.
# $played, $count
leaves-less-room =
    { $count ->
        [one] { $played } leaves only { $count } empty cell, but another move makes more room.
       *[other] { $played } leaves only { $count } empty cells, but another move makes more room.
    }
# $played, $share, $count
# What happened in the games that the coach played out. $count is 10 or 20, and here also 3.
then-over = After { $played }, { $share } of games are over within { $count } moves.
# $played, $share, $count
then-out-of-corner = After { $played }, { $share } of games have the largest tile out of the corner { $count } moves later.
# $played, $share, $count
then-apart = After { $played }, { $share } of games have the two largest tiles apart { $count } moves later.
# $played, $share, $count
then-crowded = After { $played }, { $share } of games have at most two empty cells { $count } moves later.
# $played, $share, $count, $tile
then-made = After { $played }, { $share } of games make a new { $tile } within { $count } moves.
# $best, $share
after-other = After { $best }, it is { $share }.
after-the-best = After the best move, it is { $share }.

## Habits: the value of $habit, which always stands after a colon. The room is 31 letters.

risking-the-end = risking the end of the game
leaving-the-corner = leaving the corner
missing-the-corner = staying out of the corner
missing-a-merge = missing a merge
walling-in = walling in a tile
breaking-the-chain = keeping large tiles apart
# The row or column that has the largest tile.
leaving-the-row-loose = leaving a gap in the main row
missing-a-pair = not lining up equal tiles
leaving-less-room = leaving too little room

## Practice.

practice = Practice
find-the-best-move = Find the best move
from-your-deck = You made an error here once. The board may be turned or mirrored.
from-a-made-game =
    { $level ->
        [beginner] None of your own errors needs repeating now, so the coach made up this position for a beginner.
        [regular] None of your own errors needs repeating now, so the coach made up this position for a regular player.
        [strong] None of your own errors needs repeating now, so the coach made up this position for a strong player.
       *[coach] None of your own errors needs repeating now, so the coach made up this position.
    }
beware-of = The coach made up this position. The habit to avoid: { $habit }.
from-this-game = This is the board before move { $number }.
# $number, $all
game-goes-on = The game goes on. This is move { $number } of { $all }.
looking-for-a-position = Looking for a position…
right-answer = Correct!
comes-back-soon = You will see this position again soon.
now-in-practice = This position has been added to your practice.
show-the-answer = Show the answer
now-learned = You have learned this one.
next-position = Next
skip = Skip
# $due, $learned
# Both are counts of positions.
practice-count = { $due } to repeat, { $learned } learned

## Lessons.

lessons = Lessons
lesson = Lesson
next-lesson = Next lesson
# Said of a lesson.
lesson-finished = finished
lesson-not-finished = not finished
# $done, $all
lessons-finished = { $done } of { $all } finished
positions = Positions
moves-left = Moves left
start-over = Start over

merging-name = Moving and merging
corner-name = A corner
full-row-name = Filling the row
chain-name = A chain in order
merging-down-name = Merging the chain
forced-move-name = A forced move
corner-back-name = Getting the corner back
second-row-name = The second row
short-column-name = Dropping a column
aiming-name = Aiming a merge

merging-tip = A move slides every tile as far as it can go. Two equal tiles that meet merge into one.
corner-tip = In a corner, your largest tile is out of the way of the small ones. Left and Up never move it out of the top left corner.
full-row-tip = A full row with no equal neighbours cannot slide sideways. Once the top row is like that, Right is safe too.
chain-tip = Keep the top row in order, from large to small. If a tile in it is too small, merge an equal tile into it from below.
merging-down-tip = Make each tile in the top row half of the one before. Then one more tile, equal to the last, lets you merge the whole row.
forced-move-tip = If Left and Up are blocked, look for a move that leaves the corner alone. If there is none, move away and come straight back.
corner-back-tip = Fill the column under your largest tile, and make room in the left column. Down then pulls the small tile out of the corner, and Left brings the large one in.
second-row-tip = Let the chain turn at the end of the top row, and run back along the second. Its largest tile is then under the one that it will merge with.
short-column-tip = The top row's last tile has a twin one column away. When only the last column can move down, Down drops it beside that twin.
aiming-tip = A pair merges towards the side that you move to. Choose the side that puts the new tile under its twin.

make-tile = Make { $tile }
make-in-corner = Make { $tile }, and keep the corner
end-in-corner = End with the { $tile } in the top left corner
fill-the-row = Fill the top row, with no equal neighbours
order-the-row = Fill the top row from large to small

exercise-solved = Well done!
lesson-solved = You have finished this lesson.
left-the-corner = The { $tile } has left its corner
# The moves that the lesson allows have been used up.
out-of-moves = Out of moves
try-this = Try { $direction }.
no-way-from-here = The goal cannot be reached in the moves that are left. Start over.
lesson-spawns = In lessons, the new tile is always a 2, as far down and right as it can be.

## Endgames: the large tiles stand still, and the player makes one more in the cells that are left.

endgames = Endgames
# Said of an endgame.
endgame-won = won
snake-formation = A snake down to { $tile }
rows-formation = Rows with a gap
hook-formation = A snake into the third row
block-formation = A block in the corner
tile-to-make = Tile to make
free-cells = Free cells
solving = Solving this endgame… { $percent }%
endgame-goal = Make a second { $tile } beside the first
endgame-made = You made the second { $tile }!
endgame-lost = No chance is left
endgame-rule = The large tiles must stay where they are. The chances are exact, and assume perfect play.
would-shift-wall = { $direction } would move the large tiles.
chance-now = Chance
# How much chance the player's moves have lost so far.
given-away = Given away
# $played, $chance
gave-nothing-away = { $played } was best, with a chance of { $chance }.
# $played, $loss, $chance, $best, $better
gave-away = { $played } gave away { $loss }: the chance was { $chance } after it, and { $better } after { $best }.
chances-of-last-move = The chances on your last move:
chances-of-next-move = The chances on this move:

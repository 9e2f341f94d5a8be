### What can go wrong. A message that begins in lower case is shown after a colon.
### $cause is another message, or the system's own words.

## Files and storage.

# $file, $cause
cannot-read = Cannot read { $file }: { $cause }
# $file, $cause
cannot-write = Cannot write { $file }: { $cause }
disk-full = The disk is full. Free some space, for example by emptying the bin.
browser-full = This browser's storage is full. Export everything from My games, then delete some games, and empty Deleted games.
not-an-export = { $file } is not an export of this game: it has no .2048 file.
export-is-not-a-game = this is an export of many games, so use Import
in-use = That game is open in another window, so this window has started its own.
forked = This game was also played in another window, so this window continues with a copy. Both are kept.
caught-up = This game was continued in another window.
deleted-elsewhere = This game has been deleted. It comes back if you make a move.
and-more = ({ $count } more like this.)
missing = That game's file is gone.
damaged = { $file } is damaged.
# $file, $to
set-aside = { $file } was damaged. It has been moved to { $to }
# $file, $to
copy-merged = { $file } was a second copy of one of your files. What was in it has been merged in, and it has been moved to { $to }
newer = { $file } is from a newer version of the game, and has not been changed.
# $file, $limit
too-large = { $file } is larger than the limit of { $limit }.
# $file, $line
not-text = { $file }, line { $line }: this is not UTF-8 text. Save the file as UTF-8.
name-taken = There is already a save named "{ $name }". Choose another name.
no-such-save = There is no save named "{ $name }".
unsaved = Not saved, still trying: { $cause }
keep-this-replay = The game was not saved. Keep this replay: "game2048 replay" opens it.

## The settings file.

# $file, $line, $cause
at-line = { $file }, line { $line }: { $cause }
not-toml = this is not valid TOML ({ $cause }).
# $name, $names
unknown-name = "{ $name }" is unknown. The names are: { $names }.
# $name, $names
bad-value = { $name } must be one of these, in quotes: { $names }.
keys-not-a-table = write [keys] on a line of its own, and the commands under it.
not-a-key = "{ $text }" is not a key. Write keys like "x", "f2" or "ctrl+s".
key-twice = { $key } is given to two commands.

## The window and the browser.

wayland-forbids = Wayland does not let a program do this to its own window. Try the desktop's window menu, often on Alt+Space.
no-compositor = A window can be transparent only while a compositor is running.
window-refused = The system did not change the window: { $cause }
before-closing = The text below is on the clipboard. Paste it somewhere safe, then quit again.
on-the-clipboard = The text below is on the clipboard.
not-copied = The browser did not allow copying.
copied-instead = The browser did not allow sharing, so the result is on the clipboard.
copy-by-hand = Copy this:
solver-stopped = The coach has stopped ({ $cause }). Try again, or reload the page.
no-weights = The coach's data could not be downloaded ({ $cause }).
not-downloaded = This part of the game could not be downloaded ({ $cause }). Check your connection, and reload the page.
no-data = The coach cannot judge moves without its data. Check your connection, and try again.

## Names, numbers and rules.

# $text, $max
bad-seed = A seed is a whole number from 0 to { $max }, not "{ $text }".
not-a-number = "{ $text }" is not a whole number in range
name-is-empty = A save needs a name.
name-too-long = A name can have at most { $count } characters.
name-has-control = A name cannot contain control characters.
# $width, $height
size-out-of-range = a board is 2 to 8 cells wide and 2 to 8 high, not { $width }x{ $height }
size-malformed = write a size as width x height, like 5x3, or as one number for a square
bad-four-percent = the chance of a 4 is from 0 to 100 percent, not { $value }
bad-target = the target is a power of two from 8 to 2^48, not { $value }
# $size, $most
too-many-walls = the most walls on a { $size } board is { $most }
bad-time-limit = a time limit is from 1 to 65535 seconds, not { $value }

## Links, and things to open.

bad-link = This link is damaged
unknown-link-part = "{ $part }" has no meaning in a link.
link-has-no-seed = The link has rules, but no seed.
cannot-open = This cannot be opened
no-such-file = There is no file "{ $path }".
no-file-picker = No file was chosen. If no file dialog appeared, drop the file on the window, or type its path.
not-a-known-game = This is not a game in a supported format.
games-that-are-read = The supported formats are replays (which begin r1. or r2.), this game's .2048 files, 2048verse's text replays (4x4-1_…), and the shared games of andstatus's 2048 (.game2048.json).
boards-that-are-read = You can also open a board, written as rows of numbers.
not-our-replay = this is not a replay that begins r1. or r2., so it needs a file of its own
damaged-line = the JSON cannot be read: { $cause }
no-replay-on-line = this line has no replay; leave out --each to print whole games

## Moves. $text and $character come with their own quotation marks.

moves-too-long = the moves are longer than the limit of 64 MiB
# $line, $column, $text
not-a-move = line { $line }, column { $column }: { $text } is not a move; write U, D, L, R or up, down, left, right, undo, redo

## Boards. $at is one of the first two.

# $line, $cell
place-in-line = line { $line }, cell { $cell }
# $line, $cell, $row
place-in-row = line { $line }, cell { $cell } of row { $row }
board-too-long = the board's text is longer than the limit of 64 KiB
no-board = the text has no board in it: write rows like "2 0 / 0 4"
# $at, $text
cell-not-a-tile = { $at }: { $text } is not a tile; write a power of two from 2 to 2^48, or 0 for an empty cell
cell-is-blank = { $at }: this cell is blank, and the board is not square; write 0 for an empty cell
cell-is-ambiguous = { $at }: an x could mean two things; write # for a wall, or 0 for an empty cell
# $at, $count, $expected
row-is-ragged =
    { $count ->
        [one] { $at }: this row has { $count } cell, but the first has { $expected }
       *[other] { $at }: this row has { $count } cells, but the first has { $expected }
    }
several-boards = line { $line } begins a second board; give one board, with nothing between its rows
bad-json-board = { $at }: write a JSON board as an array of rows, like [[2,0],[0,4]]
board-is-empty = the board has no tile, so no move could ever be made
# $one, $other
two-readings = this can be read in two ways; write the one that you mean: "{ $one }" or "{ $other }"
damaged-saved-game = the saved game is damaged: { $cause }

## Replays.

replay-too-long = the replay is longer than the limit of 64 MiB
not-a-replay = this is not a replay: a replay begins with "r1.", "r2." or "r3."
replay-is-newer = the replay is in format { $format }, which needs a newer version of the game
replay-character = the replay contains { $character }, but only letters, digits, "-" and "_" can follow its dot
replay-damaged = the replay is cut off or altered: copy all of it again
replay-invalid = the replay does not describe a valid game
# $number, $direction
replay-blocked = move { $number } ({ $direction }) of the replay is blocked, so this is not a real game
# $number, $cause
replay-bad-move = move { $number } of the replay cannot be made: { $cause }
spawn-blocked = nothing can move that way
# $row, $col
spawn-taken = the new tile's cell, in row { $row } and column { $col }, is taken
spawn-outside = the new tile's cell is off the board
spawn-bad-tile = a new tile is a 2 or a 4, not { $tile }

## Games from other programs.

game-too-long = the game is longer than the limit of 64 MiB
game-cut-off = the game is cut off at move { $number }: copy all of it again
# $number, $character
game-character = move { $number } contains { $character }, which no 2048verse replay has; the text may have been saved in another encoding
two-encodings = the replay is one game in UTF-8 and another in Latin-1: paste its text instead
damaged-shared-game = the shared game is damaged: { $cause }
game-not-a-move = move { $number } is not a slide followed by one new tile
bad-opening = the opening tiles do not fit the board
# $number, $cause
illegal-move = move { $number } is illegal: { $cause }
chained-merge = move { $number } merges a tile twice: games with andstatus's option allowResultingTileToMerge are not supported
more-follows = the text after move { $number } may be another game, more moves or only words: give one game, on one line, with nothing after it
# $reached, $stated
other-end = the moves lead to "{ $reached }", but the file says that they end on "{ $stated }"

### The commands and their flags. The web page does without this file.
### Flags, commands and the values that they take stay in English.

plain-greeting = 2048. Type moves (U, D, L, R) and press Enter, or type help.

## Help.

usage = Usage:
options = Options
arguments = Arguments
commands = Commands
rules-label = Rules
about-terminal = 2048 for the terminal. With no command, it resumes your last game or starts one.
about-window = 2048 in a window. It resumes your last game, or starts one.
about-run = Apply moves to a game and print the result
about-games = List the stored games and saves, newest first
about-stats = Show records and statistics
about-import = Import an export, or games from files or other programs. No game is stored twice
about-export = Put all games, saves, records and settings into one zip file
about-replay = Watch a game
about-hint = Print the best move on a board
about-judge = Test your own bot, which plays whole games through a pipe
about-auto = Let the coach play whole games
about-review = Explain the key moments of a game
flag-help = Print this help
flag-version = Print the version
flag-seed = The same seed gives the same game [default: random]
flag-size = Width and height, each from 2 to 8 [default: 4x4]
flag-four-percent = The chance that a new tile is a 4, in percent [default: 10]
flag-target = The tile that wins [default: 2048, less on small boards]
flag-chain = Keep merging until the board stops changing
flag-walls = The number of walls, which the seed places. A board gives its own, as #
flag-evil = Put each new tile where it hurts most
flag-time-limit = Seconds from the first move, with no undo. Blitz is 180. Only play keeps the time
flag-board = Start from this board, like "2 2 0 / 0 4 0 / 0 0 8"
flag-board-file = Start from the board in this file (- is standard input)
flag-daily = Play today's game, which is the same for everyone
flag-plain = Play line by line, for screen readers and pipes
flag-plain-replay = Print each position, instead of using the full screen
flag-data-dir = Keep games, settings and screenshots in this folder
flag-export = The zip file to write (- is standard output)
flag-import = An export, or a game in any form that the other commands take
flag-game = A replay, another program's game, a stored game's ID, a save's name, a file, or - for standard input
flag-moves = U, D, L, R, undo and redo
flag-moves-file = Read the moves from this file (- is standard input). A line "new SEED" starts another game. "new" alone takes the next seed, or a random one without --seed
flag-each = Print the opening and the result of every move. With --replay and no moves, print every position of that game
flag-each-position = Print every position of each game
flag-each-board = Read a board, or a line of another command's JSON, from each line of standard input
flag-depth = Look this many moves ahead [default: deeper on fuller boards]
flag-level = Who the advice is for: beginner, regular, strong or coach [default: coach]
flag-summary = Print one line of JSON for each game: its accuracy, key moments, costliest habit and ending
flag-weights = Use the weights in this file, which must be for these rules
flag-table = Use the endgame table in this file on the boards that it covers. Can be given more than once
flag-time = Search each move for this many milliseconds, instead of to a depth
flag-move-ms = The time for each answer, in milliseconds. The first has 10 s more [default: 1000]
flag-retries = How many times in a row the bot may answer again after a wrong answer [default: 0]
flag-bot = The program and its arguments. It reads a JSON line for each move, and prints a direction
flag-games = Play this many games, with seeds counting up [default: 1]
flag-threads = Games to play at once [default: one per core]
flag-max-moves = Stop a game after this many moves, because large boards last for days [default: 1000000]
flag-stop-at = Stop a game as soon as it has this tile
flag-json = Print JSON Lines

## Results.

boards-searched = Boards searched
games = Games
# The label of the share of games that made this tile.
reached = Reached { $tile }
moves-each-second = Moves per second
stopped-games = Stopped by --max-moves
stopped-at-tile = Stopped by --stop-at
no-records = There are no records yet.
# $id, $rules, $score, $count
import-line =
    { $count ->
        [one] { $id }: { $rules }, { $score } points in { $count } move.
       *[other] { $id }: { $rules }, { $score } points in { $count } moves.
    }
added = Added.
brought-up-to-date = Updated.
stored-already = Stored already.

## Judging a bot.

# The label of a count of games.
forfeited-games = Forfeited
# The label of the reason.
forfeit = Forfeit
retries = Retries
# $seed, $number, $cause
forfeited = The game of seed { $seed } is forfeited at move { $number }: { $cause }
# $answer is the bot's own word, such as "left".
bot-was-blocked = the bot chose { $answer }, which is blocked.
bot-said = the bot answered "{ $answer }", which is not a direction. Other output belongs on standard error.
bot-was-silent = the bot gave no answer in { $millis } ms. It must end each answer with a line break, and flush it.
bot-exited = the bot ended, or closed its output.
bot-never-moved = the bot made no move in any game
# $program, $cause
cannot-start = cannot start { $program }: { $cause }

## Errors. Most are shown after "error:".

error = error: { $message }
warning = warning: { $message }
interrupted = interrupted
standard-input = standard input
standard-output = standard output
input-twice = standard input can be read only once, but two flags name "-"
flags-before-command = flags for play cannot come before a command: write the command first
# $line, $cause
board-on-line = the board on line { $line } of the input: { $cause }
several-games = this command takes one game, and the input has { $count }
no-such-game = "{ $text }" is not a replay, a stored game's ID, a save's name or a file. "game2048 games" lists the stored games.
no-data-folder = There is no home folder to keep games in. Name a folder with --data-dir.
no-display = there is no display to open a window on. "game2048" plays in the terminal.
no-window = cannot open a window ({ $cause }). "game2048" plays in the terminal.
no-opengl = the window needs OpenGL 2, which this display does not have. Remote Desktop or a missing graphics driver can cause that. "game2048" plays in the terminal.
terminal-failed = the terminal failed: { $cause }
no-threads = cannot start the threads: { $cause }
# $least, $most, $value
out-of-range = write a number from { $least } to { $most }, not { $value }
not-a-tile = write a tile, such as 1024 or 2048, not { $value }
not-a-level = write beginner, regular, strong or coach, not { $value }
# $name is the level, as it was typed.
level-needs-classic = { $name } is only for 4x4 with 10% fours and no --chain
level-has-own-weights = { $name } has its own weights, and cannot be used with --weights or --table
file-in-the-way = { $file } exists and is not an export, so it was not replaced. Name another file
# A list follows, of the next four and of the settings.
would-lose = { $file } was not replaced. Name another file, or use "game2048 import" if you meant to import this one. Replacing it would lose:
games-and-saves = Games and saves
best-scores = Records
practice-and-reviews = Practice, lessons or reviews
other-files = Other files
zip-to-terminal = a zip cannot be shown on a terminal: name a file
not-all-imported = { $count } of them could not be imported
# $theirs, $wanted
# Both are lists of rules.
weights-are-for = the file is for { $theirs }, and this game is { $wanted }
weights-too-large = the weights are larger than the limit of 32 MiB
not-weights = this is not a file of weights
weights-format = the weights are in format { $format }, which this version cannot read
weights-damaged = the weights are cut off or damaged
not-a-table = this is not an endgame table
table-format = the table is in format { $format }, which this version cannot read
table-damaged = the table is cut off or damaged

### Menus, dialogs and settings.

## Menus, and the names of commands in Help.

menu = Menu
# The menu that has New game, Save game and Share.
play-menu = Play
learn = Learn
my-games = My games
window = Window
settings = Settings
help = Help
quit = Quit
new-game = New game
save-game = Save game
load-game = Load game
earlier-games = Earlier games
stats = Statistics
screenshot = Screenshot
always-on-top = Always on top
lock-window = Lock window
hide-from-taskbar = Hide from taskbar
more-transparent = More transparent
less-transparent = Less transparent
scroll = Scroll
mute = Mute
unmute = Turn sound on

## Buttons that many dialogs have.

ok = OK
cancel = Cancel
close = Close
done = Done
go-back = Back
# Starts a game.
play = Play
# The title of a dialog that reports a problem.
notice = Notice

## Help.

how-to-swipe = Swipe to slide the tiles. Two equal tiles that meet merge into one.
how-to-move = Swipe, drag or press the arrow keys to slide the tiles. Two equal tiles that meet merge into one.
goal = Make { $tile } to win. After { $tile }, you can keep playing until no moves are left.
what-the-icons-do = The bulb gives a hint, the arrow undoes a move, and the speaker turns the sound on or off. For other board sizes, open the menu, then Play, then New game.

## New game.

new-game-question = Start a new game?
game-is-kept = The current game is kept in Earlier games.
more-rules = More rules
width = Width
height = Height
four-chance = Chance of a 4
chain = Chain merges
mode = Mode
classic-mode = Classic
classic-line = Merge equal tiles, at your own pace.
walls = Walls
walls-line = Walls never move, and tiles stop against them.
blitz = Blitz
blitz-line = Score all you can in three minutes, with no undo.
evil = Evil
evil-line = Each new tile lands where it hurts most.
target = Target
# Stands in the empty field of the seed.
random = random
start = Start

## Saving and loading.

name = Name
# Stands in the empty field of the name.
name-placeholder = any name
save = Save
saves = Saves
saved-as = Saved as "{ $name }".
replace = Replace
replace-title = Replace this save?
replace-question = There is already a save named "{ $name }".
delete = Delete
load = Load
open = Open
date = Date
no-saves = There are no saves yet.

## Sharing.

share = Share
share-by-replay = Send a friend the replay. When they paste it into their game, they see your moves.
share-question = A seed link gives a friend the same tiles to play. A replay link shows them your moves.
send-to = Send to…
send-picture = Send picture…
seed-link = Seed link
replay-link = Replay link
copy-replay = Copy replay
copy-result = Copy result
result-copied = The result is on the clipboard, to paste into a chat.
link-copied = The link is on the clipboard.
replay-copied = The replay is on the clipboard.
replay-also-in = The replay is on the clipboard, and in { $file }
screenshot-in = The screenshot is in { $file }
screenshot-downloaded = The screenshot is in your downloads, as { $file }

## Opening a game or a board.

open-game = Open game or board
open-question = Paste a replay, a board, or a game from 2048verse or andstatus's 2048. You can also drop a file here.
# The label of the field to paste into.
what-to-open = Text
paste-here = paste it here
paste-or-path = paste it, or a file's path
choose-file = Choose a file
imported = It has been added to Earlier games, marked as assisted.
imported-unassisted = It has been added to Earlier games.
imported-newer = It was already in Earlier games, and has been updated.
imported-before = It was already in Earlier games.

## Watching a replay.

replay = Replay
watch = Watch
pause = Pause
# Lets a replay run.
resume = Play
# Shows the move before.
back = Previous
forward = Next
slower = Slower
faster = Faster
play-on = Play on from here
speed = Speed
# Moves per second.
moves-a-second = { $rate }/s

## Settings, and their values.

theme = Theme
language = Language
animation = Animation
sound = Sound
auto-screenshot = Auto screenshot
letter-keys = Letter keys
on = On
off = Off
# A theme or a language that follows the system's.
automatic = Automatic
light = Light
dark = Dark
high-contrast = High contrast
colour-blind = Colour-blind
classic = Classic
retro = Retro
slow = Slow
normal = Normal
fast = Fast
by-default = Default
# A screenshot is taken when a record is set.
records = Records
every-game = Every game
never = Never
setting-not-kept = This setting could not be saved, so it lasts only until you quit.
# For screen readers: the arrows beside a setting.
previous-value = { $field }: previous
next-value = { $field }: next

## The terminal and the window.

too-small = Too small
# $width, $height
needs-size = Needs { $width }x{ $height }
opacity = Opacity: { $percent }%
downloading-solver = Downloading the coach

### Stored games, statistics, exports and imports.

## How a game stands, in a list of games.

current-game = playing
state-won = won
state-over = over
# It was lost, and then the last move was undone.
state-lost = lost
state-unfinished = unfinished
no-games = You have not played a game yet.

## Finding a game.

find = Find
# The label of the field to type in.
search = Search
search-placeholder = name, date, size or tile
# The label of a choice between All, Daily game, Won, Lost, Unfinished and Unassisted.
show = Show
all-games = All
won-games = Won
lost-games = Lost
unfinished-games = Unfinished
unassisted = Unassisted
sort-by = Sort by
newest = Newest
oldest = Oldest
show-all = Show all
nothing-found = No games match.

## Deleting games.

deleted-games = Deleted games
deleted = Deleted. It stays in Deleted games for { $count } days.
deleted-for-good = Deleted permanently.
no-room-question = There is no room to keep this game in Deleted games, so you will not be able to restore it. Your records are kept.
nothing-deleted = A game that you delete stays here for { $count } days.
days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
delete-all = Delete all
empty-title = Delete permanently?
empty-question =
    { $count ->
        [one] { $count } game will be deleted permanently. Your records are kept.
       *[other] { $count } games will be deleted permanently. Your records are kept.
    }
bring-back = Restore
brought-back = Restored.
playing-elsewhere = That game is open in another window, so it was not deleted.

## Statistics.

other-rules = Other rules
games-finished = Games finished
games-unfinished = Unfinished
mean-score = Mean score
win-rate = Win rate
best-games = Best games
top-tiles = Top tiles
scores-over-time = Scores over time
no-finished-games = Finish a game to see the charts.
a-win-is = Here a win means making { $tile }, even in games that had another target.
by-week = Week by week
# Over a column of Mondays.
week-of = Week of
explain-weeks = The mean score counts finished games. The accuracy counts unassisted games that you have reviewed.
# $habit, $count
commonest-mistake = Your most common error: { $habit } ({ $count } in your reviews).
review-for-accuracy = Review a game to see your accuracy and your most common error.

## Exports. An export is one zip file with all of a player's data.

export = Export everything
import = Import
importing = Importing: { $percent }
# $count, $file
exported = Everything is in { $file } (games and saves: { $count })
# $count, $file
export-downloaded = Everything is in your downloads, as { $file } (games and saves: { $count })
# $added, $updated, $known
imported-counts = Imported. New games and saves: { $added }. Updated: { $updated }. Already here: { $known }.
deleted-there = Moved to Deleted games, because you deleted them elsewhere: { $count }.
still-deleted = Left out, because you have deleted them: { $count }.
games-missing = Games that are in the records, but whose files were missing: { $count }. Import the whole export to get them.
did-not-fit = The oldest games did not fit ({ $count }). Their records were imported. Keep the export, since only it has their moves.
# $count, $names
passed-over = Files that were skipped because they are not part of an export ({ $count }): { $names }
not-imported = Not imported: { $cause }
nothing-imported = Nothing was imported, and nothing here has changed.
import-unfinished = The import did not finish. Nothing has been lost, and you can import again.
storage-at-risk = This browser may clear your games. Export them from My games, or add this page to your home screen and play there.

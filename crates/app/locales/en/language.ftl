### The language itself: its name, numbers, dates and punctuation.
### A message in this file may leave out the arguments that it does not need.

# In the language itself, for the list in Settings.
language-name = English
# Language tags, other than the folder's name, that should choose this language.
language-tags = { "" }

# Between groups of three digits, in numbers of five digits or more.
thousands-separator = ,
decimal-separator = .
percent = { $figure }%
percent-below = <{ $figure }%
percent-above = >{ $figure }%

month-names = January February March April May June July August September October November December
# From Monday, at most two letters each.
weekdays = Mo Tu We Th Fr Sa Su
# $year, $month, $day, $mm, $dd, $mon
# $mm and $dd always have two digits. $mon is the first three letters of the month's name.
date-pattern = { $day } { $mon } { $year }
# $year, $month, $name
# Over the calendar.
month-of-year = { $name } { $year }
# $date, $time
date-and-time = { $date }, { $time }

# Between two sentences.
sentence-gap = { " " }
# Between labelled figures, as in "Score: 4, Moves: 2".
comma = ,{ " " }
# $label, $value
fact = { $label }: { $value }
# Between the items of a list, except the last two.
list-comma = ,{ " " }
# $most, $last
and = { $most } and { $last }
in-quotes = “{ $text }”
full-stop = .

## A direction as it stands inside a sentence: the value of $direction, $played and $best.

up-in-sentence = Up
down-in-sentence = Down
left-in-sentence = Left
right-in-sentence = Right

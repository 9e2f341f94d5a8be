language-name = Deutsch
language-tags = { "" }

thousands-separator = .
decimal-separator = ,
percent = { $figure } %
percent-below = <{ $figure } %
percent-above = >{ $figure } %

month-names = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
weekdays = Mo Di Mi Do Fr Sa So
date-pattern = { $dd }.{ $mm }.{ $year }
month-of-year = { $name } { $year }
date-and-time = { $date }, { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label }: { $value }
list-comma = ,{ " " }
and = { $most } und { $last }
in-quotes = „{ $text }“
full-stop = .

up-in-sentence = nach oben
down-in-sentence = nach unten
left-in-sentence = nach links
right-in-sentence = nach rechts

language-name = Français
language-tags = { "" }

thousands-separator = { "\u00A0" }
decimal-separator = ,
percent = { $figure } %
percent-below = <{ $figure } %
percent-above = >{ $figure } %

month-names = janvier février mars avril mai juin juillet août septembre octobre novembre décembre
weekdays = lu ma me je ve sa di
date-pattern = { $dd }/{ $mm }/{ $year }
month-of-year = { $name } { $year }
date-and-time = { $date }, { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label } : { $value }
list-comma = ,{ " " }
and = { $most } et { $last }
in-quotes = « { $text } »
full-stop = .

up-in-sentence = vers le haut
down-in-sentence = vers le bas
left-in-sentence = vers la gauche
right-in-sentence = vers la droite

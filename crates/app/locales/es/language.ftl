language-name = Español
language-tags = { "" }

thousands-separator = .
decimal-separator = ,
percent = { $figure } %
percent-below = <{ $figure } %
percent-above = >{ $figure } %

month-names = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
weekdays = lu ma mi ju vi sá do
date-pattern = { $dd }/{ $mm }/{ $year }
month-of-year = { $name } de { $year }
date-and-time = { $date }, { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label }: { $value }
list-comma = ,{ " " }
and = { $most } y { $last }
in-quotes = «{ $text }»
full-stop = .

up-in-sentence = hacia arriba
down-in-sentence = hacia abajo
left-in-sentence = a la izquierda
right-in-sentence = a la derecha

language-name = Português (Brasil)
language-tags = { "" }

thousands-separator = .
decimal-separator = ,
percent = { $figure }%
percent-below = <{ $figure }%
percent-above = >{ $figure }%

month-names = janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
weekdays = 2ª 3ª 4ª 5ª 6ª sá do
date-pattern = { $dd }/{ $mm }/{ $year }
month-of-year = { $name } de { $year }
date-and-time = { $date }, { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label }: { $value }
list-comma = ,{ " " }
and = { $most } e { $last }
in-quotes = “{ $text }”
full-stop = .

up-in-sentence = para cima
down-in-sentence = para baixo
left-in-sentence = para a esquerda
right-in-sentence = para a direita

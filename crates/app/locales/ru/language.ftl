language-name = Русский
language-tags = { "" }

thousands-separator = { "\u00A0" }
decimal-separator = ,
percent = { $figure } %
percent-below = <{ $figure } %
percent-above = >{ $figure } %

month-names = Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
weekdays = Пн Вт Ср Чт Пт Сб Вс
date-pattern = { $dd }.{ $mm }.{ $year }
month-of-year = { $name } { $year }
date-and-time = { $date }, { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label }: { $value }
list-comma = ,{ " " }
and = { $most } и { $last }
in-quotes = «{ $text }»
full-stop = .

up-in-sentence = вверх
down-in-sentence = вниз
left-in-sentence = влево
right-in-sentence = вправо

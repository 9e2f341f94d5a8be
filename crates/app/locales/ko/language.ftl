language-name = 한국어
language-tags = { "" }

thousands-separator = ,
decimal-separator = .
percent = { $figure }%
percent-below = <{ $figure }%
percent-above = >{ $figure }%

month-names = 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
weekdays = 월 화 수 목 금 토 일
date-pattern = { $year }년 { $month }월 { $day }일
month-of-year = { $year }년 { $month }월
date-and-time = { $date } { $time }

sentence-gap = { " " }
comma = ,{ " " }
fact = { $label }: { $value }
list-comma = ,{ " " }
and = { $most }과 { $last }
in-quotes = “{ $text }”
full-stop = .

up-in-sentence = 위쪽
down-in-sentence = 아래쪽
left-in-sentence = 왼쪽
right-in-sentence = 오른쪽

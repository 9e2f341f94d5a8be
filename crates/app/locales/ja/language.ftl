language-name = 日本語
language-tags = { "" }

thousands-separator = ,
decimal-separator = .
percent = { $figure }%
percent-below = <{ $figure }%
percent-above = >{ $figure }%

month-names = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekdays = 月 火 水 木 金 土 日
date-pattern = { $year }/{ $month }/{ $day }
month-of-year = { $year }年{ $month }月
date-and-time = { $date } { $time }

sentence-gap = { "" }
comma = 、
fact = { $label }：{ $value }
list-comma = 、
and = { $most }と{ $last }
in-quotes = 「{ $text }」
full-stop = 。

up-in-sentence = 上
down-in-sentence = 下
left-in-sentence = 左
right-in-sentence = 右

language-name = 繁體中文
language-tags = zh-TW zh-HK zh-MO

thousands-separator = ,
decimal-separator = .
percent = { $figure }%
percent-below = <{ $figure }%
percent-above = >{ $figure }%

month-names = 一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月
weekdays = 一 二 三 四 五 六 日
date-pattern = { $year }/{ $month }/{ $day }
month-of-year = { $year } 年 { $month } 月
date-and-time = { $date } { $time }

sentence-gap = { "" }
comma = ，
fact = { $label }：{ $value }
list-comma = 、
and = { $most }和{ $last }
in-quotes = 「{ $text }」
full-stop = 。

up-in-sentence = 向上
down-in-sentence = 向下
left-in-sentence = 向左
right-in-sentence = 向右

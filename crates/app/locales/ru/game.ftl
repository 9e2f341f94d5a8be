score = Счёт
best = Рекорд
best-score = Лучший счёт
without-undo = Без отмен
top-tile = Макс. плитка
moves = Ходы
time = Время
clock = Таймер
time-left = Осталось
undos-left = Осталось отмен
undos = Отмены
seed = Сид
id = ID
assisted = С помощью
status = Статус
board = Поле

up = Вверх
down = Вниз
left = Влево
right = Вправо
undo = Отменить
redo = Вернуть

swipe-to-play = Сдвигайте плитки свайпом. Одинаковые сливаются.
press-to-play = Сдвигайте плитки клавишами-стрелками. Одинаковые сливаются.
first-goal = Сливайте одинаковые плитки до { $tile }.
blitz-goal = Наберите как можно больше очков, пока не вышло время.
next-goal = Вы победили. Дальше: { $tile }.
largest-tile = Вы собрали наибольшую возможную плитку.
no-move-left = Ходов не осталось.
time-is-up = Время вышло.
ten-seconds-left = Осталось десять секунд!
started = Новая игра, сид { $seed }.
resumed = Продолжаем с хода { $number }.
undo-goes-back = Прошлая игра не пропала. «Отменить» вернёт к ней.
target-out-of-reach = На этом поле не собрать { $target }. Наибольшая возможная плитка — { $ceiling }.
you-made = Вы собрали { $tile }.
new-best = Новый лучший счёт!

you-win = Победа!
keep-going = Продолжить
play-again = Сыграть ещё
game-over = Игра окончена
out-of-time = Время вышло
won-and-over = Игра окончена: победа
new-record = Новый рекорд!
first-game = Ваша первая игра по этим правилам: { $rules }.
best-of =
    { $count ->
        [one] Лучшая из { $count } вашей игры.
        [few] Лучшая из { $count } ваших игр.
       *[many] Лучшая из { $count } ваших игр.
    }
place-of =
    { $count ->
        [one] { $place }-е место среди { $count } вашей игры.
        [few] { $place }-е место среди { $count } ваших игр.
       *[many] { $place }-е место среди { $count } ваших игр.
    }
not-ranked = Игры «С помощью» не входят в рейтинг.
left-corner = Плитка { $tile } ушла из угла на ходу { $number } и больше не вернулась.
never-in-corner = Плитка { $tile } ни разу не была в углу. Старайтесь держать самую крупную плитку в углу.
safer-move = Ход { $direction } вместо последнего продлил бы игру.
held-corner =
    { $count ->
        [one] В конце вы держали плитку { $tile } в углу { $count } ход.
        [few] Вы держали плитку { $tile } в углу последние { $count } хода.
       *[many] Вы держали плитку { $tile } в углу последние { $count } ходов.
    }

fours = { $percent } % четвёрок
chained = цепочка
to-target = цель { $tile }

empty-cell = пусто
wall-cell = стена
row = Ряд { $number }: { $cells }.
cell-at = ряд { $row }, столбец { $col }
blocked = Ход { $direction }: ничего не сдвигается.
moved = Ход { $direction }.
merged =
    { $points ->
        [one] Собрано: { $tiles }. Плюс { $points } очко.
        [few] Собрано: { $tiles }. Плюс { $points } очка.
       *[many] Собрано: { $tiles }. Плюс { $points } очков.
    }
spawned = Новая плитка { $tile }: ряд { $row }, столбец { $col }.
undone = Ход отменён. Счёт: { $score }.
redone = Ход возвращён. Счёт: { $score }.
nothing-to-undo = Нечего отменять.
no-undo-in-blitz = В блице нельзя отменять ходы.
nothing-to-redo = Нечего возвращать.

plain-help =
    Каждый ход сдвигает все плитки. Две одинаковые при встрече сливаются в одну.
    U D L R или up down left right: ход. В строке может быть несколько ходов.
    undo, redo: отменить ход или вернуть его.
    new или new СИД: начать другую игру. Эта не пропадёт.
    save ИМЯ, load ИМЯ, saves: сохранить копию, продолжить с неё, показать список.
    board: показать поле. Точка — пустая клетка.
    status: счёт, время и правила.
    stats: ваши рекорды по этим правилам.
    result: несколько строк об этой игре, чтобы вставить в чат.
    hint: лучший ход. После подсказки в игре нельзя ставить рекорды.
    hints: включить или выключить подсказки на каждом ходу.
    quit: выйти. В следующий раз игра продолжится.
not-understood = «{ $text }» — не ход и не команда. Введите help, чтобы увидеть список.
type-the-new-tile = Где появилась новая плитка? Введите ряд, столбец и 2 или 4, например: { $row } { $col } 2
tile-comes-first = Сначала введите, где появилась новая плитка, или введите undo.
no-tile-awaited = Новую плитку можно ввести только после хода в игре, которую вы дублируете.
save-line = { $name }: счёт { $score }, { $rules }, { $when }

daily = Игра дня
daily-of = Игра дня { $date }
retry-of = Переигровка { $date }
daily-begun = Игра дня за { $date }. Эта попытка — ваш результат за день.
retry-begun = Переигровка игры дня за { $date }. В зачёт идёт только первый результат.
calendar = Календарь игр дня
streak = Дней подряд
longest-streak = Максимум
days-played = Сыграно дней
not-played = ещё не сыграна
too-late-for-streak = не сыграна и в дни подряд уже не засчитается
retry = Переиграть
last-month = Раньше
next-month = Позже
play-first-title = Сначала сыграть?
play-first-question = Это игра дня за { $date }, в которую вы не играли. Просмотр раскроет её плитки. Если сначала сыграть, этот повтор останется в разделе «Прошлые игры», и потом вы сможете сравнить его со своим.
play-first = Сыграть
their-game = Чужая игра
your-game = Ваша игра

splits = Таймер и отсечки
fastest = Лучшее время без отмен
in-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
made-in = { $tile } за { $time }, на ходу { $number }.
made-in-beside-best = { $tile } за { $time } ({ $gap } к вашему рекорду), на ходу { $number }.
to-beat = Ваше лучшее время для { $tile } — { $time }.
fastest-yet = Это ваше лучшее время.

set-up-board = Расставить плитки
editor-help = Выберите плитку для каждой клетки или вставьте поле.
analyse = Анализ
follow = Дублировать
play-board = Играть
size = Размер
double = Удвоить
clear = Очистить
discard-title = Удалить эту позицию?
discard = Удалить
board-needs-tile = Сначала поставьте на поле плитку.
following = Дублирование
two-or-four = 2 или 4?
make-the-same-move = Сделайте тот же ход, что и в другой игре.
tap-the-new-tile = Коснитесь клетки с новой плиткой и выберите 2 или 4.
point-at-the-new-tile = Где появилась новая плитка? Щёлкните клетку или перейдите туда стрелками и выберите 2 или 4. Сейчас: ряд { $row }, столбец { $col }.
no-autoplay-when-following = Тренер не может вести эту игру: новые плитки приходят из другого приложения.
move-refused = Эта плитка не может там появиться.

score = Puntos
best = Récord
best-score = Máx. de puntos
without-undo = Sin deshacer
top-tile = Ficha mayor
moves = Jugadas
time = Tiempo
clock = Reloj
time-left = Queda
undos-left = Deshacer rest.
undos = Deshechas
seed = Semilla
id = ID
assisted = Asistida
status = Estado
board = Tablero

up = Arriba
down = Abajo
left = Izquierda
right = Derecha
undo = Deshacer
redo = Rehacer

swipe-to-play = Desliza para mover las fichas. Las iguales se unen.
press-to-play = Pulsa una flecha para deslizar las fichas. Las iguales se unen.
first-goal = Une fichas iguales para formar { $tile }.
blitz-goal = Suma todos los puntos que puedas antes de que se acabe el tiempo.
next-goal = Ya ganaste. Siguiente: { $tile }.
largest-tile = Formaste la mayor ficha posible.
no-move-left = No quedan jugadas.
time-is-up = Se acabó el tiempo.
ten-seconds-left = ¡Quedan diez segundos!
started = Nueva partida, semilla { $seed }.
resumed = Reanudada en la jugada { $number }.
undo-goes-back = Tu última partida se conserva. «Deshacer» vuelve a ella.
target-out-of-reach = No se puede formar { $target } en este tablero. La mayor ficha posible es { $ceiling }.
you-made = Formaste { $tile }.
new-best = ¡Nuevo récord de puntos!

you-win = ¡Ganaste!
keep-going = Seguir jugando
play-again = Jugar de nuevo
game-over = Fin de la partida
out-of-time = ¡Tiempo!
won-and-over = Fin de partida: ganaste
new-record = ¡Nuevo récord!
first-game = Tu primera partida con estas reglas: { $rules }.
best-of = La mejor de tus { $count } partidas.
place-of = La { $place }.ª mejor de tus { $count } partidas.
not-ranked = Las partidas asistidas no se clasifican.
left-corner = Tu { $tile } salió de la esquina en la jugada { $number } y nunca volvió.
never-in-corner = Tu { $tile } nunca estuvo en una esquina. Intenta mantener tu ficha mayor en una.
safer-move = En la última jugada, mover { $direction } habría alargado la partida.
held-corner =
    { $count ->
        [one] Mantuviste tu { $tile } en una esquina en la última jugada.
       *[other] Mantuviste tu { $tile } en una esquina las últimas { $count } jugadas.
    }

fours = { $percent } % de cuatros
chained = cadena
to-target = meta { $tile }

empty-cell = vacía
wall-cell = muro
row = Fila { $number }: { $cells }.
cell-at = fila { $row }, columna { $col }
blocked = Nada puede moverse { $direction }.
moved = Jugada { $direction }.
merged = Formaste { $tiles }: sumas { $points } puntos.
spawned = Nuevo { $tile } en la fila { $row }, columna { $col }.
undone = Jugada deshecha. Puntos: { $score }.
redone = Jugada rehecha. Puntos: { $score }.
nothing-to-undo = Nada que deshacer.
no-undo-in-blitz = En Blitz no se puede deshacer.
nothing-to-redo = Nada que rehacer.

plain-help =
    Cada jugada desliza todas las fichas. Dos iguales que chocan se unen en una.
    U D L R, o up down left right: mover. Una línea puede tener varias jugadas.
    undo, redo: deshacer una jugada o rehacerla.
    new, o new SEMILLA: empezar otra partida. Esta se conserva.
    save NOMBRE, load NOMBRE, saves: guardar una copia, seguir desde una, listarlas.
    board: mostrar el tablero. Un punto es una casilla vacía.
    status: los puntos, el tiempo y las reglas.
    stats: tus récords con estas reglas.
    result: unas líneas sobre esta partida, para pegar en un chat.
    hint: la mejor jugada. Tras una pista, la partida no puede lograr récords.
    hints: activar o desactivar una pista en cada jugada.
    quit: salir. La partida se reanuda la próxima vez.
not-understood = «{ $text }» no es una jugada ni un comando. Escribe help para ver la lista.
type-the-new-tile = ¿Dónde apareció la ficha nueva? Escribe su fila, su columna y 2 o 4, por ejemplo: { $row } { $col } 2
tile-comes-first = Primero escribe dónde apareció la ficha nueva, o escribe undo.
no-tile-awaited = Solo se puede indicar una ficha nueva tras una jugada, en una partida que estés siguiendo.
save-line = { $name }: { $score } puntos, { $rules }, { $when }

daily = Partida diaria
daily-of = Diaria { $date }
retry-of = Reintento { $date }
daily-begun = Partida diaria del { $date }. Este intento es tu resultado del día.
retry-begun = Reintento de la partida diaria del { $date }. Solo cuenta tu primer resultado.
calendar = Calendario diario
streak = Días seguidos
longest-streak = Mejor racha
days-played = Días jugados
not-played = aún sin jugar
too-late-for-streak = sin jugar, y ya no cuenta para los días seguidos
retry = Reintentar
last-month = Anterior
next-month = Siguiente
play-first-title = ¿Jugarla primero?
play-first-question = Esta es la partida diaria del { $date }, que no has jugado. Verla te revelaría sus fichas. Si juegas primero, esta repetición se conserva en «Partidas anteriores» y después podrás compararla con la tuya.
play-first = Jugar primero
their-game = La suya
your-game = La tuya

splits = Reloj y parciales
fastest = Más rápido, sin deshacer
in-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
made-in = { $tile } en { $time }, en la jugada { $number }.
made-in-beside-best = { $tile } en { $time } ({ $gap } frente a tu récord), en la jugada { $number }.
to-beat = Tu mejor tiempo para { $tile } es { $time }.
fastest-yet = Es tu mejor tiempo.

set-up-board = Crear un tablero
editor-help = Elige una ficha para cada casilla o pega un tablero.
analyse = Analizar
follow = Seguir
play-board = Jugar
size = Tamaño
double = Duplicar
clear = Borrar
discard-title = ¿Descartar este tablero?
discard = Descartar
board-needs-tile = Primero pon una ficha en el tablero.
following = Siguiendo
two-or-four = ¿2 o 4?
make-the-same-move = Haz la misma jugada que en tu otra partida.
tap-the-new-tile = Toca donde apareció la ficha nueva y elige 2 o 4.
point-at-the-new-tile = ¿Dónde apareció la ficha nueva? Haz clic en su casilla o ve con las flechas, y elige 2 o 4. Ahora: fila { $row }, columna { $col }.
no-autoplay-when-following = El tutor no puede jugar esta partida, porque sus fichas nuevas vienen de otra app.
move-refused = Esa ficha no puede aparecer ahí.

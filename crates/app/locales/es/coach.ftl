hint = Pista
autoplay = Autojuego
stop = Detener
keep-hints = Con o sin pistas
hints-are-off = Pistas desactivadas.
assist-title = ¿Pedir ayuda al tutor?
assist-question = Esta partida se marcará como asistida y ya no podrá lograr más récords. Los que ya logró se conservan.
now-assisted = Esta partida queda marcada como asistida y ya no puede lograr más récords.
thinking = Pensando…
best-is = Lo mejor es mover { $direction }.
equally-good = Las jugadas { $directions } son igual de buenas.
any-move-will-do = Las cuatro jugadas son igual de buenas.
about-as-good =
    { $count ->
        [one] Casi igual de buena: { $directions }.
       *[other] Casi igual de buenas: { $directions }.
    }
chance-of =
    { $level ->
        [beginner] Para un principiante, la probabilidad de formar { $goal } es de { $chance }.
        [regular] Para un aficionado, la probabilidad de formar { $goal } es de { $chance }.
        [strong] Para un experto, la probabilidad de formar { $goal } es de { $chance }.
       *[coach] Para el tutor, la probabilidad de formar { $goal } es de { $chance }.
    }
autoplaying = Autojuego, { $speed }. Pulsa una tecla o desliza para jugar tú.
autoplaying-to = Autojuego hasta { $tile }, { $speed }. Pulsa una tecla o desliza para jugar tú.
autoplay-until = Autojuego hasta
the-end = El final
autoplay-speed = Velocidad del autojuego: { $speed }
your-move = Te toca.

level = Nivel
level-question = La mejor jugada para una máquina suele ser mala para una persona, así que el tutor adapta sus consejos a tu nivel. Un principiante hace unos 4000 puntos; un aficionado, 12.000, y un experto, 40.000. «Auto» elige el nivel según tus últimas diez partidas.
auto-level = Auto: { $name }
beginner-level = principiante
regular-level = aficionado
strong-level = experto
coach-level = tutor

best-move = la mejor
good-move = buena
inaccuracy = imprecisión
mistake-move = fallo
blunder = fallo grave
blocked-move = bloqueada

review = Revisión
nothing-to-review = Esta partida aún no tiene jugadas que revisar.
reviewing = Revisando… { $percent } %
accuracy = Precisión
key-moments = Momentos clave
key-moment = Momento clave
see-the-moves = Ver jugadas
work-on-it = Practicar
summary = Resumen
try-again = Reintentar
show-me = Muéstramelo
how-lines-go = Tras la primera jugada sigue el tutor. Las fichas nuevas no traen ni buena ni mala suerte.
move-number = Jugada { $number }
position-before = Antes
after-played = Jugaste: { $move }
after-best = Mejor: { $move }
after-worse = Peor: { $move }
marked = marcada

played-best = Ninguna jugada era mejor que mover { $played }.
played-good = Mover { $played } era casi tan bueno como mover { $best }.
was-better = Era mejor mover { $best }.
probably-better = Probablemente era mejor mover { $best }.
cost-in-points = Esta jugada costó unos { $count } puntos.
cost-in-percent = Esta jugada costó cerca del { $share } de lo que quedaba de partida.
lost-at-once = La partida terminó ahí.
lost-later =
    { $count ->
        [one] La partida terminó { $count } jugada después.
       *[other] La partida terminó { $count } jugadas después.
    }

not-over = Esta partida no ha terminado.
at-its-best = Antes de la jugada { $number } ibas camino de unos { $count } puntos. Nunca volviste a ir tan bien.
went-downhill = Tu posición nunca volvió a ser tan buena como antes de la jugada { $number }.
lost-by-play =
    { $count ->
        [one] Ese fallo te costó la partida.
       *[other] Desde ahí, { $count } fallos te costaron la partida.
    }
lost-by-both =
    { $count ->
        [one] Fue tu último fallo, y explica solo una parte de la derrota.
       *[other] Desde ahí cometiste { $count } fallos, pero explican solo una parte de la derrota.
    }
lost-by-luck = Ninguna jugada por sí sola perdió esta partida.
your-habit = Tu hábito: { $habit }. Causó { $count } de tus fallos recientes, más de lo normal en tu nivel.
no-error = El tutor no encontró errores.

score-chart = Puntuación final prevista
outlook-chart = Seguridad de la partida
lost = perdida
safe = segura
explain-playouts = El tutor comprueba cada fallo jugando desde ahí más de cien veces.
explain-accuracy = La precisión es del 100 % sin errores, y cercana al 0 % con jugadas al azar.

spawn-can-end-game = Tras mover { $played }, una ficha nueva en una casilla marcada puede terminar la partida.
leaves-corner = Mover { $played } saca el { $tile } de su esquina.
misses-corner = Mover { $played } no lleva el { $tile } a una esquina, pero otra jugada sí.
misses-edge = Mover { $played } deja el { $tile } en el centro, lejos de las esquinas.
misses-merge = Mover { $played } deja pasar la ocasión de unir los { $tile }, que dejan de estar alineados.
walls-in-tile = Tras mover { $played }, el { $tile } marcado queda encerrado entre fichas mayores.
breaks-chain = Mover { $played } deja el { $smaller } separado del { $larger }, cuando podrían estar juntos.
leaves-row-loose =
    { $edge ->
       *[top] Mover { $played } deja un hueco en la fila superior, así que el { $tile } y sus vecinos pueden deslizarse.
        [bottom] Mover { $played } deja un hueco en la fila inferior, así que el { $tile } y sus vecinos pueden deslizarse.
        [left] Mover { $played } deja un hueco en la columna izquierda, así que el { $tile } y sus vecinos pueden deslizarse.
        [right] Mover { $played } deja un hueco en la columna derecha, así que el { $tile } y sus vecinos pueden deslizarse.
    }
misses-pair = Mover { $played } no alinea los { $tile } para unirlos, pero otra jugada sí.
leaves-less-room =
    { $count ->
        [one] Mover { $played } deja solo { $count } casilla vacía, pero otra jugada abre más espacio.
       *[other] Mover { $played } deja solo { $count } casillas vacías, pero otra jugada abre más espacio.
    }
then-over = Tras mover { $played }, el { $share } de las partidas termina en { $count } jugadas o menos.
then-out-of-corner = Tras mover { $played }, en el { $share } de las partidas la ficha mayor está fuera de la esquina { $count } jugadas después.
then-apart = Tras mover { $played }, en el { $share } de las partidas las dos fichas mayores están separadas { $count } jugadas después.
then-crowded = Tras mover { $played }, en el { $share } de las partidas quedan como mucho dos casillas vacías { $count } jugadas después.
then-made = Tras mover { $played }, el { $share } de las partidas forma un nuevo { $tile } en { $count } jugadas o menos.
after-other = Tras mover { $best }, es el { $share }.
after-the-best = Tras la mejor jugada, es el { $share }.

risking-the-end = arriesgarse a perder la partida
leaving-the-corner = salir de la esquina
missing-the-corner = quedarse fuera de la esquina
missing-a-merge = dejar pasar una unión
walling-in = encerrar una ficha
breaking-the-chain = separar las fichas grandes
leaving-the-row-loose = dejar huecos en la fila mayor
missing-a-pair = no alinear fichas iguales
leaving-less-room = no dejar espacio suficiente

practice = Práctica
find-the-best-move = Encuentra la mejor jugada
from-your-deck = Aquí cometiste un error una vez. El tablero puede estar girado o reflejado.
from-a-made-game =
    { $level ->
        [beginner] Ahora no hay errores tuyos que repasar, así que el tutor creó esta posición para un principiante.
        [regular] Ahora no hay errores tuyos que repasar, así que el tutor creó esta posición para un aficionado.
        [strong] Ahora no hay errores tuyos que repasar, así que el tutor creó esta posición para un experto.
       *[coach] Ahora no hay errores tuyos que repasar, así que el tutor creó esta posición.
    }
beware-of = El tutor creó esta posición. El hábito que debes evitar: { $habit }.
from-this-game = Este es el tablero antes de la jugada { $number }.
game-goes-on = La partida sigue. Esta es la jugada { $number } de { $all }.
looking-for-a-position = Buscando una posición…
right-answer = ¡Correcto!
comes-back-soon = Pronto volverás a ver esta posición.
now-in-practice = Esta posición se añadió a tu práctica.
show-the-answer = Ver respuesta
now-learned = Ya aprendiste esta posición.
next-position = Siguiente
skip = Saltar
practice-count =
    { $learned ->
        [one] { $due } por repasar, { $learned } aprendida
       *[other] { $due } por repasar, { $learned } aprendidas
    }

lessons = Lecciones
lesson = Lección
next-lesson = Próxima lección
lesson-finished = terminada
lesson-not-finished = sin terminar
lessons-finished = { $done } de { $all } terminadas
positions = Posiciones
moves-left = Jugadas rest.
start-over = Reiniciar

merging-name = Mover y unir
corner-name = Una esquina
full-row-name = Llenar la fila
chain-name = Una cadena en orden
merging-down-name = Unir la cadena
forced-move-name = Una jugada forzada
corner-back-name = Recuperar la esquina
second-row-name = La segunda fila
short-column-name = Bajar una columna
aiming-name = Apuntar una unión

merging-tip = Una jugada desliza cada ficha hasta donde puede llegar. Dos fichas iguales que chocan se unen en una.
corner-tip = En una esquina, tu ficha mayor no estorba a las pequeñas. Izquierda y Arriba nunca la sacan de la esquina superior izquierda.
full-row-tip = Una fila llena sin vecinas iguales no puede deslizarse de lado. Cuando la fila superior está así, Derecha también es segura.
chain-tip = Mantén la fila superior en orden, de mayor a menor. Si una de sus fichas es demasiado pequeña, únele otra igual desde abajo.
merging-down-tip = Haz que cada ficha de la fila superior valga la mitad que la anterior. Así, una ficha más, igual a la última, te permite unir toda la fila.
forced-move-tip = Si Izquierda y Arriba están bloqueadas, busca una jugada que no toque la esquina. Si no la hay, sal y vuelve enseguida.
corner-back-tip = Llena la columna bajo tu ficha mayor y abre espacio en la columna izquierda. Entonces Abajo saca la ficha pequeña de la esquina, e Izquierda mete la grande.
second-row-tip = Haz que la cadena gire al final de la fila superior y vuelva por la segunda. Así su ficha mayor queda bajo aquella con la que se unirá.
short-column-tip = La última ficha de la fila superior tiene una gemela en la columna vecina. Si solo puede bajar la última columna, al bajar queda junto a ella.
aiming-tip = Una pareja se une hacia el lado al que mueves. Elige el lado que deje la ficha nueva bajo su gemela.

make-tile = Forma { $tile }
make-in-corner = Forma { $tile } y conserva la esquina
end-in-corner = Termina con el { $tile } arriba a la izquierda
fill-the-row = Llena la fila superior sin vecinas iguales
order-the-row = Llena la fila superior de mayor a menor

exercise-solved = ¡Bien hecho!
lesson-solved = Terminaste esta lección.
left-the-corner = El { $tile } salió de su esquina
out-of-moves = Jugadas agotadas
try-this = Prueba { $direction }.
no-way-from-here = No se puede lograr la meta con las jugadas que quedan. Reinicia.
lesson-spawns = En las lecciones, la ficha nueva siempre es un 2, lo más abajo y a la derecha posible.

endgames = Finales
endgame-won = ganado
snake-formation = Serpiente hasta { $tile }
rows-formation = Filas con un hueco
hook-formation = Serpiente hasta 3.ª fila
block-formation = Bloque en la esquina
tile-to-make = Ficha a formar
free-cells = Casillas lib.
solving = Resolviendo este final… { $percent } %
endgame-goal = Forma un segundo { $tile } junto al primero
endgame-made = ¡Formaste el segundo { $tile }!
endgame-lost = Ya no hay posibilidades
endgame-rule = Las fichas grandes deben quedarse donde están. Las probabilidades son exactas y suponen un juego perfecto.
would-shift-wall = Mover { $direction } desplazaría las fichas grandes.
chance-now = Probabilidad
given-away = Cedido
gave-nothing-away = Mover { $played } era lo mejor, con { $chance } de probabilidad.
gave-away = Al mover { $played } cediste { $loss }: la probabilidad quedó en { $chance }, frente a { $better } tras mover { $best }.
chances-of-last-move = Probabilidades en tu última jugada:
chances-of-next-move = Probabilidades en esta jugada:

plain-greeting = 2048. Escribe jugadas (U, D, L, R) y pulsa Enter, o escribe help.

usage = Uso:
options = Opciones
arguments = Argumentos
commands = Comandos
rules-label = Reglas
about-terminal = 2048 para la terminal. Sin comando, reanuda tu última partida o empieza una.
about-window = 2048 en una ventana. Reanuda tu última partida o empieza una.
about-run = Aplicar jugadas a una partida y mostrar el resultado
about-games = Listar las partidas almacenadas y los guardados, de más reciente a más antiguo
about-stats = Mostrar récords y estadísticas
about-import = Importar una exportación, o partidas de archivos u otros programas. Ninguna partida se almacena dos veces
about-export = Reunir todas las partidas, guardados, récords y ajustes en un archivo zip
about-replay = Ver una partida
about-hint = Mostrar la mejor jugada en un tablero
about-judge = Probar tu propio bot, que juega partidas enteras por una tubería (pipe)
about-auto = Dejar que el tutor juegue partidas enteras
about-review = Explicar los momentos clave de una partida
flag-help = Mostrar esta ayuda
flag-version = Mostrar la versión
flag-seed = La misma semilla da la misma partida [por defecto: al azar]
flag-size = Ancho y alto, cada uno de 2 a 8 [por defecto: 4x4]
flag-four-percent = La probabilidad de que una ficha nueva sea un 4, en porcentaje [por defecto: 10]
flag-target = La ficha con la que se gana [por defecto: 2048, menos en tableros pequeños]
flag-chain = Seguir uniendo hasta que el tablero deje de cambiar
flag-walls = El número de muros, que coloca la semilla. Un tablero indica los suyos con #
flag-evil = Poner cada ficha nueva donde más molesta
flag-time-limit = Segundos desde el primer movimiento, sin deshacer. Blitz son 180. El tiempo solo corre al jugar
flag-board = Empezar con este tablero, como "2 2 0 / 0 4 0 / 0 0 8"
flag-board-file = Empezar con el tablero de este archivo (- es la entrada estándar)
flag-daily = Jugar la partida de hoy, que es la misma para todo el mundo
flag-plain = Jugar línea a línea, para lectores de pantalla y tuberías
flag-plain-replay = Mostrar cada posición como texto, en vez de usar la pantalla completa
flag-data-dir = Guardar partidas, ajustes y capturas en esta carpeta
flag-export = El archivo zip que se escribirá (- es la salida estándar)
flag-import = Una exportación, o una partida en cualquier forma que acepten los demás comandos
flag-game = Una repetición, una partida de otro programa, el ID de una partida almacenada, el nombre de un guardado, un archivo, o - para la entrada estándar
flag-moves = U, D, L, R, undo y redo
flag-moves-file = Leer las jugadas de este archivo (- es la entrada estándar). Una línea «new SEMILLA» empieza otra partida. «new» a solas toma la semilla siguiente, o una al azar sin --seed
flag-each = Mostrar la posición inicial y el resultado de cada jugada. Con --replay y sin jugadas, mostrar cada posición de esa partida
flag-each-position = Mostrar todas las posiciones de cada partida
flag-each-board = Leer un tablero, o una línea JSON de otro comando, de cada línea de la entrada estándar
flag-depth = Anticipar este número de jugadas [por defecto: más en tableros más llenos]
flag-level = Para quién son los consejos: beginner, regular, strong o coach [por defecto: coach]
flag-summary = Mostrar una línea JSON por partida: precisión, momentos clave, hábito más costoso y desenlace
flag-weights = Usar los pesos de este archivo, que deben ser para estas reglas
flag-table = Usar la tabla de finales de este archivo en los tableros que abarca. Puede indicarse más de una vez
flag-time = Buscar cada jugada durante estos milisegundos, en vez de hasta una profundidad
flag-move-ms = El tiempo para cada respuesta, en milisegundos. La primera tiene 10 s más [por defecto: 1000]
flag-retries = Cuántas veces seguidas puede el bot responder de nuevo tras una respuesta incorrecta [por defecto: 0]
flag-bot = El programa y sus argumentos. Lee una línea JSON por jugada y escribe una dirección
flag-games = Jugar este número de partidas, con semillas consecutivas [por defecto: 1]
flag-threads = Partidas que se juegan a la vez [por defecto: una por núcleo]
flag-max-moves = Detener una partida tras este número de jugadas, porque los tableros grandes duran días [por defecto: 1000000]
flag-stop-at = Detener una partida en cuanto tenga esta ficha
flag-json = Mostrar JSON Lines

boards-searched = Tableros vistos
games = Partidas
reached = Con { $tile }
moves-each-second = Jugadas/s
stopped-games = Detenidas por --max-moves
stopped-at-tile = Detenidas por --stop-at
no-records = Aún no hay récords.
import-line =
    { $count ->
        [one] { $id }: { $rules }, { $score } puntos en { $count } jugada.
       *[other] { $id }: { $rules }, { $score } puntos en { $count } jugadas.
    }
added = Añadida.
brought-up-to-date = Actualizada.
stored-already = Ya almacenada.

forfeited-games = Descalificadas
forfeit = Motivo
retries = Reintentos
forfeited = La partida de semilla { $seed } se pierde por descalificación en la jugada { $number }: { $cause }
bot-was-blocked = el bot eligió { $answer }, una dirección bloqueada.
bot-said = el bot respondió «{ $answer }», que no es una dirección. Cualquier otro texto debe ir a la salida de error estándar.
bot-was-silent = el bot no respondió en { $millis } ms. Debe terminar cada respuesta con un salto de línea y vaciar el búfer.
bot-exited = el bot terminó o cerró su salida.
bot-never-moved = el bot no hizo ningún movimiento en ninguna partida
cannot-start = no se puede iniciar { $program }: { $cause }

error = error: { $message }
warning = advertencia: { $message }
interrupted = interrumpido
standard-input = la entrada estándar
standard-output = la salida estándar
input-twice = la entrada estándar solo puede leerse una vez, pero dos opciones indican «-»
flags-before-command = las opciones de juego no pueden ir antes de un comando: escribe primero el comando
board-on-line = el tablero de la línea { $line } de la entrada: { $cause }
several-games = este comando acepta una sola partida, y la entrada tiene { $count }
no-such-game = «{ $text }» no es una repetición, el ID de una partida almacenada, el nombre de un guardado ni un archivo. «game2048 games» lista las partidas almacenadas.
no-data-folder = No hay una carpeta personal donde guardar las partidas. Indica una carpeta con --data-dir.
no-display = no hay una pantalla donde abrir una ventana. «game2048» se juega en la terminal.
no-window = no se puede abrir una ventana ({ $cause }). «game2048» se juega en la terminal.
no-opengl = la ventana necesita OpenGL 2, que esta pantalla no tiene. Puede deberse al Escritorio remoto o a que falte un controlador gráfico. «game2048» se juega en la terminal.
terminal-failed = la terminal falló: { $cause }
no-threads = no se pueden iniciar los hilos: { $cause }
out-of-range = escribe un número de { $least } a { $most }, no { $value }
not-a-tile = escribe una ficha, como 1024 o 2048, no { $value }
not-a-level = escribe beginner, regular, strong o coach, no { $value }
level-needs-classic = { $name } es solo para 4x4 con 10 % de cuatros y sin --chain
level-has-own-weights = { $name } tiene sus propios pesos y no puede usarse con --weights ni --table
file-in-the-way = { $file } existe y no es una exportación, así que no se reemplazó. Indica otro archivo
would-lose = { $file } no se reemplazó. Indica otro archivo, o usa «game2048 import» si querías importar este. Al reemplazarlo se perdería:
games-and-saves = Partidas y guardados
best-scores = Récords
practice-and-reviews = Práctica, lecciones o revisiones
other-files = Otros archivos
zip-to-terminal = un zip no puede mostrarse en una terminal: indica un archivo
not-all-imported =
    { $count ->
        [one] no se pudo importar { $count } del total
       *[other] no se pudieron importar { $count } del total
    }
weights-are-for = el archivo es para { $theirs }, y esta partida es { $wanted }
weights-too-large = los pesos superan el límite de 32 MiB
not-weights = esto no es un archivo de pesos
weights-format = los pesos están en el formato { $format }, que esta versión no puede leer
weights-damaged = los pesos están incompletos o dañados
not-a-table = esto no es una tabla de finales
table-format = la tabla está en el formato { $format }, que esta versión no puede leer
table-damaged = la tabla está incompleta o dañada

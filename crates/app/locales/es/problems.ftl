cannot-read = No se puede leer { $file }: { $cause }
cannot-write = No se puede escribir en { $file }: { $cause }
disk-full = El disco está lleno. Libera espacio, por ejemplo vaciando la papelera.
browser-full = El almacenamiento de este navegador está lleno. Usa «Exportar todo» en «Mis partidas», luego elimina algunas partidas y vacía «Partidas eliminadas».
not-an-export = { $file } no es una exportación de este juego: no contiene ningún archivo .2048.
export-is-not-a-game = esto es una exportación de muchas partidas, así que usa «Importar»
in-use = Esa partida está abierta en otra ventana, así que esta ventana empezó la suya.
forked = Esta partida también se jugó en otra ventana, así que esta ventana continúa con una copia. Se conservan las dos.
caught-up = Esta partida se continuó en otra ventana.
deleted-elsewhere = Esta partida se ha eliminado. Volverá si haces un movimiento.
and-more = ({ $count } más de este tipo.)
missing = El archivo de esa partida ya no está.
damaged = El archivo { $file } está dañado.
set-aside = El archivo { $file } estaba dañado. Se movió a { $to }
copy-merged = { $file } era una segunda copia de uno de tus archivos. Su contenido se ha incorporado y la copia se ha movido a { $to }
newer = { $file } es de una versión más reciente del juego y no se modificó.
too-large = { $file } supera el límite de { $limit }.
not-text = { $file }, línea { $line }: esto no es texto en UTF-8. Guarda el archivo como UTF-8.
name-taken = Ya hay un guardado llamado «{ $name }». Elige otro nombre.
no-such-save = No hay ningún guardado llamado «{ $name }».
unsaved = Sin guardar, se sigue intentando: { $cause }
keep-this-replay = La partida no se guardó. Conserva esta repetición: «game2048 replay» la abre.

at-line = { $file }, línea { $line }: { $cause }
not-toml = esto no es TOML válido ({ $cause }).
unknown-name = no se reconoce «{ $name }». Los nombres son: { $names }.
bad-value = { $name } debe tener uno de estos valores, entre comillas: { $names }.
keys-not-a-table = escribe [keys] en una línea aparte, y los comandos debajo.
not-a-key = "{ $text }" no es una tecla. Escribe las teclas así: "x", "f2" o "ctrl+s".
key-twice = la tecla { $key } está asignada a dos comandos.

wayland-forbids = Wayland no deja que un programa haga esto con su propia ventana. Prueba el menú de ventana del escritorio, que suele estar en Alt+Espacio.
no-compositor = Una ventana solo puede ser transparente mientras haya un compositor activo.
window-refused = El sistema no cambió la ventana: { $cause }
before-closing = El texto de abajo está en el portapapeles. Pégalo en un lugar seguro y vuelve a salir.
on-the-clipboard = El texto de abajo está en el portapapeles.
not-copied = El navegador no permitió copiar.
copied-instead = El navegador no permitió compartir, así que el resultado está en el portapapeles.
copy-by-hand = Copia esto:
solver-stopped = El tutor se detuvo ({ $cause }). Inténtalo de nuevo o recarga la página.
no-weights = No se pudieron descargar los datos del tutor ({ $cause }).
not-downloaded = No se pudo descargar esta parte del juego ({ $cause }). Comprueba la conexión y recarga la página.
no-data = Sin sus datos, el tutor no puede valorar jugadas. Revisa tu conexión e inténtalo de nuevo.

bad-seed = Una semilla es un número entero de 0 a { $max }, no «{ $text }».
not-a-number = «{ $text }» no es un número entero dentro del rango
name-is-empty = Un guardado necesita un nombre.
name-too-long = Un nombre puede tener { $count } caracteres como máximo.
name-has-control = Un nombre no puede contener caracteres de control.
size-out-of-range = un tablero tiene de 2 a 8 casillas de ancho y de 2 a 8 de alto, no { $width }x{ $height }
size-malformed = escribe el tamaño como ancho x alto, por ejemplo 5x3, o con un solo número para un cuadrado
bad-four-percent = la probabilidad de un 4 va de 0 a 100 por ciento, no { $value }
bad-target = la meta es una potencia de dos de 8 a 2^48, no { $value }
too-many-walls = el máximo de muros en un tablero de { $size } es { $most }
bad-time-limit = un límite de tiempo va de 1 a 65535 segundos, no { $value }

bad-link = Este enlace está dañado
unknown-link-part = «{ $part }» no significa nada en un enlace.
link-has-no-seed = El enlace tiene reglas, pero no semilla.
cannot-open = Esto no se puede abrir
no-such-file = No existe el archivo «{ $path }».
no-file-picker = No se eligió ningún archivo. Si no apareció el selector de archivos, suelta el archivo en la ventana o escribe su ruta.
not-a-known-game = Esto no es una partida en un formato compatible.
games-that-are-read = Los formatos compatibles son las repeticiones (que empiezan por r1. o r2.), los archivos .2048 de este juego, las repeticiones de texto de 2048verse (4x4-1_…) y las partidas compartidas del 2048 de andstatus (.game2048.json).
boards-that-are-read = También puedes abrir un tablero, escrito como filas de números.
not-our-replay = esto no es una repetición que empiece por r1. o r2., así que necesita un archivo propio
damaged-line = no se puede leer el JSON: { $cause }
no-replay-on-line = esta línea no tiene repetición; quita --each para mostrar partidas enteras

moves-too-long = las jugadas superan el límite de 64 MiB
not-a-move = línea { $line }, columna { $column }: { $text } no es una jugada; escribe U, D, L, R o up, down, left, right, undo, redo

place-in-line = línea { $line }, casilla { $cell }
place-in-row = línea { $line }, casilla { $cell } de la fila { $row }
board-too-long = el texto del tablero supera el límite de 64 KiB
no-board = el texto no contiene un tablero: escribe filas como «2 0 / 0 4»
cell-not-a-tile = { $at }: { $text } no es una ficha; escribe una potencia de dos de 2 a 2^48, o 0 para una casilla vacía
cell-is-blank = { $at }: esta casilla está en blanco y el tablero no es cuadrado; escribe 0 para una casilla vacía
cell-is-ambiguous = { $at }: una x puede significar dos cosas; escribe # para un muro o 0 para una casilla vacía
row-is-ragged =
    { $count ->
        [one] { $at }: esta fila tiene { $count } casilla, pero la primera tiene { $expected }
       *[other] { $at }: esta fila tiene { $count } casillas, pero la primera tiene { $expected }
    }
several-boards = en la línea { $line } empieza un segundo tablero; indica uno solo, sin nada entre sus filas
bad-json-board = { $at }: escribe un tablero JSON como una lista de filas, por ejemplo [[2,0],[0,4]]
board-is-empty = el tablero no tiene fichas, así que nunca se podría hacer una jugada
two-readings = esto se puede leer de dos maneras; escribe la que quieres: «{ $one }» o «{ $other }»
damaged-saved-game = la partida guardada está dañada: { $cause }

replay-too-long = la repetición supera el límite de 64 MiB
not-a-replay = esto no es una repetición: una repetición empieza por «r1.», «r2.» o «r3.»
replay-is-newer = la repetición está en el formato { $format }, que necesita una versión más reciente del juego
replay-character = la repetición contiene { $character }, pero tras su punto solo puede haber letras, dígitos, «-» y «_»
replay-damaged = la repetición está incompleta o alterada: vuelve a copiarla entera
replay-invalid = la repetición no describe una partida válida
replay-blocked = la jugada { $number } ({ $direction }) de la repetición está bloqueada, así que no es una partida real
replay-bad-move = la jugada { $number } de la repetición no se puede hacer: { $cause }
spawn-blocked = nada puede moverse en esa dirección
spawn-taken = la casilla de la ficha nueva, en la fila { $row } y la columna { $col }, está ocupada
spawn-outside = la casilla de la ficha nueva está fuera del tablero
spawn-bad-tile = una ficha nueva es un 2 o un 4, no { $tile }

game-too-long = la partida supera el límite de 64 MiB
game-cut-off = la partida se corta en la jugada { $number }: vuelve a copiarla entera
game-character = la jugada { $number } contiene { $character }, que no aparece en ninguna repetición de 2048verse; puede que el texto se guardara con otra codificación
two-encodings = la repetición es una partida en UTF-8 y otra en Latin-1: pega su texto en su lugar
damaged-shared-game = la partida compartida está dañada: { $cause }
game-not-a-move = la jugada { $number } no es un deslizamiento seguido de una sola ficha nueva
bad-opening = las fichas iniciales no encajan en el tablero
illegal-move = la jugada { $number } es ilegal: { $cause }
chained-merge = en la jugada { $number } una ficha se fusiona dos veces: no se admiten partidas con la opción allowResultingTileToMerge de andstatus
more-follows = el texto tras la jugada { $number } puede ser otra partida, más jugadas o solo palabras: indica una sola partida, en una línea y sin nada después
other-end = las jugadas llevan a «{ $reached }», pero el archivo dice que terminan en «{ $stated }»

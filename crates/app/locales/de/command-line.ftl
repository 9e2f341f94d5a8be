plain-greeting = 2048. Gib Züge ein (U, D, L, R) und drück Enter, oder gib help ein.

usage = Aufruf:
options = Optionen
arguments = Argumente
commands = Befehle
rules-label = Regeln
about-terminal = 2048 fürs Terminal. Ohne Befehl setzt es dein letztes Spiel fort oder startet eines.
about-window = 2048 im Fenster. Es setzt dein letztes Spiel fort oder startet eines.
about-run = Züge in einem Spiel ausführen und das Ergebnis ausgeben
about-games = Gespeicherte Spiele und Spielstände auflisten, neueste zuerst
about-stats = Rekorde und Statistik zeigen
about-import = Einen Export oder Spiele aus Dateien oder anderen Programmen importieren. Kein Spiel wird doppelt gespeichert
about-export = Alle Spiele, Spielstände, Rekorde und Einstellungen in eine ZIP-Datei packen
about-replay = Ein Spiel ansehen
about-hint = Den besten Zug auf einem Brett ausgeben
about-judge = Deinen eigenen Bot testen, der über eine Pipe ganze Spiele spielt
about-auto = Den Coach ganze Spiele spielen lassen
about-review = Die Schlüsselzüge eines Spiels erklären
flag-help = Diese Hilfe ausgeben
flag-version = Die Version ausgeben
flag-seed = Derselbe Seed ergibt dasselbe Spiel [Standard: zufällig]
flag-size = Breite und Höhe, jeweils von 2 bis 8 [Standard: 4x4]
flag-four-percent = Die Chance, dass eine neue Kachel eine 4 ist, in Prozent [Standard: 10]
flag-target = Die Kachel, mit der man gewinnt [Standard: 2048, auf kleinen Brettern weniger]
flag-chain = Weiter verschmelzen, bis sich das Brett nicht mehr ändert
flag-walls = Die Zahl der Mauern, die der Seed verteilt. Ein Brett gibt seine eigenen als # an
flag-evil = Jede neue Kachel dorthin setzen, wo sie am meisten stört
flag-time-limit = Sekunden ab dem ersten Zug, ohne Rückgängig. Blitz sind 180. Die Zeit läuft nur beim Spielen
flag-board = Mit diesem Brett beginnen, etwa "2 2 0 / 0 4 0 / 0 0 8"
flag-board-file = Mit dem Brett in dieser Datei beginnen (- ist die Standardeingabe)
flag-daily = Das heutige Tagesspiel spielen, das für alle gleich ist
flag-plain = Zeile für Zeile spielen, für Screenreader und Pipes
flag-plain-replay = Jede Stellung ausgeben, statt den ganzen Bildschirm zu nutzen
flag-data-dir = Spiele, Einstellungen und Screenshots in diesem Ordner ablegen
flag-export = Die zu schreibende ZIP-Datei (- ist die Standardausgabe)
flag-import = Ein Export oder ein Spiel in jeder Form, die die anderen Befehle annehmen
flag-game = Ein Replay, ein Spiel eines anderen Programms, die ID eines gespeicherten Spiels, der Name eines Spielstands, eine Datei oder - für die Standardeingabe
flag-moves = U, D, L, R, undo und redo
flag-moves-file = Die Züge aus dieser Datei lesen (- ist die Standardeingabe). Eine Zeile „new SEED“ startet ein weiteres Spiel. „new“ allein nimmt den nächsten Seed, ohne --seed einen zufälligen
flag-each = Die Anfangsstellung und das Ergebnis jedes Zugs ausgeben. Mit --replay und ohne Züge jede Stellung dieses Spiels ausgeben
flag-each-position = Jede Stellung jedes Spiels ausgeben
flag-each-board = Aus jeder Zeile der Standardeingabe ein Brett oder eine JSON-Zeile eines anderen Befehls lesen
flag-depth = So viele Züge vorausschauen [Standard: tiefer auf volleren Brettern]
flag-level = Für wen der Rat ist: beginner, regular, strong oder coach [Standard: coach]
flag-summary = Pro Spiel eine JSON-Zeile ausgeben: Genauigkeit, Schlüsselzüge, teuerste Gewohnheit und Ausgang
flag-weights = Die Gewichte in dieser Datei verwenden; sie müssen für diese Regeln sein
flag-table = Die Endspieltabelle in dieser Datei für die Bretter verwenden, die sie abdeckt. Kann mehrfach angegeben werden
flag-time = Pro Zug so viele Millisekunden suchen statt bis zu einer Tiefe
flag-move-ms = Die Zeit für jede Antwort in Millisekunden. Die erste hat 10 s mehr [Standard: 1000]
flag-retries = Wie oft hintereinander der Bot nach einer falschen Antwort neu antworten darf [Standard: 0]
flag-bot = Das Programm und seine Argumente. Es liest pro Zug eine JSON-Zeile und gibt eine Richtung aus
flag-games = So viele Spiele spielen, mit fortlaufenden Seeds [Standard: 1]
flag-threads = Gleichzeitig laufende Spiele [Standard: eines pro Kern]
flag-max-moves = Ein Spiel nach so vielen Zügen stoppen, denn große Bretter dauern Tage [Standard: 1000000]
flag-stop-at = Ein Spiel stoppen, sobald es diese Kachel hat
flag-json = JSON Lines ausgeben

boards-searched = Bretter geprüft
games = Spiele
reached = { $tile } erreicht
moves-each-second = Züge/Sekunde
stopped-games = Von --max-moves gestoppt
stopped-at-tile = Von --stop-at gestoppt
no-records = Es gibt noch keine Rekorde.
import-line =
    { $count ->
        [one] { $id }: { $rules }, { $score } Punkte in { $count } Zug.
       *[other] { $id }: { $rules }, { $score } Punkte in { $count } Zügen.
    }
added = Hinzugefügt.
brought-up-to-date = Aktualisiert.
stored-already = Schon gespeichert.

forfeited-games = Aberkannt
forfeit = Aberkennung
retries = Neue Versuche
forfeited = Das Spiel mit Seed { $seed } wird bei Zug { $number } aberkannt: { $cause }
bot-was-blocked = der Bot hat { $answer } gewählt, aber diese Richtung ist blockiert.
bot-said = der Bot hat „{ $answer }“ geantwortet, das ist keine Richtung. Andere Ausgaben gehören in die Standardfehlerausgabe.
bot-was-silent = der Bot hat binnen { $millis } ms nicht geantwortet. Er muss jede Antwort mit einem Zeilenumbruch beenden und den Puffer leeren (flush).
bot-exited = der Bot hat sich beendet oder seine Ausgabe geschlossen.
bot-never-moved = der Bot hat in keinem Spiel einen Zug gemacht
cannot-start = { $program } lässt sich nicht starten: { $cause }

error = Fehler: { $message }
warning = Warnung: { $message }
interrupted = abgebrochen
standard-input = Standardeingabe
standard-output = Standardausgabe
input-twice = die Standardeingabe kann nur einmal gelesen werden, aber zwei Optionen nennen „-“
flags-before-command = Optionen zum Spielen dürfen nicht vor einem Befehl stehen: schreib den Befehl zuerst
board-on-line = das Brett in Zeile { $line } der Eingabe: { $cause }
several-games = dieser Befehl nimmt nur ein Spiel, die Eingabe hat aber { $count }
no-such-game = „{ $text }“ ist kein Replay, keine ID eines gespeicherten Spiels, kein Name eines Spielstands und keine Datei. „game2048 games“ listet die gespeicherten Spiele auf.
no-data-folder = Es gibt keinen Benutzerordner, um Spiele abzulegen. Gib mit --data-dir einen Ordner an.
no-display = es gibt kein Display, auf dem sich ein Fenster öffnen lässt. „game2048“ läuft im Terminal.
no-window = es lässt sich kein Fenster öffnen ({ $cause }). „game2048“ läuft im Terminal.
no-opengl = das Fenster braucht OpenGL 2, das dieses Display nicht bietet. Das kann an Remotedesktop oder einem fehlenden Grafiktreiber liegen. „game2048“ läuft im Terminal.
terminal-failed = das Terminal ist ausgefallen: { $cause }
no-threads = die Threads lassen sich nicht starten: { $cause }
out-of-range = gib eine Zahl von { $least } bis { $most } an, nicht { $value }
not-a-tile = gib eine Kachel wie 1024 oder 2048 an, nicht { $value }
not-a-level = gib beginner, regular, strong oder coach an, nicht { $value }
level-needs-classic = { $name } gibt es nur für 4x4 mit 10 % Vieren und ohne --chain
level-has-own-weights = { $name } hat eigene Gewichte und geht nicht zusammen mit --weights oder --table
file-in-the-way = { $file } existiert und ist kein Export, wurde also nicht ersetzt. Gib eine andere Datei an
would-lose = { $file } wurde nicht ersetzt. Gib eine andere Datei an oder nutze „game2048 import“, wenn du diese importieren wolltest. Beim Ersetzen ginge verloren:
games-and-saves = Spiele und Spielstände
best-scores = Rekorde
practice-and-reviews = Training, Lektionen oder Analysen
other-files = Andere Dateien
zip-to-terminal = eine ZIP-Datei lässt sich nicht im Terminal anzeigen: gib eine Datei an
not-all-imported =
    { $count ->
        [one] { $count } davon konnte nicht importiert werden
       *[other] { $count } davon konnten nicht importiert werden
    }
weights-are-for = die Datei ist für { $theirs }, dieses Spiel ist aber { $wanted }
weights-too-large = die Gewichte überschreiten die Grenze von 32 MiB
not-weights = das ist keine Datei mit Gewichten
weights-format = die Gewichte haben das Format { $format }, das diese Version nicht lesen kann
weights-damaged = die Gewichte sind abgeschnitten oder beschädigt
not-a-table = das ist keine Endspieltabelle
table-format = die Tabelle hat das Format { $format }, das diese Version nicht lesen kann
table-damaged = die Tabelle ist abgeschnitten oder beschädigt

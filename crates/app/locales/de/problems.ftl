cannot-read = { $file } lässt sich nicht lesen: { $cause }
cannot-write = { $file } lässt sich nicht schreiben: { $cause }
disk-full = Der Datenträger ist voll. Schaff Platz, zum Beispiel indem du den Papierkorb leerst.
browser-full = Der Speicher dieses Browsers ist voll. Wähl „Alles exportieren“ unter „Meine Spiele“, lösch dann einige Spiele und leere „Gelöschte Spiele“.
not-an-export = { $file } ist kein Export dieses Spiels: Es ist keine .2048-Datei darin.
export-is-not-a-game = das ist ein Export vieler Spiele, nutze also „Importieren“
in-use = Das Spiel ist in einem anderen Fenster geöffnet, darum hat dieses Fenster ein eigenes gestartet.
forked = Dieses Spiel wurde auch in einem anderen Fenster gespielt, darum geht es hier mit einer Kopie weiter. Beide bleiben erhalten.
caught-up = Dieses Spiel wurde in einem anderen Fenster fortgesetzt.
deleted-elsewhere = Dieses Spiel wurde gelöscht. Wenn du einen Zug machst, kommt es zurück.
and-more = (Noch { $count } dieser Art.)
missing = Die Datei dieses Spiels ist nicht mehr da.
damaged = { $file } ist beschädigt.
set-aside = { $file } war beschädigt und wurde verschoben nach { $to }
copy-merged = { $file } war eine zweite Kopie einer deiner Dateien. Der Inhalt wurde übernommen und die Kopie nach { $to } verschoben
newer = { $file } stammt von einer neueren Version des Spiels und wurde nicht verändert.
too-large = { $file } überschreitet die Grenze von { $limit }.
not-text = { $file }, Zeile { $line }: Das ist kein Text in UTF-8. Speichere die Datei als UTF-8.
name-taken = Es gibt schon einen Spielstand namens „{ $name }“. Wähl einen anderen Namen.
no-such-save = Es gibt keinen Spielstand namens „{ $name }“.
unsaved = Nicht gespeichert, wird weiter versucht: { $cause }
keep-this-replay = Das Spiel wurde nicht gespeichert. Bewahre dieses Replay auf: „game2048 replay“ öffnet es.

at-line = { $file }, Zeile { $line }: { $cause }
not-toml = das ist kein gültiges TOML ({ $cause }).
unknown-name = „{ $name }“ ist unbekannt. Die Namen sind: { $names }.
bad-value = { $name } muss einer dieser Werte sein, in Anführungszeichen: { $names }.
keys-not-a-table = schreib [keys] in eine eigene Zeile und die Befehle darunter.
not-a-key = "{ $text }" ist keine Taste. Schreib Tasten wie "x", "f2" oder "ctrl+s".
key-twice = { $key } ist zwei Befehlen zugewiesen.

wayland-forbids = Wayland erlaubt Programmen das nicht für ihr eigenes Fenster. Versuch das Fenstermenü des Desktops, oft mit Alt+Leertaste.
no-compositor = Ein Fenster kann nur transparent sein, solange ein Compositor läuft.
window-refused = Das System hat das Fenster nicht geändert: { $cause }
before-closing = Der Text unten ist in der Zwischenablage. Füg ihn an einem sicheren Ort ein und beende dann noch einmal.
on-the-clipboard = Der Text unten ist in der Zwischenablage.
not-copied = Der Browser hat das Kopieren nicht erlaubt.
copied-instead = Der Browser hat das Teilen nicht erlaubt, darum ist das Ergebnis in der Zwischenablage.
copy-by-hand = Kopiere das:
solver-stopped = Der Coach ist ausgefallen ({ $cause }). Versuch es noch einmal oder lade die Seite neu.
no-weights = Die Daten des Coachs konnten nicht geladen werden ({ $cause }).
not-downloaded = Dieser Teil des Spiels konnte nicht geladen werden ({ $cause }). Prüfe deine Verbindung und lade die Seite neu.
no-data = Ohne seine Daten kann der Coach keine Züge bewerten. Prüfe die Verbindung und versuche es noch einmal.

bad-seed = Ein Seed ist eine ganze Zahl von 0 bis { $max }, nicht „{ $text }“.
not-a-number = „{ $text }“ ist keine ganze Zahl im erlaubten Bereich
name-is-empty = Ein Spielstand braucht einen Namen.
name-too-long = Ein Name darf höchstens { $count } Zeichen haben.
name-has-control = Ein Name darf keine Steuerzeichen enthalten.
size-out-of-range = ein Brett ist 2 bis 8 Felder breit und 2 bis 8 hoch, nicht { $width }x{ $height }
size-malformed = schreib eine Größe als Breite x Höhe, etwa 5x3, oder als eine Zahl für ein Quadrat
bad-four-percent = die Chance auf eine 4 liegt zwischen 0 und 100 Prozent, nicht bei { $value }
bad-target = das Ziel ist eine Zweierpotenz von 8 bis 2^48, nicht { $value }
too-many-walls = auf einem { $size }-Brett ist die Höchstzahl der Mauern { $most }
bad-time-limit = ein Zeitlimit liegt zwischen 1 und 65535 Sekunden, nicht bei { $value }

bad-link = Der Link ist beschädigt
unknown-link-part = „{ $part }“ hat in einem Link keine Bedeutung.
link-has-no-seed = Der Link hat Regeln, aber keinen Seed.
cannot-open = Öffnen nicht möglich
no-such-file = Es gibt keine Datei „{ $path }“.
no-file-picker = Es wurde keine Datei gewählt. Falls kein Dateidialog erschien, zieh die Datei aufs Fenster oder gib ihren Pfad ein.
not-a-known-game = Das ist kein Spiel in einem unterstützten Format.
games-that-are-read = Unterstützt werden Replays (sie beginnen mit r1. oder r2.), die .2048-Dateien dieses Spiels, Text-Replays von 2048verse (4x4-1_…) und geteilte Spiele aus dem 2048 von andstatus (.game2048.json).
boards-that-are-read = Du kannst auch ein Brett öffnen, geschrieben als Reihen von Zahlen.
not-our-replay = das ist kein Replay, das mit r1. oder r2. beginnt, also braucht es eine eigene Datei
damaged-line = das JSON lässt sich nicht lesen: { $cause }
no-replay-on-line = diese Zeile hat kein Replay; lass --each weg, um ganze Spiele auszugeben

moves-too-long = die Züge überschreiten die Grenze von 64 MiB
not-a-move = Zeile { $line }, Spalte { $column }: { $text } ist kein Zug; schreib U, D, L, R oder up, down, left, right, undo, redo

place-in-line = Zeile { $line }, Feld { $cell }
place-in-row = Zeile { $line }, Feld { $cell } von Reihe { $row }
board-too-long = der Text des Bretts überschreitet die Grenze von 64 KiB
no-board = der Text enthält kein Brett: schreib Reihen wie „2 0 / 0 4“
cell-not-a-tile = { $at }: { $text } ist keine Kachel; schreib eine Zweierpotenz von 2 bis 2^48 oder 0 für ein leeres Feld
cell-is-blank = { $at }: hier steht nichts, und das Brett ist nicht quadratisch; schreib 0 für ein leeres Feld
cell-is-ambiguous = { $at }: ein x ist zweideutig; schreib # für eine Mauer oder 0 für ein leeres Feld
row-is-ragged =
    { $count ->
        [one] { $at }: diese Reihe hat { $count } Feld, die erste aber { $expected }
       *[other] { $at }: diese Reihe hat { $count } Felder, die erste aber { $expected }
    }
several-boards = in Zeile { $line } beginnt ein zweites Brett; gib nur ein Brett an, ohne Leerzeile oder Text zwischen den Reihen
bad-json-board = { $at }: schreib ein JSON-Brett als Array von Reihen, etwa [[2,0],[0,4]]
board-is-empty = das Brett hat keine Kachel, also wäre nie ein Zug möglich
two-readings = das lässt sich auf zwei Arten lesen; schreib die, die du meinst: „{ $one }“ oder „{ $other }“
damaged-saved-game = das gespeicherte Spiel ist beschädigt: { $cause }

replay-too-long = das Replay überschreitet die Grenze von 64 MiB
not-a-replay = das ist kein Replay: ein Replay beginnt mit „r1.“, „r2.“ oder „r3.“
replay-is-newer = das Replay hat das Format { $format }, das eine neuere Version des Spiels braucht
replay-character = das Replay enthält { $character }, aber auf seinen Punkt dürfen nur Buchstaben, Ziffern, „-“ und „_“ folgen
replay-damaged = das Replay ist abgeschnitten oder verändert: kopiere es noch einmal ganz
replay-invalid = das Replay beschreibt kein gültiges Spiel
replay-blocked = Zug { $number } ({ $direction }) des Replays ist blockiert, also ist das kein echtes Spiel
replay-bad-move = Zug { $number } des Replays ist nicht möglich: { $cause }
spawn-blocked = in diese Richtung kann sich nichts bewegen
spawn-taken = das Feld der neuen Kachel, in Reihe { $row } und Spalte { $col }, ist besetzt
spawn-outside = das Feld der neuen Kachel liegt außerhalb des Bretts
spawn-bad-tile = eine neue Kachel ist eine 2 oder eine 4, nicht { $tile }

game-too-long = das Spiel überschreitet die Grenze von 64 MiB
game-cut-off = das Spiel bricht bei Zug { $number } ab: kopiere es noch einmal ganz
game-character = Zug { $number } enthält { $character }, was in keinem Replay von 2048verse vorkommt; der Text wurde vielleicht in einer anderen Kodierung gespeichert
two-encodings = das Replay ergibt in UTF-8 ein anderes Spiel als in Latin-1: füg stattdessen seinen Text ein
damaged-shared-game = das geteilte Spiel ist beschädigt: { $cause }
game-not-a-move = Zug { $number } ist kein Schieben, auf das genau eine neue Kachel folgt
bad-opening = die Anfangskacheln passen nicht aufs Brett
illegal-move = Zug { $number } ist unzulässig: { $cause }
chained-merge = in Zug { $number } verschmilzt eine Kachel zweimal: Spiele mit der Option allowResultingTileToMerge von andstatus werden nicht unterstützt
more-follows = der Text nach Zug { $number } kann ein weiteres Spiel, weitere Züge oder bloß Wörter sein: gib ein Spiel an, in einer Zeile, ohne etwas danach
other-end = die Züge führen zu „{ $reached }“, laut Datei enden sie aber bei „{ $stated }“

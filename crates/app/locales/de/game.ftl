score = Punkte
best = Rekord
best-score = Punkterekord
without-undo = Ohne Rücknahme
top-tile = Größte Kachel
moves = Züge
time = Zeit
clock = Uhr
time-left = Restzeit
undos-left = Rückn. übrig
undos = Rücknahmen
seed = Seed
id = ID
assisted = Mit Hilfe
status = Status
board = Brett

up = Oben
down = Unten
left = Links
right = Rechts
undo = Rückgängig
redo = Wiederholen

swipe-to-play = Wisch, um die Kacheln zu schieben. Gleiche verschmelzen.
press-to-play = Schieb die Kacheln mit den Pfeiltasten. Gleiche verschmelzen.
first-goal = Verschmilz gleiche Kacheln bis zur { $tile }.
blitz-goal = Sammle möglichst viele Punkte, bevor die Zeit abläuft.
next-goal = Gewonnen. Nächstes Ziel: { $tile }.
largest-tile = Du hast die größtmögliche Kachel erreicht.
no-move-left = Kein Zug mehr möglich.
time-is-up = Die Zeit ist um.
ten-seconds-left = Noch zehn Sekunden!
started = Neues Spiel, Seed { $seed }.
resumed = Fortgesetzt bei Zug { $number }.
undo-goes-back = Dein letztes Spiel bleibt erhalten. „Rückgängig“ holt es zurück.
target-out-of-reach = { $target } ist auf diesem Brett unerreichbar. Die größtmögliche Kachel ist { $ceiling }.
you-made = Du hast { $tile } erreicht.
new-best = Neuer Punkterekord!

you-win = Gewonnen!
keep-going = Weiterspielen
play-again = Noch einmal
game-over = Spiel vorbei
out-of-time = Zeit um
won-and-over = Spiel vorbei: gewonnen
new-record = Neuer Rekord!
first-game = Dein erstes Spiel mit diesen Regeln: { $rules }.
best-of = Das beste deiner { $count } Spiele.
place-of = Platz { $place } unter deinen { $count } Spielen.
not-ranked = Spiele mit Hilfe haben keine Platzierung.
left-corner = Deine { $tile } hat in Zug { $number } die Ecke verlassen und kam nie zurück.
never-in-corner = Deine { $tile } lag nie in einer Ecke. Versuch, deine größte Kachel in einer zu halten.
safer-move = Mit dem Zug { $direction } statt deines letzten wäre das Spiel weitergegangen.
held-corner =
    { $count ->
        [one] Du hast deine { $tile } im letzten Zug in einer Ecke gehalten.
       *[other] Du hast deine { $tile } die letzten { $count } Züge in einer Ecke gehalten.
    }

fours = { $percent } % Vieren
chained = Kette
to-target = Ziel { $tile }

empty-cell = leer
wall-cell = Mauer
row = Reihe { $number }: { $cells }.
cell-at = Reihe { $row }, Spalte { $col }
blocked = Zug { $direction }: Nichts kann sich bewegen.
moved = Zug { $direction }.
merged = { $tiles } gebildet, für { $points } Punkte.
spawned = Neue { $tile } in Reihe { $row }, Spalte { $col }.
undone = Zurückgenommen. Punkte: { $score }.
redone = Wiederholt. Punkte: { $score }.
nothing-to-undo = Nichts zurückzunehmen.
no-undo-in-blitz = Im Blitz gibt es kein Rückgängig.
nothing-to-redo = Nichts zu wiederholen.

plain-help =
    Jeder Zug schiebt alle Kacheln. Zwei gleiche, die sich treffen, verschmelzen.
    U D L R oder up down left right: ziehen. Eine Zeile darf mehrere Züge haben.
    undo, redo: einen Zug zurücknehmen oder wiederholen.
    new oder new SEED: ein weiteres Spiel starten. Dieses bleibt erhalten.
    save NAME, load NAME, saves: Kopie speichern, von einer fortsetzen, auflisten.
    board: das Brett zeigen. Ein Punkt ist ein leeres Feld.
    status: Punkte, Zeit und Regeln.
    stats: deine Rekorde mit diesen Regeln.
    result: ein paar Zeilen über dieses Spiel, zum Einfügen in einen Chat.
    hint: der beste Zug. Nach einem Tipp kann das Spiel keine Rekorde aufstellen.
    hints: Tipps für jeden Zug ein- oder ausschalten.
    quit: beenden. Das Spiel wird beim nächsten Mal fortgesetzt.
not-understood = „{ $text }“ ist kein Zug und kein Befehl. Gib help ein, um die Liste zu sehen.
type-the-new-tile = Wo ist die neue Kachel erschienen? Gib Reihe, Spalte und 2 oder 4 ein, etwa: { $row } { $col } 2
tile-comes-first = Gib zuerst ein, wo die neue Kachel erschienen ist, oder gib undo ein.
no-tile-awaited = Eine neue Kachel kannst du nur nach einem Zug eingeben, in einem Spiel, das du nachspielst.
save-line = { $name }: { $score } Punkte, { $rules }, { $when }

daily = Tagesspiel
daily-of = Tagesspiel { $date }
retry-of = Neuversuch { $date }
daily-begun = Das Tagesspiel vom { $date }. Dieser Versuch ist dein Ergebnis für den Tag.
retry-begun = Neuer Versuch beim Tagesspiel vom { $date }. Nur dein erstes Ergebnis zählt.
calendar = Tagesspiel-Kalender
streak = Tage in Folge
longest-streak = Längste Folge
days-played = Tage gespielt
not-played = noch nicht gespielt
too-late-for-streak = nicht gespielt, und zu spät für die Tage in Folge
retry = Neuer Versuch
last-month = Früher
next-month = Später
play-first-title = Erst selbst spielen?
play-first-question = Das ist das Tagesspiel vom { $date }, das du noch nicht gespielt hast. Das Ansehen würde dir seine Kacheln verraten. Spielst du zuerst, bleibt dieses Replay unter „Frühere Spiele“, und du kannst es danach mit deinem vergleichen.
play-first = Erst spielen
their-game = Anderes Spiel
your-game = Dein Spiel

splits = Uhr, Zwischenzeiten
fastest = Bestzeit ohne Rücknahme
in-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
made-in = { $tile } in { $time }, bei Zug { $number }.
made-in-beside-best = { $tile } in { $time } ({ $gap } zu deiner Bestzeit), bei Zug { $number }.
to-beat = Deine Bestzeit für { $tile } ist { $time }.
fastest-yet = Das ist deine Bestzeit.

set-up-board = Brett aufbauen
editor-help = Wähl für jedes Feld eine Kachel oder füg ein Brett ein.
analyse = Bewerten
follow = Nachspielen
play-board = Spielen
size = Größe
double = Verdoppeln
clear = Leeren
discard-title = Dieses Brett verwerfen?
discard = Verwerfen
board-needs-tile = Leg zuerst eine Kachel aufs Brett.
following = Nachspielen
two-or-four = 2 oder 4?
make-the-same-move = Mach denselben Zug wie in deinem anderen Spiel.
tap-the-new-tile = Tipp auf das Feld der neuen Kachel und wähl dann 2 oder 4.
point-at-the-new-tile = Wo erschien die neue Kachel? Klick auf ihr Feld oder geh mit den Pfeilen hin, und wähl 2 oder 4. Jetzt: Reihe { $row }, Spalte { $col }.
no-autoplay-when-following = Der Coach kann hier nicht spielen, weil die neuen Kacheln aus einer anderen App kommen.
move-refused = Diese Kachel kann dort nicht erscheinen.

hint = Tipp
autoplay = Autoplay
stop = Stopp
keep-hints = Tipps an oder aus
hints-are-off = Tipps sind aus.
assist-title = Den Coach fragen?
assist-question = Dieses Spiel wird als „Mit Hilfe“ markiert und kann keine Rekorde mehr aufstellen. Schon aufgestellte Rekorde bleiben erhalten.
now-assisted = Dieses Spiel ist jetzt als „Mit Hilfe“ markiert und kann keine Rekorde mehr aufstellen.
thinking = Denke nach…
best-is = Am besten { $direction }.
equally-good = Die Züge { $directions } sind gleich gut.
any-move-will-do = Alle vier Züge sind gleich gut.
about-as-good =
    { $count ->
        [one] Der Zug { $directions } ist etwa ebenso gut.
       *[other] Die Züge { $directions } sind etwa ebenso gut.
    }
chance-of =
    { $level ->
        [beginner] Für Anfänger liegt die Chance auf { $goal } bei { $chance }.
        [regular] Für Geübte liegt die Chance auf { $goal } bei { $chance }.
        [strong] Für Könner liegt die Chance auf { $goal } bei { $chance }.
       *[coach] Für den Coach liegt die Chance auf { $goal } bei { $chance }.
    }
autoplaying = Autoplay, { $speed }. Zum Übernehmen Taste drücken oder wischen.
autoplaying-to = Autoplay bis { $tile }, { $speed }. Zum Übernehmen Taste drücken oder wischen.
autoplay-until = Autoplay bis
the-end = Spielende
autoplay-speed = Autoplay-Tempo: { $speed }
your-move = Du bist am Zug.

level = Spielstärke
level-question = Der beste Zug für eine Maschine ist für Menschen oft schlecht, darum passt der Coach seinen Rat deiner Spielstärke an. Anfänger holen etwa 4000 Punkte, Geübte 12.000 und Könner 40.000. „Auto“ wählt die Spielstärke nach deinen letzten zehn Spielen.
auto-level = Auto: { $name }
beginner-level = Anfänger
regular-level = Geübte
strong-level = Könner
coach-level = Coach

best-move = optimal
good-move = gut
inaccuracy = ungenau
mistake-move = Fehler
blunder = Patzer
blocked-move = blockiert

review = Analyse
nothing-to-review = Dieses Spiel hat noch keine Züge zum Analysieren.
reviewing = Analyse läuft… { $percent } %
accuracy = Genauigkeit
key-moments = Schlüsselzüge
key-moment = Schlüsselzug
see-the-moves = Züge ansehen
work-on-it = Trainieren
summary = Übersicht
try-again = Neuer Versuch
show-me = Zeig es mir
how-lines-go = Nach dem ersten Zug spielt der Coach weiter. Die neuen Kacheln bringen weder Glück noch Pech.
move-number = Zug { $number }
position-before = Vorher
after-played = Gespielt: { $move }
after-best = Optimal: { $move }
after-worse = Schlechter: { $move }
marked = markiert

played-best = Kein Zug war besser als der { $played }.
played-good = Der Zug { $played } war etwa so gut wie der { $best }.
was-better = Der Zug { $best } war besser.
probably-better = Der Zug { $best } war wohl besser.
cost-in-points = Dieser Zug hat etwa { $count } Punkte gekostet.
cost-in-percent = Dieser Zug hat etwa { $share } des restlichen Spiels gekostet.
lost-at-once = Damit war das Spiel vorbei.
lost-later =
    { $count ->
        [one] Das Spiel endete { $count } Zug später.
       *[other] Das Spiel endete { $count } Züge später.
    }

not-over = Dieses Spiel ist nicht vorbei.
at-its-best = Vor Zug { $number } warst du auf dem Weg zu etwa { $count } Punkten. So gut stand es nie wieder.
went-downhill = Deine Stellung war nie wieder so gut wie vor Zug { $number }.
lost-by-play =
    { $count ->
        [one] Dieser Fehler hat dich das Spiel gekostet.
       *[other] Von da an haben dich { $count } Fehler das Spiel gekostet.
    }
lost-by-both =
    { $count ->
        [one] Das war dein letzter Fehler, und er erklärt die Niederlage nur zum Teil.
       *[other] Von da an hast du { $count } Fehler gemacht, doch sie erklären die Niederlage nur zum Teil.
    }
lost-by-luck = Kein einzelner Zug hat dieses Spiel gekostet.
your-habit = Deine Gewohnheit: { $habit }. Sie führte zu { $count } deiner letzten Fehler, mehr als bei deiner Spielstärke üblich.
no-error = Der Coach hat keinen Fehlzug gefunden.

score-chart = Erwartete Endpunktzahl
outlook-chart = Wie sicher das Spiel war
lost = verloren
safe = sicher
explain-playouts = Der Coach prüft jeden Fehler, indem er von dort über hundertmal weiterspielt.
explain-accuracy = Die Genauigkeit ist 100 % ohne Fehlzüge und nahe 0 % bei zufälligen Zügen.

spawn-can-end-game = Beim Zug { $played } kann eine neue Kachel auf einem markierten Feld das Spiel beenden.
leaves-corner = Der Zug { $played } holt die { $tile } aus ihrer Ecke.
misses-corner = Der Zug { $played } bringt die { $tile } nicht in eine Ecke, ein anderer schon.
misses-edge = Der Zug { $played } lässt die { $tile } in der Mitte, weit weg von jeder Ecke.
misses-merge = Der Zug { $played } verschmilzt die { $tile }-Kacheln nicht, und sie liegen nicht mehr in einer Linie.
walls-in-tile = Nach dem Zug { $played } ist die markierte { $tile } von größeren Kacheln eingeschlossen.
breaks-chain = Der Zug { $played } lässt die { $smaller } von der { $larger } getrennt, obwohl sie nebeneinander liegen könnten.
leaves-row-loose =
    { $edge ->
       *[top] Der Zug { $played } lässt eine Lücke in der oberen Reihe, sodass die { $tile } und ihre Nachbarn verrutschen können.
        [bottom] Der Zug { $played } lässt eine Lücke in der unteren Reihe, sodass die { $tile } und ihre Nachbarn verrutschen können.
        [left] Der Zug { $played } lässt eine Lücke in der linken Spalte, sodass die { $tile } und ihre Nachbarn verrutschen können.
        [right] Der Zug { $played } lässt eine Lücke in der rechten Spalte, sodass die { $tile } und ihre Nachbarn verrutschen können.
    }
misses-pair = Der Zug { $played } reiht die { $tile }-Kacheln nicht zum Verschmelzen auf, ein anderer schon.
leaves-less-room =
    { $count ->
        [one] Der Zug { $played } lässt nur { $count } Feld frei, ein anderer schafft mehr Platz.
       *[other] Der Zug { $played } lässt nur { $count } Felder frei, ein anderer schafft mehr Platz.
    }
then-over = Nach dem Zug { $played } enden { $share } der Spiele binnen { $count } Zügen.
then-out-of-corner = Nach dem Zug { $played } liegt die größte Kachel in { $share } der Spiele { $count } Züge später in keiner Ecke.
then-apart = Nach dem Zug { $played } liegen die zwei größten Kacheln in { $share } der Spiele { $count } Züge später getrennt.
then-crowded = Nach dem Zug { $played } sind in { $share } der Spiele { $count } Züge später höchstens zwei Felder frei.
then-made = Nach dem Zug { $played } entsteht in { $share } der Spiele binnen { $count } Zügen eine neue { $tile }.
after-other = Nach dem Zug { $best } sind es { $share }.
after-the-best = Nach dem besten Zug sind es { $share }.

risking-the-end = das Spielende riskieren
leaving-the-corner = die Ecke verlassen
missing-the-corner = nicht in die Ecke ziehen
missing-a-merge = eine Verschmelzung verpassen
walling-in = eine Kachel einschließen
breaking-the-chain = große Kacheln getrennt lassen
leaving-the-row-loose = Lücken in der Hauptreihe lassen
missing-a-pair = gleiche Kacheln nicht aufreihen
leaving-less-room = zu wenig Platz lassen

practice = Training
find-the-best-move = Finde den besten Zug
from-your-deck = Hier hast du einmal einen Fehlzug gemacht. Das Brett kann gedreht oder gespiegelt sein.
from-a-made-game =
    { $level ->
        [beginner] Von deinen Fehlzügen ist gerade keiner zu wiederholen, darum hat der Coach diese Stellung für Anfänger erfunden.
        [regular] Von deinen Fehlzügen ist gerade keiner zu wiederholen, darum hat der Coach diese Stellung für Geübte erfunden.
        [strong] Von deinen Fehlzügen ist gerade keiner zu wiederholen, darum hat der Coach diese Stellung für Könner erfunden.
       *[coach] Von deinen Fehlzügen ist gerade keiner zu wiederholen, darum hat der Coach diese Stellung erfunden.
    }
beware-of = Der Coach hat diese Stellung erfunden. Vermeide diese Gewohnheit: { $habit }.
from-this-game = Das ist das Brett vor Zug { $number }.
game-goes-on = Das Spiel geht weiter. Dies ist Zug { $number } von { $all }.
looking-for-a-position = Suche eine Stellung…
right-answer = Richtig!
comes-back-soon = Diese Stellung siehst du bald wieder.
now-in-practice = Diese Stellung ist jetzt in deinem Training.
show-the-answer = Lösung zeigen
now-learned = Diese Stellung hast du gelernt.
next-position = Weiter
skip = Überspringen
practice-count = { $due } zu wiederholen, { $learned } gelernt

lessons = Lektionen
lesson = Lektion
next-lesson = Nächste Lektion
lesson-finished = geschafft
lesson-not-finished = offen
lessons-finished = { $done } von { $all } geschafft
positions = Stellungen
moves-left = Züge übrig
start-over = Von vorn

merging-name = Ziehen und verschmelzen
corner-name = Eine Ecke
full-row-name = Die Reihe füllen
chain-name = Eine geordnete Kette
merging-down-name = Die Kette verschmelzen
forced-move-name = Ein erzwungener Zug
corner-back-name = Die Ecke zurückholen
second-row-name = Die zweite Reihe
short-column-name = Eine Spalte senken
aiming-name = Gezielt verschmelzen

merging-tip = Ein Zug schiebt jede Kachel so weit wie möglich. Treffen sich zwei gleiche Kacheln, verschmelzen sie zu einer.
corner-tip = In einer Ecke ist deine größte Kachel den kleinen nicht im Weg. Züge nach links und oben holen sie nie aus der Ecke oben links.
full-row-tip = Eine volle Reihe ohne gleiche Nachbarn kann nicht seitlich rutschen. Gilt das für die obere, ist auch der Zug nach rechts sicher.
chain-tip = Halte die obere Reihe geordnet, von groß nach klein. Ist eine Kachel darin zu klein, verschmilz sie mit einer gleichen von unten.
merging-down-tip = Mach jede Kachel der oberen Reihe halb so groß wie die davor. Mit einer weiteren, die der letzten gleicht, verschmilzt du dann die ganze Reihe.
forced-move-tip = Sind links und oben blockiert, such einen Zug, der die Ecke in Ruhe lässt. Gibt es keinen, zieh weg und sofort zurück.
corner-back-tip = Füll die Spalte unter deiner größten Kachel und schaff Platz in der linken Spalte. Dann holt ein Zug nach unten die kleine Kachel aus der Ecke, und einer nach links bringt die große hinein.
second-row-tip = Lass die Kette am Ende der oberen Reihe wenden und in der zweiten zurücklaufen. Deren größte Kachel liegt dann unter der, mit der sie verschmilzt.
short-column-tip = Die letzte Kachel der oberen Reihe hat einen Zwilling eine Spalte weiter. Kann nur die letzte Spalte nach unten, bringt der Zug sie neben ihn.
aiming-tip = Ein Paar verschmilzt zu der Seite hin, zu der du ziehst. Wähle die Seite, die die neue Kachel unter ihren Zwilling bringt.

make-tile = Erreiche { $tile }
make-in-corner = Erreiche { $tile } und halte die Ecke
end-in-corner = Am Ende: die { $tile } in der Ecke oben links
fill-the-row = Füll die obere Reihe ohne gleiche Nachbarn
order-the-row = Füll die obere Reihe von groß nach klein

exercise-solved = Gut gemacht!
lesson-solved = Du hast diese Lektion geschafft.
left-the-corner = Die { $tile } hat ihre Ecke verlassen
out-of-moves = Züge verbraucht
try-this = Versuch es { $direction }.
no-way-from-here = Mit den übrigen Zügen ist das Ziel nicht zu erreichen. Fang von vorn an.
lesson-spawns = In Lektionen ist die neue Kachel immer eine 2, so weit unten und rechts wie möglich.

endgames = Endspiele
endgame-won = gewonnen
snake-formation = Schlange bis zur { $tile }
rows-formation = Reihen mit Lücke
hook-formation = Schlange bis in Reihe 3
block-formation = Block in der Ecke
tile-to-make = Zielkachel
free-cells = Freie Felder
solving = Endspiel wird gelöst… { $percent } %
endgame-goal = Bilde eine zweite { $tile } neben der ersten
endgame-made = Du hast die zweite { $tile } gebildet!
endgame-lost = Keine Chance mehr
endgame-rule = Die großen Kacheln müssen bleiben, wo sie sind. Die Chancen sind exakt und setzen perfektes Spiel voraus.
would-shift-wall = Der Zug { $direction } würde die großen Kacheln bewegen.
chance-now = Chance
given-away = Verschenkt
gave-nothing-away = Der Zug { $played } war optimal, mit einer Chance von { $chance }.
gave-away = Der Zug { $played } hat { $loss } verschenkt: Die Chance lag danach bei { $chance }, beim Zug { $best } bei { $better }.
chances-of-last-move = Die Chancen bei deinem letzten Zug:
chances-of-next-move = Die Chancen bei diesem Zug:

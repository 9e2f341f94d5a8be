current-game = läuft
state-won = gewonnen
state-over = vorbei
state-lost = verloren
state-unfinished = offen
no-games = Du hast noch kein Spiel gespielt.

find = Suchen
search = Suche
search-placeholder = Name, Datum, Größe, Kachel
show = Zeigen
all-games = Alle
won-games = Gewonnen
lost-games = Verloren
unfinished-games = Offen
unassisted = Ohne Hilfe
sort-by = Sortierung
newest = Neueste
oldest = Älteste
show-all = Alle zeigen
nothing-found = Keine passenden Spiele.

deleted-games = Gelöschte Spiele
deleted = Gelöscht. Es bleibt { $count } Tage unter „Gelöschte Spiele“.
deleted-for-good = Endgültig gelöscht.
no-room-question = In „Gelöschte Spiele“ ist kein Platz für dieses Spiel, du kannst es also nicht wiederherstellen. Deine Rekorde bleiben erhalten.
nothing-deleted = Ein Spiel, das du löschst, bleibt { $count } Tage hier.
days-left =
    { $count ->
        [one] noch { $count } Tag
       *[other] noch { $count } Tage
    }
delete-all = Alle löschen
empty-title = Endgültig löschen?
empty-question =
    { $count ->
        [one] { $count } Spiel wird endgültig gelöscht. Deine Rekorde bleiben erhalten.
       *[other] { $count } Spiele werden endgültig gelöscht. Deine Rekorde bleiben erhalten.
    }
bring-back = Zurückholen
brought-back = Zurückgeholt.
playing-elsewhere = Das Spiel ist in einem anderen Fenster geöffnet und wurde darum nicht gelöscht.

other-rules = Andere Regeln
games-finished = Spiele beendet
games-unfinished = Offen
mean-score = Punkteschnitt
win-rate = Siegquote
best-games = Beste Spiele
top-tiles = Größte Kacheln
scores-over-time = Punkteverlauf
no-finished-games = Bring ein Spiel zu Ende, um die Diagramme zu sehen.
a-win-is = Als Sieg zählt hier, { $tile } zu erreichen, auch in Spielen mit anderem Ziel.
by-week = Woche für Woche
week-of = Woche ab
explain-weeks = Für den Punkteschnitt zählen beendete Spiele, für die Genauigkeit Spiele ohne Hilfe, die du analysiert hast.
commonest-mistake = Dein häufigster Fehlzug: { $habit } ({ $count }-mal in deinen Analysen).
review-for-accuracy = Analysiere ein Spiel, um deine Genauigkeit und deinen häufigsten Fehlzug zu sehen.

export = Alles exportieren
import = Importieren
importing = Import läuft: { $percent }
exported = Alles ist in { $file } (Spiele und Spielstände: { $count })
export-downloaded = Alles ist in deinen Downloads, als { $file } (Spiele und Spielstände: { $count })
imported-counts = Importiert. Neue Spiele und Spielstände: { $added }. Aktualisiert: { $updated }. Schon vorhanden: { $known }.
deleted-there = Nach „Gelöschte Spiele“ verschoben, weil du sie anderswo gelöscht hast: { $count }.
still-deleted = Ausgelassen, weil du sie gelöscht hast: { $count }.
games-missing = Spiele, die in den Rekorden stehen, deren Dateien aber fehlten: { $count }. Importiere den ganzen Export, um sie zu bekommen.
did-not-fit = Die ältesten Spiele hatten keinen Platz ({ $count }). Ihre Rekorde wurden importiert. Behalte den Export, denn nur er enthält ihre Züge.
passed-over = Übersprungene Dateien, die nicht zu einem Export gehören ({ $count }): { $names }
not-imported = Nicht importiert: { $cause }
nothing-imported = Es wurde nichts importiert, und hier hat sich nichts geändert.
import-unfinished = Der Import wurde nicht abgeschlossen. Nichts ist verloren, und du kannst erneut importieren.
storage-at-risk = Dieser Browser könnte deine Spiele löschen. Exportiere sie unter „Meine Spiele“ oder füg diese Seite zum Startbildschirm hinzu und spiel dort.

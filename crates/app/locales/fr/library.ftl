current-game = en cours
state-won = gagnée
state-over = terminée
state-lost = perdue
state-unfinished = inachevée
no-games = Vous n’avez pas encore joué de partie.

find = Chercher
search = Recherche
search-placeholder = nom, date, taille ou tuile
show = Afficher
all-games = Toutes
won-games = Gagnées
lost-games = Perdues
unfinished-games = Inachevées
unassisted = Non assistées
sort-by = Trier par
newest = Plus récentes
oldest = Plus anciennes
show-all = Tout afficher
nothing-found = Aucune partie ne correspond.

deleted-games = Parties supprimées
deleted = Supprimée. Elle reste { $count } jours dans « Parties supprimées ».
deleted-for-good = Supprimée définitivement.
no-room-question = Il n’y a pas de place pour garder cette partie dans Parties supprimées : vous ne pourrez pas la restaurer. Vos records sont conservés.
nothing-deleted = Une partie que vous supprimez reste ici { $count } jours.
days-left =
    { $count ->
        [one] encore { $count } jour
       *[other] encore { $count } jours
    }
delete-all = Tout supprimer
empty-title = Supprimer pour de bon ?
empty-question =
    { $count ->
        [one] { $count } partie sera supprimée définitivement. Vos records sont conservés.
       *[other] { $count } parties seront supprimées définitivement. Vos records sont conservés.
    }
bring-back = Restaurer
brought-back = Restaurée.
playing-elsewhere = Cette partie est ouverte dans une autre fenêtre : elle n’a donc pas été supprimée.

other-rules = Autres règles
games-finished = Terminées
games-unfinished = Inachevées
mean-score = Score moyen
win-rate = % de victoires
best-games = Meilleures parties
top-tiles = Tuiles max
scores-over-time = Évolution des scores
no-finished-games = Terminez une partie pour voir les graphiques.
a-win-is = Ici, gagner signifie former { $tile }, même dans les parties qui avaient un autre objectif.
by-week = Semaine par semaine
week-of = Semaine du
explain-weeks = Le score moyen porte sur les parties terminées. La précision porte sur les parties non assistées dont vous avez fait le bilan.
commonest-mistake = Votre erreur la plus fréquente : { $habit } ({ $count } fois dans vos bilans).
review-for-accuracy = Faites le bilan d’une partie pour voir votre précision et votre erreur la plus fréquente.

export = Tout exporter
import = Importer
importing = Import en cours : { $percent }
exported = Tout est dans { $file } (parties et sauvegardes : { $count })
export-downloaded = Tout est dans vos téléchargements, sous le nom { $file } (parties et sauvegardes : { $count })
imported-counts = Import terminé. Nouvelles parties et sauvegardes : { $added }. Mises à jour : { $updated }. Déjà présentes : { $known }.
deleted-there = Déplacées dans Parties supprimées, car vous les avez supprimées ailleurs : { $count }.
still-deleted = Ignorées, car vous les avez supprimées : { $count }.
games-missing = Parties qui figurent dans les records, mais dont les fichiers manquaient : { $count }. Importez l’export entier pour les récupérer.
did-not-fit = Les parties les plus anciennes n’ont pas tenu ({ $count }). Leurs records sont importés. Gardez l’export : lui seul contient leurs coups.
passed-over = Fichiers ignorés car ils ne font pas partie d’un export ({ $count }) : { $names }
not-imported = Non importé : { $cause }
nothing-imported = Rien n’a été importé, et rien n’a changé ici.
import-unfinished = L’import ne s’est pas terminé. Rien n’est perdu, et vous pouvez importer à nouveau.
storage-at-risk = Ce navigateur peut effacer vos parties. Exportez-les depuis « Mes parties », ou ajoutez cette page à votre écran d’accueil et jouez de là.

score = Score
best = Record
best-score = Meilleur score
without-undo = Sans annuler
top-tile = Tuile max
moves = Coups
time = Temps
clock = Chrono
time-left = Temps restant
undos-left = Annul. dispo.
undos = Annulations
seed = Graine
id = ID
assisted = Assistée
status = État
board = Grille

up = Haut
down = Bas
left = Gauche
right = Droite
undo = Annuler
redo = Rétablir

swipe-to-play = Balayez : tout glisse et les tuiles égales fusionnent.
press-to-play = Les flèches font glisser les tuiles. Les tuiles égales fusionnent.
first-goal = Fusionnez les tuiles égales jusqu’à { $tile }.
blitz-goal = Marquez un maximum de points avant la fin du temps.
next-goal = C’est gagné. Objectif suivant : { $tile }.
largest-tile = Vous avez formé la plus grosse tuile possible.
no-move-left = Il ne reste aucun coup.
time-is-up = Le temps est écoulé.
ten-seconds-left = Plus que dix secondes !
started = Nouvelle partie, graine { $seed }.
resumed = Reprise au coup { $number }.
undo-goes-back = Votre dernière partie est conservée. « Annuler » y revient.
target-out-of-reach = Impossible de former { $target } sur cette grille. La plus grosse tuile possible est { $ceiling }.
you-made = Vous avez formé { $tile }.
new-best = Nouveau meilleur score !

you-win = Gagné !
keep-going = Continuer
play-again = Rejouer
game-over = Partie terminée
out-of-time = Temps écoulé
won-and-over = Partie terminée : gagnée
new-record = Nouveau record !
first-game = Votre première partie avec ces règles : { $rules }.
best-of = La meilleure de vos { $count } parties.
place-of = La { $place }e meilleure de vos { $count } parties.
not-ranked = Les parties assistées ne sont pas classées.
left-corner = Votre { $tile } a quitté le coin au coup { $number } et n’y est jamais revenu.
never-in-corner = Votre { $tile } n’a jamais été dans un coin. Essayez d’y garder votre plus grosse tuile.
safer-move = Au dernier coup, jouer { $direction } aurait prolongé la partie.
held-corner =
    { $count ->
        [one] Vous avez gardé votre { $tile } dans un coin au dernier coup.
       *[other] Vous avez gardé votre { $tile } dans un coin pendant les { $count } derniers coups.
    }

fours = { $percent } % de 4
chained = chaîne
to-target = objectif { $tile }

empty-cell = vide
wall-cell = mur
row = Rangée { $number } : { $cells }.
cell-at = rangée { $row }, colonne { $col }
blocked = Rien ne peut bouger { $direction }.
moved = Coup { $direction }.
merged = Vous formez { $tiles }, pour { $points } points.
spawned = Nouveau { $tile } en rangée { $row }, colonne { $col }.
undone = Coup annulé. Le score est de { $score }.
redone = Coup rétabli. Le score est de { $score }.
nothing-to-undo = Rien à annuler.
no-undo-in-blitz = En Blitz, on ne peut pas annuler.
nothing-to-redo = Rien à rétablir.

plain-help =
    Chaque coup fait tout glisser. Deux tuiles égales qui se rencontrent fusionnent.
    U D L R, ou up down left right : jouer. Une ligne peut avoir plusieurs coups.
    undo, redo : annuler un coup, ou le rétablir.
    new, ou new GRAINE : commencer une autre partie. Celle-ci est conservée.
    save NOM, load NOM, saves : sauvegarder une copie, en reprendre une, les lister.
    board : afficher la grille. Un point est une case vide.
    status : le score, le temps et les règles.
    stats : vos records avec ces règles.
    result : quelques lignes sur cette partie, à coller dans une discussion.
    hint : le meilleur coup. Après un indice, la partie n’établit plus de record.
    hints : activer ou désactiver l’indice à chaque coup.
    quit : quitter. La partie reprendra la prochaine fois.
not-understood = « { $text } » n’est ni un coup ni une commande. Tapez help pour voir la liste.
type-the-new-tile = Où la nouvelle tuile est-elle apparue ? Tapez sa rangée, sa colonne, et 2 ou 4, par exemple : { $row } { $col } 2
tile-comes-first = Tapez d’abord où la nouvelle tuile est apparue, ou tapez undo.
no-tile-awaited = Une nouvelle tuile ne peut être saisie qu’après un coup, dans une partie que vous suivez.
save-line =
    { $score ->
        [one] { $name } : { $score } point, { $rules }, { $when }
       *[other] { $name } : { $score } points, { $rules }, { $when }
    }

daily = Défi du jour
daily-of = Défi du { $date }
retry-of = Nouvel essai { $date }
daily-begun = Défi du { $date }. Cet essai est votre résultat pour ce jour.
retry-begun = Nouvel essai du défi du { $date }. Seul votre premier résultat compte.
calendar = Calendrier
streak = Jours de suite
longest-streak = Série record
days-played = Jours joués
not-played = pas encore joué
too-late-for-streak = non joué, et trop tard pour les jours de suite
retry = Réessayer
last-month = Précédent
next-month = Suivant
play-first-title = Le jouer d’abord ?
play-first-question = C’est le défi du { $date }, que vous n’avez pas joué. Le regarder vous dévoilerait ses tuiles. Si vous jouez d’abord, ce replay est conservé dans « Parties précédentes » et vous pourrez ensuite le comparer au vôtre.
play-first = Jouer d’abord
their-game = La sienne
your-game = La vôtre

splits = Chrono et splits
fastest = Plus rapide sans annuler
in-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
made-in = { $tile } en { $time }, au coup { $number }.
made-in-beside-best = { $tile } en { $time } ({ $gap } sur votre record), au coup { $number }.
to-beat = Votre meilleur temps pour { $tile } est de { $time }.
fastest-yet = C’est votre meilleur temps.

set-up-board = Composer une grille
editor-help = Choisissez une tuile par case, ou collez une grille.
analyse = Analyser
follow = Suivre
play-board = Jouer
size = Taille
double = Doubler
clear = Effacer
discard-title = Abandonner cette grille ?
discard = Abandonner
board-needs-tile = Posez d’abord une tuile sur la grille.
following = Suivi
two-or-four = 2 ou 4 ?
make-the-same-move = Jouez le même coup que dans votre autre partie.
tap-the-new-tile = Touchez la case de la nouvelle tuile, puis choisissez 2 ou 4.
point-at-the-new-tile = Où est la nouvelle tuile ? Cliquez sur sa case ou allez-y avec les flèches, puis choisissez 2 ou 4. Ici : rangée { $row }, colonne { $col }.
no-autoplay-when-following = Le coach ne peut pas jouer cette partie : ses nouvelles tuiles viennent d’une autre appli.
move-refused = Cette tuile ne peut pas apparaître là.

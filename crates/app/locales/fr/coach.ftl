hint = Indice
autoplay = Jeu auto
stop = Arrêter
keep-hints = Avec ou sans indices
hints-are-off = Indices désactivés.
assist-title = Demander au coach ?
assist-question = Cette partie sera marquée comme assistée et ne pourra plus établir de record. Ceux qu’elle a déjà établis sont conservés.
now-assisted = Cette partie est désormais marquée comme assistée et ne peut plus établir de record.
thinking = Réflexion…
best-is = Meilleur coup : { $direction }.
equally-good = Les coups { $directions } se valent.
any-move-will-do = Les quatre coups se valent.
about-as-good =
    { $count ->
        [one] À peu près aussi bon : { $directions }.
       *[other] À peu près aussi bons : { $directions }.
    }
chance-of =
    { $level ->
        [beginner] Un débutant a { $chance } de chances de former { $goal }.
        [regular] Un habitué a { $chance } de chances de former { $goal }.
        [strong] Un expert a { $chance } de chances de former { $goal }.
       *[coach] Le coach a { $chance } de chances de former { $goal }.
    }
autoplaying = Jeu auto, { $speed }. Une touche ou un balayage vous rend la main.
autoplaying-to = Jeu auto jusqu’à { $tile }, { $speed }. Une touche ou un balayage vous rend la main.
autoplay-until = Jeu auto jusqu’à
the-end = La fin
autoplay-speed = Vitesse du jeu auto : { $speed }
your-move = À vous de jouer.

level = Niveau
level-question = Le meilleur coup pour une machine est souvent mauvais pour un humain : le coach adapte donc ses conseils à votre niveau. Un débutant marque environ 4000 points, un habitué 12 000 et un expert 40 000. « Auto » choisit le niveau d’après vos dix dernières parties.
auto-level = Auto : { $name }
beginner-level = débutant
regular-level = habitué
strong-level = expert
coach-level = coach

best-move = meilleur
good-move = bon
inaccuracy = imprécision
mistake-move = faute
blunder = gaffe
blocked-move = bloqué

review = Bilan
nothing-to-review = Cette partie n’a pas encore de coups pour un bilan.
reviewing = Bilan en cours… { $percent } %
accuracy = Précision
key-moments = Moments clés
key-moment = Moment clé
see-the-moves = Voir les coups
work-on-it = S’entraîner
summary = Résumé
try-again = Réessayer
show-me = Montrez-moi
how-lines-go = Après le premier coup, le coach continue. Les nouvelles tuiles ne sont ni chanceuses ni malchanceuses.
move-number = Coup { $number }
position-before = Avant
after-played = Joué : { $move }
after-best = Meilleur : { $move }
after-worse = Moins bon : { $move }
marked = marquée

played-best = Le coup { $played } était aussi bon que tout autre.
played-good = Le coup { $played } était à peu près aussi bon que le coup { $best }.
was-better = Le coup { $best } était meilleur.
probably-better = Le coup { $best } était sans doute meilleur.
cost-in-points = Ce coup a coûté environ { $count } points.
cost-in-percent = Ce coup a coûté environ { $share } du reste de la partie.
lost-at-once = La partie s’est terminée là.
lost-later =
    { $count ->
        [one] La partie s’est terminée { $count } coup plus tard.
       *[other] La partie s’est terminée { $count } coups plus tard.
    }

not-over = Cette partie n’est pas terminée.
at-its-best = Avant le coup { $number }, vous alliez vers environ { $count } points. Ce ne fut plus jamais aussi haut.
went-downhill = Votre position n’a plus jamais été aussi bonne qu’avant le coup { $number }.
lost-by-play =
    { $count ->
        [one] Cette faute vous a coûté la partie.
       *[other] À partir de là, { $count } fautes vous ont coûté la partie.
    }
lost-by-both =
    { $count ->
        [one] Ce fut votre dernière faute, et elle n’explique qu’une partie de la défaite.
       *[other] À partir de là, vous avez fait { $count } fautes, mais elles n’expliquent qu’une partie de la défaite.
    }
lost-by-luck = Aucun coup n’a perdu cette partie à lui seul.
your-habit = Votre habitude : { $habit }. Elle a causé { $count } de vos fautes récentes, plus que d’ordinaire à votre niveau.
no-error = Le coach n’a trouvé aucune erreur.

score-chart = Score final attendu
outlook-chart = Sûreté de la partie
lost = perdue
safe = sûre
explain-playouts = Le coach vérifie chaque faute en jouant la suite plus de cent fois.
explain-accuracy = La précision est de 100 % sans erreur, et proche de 0 % pour des coups au hasard.

spawn-can-end-game = Après le coup { $played }, une nouvelle tuile sur une case marquée peut mettre fin à la partie.
leaves-corner = Le coup { $played } sort le { $tile } de son coin.
misses-corner = Le coup { $played } ne met pas le { $tile } dans un coin, mais un autre le fait.
misses-edge = Le coup { $played } laisse le { $tile } au milieu, loin de tout coin.
misses-merge = Le coup { $played } manque la fusion des { $tile }, qui ne sont plus alignés.
walls-in-tile = Après le coup { $played }, le { $tile } marqué est enfermé par de plus grosses tuiles.
breaks-chain = Le coup { $played } laisse le { $smaller } à l’écart du { $larger }, alors qu’ils pourraient être côte à côte.
leaves-row-loose =
    { $edge ->
       *[top] Le coup { $played } laisse un trou dans la rangée du haut : le { $tile } et ses voisins peuvent glisser.
        [bottom] Le coup { $played } laisse un trou dans la rangée du bas : le { $tile } et ses voisins peuvent glisser.
        [left] Le coup { $played } laisse un trou dans la colonne de gauche : le { $tile } et ses voisins peuvent glisser.
        [right] Le coup { $played } laisse un trou dans la colonne de droite : le { $tile } et ses voisins peuvent glisser.
    }
misses-pair = Le coup { $played } n’aligne pas les { $tile } pour les fusionner, mais un autre le fait.
leaves-less-room =
    { $count ->
        [one] Le coup { $played } ne laisse que { $count } case vide, alors qu’un autre fait plus de place.
       *[other] Le coup { $played } ne laisse que { $count } cases vides, alors qu’un autre fait plus de place.
    }
then-over = En jouant { $played }, { $share } des parties finissent dans les { $count } coups.
then-out-of-corner = En jouant { $played }, dans { $share } des parties la plus grande tuile est hors du coin { $count } coups plus tard.
then-apart = En jouant { $played }, dans { $share } des parties les deux plus grandes tuiles sont séparées { $count } coups plus tard.
then-crowded = En jouant { $played }, dans { $share } des parties il reste au plus deux cases vides { $count } coups plus tard.
then-made = En jouant { $played }, { $share } des parties forment un nouveau { $tile } dans les { $count } coups.
after-other = En jouant { $best }, c’est { $share }.
after-the-best = Avec le meilleur coup, c’est { $share }.

risking-the-end = risquer la fin de la partie
leaving-the-corner = quitter le coin
missing-the-corner = rester hors du coin
missing-a-merge = manquer une fusion
walling-in = enfermer une tuile
breaking-the-chain = séparer les grosses tuiles
leaving-the-row-loose = trouer la rangée principale
missing-a-pair = ne pas aligner les paires
leaving-less-room = laisser trop peu de place

practice = Entraînement
find-the-best-move = Trouvez le meilleur coup
from-your-deck = Vous avez déjà fait une erreur ici. La grille peut être tournée ou en miroir.
from-a-made-game =
    { $level ->
        [beginner] Aucune de vos erreurs n’est à revoir pour l’instant : le coach a donc créé cette position pour un débutant.
        [regular] Aucune de vos erreurs n’est à revoir pour l’instant : le coach a donc créé cette position pour un habitué.
        [strong] Aucune de vos erreurs n’est à revoir pour l’instant : le coach a donc créé cette position pour un expert.
       *[coach] Aucune de vos erreurs n’est à revoir pour l’instant : le coach a donc créé cette position.
    }
beware-of = Le coach a créé cette position. L’habitude à éviter : { $habit }.
from-this-game = Voici la grille avant le coup { $number }.
game-goes-on = La partie continue. Voici le coup { $number } sur { $all }.
looking-for-a-position = Recherche d’une position…
right-answer = Exact !
comes-back-soon = Vous reverrez bientôt cette position.
now-in-practice = Cette position a été ajoutée à votre entraînement.
show-the-answer = Voir réponse
now-learned = Cette position est acquise.
next-position = Suivante
skip = Passer
practice-count =
    { $learned ->
        [one] { $due } à revoir, { $learned } acquise
       *[other] { $due } à revoir, { $learned } acquises
    }

lessons = Leçons
lesson = Leçon
next-lesson = Leçon suivante
lesson-finished = terminée
lesson-not-finished = non terminée
lessons-finished = Terminées : { $done } sur { $all }
positions = Positions
moves-left = Coups restants
start-over = Recommencer

merging-name = Glisser et fusionner
corner-name = Un coin
full-row-name = Remplir la rangée
chain-name = Une chaîne ordonnée
merging-down-name = Fusionner la chaîne
forced-move-name = Un coup forcé
corner-back-name = Reprendre le coin
second-row-name = La deuxième rangée
short-column-name = Descendre une colonne
aiming-name = Viser une fusion

merging-tip = Un coup fait glisser chaque tuile aussi loin que possible. Deux tuiles égales qui se rencontrent fusionnent.
corner-tip = Dans un coin, votre plus grosse tuile ne gêne pas les petites. Gauche et Haut ne la sortent jamais du coin en haut à gauche.
full-row-tip = Une rangée pleine sans voisines égales ne peut pas glisser de côté. Quand celle du haut est ainsi, Droite est aussi sans risque.
chain-tip = Gardez la rangée du haut en ordre décroissant. Si une tuile y est trop petite, fusionnez-la avec une tuile égale venue du dessous.
merging-down-tip = Dans la rangée du haut, chaque tuile doit valoir la moitié de la précédente. Une de plus, égale à la dernière, fait alors fusionner toute la rangée.
forced-move-tip = Si Gauche et Haut sont bloqués, cherchez un coup qui ne touche pas au coin. S’il n’y en a pas, écartez-vous et revenez aussitôt.
corner-back-tip = Remplissez la colonne sous votre plus grosse tuile et faites de la place dans celle de gauche. Bas sort alors la petite tuile du coin, et Gauche y amène la grosse.
second-row-tip = Faites tourner la chaîne au bout de la rangée du haut, puis revenir par la deuxième. Sa plus grande tuile est alors sous celle avec qui elle fusionnera.
short-column-tip = La dernière tuile du haut a une jumelle dans la colonne voisine. Si seule la dernière colonne peut descendre, elle tombe à côté de sa jumelle.
aiming-tip = Une paire fusionne du côté où vous jouez. Choisissez le côté qui place la nouvelle tuile sous sa jumelle.

make-tile = Formez { $tile }
make-in-corner = Formez { $tile } en gardant le coin
end-in-corner = Finissez avec le { $tile } en haut à gauche
fill-the-row = Rangée du haut pleine sans voisines égales
order-the-row = Rangée du haut pleine et décroissante

exercise-solved = Bravo !
lesson-solved = Vous avez terminé cette leçon.
left-the-corner = Le { $tile } a quitté son coin
out-of-moves = Coups épuisés
try-this = Essayez { $direction }.
no-way-from-here = Les coups restants ne permettent pas d’atteindre l’objectif. Recommencez.
lesson-spawns = Dans les leçons, la nouvelle tuile est toujours un 2, le plus en bas et à droite possible.

endgames = Finales
endgame-won = gagnée
snake-formation = Serpent jusqu’à { $tile }
rows-formation = Rangées avec un trou
hook-formation = Serpent sur 3 rangées
block-formation = Bloc dans le coin
tile-to-make = Tuile à former
free-cells = Cases libres
solving = Résolution de la finale… { $percent } %
endgame-goal = Formez un second { $tile } à côté du premier
endgame-made = Vous avez formé le second { $tile } !
endgame-lost = Plus aucune chance
endgame-rule = Les grosses tuiles doivent rester en place. Les chances sont exactes et supposent un jeu parfait.
would-shift-wall = Le coup { $direction } déplacerait les grosses tuiles.
chance-now = Chances
given-away = Cédé
gave-nothing-away = Le coup { $played } était le meilleur, avec { $chance } de chances.
gave-away = Le coup { $played } a cédé { $loss } : les chances étaient ensuite de { $chance }, contre { $better } en jouant { $best }.
chances-of-last-move = Les chances à votre dernier coup :
chances-of-next-move = Les chances pour ce coup :

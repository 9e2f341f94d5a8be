cannot-read = Impossible de lire { $file } : { $cause }
cannot-write = Impossible d’écrire { $file } : { $cause }
disk-full = Le disque est plein. Libérez de l’espace, par exemple en vidant la corbeille.
browser-full = Le stockage de ce navigateur est plein. Choisissez « Tout exporter » dans « Mes parties », puis supprimez des parties et videz « Parties supprimées ».
not-an-export = { $file } n’est pas un export de ce jeu : aucun fichier .2048 ne s’y trouve.
export-is-not-a-game = c’est un export de plusieurs parties : utilisez « Importer »
in-use = Cette partie est ouverte dans une autre fenêtre : une nouvelle partie a donc commencé ici.
forked = Cette partie a aussi été jouée dans une autre fenêtre : elle continue donc ici sur une copie. Les deux sont conservées.
caught-up = Cette partie a été poursuivie dans une autre fenêtre.
deleted-elsewhere = Cette partie a été supprimée. Elle reviendra si vous jouez un coup.
and-more = (Encore { $count } du même genre.)
missing = Le fichier de cette partie a disparu.
damaged = Le fichier { $file } est endommagé.
set-aside = Le fichier { $file } était endommagé. Il a été déplacé vers { $to }
copy-merged = { $file } était une seconde copie de l’un de vos fichiers. Son contenu a été repris, et la copie a été déplacée vers { $to }
newer = Le fichier { $file } vient d’une version plus récente du jeu et n’a pas été modifié.
too-large = { $file } dépasse la limite de { $limit }.
not-text = { $file }, ligne { $line } : ce n’est pas du texte en UTF-8. Enregistrez le fichier en UTF-8.
name-taken = Il existe déjà une sauvegarde nommée « { $name } ». Choisissez un autre nom.
no-such-save = Il n’y a pas de sauvegarde nommée « { $name } ».
unsaved = Non enregistré, nouvel essai en cours : { $cause }
keep-this-replay = La partie n’a pas été enregistrée. Gardez ce replay : « game2048 replay » l’ouvre.

at-line = { $file }, ligne { $line } : { $cause }
not-toml = ce n’est pas du TOML valide ({ $cause }).
unknown-name = le nom « { $name } » est inconnu. Les noms sont : { $names }.
bad-value = { $name } doit avoir l’une de ces valeurs, entre guillemets : { $names }.
keys-not-a-table = écrivez [keys] seul sur une ligne, et les commandes en dessous.
not-a-key = "{ $text }" n’est pas une touche. Écrivez les touches ainsi : "x", "f2" ou "ctrl+s".
key-twice = la touche { $key } est attribuée à deux commandes.

wayland-forbids = Wayland ne permet pas à un programme de faire cela à sa propre fenêtre. Essayez le menu de fenêtre du bureau, souvent sur Alt+Espace.
no-compositor = Une fenêtre ne peut être transparente que si un compositeur est actif.
window-refused = Le système n’a pas modifié la fenêtre : { $cause }
before-closing = Le texte ci-dessous est dans le presse-papiers. Collez-le en lieu sûr, puis quittez de nouveau.
on-the-clipboard = Le texte ci-dessous est dans le presse-papiers.
not-copied = Le navigateur n’a pas autorisé la copie.
copied-instead = Le navigateur n’a pas autorisé le partage : le résultat est donc dans le presse-papiers.
copy-by-hand = Copiez ceci :
solver-stopped = Le coach s’est arrêté ({ $cause }). Réessayez ou rechargez la page.
no-weights = Les données du coach n’ont pas pu être téléchargées ({ $cause }).
not-downloaded = Cette partie du jeu n’a pas pu être téléchargée ({ $cause }). Vérifiez la connexion, puis rechargez la page.
no-data = Sans ses données, le coach ne peut pas juger les coups. Vérifiez votre connexion et réessayez.

bad-seed = Une graine est un nombre entier de 0 à { $max }, et non « { $text } ».
not-a-number = « { $text } » n’est pas un nombre entier dans les limites permises
name-is-empty = Une sauvegarde doit avoir un nom.
name-too-long = Un nom peut avoir au plus { $count } caractères.
name-has-control = Un nom ne peut pas contenir de caractères de contrôle.
size-out-of-range = une grille fait 2 à 8 cases de large et 2 à 8 de haut, et non { $width }x{ $height }
size-malformed = écrivez la taille sous la forme largeur x hauteur, comme 5x3, ou un seul nombre pour un carré
bad-four-percent = les chances d’un 4 vont de 0 à 100 pour cent, et non { $value }
bad-target = l’objectif est une puissance de deux de 8 à 2^48, et non { $value }
too-many-walls = le maximum de murs sur un plateau { $size } est { $most }
bad-time-limit = une limite de temps va de 1 à 65535 secondes, pas { $value }

bad-link = Ce lien est endommagé
unknown-link-part = « { $part } » n’a pas de sens dans un lien.
link-has-no-seed = Le lien a des règles, mais pas de graine.
cannot-open = Ouverture impossible
no-such-file = Il n’y a pas de fichier « { $path } ».
no-file-picker = Aucun fichier n’a été choisi. Si aucun sélecteur n’est apparu, déposez le fichier sur la fenêtre ou tapez son chemin.
not-a-known-game = Ce n’est pas une partie dans un format pris en charge.
games-that-are-read = Les formats pris en charge sont les replays (qui commencent par r1. ou r2.), les fichiers .2048 de ce jeu, les replays texte de 2048verse (4x4-1_…) et les parties partagées du 2048 d’andstatus (.game2048.json).
boards-that-are-read = Vous pouvez aussi ouvrir une grille, écrite en rangées de nombres.
not-our-replay = ce n’est pas un replay commençant par r1. ou r2. : il lui faut donc son propre fichier
damaged-line = le JSON est illisible : { $cause }
no-replay-on-line = cette ligne n’a pas de replay ; retirez --each pour afficher des parties entières

moves-too-long = les coups dépassent la limite de 64 Mio
not-a-move = ligne { $line }, colonne { $column } : { $text } n’est pas un coup ; écrivez U, D, L, R ou up, down, left, right, undo, redo

place-in-line = ligne { $line }, case { $cell }
place-in-row = ligne { $line }, case { $cell } de la rangée { $row }
board-too-long = le texte de la grille dépasse la limite de 64 Kio
no-board = le texte ne contient pas de grille : écrivez des rangées comme « 2 0 / 0 4 »
cell-not-a-tile = { $at } : { $text } n’est pas une tuile ; écrivez une puissance de deux de 2 à 2^48, ou 0 pour une case vide
cell-is-blank = { $at } : cette case n’est pas renseignée et la grille n’est pas carrée ; écrivez 0 pour une case vide
cell-is-ambiguous = { $at } : un x est ambigu ; écrivez # pour un mur, ou 0 pour une case vide
row-is-ragged =
    { $count ->
        [one] { $at } : cette rangée a { $count } case, mais la première en a { $expected }
       *[other] { $at } : cette rangée a { $count } cases, mais la première en a { $expected }
    }
several-boards = la ligne { $line } commence une seconde grille ; donnez une seule grille, sans rien entre ses rangées
bad-json-board = { $at } : écrivez une grille JSON sous forme de tableau de rangées, comme [[2,0],[0,4]]
board-is-empty = la grille n’a aucune tuile : aucun coup ne serait jamais possible
two-readings = cela peut se lire de deux façons ; écrivez celle que vous voulez : « { $one } » ou « { $other } »
damaged-saved-game = la partie enregistrée est endommagée : { $cause }

replay-too-long = le replay dépasse la limite de 64 Mio
not-a-replay = ce n’est pas un replay : un replay commence par « r1. », « r2. » ou « r3. »
replay-is-newer = le replay est au format { $format }, qui demande une version plus récente du jeu
replay-character = le replay contient { $character }, mais seuls des lettres, des chiffres, « - » et « _ » peuvent suivre son point
replay-damaged = le replay est tronqué ou modifié : recopiez-le en entier
replay-invalid = le replay ne décrit pas une partie valide
replay-blocked = le coup { $number } ({ $direction }) du replay est bloqué : ce n’est donc pas une vraie partie
replay-bad-move = le coup { $number } du replay est impossible : { $cause }
spawn-blocked = rien ne peut bouger dans cette direction
spawn-taken = la case de la nouvelle tuile, en rangée { $row } et colonne { $col }, est occupée
spawn-outside = la case de la nouvelle tuile est hors de la grille
spawn-bad-tile = une nouvelle tuile est un 2 ou un 4, et non { $tile }

game-too-long = la partie dépasse la limite de 64 Mio
game-cut-off = la partie est tronquée au coup { $number } : recopiez-la en entier
game-character = le coup { $number } contient { $character }, qu’aucun replay de 2048verse ne contient ; le texte a peut-être été enregistré dans un autre encodage
two-encodings = le replay donne une partie en UTF-8 et une autre en Latin-1 : collez plutôt son texte
damaged-shared-game = la partie partagée est endommagée : { $cause }
game-not-a-move = le coup { $number } n’est pas un glissement suivi d’une seule nouvelle tuile
bad-opening = les tuiles de départ ne conviennent pas à la grille
illegal-move = le coup { $number } est illégal : { $cause }
chained-merge = au coup { $number }, une tuile fusionne deux fois : les parties avec l’option allowResultingTileToMerge d’andstatus ne sont pas prises en charge
more-follows = le texte après le coup { $number } peut être une autre partie, d’autres coups ou de simples mots : donnez une seule partie, sur une ligne, sans rien après
other-end = les coups mènent à « { $reached } », mais le fichier dit qu’ils aboutissent à « { $stated } »

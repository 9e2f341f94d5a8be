score = Pontos
best = Recorde
best-score = Máx. de pontos
without-undo = Sem desfazer
top-tile = Maior peça
moves = Jogadas
time = Tempo
clock = Relógio
time-left = Resta
undos-left = Desfazer rest.
undos = Desfeitas
seed = Semente
id = ID
assisted = Com ajuda
status = Situação
board = Tabuleiro

up = Cima
down = Baixo
left = Esquerda
right = Direita
undo = Desfazer
redo = Refazer

swipe-to-play = Deslize para mover as peças. As iguais se juntam.
press-to-play = Aperte uma seta para deslizar as peças. As iguais se juntam.
first-goal = Junte peças iguais para formar { $tile }.
blitz-goal = Faça o máximo de pontos antes que o tempo acabe.
next-goal = Você venceu. Próxima: { $tile }.
largest-tile = Você formou a maior peça possível.
no-move-left = Não restam jogadas.
time-is-up = O tempo acabou.
ten-seconds-left = Faltam dez segundos!
started = Nova partida, semente { $seed }.
resumed = Retomada na jogada { $number }.
undo-goes-back = Sua última partida foi mantida. “Desfazer” volta a ela.
target-out-of-reach = Não dá para formar { $target } neste tabuleiro. A maior peça possível é { $ceiling }.
you-made = Você formou { $tile }.
new-best = Novo recorde de pontos!

you-win = Você venceu!
keep-going = Continuar
play-again = Jogar de novo
game-over = Fim de jogo
out-of-time = Fim do tempo
won-and-over = Fim de jogo: você venceu
new-record = Novo recorde!
first-game = Sua primeira partida com estas regras: { $rules }.
best-of = A melhor das suas { $count } partidas.
place-of = A { $place }ª melhor das suas { $count } partidas.
not-ranked = Partidas com ajuda não entram no ranking.
left-corner = Seu { $tile } saiu do canto na jogada { $number } e nunca mais voltou.
never-in-corner = Seu { $tile } nunca esteve em um canto. Tente manter sua maior peça em um deles.
safer-move = Na última jogada, mover { $direction } teria prolongado a partida.
held-corner =
    { $count ->
        [one] Você manteve seu { $tile } em um canto na última jogada.
       *[other] Você manteve seu { $tile } em um canto nas últimas { $count } jogadas.
    }

fours = { $percent }% de quatros
chained = cadeia
to-target = meta { $tile }

empty-cell = vazia
wall-cell = muro
row = Fileira { $number }: { $cells }.
cell-at = fileira { $row }, coluna { $col }
blocked = Nada pode se mover { $direction }.
moved = Jogada { $direction }.
merged = Formou { $tiles }, valendo { $points } pontos.
spawned = Novo { $tile } na fileira { $row }, coluna { $col }.
undone = Jogada desfeita. Pontos: { $score }.
redone = Jogada refeita. Pontos: { $score }.
nothing-to-undo = Nada para desfazer.
no-undo-in-blitz = No Blitz não dá para desfazer.
nothing-to-redo = Nada para refazer.

plain-help =
    Cada jogada desliza todas as peças. Duas iguais que se encontram se juntam.
    U D L R, ou up down left right: mover. Uma linha pode ter várias jogadas.
    undo, redo: desfazer uma jogada ou refazê-la.
    new, ou new SEMENTE: começar outra partida. Esta é mantida.
    save NOME, load NOME, saves: salvar uma cópia, continuar de uma, listá-las.
    board: mostrar o tabuleiro. Um ponto é uma casa vazia.
    status: os pontos, o tempo e as regras.
    stats: seus recordes com estas regras.
    result: algumas linhas sobre esta partida, para colar em um chat.
    hint: a melhor jogada. Após uma dica, a partida não pode bater recordes.
    hints: ativar ou desativar uma dica a cada jogada.
    quit: sair. A partida é retomada na próxima vez.
not-understood = “{ $text }” não é uma jogada nem um comando. Digite help para ver a lista.
type-the-new-tile = Onde a peça nova apareceu? Digite a fileira, a coluna e 2 ou 4, por exemplo: { $row } { $col } 2
tile-comes-first = Primeiro digite onde a peça nova apareceu, ou digite undo.
no-tile-awaited = Só é possível informar uma peça nova após uma jogada, em uma partida que você acompanha.
save-line = { $name }: { $score } pontos, { $rules }, { $when }

daily = Partida diária
daily-of = Diária { $date }
retry-of = Repetição { $date }
daily-begun = Partida diária de { $date }. Esta tentativa é o seu resultado do dia.
retry-begun = Repetição da partida diária de { $date }. Só o seu primeiro resultado conta.
calendar = Calendário diário
streak = Dias seguidos
longest-streak = Maior série
days-played = Dias jogados
not-played = ainda não jogada
too-late-for-streak = não jogada, e já não conta para os dias seguidos
retry = Repetir
last-month = Anterior
next-month = Próximo
play-first-title = Jogar primeiro?
play-first-question = Esta é a partida diária de { $date }, que você não jogou. Vê-la revelaria as peças dela. Se você jogar primeiro, este replay fica em “Partidas anteriores”, e depois você pode compará-lo com o seu.
play-first = Jogar primeiro
their-game = A outra
your-game = A sua

splits = Relógio e parciais
fastest = Mais rápido sem desfazer
in-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
made-in = { $tile } em { $time }, na jogada { $number }.
made-in-beside-best = { $tile } em { $time } ({ $gap } vs. seu recorde), na jogada { $number }.
to-beat = Seu melhor tempo para { $tile } é { $time }.
fastest-yet = É o seu melhor tempo.

set-up-board = Montar um tabuleiro
editor-help = Escolha uma peça para cada casa ou cole um tabuleiro.
analyse = Analisar
follow = Acompanhar
play-board = Jogar
size = Tamanho
double = Dobrar
clear = Limpar
discard-title = Descartar este tabuleiro?
discard = Descartar
board-needs-tile = Primeiro ponha uma peça no tabuleiro.
following = Acompanhar
two-or-four = 2 ou 4?
make-the-same-move = Faça a mesma jogada que na sua outra partida.
tap-the-new-tile = Toque onde a peça nova apareceu e escolha 2 ou 4.
point-at-the-new-tile = Onde a peça nova apareceu? Clique na casa ou vá até lá com as setas, e escolha 2 ou 4. Agora: fileira { $row }, coluna { $col }.
no-autoplay-when-following = O treinador não pode jogar esta partida, porque as peças novas vêm de outro app.
move-refused = Essa peça não pode aparecer aí.

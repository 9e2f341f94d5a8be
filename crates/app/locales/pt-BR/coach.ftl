hint = Dica
autoplay = Autojogo
stop = Parar
keep-hints = Com ou sem dicas
hints-are-off = Dicas desativadas.
assist-title = Consultar o treinador?
assist-question = Esta partida será marcada como “Com ajuda” e não poderá mais bater recordes. Os que ela já bateu são mantidos.
now-assisted = Esta partida agora está marcada como “Com ajuda” e não pode mais bater recordes.
thinking = Pensando…
best-is = O melhor é mover { $direction }.
equally-good = As jogadas { $directions } são igualmente boas.
any-move-will-do = As quatro jogadas são igualmente boas.
about-as-good =
    { $count ->
        [one] Quase tão boa: { $directions }.
       *[other] Quase tão boas: { $directions }.
    }
chance-of =
    { $level ->
        [beginner] Para um iniciante, a chance de formar { $goal } é de { $chance }.
        [regular] Para um amador, a chance de formar { $goal } é de { $chance }.
        [strong] Para um craque, a chance de formar { $goal } é de { $chance }.
       *[coach] Para o treinador, a chance de formar { $goal } é de { $chance }.
    }
autoplaying = Autojogo, { $speed }. Aperte uma tecla ou deslize para assumir.
autoplaying-to = Autojogo até { $tile }, { $speed }. Aperte uma tecla ou deslize para assumir.
autoplay-until = Autojogo até
the-end = O fim
autoplay-speed = Velocidade do autojogo: { $speed }
your-move = Sua vez.

level = Nível
level-question = A melhor jogada para uma máquina costuma ser ruim para uma pessoa, então o treinador ajusta os conselhos ao seu nível. Um iniciante faz cerca de 4000 pontos; um amador, 12.000; e um craque, 40.000. “Auto” escolhe o nível pelas suas últimas dez partidas.
auto-level = Auto: { $name }
beginner-level = iniciante
regular-level = amador
strong-level = craque
coach-level = treinador

best-move = melhor
good-move = boa
inaccuracy = imprecisão
mistake-move = falha
blunder = falha grave
blocked-move = bloqueada

review = Revisão
nothing-to-review = Esta partida ainda não tem jogadas para revisar.
reviewing = Revisando… { $percent }%
accuracy = Precisão
key-moments = Momentos-chave
key-moment = Momento-chave
see-the-moves = Ver jogadas
work-on-it = Treinar
summary = Resumo
try-again = Tentar de novo
show-me = Mostre-me
how-lines-go = Após a primeira jogada, o treinador continua. As peças novas não trazem sorte nem azar.
move-number = Jogada { $number }
position-before = Antes
after-played = Jogou: { $move }
after-best = Melhor: { $move }
after-worse = Pior: { $move }
marked = marcada

played-best = Nenhuma jogada era melhor que mover { $played }.
played-good = Mover { $played } era quase tão bom quanto mover { $best }.
was-better = Era melhor mover { $best }.
probably-better = Provavelmente era melhor mover { $best }.
cost-in-points = Esta jogada custou cerca de { $count } pontos.
cost-in-percent = Esta jogada custou cerca de { $share } do que restava da partida.
lost-at-once = A partida terminou ali.
lost-later =
    { $count ->
        [one] A partida terminou { $count } jogada depois.
       *[other] A partida terminou { $count } jogadas depois.
    }

not-over = Esta partida não terminou.
at-its-best = Antes da jogada { $number }, você caminhava para cerca de { $count } pontos. Nunca mais foi tão bem.
went-downhill = Sua posição nunca mais foi tão boa quanto antes da jogada { $number }.
lost-by-play =
    { $count ->
        [one] Essa falha custou a partida.
       *[other] A partir dali, { $count } falhas custaram a partida.
    }
lost-by-both =
    { $count ->
        [one] Foi sua última falha, e ela explica só parte da derrota.
       *[other] A partir dali você cometeu { $count } falhas, mas elas explicam só parte da derrota.
    }
lost-by-luck = Nenhuma jogada sozinha perdeu esta partida.
your-habit = Seu hábito: { $habit }. Ele causou { $count } das suas falhas recentes, mais que o normal no seu nível.
no-error = O treinador não encontrou erros.

score-chart = Pontuação final prevista
outlook-chart = Segurança da partida
lost = perdida
safe = segura
explain-playouts = O treinador confere cada falha jogando a partir dela mais de cem vezes.
explain-accuracy = A precisão é de 100% sem erros, e perto de 0% com jogadas aleatórias.

spawn-can-end-game = Após mover { $played }, uma peça nova em uma casa marcada pode encerrar a partida.
leaves-corner = Mover { $played } tira o { $tile } do canto.
misses-corner = Mover { $played } não leva o { $tile } a um canto, mas outra jogada leva.
misses-edge = Mover { $played } deixa o { $tile } no meio, longe dos cantos.
misses-merge = Mover { $played } deixa passar a oportunidade de juntar os { $tile }, que deixam de estar alinhados.
walls-in-tile = Após mover { $played }, o { $tile } marcado fica cercado por peças maiores.
breaks-chain = Mover { $played } deixa o { $smaller } separado do { $larger }, quando poderiam ficar lado a lado.
leaves-row-loose =
    { $edge ->
       *[top] Mover { $played } deixa um vão na fileira de cima, então o { $tile } e seus vizinhos podem deslizar.
        [bottom] Mover { $played } deixa um vão na fileira de baixo, então o { $tile } e seus vizinhos podem deslizar.
        [left] Mover { $played } deixa um vão na coluna da esquerda, então o { $tile } e seus vizinhos podem deslizar.
        [right] Mover { $played } deixa um vão na coluna da direita, então o { $tile } e seus vizinhos podem deslizar.
    }
misses-pair = Mover { $played } não alinha os { $tile } para juntá-los, mas outra jogada alinha.
leaves-less-room =
    { $count ->
        [one] Mover { $played } deixa só { $count } casa vazia, mas outra jogada abre mais espaço.
       *[other] Mover { $played } deixa só { $count } casas vazias, mas outra jogada abre mais espaço.
    }
then-over = Após mover { $played }, { $share } das partidas acabam em até { $count } jogadas.
then-out-of-corner = Após mover { $played }, em { $share } das partidas a maior peça está fora do canto { $count } jogadas depois.
then-apart = Após mover { $played }, em { $share } das partidas as duas maiores peças estão separadas { $count } jogadas depois.
then-crowded = Após mover { $played }, em { $share } das partidas restam no máximo duas casas vazias { $count } jogadas depois.
then-made = Após mover { $played }, { $share } das partidas formam um novo { $tile } em até { $count } jogadas.
after-other = Após mover { $best }, são { $share }.
after-the-best = Após a melhor jogada, são { $share }.

risking-the-end = arriscar o fim da partida
leaving-the-corner = sair do canto
missing-the-corner = ficar fora do canto
missing-a-merge = deixar de juntar peças
walling-in = cercar uma peça
breaking-the-chain = separar as peças grandes
leaving-the-row-loose = deixar vão na fileira principal
missing-a-pair = não alinhar peças iguais
leaving-less-room = não deixar espaço suficiente

practice = Treino
find-the-best-move = Encontre a melhor jogada
from-your-deck = Você já cometeu um erro aqui. O tabuleiro pode estar girado ou espelhado.
from-a-made-game =
    { $level ->
        [beginner] Nenhum erro seu precisa ser revisto agora, então o treinador criou esta posição para um iniciante.
        [regular] Nenhum erro seu precisa ser revisto agora, então o treinador criou esta posição para um amador.
        [strong] Nenhum erro seu precisa ser revisto agora, então o treinador criou esta posição para um craque.
       *[coach] Nenhum erro seu precisa ser revisto agora, então o treinador criou esta posição.
    }
beware-of = O treinador criou esta posição. O hábito a evitar: { $habit }.
from-this-game = Este é o tabuleiro antes da jogada { $number }.
game-goes-on = A partida continua. Esta é a jogada { $number } de { $all }.
looking-for-a-position = Procurando uma posição…
right-answer = Correto!
comes-back-soon = Você verá esta posição de novo em breve.
now-in-practice = Esta posição foi adicionada ao seu treino.
show-the-answer = Ver resposta
now-learned = Você aprendeu esta posição.
next-position = Próxima
skip = Pular
practice-count = A rever: { $due }, aprendidas: { $learned }

lessons = Lições
lesson = Lição
next-lesson = Próxima lição
lesson-finished = concluída
lesson-not-finished = não concluída
lessons-finished = { $done } de { $all } concluídas
positions = Posições
moves-left = Jogadas rest.
start-over = Recomeçar

merging-name = Mover e juntar
corner-name = Um canto
full-row-name = Encher a fileira
chain-name = Uma cadeia em ordem
merging-down-name = Juntar a cadeia
forced-move-name = Uma jogada forçada
corner-back-name = Recuperar o canto
second-row-name = A segunda fileira
short-column-name = Descer uma coluna
aiming-name = Mirar uma junção

merging-tip = Uma jogada desliza cada peça até onde ela puder ir. Duas peças iguais que se encontram se juntam em uma.
corner-tip = Em um canto, sua maior peça não atrapalha as pequenas. Mover para a esquerda ou para cima nunca a tira do canto superior esquerdo.
full-row-tip = Uma fileira cheia sem vizinhas iguais não desliza para os lados. Com a fileira de cima assim, mover para a direita também é seguro.
chain-tip = Mantenha a fileira de cima em ordem, da maior peça à menor. Se uma delas for pequena demais, junte a ela outra igual vinda de baixo.
merging-down-tip = Faça cada peça da fileira de cima valer metade da anterior. Aí, mais uma peça, igual à última, permite juntar a fileira toda.
forced-move-tip = Se não der para mover para a esquerda nem para cima, procure uma jogada que não mexa no canto. Se não houver, saia e volte logo em seguida.
corner-back-tip = Encha a coluna sob sua maior peça e abra espaço na coluna da esquerda. Aí, mover para baixo tira a peça pequena do canto, e para a esquerda traz a grande.
second-row-tip = Faça a cadeia virar no fim da fileira de cima e voltar pela segunda. Assim, a maior peça dela fica sob aquela com que vai se juntar.
short-column-tip = A última peça da fileira de cima tem uma gêmea na coluna vizinha. Se só a última coluna puder descer, ela cai ao lado da gêmea.
aiming-tip = Um par se junta para o lado em que você move. Escolha o lado que deixa a peça nova sob a gêmea dela.

make-tile = Forme { $tile }
make-in-corner = Forme { $tile } e mantenha o canto
end-in-corner = Termine com o { $tile } no canto sup. esquerdo
fill-the-row = Encha a 1ª fileira sem vizinhas iguais
order-the-row = Encha a 1ª fileira em ordem decrescente

exercise-solved = Muito bem!
lesson-solved = Você concluiu esta lição.
left-the-corner = O { $tile } saiu do canto
out-of-moves = Jogadas esgotadas
try-this = Tente { $direction }.
no-way-from-here = Não dá para atingir a meta com as jogadas que restam. Recomece.
lesson-spawns = Nas lições, a peça nova é sempre um 2, o mais abaixo e à direita possível.

endgames = Finais
endgame-won = vencido
snake-formation = Cobra até { $tile }
rows-formation = Fileiras com um vão
hook-formation = Cobra até a 3ª fileira
block-formation = Bloco no canto
tile-to-make = Peça a formar
free-cells = Casas livres
solving = Resolvendo este final… { $percent }%
endgame-goal = Forme um segundo { $tile } ao lado do primeiro
endgame-made = Você formou o segundo { $tile }!
endgame-lost = Não há mais chance
endgame-rule = As peças grandes devem ficar onde estão. As chances são exatas e supõem um jogo perfeito.
would-shift-wall = Mover { $direction } deslocaria as peças grandes.
chance-now = Chance
given-away = Desperdiçado
gave-nothing-away = Mover { $played } era o melhor, com { $chance } de chance.
gave-away = Ao mover { $played }, você desperdiçou { $loss }: a chance ficou em { $chance }, contra { $better } após mover { $best }.
chances-of-last-move = As chances na sua última jogada:
chances-of-next-move = As chances nesta jogada:

cannot-read = Não é possível ler { $file }: { $cause }
cannot-write = Não é possível gravar em { $file }: { $cause }
disk-full = O disco está cheio. Libere espaço, por exemplo esvaziando a lixeira.
browser-full = O armazenamento deste navegador está cheio. Use “Exportar tudo” em “Minhas partidas”, depois exclua algumas partidas e esvazie “Partidas excluídas”.
not-an-export = { $file } não é uma exportação deste jogo: não contém nenhum arquivo .2048.
export-is-not-a-game = isto é uma exportação de várias partidas, então use “Importar”
in-use = Essa partida está aberta em outra janela, então esta janela começou uma partida própria.
forked = Esta partida também foi jogada em outra janela, então esta janela continua com uma cópia. As duas são mantidas.
caught-up = Esta partida foi continuada em outra janela.
deleted-elsewhere = Esta partida foi excluída. Ela volta se você fizer uma jogada.
and-more = (Mais { $count } do mesmo tipo.)
missing = O arquivo dessa partida não existe mais.
damaged = O arquivo { $file } está danificado.
set-aside = O arquivo { $file } estava danificado. Ele foi movido para { $to }
copy-merged = { $file } era uma segunda cópia de um dos seus arquivos. O conteúdo foi incorporado, e a cópia foi movida para { $to }
newer = O arquivo { $file } é de uma versão mais nova do jogo e não foi alterado.
too-large = { $file } excede o limite de { $limit }.
not-text = { $file }, linha { $line }: isto não é texto em UTF-8. Salve o arquivo como UTF-8.
name-taken = Já existe um jogo salvo chamado “{ $name }”. Escolha outro nome.
no-such-save = Não existe jogo salvo chamado “{ $name }”.
unsaved = Não foi salvo, ainda tentando: { $cause }
keep-this-replay = A partida não foi salva. Guarde este replay: “game2048 replay” o abre.

at-line = { $file }, linha { $line }: { $cause }
not-toml = isto não é TOML válido ({ $cause }).
unknown-name = o nome “{ $name }” é desconhecido. Os nomes são: { $names }.
bad-value = { $name } deve ter um destes valores, entre aspas: { $names }.
keys-not-a-table = escreva [keys] em uma linha própria, e os comandos abaixo dela.
not-a-key = "{ $text }" não é uma tecla. Escreva as teclas assim: "x", "f2" ou "ctrl+s".
key-twice = a tecla { $key } está atribuída a dois comandos.

wayland-forbids = O Wayland não deixa um programa fazer isso com a própria janela. Tente o menu de janela do sistema, geralmente em Alt+Espaço.
no-compositor = Uma janela só pode ser transparente enquanto houver um compositor em execução.
window-refused = O sistema não alterou a janela: { $cause }
before-closing = O texto abaixo está na área de transferência. Cole-o em um lugar seguro e saia de novo.
on-the-clipboard = O texto abaixo está na área de transferência.
not-copied = O navegador não permitiu copiar.
copied-instead = O navegador não permitiu compartilhar, então o resultado está na área de transferência.
copy-by-hand = Copie isto:
solver-stopped = O treinador parou ({ $cause }). Tente de novo ou recarregue a página.
no-weights = Não foi possível baixar os dados do treinador ({ $cause }).
not-downloaded = Não foi possível baixar esta parte do jogo ({ $cause }). Verifique a conexão e recarregue a página.
no-data = Sem seus dados, o treinador não pode avaliar jogadas. Verifique a conexão e tente de novo.

bad-seed = Uma semente é um número inteiro de 0 a { $max }, não “{ $text }”.
not-a-number = “{ $text }” não é um número inteiro dentro do intervalo
name-is-empty = Um jogo salvo precisa de um nome.
name-too-long = Um nome pode ter no máximo { $count } caracteres.
name-has-control = Um nome não pode conter caracteres de controle.
size-out-of-range = um tabuleiro tem de 2 a 8 casas de largura e de 2 a 8 de altura, não { $width }x{ $height }
size-malformed = escreva o tamanho como largura x altura, por exemplo 5x3, ou com um só número para um quadrado
bad-four-percent = a chance de um 4 vai de 0 a 100 por cento, não { $value }
bad-target = a meta é uma potência de dois de 8 a 2^48, não { $value }
too-many-walls = o máximo de muros em um tabuleiro { $size } é { $most }
bad-time-limit = um limite de tempo vai de 1 a 65535 segundos, não { $value }

bad-link = O link está danificado
unknown-link-part = “{ $part }” não significa nada em um link.
link-has-no-seed = O link tem regras, mas não tem semente.
cannot-open = Não é possível abrir
no-such-file = O arquivo “{ $path }” não existe.
no-file-picker = Nenhum arquivo foi escolhido. Se o seletor de arquivos não apareceu, solte o arquivo na janela ou digite o caminho dele.
not-a-known-game = Isto não é uma partida em um formato compatível.
games-that-are-read = Os formatos compatíveis são os replays (que começam com r1. ou r2.), os arquivos .2048 deste jogo, os replays em texto do 2048verse (4x4-1_…) e as partidas compartilhadas do 2048 de andstatus (.game2048.json).
boards-that-are-read = Você também pode abrir um tabuleiro, escrito como fileiras de números.
not-our-replay = isto não é um replay que começa com r1. ou r2., então precisa de um arquivo próprio
damaged-line = não é possível ler o JSON: { $cause }
no-replay-on-line = esta linha não tem replay; tire --each para mostrar partidas inteiras

moves-too-long = as jogadas excedem o limite de 64 MiB
not-a-move = linha { $line }, coluna { $column }: { $text } não é uma jogada; escreva U, D, L, R ou up, down, left, right, undo, redo

place-in-line = linha { $line }, casa { $cell }
place-in-row = linha { $line }, casa { $cell } da fileira { $row }
board-too-long = o texto do tabuleiro excede o limite de 64 KiB
no-board = o texto não contém um tabuleiro: escreva fileiras como “2 0 / 0 4”
cell-not-a-tile = { $at }: { $text } não é uma peça; escreva uma potência de dois de 2 a 2^48, ou 0 para uma casa vazia
cell-is-blank = { $at }: esta casa está em branco e o tabuleiro não é quadrado; escreva 0 para uma casa vazia
cell-is-ambiguous = { $at }: um x pode significar duas coisas; escreva # para um muro ou 0 para uma casa vazia
row-is-ragged =
    { $count ->
        [one] { $at }: esta fileira tem { $count } casa, mas a primeira tem { $expected }
       *[other] { $at }: esta fileira tem { $count } casas, mas a primeira tem { $expected }
    }
several-boards = a linha { $line } começa um segundo tabuleiro; informe um só, sem nada entre as fileiras
bad-json-board = { $at }: escreva um tabuleiro JSON como um array de fileiras, por exemplo [[2,0],[0,4]]
board-is-empty = o tabuleiro não tem peças, então nenhuma jogada seria possível
two-readings = isto pode ser lido de duas formas; escreva a que você quer: “{ $one }” ou “{ $other }”
damaged-saved-game = o jogo salvo está danificado: { $cause }

replay-too-long = o replay excede o limite de 64 MiB
not-a-replay = isto não é um replay: um replay começa com “r1.”, “r2.” ou “r3.”
replay-is-newer = o replay está no formato { $format }, que exige uma versão mais nova do jogo
replay-character = o replay contém { $character }, mas depois do ponto só pode haver letras, dígitos, “-” e “_”
replay-damaged = o replay está incompleto ou alterado: copie-o inteiro de novo
replay-invalid = o replay não descreve uma partida válida
replay-blocked = a jogada { $number } ({ $direction }) do replay está bloqueada, então esta não é uma partida real
replay-bad-move = a jogada { $number } do replay não pode ser feita: { $cause }
spawn-blocked = nada pode se mover nessa direção
spawn-taken = a casa da peça nova, na fileira { $row } e coluna { $col }, está ocupada
spawn-outside = a casa da peça nova fica fora do tabuleiro
spawn-bad-tile = uma peça nova é um 2 ou um 4, não { $tile }

game-too-long = a partida excede o limite de 64 MiB
game-cut-off = a partida está cortada na jogada { $number }: copie-a inteira de novo
game-character = a jogada { $number } contém { $character }, que nenhum replay do 2048verse tem; o texto pode ter sido salvo em outra codificação
two-encodings = o replay é uma partida em UTF-8 e outra em Latin-1: em vez disso, cole o texto dele
damaged-shared-game = a partida compartilhada está danificada: { $cause }
game-not-a-move = a jogada { $number } não é um deslizamento seguido de uma só peça nova
bad-opening = as peças iniciais não se encaixam no tabuleiro
illegal-move = a jogada { $number } é ilegal: { $cause }
chained-merge = na jogada { $number } uma peça se junta duas vezes: jogos com a opção allowResultingTileToMerge do andstatus não são aceitos
more-follows = o texto após a jogada { $number } pode ser outra partida, mais jogadas ou só palavras: informe uma só partida, em uma linha, sem nada depois
other-end = as jogadas levam a “{ $reached }”, mas o arquivo diz que terminam em “{ $stated }”

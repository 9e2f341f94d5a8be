current-game = em jogo
state-won = vencida
state-over = terminada
state-lost = perdida
state-unfinished = inacabada
no-games = Você ainda não jogou nenhuma partida.

find = Buscar
search = Busca
search-placeholder = nome, data ou peça
show = Mostrar
all-games = Todas
won-games = Vencidas
lost-games = Perdidas
unfinished-games = Inacabadas
unassisted = Sem ajuda
sort-by = Ordenar por
newest = Mais recentes
oldest = Mais antigas
show-all = Mostrar todas
nothing-found = Nenhuma partida encontrada.

deleted-games = Partidas excluídas
deleted = Excluída. Ela fica { $count } dias em “Partidas excluídas”.
deleted-for-good = Excluída para sempre.
no-room-question = Não há espaço para manter esta partida em Partidas excluídas, então você não poderá restaurá-la. Seus recordes são mantidos.
nothing-deleted = Uma partida que você exclui fica aqui por { $count } dias.
days-left =
    { $count ->
        [one] resta { $count } dia
       *[other] restam { $count } dias
    }
delete-all = Excluir todas
empty-title = Excluir para sempre?
empty-question =
    { $count ->
        [one] { $count } partida será excluída para sempre. Seus recordes são mantidos.
       *[other] { $count } partidas serão excluídas para sempre. Seus recordes são mantidos.
    }
bring-back = Restaurar
brought-back = Restaurada.
playing-elsewhere = Essa partida está aberta em outra janela, então não foi excluída.

other-rules = Outras regras
games-finished = Terminadas
games-unfinished = Inacabadas
mean-score = Pontos (média)
win-rate = % de vitórias
best-games = Melhores partidas
top-tiles = Maiores peças
scores-over-time = Evolução dos pontos
no-finished-games = Termine uma partida para ver os gráficos.
a-win-is = Aqui, vencer significa formar { $tile }, mesmo em partidas que tinham outra meta.
by-week = Semana a semana
week-of = Semana de
explain-weeks = A média de pontos considera as partidas terminadas. A precisão considera as partidas sem ajuda que você revisou.
commonest-mistake = Seu erro mais comum: { $habit } ({ $count } nas suas revisões).
review-for-accuracy = Revise uma partida para ver sua precisão e seu erro mais comum.

export = Exportar tudo
import = Importar
importing = Importando: { $percent }
exported = Está tudo em { $file } (partidas e jogos salvos: { $count })
export-downloaded = Está tudo nos seus downloads, como { $file } (partidas e jogos salvos: { $count })
imported-counts = Importado. Partidas e jogos salvos novos: { $added }. Atualizados: { $updated }. Já existentes: { $known }.
deleted-there = Movidas para Partidas excluídas porque você as excluiu em outro lugar: { $count }.
still-deleted = Ignoradas porque você as excluiu: { $count }.
games-missing = Partidas que constam nos recordes, mas cujos arquivos faltavam: { $count }. Importe a exportação inteira para obtê-las.
did-not-fit = As partidas mais antigas não couberam ({ $count }). Os recordes delas foram importados. Guarde a exportação, pois só ela tem as jogadas.
passed-over = Arquivos ignorados por não fazerem parte de uma exportação ({ $count }): { $names }
not-imported = Não importado: { $cause }
nothing-imported = Nada foi importado, e nada mudou aqui.
import-unfinished = A importação não terminou. Nada foi perdido, e você pode importar de novo.
storage-at-risk = Este navegador pode apagar suas partidas. Exporte-as em “Minhas partidas”, ou adicione esta página à tela inicial e jogue por lá.

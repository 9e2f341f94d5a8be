current-game = en curso
state-won = ganada
state-over = terminada
state-lost = perdida
state-unfinished = sin terminar
no-games = Aún no has jugado ninguna partida.

find = Buscar
search = Búsqueda
search-placeholder = nombre, fecha, tamaño, ficha
show = Mostrar
all-games = Todas
won-games = Ganadas
lost-games = Perdidas
unfinished-games = Sin terminar
unassisted = No asistidas
sort-by = Ordenar por
newest = Más recientes
oldest = Más antiguas
show-all = Mostrar todas
nothing-found = Ninguna partida coincide.

deleted-games = Partidas eliminadas
deleted = Eliminada. Permanece { $count } días en «Partidas eliminadas».
deleted-for-good = Eliminada para siempre.
no-room-question = No hay espacio para guardar esta partida en Partidas eliminadas, así que no podrás restaurarla. Tus récords se conservan.
nothing-deleted = Las partidas que eliminas permanecen aquí { $count } días.
days-left =
    { $count ->
        [one] queda { $count } día
       *[other] quedan { $count } días
    }
delete-all = Eliminar todas
empty-title = ¿Eliminar para siempre?
empty-question =
    { $count ->
        [one] Se eliminará { $count } partida para siempre. Tus récords se conservan.
       *[other] Se eliminarán { $count } partidas para siempre. Tus récords se conservan.
    }
bring-back = Restaurar
brought-back = Restaurada.
playing-elsewhere = Esa partida está abierta en otra ventana, así que no se eliminó.

other-rules = Otras reglas
games-finished = Terminadas
games-unfinished = Sin terminar
mean-score = Puntos (media)
win-rate = % de victorias
best-games = Mejores partidas
top-tiles = Fichas mayores
scores-over-time = Evolución de los puntos
no-finished-games = Termina una partida para ver los gráficos.
a-win-is = Aquí ganar significa formar { $tile }, incluso en partidas que tenían otra meta.
by-week = Semana a semana
week-of = Semana del
explain-weeks = La media de puntos cuenta las partidas terminadas. La precisión cuenta las partidas no asistidas que has revisado.
commonest-mistake = Tu error más común: { $habit } ({ $count } en tus revisiones).
review-for-accuracy = Revisa una partida para ver tu precisión y tu error más común.

export = Exportar todo
import = Importar
importing = Importando: { $percent }
exported = Todo está en { $file } (partidas y guardados: { $count })
export-downloaded = Todo está en tus descargas, como { $file } (partidas y guardados: { $count })
imported-counts = Importado. Partidas y guardados nuevos: { $added }. Actualizados: { $updated }. Ya estaban: { $known }.
deleted-there = Movidas a Partidas eliminadas porque las eliminaste en otro lugar: { $count }.
still-deleted = Omitidas porque las eliminaste: { $count }.
games-missing = Partidas que figuran en los récords, pero cuyos archivos faltaban: { $count }. Importa la exportación entera para obtenerlas.
did-not-fit = Las partidas más antiguas no cupieron ({ $count }). Sus récords sí se importaron. Conserva la exportación: solo ella tiene sus jugadas.
passed-over = Archivos omitidos por no ser parte de una exportación ({ $count }): { $names }
not-imported = No se importó: { $cause }
nothing-imported = No se importó nada, y aquí nada cambió.
import-unfinished = La importación no terminó. No se ha perdido nada y puedes importar de nuevo.
storage-at-risk = Este navegador puede borrar tus partidas. Expórtalas desde «Mis partidas», o añade esta página a tu pantalla de inicio y juega desde ahí.

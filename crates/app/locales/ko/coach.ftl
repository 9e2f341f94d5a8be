hint = 힌트
autoplay = 자동 플레이
stop = 중지
keep-hints = 힌트 켜기/끄기
hints-are-off = 힌트를 껐어요.
assist-title = 코치에게 물어볼까요?
assist-question = 이 게임은 ‘도움 받음’으로 표시되고, 더는 기록을 세울 수 없어요. 이미 세운 기록은 남아요.
now-assisted = 이 게임은 이제 ‘도움 받음’으로 표시되고, 더는 기록을 세울 수 없어요.
thinking = 생각 중…
best-is = { $direction }이 최선이에요.
equally-good = { $directions }이 똑같이 좋아요.
any-move-will-do = 네 방향 모두 똑같이 좋아요.
about-as-good =
    { $count ->
       *[other] { $directions }도 비슷하게 좋아요.
    }
chance-of =
    { $level ->
        [beginner] 초보자가 { $goal } 타일을 만들 확률은 { $chance }예요.
        [regular] 중급자가 { $goal } 타일을 만들 확률은 { $chance }예요.
        [strong] 상급자가 { $goal } 타일을 만들 확률은 { $chance }예요.
       *[coach] 코치가 { $goal } 타일을 만들 확률은 { $chance }예요.
    }
autoplaying = 자동 플레이 중({ $speed }). 키를 누르거나 화면을 밀면 이어받아요.
autoplaying-to = { $tile }까지 자동 플레이 중({ $speed }). 키를 누르거나 화면을 밀면 이어받아요.
autoplay-until = 자동 플레이 목표
the-end = 끝까지
autoplay-speed = 자동 플레이 속도: { $speed }
your-move = 직접 둘 차례예요.

level = 수준
level-question = 기계에게 최선인 수가 사람에게는 나쁜 수일 때가 많아서, 코치는 수준에 맞춰 조언해요. 초보자는 약 4000점, 중급자는 12,000점, 상급자는 40,000점을 내요. ‘자동’은 최근 10게임을 보고 수준을 골라요.
auto-level = 자동: { $name }
beginner-level = 초보자
regular-level = 중급자
strong-level = 상급자
coach-level = 코치

best-move = 최선
good-move = 좋은 수
inaccuracy = 의문수
mistake-move = 악수
blunder = 대악수
blocked-move = 막힘

review = 복기
nothing-to-review = 이 게임에는 아직 복기할 수순이 없어요.
reviewing = 복기 중… { $percent }%
accuracy = 정확도
key-moments = 승부처
key-moment = 승부처
see-the-moves = 수순 보기
work-on-it = 연습하기
summary = 요약
try-again = 다시 시도
show-me = 보여 주기
how-lines-go = 첫 수 다음부터는 코치가 둬요. 새 타일의 운은 보통이에요.
move-number = { $number }수째
position-before = 두기 전
after-played = 실전: { $move }
after-best = 최선: { $move }
after-worse = 더 나쁨: { $move }
marked = 표시됨

played-best = { $played }은 어느 수 못지않게 좋았어요.
played-good = { $played }은 { $best }과 비슷하게 좋았어요.
was-better = { $best }이 더 좋았어요.
probably-better = { $best }이 더 좋았을 거예요.
cost-in-points = 이 수로 약 { $count }점을 잃었어요.
cost-in-percent = 이 수로 남은 게임의 약 { $share }를 잃었어요.
lost-at-once = 게임은 거기서 끝났어요.
lost-later = { $count }수 뒤에 게임이 끝났어요.

not-over = 이 게임은 아직 끝나지 않았어요.
at-its-best = { $number }수째를 두기 전에는 약 { $count }점이 예상됐어요. 그 뒤로는 그만큼 높아진 적이 없어요.
went-downhill = 국면이 { $number }수째를 두기 전만큼 다시 좋아지지는 않았어요.
lost-by-play = 그때부터 악수를 { $count }번 둬서 졌어요.
lost-by-both = 그때부터 악수를 { $count }번 뒀지만, 패배 원인의 일부일 뿐이에요.
lost-by-luck = 어느 한 수 때문에 진 게임은 아니에요.
your-habit = 나의 습관: { $habit }. 최근 악수 중 { $count }번의 원인으로, 같은 수준의 평균보다 많아요.
no-error = 코치가 찾은 실수는 없어요.

score-chart = 예상 최종 점수
outlook-chart = 게임의 안전도
lost = 패배
safe = 안전
explain-playouts = 코치는 악수마다 그 뒤를 100번 넘게 둬 보고 확인해요.
explain-accuracy = 정확도는 실수가 없으면 100%, 무작위로 두면 거의 0%예요.

spawn-can-end-game = { $played }으로 민 뒤 표시된 칸에 새 타일이 나오면 게임이 끝날 수 있어요.
leaves-corner = { $played }으로 밀면 { $tile } 타일이 구석에서 벗어나요.
misses-corner = { $played }으로는 { $tile } 타일이 구석에 들어가지 않지만, 다른 수로는 들어가요.
misses-edge = { $played }으로 밀면 { $tile } 타일이 어느 구석과도 먼 가운데에 남아요.
misses-merge = { $played }으로 밀면 { $tile } 타일끼리 합칠 기회를 놓치고, 줄도 어긋나요.
walls-in-tile = { $played }으로 밀면 표시된 { $tile } 타일이 더 큰 타일들에 갇혀요.
breaks-chain = { $played }으로 밀면 나란히 둘 수 있는 { $smaller } 타일과 { $larger } 타일이 떨어져 있게 돼요.
leaves-row-loose =
    { $edge ->
       *[top] { $played }으로 밀면 맨 위 행에 빈칸이 남아, { $tile } 타일과 옆 타일들이 밀릴 수 있어요.
        [bottom] { $played }으로 밀면 맨 아래 행에 빈칸이 남아, { $tile } 타일과 옆 타일들이 밀릴 수 있어요.
        [left] { $played }으로 밀면 맨 왼쪽 열에 빈칸이 남아, { $tile } 타일과 옆 타일들이 밀릴 수 있어요.
        [right] { $played }으로 밀면 맨 오른쪽 열에 빈칸이 남아, { $tile } 타일과 옆 타일들이 밀릴 수 있어요.
    }
misses-pair = { $played }으로는 { $tile } 타일끼리 합칠 수 있게 줄을 못 맞추지만, 다른 수로는 맞출 수 있어요.
leaves-less-room = { $played }으로 밀면 빈칸이 { $count }개만 남지만, 다른 수로는 더 많이 남아요.
then-over = { $played }이면 게임의 { $share }가 { $count }수 안에 끝나요.
then-out-of-corner = { $played }이면 게임의 { $share }에서 { $count }수 뒤에 가장 큰 타일이 구석에 없어요.
then-apart = { $played }이면 게임의 { $share }에서 { $count }수 뒤에 가장 큰 두 타일이 떨어져 있어요.
then-crowded = { $played }이면 게임의 { $share }에서 { $count }수 뒤에 빈칸이 두 개 이하예요.
then-made = { $played }이면 게임의 { $share }에서 { $count }수 안에 새 { $tile } 타일을 만들어요.
after-other = { $best }이면 { $share }예요.
after-the-best = 최선의 수라면 { $share }예요.

risking-the-end = 게임이 끝날 위험 무릅쓰기
leaving-the-corner = 구석 벗어나기
missing-the-corner = 구석에 들어가지 않기
missing-a-merge = 합칠 기회 놓치기
walling-in = 타일 가두기
breaking-the-chain = 큰 타일끼리 떼어 놓기
leaving-the-row-loose = 핵심 줄에 빈칸 남기기
missing-a-pair = 같은 타일 줄 맞추지 않기
leaving-less-room = 빈칸을 너무 적게 남기기

practice = 연습
find-the-best-move = 최선의 수를 찾으세요
from-your-deck = 예전에 실수했던 국면이에요. 보드가 회전되거나 뒤집혔을 수 있어요.
from-a-made-game =
    { $level ->
        [beginner] 지금은 복습할 실수가 없어서, 코치가 초보자용으로 이 국면을 만들었어요.
        [regular] 지금은 복습할 실수가 없어서, 코치가 중급자용으로 이 국면을 만들었어요.
        [strong] 지금은 복습할 실수가 없어서, 코치가 상급자용으로 이 국면을 만들었어요.
       *[coach] 지금은 복습할 실수가 없어서, 코치가 이 국면을 만들었어요.
    }
beware-of = 코치가 만든 국면이에요. 피해야 할 습관: { $habit }.
from-this-game = { $number }수째를 두기 전의 보드예요.
game-goes-on = 게임이 이어져요. { $all }수 중 { $number }수째예요.
looking-for-a-position = 국면을 찾는 중…
right-answer = 정답이에요!
comes-back-soon = 이 국면은 곧 다시 나와요.
now-in-practice = 이 국면을 연습에 추가했어요.
show-the-answer = 정답 보기
now-learned = 이 국면은 다 익혔어요.
next-position = 다음
skip = 건너뛰기
practice-count = 복습 { $due }개, 익힘 { $learned }개

lessons = 레슨
lesson = 레슨
next-lesson = 다음 레슨
lesson-finished = 완료
lesson-not-finished = 미완료
lessons-finished = { $all }개 중 { $done }개 완료
positions = 국면 수
moves-left = 남은 수
start-over = 처음부터

merging-name = 밀기와 합치기
corner-name = 구석 지키기
full-row-name = 행 채우기
chain-name = 순서대로 놓기
merging-down-name = 차례로 합치기
forced-move-name = 외길 수
corner-back-name = 구석 되찾기
second-row-name = 두 번째 행
short-column-name = 열 내리기
aiming-name = 합치는 방향

merging-tip = 한 번 밀면 모든 타일이 갈 수 있는 데까지 가요. 같은 타일 두 개가 만나면 하나로 합쳐져요.
corner-tip = 최대 타일을 구석에 두면 작은 타일에 방해가 되지 않아요. 왼쪽이나 위쪽으로 밀 때는 왼쪽 위 구석에서 벗어나지 않아요.
full-row-tip = 꽉 차 있고 같은 타일이 이웃하지 않는 행은 옆으로 밀리지 않아요. 맨 위 행이 그렇게 되면 오른쪽도 안전해요.
chain-tip = 맨 위 행은 큰 것부터 순서대로 두세요. 너무 작은 타일이 있으면 아래에서 같은 타일을 올려 합치세요.
merging-down-tip = 맨 위 행의 각 타일을 앞 타일의 절반으로 만드세요. 그러면 마지막 타일과 같은 타일 하나로 행 전체를 합칠 수 있어요.
forced-move-tip = 왼쪽과 위쪽이 막히면 구석을 건드리지 않는 수를 찾으세요. 없다면 잠깐 벗어났다가 바로 돌아오세요.
corner-back-tip = 최대 타일 아래의 열을 채우고, 맨 왼쪽 열에 빈칸을 만드세요. 아래쪽으로 밀면 작은 타일이 구석에서 빠지고, 왼쪽으로 밀면 큰 타일이 들어가요.
second-row-tip = 맨 위 행 끝에서 방향을 꺾어 두 번째 행을 거꾸로 이어 가세요. 그러면 그 행의 가장 큰 타일이 합칠 타일 바로 아래에 와요.
short-column-tip = 맨 위 행의 마지막 타일과 같은 타일이 옆 열에 있어요. 마지막 열만 내려갈 수 있을 때 아래로 밀면 둘이 나란히 놓여요.
aiming-tip = 두 타일은 미는 쪽으로 합쳐져요. 새 타일이 같은 타일 바로 아래에 오는 방향을 고르세요.

make-tile = { $tile } 만들기
make-in-corner = 구석을 지키며 { $tile } 만들기
end-in-corner = { $tile } 타일을 왼쪽 위 구석에 두고 끝내기
fill-the-row = 같은 타일이 붙지 않게 맨 위 행 채우기
order-the-row = 맨 위 행을 큰 것부터 채우기

exercise-solved = 잘했어요!
lesson-solved = 이 레슨을 마쳤어요.
left-the-corner = { $tile } 타일이 구석을 벗어났어요
out-of-moves = 남은 수가 없어요
try-this = { $direction }으로 밀어 보세요.
no-way-from-here = 남은 수로는 목표를 이룰 수 없어요. 처음부터 다시 해 보세요.
lesson-spawns = 레슨에서는 새 타일이 항상 2이고, 가능한 한 아래쪽, 오른쪽에 나와요.

endgames = 종반전
endgame-won = 성공
snake-formation = { $tile }까지 이어진 뱀 모양
rows-formation = 빈칸이 있는 행
hook-formation = 셋째 행까지 이어진 뱀 모양
block-formation = 구석의 블록 모양
tile-to-make = 만들 타일
free-cells = 쓸 수 있는 칸
solving = 이 종반전을 푸는 중… { $percent }%
endgame-goal = { $tile } 옆에 { $tile } 하나 더 만들기
endgame-made = 두 번째 { $tile } 타일을 만들었어요!
endgame-lost = 이제 가망이 없어요
endgame-rule = 큰 타일은 제자리에 있어야 해요. 확률은 완벽하게 둔다고 가정한 정확한 값이에요.
would-shift-wall = { $direction }으로 밀면 큰 타일이 움직여요.
chance-now = 확률
given-away = 잃은 확률
gave-nothing-away = { $played }이 최선이었고, 확률은 { $chance }였어요.
gave-away = { $played }으로 밀어 { $loss }만큼 잃었어요. 확률은 이 수로 { $chance }, { $best }이면 { $better }였어요.
chances-of-last-move = 직전 수의 방향별 확률:
chances-of-next-move = 이번 수의 방향별 확률:

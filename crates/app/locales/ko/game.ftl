score = 점수
best = 최고
best-score = 최고 점수
without-undo = 무르기 없이
top-tile = 최대 타일
moves = 둔 수
time = 시간
clock = 타이머
time-left = 남은 시간
undos-left = 남은 무르기
undos = 무르기 횟수
seed = 시드
id = ID
assisted = 도움 받음
status = 상태
board = 보드

up = 위
down = 아래
left = 왼쪽
right = 오른쪽
undo = 무르기
redo = 다시 두기

swipe-to-play = 화면을 밀어 타일을 옮기세요. 같은 타일은 합쳐져요.
press-to-play = 방향키로 타일을 미세요. 같은 타일은 합쳐져요.
first-goal = 같은 타일을 합쳐 { $tile } 타일을 만드세요.
blitz-goal = 시간 안에 점수를 최대한 올려 보세요.
next-goal = 이겼어요. 다음 목표: { $tile }.
largest-tile = 만들 수 있는 가장 큰 타일을 만들었어요.
no-move-left = 더는 움직일 수 없어요.
time-is-up = 시간이 끝났어요.
ten-seconds-left = 10초 남았어요!
started = 새 게임, 시드 { $seed }.
resumed = { $number }수째부터 이어서 해요.
undo-goes-back = 직전 게임은 남아 있어요. ‘무르기’로 돌아갈 수 있어요.
target-out-of-reach = 이 보드에서는 { $target } 타일을 만들 수 없어요. 최대 { $ceiling }까지 가능해요.
you-made = { $tile } 타일을 만들었어요.
new-best = 최고 점수 경신!

you-win = 승리!
keep-going = 계속하기
play-again = 다시 하기
game-over = 게임 종료
out-of-time = 시간 종료
won-and-over = 게임 종료: 승리
new-record = 신기록!
first-game = 이 규칙으로는 첫 게임이에요: { $rules }.
best-of = 내 게임 { $count }개 중 1위예요.
place-of = 내 게임 { $count }개 중 { $place }위예요.
not-ranked = 도움 받은 게임은 순위에 들지 않아요.
left-corner = { $tile } 타일이 { $number }수째에 구석을 벗어난 뒤 돌아오지 못했어요.
never-in-corner = { $tile } 타일이 구석에 있었던 적이 없어요. 최대 타일을 구석에 둬 보세요.
safer-move = 마지막에 { $direction }으로 밀었다면 게임이 이어졌을 거예요.
held-corner = 마지막 { $count }수 동안 { $tile } 타일을 계속 구석에 두었어요.

fours = 4 확률 { $percent }%
chained = 연쇄
to-target = 목표 { $tile }

empty-cell = 빈칸
wall-cell = 벽
row = { $number }행: { $cells }.
cell-at = { $row }행 { $col }열
blocked = { $direction }: 움직일 타일이 없어요.
moved = { $direction }.
merged = { $tiles } 타일을 만들어 { $points }점.
spawned = { $row }행 { $col }열에 새 타일 { $tile }.
undone = 한 수 물렀어요. 점수는 { $score }점이에요.
redone = 다시 뒀어요. 점수는 { $score }점이에요.
nothing-to-undo = 무를 것이 없어요.
no-undo-in-blitz = 블리츠에서는 무를 수 없어요.
nothing-to-redo = 다시 둘 것이 없어요.

plain-help =
    한 번 밀면 모든 타일이 움직여요. 같은 타일 두 개가 만나면 하나로 합쳐져요.
    U D L R 또는 up down left right: 밀기. 한 줄에 여러 수를 써도 돼요.
    undo, redo: 한 수 무르기, 다시 두기.
    new 또는 new 시드: 다른 게임 시작. 지금 게임은 남아요.
    save 이름, load 이름, saves: 저장하기, 저장본에서 이어 하기, 목록 보기.
    board: 보드 보기. 점은 빈칸이에요.
    status: 점수, 시간, 규칙.
    stats: 이 규칙에서 세운 내 기록.
    result: 채팅에 붙여 넣을 이 게임의 결과 몇 줄.
    hint: 최선의 수. 힌트를 받은 게임은 기록을 세울 수 없어요.
    hints: 매 수 힌트 켜기/끄기.
    quit: 종료. 다음에 이 게임을 이어서 해요.
not-understood = “{ $text }”: 수도 명령도 아니에요. help를 입력하면 목록이 나와요.
type-the-new-tile = 새 타일이 어디에 나왔나요? 행, 열, 그리고 2 또는 4를 입력하세요. 예: { $row } { $col } 2
tile-comes-first = 먼저 새 타일이 나온 곳을 입력하거나, undo를 입력하세요.
no-tile-awaited = 새 타일은 따라 두는 게임에서 한 수 둔 뒤에만 입력할 수 있어요.
save-line = { $name }: { $score }점, { $rules }, { $when }

daily = 일일 도전
daily-of = { $date } 도전
retry-of = { $date } 재도전
daily-begun = { $date } 일일 도전이에요. 이번 판이 그날의 결과가 돼요.
retry-begun = { $date } 일일 도전에 재도전해요. 첫 결과만 인정돼요.
calendar = 일일 도전 달력
streak = 연속 일수
longest-streak = 최장 연속
days-played = 도전한 날
not-played = 아직 안 함
too-late-for-streak = 안 함, 지금 해도 연속 일수에는 들지 않음
retry = 재도전
last-month = 이전 달
next-month = 다음 달
play-first-title = 먼저 해 볼까요?
play-first-question = 아직 하지 않은 { $date } 일일 도전이에요. 보고 나면 어떤 타일이 나오는지 알게 돼요. 먼저 플레이하면 이 리플레이는 ‘지난 게임’에 보관되고, 나중에 내 게임과 비교할 수 있어요.
play-first = 먼저 하기
their-game = 상대
your-game = 나

splits = 시계와 구간 시간
fastest = 최단 시간(무르기 없이)
in-moves = { $count }수
made-in = { $tile }까지 { $time }, { $number }수째.
made-in-beside-best = { $tile }까지 { $time }(최고 기록 대비 { $gap }), { $number }수째.
to-beat = { $tile }까지의 최고 기록: { $time }.
fastest-yet = 지금까지 중 가장 빨라요.

set-up-board = 보드 만들기
editor-help = 칸마다 타일을 고르거나, 보드를 붙여 넣으세요.
analyse = 분석
follow = 따라 두기
play-board = 플레이
size = 크기
double = 두 배
clear = 지우기
discard-title = 이 보드를 버릴까요?
discard = 버리기
board-needs-tile = 먼저 보드에 타일을 놓으세요.
following = 따라 두는 중
two-or-four = 2인가요, 4인가요?
make-the-same-move = 원래 게임과 같은 방향으로 미세요.
tap-the-new-tile = 새 타일이 나온 칸을 누른 뒤 2 또는 4를 고르세요.
point-at-the-new-tile = 새 타일이 어디에 나왔나요? 그 칸을 클릭하거나 방향키로 간 뒤 2나 4를 고르세요. 현재: { $row }행 { $col }열.
no-autoplay-when-following = 새 타일이 다른 앱에서 나오기 때문에, 코치는 이 게임을 플레이할 수 없어요.
move-refused = 그 타일은 거기에 나올 수 없어요.

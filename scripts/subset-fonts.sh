#!/usr/bin/env bash
# Cuts the fonts in crates/app/fonts down to the characters that the game shows.
# Needs fonttools (pip), and Debian's fonts-inter and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")/../crates/app/fonts"
source=/usr/share/fonts/opentype

for weight in Bold Medium; do
    pyftsubset "$source/inter/Inter-$weight.otf" --output-file="Inter-$weight.otf" \
        --unicodes='20-7e,a0-17f,2013-2026,2039-203a,2190-2193,2212,25a1,fffd' \
        --layout-features=kern --no-hinting --name-IDs='*'
done

# Font 2 of the collection is Simplified Chinese.
pyftsubset "$source/noto/NotoSansCJK-Bold.ttc" --font-number=2 \
    --output-file=NotoSansSC-Labels.otf --text='得分最高有辅助每日挑战重玩' \
    --layout-features= --no-hinting --name-IDs='*'
pyftsubset "$source/noto/NotoSansCJK-Regular.ttc" --font-number=2 \
    --output-file=NotoSansSC-Regular.otf --layout-features= --no-hinting --name-IDs='*' \
    --text="$(cat ../src/text/{coach,daily,endgames,game,importing,lessons,library,mistakes,practice,reasons,review,screens,troubles,window}.rs | tr -d '\000-\177')"

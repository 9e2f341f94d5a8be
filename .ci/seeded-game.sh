#!/usr/bin/env bash
# Sourced by the scripts that try an installed game. It gives them a folder outside the checkout.

away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
# Seed 42 after L D R U L D.
replay=r1.GwoAKgY2BoQzU_I

# Plays by lines with the command that is given, and checks the game that it stored.
play_in_terminal() {
    local data
    data=$(basename "$(mktemp -d -p "$away")")
    (
        cd "$away" || exit
        echo LDRULD | "$@" --data-dir "$data" --seed 42 --plain >/dev/null
        "$@" games --data-dir "$data" --json | grep -F "$replay"
    )
}

# The same by keys, in the window of the programs in the folder that is named.
play_in_window() {
    local data
    data=$(mktemp -d -p "$away")
    # shellcheck disable=SC2016 # The inner shell expands these.
    GAME2048_DATA_DIR=$data timeout 120 xvfb-run --auto-servernum bash -ec '
        "$0/game2048-gui" --seed 42 &
        xdotool search --sync --onlyvisible --name 2048 windowfocus --sync sleep 1
        xdotool key Left Down Right Up Left Down Escape
        wait $!' "$1"
    "$1/game2048" games --data-dir "$data" --json | grep -F "$replay"
}

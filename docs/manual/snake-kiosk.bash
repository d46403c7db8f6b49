# Completion of snake-kiosk for bash.
# Written by 'make manual' from the program's tables. Do not edit.

_snake_kiosk() {
    local commands='play modes scores replay run status config books backup restore check doctor inputs screenshot autoplay simulate judge bench usb-job gpio network --help --version'
    local settings='
        cabinet.name
        cabinet.language
        cabinet.code
        cabinet.console_keys
        cabinet.set_up
        coins.per_credit
        coins.currency
        coins.value
        coins.price_text
        display.rotation
        display.margin_x
        display.margin_y
        display.aspect
        display.device
        display.scan_lines
        display.high_contrast
        sound.volume
        sound.card
        sound.music
        sound.attract
        input.layout
        input.dead_zone
        input.wizard
        game.speed
        game.ghost
        game.trust_clock
        scores.minimum
        scores.refused
        leaderboard.page
        leaderboard.port
        attract.dim_after
        attract.blank_after
        attract.standby
        modes.first
        modes.classic
        modes.stages
        modes.time_attack
        modes.remix
        modes.versus
        modes.co_op
        modes.strict
        modes.custom
        modes.arcade
        modes.daily
        modes.kids
        modes.teams
        modes.arcade_duo'
    local flags='' valued='' operands=''
    local -A verbs=()
    case ${COMP_WORDS[1]} in
    play)
        flags='--state --config --help'
        valued=' --state=DIR --config=FILE'
        operands=''
        ;;
    modes)
        flags='--json --help'
        valued=''
        operands=''
        ;;
    scores)
        flags='--state --config --event --json --replays --name --mode --level --speed --seed --time-cap --no-pause --tickets --help'
        valued=' --state=DIR --config=FILE --event=N --replays=DIR --name=TEXT --mode=MODE --level=NAME --speed=SPEED --seed=N --time-cap=SECONDS'
        operands='[VERB...]'
        verbs[export]='[FILE]'
        verbs[import]='FILE'
        verbs[new-event]=''
        verbs[end-event]=''
        verbs[events]=''
        ;;
    replay)
        flags='--verify --json --png --size --at --screen --terminal --config --help'
        valued=' --png=FILE --size=WxH --at=TICK --config=FILE'
        operands='FILE'
        ;;
    run)
        flags='--state --config --device --rotation --volume --set --exit-to-launcher --wait --help'
        valued=' --state=DIR --config=FILE --device=PATH --rotation=DEGREES --volume=PERCENT --set=KEY=VALUE'
        operands=''
        ;;
    status)
        flags='--json --help'
        valued=''
        operands=''
        ;;
    config)
        flags='--config --state --json --device --rotation --volume --set --help'
        valued=' --config=FILE --state=DIR --device=PATH --rotation=DEGREES --volume=PERCENT --set=KEY=VALUE'
        operands='[VERB...]'
        verbs[set]='SECTION.KEY VALUE'
        verbs[unset]='SECTION.KEY'
        verbs[reset-code]=''
        verbs[template]=''
        verbs[reference]=''
        ;;
    books)
        flags='--state --json --collect --clear-credits --forget-switches --help'
        valued=' --state=DIR'
        operands=''
        ;;
    backup)
        flags='--state --config --help'
        valued=' --state=DIR --config=FILE'
        operands='FILE'
        ;;
    restore)
        flags='--state --config --help'
        valued=' --state=DIR --config=FILE'
        operands='FILE'
        ;;
    check)
        flags='--png --size --help'
        valued=' --png=FILE --size=WxH'
        operands='FILE...'
        ;;
    doctor)
        flags='--config --state --root --help'
        valued=' --config=FILE --state=DIR --root=DIR'
        operands=''
        ;;
    inputs)
        flags='--state --config --json --help'
        valued=' --state=DIR --config=FILE'
        operands=''
        ;;
    screenshot)
        flags='--help'
        valued=''
        operands='FILE.png'
        ;;
    autoplay)
        flags='--bot --size --level --games --seed --against --timeout --json --help'
        valued=' --bot=NAME --size=WxH --level=FILE --games=N --seed=N --against=COMMAND --timeout=MS'
        operands=''
        ;;
    simulate)
        flags='--level --moves --mode --seed --json --help'
        valued=' --level=FILE --moves=LETTERS --mode=NAME --seed=N'
        operands=''
        ;;
    judge)
        flags='--help'
        valued=''
        operands=''
        ;;
    bench)
        flags='--seconds --state --config --device --rotation --volume --set --json --help'
        valued=' --seconds=N --state=DIR --config=FILE --device=PATH --rotation=DEGREES --volume=PERCENT --set=KEY=VALUE'
        operands=''
        ;;
    usb-job)
        flags='--clear-up --help'
        valued=''
        operands=''
        ;;
    gpio)
        flags='--config --check --help'
        valued=' --config=FILE'
        operands=''
        ;;
    network)
        flags='--config --help'
        valued=' --config=FILE'
        operands='DIR'
        ;;
    esac

    local word=$2 before=$3 wanted=$operands choices=()
    if ((COMP_CWORD == 1)); then
        wanted=COMMAND
    elif [[ $valued =~ \ "$before"=([^ ]+) ]]; then
        wanted=${BASH_REMATCH[1]}
    elif [[ $word == -* ]]; then
        wanted=OPTION
    elif [[ -n $before && -n ${verbs[$before]+known} ]]; then
        wanted=${verbs[$before]}
    fi
    case $wanted in
    COMMAND) choices=(-W "$commands") ;;
    OPTION) choices=(-W "$flags") ;;
    *VERB*) choices=(-W "${!verbs[*]}") ;;
    *KEY*) choices=(-W "$settings") ;;
    *FILE* | PATH) choices=(-f) ;;
    DIR) choices=(-d) ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${choices[@]}" -- "$word")
}

complete -o filenames -F _snake_kiosk snake-kiosk

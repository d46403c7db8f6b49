# The mean and the most for each kind of frame, from callgrind's dumps. Fails past a target.
/^desc: Trigger/ { kind = ($3 == "Client") ? $5 : ""; name = $6 }
/^(summary|totals):/ && kind != "" {
    frames[kind]++
    sum[kind] += $2
    if ($2 > most[kind]) { most[kind] = $2; where[kind] = name }
    kind = ""
}
function row(kind, label, mean_target, most_target,    mean, missed) {
    mean = sum[kind] / frames[kind]
    missed = (mean_target && mean > mean_target) || (most_target && most[kind] > most_target)
    printf "  %-24s %9d %10d  (%s)%s\n", label, mean, most[kind], where[kind], missed ? "  MISSED" : ""
    failed += missed
}
END {
    printf "Instructions a frame, at 1920x1080 in RGB565:\n  %-24s %9s %10s\n", "", "mean", "most"
    row("classic", "Classic", 1000000, 4000000)
    row("busiest", "the busiest game", 3000000, 4000000)
    row("early", "Arcade's first waves", 3000000, 4000000)
    row("late", "Arcade's late waves", 3000000, 4000000)
    row("boss", "the five bosses", 3000000, 4000000)
    row("play", "play in other modes", 0, 4000000)
    row("interlude", "between two worlds", 0, 0)
    row("countdown", "a countdown", 0, 0)
    row("scene", "the title and menus", 0, 0)
    row("change", "a change of scene", 0, 0)
    exit failed > 0
}

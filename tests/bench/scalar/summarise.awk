# The slowest frame of each kind, from callgrind's dumps.
/^desc: Trigger/ { frames = ($3 == "Client") ? $5 : 0; kind = $6; name = $7 }
/^summary:/ && frames && $2 / frames > most[kind] { most[kind] = $2 / frames; where[kind] = name }
END {
    print "Instructions a frame, at 1920x1080 in RGB565:"
    printf "  the recorded game, mean     %9d\n", most["play"]
    printf "  the slowest scene, mean     %9d  (%s)\n", most["scene"], where["scene"]
    printf "  the slowest change of scene %9d  (%s)\n", most["change"], where["change"]
}

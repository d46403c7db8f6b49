# Turns a .po file into a table in C, sorted for a binary search. Run it with LC_ALL=C.
# Fuzzy, obsolete and empty translations are left out, as msgfmt leaves them.

function finish(    at) {
    if (english != "" && translated != "" && !fuzzy) {
        key = english
        gsub(/\\"/, "\"", key)
        for (at = ++count; at > 1 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1]
            rows[at] = rows[at - 1]
        }
        keys[at] = key
        rows[at] = "    {\"" english "\", \"" translated "\"},"
    }
    english = translated = part = ""
    fuzzy = 0
}

{ sub(/[ \t\r]+$/, "") }
part == "msgstr" && !/^"/ { finish() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^#~/ { fuzzy = 0 }
/^msg(id|str) / { part = $1 }
/^(msg(id|str) +)?"/ {
    text = substr($0, index($0, "\"") + 1)
    sub(/"$/, "", text)
    if (part == "msgid")
        english = english text
    else
        translated = translated text
}

END {
    finish()
    print "#include \"snake/screen/translate.h\"\n\nstatic const struct message MESSAGES[] = {"
    for (at = 1; at <= count; at++)
        print rows[at]
    print "    {0},\n};\n"
    print "const struct catalogue CATALOGUE_" toupper(language) " = {MESSAGES, " count + 0 "};"
}

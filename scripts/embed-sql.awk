# Turns sql/queries/*.sql into C: with -v emit=header the declarations, otherwise the definitions.
#
# "-- KIND: name" opens a statement, which C knows as SQL_NAME. The kinds are those of enum statement_kind
# in include/shopd/store/db.h, and "part": a piece that is only there to be included. @name includes either.

function fail(message) {
    print "embed-sql: " message > "/dev/stderr"
    exit 1
}

function expand(text,    part) {
    while (match(text, /@[a-z_]+/)) {
        part = substr(text, RSTART + 1, RLENGTH - 1)
        if (!(part in texts))
            fail("nothing is named " part)
        text = substr(text, 1, RSTART - 1) texts[part] substr(text, RSTART + RLENGTH)
    }
    return text
}

/^-- (read|search|lock|write|part): [a-z_]+$/ {
    if ($3 in kinds)
        fail(FILENAME " uses the name " $3 " a second time")
    name = names[++count] = $3
    kinds[name] = toupper(substr($2, 1, length($2) - 1))
    next
}

/^ *(--|$)/ { next }

{
    sub(/^ +/, "")
    sub(/;$/, "")
    gsub(/[\\"]/, "\\\\&")
    texts[name] = texts[name] (texts[name] == "" ? "" : " ") $0
}

END {
    if (emit == "header")
        print "#pragma once"
    print "#include \"shopd/store/db.h\""
    for (i = 1; i <= count; i++) {
        name = names[i]
        if (kinds[name] == "PART")
            continue
        if (emit == "header")
            printf "extern const struct statement SQL_%s;\n", toupper(name)
        else
            print "const struct statement SQL_" toupper(name) " = {\"" name "\", STATEMENT_" kinds[name] ", \"" \
                expand(texts[name]) "\"};"
    }
}

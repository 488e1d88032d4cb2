# Copies files into one folder, and makes their #include lines follow.
# Usage: awk -f mk/flatten.awk -v to=FOLDER [-v first=HEADER] FILE...
# A file keeps its name unless an earlier one has it. It then gets its folder's name in front.
# Every source includes `first` before all else.
function base(path) { sub(".*/", "", path); return path }
function folder(path) { sub("/?[^/]*$", "", path); return path }
function resolved(path) { while (sub("[^/.]+/[.][.]/", "", path)) continue; return path }
function object(name) { sub(/[.][cS]$/, ".o", name); return name }

BEGIN {
    for (i = 1; i < ARGC; i++) {
        name = base(ARGV[i])
        while (object(name) in taken) name = base(folder(ARGV[i])) "-" name
        taken[object(name)]
        flat[ARGV[i]] = name
        printf "" >(to "/" name) # even if it has no line
        close(to "/" name)
    }
}
FNR == 1 { close(out); out = to "/" flat[FILENAME] }
FNR == 1 && first != "" && FILENAME ~ /[.][cS]$/ { print "#include \"" first "\"" >out }
/^#include "/ {
    split($0, parts, "\"")
    path = resolved(folder(FILENAME) "/" parts[2])
    sub(/"[^"]*"/, "\"" (path in flat ? flat[path] : base(parts[2])) "\"")
}
{ print >out }

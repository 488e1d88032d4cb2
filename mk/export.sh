#!/bin/sh
# Copies the files of FROM into TO, unless that would overwrite one that is the user's.
# Usage: mk/export.sh KIND FROM TO [--check]; with --check it writes nothing.
#
# TO/.perk-KIND.sums lists what was written. The next export may replace or remove those files, if
# they are as they were left.
set -eu
from=$2 to=$3 receipt=$3/.perk-$1.sums

line() { printf '%s %s\n' "$(cksum <"$1")" "${1##*/}"; }
is_ours() { [ -f "$1" ] && [ ! -L "$1" ] && cat "$to"/.perk-*.sums 2>/dev/null | grep -qxF "$(line "$1")"; }

theirs=
for file in "$from"/*; do
    old=$to/${file##*/}
    if [ -e "$old" ] || [ -L "$old" ]; then
        cmp -s "$file" "$old" || is_ours "$old" || theirs="$theirs ${file##*/}"
    fi
done

if [ -n "$theirs" ]; then
    echo "nothing was written: $to holds files that were edited or not exported from here:$theirs" >&2
    echo "Move them away, or export to another folder." >&2
    exit 1
fi
if [ "${4-}" = --check ]; then exit 0; fi

mkdir -p "$to"
if [ -f "$receipt" ]; then
    while read -r _ _ name; do
        if [ ! -e "$from/$name" ] && is_ours "$to/$name"; then rm "$to/${name##*/}"; fi
    done <"$receipt"
fi

# Listed before they are written, so that an export that is cut short can be run again.
sums=$(cd "$from" && cksum -- *)
echo "$sums" >>"$receipt"
cp -f "$from"/* "$to/"
echo "$sums" >"$receipt"

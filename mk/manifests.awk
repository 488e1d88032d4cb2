# Prints what Make needs of some scheme.json, as words SCHEME:KEY:VALUE. The key "folder" says where
# the manifest lies. Records are cut at quotes, so the even ones are JSON's strings.
BEGIN { RS = "\"" }
FNR % 2 == 0 { text = $0; next }
/^[ \t\r\n]*:/ { key[depth] = text; text = "" }
depth == 3 && key[1] ~ /^(schemes|signers)$/ && text != "" {
    if (key[3] ~ /^(family|standing|builds)$/) print key[2] ":" key[3] ":" text
    if (key[3] == "family") { folder = FILENAME; sub("/[^/]*$", "", folder); print key[2] ":folder:" folder }
}
{ depth += gsub(/[{]/, "") - gsub(/[}]/, "") }

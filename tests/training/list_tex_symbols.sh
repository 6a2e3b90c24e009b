#!/usr/bin/env bash
# Prints resources/tex/symbols.tsv from the lists in an installed TeX Live: unicode-math's table of
# mathematical symbols, LaTeX's own table of text symbols and accents, and hyperref's.
set -euo pipefail

echo "# Made by tests/training/list_tex_symbols.sh. The columns are a command, its character, what it"
echo "# is, and \"latex\" if it needs no package."
{
    sed -nE 's/^\\UnicodeMathSymbol\{"0*([0-9A-F]+)\}\{\\(mup)?([A-Za-z]+) *\}\{\\math([a-z]+)\}.*/\3 \1 \4/p' \
        "$(kpsewhich unicode-math-table.tex)" |
        sed -E 's/ (alpha|fence|over|under)$/ ord/; s/ [a-z]*accent[a-z]*$/ accent/'
    sed -nE 's/^\\DeclareUnicodeSymbol\{\\([A-Za-z]+)\} *\{"0*([0-9A-F]+)\}.*/\1 \2 text/p
             s/^\\DeclareUnicodeAccent\{\\(.)\} *\{"0*([0-9A-F]+)\}.*/\1 \2 accent/p' "$(kpsewhich tuenc.def)"
    sed -nE 's/^\\DeclareTextCommand\{\\([A-Za-z]+)\}\{PU\}\{[^#%]*\}% *\*? *U\+0*([0-9A-F]+)( [^U].*|[;,].*)?$/\1 \2 text/p
             s/^\\DeclareTextCommand\{\\([A-Za-z]{2,})\}\{PU\}\[1\]\{#1[^#%]*\}% U\+0*([0-9A-F]+)$/\1 \2 accent/p' \
        "$(kpsewhich puenc.def)"
} | awk -v OFS='\t' '
    FNR == NR { builtIn[$1]; next }
    !seen[$1]++ { print $1, $2, $3 ($1 in builtIn ? OFS "latex" : "") }
' <(sed -nE 's/^ *\\(DeclareMath[A-Za-z]+|DeclareRobustCommand|let|def) *\{?\\([A-Za-z]+).*/\2/p' \
    "$(kpsewhich fontmath.ltx)") -

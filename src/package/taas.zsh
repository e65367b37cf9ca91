#compdef taas
# Completion for taas, which knows its own commands, options and values.
local -a found
found=(${(f)"$(taas complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
if (( $#found )); then
    compadd -- $found
else
    _files
fi

# Completion for taas, which knows its own commands, options and values.
_taas() {
    local line=${COMP_LINE:0:COMP_POINT} words
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    mapfile -t COMPREPLY < <(taas complete "${words[@]:1}" 2>/dev/null)
    # Bash replaces only what follows the last equals sign.
    [[ $COMP_WORDBREAKS == *=* && ${words[-1]} == *=* ]] &&
        COMPREPLY=("${COMPREPLY[@]#"${words[-1]%=*}="}")
    return 0
}
complete -o default -F _taas taas

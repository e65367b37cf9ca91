# Completion for taas, which knows its own commands, options and values.
function __taas_complete
    set -l before (commandline -opc)
    set -l word (commandline -ct)
    taas complete $before[2..] "$word" 2>/dev/null
end
complete -c taas -f -a '(__taas_complete)'
complete -c taas -F -n '__fish_seen_subcommand_from replay review arcade lobby arena'

# Completion for holmgang. `holmgang completion fish` prints this.
function __holmgang
    set -l program (string replace -r '^~' $HOME -- (commandline -opc)[1])
    set -l lines ($program completion fish --line (commandline -pc | string collect) 2> /dev/null)
    string join \n -- $lines[2..]
    switch "$lines[1]"
        case 'files*'
            # A command that has no completions of its own gets those of files.
            complete --do-complete "__holmgang_file "(commandline -ct)
        case 'folders*'
            __fish_complete_directories (commandline -ct)
    end
end
complete --command holmgang --erase
complete --command holmgang --no-files --arguments '(__holmgang)'

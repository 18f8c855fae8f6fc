#compdef holmgang
# Completion for holmgang. `holmgang completion zsh` prints this.
_holmgang() {
    local -a lines choices
    local line found=1
    lines=("${(@f)$(${~words[1]} completion zsh --line "${words[1,CURRENT-1]} $PREFIX" 2> /dev/null)}")
    for line in "${(@)lines[2,-1]}"; do
        choices+=("${${line//:/\\:}/$'\t'/:}")
    done
    _describe holmgang choices && found=0
    compset -P '--[^=]#='
    case $lines[1] in
        files*) _files && found=0 ;;
        folders*) _files -/ && found=0 ;;
    esac
    return found
}
if [[ $funcstack[1] == _holmgang ]]; then
    _holmgang "$@"
else
    compdef _holmgang holmgang
fi

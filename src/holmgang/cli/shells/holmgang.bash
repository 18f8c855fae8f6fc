# Completion for holmgang. `holmgang completion bash` prints this.
_holmgang() {
    local paths word about typed
    COMPREPLY=()
    {
        # The word as holmgang reads it. Bash's own, $2, begins after any colon or equals sign.
        IFS=$'\t' read -r paths typed
        while IFS=$'\t' read -r word about; do
            COMPREPLY+=("${word:$((${#typed} > ${#2} ? ${#typed} - ${#2} : 0))}")
        done
    } < <("${1/#\~/$HOME}" completion bash --line "${COMP_LINE:0:COMP_POINT}" 2> /dev/null)
    case $paths in
        files) paths=-f ;;
        folders) paths=-d ;;
        *) return ;;
    esac
    while IFS= read -r word; do
        COMPREPLY+=("$word")
        compopt -o filenames 2> /dev/null
    done < <(compgen "$paths" -- "$2")
}
complete -F _holmgang holmgang

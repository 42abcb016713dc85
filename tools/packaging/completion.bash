# shellcheck shell=bash
# The program says what fits. An empty line stands for the names of files.

_vedette() {
  local candidate
  COMPREPLY=()
  while IFS= read -r candidate; do
    if [[ -n $candidate ]]; then
      COMPREPLY+=("$candidate")
    else
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    fi
  done < <("${1/#\~\//$HOME/}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null)
}

complete -F _vedette vedette

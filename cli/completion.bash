# Bash completion for boggle. Options and their choices are read from the program's own help.

_boggle() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help offers
  if ((COMP_CWORD == 1)); then
    offers="--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\)   .*/\1/p')"
  else
    help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
      offers=$(grep -o -- '--[a-z][a-z-]*' <<<"$help" | sort -u)
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
      offers=$(sed -n -e "s/^  $previous \([a-z-]\+|[a-z|-]\+\).*/\1/p" \
        -e "s/^  $previous \(CODE\|NAME|FILE\) .*: //p" <<<"$help" | tr '|,' '  ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "${offers:-}" -- "$word")
}

complete -o default -F _boggle boggle

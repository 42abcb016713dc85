# The program says what fits. An empty line stands for the names of files.

function __vedette_candidates
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    for candidate in (vedette complete -- $words[2..] "$word" 2>/dev/null)
        if test -n "$candidate"
            echo $candidate
        else
            __fish_complete_path "$word"
        end
    end
end

complete -c vedette -f -a '(__vedette_candidates)'

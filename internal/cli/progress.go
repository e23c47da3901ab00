package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// progress is a bar that redraws one line of a terminal, and is silent elsewhere.
type progress struct {
	out   io.Writer
	width int // of the line now shown
}

func newProgress(out io.Writer) *progress {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = io.Discard
	}
	return &progress{out: out}
}

func (p *progress) show(done, total int) {
	const cells = 30
	filled := cells * done / max(total, 1)
	line := fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", cells-filled), done, total)
	p.width = len(line)
	fmt.Fprint(p.out, "\r", line)
}

// clear also covers the "^C" that a terminal echoes.
func (p *progress) clear() { fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.width+len("^C")), "\r") }

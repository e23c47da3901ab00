package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// progress redraws one line of a terminal, and is silent elsewhere.
type progress struct {
	out   io.Writer
	width int // of the longest line so far
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newProgress(out io.Writer) *progress {
	if !isTerminal(out) {
		out = io.Discard
	}
	return &progress{out: out}
}

func (p *progress) visible() bool { return p.out != io.Discard }

// show draws a bar.
func (p *progress) show(done, total int) {
	const cells = 30
	filled := cells * done / max(total, 1)
	p.write(fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", cells-filled), done, total))
}

func (p *progress) write(line string) {
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// clear also covers the "^C" that a terminal echoes.
func (p *progress) clear() { fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.width+len("^C")), "\r") }

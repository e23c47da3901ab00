package nn

import "golang.org/x/sys/cpu"

var useVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// runAVX2 has one ADD for each of the first inputs, and places 112. These stop the build if it would leave one out.
var (
	_ [72]int16  = [BasicInputs]int16{}
	_ [88]int16  = [FurtherInputs]int16{}
	_ [112]int16 = Inputs{}
)

// Run returns the log-odds of winning, with OutputBits after the point.
func (n *Network) Run(x *Inputs) int32 {
	if useVectors {
		return runAVX2(n, x, n.layout)
	}
	return n.runPlain(x)
}

//go:noescape
func runAVX2(n *Network, x *Inputs, l *layout) int32

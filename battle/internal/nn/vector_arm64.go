package nn

// runNEON places 112 inputs, and adds their rows in fours. These stop the build if it would leave one out.
var (
	_ [112]int16 = Inputs{}
	_ [0]int16   = [BasicInputs%4 + FurtherInputs%4 + SuccessionInputs%4]int16{}
)

// Run returns the log-odds of winning, with OutputBits after the point.
func (n *Network) Run(x *Inputs) int32 { return runNEON(n, x, n.layout) }

//go:noescape
func runNEON(n *Network, x *Inputs, l *layout) int32

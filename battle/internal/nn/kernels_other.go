//go:build !amd64

package nn

func gather(sum *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	gatherPlain(sum, rows, picked)
}

func scatter(change *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	scatterPlain(change, rows, picked)
}

func addScaled(sum, row *[firstUnits]float32, factor float32) { addScaledPlain(sum, row, factor) }

func dot(a, b *[firstUnits]float32) float32 { return dotPlain(a, b) }

func clip(units *[firstUnits]float32, limit float32) { clipPlain(units, limit) }

func dropClipped(gradients, units *[firstUnits]float32, limit float32) {
	dropClippedPlain(gradients, units, limit)
}

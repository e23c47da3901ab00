package nn

func gather(sum *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	if useVectors {
		gatherAVX(sum, &rows[0], picked)
	} else {
		gatherPlain(sum, rows, picked)
	}
}

//go:noescape
func gatherAVX(sum, rows *[firstUnits]float32, picked []uint16)

func scatter(change *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	if useVectors {
		scatterAVX(change, &rows[0], picked)
	} else {
		scatterPlain(change, rows, picked)
	}
}

//go:noescape
func scatterAVX(change, rows *[firstUnits]float32, picked []uint16)

func addScaled(sum, row *[firstUnits]float32, factor float32) {
	if useVectors {
		addScaledAVX(sum, row, factor)
	} else {
		addScaledPlain(sum, row, factor)
	}
}

//go:noescape
func addScaledAVX(sum, row *[firstUnits]float32, factor float32)

func dot(a, b *[firstUnits]float32) float32 {
	if useVectors {
		return dotAVX(a, b)
	}
	return dotPlain(a, b)
}

//go:noescape
func dotAVX(a, b *[firstUnits]float32) float32

func clip(units *[firstUnits]float32, limit float32) {
	if useVectors {
		clipAVX(units, limit)
	} else {
		clipPlain(units, limit)
	}
}

//go:noescape
func clipAVX(units *[firstUnits]float32, limit float32)

func dropClipped(gradients, units *[firstUnits]float32, limit float32) {
	if useVectors {
		dropClippedAVX(gradients, units, limit)
	} else {
		dropClippedPlain(gradients, units, limit)
	}
}

//go:noescape
func dropClippedAVX(gradients, units *[firstUnits]float32, limit float32)

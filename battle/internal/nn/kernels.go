package nn

// Training spends its time in these operations on rows. The versions in AVX round alike.

// gatherPlain adds some rows to sum.
func gatherPlain(sum *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	for _, r := range picked {
		for u, value := range &rows[r] {
			sum[u] += value
		}
	}
}

// scatterPlain adds change to some rows.
func scatterPlain(change *[firstUnits]float32, rows [][firstUnits]float32, picked []uint16) {
	for _, r := range picked {
		for u, value := range change {
			rows[r][u] += value
		}
	}
}

// addScaledPlain adds a multiple of a row to sum.
func addScaledPlain(sum, row *[firstUnits]float32, factor float32) {
	for u, value := range row {
		sum[u] += float32(factor * value) // the conversion forbids fusing, which would make processors differ
	}
}

// dotPlain adds up the products in eight lanes, and then folds those in half three times.
func dotPlain(a, b *[firstUnits]float32) float32 {
	var lanes [8]float32
	for u := range a {
		lanes[u%8] += float32(a[u] * b[u])
	}
	return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

// clipPlain brings the units between zero and limit.
func clipPlain(units *[firstUnits]float32, limit float32) {
	for u, unit := range units {
		units[u] = min(max(unit, 0), limit)
	}
}

// dropClippedPlain clears the gradients of the units that are at zero or at limit.
func dropClippedPlain(gradients, units *[firstUnits]float32, limit float32) {
	for u, unit := range units {
		if unit <= 0 || unit >= limit {
			gradients[u] = 0
		}
	}
}

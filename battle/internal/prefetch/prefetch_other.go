//go:build !amd64 && !arm64

package prefetch

// Bucket does nothing on this processor.
func Bucket(*[2]uint64) {}

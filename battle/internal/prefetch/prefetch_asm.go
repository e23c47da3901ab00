//go:build amd64 || arm64

package prefetch

// Bucket asks for a bucket of a table to be brought into the cache, and does not wait.
//
//go:noescape
func Bucket(bucket *[2]uint64)

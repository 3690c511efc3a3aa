//go:build !linux

package hugepages

// Ask does nothing: only Linux gives them on request.
func Ask() {}

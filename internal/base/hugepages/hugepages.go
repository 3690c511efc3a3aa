// Package hugepages asks for the heap in huge pages. Only a main package should import it.
package hugepages

// This package imports next to nothing, so that Go initialises it before the libraries, which fill the first megabytes.
func init() { Ask() }

// Package skipinit keeps go-graphviz from starting in every process but the one that lays out a map.
//
// Importing go-graphviz compiles its WebAssembly before main, which makes every command slow to start, and panics when
// its cache in the shared temporary folder is damaged. Only a main package should import skipinit, for its side effect:
// it would break any other use of go-graphviz in the same program.
//
// It rests on Go's private record of a package's initialisation, so it does nothing under a Go version that it has not
// been tested with. gbtool then still works, and starts more slowly.
package skipinit

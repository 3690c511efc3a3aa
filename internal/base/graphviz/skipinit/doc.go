// Package skipinit keeps go-graphviz from starting in every process but the one that lays out a map.
//
// Importing go-graphviz compiles its WebAssembly before main, which makes every command slow to start, and panics when
// its cache in the shared temporary folder is damaged. It offers no way to put that off. Only a main package that calls
// graphviz.UseChildren should import skipinit: it breaks any use of go-graphviz in the program's own process.
//
// It rests on Go's private record of a package's initialisation, so it does nothing under a Go version that it has not
// been tested with. gbtool then still works but starts more slowly, and a test of cmd/gbtool fails and says what to do.
package skipinit

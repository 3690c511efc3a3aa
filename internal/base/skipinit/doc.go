// Package skipinit spares the command the slow work that two libraries do before main, and offer no way to put off.
// That holds for the whole process, so only a main package should import it, and one that calls graphviz.UseChildren:
// go-graphviz is then of use only in the process that lays out a map.
//
// It rests on Go's private record of a package's initialisation, so it does nothing under a Go version that it has not
// been tested with. gbtool then still works but starts more slowly, and a test of cmd/gbtool fails and says what to do.
package skipinit

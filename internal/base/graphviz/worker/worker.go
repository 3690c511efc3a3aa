// Package worker tells the child process that runs Graphviz from an ordinary run of the same program.
//
// It imports only syscall, so that skipinit can ask before go-graphviz is initialised.
package worker

import "syscall"

// Variable is set in the child's environment.
const Variable = "GBTOOL_GRAPHVIZ_WORKER"

// Is reports whether this process is that child.
func Is() bool {
	_, set := syscall.Getenv(Variable)
	return set
}

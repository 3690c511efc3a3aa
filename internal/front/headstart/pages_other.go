//go:build !linux

package headstart

// AskForHugePages does nothing: only Linux gives them on request.
func AskForHugePages() {}

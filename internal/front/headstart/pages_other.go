//go:build !linux

package headstart

func askForHugePages() {}

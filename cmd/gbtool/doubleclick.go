package main

import (
	"bufio"
	"os"
	"path/filepath"

	"gbtool/internal/base/i18n"
)

// welcome answers a double-click on the program, in Windows: it opens the studio that lies beside it in a release archive.
// Failing that, it says what to do, and keeps its window open until that has been read.
func (a *app) welcome(program string, open func(path string) error) {
	studio := filepath.Join(filepath.Dir(program), "studio.html")
	if _, err := os.Stat(studio); err == nil && open(studio) == nil {
		return
	}
	a.say(i18n.T("To write a gamebook, double-click studio.html, which came in the same archive as this program.\n" +
		"If you are still inside the zip, extract all of it first.\n\nIn a terminal, this program does the same work, and more:\n"))
	a.say(welcomeText)
	a.say(i18n.T("\nPress Enter to close this window."))
	_, _ = bufio.NewReader(a.stdin).ReadString('\n')
}

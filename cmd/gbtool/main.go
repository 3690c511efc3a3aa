// Command gbtool checks, plays and publishes gamebooks.
package main

import (
	"context"
	"os"

	"gbtool/internal/base/i18n"
)

func main() {
	delayFirstCollection()
	a := &app{lang: i18n.FromEnv(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(a.run(context.Background(), os.Args[1:]))
}

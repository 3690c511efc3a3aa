package xmltree

import (
	"bytes"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
)

func isUTF8(content []byte) bool { return utf8.Valid(content) && bytes.IndexByte(content, 0) < 0 }

// checkTags refuses at a glance what the decoder would take seconds, or gigabytes, to reach the end of.
func checkTags(name string, content []byte) error {
	if bytes.Count(content, []byte("<")) > maxTags || bytes.Count(content, []byte("=")) > maxTags {
		return tooIntricate(name)
	}
	for rest := content; len(rest) > maxRun; {
		next := bytes.LastIndexByte(rest[:maxRun], '<')
		if next < 0 {
			return tooIntricate(name)
		}
		rest = rest[next+1:]
	}
	return nil
}

func tooIntricate(name string) error {
	return i18n.T("%s passes the limits on the size and nesting of its XML. Check that it is the right file, or save it as plain text.").Err(name)
}

// Damaged is the error for a file that is not what its format says.
func Damaged(name string) error {
	return i18n.T("%s is damaged, or is not in the format that its name says. Open it in the program that made it, and save it again.").Err(name)
}

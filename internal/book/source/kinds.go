package source

import (
	"path/filepath"
	"strings"
)

// IsMarkdown reports whether a file is named like a source of gbtool's own.
func IsMarkdown(name string) bool { return strings.EqualFold(filepath.Ext(name), ".md") }

// IsSystem reports whether a file is named like one that holds a rule system.
func IsSystem(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

package language

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// An entry would silently replace one of the same name in another file of its folder.
func TestNoHintIsDefinedTwice(t *testing.T) {
	files, _ := filepath.Glob("*/hints*.txt")
	if len(files) == 0 {
		t.Fatal("no hints")
	}
	entry := regexp.MustCompile(`(?m)^hint-[a-z-]+:`)
	seen := map[string]string{}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range entry.FindAllString(string(content), -1) {
			key := filepath.Join(filepath.Dir(file), name)
			if seen[key] != "" {
				t.Errorf("%s is in %s and in %s", name, seen[key], file)
			}
			seen[key] = file
		}
	}
}

// Package playtest reads the games that readers export from the playable page, and counts where they went.
package playtest

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/source"
)

var t = i18n.T

// Saves have held playtests since format 3, which is the newest.
const version = 3

// save is the part of an exported game that playtests need. The player's web/types.d.ts has the whole of it.
type save struct {
	Book struct{ Title, Build string }
	// Found has the print of each paragraph visited, in the edition that wrote the file.
	Found struct {
		Landmarks struct {
			Places map[string]struct{ Print string }
		}
	}
	Playtest *struct {
		Games []game
		Notes []note
	}
}

type game struct {
	ID, Build string
	Hero      map[string]int
	Trail     []step
}

// step is a move From a paragraph, a return Back to a move that was undone or saved, or with neither a change of End.
type step struct {
	At, From, End string
	Back          bool
}

type note struct {
	At, Print, Build, Text string
	Number                 int
}

var errDamaged = t("is damaged or cut short. Ask the reader to export their game again.").Err()

// readSave gives errors that follow the file's name.
func readSave(path string) (*save, error) {
	content, err := readBounded(path)
	if err != nil {
		return nil, err
	}
	notExported := t("is not a game exported from the playable page. Ask for the file that “Export this game” makes.").Err()
	file, err := source.Decode(path, content)
	if err != nil || !looksLikeSave(file.Text) {
		return nil, notExported
	}
	var head struct{ Version int }
	var s save
	switch {
	case json.Unmarshal([]byte(file.Text), &head) != nil || head.Version < 1:
		return nil, errDamaged
	case head.Version > version:
		return nil, t("is in format %d, and this gbtool reads only up to format %d. Please upgrade.").Err(head.Version, version)
	case head.Version < version:
		return nil, t("comes from a page that did not record playtests yet. Send the reader a page made by this `gbtool render`.").Err()
	case json.Unmarshal([]byte(file.Text), &s) != nil || s.Book.Build == "":
		return nil, errDamaged
	case s.Playtest == nil:
		return nil, t("is a single bookmark, with no trail and no notes. Ask for the file that “Export this game” makes.").Err()
	case slices.ContainsFunc(s.Playtest.Games, func(g game) bool { return g.ID == "" || len(g.Trail) == 0 }):
		return nil, errDamaged
	}
	return &s, nil
}

// looksLikeSave needs no whole JSON, so that a file that is cut short is told from one that never was a save.
// The playable page names the format too, in its script.
func looksLikeSave(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"gbtool-save"`)
}

func readBounded(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, t("does not exist.").Err()
	case err == nil && (!info.Mode().IsRegular() || info.Size() > limits.SaveBytes):
		return nil, t("is not a file of at most %d MB, as an exported game is.").Err(limits.SaveBytes / 1_000_000)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, t("cannot be read: %s.").Err(err)
	}
	return content, nil
}

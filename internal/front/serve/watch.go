package serve

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
)

const (
	// settle lets an editor finish a save that takes several steps.
	settle = 40 * time.Millisecond
	// Network drives and some containers send no events, and a folder that is replaced takes its watch with it.
	pollEvery = 2 * time.Second
)

// watcher watches folders and not files, since many editors save by renaming a new file over the old one.
type watcher struct {
	book string
	// events is nil when the system gives none.
	events *fsnotify.Watcher
}

// watch signals once at the start, then after each change to the book.
func watch(ctx context.Context, book string) <-chan struct{} {
	changes := make(chan struct{}, 1)
	w := &watcher{book: filepath.Clean(book)}
	w.events, _ = fsnotify.NewWatcher()
	go w.run(ctx, func() {
		select {
		case changes <- struct{}{}:
		default:
		}
	})
	return changes
}

func (w *watcher) run(ctx context.Context, signal func()) {
	var events <-chan fsnotify.Event
	var faults <-chan error
	if w.events != nil {
		defer w.events.Close()
		events, faults = w.events.Events, w.events.Errors
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	seen, written := "", true
	for {
		select {
		case <-ctx.Done():
			return
		case <-faults: // events were lost, and the next poll makes up for them
		case event := <-events:
			// A write may change neither the size nor, on a coarse clock, the date.
			written = written || event.Has(fsnotify.Write) && w.matters(event.Name)
			if w.matters(event.Name) || filepath.Ext(event.Name) == "" {
				timer.Reset(settle)
			}
		case <-timer.C:
			if now := w.survey(); written || now != seen {
				seen, written = now, false
				signal()
			}
			timer.Reset(pollEvery)
		}
	}
}

func (w *watcher) matters(path string) bool {
	name := filepath.Base(path)
	isOfABook := picture.HasExtension(name) || source.IsMarkdown(name) || source.IsSystem(name) || strings.EqualFold(filepath.Ext(name), ".lock")
	return name == filepath.Base(w.book) || isOfABook && !strings.HasPrefix(name, ".")
}

// survey watches each of the book's folders, and sums up the state of its files.
// Of a book that is one file, which may lie among thousands of others, it goes into no subfolder.
func (w *watcher) survey() string {
	root, deep := w.book, true
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		root, deep = filepath.Dir(root), false
	}
	var state strings.Builder
	// A series' system file lies beside the folder.
	beside, _ := os.ReadDir(filepath.Join(root, ".."))
	for _, entry := range beside {
		if !source.IsSystem(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(&state, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, filepath.FromSlash(name))
		switch {
		case err != nil:
		case !entry.IsDir():
			if !w.matters(path) {
				break
			}
			if info, err := os.Stat(path); err == nil {
				fmt.Fprintln(&state, name, info.Size(), info.ModTime().UnixNano())
			}
		case name != "." && (!deep || source.IsSkippedFolder(entry.Name())):
			return fs.SkipDir
		case w.events != nil:
			_ = w.events.Add(path)
		}
		return nil
	})
	return state.String()
}

package edit

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"gbtool/internal/base/i18n"
)

// lockName is never removed, since a command that waits on a removed file would share the folder with one that made another.
const lockName = historyDir + "/lock"

// patience is far more than a change takes. A command that holds the lock for longer has been suspended.
const patience = 30 * time.Second

var errBusy = i18n.T("another gbtool command is changing this book, and has not finished. Let it finish or stop it, then try again.").Err()

// lock waits for the folder's lock: one that readers share with os.O_RDONLY, or a writer's own with os.O_RDWR.
func lock(dir string, flag int) (io.Closer, error) {
	if runtime.GOOS == "js" {
		return io.NopCloser(nil), nil // the studio's files are in the memory of one worker
	}
	var file *lockedfile.File
	done := make(chan error, 1)
	go func() {
		var err error
		file, err = lockedfile.OpenFile(filepath.Join(dir, lockName), flag, 0)
		done <- err
	}()
	select {
	case err := <-done:
		return file, err
	case <-time.After(patience):
		go func() {
			if <-done == nil {
				_ = file.Close()
			}
		}()
		return nil, errBusy
	}
}

// withLock runs change while no other command reads or changes the folder, after settling one that was cut short.
func withLock(dir string, change func(*os.Root) error) error {
	_, err := settleThen(dir, change)
	return err
}

func settleThen(dir string, change func(*os.Root) error) (notice i18n.Text, err error) {
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return notice, unwritable(dir, err)
	}
	defer func() { _ = root.Close() }()
	if err := prepare(root); err != nil {
		return notice, unwritable(dir, err)
	}
	held, err := lock(dir, os.O_RDWR)
	if errors.Is(err, errBusy) {
		return notice, err
	}
	if err != nil {
		return notice, unwritable(dir, err)
	}
	defer func() { _ = held.Close() }()
	notice, err = settle(root)
	if err != nil {
		return notice, err
	}
	return notice, change(root)
}

// prepare makes the lock file. It goes through root, which follows no link out of the folder.
func prepare(root *os.Root) error {
	if err := makeHidden(root, historyDir); err != nil {
		return err
	}
	file, err := root.OpenFile(lockName, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_ = file.Chmod(folderMode(root) & 0o666)
	return file.Close()
}

// makeHidden makes a folder that git passes over, and that is open to whoever may change the book.
func makeHidden(root *os.Root, name string) error {
	const ignoreAll = "*\n"
	err := root.Mkdir(name, 0o700)
	if err == nil {
		_ = root.Chmod(name, folderMode(root)) // some file systems have no modes
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	if content, _ := root.ReadFile(name + "/.gitignore"); string(content) == ignoreAll {
		return nil
	}
	return root.WriteFile(name+"/.gitignore", []byte(ignoreAll), 0o666)
}

func folderMode(root *os.Root) fs.FileMode {
	info, err := root.Stat(".")
	if err != nil {
		return 0o700
	}
	return info.Mode().Perm() | 0o700
}

// Read calls read, maybe twice, so that its last call sees the book at path whole: before a change or after it.
// If a change had been cut short, it settles that first and says how. Otherwise it writes nothing.
func Read(path string, read func()) (notice i18n.Text, err error) {
	dir, _ := splitBook(path)
	for {
		locked := isFile(dir, lockName)
		whole, err := readIfWhole(dir, locked, read)
		switch {
		case err != nil:
			return notice, err
		case !whole:
			notice, err = settleThen(dir, func(*os.Root) error { return nil })
			if err != nil {
				return notice, err
			}
		case locked || !isFile(dir, lockName):
			return notice, nil
		}
	}
}

func readIfWhole(dir string, locked bool, read func()) (bool, error) {
	if locked {
		held, err := lock(dir, os.O_RDONLY)
		if errors.Is(err, errBusy) {
			return false, err
		}
		// A book stays readable where its lock is not.
		if err == nil {
			defer func() { _ = held.Close() }()
		}
	}
	if isFile(dir, journalName) || isFile(dir, reversedName) {
		return false, nil
	}
	read()
	return true, nil
}

func isFile(dir, name string) bool {
	info, err := os.Lstat(filepath.Join(dir, name))
	return err == nil && info.Mode().IsRegular()
}

// splitBook gives the folder of the book at path, and its name there if it is one file.
func splitBook(path string) (dir, file string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path, ""
	}
	return filepath.Dir(path), filepath.Base(path)
}

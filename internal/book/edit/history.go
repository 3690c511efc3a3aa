package edit

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
	"strconv"
)

// A finished change moves from the staging folder to a numbered one in historyDir, with its journal and its .old files.
const (
	historyDir = ".gbtool-undo"
	// The oldest changes make way past these limits. The latest is kept whatever its size.
	keptChanges = 50
	keptBytes   = 100 << 20
)

func recordDir(number int) string { return historyDir + "/" + strconv.Itoa(number) }

// records lists the numbers of the kept changes, the latest first.
func records(root *os.Root) []int {
	entries, _ := fs.ReadDir(root.FS(), historyDir)
	var numbers []int
	for _, entry := range entries {
		if number, err := strconv.Atoi(entry.Name()); err == nil && number > 0 {
			numbers = append(numbers, number)
		}
	}
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Compare(b, a) })
	return numbers
}

// archive ends a change by keeping what it replaced.
func (j *journal) archive(root *os.Root) error {
	j.removeEmptyFolders(root)
	numbers, latest := records(root), 0
	if len(numbers) > 0 {
		latest = numbers[0]
	}
	if j.joinRecord(root, recordDir(latest)) {
		return discard(root)
	}
	if root.Rename(stagingDir, recordDir(latest+1)) != nil {
		return stranded(root.Name(), historyDir)
	}
	size := sizeOf(root, recordDir(latest+1))
	for i, number := range numbers {
		size += sizeOf(root, recordDir(number))
		if i+1 >= keptChanges || size > keptBytes {
			// Without its journal, what a kill leaves of a record is passed over.
			_ = root.Remove(recordDir(number) + "/" + journalFile)
			_ = root.RemoveAll(recordDir(number))
		}
	}
	return nil
}

// joinRecord adds a change to the one before it, if the same command made both and nobody wrote in between.
func (j *journal) joinRecord(root *os.Root, dir string) bool {
	kept, err := readJournal(root, dir+"/"+journalFile)
	if err != nil || j.Run == "" || kept.Run != j.Run || kept.Command != j.Command || kept.Reverts != 0 || j.Reverts != 0 {
		return false
	}
	for i, file := range j.Files {
		at := slices.IndexFunc(kept.Files, func(e entry) bool { return e.Name == file.Name })
		if at >= 0 {
			// A run that was killed here may have joined them already.
			if kept.Files[at].After != file.Before && kept.Files[at].After != file.After {
				return false
			}
			kept.Files[at].After = file.After
			continue
		}
		content, mode, err := readCopy(root, copyName(stagingDir, i, "old"), file.Before)
		if err != nil || writeSynced(root, copyName(dir, len(kept.Files), "old"), content, mode) != nil {
			return false
		}
		kept.Files = append(kept.Files, file)
	}
	kept.Time, kept.Rest = j.Time, ""
	return kept.write(root, dir) == nil
}

// readCopy reads a file that must have the given sum. It is nil if there is no sum.
func readCopy(root *os.Root, name, wanted string) ([]byte, fs.FileMode, error) {
	if wanted == "" {
		return nil, 0, nil
	}
	info, err := root.Stat(name)
	if err != nil {
		return nil, 0, err
	}
	content, err := root.ReadFile(name)
	content = append([]byte{}, content...)
	if err != nil || sum(content) != wanted {
		return nil, 0, errDamaged
	}
	return content, info.Mode().Perm(), nil
}

func sizeOf(root *os.Root, dir string) (size int64) {
	entries, _ := fs.ReadDir(root.FS(), dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			size += info.Size()
		}
	}
	return size
}

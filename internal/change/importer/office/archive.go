// Package office holds what the readers of word processors' files share: the archive, and finding the paragraphs.
package office

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/xmltree"
)

// Archive is a DOCX or ODT file. Its entries are only ever read into memory, so their names never reach the disk.
type Archive struct {
	book    *draft.Book
	entries map[string]*zip.File
	// pictures maps an entry to its path in the book.
	pictures map[string]string
}

// maxListing bounds the bytes of an archive's list of entries: enough for 20,000 pictures.
const maxListing = 2 << 20

// meteredReader fails once more than left bytes have been read.
type meteredReader struct {
	io.ReaderAt
	left int64
}

var errListing = errors.New("too many entries")

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	m.left -= int64(len(p))
	if m.left < 0 {
		return 0, errListing
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// Open reads an archive's list of entries, and refuses one that would unpack to too much.
func Open(book *draft.Book, content []byte) (*Archive, error) {
	if bytes.HasPrefix(content, []byte("\xD0\xCF\x11\xE0")) {
		return nil, Locked(book.Name)
	}
	metered := &meteredReader{bytes.NewReader(content), maxListing}
	reader, err := zip.NewReader(metered, int64(len(content)))
	if errors.Is(err, errListing) {
		return nil, tooLarge(book.Name)
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, xmltree.Damaged(book.Name)
	}
	metered.left = 4 * limits.UnpackedBytes
	a := &Archive{book, map[string]*zip.File{}, map[string]string{}}
	var total uint64
	for _, entry := range reader.File {
		total += min(entry.UncompressedSize64, limits.UnpackedBytes+1)
		if total > limits.UnpackedBytes {
			return nil, tooLarge(book.Name)
		}
		a.entries[entryKey(entry.Name)] = entry
	}
	return a, nil
}

func entryKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// Locked is the error for a file that has a password, or is in Word's old format, which looks the same.
func Locked(name string) error {
	return i18n.T("%s has a password, or is in Word’s old .doc format. Save it as .docx or .odt, with no password.").Err(name)
}

func tooLarge(name string) error {
	return i18n.T("%s unpacks to more than the limit of %d MB, or holds too many files. Check that it is the right file, or save it with fewer or smaller pictures.").Err(name, limits.UnpackedBytes>>20)
}

// Has reports whether there is an entry of that name.
func (a *Archive) Has(name string) bool { return a.entries[entryKey(name)] != nil }

// read trusts the size that an entry declares, since archive/zip fails on one that holds more.
func (a *Archive) read(entry *zip.File) ([]byte, error) {
	reader, err := entry.Open()
	if err != nil {
		return nil, xmltree.Damaged(a.book.Name)
	}
	defer func() { _ = reader.Close() }()
	content := make([]byte, entry.UncompressedSize64)
	_, err = io.ReadFull(reader, content)
	if err == nil {
		_, err = io.Copy(io.Discard, reader)
	}
	if err != nil {
		return nil, xmltree.Damaged(a.book.Name)
	}
	return content, nil
}

// XML parses an entry. One that is absent gives a nil node.
func (a *Archive) XML(name string) (*xmltree.Node, error) {
	content, err := a.source(name)
	if content == nil {
		return nil, err
	}
	return xmltree.Parse(a.book.Name, content, nil)
}

// Story is XML for the entry that holds the text.
func (a *Archive) Story(name string, take xmltree.Take) (*xmltree.Node, error) {
	content, err := a.source(name)
	if content == nil {
		return nil, err
	}
	return ParseStory(a.book, content, take)
}

func (a *Archive) source(name string) ([]byte, error) {
	entry := a.entries[entryKey(name)]
	if entry == nil {
		return nil, nil
	}
	if err := source.CheckSize(a.book.Name, int64(entry.UncompressedSize64)); err != nil {
		return nil, err
	}
	return a.read(entry)
}

// Picture adds the picture that an entry holds to the book.
func (a *Archive) Picture(name, description string) {
	key := entryKey(name)
	if own, known := a.pictures[key]; known {
		a.book.Embedded(own, description)
		return
	}
	if entry := a.entries[key]; entry != nil && entry.UncompressedSize64 <= limits.ImageBytes {
		if data, err := a.read(entry); err == nil {
			a.pictures[key] = a.book.Embed(name, data, description)
			return
		}
	}
	delete(a.entries, key)
	a.book.Lose(i18n.T("The picture %q is missing, damaged or larger than %d MB.").With(draft.Shorten(name), limits.ImageBytes>>20))
}

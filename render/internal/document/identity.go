package document

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"strconv"
	"time"
)

// Tagline stands under the title: the subtitle, or else what kind of book this is.
func (d *Document) Tagline() string {
	return cmp.Or(d.Typeset(d.Book.Publishing.Subtitle), d.T("A gamebook"))
}

// Locale is the book's language, with its region if the writer gave one.
func (d *Document) Locale() string { return cmp.Or(d.Book.Publishing.Locale, d.Book.Lang) }

// UUID identifies the book to e-readers and Twine. It depends only on the title, author and language, so it outlasts edits.
func (d *Document) UUID() string {
	id := sha256.Sum256([]byte("gbtool\x00" + d.Book.Title + "\x00" + d.Book.Author + "\x00" + d.Book.Lang))
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // the Twee specification asks for version 4
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

// Date stands wherever a format demands one. It is SOURCE_DATE_EPOCH or a constant, so that builds are the same.
func Date() time.Time {
	if seconds, err := strconv.ParseUint(os.Getenv("SOURCE_DATE_EPOCH"), 10, 32); err == nil {
		return time.Unix(int64(seconds), 0).UTC()
	}
	return time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
}
